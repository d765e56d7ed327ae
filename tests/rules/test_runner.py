"""Drafts, suspension, `replaces`, and what holds whatever is broken."""

import random
from datetime import date

import pytest

from checker.rules.registry import CODES, RULES
from tests.support.bank import ID, MONTHS, blocking, found
from tests.support.rules import MAY, fails, judged, keep_months, month_with, no_traffic, outcome, passes, waive

HEIR = ("threshold", "heir")


def test_no_two_rules_share_a_code():
    assert sum(len(rule.codes) for rule in RULES.values()) == len(CODES)
    assert all(code.rule == rule.id for rule in RULES.values() for code in rule.codes)


def test_a_draft_shows_what_is_missing_and_does_not_block(bank):
    bank["threshold"]["status"] = "draft"
    bank.remove("rationale")
    report = judged(bank)
    assert (report["blocked"], report["score"], outcome(report, "8.1")) == (False, None, "fail")
    assert found(report, "no-rationale")


def test_a_draft_owes_no_production_records(bank):
    bank["threshold"]["status"] = "draft"
    keep_months(bank)
    assert outcome(judged(bank), "8.4") == "not-due"


def test_an_invalid_draft_blocks(bank):
    bank["threshold"].update(status="draft", population="nobody")
    fails(bank, "unknown-reference", "threshold", "population:")


@pytest.mark.parametrize("fields", [{"status": "suspended"}, {"status": "retired", "retired_on": date(2026, 6, 1)}])
def test_the_tests_do_not_apply_out_of_service(bank, fields):
    bank["threshold"].update(fields)
    bank.remove("drill")
    report = judged(bank, date(2030, 1, 1))
    assert (report["blocked"], report["score"]) == (False, None)
    assert set(report["thresholds"][0]["rules"]) == {"documents", "deployment"}


def test_another_thresholds_invalid_record_leaves_this_one_tested(bank):
    bank.add("threshold", "other", bank["threshold"] | {"id": "other", "status": "draft", "deployments": []})
    bank.add("drill", "other", {"threshold": "other"})
    report = judged(bank)
    assert (blocking(report), outcome(report, "8.6")) == (["missing-field"], "pass")


def test_another_thresholds_validation_is_not_this_ones(bank):
    bank.add("threshold", "other", bank["threshold"] | {"id": "other", "status": "draft", "deployments": []})
    bad = {"id": "bad", "threshold": "other", "date": date(2026, 6, 1), "groups": []}
    bank.add("validation", "bad", bank["validation"] | bad)
    assert not judged(bank)["blocked"]
    bank["validation", "bad"]["threshold"] = ID
    fails(bank, "not-disaggregated", ("validation", "bad"), "groups:")


class TestReplaces:
    @pytest.fixture(autouse=True)
    def _heir(self, bank):
        bank.add(*HEIR, bank["threshold"] | {"id": "heir", "replaces": ID, "live_since": date(2026, 6, 19)})
        bank["threshold"].update(status="retired", retired_on=date(2026, 6, 19))
        bank.add("rationale", "heir", bank["rationale"] | {"id": "heir", "threshold": "heir"})
        bank.approve(("rationale", "heir"))

    def test_the_evidence_is_inherited(self, bank):
        report = passes(bank)
        assert (report["score"], report["provisional"]) == (2, False)

    def test_so_are_the_launch_date_and_open_findings(self, bank):
        bank.remove(("monitoring", "2025-08"))
        month_with(bank, MAY, "age", "65+", 600)
        finding = fails(bank, "month-missing", HEIR, "live_since:", also=["review-not-opened"])
        assert finding["threshold"] == "heir"

    def test_the_old_one_must_be_retired(self, bank):
        bank["threshold"]["status"] = "suspended"
        del bank["threshold"]["retired_on"]
        fails(bank, "replaced-not-retired", HEIR, "replaces:")
        bank[HEIR]["status"] = "draft"
        assert not judged(bank)["blocked"]

    def test_another_model_needs_its_review(self, bank):
        keep_months(bank)
        bank[HEIR]["model"]["version"] = "2"
        assert found(judged(bank), "model-unreviewed")

    def test_an_invalid_forebear_causes_no_cascade(self, bank):
        bank["threshold"]["colour"] = "red"
        fails(bank, "unknown-key", "threshold", "colour:")


def damage(bank, chance):
    """Remove or spoil one thing."""
    document = chance.choice([key for key in bank.documents if key[0] != "monitoring" and key[0] != "threshold"])
    match chance.randrange(7):
        case 0 | 1:
            bank.remove(document)
        case 2:
            bank[document].pop(chance.choice(list(bank[document])[3:]))
        case 3:
            bank["threshold"].pop(chance.choice(["review_floor", "population", "escalation", "fallback"]), None)
        case 4:
            keep_months(bank, *(month for month in MONTHS if ("monitoring", month) not in bank.documents))
        case 5:
            for month in MONTHS:
                if "groups" in bank.documents.get(("monitoring", month), ()):
                    no_traffic(bank, month)
        case 6:
            bank[document]["date" if "date" in bank[document] else "colour"] = date(2026, 7, 1)


@pytest.mark.parametrize("seed", range(30))
def test_an_unmet_rule_always_blocks_with_a_visible_finding(bank, seed):
    """`judged` asserts it: after some damage, and again once all that can be waived has been."""
    chance = random.Random(seed)
    for _ in range(chance.randint(1, 2)):
        damage(bank, chance)
    codes = blocking(judged(bank))
    if all(CODES[code].waivable for code in codes):
        for code in codes:
            waive(bank, code)
        report = judged(bank)
        assert not report["blocked"]
        assert report["score"] < 2 or all(CODES[code].rule == "sample-size" for code in codes)


def test_a_rule_takes_the_worst_of_its_findings(bank):
    bank[MAY]["wrong_verdicts"] = bank[MAY]["escalations"]["late"] = 1
    report = judged(bank)
    assert ([one["outcome"] for one in report["findings"]], outcome(report, "8.6")) == (["fail", "warning"], "fail")
