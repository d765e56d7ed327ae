"""How often data of a given size would pass, from seeded draws of what a fair system would show.

Arrays of draws have a row for everyone and then one for each group, and a column for each imagined evaluation.
"""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from checker.stats.disparity import AMPLE_ERRORS

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

_DRAWS = 4000
_NOISE = 0.35
"""How far the logarithm of a large design effect strays when it is estimated."""
_FEW_DEGREES = 0.8
"""What is left of the effective trials after the interval's t factor, at about 9 degrees of freedom."""


class Design(NamedTuple):
    """By row: the comparisons, and the d and w of `intervals.Clustering` that they are expected to have."""

    trials: Floats
    d: Floats
    w: Floats


class Draws(NamedTuple):
    design: Design
    rates: Floats
    trials: Floats
    """Effective, as each evaluation would estimate them."""

    @property
    def errors(self) -> Floats:
        return self.rates * self.trials


def draw(rate: float, design: Design) -> Draws:
    """The same luck for every design, so that more data never does worse."""
    luck, noise = np.random.RandomState(0).standard_normal((2, len(design.trials), _DRAWS))
    d, trials = design.d[:, None], np.maximum(design.trials, 1e-9)[:, None]
    expected = rate * trials / d
    gamma = np.maximum(1 - 1 / (9 * expected) + luck / (3 * np.sqrt(expected)), 0) ** 3  # Wilson and Hilferty
    estimated = d * np.exp(_NOISE * (1 - 1 / d) * (luck + noise) / 2**0.5)  # One bad subject raises both.
    return Draws(design, np.minimum(rate * gamma, 1), trials / np.maximum(estimated, 1))


def bounded(draws: Draws, most: float, rows: slice) -> Flags:
    """Whether the interval of each of these rows ends at or below a rate."""
    from scipy.special import betainc

    rates, trials = draws.rates[rows], draws.trials[rows] * _FEW_DEGREES
    under = betainc(rates * trials + 1, (1 - rates) * trials, min(most, 1)) >= 0.975
    cells_enough = -log(0.025) * draws.design.w[rows] <= most * draws.design.trials[rows]
    return np.asarray((under & cells_enough[:, None]).all(axis=0))


def even(draws: Draws, limit: float, *, strict: bool) -> Flags:
    """Whether the groups' ratio is within a limit, and supported. The bound is `ratio_bound`'s normal form."""
    rates, errors, trials = draws.rates[1:], draws.errors[1:], draws.trials[1:]
    passed: Flags = (rates.max(axis=0) <= limit * rates.min(axis=0)) & (errors.min(axis=0) >= 1)
    above, below = errors + 0.5, np.maximum(errors - 0.5, 0.5)
    ample, every = (errors >= AMPLE_ERRORS) & (not strict), np.arange(rates.shape[1])
    upper = np.log(above / trials) + 1.645 / np.sqrt(above)
    for suspect in (rates.argmax(axis=0), upper.argmax(axis=0), np.where(ample, -np.inf, upper).argmax(axis=0)):
        top = above[suspect, every]
        bound = np.log(top / trials[suspect, every] * trials / below) + 1.645 * np.sqrt(1 / top + 1 / below)
        supported = (bound <= log(limit)) | (ample & ample[suspect, every])
        supported[suspect, every] = True
        passed &= supported.all(axis=0)
    return passed


def near_overall(draws: Draws, limit: float, attributes: Sequence[str]) -> Flags:
    """Whether no group's rate is above `limit` times that of all the groups of its attribute."""
    passed = np.ones(draws.rates.shape[1], np.bool_)
    for attribute in set(attributes):
        rows = [row for row, name in enumerate(attributes, 1) if name == attribute]
        overall = np.average(draws.rates[rows], axis=0, weights=draws.design.trials[rows] + 1e-9)
        passed &= draws.rates[rows].max(axis=0) <= limit * overall
    return passed
