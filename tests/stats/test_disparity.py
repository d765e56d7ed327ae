from fractions import Fraction
from math import inf

import pytest

from checker.stats.disparity import Disparity, disparity, negligible, ratio_bound, unsupported_pairs
from checker.stats.intervals import Clustering, ErrorRate


def rates(**errors):
    return {group: ErrorRate(count, 10_000) for group, count in errors.items()}


def test_the_ratio_is_exact():
    assert disparity(rates(a=200, b=330, c=110)) == Disparity("b", "c", Fraction(3))


def test_equal_groups_are_still_two_groups():
    assert disparity(rates(a=5, b=5)) == Disparity("a", "b", Fraction(1))


def test_no_ratio():
    assert disparity(rates(a=5)) is None
    assert disparity(rates(a=5, b=0)) == Disparity("a", "b", None)


def test_the_worked_bound():
    assert ratio_bound(*rates(a=40, b=30).values()) == pytest.approx(2.049179, abs=1e-6)


def test_the_bound_uses_effective_sizes():
    clustered = ErrorRate(120, 20_000, Clustering(4, 4))
    assert ratio_bound(ErrorRate(40, 10_000), clustered) == pytest.approx(2.049179 / 2, abs=1e-6)


@pytest.mark.parametrize("errors", [0, Fraction(1, 10**6)])
def test_no_bound_against_next_to_no_errors(errors):
    assert ratio_bound(ErrorRate(5, 100), ErrorRate(errors, 100)) == inf


@pytest.mark.parametrize(
    ("errors", "limit", "strict", "pairs"),
    [
        ((40, 30), 2, False, []),
        ((40, 30), 2, True, [("a", "b")]),
        ((40, 30), "2.05", True, []),
        ((40, 29), 2, False, [("a", "b")]),
        ((29, 40), 2, False, [("b", "a")]),
        ((1, 1), 2, False, [("a", "b"), ("b", "a")]),
    ],
)
def test_which_pairs_lack_support(errors, limit, strict, pairs):
    assert unsupported_pairs(rates(a=errors[0], b=errors[1]), Fraction(limit), strict=strict) == pairs


def test_negligible_needs_every_upper_bound():
    """In 10,000 trials, the upper bound is 3.69 errors for none and 5.57 for one."""
    floor = Fraction(2, 10_000)
    assert negligible(rates(a=0, b=0), Fraction(2), floor)
    assert not negligible(rates(a=0, b=1), Fraction(2), floor)
    assert not negligible(rates(a=0, b=0), Fraction(2), None)
    assert not negligible({}, Fraction(2), floor)


def test_one_error_gives_a_bound():
    """With no error above and one below, q is 0.95."""
    assert ratio_bound(*rates(a=0, b=1).values()) == pytest.approx(19)
