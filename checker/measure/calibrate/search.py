"""Finding the pass mark. A place is a position among the marks, which run from strict to lenient."""

from collections.abc import Callable, Iterable, Sequence
from operator import neg
from typing import Any

import numpy as np

from checker.measure.calibrate.curves import Curves, Group
from checker.measure.calibrate.screening import possible
from checker.model.criteria import Criterion, CriterionResult, CriterionState, assess

GoalResult = CriterionResult[Group]


def choose(goals: Sequence[Criterion], curves: Curves, order: Callable[[int], Any] = neg) -> int | None:
    """The first mark in order, by default the most lenient, that meets every goal.

    Measuring a mark changes the estimates around it, so the search repeats until its answer is already measured.
    """
    while True:
        places = sorted(allowed(goals, curves), key=order)
        place = next((place for place in places if meets(goals, curves, place)), None)
        if place is None or not any(curve.measure(place) for curve in curves.values()):
            return place


def allowed(goals: Sequence[Criterion], curves: Curves) -> list[int]:
    """The places worth a closer look, short of the first whose FMR could be too high."""
    within = np.ones(curves["fmr"].errors.shape[1], np.bool_)
    for goal in goals:
        within &= possible(goal, curves[goal.metric])
    if not within.any():
        return []
    places: list[int] = np.flatnonzero(within[: _end_of_scan(goals, curves)]).tolist()
    return places


def _end_of_scan(goals: Sequence[Criterion], curves: Curves) -> int:
    """The first place at which a goal on FMR is not met, or else the last place, which is kept for a floor."""
    false_matches, on_fmr = curves["fmr"].errors[0], on_fmr_alone(goals)
    if on_fmr:
        places_with_new_errors: list[int] = np.flatnonzero(np.diff(false_matches, prepend=-1)).tolist()
        for place in places_with_new_errors:
            if not meets(on_fmr, curves, place):
                return place
    return len(false_matches) - 1


def on_fmr_alone(goals: Sequence[Criterion]) -> list[Criterion]:
    return [goal for goal in goals if goal.is_rate and goal.metric == "fmr"]


def meets(goals: Sequence[Criterion], curves: Curves, place: int) -> bool:
    """As far as the curves know: the intervals at a mark that has not been measured are estimates."""
    return all_met(assess(goal, curves[goal.metric].at(place)) for goal in goals)


def results_at(goals: Sequence[Criterion], curves: Curves, place: int) -> list[GoalResult]:
    """How a mark stands against each goal, on exact intervals."""
    rates = {metric: curve.exact(place) for metric, curve in curves.items()}
    return [assess(goal, rates[goal.metric]) for goal in goals]


def all_met(results: Iterable[GoalResult]) -> bool:
    return all(result.state is CriterionState.MET for result in results)
