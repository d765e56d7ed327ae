"""The intervals, against worked vectors and scipy.stats."""

from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from checker.stats.intervals import CellSums, Clustering, ErrorRate, assumed_clustering, measured_clustering, variance

PAIRS = {(0, 1): (2, 2), (0, 2): (1, 1), (0, 3): (0, 1), (1, 2): (0, 1), (1, 4): (0, 1), (2, 3): (0, 1)}
PAIRS |= {(3, 5): (0, 1), (4, 5): (0, 2)}
"""Each cell's errors and comparisons."""


def measure(cells):
    errors, trials = map(sum, zip(*cells.values(), strict=True))
    residuals = {cell: x - errors / trials * n for cell, (x, n) in cells.items()}
    by_subject = Counter()
    for cell, residual in residuals.items():
        for subject in cell:
            by_subject[subject] += residual
    sums = CellSums(
        len(by_subject),
        sum(n**2 for _, n in cells.values()),
        sum(r**2 for r in residuals.values()),
        sum(s**2 for s in by_subject.values()),
        sum(s**4 for s in by_subject.values()),
    )
    return sums, ErrorRate(errors, trials, measured_clustering(errors, trials, sums))


def test_the_worked_vector():
    sums, rate = measure(PAIRS)
    assert variance(sums) == pytest.approx(3.912)
    assert rate.clustering == pytest.approx((1.862857, 1.4, 5), abs=1e-6)
    assert (rate.low, rate.high) == (pytest.approx(0.00947, abs=1e-5), pytest.approx(0.8586, abs=5e-5))
    assert (rate.effective_errors, rate.effective_trials) == pytest.approx((3 / 1.862857, 10 / 1.862857))


def test_one_subject_behind_many_pairs_widens_it():
    """Subject 0 errs with four others, and four other pairs are right: sum S^2 = 7 and sum r^2 = 2."""
    sums, rate = measure({(0, n): (1, 1) for n in range(1, 5)} | {(n, n + 1): (0, 1) for n in (5, 7, 9, 11)})
    assert variance(sums) == pytest.approx((7 - 2) * 13 / 12)
    assert rate.clustering.d == pytest.approx(5 * 13 / 12 / 2)


def test_genuine_cells():
    """Half of 20 people always fail, in 4 tries each: every residual is 2 or -2."""
    _, rate = measure({(n,): (4 * (n % 2), 4) for n in range(20)})
    assert rate.clustering == pytest.approx((80 * 20 / 19 / 20, 4, 20))


def test_evenly_spread_errors_are_worth_no_more_than_independent_ones():
    assert measure({(n,): (1, 4) for n in range(20)})[1].clustering == (1, 4, 5)


def test_no_error_counts_people_and_not_tries():
    _, rate = measure({(n,): (0, 10) for n in range(100)})
    assert (rate.low, rate.clustering.d) == (0, 10)
    assert rate.high == pytest.approx(1 - 0.025 ** (1 / 100))


def test_nothing_but_errors():
    _, rate = measure({(n,): (10, 10) for n in range(100)})
    assert (rate.high, rate.clustering.d) == (1, 10)
    assert 0.9 < rate.low < 0.97


def test_a_cell_that_always_errs_may_have_gone_unseen():
    assert ErrorRate(1, 10_000, Clustering(1, 100, 5)).high == pytest.approx(1 - 0.025 ** (1 / 100))


def test_a_single_cell_shows_nothing():
    _, rate = measure({(0,): (3, 10)})
    assert (rate.low, rate.high, rate.clustering.d) == (0, 1, 10)


@pytest.mark.parametrize(
    ("trials", "subjects", "pairs", "size"),
    [(1000, 100, False, 10), (50, 100, False, 1), (900, 10, True, 20), (10, 10, True, 1), (7, 1, True, 7)],
)
def test_without_ids_each_cell_is_taken_to_err_as_one(trials, subjects, pairs, size):
    assert assumed_clustering(trials, subjects, pairs=pairs) == (size, size, None)


@given(st.integers(2, 10**6).flatmap(lambda trials: st.tuples(st.integers(0, trials), st.just(trials))))
def test_independent_trials_give_the_exact_binomial_interval(counts):
    exact, rate = stats.binomtest(*counts).proportion_ci(), ErrorRate(*counts)
    assert (rate.low, rate.high) == pytest.approx((exact.low, exact.high), rel=1e-4, abs=1e-9)


def test_a_printed_rate_need_not_be_a_whole_count():
    between = ErrorRate(Fraction(5, 2), 1000)
    assert between.rate == Fraction(1, 400)
    assert ErrorRate(2, 1000).high < between.high < ErrorRate(3, 1000).high
