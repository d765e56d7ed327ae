"""The criterion at its boundaries. Expected bounds come from SciPy's own exact binomial interval."""

from dataclasses import replace
from fractions import Fraction
from math import inf, nextafter
from typing import NamedTuple

import numpy as np
import pytest
from scipy.stats import binomtest

from checker.documents.names import GroupKey
from checker.model.chance import chance_of_meeting
from checker.model.criteria import Criterion, CriterionKind, CriterionState, DisparityReason, assess
from checker.model.limits import is_too_loose
from checker.stats import power
from checker.stats.intervals import Clustering, ErrorRate

MET, UNPROVEN, MISSED = CriterionState.MET, CriterionState.UNPROVEN, CriterionState.MISSED
A, B, C = (GroupKey("age", name) for name in "abc")
ONE_PERCENT = Criterion(CriterionKind.OVERALL, "fmr", Fraction(1, 100))
EACH_ONE_PERCENT = replace(ONE_PERCENT, kind=CriterionKind.EACH_GROUP)
TWICE = Criterion(CriterionKind.DISPARITY, "fmr", Fraction(2))
QUARTER_OVER = Criterion(CriterionKind.OVER_OVERALL, "fmr", Fraction(5, 4))


class Sample(NamedTuple):
    overall: ErrorRate
    by_group: dict


def everyone(errors, trials):
    return Sample(ErrorRate(errors, trials), {})


def groups(*errors, trials=100_000):
    rates = {key: ErrorRate(count, trials) for key, count in zip((A, B, C), errors, strict=False)}
    return Sample(ErrorRate(sum(errors), trials * len(errors)), rates)


def exact_interval(errors, trials):
    return binomtest(errors, trials).proportion_ci(0.95, "exact")


def test_a_rate_goes_from_met_to_unproven_to_missed_to_beyond_chance_at_the_exact_counts():
    seen = set()
    for errors in range(70, 130):
        result, interval = assess(ONE_PERCENT, everyone(errors, 10_000)), exact_interval(errors, 10_000)
        expected = MISSED if errors > 100 else UNPROVEN if interval.high > 0.01 else MET
        assert (result.state, result.beyond_chance) == (expected, interval.low > 0.01)
        assert result.needed == pytest.approx(interval.high)
        seen.add((result.state, result.beyond_chance))
    assert seen == {(MET, False), (UNPROVEN, False), (MISSED, False), (MISSED, True)}


def test_no_errors_meet_one_percent_from_368_trials():
    assert 0.99**368 < 0.025 < 0.99**367
    assert assess(ONE_PERCENT, everyone(0, 367)).state is UNPROVEN
    assert assess(ONE_PERCENT, everyone(0, 368)).state is MET


def test_a_rate_is_met_at_the_limit_that_it_needs_and_not_a_hair_below():
    sample = everyone(100, 10_000)
    needed = assess(ONE_PERCENT, sample).needed
    assert assess(replace(ONE_PERCENT, limit=Fraction(needed)), sample).state is MET
    assert assess(replace(ONE_PERCENT, limit=Fraction(nextafter(needed, 0))), sample).state is UNPROVEN


def test_each_group_names_one_that_misses_before_one_with_a_higher_bound():
    rates = {A: ErrorRate(0, 10), B: ErrorRate(101, 10_000), C: ErrorRate(0, 10_000)}
    result = assess(EACH_ONE_PERCENT, Sample(ErrorRate(101, 20_010), rates))
    assert (result.state, result.group) == (MISSED, B)


def test_each_group_holds_everyone_to_the_limit_when_there_are_no_groups():
    result = assess(EACH_ONE_PERCENT, everyone(101, 10_000))
    assert (result.state, result.group) == (MISSED, None)


@pytest.mark.parametrize(
    ("errors", "reason", "state", "measured"),
    [
        ((30, 60), DisparityReason.WITHIN_LIMIT, MET, 2),
        ((29, 58), DisparityReason.WITHIN_LIMIT, UNPROVEN, 2),
        ((30, 61), DisparityReason.ABOVE_LIMIT, MISSED, 61 / 30),
        ((0, 1), DisparityReason.UNBOUNDED, MISSED, inf),
        ((0, 0), DisparityReason.NO_ERRORS, MISSED, inf),
        ((500,), DisparityReason.TOO_FEW_GROUPS, UNPROVEN, inf),
    ],
)
def test_a_disparity(errors, reason, state, measured):
    result = assess(TWICE, groups(*errors))
    assert (result.reason, result.state, result.measured) == (reason, state, measured)


def test_a_ratio_is_compared_exactly():
    assert 0.033 / 0.011 > 3
    assert assess(replace(TWICE, limit=Fraction(3)), groups(1100, 3300)).state is MET


def test_a_missed_disparity_names_both_ends_and_an_unproven_one_the_thinnest_group():
    missed, unproven = assess(TWICE, groups(40, 90, 30)), assess(TWICE, groups(12, 10, 15))
    assert (missed.group, missed.against) == (B, C)
    assert (unproven.state, unproven.group, unproven.against) == (UNPROVEN, B, None)


def test_errors_of_the_same_people_count_for_less():
    sample = groups(30, 60)
    sample.by_group[A] = ErrorRate(30, 100_000, Clustering(1.01, 2))
    assert assess(TWICE, sample).state is UNPROVEN


def test_where_a_bound_is_needed_ample_errors_are_not_enough():
    strict, sample = replace(TWICE, needs_bound=True), groups(30, 60)
    share = binomtest(60, 90, alternative="less").proportion_ci(0.95, "exact").high
    result = assess(strict, sample)
    assert (result.state, result.needed) == (UNPROVEN, pytest.approx(share / (1 - share)))
    assert assess(replace(strict, limit=Fraction(result.needed)), sample).state is MET


def test_a_disparity_is_beyond_chance_only_when_the_data_shows_it():
    assert not assess(TWICE, groups(1, 5)).beyond_chance
    assert assess(TWICE, groups(100, 500)).beyond_chance


@pytest.mark.parametrize("errors", [(0, 0), (0, 5), (1, 5), (4, 5)])
def test_rates_are_negligible_while_every_bound_is_within_the_limit_times_that_rate(errors):
    edge = exact_interval(max(errors), 100_000).high / 2
    assert assess(replace(TWICE, negligible_rate=Fraction(edge * 1.0001)), groups(*errors)).state is MET
    assert assess(replace(TWICE, negligible_rate=Fraction(edge * 0.9999)), groups(*errors)).state is not MET


@pytest.mark.parametrize(
    ("errors", "state", "group"), [((3, 5), MET, B), ((300, 501), MISSED, B), ((7, 7), MET, None), ((0, 0), MET, None)]
)
def test_a_group_may_be_a_quarter_over_its_attribute(errors, state, group):
    result = assess(QUARTER_OVER, groups(*errors))
    assert (result.state, result.group) == (state, group)


def test_a_group_is_compared_with_its_own_attribute_alone():
    sample = groups(10, 10)
    sample.by_group.update({GroupKey("sex", name): ErrorRate(90, 100_000) for name in "fm"})
    assert assess(QUARTER_OVER, sample).measured == 1


def test_only_law_enforcement_caps_a_limit_and_only_that_of_fmr():
    assert is_too_loose(Fraction(201, 100), "fmr", is_law_enforcement=True)
    assert not is_too_loose(Fraction(2), "fmr", is_law_enforcement=True)
    assert not is_too_loose(Fraction(3), "fnmr", is_law_enforcement=True)
    assert not is_too_loose(Fraction(3), "fmr", is_law_enforcement=False)


@pytest.mark.parametrize(
    ("criterion", "trials"),
    [
        (ONE_PERCENT, 1200),
        (EACH_ONE_PERCENT, 4000),
        (TWICE, 6000),
        (replace(TWICE, needs_bound=True), 9000),
        (replace(TWICE, negligible_rate=Fraction(1, 100)), 900),
        (QUARTER_OVER, 4000),
    ],
)
def test_the_chance_that_plan_uses_is_near_the_share_of_samples_that_meet_the_criterion(criterion, trials):
    rng, rate, few_degrees = np.random.default_rng(0), 0.005, Clustering(1, 1, 9)

    def sample():
        errors = rng.binomial(trials, rate, 3).tolist()
        rates = {key: ErrorRate(count, trials, few_degrees) for key, count in zip((A, B, C), errors, strict=True)}
        return Sample(ErrorRate(sum(errors), 3 * trials, few_degrees), rates)

    share = np.mean([assess(criterion, sample()).state is MET for _ in range(1500)])
    design = power.Design(np.array([3.0, 1, 1, 1]) * trials, np.ones(4), np.ones(4))
    assert 0.2 < share < 0.9, "the size must leave the outcome open"
    assert chance_of_meeting([criterion], power.draw(rate, design), ["age"] * 3) == pytest.approx(share, abs=0.06)
