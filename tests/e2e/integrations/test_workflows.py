"""Our own workflows and the generated ones, before the linters that users will run on them."""

import shutil
import subprocess

import pytest

from checker.deployment.workflows import read_workflows
from checker.errors import CannotRun
from checker.repository.tree import WorkTree
from checker.scaffold.github import files
from tests.support.cli import PROJECT

SOURCE = "git+https://git.example.com/tools/agcheck.git@v1"


def write(folder, written):
    for path, text in written.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")


@pytest.fixture(params=["ours", "generated", "generated for a subfolder"])
def checkout(request, tmp_path):
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    if request.param == "ours":
        shutil.copytree(PROJECT / ".github", tmp_path / ".github")
        shutil.copy(PROJECT / "action.yml", tmp_path)
    elif request.param == "generated":
        write(tmp_path, files(SOURCE, "@bank/model-risk", "", monitoring=True, release=True))
    else:
        write(tmp_path, files(None, None, "risk: 'é' $HOME/", monitoring=True, release=True))
    return tmp_path


@pytest.mark.tools("actionlint", "zizmor")
@pytest.mark.parametrize("linter", [["actionlint"], ["zizmor", "--offline", "--strict-collection", "."]])
def test_linters_find_nothing(checkout, linter):
    done = subprocess.run(linter, cwd=checkout, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_agcheck_finds_no_gap_in_the_merge_gate(checkout):
    assert any(not job.gaps for job in read_workflows(WorkTree(checkout)))


def test_codeowners_covers_the_workflow_itself_and_the_policies():
    written = files(SOURCE, "@bank/model-risk, risk@example.com", "voice id/", monitoring=False, release=False)
    assert list(written) == [".github/workflows/agcheck-voice-id.yml", ".github/CODEOWNERS"]
    lines = written[".github/CODEOWNERS"].splitlines()
    assert {
        "/.github/ @bank/model-risk risk@example.com",
        r"/voice\ id/policies/ @bank/model-risk risk@example.com",
    } < set(lines)
    assert list(files(None, None, "", monitoring=False, release=False)) == [".github/workflows/agcheck.yml"]


@pytest.mark.parametrize(
    ("source", "owners", "reason"),
    [
        ("agcheck", None, "package name"),
        ("https://git.example.com/agcheck", None, "not a git URL"),
        ("git+https://token@git.example.com/agcheck.git", None, "password or token"),
        ("./${{ github.ref }}", None, "as text"),
        (SOURCE, "Model risk", "code owner"),
    ],
)
def test_what_would_misfire_is_refused(source, owners, reason):
    with pytest.raises(CannotRun, match=reason):
        files(source, owners, "", monitoring=False, release=False)
