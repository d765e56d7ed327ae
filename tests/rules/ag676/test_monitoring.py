"""Test 8.4, with the anomaly that it injects."""

from datetime import date

import pytest

from tests.support.bank import MONTHS, blocking, found, monitoring
from tests.support.rules import (
    MAY,
    as_search,
    correct,
    edit,
    fails,
    judged,
    keep_months,
    newly_live,
    no_traffic,
    outcome,
    passes,
    points_at,
    spread,
    traffic_of,
    unsure,
)

MARCH = ("monitoring", "2026-03")


def quiet(bank, document=MAY):
    """One error in 50 for each group, so that three are no surprise."""
    for row in bank[document]["groups"]:
        row.update(traffic_of(49, 1, 0))
    bank[document]["overall"] = traffic_of(98, 2, 0, users=100)


@pytest.mark.parametrize("month", ["2025-06", "2025-12", "2026-05"])
def test_a_missing_month(bank, month):
    bank.remove(("monitoring", month))
    assert fails(bank, "month-missing", "threshold", "live_since:", says=f"record for {month};")["rule"] == "8.4"


def test_a_month_falls_due_fifteen_days_after_its_end(bank):
    bank.remove(MAY)
    passes(bank, day=date(2026, 6, 15))
    fails(bank, "month-missing", "threshold", "live_since:", says="due by 2026-06-15", day=date(2026, 6, 16))


def test_the_thirteenth_month_back_is_not_needed(bank):
    bank.remove(("monitoring", "2025-06"))
    fails(bank, "month-missing", "threshold", "live_since:", day=date(2026, 6, 30))
    passes(bank, day=date(2026, 7, 1))


def test_months_count_from_the_launch(bank):
    keep_months(bank, "2026-04", "2026-05")
    bank["threshold"]["live_since"] = date(2026, 4, 1)
    assert outcome(judged(bank), "8.4") == "pass"
    bank["threshold"]["live_since"] = date(2026, 3, 31)
    fails(bank, "month-missing", "threshold", "live_since:", says="2026-03")


def test_not_due_until_the_first_record_is(bank):
    newly_live(bank, date(2026, 5, 20))
    report = judged(bank, date(2026, 6, 15))
    assert not report["blocked"]
    assert [outcome(report, f"8.{test}") for test in range(4, 8)] == ["not-due"] * 4
    assert "2026-06-15" in points_at(bank, found(report, "monitoring-not-due")[0], "threshold", "live_since")["message"]
    report = judged(bank, date(2026, 6, 16))
    assert blocking(report) == ["month-missing"]
    assert [outcome(report, rule) for rule in ("8.6", "8.7")] == ["inconclusive"] * 2


def test_a_first_record_filed_early_is_judged(bank):
    keep_months(bank, "2026-05")
    bank["threshold"]["live_since"] = date(2026, 5, 1)
    assert outcome(judged(bank, date(2026, 6, 5)), "8.4") == "pass"


def test_a_future_record_is_absent(bank):
    bank[MAY]["date"] = date(2026, 6, 21)
    fails(bank, "month-missing", "threshold", "live_since:")


@pytest.mark.parametrize(
    ("last", "first", "gap"), [(10, 11, None), (10, 10, None), (20, 5, None), (10, 12, "2026-03-11")]
)
def test_a_split_month_covers_every_day(bank, last, first, gap):
    bank[MARCH]["last_day"] = date(2026, 3, last)
    bank.add("monitoring", "2026-03-part2", monitoring("2026-03", first_day=date(2026, 3, first)))
    fails(bank, "month-missing", "threshold", "live_since:", says=f"from {gap}") if gap else passes(bank)


def test_a_month_short_of_its_last_day(bank):
    bank[MARCH]["last_day"] = date(2026, 3, 30)
    fails(bank, "month-missing", "threshold", "live_since:", says="from 2026-03-31")


def test_the_first_month_starts_at_the_launch(bank):
    keep_months(bank, "2026-05")
    bank["threshold"]["live_since"] = bank[MAY]["first_day"] = date(2026, 5, 10)
    assert outcome(judged(bank), "8.4") == "pass"


def test_a_month_without_groups(bank):
    bank[MARCH]["groups"] = []
    fails(bank, "month-not-disaggregated", MARCH, "groups:", says="2026-03 has no rates by skin_tone, age")


def test_a_month_without_one_attribute(bank):
    bank[MARCH]["groups"] = [row for row in bank[MARCH]["groups"] if row["attribute"] != "sex"]
    fails(bank, "month-not-disaggregated", MARCH, "groups:", says="no rates by sex")
    edit(bank, "threshold", indicators=["age"])
    passes(bank)


def test_an_indicator_is_needed_from_the_day_that_the_population_has_it(bank):
    version = correct(bank, "population", day=date(2026, 5, 31))
    bank[version]["attributes"]["handset"] = {"source": "Enrolment", "counts": {"mobile": 1}}
    bank.approve(version)
    edit(bank, "threshold", indicators=["sex", "handset"])
    [finding] = found(judged(bank), "month-not-disaggregated")
    assert "no rates by handset" in points_at(bank, finding, MAY, "groups:")["message"]


def test_a_month_that_leaves_out_a_group(bank):
    bank[MARCH]["groups"].remove(bank.row(MARCH, "age", "65+"))
    assert fails(bank, "month-omits-group", MARCH, "groups:")["group"] == "65+"
    edit(bank, "threshold", indicators=["sex"])
    passes(bank)


def test_a_group_without_traffic_needs_no_row(bank):
    bank[MARCH]["groups"].remove(bank.row(MARCH, "age", "65+"))
    bank.row(MARCH, "age", "18-64").update(bank[MARCH]["overall"])
    passes(bank)


def test_a_month_without_labels(bank):
    for row in bank[MARCH]["groups"]:
        for zone in ("accept", "review", "reject"):
            row[zone].update(labelled=0, genuine=0)
    fails(bank, "month-unlabelled", MARCH, "groups:")


def test_a_correction_takes_the_place_of_a_bad_month(bank):
    correction = correct(bank, MARCH)
    bank[MARCH]["groups"] = []
    fails(bank, "month-not-disaggregated", MARCH, "groups:", also=["unapproved"])
    bank.approve(correction)
    passes(bank)


def test_a_month_may_have_no_traffic(bank):
    no_traffic(bank, "2026-05")
    passes(bank)


def test_no_traffic_ever(bank):
    for month in MONTHS:
        no_traffic(bank, month)
    unsure(bank, "no-traffic", MAY, "overall:")


def test_the_latest_record_needs_groups_before_its_month_is_out(bank):
    june = monitoring("2026-06", date=date(2026, 6, 12), last_day=date(2026, 6, 10), groups=[])
    bank.add("monitoring", "2026-06", june)
    fails(bank, "month-not-disaggregated", ("monitoring", "2026-06"), "groups:", also=["fallback-unrecorded"])


class TestAnomaly:
    def test_no_group_would_alert(self, bank):
        quiet(bank)
        fails(bank, "anomaly-missed", MAY, "groups:", says="2026-05", also=["group-too-small"])

    def test_one_group_that_alerts_is_enough(self, bank):
        for row in bank[MAY]["groups"][1:]:
            row.update(traffic_of(49, 1, 0))
        report = judged(bank)
        assert outcome(report, "8.4") == "pass"
        assert len(found(report, "group-too-small")) == 11

    def test_it_is_injected_into_the_latest_month_alone(self, bank):
        quiet(bank, MARCH)
        passes(bank)

    def test_it_triples_the_baseline_when_the_month_has_no_errors(self, bank):
        bank.row(MAY, "sex", "male").update(traffic_of(2000, 0, 0))
        passes(bank)

    def test_it_is_a_tripling_and_no_more(self, bank):
        """Against 200 in 10,000, with 35 tests: 18 errors in 300 gives p = 8e-5, and 12 in 200 gives 1e-3."""
        bank.row(MAY, "sex", "male").update(traffic_of(294, 6, 0))
        passes(bank)
        bank.row(MAY, "sex", "male").update(traffic_of(196, 4, 0))
        unsure(bank, "group-too-small", MAY, "group: male")

    def test_the_larger_part_of_a_split_month_is_used(self, bank):
        bank.add("monitoring", "2026-05-part2", monitoring("2026-05"))
        quiet(bank, ("monitoring", "2026-05-part2"))
        passes(bank)

    @pytest.mark.parametrize(("launch", "result"), [(31, "pass"), (30, "pass"), (1, "fail")])
    def test_it_lasts_a_month_although_the_record_covers_a_day_or_two(self, bank, launch, result):
        keep_months(bank, "2026-05")
        quiet(bank)
        bank["threshold"]["live_since"] = date(2026, 5, launch)
        assert outcome(judged(bank), "8.4") == result

    def test_a_search_is_tested_on_its_seeded_probes(self, bank):
        as_search(bank)
        quiet(bank)
        for row in bank[MAY]["groups"]:
            row["probes"] = {"searches": 2000, "missed": 40}
        passes(bank)
        bank.row(MAY, "sex", "male")["probes"] = {"searches": 50, "missed": 1}
        assert "probes" in unsure(bank, "group-too-small", MAY, "group: male", says="tripled FNIR")["remedy"]

    def test_a_launch_before_the_record_or_after_it_does_not_shorten_it(self, bank):
        quiet(bank)
        for launch in (date(2025, 6, 30), date(2026, 6, 1)):
            bank["threshold"]["live_since"] = launch
            assert "at 50 attempts a month" in found(judged(bank), "group-too-small")[0]["message"]

    def test_with_no_errors_on_either_side_it_triples_the_upper_bound(self, bank):
        """No miss in 10,000 allows 3.69. Tripled, it gives p = 3e-4 in 12,500 attempts, and 2e-4 in 15,000."""
        spread(bank, "false_non_matches", 400, 0)
        bank.row(MAY, "sex", "male").update(traffic_of(10_000, 0, 0))
        [finding] = found(judged(bank), "group-too-small")
        assert finding["remedy"].startswith("it would take about 15,000 attempts")
