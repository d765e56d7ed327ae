"""What holds for every command."""

import os
import pty
import subprocess
import sys

import pytest
import typer.main

from checker.cli.app import app
from checker.render.registry import FORMATS
from checker.rules.registry import RULES
from tests.support.bank import TODAY
from tests.support.cli import AGCHECK, PROJECT, agcheck, installed

COMMANDS = list(typer.main.get_command(app).commands)


@pytest.mark.parametrize("command", [(), *((name,) for name in COMMANDS)], ids=str)
def test_help_has_an_example_and_fits_80_columns(command):
    run = agcheck(*command, "--help")
    assert f"agcheck {''.join(command)}" in run.text.partition("Example:")[2]
    assert max(map(len, run.out.splitlines())) <= 80


def test_help_imports_nothing_heavy():
    code = "import sys\nfrom checker.cli.app import app\nprint(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"pydantic", "duckdb", "numpy", "git", "jsonschema", "ruamel.yaml"} & set(loaded)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("agcheck au", "audit"), ("agcheck audit --format sa", "sarif"), ("agcheck new wai", "waiver")],
)
def test_shell_completion(typed, offered):
    words = {"_AGCHECK_COMPLETE": "complete_bash", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    assert installed(env=words).out.split() == [offered]


@pytest.mark.parametrize("format", FORMATS)
def test_the_format_never_changes_the_exit_code(bank, format, tmp_path):
    assert bank.run("check", "--format", format).code == 0
    del bank["rationale"]["justification"]
    run = bank.run("check", "--format", format, "--output", f"json={tmp_path / 'also.json'}")
    assert (run.code, "rationale-incomplete" in (tmp_path / "also.json").read_text()) == (1, True)


@pytest.mark.parametrize("option", [("--format", "jsno"), ("--output", "json"), ("--as-of", "3/4/26"), ("--root", "x")])
def test_bad_usage_exits_two(bank, option):
    run = agcheck("check", *option, cwd=bank.root)
    assert (run.code, run.out) == (2, "")


@pytest.mark.parametrize("name", ["policies/governance.yaml", "deploy/values.yaml"])
def test_an_output_never_replaces_what_was_checked(bank, name):
    before = bank.read(name)
    bank.commit()
    assert bank.run("audit", "--output", f"html={name}").code == 2
    assert agcheck("gate", "--attest", name, cwd=bank.root).code == 2
    assert bank.read(name) == before


def test_an_internal_error_exits_two_without_a_traceback(bank):
    code = "from checker.rules import scoring; scoring.SCORED = None; from checker.cli.app import main; main()"
    done = subprocess.run([sys.executable, "-c", code, "check"], cwd=bank.root, capture_output=True, text=True)
    assert (done.returncode, done.stderr.startswith("internal error"), "Traceback" in done.stderr) == (2, True, False)


def test_a_closed_pipe_is_never_a_pass(bank):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([AGCHECK, "audit"], cwd=bank.root, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert (done.returncode, "Traceback" in done.stderr) == (2, False), done.stderr


def on_a_terminal(bank, **variables):
    reader, writer = pty.openpty()
    environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"} | variables
    subprocess.run([AGCHECK, "check", "--as-of", str(TODAY)], cwd=bank.root, stdout=writer, env=environment)
    output = os.read(reader, 1 << 16)
    os.close(reader)
    os.close(writer)
    return output


def test_colour_only_on_a_terminal_that_wants_it(bank):
    assert b"\x1b[" in on_a_terminal(bank, TERM="xterm")
    assert b"\x1b" not in on_a_terminal(bank, TERM="xterm", NO_COLOR="1")
    assert "\x1b" not in installed("audit", cwd=bank.root, env={"LC_ALL": "C", "PYTHONUTF8": "0"}).out


@pytest.mark.parametrize("scenario", "abc")
def test_an_audit_fits_80_columns_but_for_commands_and_paths(scenario):
    lines = agcheck("audit", "--root", PROJECT / f"examples/scenario-{scenario}").out.splitlines()
    assert [line for line in lines if len(line) > 80 and "agcheck " not in line and "-->" not in line] == []


def test_many_thresholds_get_a_row_each(bank):
    for number in range(5):
        bank.add("threshold", f"door-{number}", {**bank["threshold"], "id": f"door-{number}", "deployments": []})
    table = [line.split() for line in bank.run("audit").out.splitlines()[2:9]]
    assert table[0] == ["Threshold", *(f"8.{test}" for test in range(1, 9)), "Other", "Score"]
    assert (table[1][:2], table[6]) == (["door-0", "FAIL"], ["login", *["pass"] * 8, "warn", "2"])


def test_explain_knows_every_rule_and_code():
    assert [rule["id"] for rule in agcheck("explain", "--format", "json").json["rules"]] == list(RULES)
    assert agcheck("explain", "fnmr-disparity").out.startswith("8.3: ")
    assert "did you mean `sample-size`" in agcheck("explain", "samplesize").text
    assert "match_when*" in agcheck("schema", "threshold", "--format", "text").out


def test_parsing_on_several_processors_gives_the_same_documents(bank):
    code = """
import pathlib, sys
from checker.documents import parallel, parsing
contents = [path.read_bytes() for path in pathlib.Path().rglob("*.yaml")] + [b"kind: ["]
contents *= parallel.WORTH_SHARING // sum(map(len, contents)) + 1
assert parallel.parse_many(contents) == list(map(parsing.parse, contents))
print("concurrent.futures.process" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", code], cwd=bank.root, capture_output=True, text=True)
    assert done.stdout.strip() == str(sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1), done.stderr
