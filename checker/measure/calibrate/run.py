"""From comparisons and goals to a proposal, or to the reason that there is none."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from checker.documents.counts import TRIALS
from checker.documents.scale import Scale
from checker.documents.threshold import Threshold
from checker.errors import CannotRun
from checker.measure.calibrate.band import Band, Review, find_band
from checker.measure.calibrate.curves import Curves, curves_of
from checker.measure.calibrate.draft import draft_case
from checker.measure.calibrate.holdout import Confirmation, split
from checker.measure.calibrate.marks import candidates
from checker.measure.calibrate.remaining import remaining
from checker.measure.calibrate.search import GoalResult, all_met, choose, results_at
from checker.measure.calibrate.shortfall import Shortfall, explain, nearest
from checker.measure.evaluate.evidence import with_population
from checker.measure.goals import Asked, Goals, gather, require_fmr_target
from checker.measure.scores.comparisons import Comparisons, Note
from checker.measure.scores.options import ScoreFiles
from checker.measure.scores.reading import read
from checker.measure.scores.request import ScoreRequest
from checker.measure.scores.sanity import examine
from checker.measure.tables.workspace import workspace
from checker.model.case import Case
from checker.model.criteria import Criterion, CriterionState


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
    goal_results: Sequence[GoalResult]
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


@dataclass(frozen=True)
class CalibrateRequest:
    scores: ScoreRequest
    asked: Asked
    review: Review
    step: Decimal | None
    hold_out: Fraction | None


@contextmanager
def calibrate_scores(request: CalibrateRequest, case: Case | None) -> Iterator[tuple[Calibration, ScoreFiles]]:
    """`agcheck calibrate`: the result and the files that were read. The scores stay at hand inside the block."""
    files, options, scale = request.scores.resolve(case.threshold if case else None)
    goals = gather(request.asked, case, searches=options.searches)
    require_fmr_target(goals, case)
    with workspace() as work:
        if case:
            options = with_population(work, case.facts.index, case.threshold, files, options)
        comparisons = read(work, files, options)
        with work.progress("Searching"):
            calibration = calibrate(
                comparisons, goals, request.review, scale=scale, step=request.step, hold_out=request.hold_out, case=case
            )
        yield calibration, files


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
    threshold = case.threshold if case else None
    marks = candidates(comparisons, scale, step)
    curves = _curves(comparisons, marks, "the scores", "score both kinds; `agcheck plan` lists the pairs")
    goals = replace(goals, each=_testable(goals.each, curves))
    review = replace(review, review_all=goals.is_law_enforcement or bool(threshold and threshold.review_all))
    searched, held_out = curves, None
    if hold_out:
        kept, held_out = split(comparisons, hold_out)
        searched = _curves(kept, marks, "the people left by --hold-out", "hold out fewer")

    sought = replace(goals, each=_testable(goals.each, searched))
    place = choose(sought.each, searched)
    if place is None:
        place = nearest(sought.each, searched)
    results = results_at(sought.each, searched, place)
    still_found = list(remaining(draft_case(comparisons, curves, place, marks[place], case)))
    calibration = Calibration(
        comparisons, threshold, goals, review, marks, curves, place, results, hold_out, notes, still_found
    )
    if not all_met(results):
        return replace(calibration, shortfall=explain(sought, searched, marks, place, results))
    if held_out:
        calibration = _tried_on(held_out, calibration)
        if calibration.shortfall:
            return calibration
    band = find_band(comparisons, marks, curves, place, review)
    return replace(calibration, band=band, shortfall=band.shortfall)


def _testable(goals: Sequence[Criterion], curves: Curves) -> list[Criterion]:
    """A goal on a ratio needs two groups to compare."""
    return [goal for goal in goals if goal.is_rate or len(curves[goal.metric].groups) > 1]


def _tried_on(held_out: Comparisons, calibration: Calibration) -> Calibration:
    """The mark must miss no goal on the people held out, and meet every goal on all the scores."""
    goals, curves, place = calibration.goals.each, calibration.curves, calibration.place
    tried = _curves(held_out, calibration.marks, "the people held out", "hold out more")
    every_group = all(tried[metric].groups == curve.groups for metric, curve in curves.items())
    confirmation = Confirmation(int(held_out.present.sum()), results_at(goals, tried, place), every_group)
    results = results_at(goals, curves, place)
    is_confirmed = confirmation.state is not CriterionState.MISSED and all_met(results)
    shortfall = None if is_confirmed else Shortfall("not-confirmed")
    return replace(calibration, goal_results=results, confirmation=confirmation, shortfall=shortfall)


def _curves(comparisons: Comparisons, marks: Sequence[Decimal], whose: str, remedy: str) -> Curves:
    curves = curves_of(comparisons, marks)
    for metric, curve in curves.items():
        if not curve.trials[0]:
            kind = {"fmr": "non-mated search", "fnmr": "mated search"}[metric]
            raise CannotRun(f"{whose} have no {kind if comparisons.searches else f'{TRIALS[metric]} pair'}", remedy)
    return curves
