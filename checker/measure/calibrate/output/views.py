"""The tables and series that the terminal and the page both show."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from checker.documents.counts import METRICS
from checker.measure.calibrate.curves import Group, RatesAtMark
from checker.measure.calibrate.output.phrases import figure
from checker.measure.calibrate.run import Calibration
from checker.measure.calibrate.screening import ratios
from checker.measure.calibrate.search import GoalResult
from checker.measure.scores.comparisons import Integers
from checker.measure.scores.sweep import histogram
from checker.model.criteria import CriterionState
from checker.stats.intervals import ErrorRate
from checker.wording import percent, times

_AROUND = 4


class GroupRates(NamedTuple):
    group: Group | None
    fmr: ErrorRate | None
    fnmr: ErrorRate | None
    auto_rejected: ErrorRate | None


def group_rates(result: Calibration) -> list[GroupRates]:
    """Everyone and then each group, on all the scores."""
    fmr = _by_group(result.curves["fmr"].exact(result.place))
    fnmr = _by_group(result.curves["fnmr"].exact(result.place))
    rejected = _by_group(result.band.rejected) if result.band else {}
    groups = [Group(coding.attribute, group) for coding in result.comparisons.attributes for group in coding.groups]
    return [
        GroupRates(group, fmr.get(group), fnmr.get(group), rejected.get(group))
        for group in (None, *groups)
        if group in fmr or group in fnmr
    ]


def _by_group(rates: RatesAtMark) -> dict[Group | None, ErrorRate]:
    """Everyone's rate is under None."""
    return dict([(None, rates.overall), *rates.by_group.items()])


def goal_tables(result: Calibration) -> list[list[list[str]]]:
    """The goals on the scores that they were judged on, and then on the people held out."""
    title = "People searched" if result.hold_out and not result.confirmation else "Goal"
    held = [_goal_rows(result, "People held out", result.confirmation.goal_results)] if result.confirmation else []
    return [_goal_rows(result, title, result.goal_results), *held]


def _goal_rows(result: Calibration, title: str, goal_results: Sequence[GoalResult]) -> list[list[str]]:
    rows = [[title, "At most", "Measured", "Could be", "Result"]]
    for goal_result in goal_results:
        goal, state = goal_result.criterion, goal_result.state
        could_be = figure(goal, goal_result.needed) if goal.is_rate or state is CriterionState.UNPROVEN else "-"
        measured = figure(goal, goal_result.measured)
        rows.append([result.goals.title(goal), goal.spell(goal.limit), measured, could_be, state.value])
    return rows


def round_places(marks: Sequence[Decimal], most: int) -> list[int]:
    """The places of the roundest marks, no more than so many."""
    step = abs(marks[0] - marks[1])
    every = next(n for power in range(9) for size in (1, 2, 5) if (n := size * 10**power) * most >= len(marks))
    return [place for place, mark in enumerate(marks) if not (mark / step) % every]


def sweep_rows(result: Calibration) -> list[list[str]]:
    """Round marks on both sides of the answer, in rising order."""
    places = round_places(result.marks, 60)
    named = {result.place: "nearest" if result.shortfall else "pass mark"}
    if result.band and not result.shortfall:
        named[result.band.place] = "floor"
    stricter, others = [at for at in places if at < result.place], [at for at in places if at > result.place]
    compared = {metric: ratios(curve) for metric, curve in result.curves.items() if len(curve.groups) > 1}
    rows = [["Sweep", *map(result.goals.name, METRICS), *(f"{result.goals.name(name)} disparity" for name in compared)]]
    for place in sorted({*stricter[-_AROUND:], *others[:_AROUND], *named}, key=result.marks.__getitem__):
        rates = [percent(result.curves[metric].rates[0, place]) for metric in METRICS]
        spread = ["-" if np.isinf(found[place]) else times(found[place]) for found in compared.values()]
        rows.append([f"{result.marks[place]} {named.get(place, '')}".strip(), *rates, *spread])
    return rows


def score_range(result: Calibration) -> tuple[float, float]:
    low, high = sorted((result.marks[0], result.marks[-1]))
    return float(low), float(high)


def histograms(result: Calibration, bins: int) -> dict[bool, Integers]:
    """Genuine (True) and impostor scores by profile, in equal bins over `score_range`."""
    edges = np.linspace(*score_range(result), bins + 1).tolist()
    return {genuine: histogram(result.comparisons, edges, genuine=genuine) for genuine in (True, False)}
