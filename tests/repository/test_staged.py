"""Run by git as a hook, `check` judges the commit that is being made."""

import shutil
import subprocess
import sys

import pytest

from tests.support.bank import TODAY, blocking
from tests.support.changes import VALUES
from tests.support.checkouts import audit, check
from tests.support.runner import git

MONTH = ("monitoring", "2025-09")


def install_hook(top, arguments="--base HEAD"):
    hook = top / ".git/hooks/pre-commit"
    hook.parent.mkdir(exist_ok=True)
    program = f"{sys.executable} -c 'from checker.cli.app import main; main()'"
    hook.write_text(f"#!/bin/sh\nexec {program} check --as-of {TODAY} {arguments}\n")
    hook.chmod(0o755)


def commit(folder, *arguments):
    """What the hook said, if it refused."""
    done = subprocess.run(["git", "commit", "-qm", "Change", *arguments], cwd=folder, capture_output=True, text=True)
    return done.stderr if done.returncode else None


def test_what_is_not_staged_does_not_matter(repo):
    repo.write("notes.md", "Harmless.")
    repo.git("add", "notes.md")
    repo.write("evidence/scratch.yaml", "kind: [")
    repo.write("evidence/announced.yaml", "kind: [")
    repo.git("add", "-N", "evidence/announced.yaml")
    repo.replace(VALUES, "0.41", "0.2")
    assert (check(repo.root, "--base", "HEAD").code, check(repo.root, "--staged").code) == (1, 0)
    install_hook(repo.root)
    assert commit(repo.root) is None


def test_an_unstaged_repair_does_not_count(repo):
    repo.git("rm", "-q", "--cached", repo.path(MONTH))
    repo.replace(VALUES, "0.41", "0.2")
    repo.git("add", VALUES)
    repo.replace(VALUES, "0.2\n", "0.41\n")
    assert {"record-removed", "value-differs"} <= set(blocking(check(repo.root, "--staged").json))


@pytest.mark.parametrize("arguments", ["--base HEAD", "--staged"])
def test_a_temporary_index_is_the_one_that_is_judged(repo, arguments):
    repo.write("notes.md", "One.")
    repo.commit()
    install_hook(repo.root, arguments)
    repo.write("notes.md", "Two.")
    repo.replace(VALUES, "0.41", "0.2")
    assert "value-differs" in commit(repo.root, "-a")
    assert "value-differs" in commit(repo.root, VALUES)
    repo.git("add", VALUES)
    assert commit(repo.root, "notes.md") is None


def test_nothing_is_written_to_the_repository(repo):
    repo.replace(VALUES, "0.41", "0.2")
    repo.git("add", VALUES)

    def snapshot():
        return {path: path.read_bytes() for path in repo.root.rglob("*") if path.is_file()}

    before = snapshot()
    assert check(repo.root, "--staged").code == 1
    assert snapshot() == before


def test_the_first_commit_and_a_conflict(bank):
    bank.git("init", "-q", "-b", "main")
    bank.git("add", "-A")
    assert check(bank.root, "--staged").json == check(bank.root, "--base", "HEAD").json
    bank.commit()
    for branch in ("one", "two"):
        bank.git("switch", "-qc", branch, "main")
        bank.write("notes.md", branch)
        bank.commit()
    subprocess.run(["git", "merge", "one"], cwd=bank.root, capture_output=True)
    run = check(bank.root, "--staged")
    assert (run.code, "notes.md has a merge conflict" in run.text) == (2, True)


@pytest.fixture
def linked(bank, tmp_path):
    """A linked worktree of a monorepo, in which a live threshold's deletion is staged."""
    top = tmp_path / "mono"
    inner = bank.moved_to(shutil.copytree(bank.root, top / "risk"))
    git(top, "init", "-q")
    inner.commit()
    git(top, "worktree", "add", "-q", tmp_path / "linked")
    git(tmp_path / "linked", "rm", "-q", f"risk/{bank.path('threshold')}")
    return tmp_path / "linked"


def test_a_hook_in_a_linked_worktree(linked, tmp_path):
    install_hook(tmp_path / "mono", "--base HEAD --root risk")
    assert "record-removed" in commit(linked)


@pytest.mark.parametrize("name", ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "all"])
def test_gits_variables_change_nothing(linked, name, monkeypatch):
    by_hand = check(linked, "--base", "HEAD", "--root", "risk").json, audit(linked, "--root", "risk").json
    assert "record-removed" in blocking(by_hand[0])
    folder = git(linked, "rev-parse", "--absolute-git-dir").strip()
    variables = {"GIT_DIR": folder, "GIT_WORK_TREE": ".", "GIT_INDEX_FILE": f"{folder}/index", "GIT_PREFIX": "risk/"}
    for variable in variables if name == "all" else [name]:
        monkeypatch.setenv(variable, variables[variable])
    assert (check(linked, "--base", "HEAD", "--root", "risk").json, audit(linked, "--root", "risk").json) == by_hand


def test_another_repositorys_index_is_not_read(repo, tmp_path):
    git(tmp_path, "init", "-q", "other")
    environment = {"GIT_INDEX_FILE": str(tmp_path / "other/.git/index")}
    assert check(repo.root, "--base", "HEAD", env=environment).code == 0
