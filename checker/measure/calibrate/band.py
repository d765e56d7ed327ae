"""The review floor, and the work that the band gives reviewers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from math import ceil

import numpy as np

from checker.documents.scale import MatchWhen
from checker.measure.calibrate.concessions import Concession, rate_rounded_up
from checker.measure.calibrate.curves import Curve, Curves, RatesAtMark, curves_of
from checker.measure.calibrate.screening import possible
from checker.measure.calibrate.search import GoalResult
from checker.measure.calibrate.shortfall import Shortfall
from checker.measure.scores.comparisons import Comparisons, Floats
from checker.model.criteria import Criterion, CriterionKind, CriterionState, assess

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
    worst_group: GoalResult
    """The group with the highest bound on that rate, against the limit if there is one."""
    share: float
    """Of all attempts, those that go to review."""
    load: int | None
    narrowed: bool = False
    """Whether the floor was moved up to fit the capacity."""
    shortfall: Shortfall | None = None


def find_band(comparisons: Comparisons, marks: Sequence[Decimal], curves: Curves, place: int, review: Review) -> Band:
    """The floor is at least one step from the pass mark at `place`, and is itself inside the band."""
    floors = _Floors(comparisons, marks, curves, place, review)
    if review.max_auto_reject:
        floor = floors.highest_within_limit()
        if floor is None:
            return _too_many_rejected(floors, marks[place])
    else:
        floor = floors.usual()
    if floors.fits_capacity(floor):
        return floors.band_at(floor)
    return _over_capacity(floors, floors.band_at(floor), marks[place], review)


class _Floors:
    """The floors that could go with one pass mark. Each is a place among the marks."""

    def __init__(
        self, comparisons: Comparisons, marks: Sequence[Decimal], curves: Curves, place: int, review: Review
    ) -> None:
        at_floors = curves
        if not comparisons.match_when.inclusive:
            inclusive = MatchWhen.AT_LEAST if comparisons.match_when.sign > 0 else MatchWhen.AT_MOST
            at_floors = curves_of(replace(comparisons, match_when=inclusive), marks)
        self.narrowest = place + 1
        self.rejected: Curve = at_floors["fnmr"]
        self._unmatched = curves["fnmr"].errors[:, place, None]
        self._review = review
        self._shares = _review_shares(curves, at_floors, place, review)
        self._goal = Criterion(CriterionKind.EACH_GROUP, "fnmr", review.max_auto_reject or Fraction(1))

    def band_at(self, floor: int) -> Band:
        rates = self.rejected.exact(floor)
        return Band(floor, rates, assess(self._goal, rates), float(self._shares[floor]), self._load(floor))

    def fits_capacity(self, floor: int) -> bool:
        load, capacity = self._load(floor), self._review.capacity
        return load is None or capacity is None or load <= capacity

    def usual(self) -> int:
        """A search that did not return its mate is past any floor, and is left out."""
        lost = self.rejected.errors[:, -1:]
        past_floor = self.rejected.errors[:, self.narrowest :] - lost
        within = past_floor * _LEFT_OUTSIDE <= self._unmatched - lost
        return self.narrowest + int(np.argmax(within.all(axis=0)))

    def highest_within_limit(self) -> int | None:
        """The search repeats until its answer is a floor that has been measured."""
        not_ruled_out: list[int] = np.flatnonzero(possible(self._goal, self.rejected)).tolist()
        floors = [floor for floor in not_ruled_out if floor >= self.narrowest]
        while True:
            floor = next(filter(self._is_within_limit, floors), None)
            if floor is None or not self.rejected.measure(floor):
                return floor

    def _is_within_limit(self, floor: int) -> bool:
        return assess(self._goal, self.rejected.at(floor)).state is CriterionState.MET

    def _load(self, floor: int) -> int | None:
        volume = self._review.volume
        return None if volume is None else ceil(round(float(self._shares[floor]) * volume, 6))


def _too_many_rejected(floors: _Floors, mark: Decimal) -> Band:
    """No floor is within the limit on automatic rejections, so this is the first of those that reject fewest."""
    band = floors.band_at(max(floors.narrowest, int(np.argmin(floors.rejected.errors[0]))))
    changes = [_allow_more_rejections(band, mark)]
    return replace(band, shortfall=Shortfall("conflict" if band.worst_group.beyond_chance else "data", changes))


def _over_capacity(floors: _Floors, wanted: Band, mark: Decimal, review: Review) -> Band:
    """The band narrows to fit, unless a limit on automatic rejections holds it open."""
    widest_fitting = max(filter(floors.fits_capacity, range(floors.narrowest, wanted.place)), default=None)
    if review.max_auto_reject:
        band = wanted
    elif widest_fitting is None:
        band = floors.band_at(floors.narrowest)
    else:
        return replace(floors.band_at(widest_fitting), narrowed=True)
    changes = [Concession("--review-capacity", str(band.load), mark)]
    if widest_fitting is not None:
        changes.append(_allow_more_rejections(floors.band_at(widest_fitting), mark))
    return replace(band, shortfall=Shortfall("conflict", changes))


def _allow_more_rejections(band: Band, mark: Decimal) -> Concession:
    return Concession("--max-auto-reject", rate_rounded_up(band.worst_group.needed), mark)


def _review_shares(curves: Curves, at_floors: Curves, place: int, review: Review) -> Floats:
    """Of all attempts, those that go to review, at every floor."""
    genuine, impostor = 1 - at_floors["fnmr"].rates[0], at_floors["fmr"].rates[0]
    if not review.review_all:
        genuine = genuine - (1 - curves["fnmr"].rates[0, place])
        impostor = impostor - curves["fmr"].rates[0, place]
    shares: Floats = (1 - float(review.impostor_share)) * genuine + float(review.impostor_share) * impostor
    return shares
