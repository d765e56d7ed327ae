"""Scores 0 to 2, and the maturity model."""

import hashlib
from datetime import date

import pytest

from tests.support.rules import ANNUAL, LAUNCH, MAY, add_review, edit, judged, newly_live, spread


def standing(bank):
    report = judged(bank)
    return report["score"], report["maturity"], *report["thresholds"][0]["next_score_needs"][:1]


def test_no_rationale_scores_zero(bank):
    bank.remove("rationale")
    assert standing(bank) == (0, "below basic", "write a rationale")


def test_no_fallback_scores_zero(bank):
    edit(bank, "threshold", fallback=None)
    assert standing(bank) == (0, "below basic", "offer a fallback that is not biometric")


def test_only_the_vendors_data_scores_zero(bank):
    edit(bank, "dataset", origin="vendor")
    assert standing(bank)[0] == 0


def test_one_analysis_by_group_scores_one(bank):
    bank[ANNUAL]["groups"] = bank[ANNUAL]["groups"][:2]
    edit(bank, LAUNCH, groups=None)
    assert standing(bank)[:2] == (1, "below basic")
    del bank[ANNUAL]["groups"][1]
    assert standing(bank)[0] == 0


def test_an_analysis_at_an_earlier_pass_mark_still_scores_one(bank):
    bank["threshold"]["pass_mark"] = 0.5
    assert standing(bank)[0] == 1


BREAKS = {
    "8.1": lambda bank: edit(bank, "rationale", justification=None),
    "8.2": lambda bank: bank["population"]["attributes"].pop("age"),
    "8.3": lambda bank: bank[ANNUAL]["groups"].pop(),
    "8.4": lambda bank: bank.remove(MAY),
    "8.5": lambda bank: bank.remove("recalibration"),
    "8.6": lambda bank: bank[MAY].update(wrong_verdicts=1),
    "8.7": lambda bank: bank.remove("fallback-review"),
    "8.8": lambda bank: edit(bank, LAUNCH, run_by={"name": "Lab", "party": "vendor"}),
    "approval": lambda bank: bank["governance"].pop("approval"),
    "targets": lambda bank: spread(bank, "false_non_matches", 400, 400),
}


@pytest.mark.parametrize("rule", BREAKS)
def test_any_one_failure_scores_one(bank, rule):
    BREAKS[rule](bank)
    level = "below basic" if rule in ("8.1", "8.2", "8.3", "8.8") else "basic"
    assert standing(bank) == (1, level, f"pass {rule}, with nothing waived")


def test_two_is_provisional_while_something_is_not_due(bank):
    newly_live(bank, date(2026, 6, 1))
    report = judged(bank)
    assert (report["score"], report["provisional"], report["maturity"]) == (2, True, "intermediate")


def test_the_repository_takes_its_lowest_score(bank):
    bank.add("threshold", "second", bank["threshold"] | {"id": "second", "deployments": []})
    report = judged(bank)
    assert ([one["score"] for one in report["thresholds"]], report["score"]) == ([2, 0], 0)


def test_three_needs_a_recent_outside_audit_and_two_reviews(bank):
    bank.write(file := "evidence/attachments/audit.pdf", b"report")
    areas = ["dataset", "method", "monitoring", "recalibration", "score-normalisation"]
    attached = {"file": file, "sha256": hashlib.sha256(b"report").hexdigest()}
    bank.add("external-audit", "a", {"date": date(2025, 6, 20), "auditor": "Firm", "areas": areas, "report": attached})
    assert standing(bank)[0] == 2
    add_review(bank, "first", date(2025, 6, 1), validation="launch")
    assert standing(bank) == (3, "advanced")
    assert judged(bank, date(2026, 6, 21))["score"] == 2
    spread(bank, "false_non_matches", 300, 100, LAUNCH)
    bank.approve("rationale")
    assert standing(bank)[0] == 2
