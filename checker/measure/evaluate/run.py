"""`agcheck evaluate`: error rates from score files and, for a threshold, the evidence that records them."""

from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from checker.errors import CannotRun
from checker.measure.evaluate.evaluation import Evaluation, evaluate
from checker.measure.evaluate.filing import Filing
from checker.measure.scores.request import ScoreRequest
from checker.measure.tables.workspace import workspace


class EvidenceRequest(NamedTuple):
    root: Path
    threshold: str
    filing: Filing


@dataclass(frozen=True)
class EvaluateRequest:
    scores: ScoreRequest
    pass_mark: Decimal | None
    review_floor: Decimal | None
    """Each is the threshold's unless it is given."""
    intersections: bool
    evidence: EvidenceRequest | None


class Evaluated(NamedTuple):
    evaluation: Evaluation
    written: list[str]
    """The dataset's path, if it is new, and then the validation's."""


def evaluate_scores(request: EvaluateRequest) -> Evaluated:
    if request.evidence:
        return _as_evidence(request, request.evidence)
    if request.pass_mark is None:
        raise CannotRun("there is no pass mark to count errors at", "add --pass-mark SCORE, or --threshold ID")
    files, options, scale = request.scores.resolve()
    marks = request.pass_mark, request.review_floor
    with workspace() as work:
        evaluation = evaluate(work, files, options, *marks, scale=scale, intersections=request.intersections)
    return Evaluated(evaluation, [])


def _as_evidence(request: EvaluateRequest, evidence: EvidenceRequest) -> Evaluated:
    """The imports are here so that a run with no repository does not wait for them."""
    from checker.documents.threshold import Threshold
    from checker.measure.evaluate.evidence import with_population, write_evidence
    from checker.repository.loading import load
    from checker.repository.tree import WorkTree

    index = load(WorkTree(evidence.root))
    threshold = index.require(Threshold, evidence.threshold)
    files, options, scale = request.scores.resolve(threshold)
    pass_mark = threshold.pass_mark if request.pass_mark is None else request.pass_mark
    floor = threshold.review_floor if request.review_floor is None else request.review_floor
    with workspace() as work:
        options = with_population(work, index, threshold, files, options)
        evaluation = evaluate(work, files, options, pass_mark, floor, scale=scale, intersections=request.intersections)
        written = write_evidence(evidence.root, index, threshold, files, options, evaluation, evidence.filing)
    return Evaluated(evaluation, written)
