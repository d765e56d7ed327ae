"""A policy root in a folder of a larger repository."""

import shutil

import pytest

from tests.support.bank import blocking, found
from tests.support.changes import VALUES, blocks, judged, merge
from tests.support.runner import git

OVERRIDE = "voice: {passMark: 0.3}\n"
CALL = "import face_recognition\nface_recognition.compare_faces(a, b)\n"
PINNED = "1" * 40


@pytest.fixture
def nested(bank, tmp_path):
    top = tmp_path / "top"
    inner = bank.moved_to(shutil.copytree(bank.root, top / "risk" / "voice"))
    shutil.move(inner.root / ".github", top)
    git(top, "init", "-q", "-b", "main")
    inner.commit()
    return inner


def test_overrides_and_code_outside_the_root_block(nested):
    nested.write("../../ops/values.yaml", OVERRIDE)
    nested.write("../kiosk.py", CALL)
    files = {finding["file"] for finding in judged(nested)["findings"] if finding["blocking"]}
    assert files == {"../../ops/values.yaml", "../kiosk.py"}
    for format in ("sarif", "github", "gitlab", "junit", "markdown", "oscal"):
        out = nested.run("check", "--base", "HEAD", "--format", format).out
        assert "ops/values.yaml" in out
        assert "voice/../" not in out
    places = nested.run("check", "--format", "gitlab").json
    assert {place["location"]["path"] for place in places} == {"ops/values.yaml", "risk/kiosk.py"}
    nested.commit()
    assert blocks(nested) == []
    assert "value-differs" in blocking(nested.report("audit", "--at", "HEAD"))


def test_a_bound_file_may_lie_outside_the_root(nested):
    nested.git("mv", "deploy", "../../deploy")
    nested["threshold"]["deployments"][0]["file"] = f"../../{VALUES}"
    merge(nested)
    nested.replace(f"../../{VALUES}", "0.41", "0.3")
    assert "value-differs" in blocks(nested)
    assert nested.report("audit")["uncommitted"]


def test_a_file_outside_the_repository_is_never_read(nested):
    nested.write(f"../../../{VALUES}", nested.read(VALUES))
    nested["threshold"]["deployments"][0]["file"] = f"../../../{VALUES}"
    (finding,) = found(judged(nested), "unreadable-config")
    assert finding["blocking"]
    assert "outside the git repository" in finding["message"]


def test_governance_can_exclude_what_lies_outside(nested):
    nested["governance"]["exclude"] = ["../../lab/"]
    nested.approve("governance")
    merge(nested)
    nested.write("../../lab/values.yaml", OVERRIDE)
    nested.write("../../lab/kiosk.py", CALL)
    assert blocks(nested) == []


def test_another_root_answers_for_what_lies_under_it_and_for_what_it_names(nested):
    other = nested.moved_to(shutil.copytree(nested.root, nested.root.parent / "other"))
    other["threshold"]["callers"] = ["../kiosk.py"]
    other.save()
    other.write(VALUES, OVERRIDE)
    other.write("../kiosk.py", CALL)
    assert blocks(nested) == []
    nested.write("../../cluster/policies/labels.yaml", "apiVersion: kyverno.io/v1\nkind: ClusterPolicy\n")
    nested.write("../../cluster/values.yaml", OVERRIDE)
    assert blocks(nested) == ["value-differs"]


def test_a_policies_folder_inside_the_root_hides_nothing(repo):
    repo.write("ops/policies/governance.yaml", "kind: governance\n")
    repo.commit()
    repo.write("ops/values.yaml", OVERRIDE)
    repo.write("ops/kiosk.py", CALL)
    files = {finding["file"] for finding in judged(repo)["findings"] if finding["blocking"]}
    assert files == {"ops/values.yaml", "ops/kiosk.py"}


def test_a_worktree_or_a_checkout_inside_is_not_searched(repo):
    repo.write(".gitignore", ".worktrees/\n")
    repo.commit()
    repo.git("worktree", "add", "-q", ".worktrees/trial")
    git(repo.root, "init", "-q", "clone")
    for folder in (".worktrees/trial", "clone"):
        repo.write(f"{folder}/{VALUES}", OVERRIDE)
        repo.write(f"{folder}/kiosk.py", CALL)
    assert judged(repo)["findings"] == []


def test_a_root_that_git_ignores_is_still_searched(bank, tmp_path):
    git(tmp_path, "init", "-q")
    (tmp_path / ".gitignore").write_text("bank/\n")
    bank.write("ops/values.yaml", OVERRIDE)
    assert blocking(bank.report()) == ["value-differs"]


def test_a_submodule_that_is_not_checked_out_is_unread_until_it_is_dismissed_at_its_commit(repo):
    def pin(commit):
        repo.git("update-index", "--add", "--cacheinfo", f"160000,{commit},service")

    (repo.root / "service").mkdir()
    pin(PINNED)
    assert blocks(repo) == ["unscanned-file"]
    repo["governance"]["dismissed"] = [{"file": "service", "site": PINNED, "reason": "It holds only the web pages."}]
    repo.approve("governance")
    merge(repo)
    assert blocking(repo.report("audit", "--at", "HEAD")) == []
    pin("2" * 40)
    assert blocks(repo) == ["unscanned-file"]
