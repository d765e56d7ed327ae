"""The shell steps of the action, on the checkouts and events that GitHub gives them."""

import shutil
import sys

import pytest

from tests.support.cli import PROJECT
from tests.support.runner import Runner, git, load

ACTION = load((PROJECT / "action.yml").read_text())
_, INSTALL, RUN = ACTION["runs"]["steps"]


@pytest.fixture(scope="module")
def installed(tmp_path_factory, source, borrowed_libraries):
    """The runner's temporary folder, once the action has installed itself there."""
    workspace = tmp_path_factory.mktemp("workspace")
    for module in ("venv", "pip", "checker"):
        (workspace / f"{module}.py").write_text("raise SystemExit('the repository was imported')")
    runner = Runner(workspace, tmp_path_factory.mktemp("runner"), {"GITHUB_ACTION_PATH": source} | borrowed_libraries)
    runner.context["steps.python.outputs.python-path"] = sys.executable
    result = runner.step(INSTALL)
    assert result.code == 0, result.err
    return runner


def checked_out(installed, bank, folder, depth, **inputs):
    """A pull request from `topic`, merged into a main that has moved on since it was opened."""
    opened_on = bank.git("rev-parse", "main")
    bank.git("switch", "-q", "main")
    bank.write("notes.md", "Unrelated work.")
    bank.git("add", "notes.md")
    bank.git("commit", "-qm", "Move on")
    bank.git("merge", "-q", "--no-ff", "-m", "Merge topic into main", "topic")
    git(bank.root, "clone", f"--depth={depth}", f"file://{bank.git('rev-parse', '--show-toplevel')}", folder)
    values = {name: one["default"] for name, one in ACTION["inputs"].items()} | {"arguments": "--as-of=2026-06-20"}
    context = {f"inputs.{name}": value for name, value in (values | inputs).items()}
    runner = Runner(folder, installed.temp, installed.env | {"GITHUB_SHA": bank.git("rev-parse", "HEAD")}, context)
    runner.event(
        "pull_request", {"pull_request": {"base": {"sha": opened_on}, "head": {"sha": bank.git("rev-parse", "topic")}}}
    )
    return runner


def propose(bank, old, new):
    bank.commit()
    bank.git("switch", "-qc", "topic")
    bank.replace("deploy/values.yaml", old, new)
    bank.commit()


def test_a_pull_request_that_deploys_the_default_is_blocked_at_its_line(installed, bank, tmp_path):
    bank.git("init", "-q", "-b", "main", tmp_path / "mono")
    bank = bank.moved_to(shutil.move(bank.root, tmp_path / "mono/voice id"))
    propose(bank, "0.41", "0.25")
    arguments = "--as-of=2026-06-20\n\n  --output=sarif=$(id) *.sarif\n"
    runner = checked_out(installed, bank, tmp_path / "work", 2, root="voice id", arguments=arguments)
    result = runner.step(RUN)
    assert result.code == 1, result.err
    assert result.out.startswith("::error file=voice id/deploy/values.yaml,line=3,col=3,")
    assert "deploys login" in runner.summary
    assert (tmp_path / "work/$(id) *.sarif").exists()


def test_unrelated_work_merges_while_a_threshold_fails(installed, bank, tmp_path):
    bank.remove("drill")
    propose(bank, "voice:", "replicas: 2\nvoice:")
    runner = checked_out(installed, bank, tmp_path / "work", 2)
    result = runner.step(RUN)
    assert (result.code, "::error" in result.out, "::warning " in result.out) == (0, False, True)
    runner.event("merge_group", {"merge_group": {"base_sha": bank.git("rev-parse", "HEAD^1")}})
    assert runner.step(RUN).code == 0
    runner.event("schedule", {})
    assert runner.step(RUN).code == 1


def test_a_checkout_without_the_base_cannot_pass(installed, bank, tmp_path):
    propose(bank, "voice:", "replicas: 2\nvoice:")
    runner = checked_out(installed, bank, tmp_path / "work", 1)
    result = runner.step(RUN)
    assert (result.code, "fetch-depth" in result.text) == (2, True)
    runner.context["inputs.command"] = "--help"
    assert runner.step(RUN).code == 2
