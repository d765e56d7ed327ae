"""The changes to the goals that would let a mark fit."""

from collections.abc import Sequence
from decimal import ROUND_CEILING, Context, Decimal
from math import inf
from typing import NamedTuple

from checker.measure.calibrate.curves import Curves
from checker.measure.calibrate.screening import values
from checker.measure.calibrate.search import GoalResult, allowed, meets
from checker.measure.goals import Goals
from checker.model.criteria import Criterion, CriterionState, assess
from checker.model.limits import is_too_loose

_USELESS_RATE = 0.5
USELESS_RATIO = 1e6
_MAX_ROUNDS = 24
"""The most marks that are measured in search of one change."""
_MAX_ROUNDS_TO_IMPROVE = 6
"""The same, once one that would do is known."""
_WORTH_MEASURING = 0.98
"""Once a value that would do is known, another mark is measured only if it promises at most this share of it."""
_RATIOS_TRIED = 150
"""A ratio's bound takes every pair of groups, so only so many marks are tried for one."""


class Concession(NamedTuple):
    """The least value of an option that would let a mark fit."""

    option: str
    value: str
    mark: Decimal


class _LimitAtMark(NamedTuple):
    """What one goal's limit would have to be for the mark at a place to fit."""

    needed: float
    place: int


def single_changes(goals: Goals, curves: Curves, marks: Sequence[Decimal]) -> list[Concession]:
    """For each goal, the least change to it alone that would let some mark fit."""
    changes = []
    for goal in goals.each:
        if goal.profile:
            continue
        least = _least_limit(goal, [other for other in goals.each if other != goal], curves)
        if least is None or goal.allows(least.needed):
            continue
        if change := _concession(goal, goals, least.needed, marks[least.place]):
            changes.append(change)
    return changes


def joint_changes(goals: Goals, results: Sequence[GoalResult], mark: Decimal) -> list[Concession]:
    """The changes that together would let one mark fit. There are none if a goal that it misses cannot give way."""
    changes = []
    for result in results:
        if result.state is not CriterionState.MET:
            change = _concession(result.criterion, goals, result.needed, mark)
            if change is None:
                return []
            changes.append(change)
    return changes


def rate_rounded_up(rate: float) -> str:
    """As the value of an option."""
    return f"{_rounded_up(rate * 100, digits=2):f}%"


def _rounded_up(value: float, digits: int) -> Decimal:
    return Context(digits, ROUND_CEILING).create_decimal(Decimal(value))


def _concession(goal: Criterion, goals: Goals, needed: float, mark: Decimal) -> Concession | None:
    """None for a figure that is not the organisation's to change, or a value that is of no use."""
    if goal.profile:
        return None
    if goal.is_rate:
        return Concession(f"--target-{goal.metric}", rate_rounded_up(needed), mark) if needed <= _USELESS_RATE else None
    if needed > USELESS_RATIO or is_too_loose(needed, goal.metric, is_law_enforcement=goals.is_law_enforcement):
        return None
    return Concession("--max-disparity", f"{goal.metric}={_rounded_up(needed, digits=3):f}", mark)


def _least_limit(goal: Criterion, others: Sequence[Criterion], curves: Curves) -> _LimitAtMark | None:
    """The least limit for one goal at which some mark meets it and all the others.

    Intervals are hopeful estimates until a mark is measured. So each round measures the mark that looks best, and
    keeps it if it still fits and improves on the best so far. Measuring also sharpens the next round's estimates.
    """
    best: _LimitAtMark | None = None
    to_beat = _USELESS_RATE if goal.is_rate else inf
    for rounds_done in range(_MAX_ROUNDS):
        if best and rounds_done >= _MAX_ROUNDS_TO_IMPROVE:
            break
        estimate = _most_promising(goal, others, curves, to_beat)
        if estimate is None:
            break
        if best and estimate.needed > _WORTH_MEASURING * best.needed:
            break
        measured = _measured(goal, others, curves, estimate.place)
        if measured and measured.needed < to_beat:
            best, to_beat = measured, measured.needed
    return best


def _most_promising(
    goal: Criterion, others: Sequence[Criterion], curves: Curves, to_beat: float
) -> _LimitAtMark | None:
    """Of the marks that seem to meet the other goals, the one that seems to need the least limit, below `to_beat`."""
    curve = curves[goal.metric]
    counted = values(goal, curve).tolist()
    places = sorted(allowed(others, curves), key=lambda place: (counted[place], -place))
    if not goal.is_rate:
        places = places[:: len(places) // _RATIOS_TRIED + 1]

    most_promising = None
    for place in places:
        if counted[place] >= to_beat:
            break  # A mark needs at least its counted value, and the later marks' values are no lower.
        needed = assess(goal, curve.at(place)).needed
        if needed < to_beat and meets(others, curves, place):
            most_promising, to_beat = _LimitAtMark(needed, place), needed
    return most_promising


def _measured(goal: Criterion, others: Sequence[Criterion], curves: Curves, place: int) -> _LimitAtMark | None:
    """The limit that a mark needs on exact intervals, or None if those show that it misses another goal."""
    for curve in curves.values():
        curve.measure(place)
    if place not in allowed(others, curves) or not meets(others, curves, place):
        return None
    return _LimitAtMark(assess(goal, curves[goal.metric].at(place)).needed, place)
