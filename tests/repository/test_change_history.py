"""The merge gate and the release gate agree about history, however a change lands."""

import random

import pytest

from checker.documents import yaml_writer
from checker.repository import history
from tests.support.bank import DEPUTY, ID, TODAY, blocking, review
from tests.support.changes import YESTERDAY, add_successor, retire
from tests.support.checkouts import check, clone, follow, github, retention

MONTH = ("monitoring", "2025-09")
SUMMER = ("fallback-review", "summer")


def add_review(repo, conclusion="A typo"):
    repo.add(*SUMMER, {**repo["fallback-review"], "id": "summer", "conclusion": conclusion})


def branch_that_rewords(repo):
    repo.git("switch", "-qc", "change")
    add_review(repo)
    repo.commit()
    repo[SUMMER]["conclusion"] = "Corrected"
    return repo.commit()


def land(repo, how):
    """Leaves HEAD on a copy of the main line that has taken the branch `change`."""
    if how == "rebase":
        repo.git("switch", "-q", "--detach", "change")
        repo.git("rebase", "-q", "main")
        return
    repo.git("switch", "-q", "--detach", "main")
    repo.git("merge", "-q", "--no-commit", "--squash" if how == "squash" else "--no-ff", "change")
    repo.git("commit", "-q", "--allow-empty", "-m", "Land")


@pytest.mark.parametrize("committed", [True, False])
@pytest.mark.parametrize("remedy", ["reset", "restore"])
@pytest.mark.parametrize("code", ["record-altered", "record-removed"])
def test_a_loss_within_the_change_blocks_and_either_remedy_releases(bank, gate, code, remedy, committed):
    bank.git("switch", "-qc", "change")
    add_review(bank)
    bank.commit()
    if code == "record-altered":
        bank.replace(bank.path(SUMMER), "A typo", "Corrected")
    else:
        bank.remove(SUMMER)
    if committed:
        bank.commit()
    run = check(bank.root, "--base", "main")
    assert blocking(run.json) == [code]
    follow(run, bank.root, remedy)
    bank.commit()
    assert check(bank.root, "--base", "main").code == 0
    land(bank, "rebase")
    assert gate().code == 0


def merge_checkout(repo, tmp_path, *options):
    head = repo.git("rev-parse", "change")
    repo.git("switch", "-qc", "merged", "main")
    repo.git("merge", "-q", "--no-ff", "-m", "Merge", "change")
    event = github(tmp_path, "pull_request", {"pull_request": {"head": {"sha": head}, "base": {"ref": "main"}}})
    return check(clone(repo, tmp_path, "merged", *options), env=event)


@pytest.mark.parametrize("options", [[], ["--depth=4"]])
def test_githubs_merge_commit_shows_commits_that_cancel_out(repo, tmp_path, options):
    branch_that_rewords(repo)
    repo.remove(SUMMER)
    repo.commit()
    assert blocking(merge_checkout(repo, tmp_path, *options).json) == ["record-removed"]


def test_depth_two_says_that_it_cannot_see_the_commits(repo, tmp_path):
    branch_that_rewords(repo)
    run = merge_checkout(repo, tmp_path, "--depth=2")
    assert (run.code, retention(run)) == (0, ["history-unseen"])


def test_depth_two_sees_all_of_a_single_commit(repo, tmp_path):
    repo.git("switch", "-qc", "change")
    add_review(repo)
    repo.commit()
    assert retention(merge_checkout(repo, tmp_path, "--depth=2")) == []


def alter(bank):
    bank[MONTH]["complaints"] = 3


def alter_twice(bank):
    alter(bank)
    bank.commit()
    bank[MONTH]["complaints"] = 4


def alter_and_move(bank):
    alter(bank)
    bank.commit()
    bank.git("mv", bank.path(MONTH), "evidence/moved away.yaml")


def replace_an_approval(bank):
    bank.approve("recalibration", by=DEPUTY)


def remove_what_a_former_authority_approved(bank):
    bank.add("recalibration", "extra", review(YESTERDAY))
    bank.approve(("recalibration", "extra"), by=DEPUTY, day=YESTERDAY)
    bank["governance"]["authorities"][1]["until"] = YESTERDAY
    bank.approve("governance")
    bank.commit()
    bank.remove(("recalibration", "extra"))


def remove_a_retired_threshold(bank):
    add_successor(bank, replaces=ID)
    retire(bank)
    bank.commit()
    bank.remove(("threshold", ID))


def remove_the_rationale(bank):
    bank.remove("rationale")


@pytest.mark.parametrize(
    "damage",
    [
        alter,
        alter_twice,
        alter_and_move,
        replace_an_approval,
        remove_what_a_former_authority_approved,
        remove_a_retired_threshold,
        remove_the_rationale,
    ],
)
def test_the_gates_remedy_for_the_main_line_merges_and_releases(bank, gate, damage):
    damage(bank)
    bank.commit()
    bank.git("switch", "-qc", "change")
    follow(gate(), bank.root, "git ")
    assert blocking(check(bank.root, "--base", "HEAD").json) == []
    bank.commit()
    assert blocking(check(bank.root, "--base", "main").json) == []
    land(bank, "squash")
    assert blocking(gate().json) == []


def test_a_drafts_withdrawn_rationale_does_not_bring_its_approval_back(repo):
    add_successor(repo, status="draft", live_since=None, deployments=[])
    rationale = ("rationale", "login-2")
    repo.approve(rationale, by=DEPUTY, day=YESTERDAY)
    repo.commit()
    path = repo.path(rationale)
    repo.remove(rationale)
    repo["governance"]["authorities"][1]["until"] = YESTERDAY
    repo.approve("governance")
    repo.commit()
    repo.git("restore", "--source=HEAD~1", "--", path)
    assert "approver-not-in-base" in blocking(check(repo.root, "--base", "HEAD").json)


def test_an_altered_record_can_only_be_restored(repo):
    alter_twice(repo)
    repo.commit()
    assert retention(check(repo.root, "--base", "HEAD")) == []
    repo.replace(repo.path(MONTH), "complaints: 4", "complaints: 3")
    run = check(repo.root, "--base", "HEAD")
    assert blocking(run.json) == ["record-altered"]
    follow(run, repo.root, "restore")
    run = check(repo.root, "--base", "HEAD")
    assert (run.code, retention(run)) == (0, ["record-restored"])


@pytest.mark.parametrize(
    ("ending", "expected"), [("", []), ("complaints: 3\n", ["record-altered"]), (None, ["record-removed"])]
)
def test_a_record_that_the_base_has_as_an_invalid_file_is_still_kept(repo, ending, expected):
    text = repo.read(repo.path(MONTH))
    repo.write(repo.path(MONTH), "kind: [")
    repo.commit()
    if ending is None:
        repo.remove(MONTH)
    else:
        repo.write(repo.path(MONTH), text + ending)
    assert blocking(check(repo.root, "--base", "HEAD").json) == expected


def test_a_change_that_loses_nothing_does_not_read_the_bases_history(repo, monkeypatch):
    monkeypatch.setattr(history, "of_main_line", lambda *_: pytest.fail("the base's history was read"))
    repo.git("switch", "-qc", "change")
    add_review(repo)
    repo.commit()
    assert check(repo.root, "--base", "main").code == 0
    repo.replace("deploy/values.yaml", "0.41", "0.2")
    assert check(repo.root, "--base", "main").code == 1


class Reviews:
    """Random edits to a few records, each of which has two wordings and two places."""

    def __init__(self, bank, chance):
        self.bank, self.chance = bank, chance

    def edit(self, id):
        paths = [self.bank.root / f"evidence/{folder}-{id}.yaml" for folder in ("here", "there")]
        path = next((path for path in paths if path.exists()), None)
        action = self.chance.choice(["write", "write", "move", "comment", "break", "delete"]) if path else "write"
        if action == "write":
            conclusion = self.chance.choice(["Use is even.", "Use is even.", "Use is uneven."])
            fields = self.bank["fallback-review"] | {"id": id, "conclusion": conclusion, "date": TODAY}
            (path or paths[0]).write_text(yaml_writer.dump(fields))
        elif action == "move":
            path.rename(paths[1 - paths.index(path)])
        elif action == "delete":
            path.unlink()
        else:
            path.write_text(path.read_text() + ("# A remark.\n" if action == "comment" else "misspelt: 1\n"))

    def commit(self, ids, count):
        for _ in range(count):
            self.edit(self.chance.choice(ids))
            self.bank.commit()


def lost(run):
    """The ids of the records that a run holds to be altered or removed."""
    return {f["message"].split("`")[1] for f in run.json["findings"] if f["rule"] == "retention" and f["blocking"]}


@pytest.mark.parametrize("seed", range(30))
def test_a_change_that_merges_leaves_the_gate_no_worse_however_it_lands(bank, gate, seed):
    chance = random.Random(seed)
    reviews = Reviews(bank, chance)
    reviews.commit(["old"], chance.randint(1, 3))
    bank.git("switch", "-qc", "change")
    reviews.commit(["old", "new", "new"], chance.randint(2, 4))
    bank.git("switch", "-q", "main")
    reviews.commit(["unrelated"], 1)
    before = lost(gate())

    bank.git("switch", "-q", "change")
    verdict = check(bank.root, "--base", "main")
    after = set()
    for how in ("merge", "squash", "rebase"):
        land(bank, how)
        after |= lost(gate())
    assert after - before <= lost(verdict) <= after
