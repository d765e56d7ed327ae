"""The review floor, and the work that the band gives reviewers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from math import ceil

import numpy as np

from checker.documents.scale import MatchWhen
from checker.measure.calibrate.curves import Curve, Curves, RatesAtMark, curves_of
from checker.measure.calibrate.shortfall import Concession, Shortfall, rounded_up
from checker.measure.calibrate.standing import Standing, possible, stand
from checker.measure.goals import Goal, Goals
from checker.measure.scores.comparisons import Comparisons, Floats

USUAL_IMPOSTOR_SHARE = Fraction(1, 100)
_LEFT_OUTSIDE = 10
"""With no limit given, one in this many of each group's false non-matches may fall past the floor."""


@dataclass(frozen=True)
class Review:
    """What is asked of the band. Volume and capacity are for the same period."""

    max_auto_reject: Fraction | None = None
    volume: int | None = None
    impostor_share: Fraction = USUAL_IMPOSTOR_SHARE
    capacity: int | None = None
    review_all: bool = False


@dataclass(frozen=True)
class Band:
    place: int
    """The floor's."""
    rejected: RatesAtMark
    """Genuine comparisons past the floor."""
    standing: Standing
    """The group with the highest bound on that rate, against the limit if there is one."""
    share: float
    """Of all attempts, those that go to review."""
    load: int | None
    narrowed: bool = False
    """Whether the floor was moved up to fit the capacity."""
    shortfall: Shortfall | None = None


def find_band(comparisons: Comparisons, marks: Sequence[Decimal], curves: Curves, place: int, review: Review) -> Band:
    """The floor is at least one step from the pass mark at `place`, and is itself inside the band."""
    rule = comparisons.match_when
    inclusive = MatchWhen.AT_LEAST if rule.sign > 0 else MatchWhen.AT_MOST
    floors = curves if rule.inclusive else curves_of(replace(comparisons, match_when=inclusive), marks)
    rejected, shares = floors["fnmr"], _review_shares(curves, floors, place, review)
    goal = Goal("each-group", "fnmr", review.max_auto_reject or Fraction(1))

    def at(floor: int) -> Band:
        rates, share = rejected.exact(floor), float(shares[floor])
        return Band(floor, rates, stand(goal, Goals([goal]), rates), share, _load(share, review))

    if not review.max_auto_reject:
        band = at(_usual_floor(curves["fnmr"], rejected, place))
    elif (floor := _highest_floor(goal, rejected, place)) is not None:
        band = at(floor)
    else:
        band = at(max(place + 1, int(np.argmin(rejected.errors[0]))))
        change = Concession("--max-auto-reject", f"{rounded_up(band.standing.needed * 100):f}%", marks[place])
        return replace(band, shortfall=Shortfall("conflict" if band.standing.beyond_chance else "data", [change]))
    if review.capacity is None or band.load is None or band.load <= review.capacity:
        return band
    fitting = [
        floor for floor in range(place + 1, band.place) if (_load(shares[floor], review) or 0) <= review.capacity
    ]
    if not review.max_auto_reject:
        if fitting:
            return replace(at(fitting[-1]), narrowed=True)
        band = at(place + 1)
    changes = [Concession("--review-capacity", str(band.load), marks[place])]
    if fitting:
        needed = at(fitting[-1]).standing.needed
        changes.append(Concession("--max-auto-reject", f"{rounded_up(needed * 100):f}%", marks[place]))
    return replace(band, shortfall=Shortfall("conflict", changes))


def _review_shares(curves: Curves, floors: Curves, place: int, review: Review) -> Floats:
    """At every floor."""
    genuine, impostor = 1 - floors["fnmr"].rates[0], floors["fmr"].rates[0]
    if not review.review_all:
        genuine, impostor = genuine - (1 - curves["fnmr"].rates[0, place]), impostor - curves["fmr"].rates[0, place]
    shares: Floats = (1 - float(review.impostor_share)) * genuine + float(review.impostor_share) * impostor
    return shares


def _load(share: float, review: Review) -> int | None:
    return None if review.volume is None else ceil(round(share * review.volume, 6))


def _usual_floor(unmatched: Curve, rejected: Curve, place: int) -> int:
    """A search that did not return its mate is past any floor, and is left out."""
    lost = rejected.errors[:, -1:]
    within = (rejected.errors[:, place + 1 :] - lost) * _LEFT_OUTSIDE <= unmatched.errors[:, place, None] - lost
    return place + 1 + int(np.argmax(within.all(axis=0)))


def _highest_floor(goal: Goal, rejected: Curve, place: int) -> int | None:
    goals = Goals([goal])
    floors = [floor for floor in np.flatnonzero(possible(goal, goals, rejected)).tolist() if floor > place]
    while True:
        floor: int | None = next((at for at in floors if stand(goal, goals, rejected.at(at)).state == "met"), None)
        if floor is None or not rejected.measure(floor):
            return floor
