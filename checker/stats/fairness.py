"""Other published measures of difference between groups. They are information: no rule rests on them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from checker.stats.intervals import ErrorRate


class Spread(NamedTuple):
    """How one error rate varies over an attribute's groups. None where a zero leaves it undefined."""

    max_over_overall: float | None
    max_over_geometric_mean: float | None
    gini: float
    gap: float
    """The highest rate less the lowest."""


def spread(groups: Sequence[ErrorRate]) -> Spread | None:
    """None with fewer than two groups. Overall is the rate over these same groups together."""
    if len(groups) < 2:
        return None
    rates, count = sorted(float(group.rate) for group in groups), len(groups)
    overall = float(sum(group.errors for group in groups)) / sum(group.trials for group in groups)
    geometric = math.exp(sum(map(math.log, rates)) / count) if rates[0] else None
    differences = sum((2 * place - count + 1) * rate for place, rate in enumerate(rates))
    return Spread(
        rates[-1] / overall if overall else None,
        rates[-1] / geometric if geometric else None,
        differences / ((count - 1) * sum(rates)) if overall else 0.0,
        rates[-1] - rates[0],
    )


def fdr(fmr: Spread, fnmr: Spread) -> float:
    """The fairness discrepancy rate, with both errors weighted equally. 1 is even."""
    return 1 - (fmr.gap + fnmr.gap) / 2


def garbe(fmr: Spread, fnmr: Spread) -> float:
    """The Gini aggregation rate for biometric equitability, with both errors weighted equally. 0 is even."""
    return (fmr.gini + fnmr.gini) / 2
