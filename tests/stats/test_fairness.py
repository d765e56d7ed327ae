import pytest

from checker.stats.fairness import fdr, garbe, spread
from checker.stats.intervals import ErrorRate


def test_measures_worked_by_hand():
    uneven = spread([ErrorRate(1, 100), ErrorRate(8, 200), ErrorRate(2, 100)])
    assert uneven == pytest.approx((0.04 / (11 / 400), 2, 3 / 7, 0.03))
    even = spread([ErrorRate(1, 10), ErrorRate(2, 20)])
    assert (fdr(uneven, even), garbe(uneven, even)) == pytest.approx((0.985, 3 / 14))


def test_zeros_leave_ratios_undefined():
    assert spread([ErrorRate(0, 5), ErrorRate(0, 5)]) == (None, None, 0, 0)
    assert spread([ErrorRate(0, 5), ErrorRate(1, 5)]) == pytest.approx((2, None, 1, 0.2))
    assert spread([ErrorRate(1, 5)]) is None
