"""What a measured rate would show with more people, if it stayed as it is."""

from dataclasses import replace
from fractions import Fraction
from math import ceil

from checker.stats.intervals import ErrorRate

MULTIPLES = tuple(map(Fraction, (1.25, 1.5, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 100, 200, 500, 1000)))


def grown(rate: ErrorRate, multiple: Fraction) -> ErrorRate:
    trials = ceil(rate.trials * multiple)
    return replace(rate, errors=rate.rate * trials, trials=trials)
