"""From comparisons and goals to a proposal, or to the reason that there is none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from checker.documents.counts import TRIALS
from checker.documents.scale import Scale
from checker.documents.threshold import Threshold
from checker.errors import CannotRun
from checker.measure.calibrate.band import Band, Review, find_band
from checker.measure.calibrate.curves import Curves, curves_of
from checker.measure.calibrate.holdout import Confirmation, split
from checker.measure.calibrate.marks import candidates
from checker.measure.calibrate.remaining import remaining
from checker.measure.calibrate.search import choose
from checker.measure.calibrate.shortfall import Shortfall, explain, nearest
from checker.measure.calibrate.standing import Standing, standings
from checker.measure.goals import Goals
from checker.measure.scores.comparisons import Comparisons, Note
from checker.measure.scores.sanity import examine
from checker.model.case import Case


@dataclass(frozen=True)
class Calibration:
    """Usable while the comparisons' workspace is open."""

    comparisons: Comparisons
    threshold: Threshold | None
    goals: Goals
    review: Review
    marks: Sequence[Decimal]
    curves: Curves
    """Of all the scores."""
    place: int
    """That of the pass mark, or with a shortfall that of the nearest mark."""
    standings: Sequence[Standing]
    hold_out: Fraction | None
    notes: Sequence[Note]
    remaining: Sequence[str]
    band: Band | None = None
    confirmation: Confirmation | None = None
    shortfall: Shortfall | None = None

    @property
    def mark(self) -> Decimal:
        return self.marks[self.place]

    @property
    def floor(self) -> Decimal | None:
        return self.marks[self.band.place] if self.band else None


def calibrate(
    comparisons: Comparisons,
    goals: Goals,
    review: Review,
    *,
    scale: Scale | None = None,
    step: Decimal | None = None,
    hold_out: Fraction | None = None,
    case: Case | None = None,
) -> Calibration:
    notes = [*examine(comparisons, scale), *map(Note, goals.notes)]
    if not comparisons.scores.count:
        raise CannotRun("no comparison has a score", "check --column score=NAME and --failure-value")
    marks, threshold = candidates(comparisons, scale, step), case.threshold if case else None
    curves = searched = _curves(comparisons, marks, "the scores", "score both kinds; `agcheck plan` lists the pairs")
    ungrouped = {metric for metric, curve in curves.items() if len(curve.groups) < 2}
    goals = replace(goals, each=[goal for goal in goals.each if goal.is_rate or goal.metric not in ungrouped])
    review = replace(
        review, review_all=threshold.review_all or goals.is_law_enforcement if threshold else goals.is_law_enforcement
    )
    if hold_out:
        kept, held = split(comparisons, hold_out)
        searched = _curves(kept, marks, "the people left by --hold-out", "hold out fewer")

    place = choose(goals, searched)
    if place is None:
        place = nearest(goals, searched)
    found, beyond = standings(goals, searched, place), list(remaining(comparisons, curves, case))
    result = Calibration(comparisons, threshold, goals, review, marks, curves, place, found, hold_out, notes, beyond)
    if not _all_met(found):
        return replace(result, shortfall=explain(goals, searched, marks, place, found))
    if hold_out:
        tried = _curves(held, marks, "the people held out", "hold out more")
        every_group = all(tried[metric].groups == curve.groups for metric, curve in curves.items())
        confirmation = Confirmation(int(held.present.sum()), standings(goals, tried, place), every_group)
        result = replace(result, standings=standings(goals, curves, place), confirmation=confirmation)
        if confirmation.state == "missed" or not _all_met(result.standings):
            return replace(result, shortfall=Shortfall("not-confirmed"))
    band = find_band(comparisons, marks, curves, place, review)
    return replace(result, band=band, shortfall=band.shortfall)


def _all_met(found: Sequence[Standing]) -> bool:
    return all(standing.state == "met" for standing in found)


def _curves(comparisons: Comparisons, marks: Sequence[Decimal], whose: str, remedy: str) -> Curves:
    curves = curves_of(comparisons, marks)
    for metric, curve in curves.items():
        if not curve.trials[0]:
            kind = {"fmr": "non-mated search", "fnmr": "mated search"}[metric]
            raise CannotRun(f"{whose} have no {kind if comparisons.searches else f'{TRIALS[metric]} pair'}", remedy)
    return curves
