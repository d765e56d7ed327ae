"""When nothing fits: the nearest mark, why it falls short, and what would change the answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_CEILING, Context, Decimal
from fractions import Fraction
from math import inf
from typing import Literal, NamedTuple

import numpy as np

from checker.measure.calibrate.curves import Curves, RatesAtMark
from checker.measure.calibrate.search import allowed, choose, meets
from checker.measure.calibrate.standing import Standing, possible, stand, values
from checker.measure.goals import Goal, Goals
from checker.rules.ag676.disparity import POLICING_FMR_LIMIT
from checker.stats.growth import MULTIPLES, grown

_UNBOUNDED = 1e6
_ROUNDS = 6
"""The most marks that are measured in search of one change, once one that would do is known."""
_RATIOS_TRIED = 150
"""A ratio's bound takes every pair of groups, so only so many marks are tried for one."""
_USELESS_RATE = 0.5


class Concession(NamedTuple):
    """The least value of an option that would let a mark fit."""

    option: str
    value: str
    mark: Decimal


@dataclass(frozen=True)
class Shortfall:
    cause: Literal["data", "conflict", "not-confirmed"]
    changes: Sequence[Concession] = ()
    together: bool = False
    """Whether it takes all of the changes, and not any one."""
    multiple: Fraction | None = None
    """How many times the people would do, if the rates stayed as they are."""
    held_to_fmr: int | None = None
    """Where the rates conflict, the place of the most lenient mark that meets FMR's goals."""


def nearest(goals: Goals, curves: Curves) -> int:
    """Of the marks that meet the rates, the nearest on the ratios. If there are none, the nearest on the rates."""
    rates, ratios, used = np.zeros((3, curves["fmr"].errors.shape[1]))
    for goal in goals.each:
        share = np.clip(values(goal, curves[goal.metric]) / float(goal.limit), 1 / _UNBOUNDED, _UNBOUNDED)
        excess = np.log(share) * ~possible(goal, goals, curves[goal.metric])
        rates, ratios = (np.maximum(rates, excess), ratios) if goal.is_rate else (rates, ratios + excess)
        used = np.maximum(used, np.minimum(share, 1))

    on_rates = replace(goals, each=[goal for goal in goals.each if goal.is_rate])
    place = choose(on_rates, curves, lambda at: (ratios[at], -at))
    return (
        int(np.lexsort(np.array([-np.arange(len(used)), used, ratios, rates])[:, :-1])[0]) if place is None else place
    )


def explain(goals: Goals, curves: Curves, marks: Sequence[Decimal], place: int, found: Sequence[Standing]) -> Shortfall:
    """`found` is how the nearest mark stands, at `place`."""
    least = ((goal, _least(goal, goals, curves)) for goal in goals.each if not goal.profile)
    changes = [change for goal, best in least if best and (change := _change(goal, goals, best[0], marks[best[1]]))]
    each = [_change(one.goal, goals, one.needed, marks[place]) for one in found if one.state != "met"]
    together = not changes and all(each)
    shortfall = Shortfall("conflict", list(filter(None, each)) if together else changes, together)
    if any(one.goal.is_rate and one.state != "met" for one in found):
        on_fmr = replace(goals, each=[goal for goal in goals.each if goal.is_rate and goal.metric == "fmr"])
        shortfall = replace(shortfall, held_to_fmr=choose(on_fmr, curves))
    if any(one.beyond_chance for one in found):
        return shortfall
    rates = {metric: curve.exact(place) for metric, curve in curves.items()}

    def is_enough(multiple: Fraction) -> bool:
        return all(stand(goal, goals, _grown(rates[goal.metric], multiple)).state == "met" for goal in goals.each)

    return replace(shortfall, cause="data", multiple=next(filter(is_enough, MULTIPLES), None))


def rounded_up(value: float, digits: int = 2) -> Decimal:
    return Context(digits, ROUND_CEILING).create_decimal(Decimal(value))


def _grown(rates: RatesAtMark, multiple: Fraction) -> RatesAtMark:
    return RatesAtMark(rates.groups, lambda row: grown(rates.of_row(row), multiple))


def _change(goal: Goal, goals: Goals, needed: float, mark: Decimal) -> Concession | None:
    """None for a figure that is not the organisation's to change, or a value that is of no use."""
    most = POLICING_FMR_LIMIT if goals.is_law_enforcement and goal.metric == "fmr" else _UNBOUNDED
    if goal.profile or needed > (_USELESS_RATE if goal.is_rate else most):
        return None
    if goal.is_rate:
        return Concession(f"--target-{goal.metric}", f"{rounded_up(needed * 100):f}%", mark)
    return Concession("--max-disparity", f"{goal.metric}={rounded_up(needed, 3):f}", mark)


def _least(goal: Goal, goals: Goals, curves: Curves) -> tuple[float, int] | None:
    """The least value of one goal at which some mark meets them all, and that mark's place."""
    curve, others = curves[goal.metric], [other for other in goals.each if other != goal]
    measured = values(goal, curve).tolist()
    best, best_place = _USELESS_RATE if goal.is_rate else inf, None
    for turn in range(4 * _ROUNDS):
        hope, hoped_place = best, None
        places = sorted(allowed(others, goals, curves), key=lambda at: (measured[at], -at))
        for place in places if goal.is_rate else places[:: len(places) // _RATIOS_TRIED + 1]:
            if measured[place] >= hope:
                break
            if (needed := stand(goal, goals, curve.at(place)).needed) < hope and meets(others, goals, curves, place):
                hope, hoped_place = needed, place
        if hoped_place is None or (best_place is not None and (turn >= _ROUNDS or hope > 0.98 * best)):
            break
        for each in curves.values():
            each.measure(hoped_place)
        needed = stand(goal, goals, curve.at(hoped_place)).needed
        if (
            needed < best
            and hoped_place in allowed(others, goals, curves)
            and meets(others, goals, curves, hoped_place)
        ):
            best, best_place = needed, hoped_place
    return (best, best_place) if best_place is not None and best > goal.limit else None
