"""A few lines for each test on what its outcome rests on."""

from collections.abc import Container, Iterator

from checker.documents.counts import METRICS, Metric
from checker.documents.reviews import FallbackReview
from checker.model.analysis import Analysis
from checker.model.case import Case
from checker.report import EvidenceLine
from checker.stats.intervals import ErrorRate
from checker.wording import percent, pluralise, ratio_text


def evidence_lines(case: Case, recomputed: Container[tuple[str, str]]) -> Iterator[EvidenceLine]:
    if case.rationale and (approval := case.rationale.approval):
        signed = "signed" if approval.signature else "unsigned"
        yield EvidenceLine("8.1", f"approved by {approval.by} on {approval.date} ({signed})")
    for dataset in case.datasets:
        subjects = pluralise(dataset.subjects, "subject")
        yield EvidenceLine("8.2", f"{subjects} in the dataset {dataset.id} (origin: {dataset.origin})")
    for analysis in case.current:
        yield EvidenceLine("8.3", _origin(analysis, recomputed))
        for metric in METRICS:
            if overall := analysis.overall(metric):
                yield EvidenceLine("8.3", _rates(case, analysis, metric, overall))
    yield from _in_production(case)


def _origin(analysis: Analysis, recomputed: Container[tuple[str, str]]) -> str:
    validation = analysis.validation
    origin = "recomputed" if (validation.kind, validation.id) in recomputed else analysis.provenance
    if validation.in_sample:
        origin += ", in-sample"
    return f"{validation.id}, by {validation.run_by.name} on {validation.date} ({origin})"


def _rates(case: Case, analysis: Analysis, metric: Metric, overall: ErrorRate) -> str:
    interval = f"95% interval {percent(overall.low)} to {percent(overall.high)}"
    text = f"{case.threshold.metric_name(metric)} {percent(overall.rate)} ({interval})"
    if disparity := analysis.disparity(metric):
        ratios = [f"{name} {ratio_text(within.ratio)}" for name, within in analysis.by_attribute(metric).items()]
        text += f"; groups differ {ratio_text(disparity.ratio)} ({', '.join(ratios) or 'across attributes'})"
    return text


def _in_production(case: Case) -> Iterator[EvidenceLine]:
    if case.monitoring:
        months = pluralise(len({record.period for record in case.monitoring}), "month")
        yield EvidenceLine("8.4", f"{months} on record, to {case.monitoring[-1].period}")
    if case.completed_reviews:
        review = case.completed_reviews[-1]
        yield EvidenceLine("8.5", f"last review completed on {review.completed}: {review.decision}")
    if drill := case.drill:
        yield EvidenceLine("8.6", f"{drill.system} drilled on {drill.date}, with {len(drill.stimuli)} requests")
    if fallback_reviews := case.records(FallbackReview):
        yield EvidenceLine("8.7", f"fallback use reviewed on {fallback_reviews[-1].date}")
