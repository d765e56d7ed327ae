"""The people of an evaluation, in cells of those who share every attribute, and what comparing them is worth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod

import numpy as np
from numpy.typing import NDArray

from checker.errors import CannotRun
from checker.stats.power import Design, Floats

SAME_SUBJECT = 0.1
"""The assumed correlation between the errors of two genuine comparisons of one subject."""
SAME_PAIR = 0.2
"""The same for two comparisons of one pair of subjects, or two non-mated searches by one subject."""
IMPOSTOR_SPREAD = 2.0
"""The assumed variance of subjects' own false match rates, over the square of the mean."""
MAX_REPEATS = 10
_MAX_CELLS, _MAX_GROUPS = 200_000, 300

Shares = Mapping[str, Mapping[str, Fraction]]
"""By attribute and group."""


@dataclass(frozen=True)
class Cohort:
    groups: Sequence[tuple[str, str]]
    """Each known group, after its attribute."""
    rows: NDArray[np.int64]
    """By attribute and cell, the place of the cell's group in `groups`, or -1."""
    sizes: Floats
    """The people in each cell."""

    def __post_init__(self) -> None:
        if len(self.groups) > _MAX_GROUPS:
            raise CannotRun(f"a plan takes {_MAX_GROUPS} groups at most", "merge small groups, or band the numbers")

    @classmethod
    def of(cls, shares: Shares) -> "Cohort":
        """One person's worth, taking the attributes as independent."""
        if prod(map(len, shares.values())) > _MAX_CELLS:
            raise CannotRun(f"the groups combine in over {_MAX_CELLS:,} ways", "plan for fewer attributes")
        groups = [(attribute, group) for attribute, named in shares.items() for group in named]
        counts = [len(named) for named in shares.values()]
        rows = np.indices(counts).reshape(len(counts), prod(counts)) + np.cumsum([0, *counts])[:-1, None]
        share = np.array([float(shares[attribute][group]) for attribute, group in groups])
        return cls(groups, rows, share[rows].prod(axis=0))

    def times(self, subjects: int) -> "Cohort":
        return replace(self, sizes=self.sizes * subjects)

    def totals(self, by_cell: Floats) -> Floats:
        """For everyone, and then each group."""
        by_group = np.zeros(len(self.groups) + 1)
        for row in self.rows:
            by_group += np.bincount(row + 1, by_cell, len(by_group))
        return np.concatenate([[by_cell.sum()], by_group[1:]])

    @property
    def distinct_pairs(self) -> Floats:
        return np.maximum(self.sizes * (self.sizes - 1) / 2, 0)

    def by_subject(self, each: int, correlation: float) -> Design:
        """Where every subject gives the same number of comparisons alone."""
        trials = self.totals(self.sizes) * each
        return Design(trials, np.full_like(trials, 1 + (each - 1) * correlation), np.full_like(trials, each))

    def pairs(self, each: int, samples: int) -> Floats:
        """By cell, where a subject is in `each` impostor pairs as far as the cell has partners and `samples` last."""
        return np.floor(np.minimum(self.sizes * each / 2, self.distinct_pairs * min(samples, MAX_REPEATS)))

    def by_pair(self, pairs: Floats, rate: float) -> Design:
        repeats = np.maximum(pairs / np.maximum(self.distinct_pairs, 1), 1)
        sharing = 4 * pairs / np.maximum(self.sizes, 1)
        effect = 1 + (repeats - 1) * SAME_PAIR + sharing * rate * IMPOSTOR_SPREAD
        trials = self.totals(pairs)
        d, w = (np.maximum(self.totals(pairs * value) / np.maximum(trials, 1), 1) for value in (effect, repeats))
        return Design(trials, d, w)
