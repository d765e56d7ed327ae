"""When nothing fits: the nearest mark, why it falls short, and what would change the answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Literal

import numpy as np

from checker.measure.calibrate.concessions import USELESS_RATIO, Concession, joint_changes, single_changes
from checker.measure.calibrate.curves import Curves, RatesAtMark
from checker.measure.calibrate.screening import possible, values
from checker.measure.calibrate.search import GoalResult, all_met, choose, on_fmr_alone
from checker.measure.goals import Goals
from checker.model.criteria import Criterion, assess
from checker.stats.growth import grown, least_multiple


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


def nearest(goals: Sequence[Criterion], curves: Curves) -> int:
    """Of the marks that meet the rates, the nearest on the ratios. If there are none, the nearest on the rates.

    A mark's excess over a goal is the logarithm of its value over the limit, or 0 where it is within the limit.
    """
    marks = curves["fmr"].errors.shape[1]
    worst_rate_excess, total_ratio_excess, most_of_a_limit_used = np.zeros((3, marks))
    for goal in goals:
        curve = curves[goal.metric]
        share_of_limit = np.clip(values(goal, curve) / float(goal.limit), 1 / USELESS_RATIO, USELESS_RATIO)
        excess = np.where(possible(goal, curve), 0, np.log(share_of_limit))
        if goal.is_rate:
            worst_rate_excess = np.maximum(worst_rate_excess, excess)
        else:
            total_ratio_excess += excess
        most_of_a_limit_used = np.maximum(most_of_a_limit_used, np.minimum(share_of_limit, 1))

    def by_ratios(place: int) -> tuple[float, int]:
        return total_ratio_excess[place], -place

    def by_rates(place: int) -> tuple[float, float, float, int]:
        return worst_rate_excess[place], total_ratio_excess[place], most_of_a_limit_used[place], -place

    place = choose([goal for goal in goals if goal.is_rate], curves, by_ratios)
    if place is not None:
        return place
    return min(range(marks - 1), key=by_rates)  # The last mark is kept for a floor.


def explain(
    goals: Goals, curves: Curves, marks: Sequence[Decimal], place: int, results: Sequence[GoalResult]
) -> Shortfall:
    """`results` is how the nearest mark stands, at `place`."""
    shortfall = Shortfall("conflict", single_changes(goals, curves, marks))
    if not shortfall.changes and (changes := joint_changes(goals, results, marks[place])):
        shortfall = replace(shortfall, changes=changes, together=True)
    if not all_met(result for result in results if result.criterion.is_rate):
        shortfall = replace(shortfall, held_to_fmr=choose(on_fmr_alone(goals.each), curves))
    if any(result.beyond_chance for result in results):
        return shortfall
    return replace(shortfall, cause="data", multiple=_multiple_needed(goals.each, curves, place))


def _multiple_needed(goals: Sequence[Criterion], curves: Curves, place: int) -> Fraction | None:
    rates = {metric: curve.exact(place) for metric, curve in curves.items()}

    def is_enough(multiple: Fraction) -> bool:
        return all_met(assess(goal, _grown(rates[goal.metric], multiple)) for goal in goals)

    return least_multiple(is_enough)


def _grown(rates: RatesAtMark, multiple: Fraction) -> RatesAtMark:
    return RatesAtMark(rates.groups, lambda row: grown(rates.of_row(row), multiple))
