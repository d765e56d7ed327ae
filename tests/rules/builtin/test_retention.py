"""`audit` reads git history for evidence that was altered or removed."""

import subprocess

import pytest

from tests.support.bank import TODAY, blocking, found, review
from tests.support.cli import agcheck

MONTH = ("monitoring", "2025-09")


@pytest.fixture
def repo(bank):
    bank.commit("Base")
    return bank


def retention(bank):
    return [(f["code"], f["outcome"]) for f in bank.report("audit")["findings"] if f["rule"] == "retention"]


def test_an_untouched_history_passes(repo):
    assert repo.report("audit")["thresholds"][0]["rules"]["retention"] == "pass"


@pytest.mark.parametrize("committed", [True, False])
def test_an_altered_record_fails_and_costs_the_score(repo, committed):
    repo[MONTH]["complaints"] = 3
    if committed:
        repo.commit()
        repo.commit("Later")
    report = repo.report("audit")
    assert (blocking(report), report["score"]) == (["record-altered"], 1)
    assert repo.line_of(found(report, "record-altered")[0]) == "complaints: 3"


@pytest.mark.parametrize("how", ["removed", "altered twice"])
def test_the_remedy_restores_the_record_which_stays_in_the_report(repo, how):
    if how == "removed":
        repo.remove(MONTH)
    for number in (1, 2) if how == "altered twice" else ():
        repo[MONTH]["complaints"] = number
        repo.commit()
    repo.commit()
    (finding,) = [f for f in repo.report("audit")["findings"] if f["rule"] == "retention"]
    subprocess.run(finding["remedy"].split("`")[1].split(), cwd=repo.root, check=True)
    assert retention(repo) == [("record-restored", "warning")]
    repo.commit()
    assert (retention(repo), repo.report("audit")["score"]) == ([("record-restored", "warning")], 2)


def test_giving_a_record_another_id_removes_it(repo):
    repo[MONTH]["id"] = "another"
    repo.commit()
    (finding,) = found(repo.report("audit"), "record-removed")
    repo.write("evidence/restored.yaml", repo.git(*finding["remedy"].split("`")[1].split()[1:]))
    assert retention(repo) == [("record-restored", "warning")]


def test_a_record_made_invalid_and_then_deleted_is_still_missed(repo):
    repo.write(repo.path(MONTH), "kind: [")
    repo.commit()
    repo.remove(MONTH)
    repo.commit()
    assert retention(repo) == [("record-removed", "fail")]


def test_moves_comments_policy_edits_and_completions_are_not_alterations(repo):
    repo.add("recalibration", "open", review(TODAY, completed=None, decision=None))
    repo.commit()
    repo.git("mv", repo.path(MONTH), "evidence/moved.yaml")
    repo.replace(repo.path("drill"), "kind:", "# A remark.\nkind:")
    repo["threshold"]["title"] = "Another title"
    repo[("recalibration", "open")] |= {"completed": TODAY, "decision": "unchanged"}
    repo.commit()
    repo.approve(("recalibration", "open"))
    repo.commit()
    assert retention(repo) == []


def test_drafts_on_a_merged_branch_are_not_history(repo):
    repo.git("switch", "-q", "-c", "branch")
    repo.add("fallback-review", "summer", {**repo["fallback-review"], "id": "summer", "conclusion": "A typo"})
    repo.commit()
    repo[("fallback-review", "summer")]["conclusion"] = "Corrected"
    repo.commit()
    repo.git("switch", "-q", "main")
    repo.git("merge", "-q", "--no-ff", "-m", "Merge", "branch")
    assert retention(repo) == []


def test_it_says_when_history_cannot_be_read(bank, tmp_path):
    assert "not in git" in found(bank.report("audit"), "history-unseen")[0]["message"]
    bank.git("init", "-q")
    assert "nothing has been committed" in found(bank.report("audit"), "history-unseen")[0]["message"]
    bank.commit()
    bank.commit()
    bank.git("clone", "-q", "--depth=1", bank.root.as_uri(), str(tmp_path / "shallow"))
    run = agcheck("audit", "--as-of", TODAY, "--format", "json", cwd=tmp_path / "shallow")
    assert (run.code, "shallow" in found(run.json, "history-unseen")[0]["message"]) == (0, True)
