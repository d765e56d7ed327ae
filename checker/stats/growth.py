"""What a measured rate would show with more people, if it stayed as it is."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from math import ceil

from checker.stats.intervals import ErrorRate

_MULTIPLES = tuple(map(Fraction, (1.25, 1.5, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 100, 200, 500, 1000)))


def grown(rate: ErrorRate, multiple: Fraction) -> ErrorRate:
    trials = ceil(rate.trials * multiple)
    return replace(rate, errors=rate.rate * trials, trials=trials)


def least_multiple(is_enough: Callable[[Fraction], bool]) -> Fraction | None:
    """The first round multiple of the data that is enough, up to a thousand times as much."""
    return next(filter(is_enough, _MULTIPLES), None)
