"""Ruling out marks from their counts alone, all at once, so that only the others need to be assessed."""

from math import inf
from typing import assert_never

import numpy as np

from checker.measure.calibrate.curves import Curve
from checker.measure.scores.comparisons import Flags, Floats
from checker.model.criteria import Criterion, CriterionKind

_SLACK = 1 + 1e-9
"""Keeps a mark that is exactly at a limit from being ruled out by rounding."""


def possible(goal: Criterion, curve: Curve) -> Flags:
    """The marks that the counts alone do not rule out. Every mark at which the goal is met is among them."""
    within = values(goal, curve) <= float(goal.limit) * _SLACK
    if goal.negligible_rate:
        within |= curve.rates.max(axis=0) <= float(goal.limit * goal.negligible_rate) * _SLACK
    return within


def values(goal: Criterion, curve: Curve) -> Floats:
    """What the goal holds to its limit, at every mark."""
    match goal.kind:
        case CriterionKind.OVERALL:
            return np.asarray(curve.rates[0])
        case CriterionKind.EACH_GROUP:
            return np.asarray(curve.rates.max(axis=0))
        case CriterionKind.DISPARITY:
            return ratios(curve)
        case CriterionKind.OVER_OVERALL:
            return _highest_over_overall(curve)
        case _:
            assert_never(goal.kind)


def ratios(curve: Curve) -> Floats:
    """The highest group's rate over the lowest's, at every mark. It is 1 with fewer than two groups."""
    marks = curve.rates.shape[1]
    if len(curve.groups) < 2:
        return np.ones(marks)
    highest, lowest = curve.rates[1:].max(axis=0), curve.rates[1:].min(axis=0)
    return np.asarray(np.divide(highest, lowest, out=np.full(marks, inf), where=lowest > 0))


def _highest_over_overall(curve: Curve) -> Floats:
    highest = np.ones(curve.rates.shape[1])
    for attribute in {group.attribute for group in curve.groups}:
        rows = [row for row, group in enumerate(curve.groups, 1) if group.attribute == attribute]
        overall = np.maximum(curve.errors[rows].sum(axis=0), 1) / curve.trials[rows].sum()
        highest = np.maximum(highest, curve.rates[rows].max(axis=0) / overall)
    return highest
