"""The `sample-size` rule. Bounds were worked out with scipy.stats, apart from the code under test."""

from datetime import date

import pytest

from tests.support.bank import found
from tests.support.rules import (
    ANNUAL,
    MAY,
    add_validation,
    edit,
    in_law_enforcement,
    judged,
    outcome,
    passes,
    spread,
    traffic_of,
    unsure,
)


@pytest.fixture
def new(bank):
    """Not the baseline of the monitoring, so its rates raise no alert."""
    return add_validation(bank, "new", date(2026, 6, 10))


def test_a_target_needs_its_upper_bound(bank, new):
    """In 20,000, the exact upper bound is 2.997% for 552 errors and 3.002% for 553."""
    spread(bank, "false_non_matches", 276, 276, new)
    passes(bank)
    spread(bank, "false_non_matches", 276, 277, new)
    finding = unsure(bank, "target-unsupported", new, "overall:", says="above the target of 3%")
    assert finding["remedy"].startswith("test about 1.25x as many")
    assert judged(bank)["score"] == 2


def test_a_rate_on_its_target_can_never_be_supported(bank, new):
    spread(bank, "false_non_matches", 300, 300, new)
    assert "too near its limit" in unsure(bank, "target-unsupported", new, "overall:")["remedy"]


def test_many_comparisons_of_few_people_count_for_less(bank, new):
    spread(bank, "subjects", 250, 250, new)
    [finding] = [one for one in found(judged(bank), "target-unsupported") if "FNMR" in one["message"]]
    assert "20,000 genuine comparisons, worth 500 independent ones" in finding["message"]


@pytest.mark.parametrize("row", ["overall", "group"])
def test_leaving_out_subjects_buys_no_pass(bank, row):
    del (bank[ANNUAL]["overall"] if row == "overall" else bank.row(ANNUAL, "sex", "male"))["subjects"]
    unsure(bank, "subjects-unknown", ANNUAL, "overall:")


def test_thirty_errors_in_each_group_support_any_passing_ratio(bank, new):
    spread(bank, "false_matches", 60, 30, new)
    passes(bank)
    spread(bank, "false_matches", 58, 29, new)
    finding = unsure(bank, "disparity-unsupported", new, "group: male", says="sex male has 29 effective errors")
    assert finding["remedy"].startswith("test about 1.25x as many")


def test_fewer_errors_need_the_bound(bank, new):
    """For equal counts, the 95% bound on the ratio is 1.951 at 15 errors and 2.002 at 14."""
    spread(bank, "false_matches", 15, 15, new)
    passes(bank)
    spread(bank, "false_matches", 14, 14, new)
    unsure(bank, "disparity-unsupported", new, "group: lighter", says="ratio of 1x is within the limit of 2x")


def test_in_law_enforcement_only_the_bound_counts(bank, new):
    spread(bank, "false_matches", 40, 30, new)
    passes(bank)
    in_law_enforcement(bank)
    assert "1.25x" in unsure(bank, "disparity-unsupported", new, "group: male")["remedy"]


def test_a_failed_ratio_is_not_also_unsupported(bank, new):
    spread(bank, "false_matches", 9, 3, new)
    assert outcome(judged(bank), "sample-size") == "pass"


def test_twenty_labels_in_each_zone(bank):
    zone = bank.row(MAY, "sex", "male")["reject"]
    zone.update(labelled=20, genuine=4)
    passes(bank)
    zone.update(labelled=19)
    unsure(bank, "too-few-labels", MAY, "group: male", says="1 more under `reject`")
    edit(bank, "threshold", indicators=["age"])
    passes(bank)


def test_a_group_too_small_to_alert_is_told_the_volume(bank):
    bank.row(MAY, "sex", "male").update(traffic_of(98, 2, 0))
    finding = unsure(bank, "group-too-small", MAY, "group: male", says="at 100 attempts a month")
    assert finding["remedy"].startswith("it would take about 300 attempts")


def test_with_no_validation_it_is_no_pass(bank):
    bank["threshold"]["pass_mark"] = 0.5
    assert outcome(judged(bank), "sample-size") == "inconclusive"


@pytest.mark.parametrize(("errors", "multiple"), [(1, "15x"), (2, "10x"), (3, "5x"), (8, "2x")])
def test_the_data_asked_for_is_the_first_round_multiple_that_brings_fifteen_errors(bank, new, errors, multiple):
    spread(bank, "false_matches", errors, errors, new)
    assert unsure(bank, "disparity-unsupported", new, "group:")["remedy"].startswith(f"test about {multiple} as")
