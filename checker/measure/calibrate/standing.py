"""How a mark stands against each goal, as rules 8.3, `targets`, `sample-size` and the profiles would judge it."""

from fractions import Fraction
from math import inf
from typing import Literal, NamedTuple

import numpy as np

from checker.measure.calibrate.curves import Curve, Curves, Group, RatesAtMark
from checker.measure.goals import Goal, Goals
from checker.measure.scores.comparisons import Flags, Floats
from checker.stats.disparity import disparity, negligible, ratio_bound, unsupported_pairs
from checker.stats.intervals import ErrorRate

State = Literal["met", "unproven", "missed"]
"""`unproven` is within the limit as measured, on too little data to be sure."""

_SLACK = 1 + 1e-9


class Standing(NamedTuple):
    goal: Goal
    state: State
    measured: float
    needed: float
    """The least that the limit would have to be. Both are infinite for a ratio over zero."""
    group: Group | None = None
    """The group that binds."""
    against: Group | None = None
    beyond_chance: bool = False
    """Whether it is missed by more than more data would be likely to undo."""


def standings(goals: Goals, curves: Curves, place: int) -> list[Standing]:
    rates = {metric: curve.exact(place) for metric, curve in curves.items()}
    return [stand(goal, goals, rates[goal.metric]) for goal in goals.each]


def stand(goal: Goal, goals: Goals, rates: RatesAtMark) -> Standing:
    if goal.kind == "disparity":
        return _disparity(goal, goals, rates.by_group)
    if goal.kind == "over-overall":
        return _over_overall(goal, rates.by_group)
    if goal.kind == "overall" or not rates.groups:
        return _bounded(goal, rates.overall)
    every = (_bounded(goal, rate, group) for group, rate in rates.by_group.items())
    return max(every, key=lambda one: (one.beyond_chance, one.state == "missed", one.needed))


def _bounded(goal: Goal, rate: ErrorRate, group: Group | None = None) -> Standing:
    high, measured = rate.high, float(rate.errors) / rate.trials
    if high <= goal.limit:
        return Standing(goal, "met", measured, high, group)
    state: State = "missed" if rate.rate > goal.limit else "unproven"
    return Standing(goal, state, measured, high, group, beyond_chance=rate.low > goal.limit)


def _disparity(goal: Goal, goals: Goals, rates: dict[Group, ErrorRate]) -> Standing:
    found = disparity(rates)
    if found is None:
        return Standing(goal, "met", 1, 1)
    ratio = inf if found.ratio is None else float(found.ratio)
    if negligible(rates, goal.limit, goals.negligible.get(goal.metric)):
        return Standing(goal, "met", ratio, float(goal.limit), found.highest, found.lowest)
    pairs = unsupported_pairs(rates, goal.limit, strict=goals.is_law_enforcement) if found.ratio else []
    needed = max([ratio, *(ratio_bound(rates[above], rates[below]) for above, below in pairs)])
    if found.ratio is None or found.ratio > goal.limit:
        highest = rates[found.highest]
        surest = min(rates, key=lambda group: ratio_bound(rates[group], highest))
        sure = ratio_bound(rates[surest], highest) * goal.limit < 1
        return Standing(goal, "missed", ratio, needed, found.highest, found.lowest, sure)
    if pairs:
        thinnest = min((group for pair in pairs for group in pair), key=lambda group: rates[group].effective_errors)
        return Standing(goal, "unproven", ratio, needed, thinnest)
    return Standing(goal, "met", ratio, needed, found.highest, found.lowest)


def _over_overall(goal: Goal, rates: dict[Group, ErrorRate]) -> Standing:
    worst = Standing(goal, "met", 1, 1)
    for attribute in dict.fromkeys(group.attribute for group in rates):
        peers = {group: rate for group, rate in rates.items() if group.attribute == attribute}
        overall = Fraction(sum(rate.errors for rate in peers.values()), sum(rate.trials for rate in peers.values()))
        highest = max(peers, key=lambda group: peers[group].rate)
        if overall and (ratio := peers[highest].rate / overall) > worst.measured:
            state: State = "missed" if ratio > goal.limit else "met"
            sure = peers[highest].low > goal.limit * overall
            worst = Standing(goal, state, float(ratio), float(ratio), highest, beyond_chance=sure)
    return worst


def ratios(curve: Curve) -> Floats:
    """The highest group's rate over the lowest's, at every mark."""
    rates = curve.rates[1:] if curve.groups else np.ones_like(curve.rates)
    lowest = rates.min(axis=0)
    found: Floats = np.divide(rates.max(axis=0), lowest, out=np.full(len(lowest), inf), where=lowest > 0)
    return found if len(rates) > 1 else np.ones_like(found)


def values(goal: Goal, curve: Curve) -> Floats:
    """`Standing.measured` at every mark, from the counts alone."""
    if goal.kind == "disparity":
        return ratios(curve)
    if goal.is_rate:
        return np.asarray(curve.rates[: 1 if goal.kind == "overall" else None].max(axis=0))
    worst = np.ones(curve.rates.shape[1])
    for attribute in {group.attribute for group in curve.groups}:
        rows = [row for row, group in enumerate(curve.groups, 1) if group.attribute == attribute]
        overall = np.maximum(curve.errors[rows].sum(axis=0), 1) / curve.trials[rows].sum()
        worst = np.maximum(worst, curve.rates[rows].max(axis=0) / overall)
    return worst


def possible(goal: Goal, goals: Goals, curve: Curve) -> Flags:
    """The marks that the counts alone do not rule out."""
    within = values(goal, curve) <= float(goal.limit) * _SLACK
    if goal.kind == "disparity" and (floor := goals.negligible.get(goal.metric)):
        within |= curve.rates.max(axis=0) <= float(goal.limit * floor) * _SLACK
    return within
