"""Error rates with 95% intervals that allow for the same people appearing in many comparisons.

A cell is an unordered pair of subjects (impostor comparisons) or one subject (genuine comparisons and
searches). docs/statistics.md gives the formulas.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

MIN_DEGREES = 5.0


class Clustering(NamedTuple):
    """How far sharing people between comparisons reduces what the comparisons can show."""

    d: float
    """The design effect: comparisons per effective trial."""
    w: float
    """The size-weighted mean size of a cell, which is the design effect at its worst."""
    nu: float | None = None
    """Degrees of freedom of the variance, or None where it was assumed and not estimated."""


INDEPENDENT = Clustering(1.0, 1.0)


class CellSums(NamedTuple):
    """What the interval needs from the cells, with residuals r_c = x_c - p n_c."""

    subjects: int
    sizes_squared: float
    """The sum of n_c^2."""
    residuals_squared: float
    """The sum of r_c^2."""
    subject_residuals_squared: float
    """The sum of S_i^2, where S_i adds up r_c over the cells that hold subject i."""
    subject_residuals_fourth: float
    """The sum of S_i^4."""


def variance(sums: CellSums) -> float:
    """The variance of the error count. For one-subject cells S_i is r_i, so one formula serves both."""
    spread = max(sums.subject_residuals_squared - sums.residuals_squared, sums.residuals_squared)
    return spread * sums.subjects / max(sums.subjects - 1, 1)


def measured_clustering(errors: int, trials: int, sums: CellSums) -> Clustering:
    w = sums.sizes_squared / trials
    p = errors / trials
    d = w if errors in (0, trials) or w >= trials else max(1.0, variance(sums) / (trials * p * (1 - p)))
    fourth = sums.subject_residuals_fourth
    nu = max(MIN_DEGREES, sums.subject_residuals_squared**2 / fourth) if fourth else MIN_DEGREES
    return Clustering(d, w, nu)


def assumed_clustering(trials: int, subjects: int, *, pairs: bool) -> Clustering:
    """Without subject ids, assume the worst: all comparisons of one cell err together."""
    cells = subjects * (subjects - 1) // 2 if pairs else subjects
    size = max(1.0, trials / max(cells, 1))
    return Clustering(size, size)


@dataclass(frozen=True, slots=True)
class ErrorRate:
    """Errors among at least one trial. A printed rate times its trials need not be a whole number."""

    errors: int | Fraction
    trials: int
    clustering: Clustering = INDEPENDENT

    @property
    def rate(self) -> Fraction:
        return Fraction(self.errors, self.trials)

    @property
    def effective_trials(self) -> float:
        return self.trials / self.clustering.d

    @property
    def effective_errors(self) -> float:
        return float(self.errors) / self.clustering.d

    @property
    def low(self) -> float:
        from scipy.special import betaincinv

        if self.errors == 0 or self._single_cell:
            return 0.0
        errors, successes = self._shape()
        return float(betaincinv(errors, successes + 1, 0.025))

    @property
    def high(self) -> float:
        from scipy.special import betaincinv

        if self.errors == self.trials or self._single_cell:
            return 1.0
        errors, successes = self._shape()
        unseen_cell = 1 - float(0.025 ** (self.clustering.w / self.trials))
        return max(float(betaincinv(errors + 1, successes, 0.975)), unseen_cell)

    @property
    def _single_cell(self) -> bool:
        return self.clustering.w >= self.trials

    def _shape(self) -> tuple[float, float]:
        """Effective errors and successes, discounted where few subjects carry the variance."""
        from scipy.special import stdtrit

        size = self.effective_trials
        if self.errors and self.clustering.nu is not None:
            size *= (1.645 / float(stdtrit(self.clustering.nu, 0.95))) ** 2
        p = float(self.errors) / self.trials
        return p * size, (1 - p) * size
