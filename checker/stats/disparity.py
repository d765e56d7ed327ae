"""The ratio of the highest to the lowest group rate, and whether the data can support a limit on it."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations
from typing import Generic, TypeVar

from checker.stats.intervals import ErrorRate

AMPLE_ERRORS = 30
"""Two groups with this many effective errors each are compared on their rates alone."""

G = TypeVar("G", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Disparity(Generic[G]):
    highest: G
    lowest: G
    ratio: Fraction | None
    """None when the lowest rate is zero."""


def disparity(rates: Mapping[G, ErrorRate]) -> Disparity[G] | None:
    """The exact ratio across groups, or None with fewer than two to compare."""
    if len(rates) < 2:
        return None
    exact = {group: rate.rate for group, rate in rates.items()}
    highest = max(exact, key=exact.__getitem__)
    lowest = min(reversed(exact), key=exact.__getitem__)
    return Disparity(highest, lowest, exact[highest] / exact[lowest] if exact[lowest] else None)


def ratio_bound(above: ErrorRate, below: ErrorRate) -> float:
    """The one-sided 95% upper bound on the ratio of two rates."""
    from scipy.special import betaincinv

    if below.errors == 0:
        return float("inf")
    q = float(betaincinv(above.effective_errors + 1, below.effective_errors, 0.95))
    return q / (1 - q) * below.effective_trials / above.effective_trials if q < 1 else float("inf")


def unsupported_pairs(rates: Mapping[G, ErrorRate], limit: Fraction, *, strict: bool) -> list[tuple[G, G]]:
    """Ordered pairs of groups whose ratio could well exceed the limit. `strict` accepts only the bound."""
    ample = {group for group, rate in rates.items() if not strict and rate.effective_errors >= AMPLE_ERRORS}
    most = float(limit)
    return [
        (above, below)
        for above, below in permutations(rates, 2)
        if not (above in ample and below in ample) and ratio_bound(rates[above], rates[below]) > most
    ]


def negligible(rates: Mapping[G, ErrorRate], limit: Fraction, floor: Fraction | None) -> bool:
    """Whether every group's rate is so small that the ratio between them does not matter."""
    return floor is not None and bool(rates) and all(rate.high <= limit * floor for rate in rates.values())
