"""The formats that other systems read, each parsed as its reader would parse it."""

import json
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from checker.render.markdown import escape
from checker.wording import printable
from tests.support.cli import OUTSIDE

FORMATS = ("text", "json", "github", "markdown", "sarif", "junit", "gitlab")
NASTY = "::error::x ##[group] [bold]b[/bold] <script>s</script> a|b `c` *d* [l](u) 100%0A {0} @all"
FILE = "svc/::error::##[x] [bold]<script>|,%0A.py"
CALL = "from deepface import DeepFace\nDeepFace.verify(a, b)\n"
MARKDOWN = MarkdownIt("commonmark", {"html": True}).enable(["table", "strikethrough"])


@pytest.fixture
def reports(bank, tmp_path):
    """Every format of one blocked change, made in a monorepo, that is full of text which looks like markup."""

    def make(*command):
        run = bank.run(*command, *(f"--output={name}={tmp_path / name}" for name in FORMATS))
        assert run.code == 1, run.err
        return {name: (tmp_path / name).read_text(encoding="utf-8") for name in FORMATS}

    bank.git("init", "-q", tmp_path)
    bank.commit()
    bank["threshold"]["title"] = NASTY
    bank["threshold"]["escalation"]["route"] = NASTY
    groups = bank["population"]["attributes"]["age"]["counts"]
    groups[NASTY] = groups.pop("65+")
    bank.write(FILE, CALL)
    bank.write("svc/new\n::warning::line.py", CALL + CALL)
    return make


@pytest.mark.parametrize("command", [("audit",), ("check", "--base", "HEAD")])
def test_users_text_stays_text(reports, command):
    made = reports(*command)
    for name, output in made.items():
        assert "script" in output, name
        assert "##[" not in output, name
        obeyed = [line for line in output.splitlines() if line.lstrip().startswith("::")]
        assert all(re.match(r"::(error|warning) file=", line) for line in obeyed), name
        assert bool(obeyed) == (name == "github")
    page = ElementTree.fromstring(f"<page>{MARKDOWN.render(made['markdown'])}</page>")
    assert not {element.tag for element in page.iter()} & {"script", "a", "em", "img"}
    assert FILE in "".join(page.itertext())
    assert NASTY.replace("`", "") in "".join(page.itertext()).replace("\u200b", "").replace("`", "")
    assert not ElementTree.fromstring(made["junit"]).findall(".//script")


@given(st.lists(st.sampled_from([*"`*_[]()<>|\\&#~!:$@ a\n", "&lt;", "<b>", "http://x"])).map("".join))
def test_escaped_text_is_shown_as_it_is_even_in_a_table(words):
    html = MARKDOWN.render(f"| one | two |\n|---|---|\n| x{escape(words)}x | end |\n")
    first, last = ElementTree.fromstring(html).iter("td")
    assert last.text == "end"
    assert {element.tag for element in first.iter()} <= {"td", "code"}
    assert re.sub("[`\u200b ]", "", "".join(first.itertext())) == re.sub("[` ]", "", f"x{printable(words)}x")


def test_every_format_marks_the_same_findings_at_the_same_places(reports):
    made = reports("check", "--base", "HEAD")
    findings = json.loads(made["json"])["findings"]
    expected = [(f"bank/{one['file']}", one["line"]) for one in findings if one["blocking"]]
    assert (f"bank/{FILE}", 2) in expected

    results = json.loads(made["sarif"])["runs"][0]["results"]
    places = [one["locations"][0]["physicalLocation"] for one in results if one["level"] == "error"]
    assert [(unquote(one["artifactLocation"]["uri"]), one["region"]["startLine"]) for one in places] == expected

    issues = json.loads(made["gitlab"])
    places = [one["location"] for one in issues if one["severity"] == "blocker"]
    assert [(one["path"], one["lines"]["begin"]) for one in places] == expected
    assert len({one["fingerprint"] for one in issues}) == len(issues)

    annotations = re.findall(r"^::error file=([^,:]*),line=(\d+),col=\d+,title=[^,:]*::", made["github"], re.MULTILINE)
    shown = [(printable(file).replace("##[", "## ["), line) for file, line in expected]
    assert [(unquote(file), int(line)) for file, line in annotations] == shown
    assert made["github"].startswith("::error ")

    suites = ElementTree.fromstring(made["junit"])
    names = [test.get("name") for test in suites.iter("testcase")]
    assert (len(set(names)), suites.get("tests")) == (len(names), str(len(names)))
    failed = {test.get("name") for test in suites.iter("testcase") if test.find("failure") is not None}
    assert failed == {f"{one['threshold'] or '(repository)'} {one['rule']}" for one in findings if one["blocking"]}


@pytest.mark.outside_data
def test_sarif_is_valid_and_within_githubs_rules(reports):
    schema = json.loads((OUTSIDE / "contracts/sarif-schema-2.1.0.json").read_text(encoding="utf-8"))
    for command in (("audit",), ("check", "--base", "HEAD")):
        log = json.loads(reports(*command)["sarif"])
        jsonschema.validate(log, schema)
        (run,) = log["runs"]
        for result in run["results"]:
            rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
            assert rule["id"] == result["ruleId"]
            assert 0 < len(rule["fullDescription"]["text"]) <= 1024
            assert re.fullmatch(r"[\w%./~-]+", result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"])


@pytest.mark.parametrize("format", FORMATS)
def test_the_format_never_changes_the_exit_code(bank, format):
    assert [bank.run(command, "--format", format).code for command in ("validate", "check", "audit")] == [0, 0, 0]
    bank.write("policies/broken.yaml", "kind: [")
    assert [bank.run(command, "--format", format).code for command in ("validate", "check", "audit")] == [1, 1, 1]


def test_a_gitlab_fingerprint_survives_moved_lines(bank):
    def issues(source):
        bank.write("kiosk.py", source)
        return {one["fingerprint"]: one["location"]["lines"] for one in bank.run("check", "--format", "gitlab").json}

    before, after = issues(CALL), issues(f"\n\n{CALL}")
    assert before.keys() == after.keys()
    assert before != after


def test_a_huge_summary_is_cut_so_that_github_keeps_it(bank, tmp_path):
    bank.write("é" * 100 + ".py", CALL + "DeepFace.verify(a, b)\n" * 1200)
    environment = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(tmp_path / "summary")}
    assert bank.run("check", env=environment).code == 1
    assert 900_000 < (tmp_path / "summary").stat().st_size < 1 << 20
    assert "Cut short" in (tmp_path / "summary").read_text(encoding="utf-8")
