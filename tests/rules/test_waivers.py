from datetime import date

import pytest

from tests.support.bank import MONTHS, blocking, found
from tests.support.rules import (
    MAY,
    edit,
    fails,
    judged,
    keep_months,
    no_traffic,
    outcome,
    passes,
    traffic_of,
    unsure,
    waive,
    warns,
)


def test_it_opens_the_gate_through_its_last_day_and_never_raises_the_score(bank):
    bank.remove(MAY)
    waive(bank, "month-missing", expires=date(2026, 6, 20))
    report = passes(bank, remarks=["month-missing"])
    assert (outcome(report, "8.4"), report["score"]) == ("waived", 1)
    assert "through 2026-06-20" in report["findings"][0]["remedy"]
    report = judged(bank, date(2026, 6, 21))
    assert blocking(report) == ["month-missing"]
    assert "expires:" in bank.line_of(found(report, "waiver-expired")[0])


def test_it_covers_one_code(bank):
    bank.remove(MAY)
    bank.remove("fallback-review")
    waive(bank, "month-missing")
    fails(bank, "fallback-unreviewed", "threshold", "live_since:")


def test_it_can_cover_one_group_or_attribute(bank):
    for attribute, group in (("sex", "female"), ("sex", "male"), ("age", "65+")):
        bank.row(MAY, attribute, group).update(traffic_of(49, 1, 0))

    def still_blocked():
        return [finding["group"] for finding in judged(bank)["findings"] if finding["blocking"]]

    waive(bank, "group-too-small", attribute="sex", group="Female")
    assert still_blocked() == ["65+", "male"]
    waive(bank, "group-too-small", attribute="sex")
    assert still_blocked() == ["65+"]
    waive(bank, "group-too-small")
    assert (still_blocked(), judged(bank)["score"]) == ([], 2)


def test_it_can_cover_one_missing_attribute(bank):
    del bank["population"]["attributes"]["age"], bank["population"]["attributes"]["sex"]
    waive(bank, "attribute-missing", attribute="age")
    assert [one["outcome"] for one in found(judged(bank), "attribute-missing")] == ["fail", "waived"]


def test_it_lasts_at_most_twelve_months(bank):
    bank.remove(MAY)
    waive(bank, "month-missing", expires=date(2027, 6, 20))
    passes(bank, remarks=["month-missing"])
    waiver = waive(bank, "month-missing", expires=date(2027, 6, 21))
    fails(bank, "waiver-invalid", waiver, "expires:", also=["month-missing"])
    fails(bank, "waiver-invalid", waiver, "expires:", also=["month-missing"], day=date(2026, 6, 25))


@pytest.mark.parametrize(
    "code", ["unknown-key", "unapproved", "value-differs", "no-rationale", "fmr-disparity", "vendor-default"]
)
def test_some_rules_cannot_be_waived(bank, code):
    fails(bank, "waiver-invalid", waive(bank, code), "code:", says="cannot be waived")


def test_a_misspelt_code(bank):
    fails(bank, "waiver-invalid", waive(bank, "month-mising"), "code:", says="did you mean `month-missing`")


def test_an_edited_waiver_waives_nothing(bank):
    bank.remove(MAY)
    waiver = waive(bank, "month-missing")
    bank[waiver]["expires"] = date(2027, 1, 31)
    fails(bank, "stale-approval", waiver, "digest:", also=["month-missing"])


def test_a_new_pass_mark_voids_it(bank):
    waiver = waive(bank, "no-drill")
    bank["threshold"]["pass_mark"] = 0.42
    report = judged(bank)
    assert "no-drill" in blocking(report)
    assert bank.path(waiver) in [finding["file"] for finding in found(report, "stale-approval")]


def test_an_unused_waiver_warns(bank):
    warns(bank, "waiver-unused", waive(bank, "month-missing"), "code:")


def test_it_is_not_called_unused_when_its_rule_did_not_run(bank):
    waive(bank, "record-altered")
    waive(bank, "month-missing")
    bank[MAY]["colour"] = "red"
    assert [finding["code"] for finding in judged(bank)["findings"]] == ["unknown-key"]


class TestWhatAFailureLeftUntested:
    """It is waived with that failure, so that no report shows an unmet rule and yet passes."""

    def test_no_drill(self, bank):
        bank.remove("drill")
        waive(bank, "no-drill")
        assert outcome(passes(bank, remarks=["no-drill"]), "8.7") == "waived"

    def test_a_failed_drill(self, bank):
        bank["drill"]["error"] = "timed out"
        waive(bank, "drill-failed")
        assert outcome(passes(bank, remarks=["drill-failed"]), "8.7") == "waived"

    def test_another_waiver_of_the_same_rule_does_not_do(self, bank):
        bank.remove("drill")
        bank[MAY]["wrong_verdicts"] = 1
        waive(bank, "wrong-verdicts")
        assert outcome(judged(bank), "8.7") == "inconclusive"

    def test_no_monitoring(self, bank):
        keep_months(bank)
        waive(bank, "month-missing")
        report = passes(bank, remarks=["month-missing"])
        assert [outcome(report, rule) for rule in ("8.6", "8.7")] == ["waived"] * 2

    def test_no_traffic(self, bank):
        for month in MONTHS:
            no_traffic(bank, month)
        unsure(bank, "no-traffic", MAY, "overall:")
        waive(bank, "no-traffic")
        assert outcome(passes(bank, remarks=["no-traffic"]), "8.6") == "waived"

    def test_no_band_does_not_excuse_the_fallbacks_drill(self, bank):
        edit(bank, "threshold", review_floor=None, deployments=[])
        edit(bank, "rationale", review_floor=None)
        waive(bank, "no-band")
        fails(bank, "fallback-undrilled", "threshold", "fallback:")
