"""Every `check`, `audit` and `gate` says what it read, and what it could not."""

import html
import json
import re

import pytest

from checker.render.registry import FORMATS
from tests.support.applications import compare_faces
from tests.support.bank import TODAY
from tests.support.cli import agcheck

TOO_LARGE = compare_faces() + "# padding\n" * 1_000_000
SENTENCE = (
    "Read 2 source files (2 Python) and 2 configuration files, and found 1 match decision (1 ungoverned); did not read "
    "1 unreadable file (huge.py), 3 source files in languages that the scan does not know (2 Elixir, 1 Perl) and "
    "what governance excludes (demos/)."
)


@pytest.fixture
def service(bank, monkeypatch):
    monkeypatch.setattr("checker.cli.commands.gate.today", lambda: TODAY)
    files = {"login.py": compare_faces(), "huge.py": TOO_LARGE, "plain.py": "", "demos/show.py": compare_faces()}
    for path, text in (files | dict.fromkeys(("a.ex", "lib/b.exs", "c.pl", "demos/d.pl", "README.md"), "")).items():
        bank.write(path, text)
    bank["governance"]["exclude"] = ["demos/"]
    bank.approve("governance")
    bank.commit()
    return bank


@pytest.mark.parametrize("command", ["check", "check --base HEAD", "audit", "gate"])
def test_every_format_with_a_place_for_it_says_what_was_read(service, command, tmp_path):
    day = () if command == "gate" else ("--as-of", TODAY)
    agcheck(*command.split(), *day, *(f"--output={name}={tmp_path / name}" for name in FORMATS), cwd=service.root)
    outputs = {name: (tmp_path / name).read_text() for name in FORMATS}
    for name in ("text", "github", "markdown", "junit", "oscal"):
        assert SENTENCE in " ".join(outputs[name].split()), name

    for data in (json.loads(outputs["json"]), json.loads(outputs["sarif"])["runs"][0]["properties"]):
        counts = {"source_files": 2, "configuration_files": 2, "sites": 1, "governed": 0}
        assert data["read"] == {**counts, "languages": {"Python": 2}, "dismissed": []}
        assert [entry["file"] for entry in data["unread"]] == ["huge.py"]
        assert (data["unknown_languages"], data["excluded"]) == ({"Elixir": 2, "Perl": 1}, ["demos/"])

    section = html.unescape(re.search(r'<section id="coverage">.*?</section>', outputs["html"], re.DOTALL)[0])
    for words in ("2 source files (2 Python)", "1 ungoverned", "huge.py", "2 Elixir, 1 Perl", "demos/"):
        assert words in section


def test_a_pass_says_on_its_own_line_that_files_went_unread(bank):
    assert "Could not read" not in bank.run("check").text
    bank.write("lib/match.ex", "")
    run = bank.run("check")
    assert run.code == 0
    assert re.search(r"Passed\. Checked .* Could not read 1 file of the service\.$", run.text)


def test_a_bound_file_that_cannot_be_parsed_is_unread(bank):
    bank.write("deploy/values.yaml", "voice: {passMark: [")
    report = bank.report()
    assert [(entry["file"], entry["may_decide"]) for entry in report["unread"]] == [("deploy/values.yaml", True)]
    assert report["read"]["configuration_files"] == 1, "the workflow"


def test_validate_reads_no_service_and_claims_none(bank):
    assert "read" not in bank.report("validate")
    assert "source file" not in bank.run("validate").text
