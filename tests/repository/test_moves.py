"""policies/ and evidence/ are followed when they move to another folder."""

import shutil

import pytest

from tests.support.bank import CHIEF, TODAY, blocking
from tests.support.changes import add_successor
from tests.support.checkouts import audit, check, follow, retention
from tests.support.cli import agcheck
from tests.support.runner import git

MONTH = ("monitoring", "2025-09")
FOLDERS = ("policies", "evidence", "deploy")
ROUTES = [("", "risk"), ("risk", ""), ("teams/voice id", "risk/voice"), ("", "policies")]


def move(bank, target, folders=FOLDERS):
    bank.save()
    holding = bank.root.parent / "holding"
    holding.mkdir()
    for folder in folders:
        shutil.move(bank.root / folder, holding)
    shutil.copytree(holding, target, dirs_exist_ok=True)
    shutil.rmtree(holding)
    return bank.moved_to(target)


def copy(bank, target):
    for folder in FOLDERS:
        shutil.copytree(bank.root / folder, target / folder)
    return bank.moved_to(target)


def appoint_oneself(bank):
    bank["governance"]["authorities"].append({"name": "Engineer", "role": "Platform"})
    bank.approve("governance", by="Engineer")


def started_in(bank, folder):
    git(bank.root, "init", "-q", "-b", "main")
    inner = move(bank, bank.root / folder) if folder else bank
    inner.commit()
    return inner


@pytest.mark.parametrize(("source", "target"), ROUTES)
def test_an_honest_move_merges_and_releases(bank, source, target, monkeypatch):
    moved = move(started_in(bank, source), bank.root / target)
    run = check(bank.root, "--base", "HEAD", "--root", target or ".")
    assert (run.json["findings"], run.json["change"]["differences"], run.json["change"]["deploys"]) == ([], [], [])
    moved.commit()
    monkeypatch.setattr("checker.cli.commands.gate.today", lambda: TODAY)
    assert agcheck("gate", "--format", "json", cwd=moved.root).json["findings"] == []


@pytest.mark.parametrize(("source", "target"), ROUTES)
def test_a_move_hides_no_deletion_and_appoints_no_one(bank, source, target):
    moved = move(started_in(bank, source), bank.root / target)
    moved.remove(MONTH)
    appoint_oneself(moved)
    assert {"record-removed", "approver-not-in-base"} <= set(blocking(check(moved.root, "--base", "HEAD").json))
    moved.commit()
    run = audit(moved.root)
    assert retention(run) == ["record-removed"]
    follow(run, moved.root, "git show")
    assert retention(audit(moved.root)) == ["record-restored"]


@pytest.mark.parametrize("disguise", ["governance stays behind", "new ids", "the target had governance"])
def test_a_disguised_move_is_still_a_move(repo, disguise):
    if disguise == "the target had governance":
        repo.write("risk/policies/governance.yaml", repo.read(repo.path("governance")).replace(CHIEF, "Engineer"))
        repo.commit()
    moved = move(repo, repo.root / "risk")
    moved.remove(MONTH)
    if disguise == "governance stays behind":
        repo.write(repo.path("governance"), moved.read(repo.path("governance")))
    if disguise == "new ids":
        moved.replace(moved.path("threshold"), "id: login", "id: sign-in")
    assert "record-removed" in blocking(check(moved.root, "--base", "HEAD").json)
    moved.commit()
    assert "record-removed" in retention(audit(moved.root))


@pytest.mark.parametrize("steps", ["at once", "policies first", "copy first", "delete first", "there and back"])
def test_what_was_lost_before_a_move_stays_lost(repo, steps, tmp_path):
    repo[MONTH]["complaints"] = 3
    base = repo.commit()
    target = repo.root / "risk"
    if steps == "policies first":
        move(repo, target, ["policies"]).commit()
        move(repo, target, ["evidence", "deploy"])
    elif steps == "copy first":
        copy(repo, target).commit()
        move(repo, tmp_path / "gone")
    elif steps == "delete first":
        outside = move(repo, tmp_path / "outside")
        repo.commit()
        move(outside, target)
    elif steps == "there and back":
        away = move(repo, target)
        away.commit()
        target = move(away, repo.root).root
    else:
        move(repo, target)
    repo.commit()
    assert check(target, "--base", base).code == 0
    assert [code for code in retention(audit(target)) if code != "record-restored"] == ["record-altered"]


def test_a_second_root_is_new_while_the_first_stays(repo):
    second = copy(repo, repo.root / "face")
    second.remove(MONTH)
    appoint_oneself(second)
    run = check(second.root, "--base", "HEAD")
    assert (retention(run), "approver-not-in-base" in blocking(run.json)) == ([], False)
    second.commit()
    assert retention(audit(second.root)) == retention(audit(repo.root)) == []

    move(repo, repo.root / "voice")
    assert check(second.root, "--base", "HEAD").code == 0
    repo.commit()
    assert retention(audit(second.root)) == retention(audit(repo.root / "voice")) == []


def test_deleting_the_first_root_later_completes_a_move(repo, tmp_path):
    second = copy(repo, repo.root / "risk")
    second.remove(MONTH)
    second.commit()
    move(repo, tmp_path / "gone")
    assert "record-removed" in blocking(check(second.root, "--base", "HEAD").json)


def test_deleting_a_copy_costs_the_original_nothing(repo):
    second = copy(repo, repo.root / "staging")
    second[MONTH]["complaints"] = 3
    second.commit()
    shutil.rmtree(second.root)
    assert check(repo.root, "--base", "HEAD").code == 0
    repo.commit()
    assert retention(audit(repo.root)) == []


def test_a_new_root_in_the_vacated_folder_starts_afresh(repo):
    move(repo, repo.root / "voice").commit()
    repo.write(repo.path("governance"), repo.read(f"voice/{repo.path('governance')}"))
    repo.commit()
    assert retention(audit(repo.root)) == []


def test_a_commit_from_before_the_move_can_be_audited_and_hotfixed(bank, gate):
    deployed = bank.git("rev-parse", "HEAD")
    moved = move(bank, bank.root / "risk")
    moved.commit()
    assert audit(moved.root, "--at", deployed).json["score"] == 2
    assert gate("--deployed", deployed, "--emergency", "Logins time out", "--by", CHIEF, cwd=moved.root).code == 0


@pytest.mark.parametrize(
    "left_behind", [["threshold"], ["governance"], ["governance", ("threshold", "kiosk")]], ids=str
)
def test_what_is_left_behind_does_not_make_a_moved_root_new(repo, left_behind):
    add_successor(repo, "kiosk", deployments=[])
    repo.commit()
    (repo.root / "gov").mkdir()
    repo.git("mv", "policies", "evidence", "deploy", "gov")
    repo.git("checkout", "HEAD", "--", *map(repo.path, left_behind))
    moved = repo.moved_to(repo.root / "gov")
    moved["governance"]["authorities"].append({"name": "Engineer", "role": "Engineering"})
    moved.approve("governance", by="Engineer")
    moved.remove(("monitoring", "2025-06"))
    assert {"approver-not-in-base", "record-removed"} <= set(blocking(moved.report("check", "--base", "HEAD")))
    moved.commit()
    assert "record-removed" in blocking(moved.report("audit"))
