"""Finding the pass mark. A place is a position among the marks, which run from strict to lenient."""

from collections.abc import Callable, Sequence
from operator import neg
from typing import Any

import numpy as np

from checker.measure.calibrate.curves import Curves
from checker.measure.calibrate.standing import possible, stand
from checker.measure.goals import Goal, Goals


def choose(goals: Goals, curves: Curves, order: Callable[[int], Any] = neg) -> int | None:
    """The first mark in order, by default the most lenient, that meets every goal."""
    while True:
        places = sorted(allowed(goals.each, goals, curves), key=order)
        place = next((place for place in places if meets(goals.each, goals, curves, place)), None)
        if place is None or not any(curve.measure(place) for curve in curves.values()):
            return place


def allowed(wanted: Sequence[Goal], goals: Goals, curves: Curves) -> list[int]:
    """The places worth a closer look, short of the first whose FMR could be too high. The last is kept for a floor."""
    curve = curves["fmr"]
    bounds = [goal for goal in wanted if goal.metric == "fmr" and goal.is_rate]
    within = np.ones(curve.errors.shape[1], np.bool_)
    for goal in wanted:
        within &= possible(goal, goals, curves[goal.metric])
    changes = np.flatnonzero(np.diff(curve.errors[0], prepend=-1)).tolist() if bounds and within.any() else []
    stop = next((place for place in changes if not meets(bounds, goals, curves, place)), -1)
    places: list[int] = np.flatnonzero(within[:stop]).tolist()
    return places


def meets(wanted: Sequence[Goal], goals: Goals, curves: Curves, place: int) -> bool:
    """As far as the curves know."""
    return all(stand(goal, goals, curves[goal.metric].at(place)).state == "met" for goal in wanted)
