"""The walk of git history follows each document by its kind and id."""

from checker.repository.git import Checkout
from checker.repository.walk import past_thresholds, walk
from tests.support.bank import ID

MONTH = ("monitoring", "2025-09")


def edits_since(repo, start):
    return [edit for edit in walk(Checkout(repo.root), repo.commit(), {}) if edit.commit.sha != start]


def test_a_record_is_followed_through_a_move_made_while_it_was_invalid(repo):
    start, path = repo.git("rev-parse", "HEAD"), repo.path(MONTH)
    text = repo.read(path)
    repo.write(path, f"{text}misspelt: 1\n")
    repo.commit()
    repo.git("mv", path, "evidence/moved.yaml")
    repo.commit()
    repo.write("evidence/moved.yaml", f"{text}complaints: 3\n")
    (edit,) = edits_since(repo, start)
    assert (edit.before.path, edit.before.commit.sha) == (path, start)
    assert (edit.after.path, edit.after.document.complaints) == ("evidence/moved.yaml", 3)


def test_a_copy_takes_over_only_when_the_first_file_goes(repo):
    start, path = repo.git("rev-parse", "HEAD"), repo.path(MONTH)
    repo.write("evidence/a-copy.yaml", f"{repo.read(path)}complaints: 3\n")
    assert edits_since(repo, start) == []
    repo.remove(MONTH)
    (edit,) = edits_since(repo, start)
    assert (edit.before.path, edit.after.path) == (path, "evidence/a-copy.yaml")


def test_past_thresholds_are_found_without_parsing_evidence(repo):
    repo["threshold"]["deployments"][0]["pass_mark"] = "voice.mark"
    repo.commit()
    repo.git("mv", repo.path("threshold"), "policies/moved.yaml")
    parsed = {}
    past = past_thresholds(Checkout(repo.root), repo.commit(), parsed)
    assert [version.document.deployments[0].pass_mark for version in past[ID]] == ["voice.passMark", "voice.mark"]
    assert {document.kind for document in parsed.values()} == {"threshold"}
