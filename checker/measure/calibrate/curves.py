"""One error rate at every mark, for everyone and by group.

Errors at all marks take one pass over the scores, but how they cluster takes a pass for each mark. So a mark that has
not been measured borrows from the nearest that has, on the hopeful side, and a search measures what it would answer.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

import numpy as np

from checker.documents.counts import METRICS, Metric
from checker.documents.names import UNKNOWN
from checker.measure.evaluate.figures import DECIMALS
from checker.measure.scores.comparisons import Comparisons, Floats, Integers
from checker.measure.scores.counting import by_group, error_rates
from checker.measure.scores.sweep import errors_at
from checker.stats.intervals import INDEPENDENT, Clustering, ErrorRate


class Group(NamedTuple):
    attribute: str
    group: str

    def __str__(self) -> str:
        return f"{self.attribute} {self.group}"


@dataclass(frozen=True)
class RatesAtMark:
    """At one mark."""

    groups: Sequence[Group]
    of_row: Callable[[int], ErrorRate]
    """Row 0 is everyone, and the groups follow."""

    @cached_property
    def overall(self) -> ErrorRate:
        return self.of_row(0)

    @cached_property
    def by_group(self) -> dict[Group, ErrorRate]:
        return {group: self.of_row(row) for row, group in enumerate(self.groups, 1)}


class Curve:
    """A place is a position in `marks`. The groups are the known ones that have comparisons of this class."""

    def __init__(self, comparisons: Comparisons, marks: Sequence[Decimal], *, genuine: bool) -> None:
        self._comparisons, self._marks, self._genuine = comparisons, list(map(float, marks)), genuine
        self._breakdowns = [comparisons.overall, *comparisons.attributes]
        trials, errors = (
            np.concatenate([by_group(breakdown, counts) for breakdown in self._breakdowns])
            for counts in errors_at(comparisons, self._marks, genuine=genuine)
        )
        names = [Group(breakdown.attribute, group) for breakdown in self._breakdowns for group in breakdown.groups]
        self._rows = [row for row, name in enumerate(names) if not row or (trials[row] and name.group != UNKNOWN)]
        self.groups = [names[row] for row in self._rows[1:]]
        self.trials, self.errors = trials[self._rows], errors[self._rows]
        self._totals: list[int] = self.errors[0].tolist()
        self._measured: dict[int, list[ErrorRate]] = {}  # Marks with as many errors have the same errors.
        self.compared: Integers = np.zeros(0, np.int64)
        """Who is in the comparisons, as the keys that `error_rates` gives. It is empty until a mark is measured."""

    @cached_property
    def rates(self) -> Floats:
        """By row and place."""
        return self.errors / self.trials[:, None]

    def measure(self, place: int) -> bool:
        """Make the intervals at a place exact. False if they were already."""
        if not self._comparisons.subject_ids or self._totals[place] in self._measured:
            return False
        tables, self.compared = error_rates(
            self._comparisons, self._marks[place], self._breakdowns, genuine=self._genuine
        )
        rates = [rate for table in tables for rate in table]
        self._measured[self._totals[place]] = [_as_recorded(rate) for row in self._rows if (rate := rates[row])]
        return True

    def exact(self, place: int) -> RatesAtMark:
        self.measure(place)
        return self.at(place)

    def at(self, place: int) -> RatesAtMark:
        total = self._totals[place]
        if total in self._measured:
            return RatesAtMark(self.groups, self._measured[total].__getitem__)
        nearest = max(self._measured, key=lambda other: _likeness(total, other), default=None)

        def estimated(row: int) -> ErrorRate:
            errors = int(self.errors[row, place])
            clustering = INDEPENDENT if nearest is None else _borrowed(errors, self._measured[nearest][row])
            return ErrorRate(errors, int(self.trials[row]), clustering)

        return RatesAtMark(self.groups, estimated)


Curves = dict[Metric, Curve]


def curves_of(comparisons: Comparisons, marks: Sequence[Decimal]) -> Curves:
    return {metric: Curve(comparisons, marks, genuine=metric == "fnmr") for metric in METRICS}


def _likeness(one: float, other: float) -> float:
    return min(one, other) / max(one, other, 1)


def _borrowed(errors: int, measured: ErrorRate) -> Clustering:
    d, w, nu = measured.clustering
    if errors in (0, measured.trials):
        return Clustering(w, w, nu)
    likeness = _likeness(errors, float(measured.errors)) if measured.errors < measured.trials else 0
    return Clustering(max(1.0, d * likeness), w, nu / likeness**2 if nu and likeness else None)


def _as_recorded(rate: ErrorRate) -> ErrorRate:
    """The rules read clustering from a validation, where it is rounded."""
    d, w, nu = rate.clustering
    clustering = Clustering(round(d, DECIMALS), round(w, DECIMALS), nu and round(nu, DECIMALS))
    return ErrorRate(rate.errors, rate.trials, clustering)
