"""What a threshold's validations show: error rates by group, who was tested, and earlier cycles."""

from collections.abc import Sequence

from checker.documents.counts import METRICS, Metric
from checker.documents.dataset import Dataset
from checker.documents.validation import Validation
from checker.findings import Finding, Outcome
from checker.model.analysis import Analysis
from checker.model.case import Case
from checker.model.criteria import DisparityReason
from checker.model.limits import assess_disparity, is_within_disparity_limit
from checker.report.page import Cycle, DatasetShares, GroupShare, JudgedRatio, ShownRates, ValidationRates
from checker.rules.ag676 import representativeness
from checker.rules.assessment import group_outcomes


def _ratio(case: Case, analysis: Analysis, metric: Metric) -> JudgedRatio:
    result = assess_disparity(case, analysis, metric)
    reason = result.reason if result else None
    if is_within_disparity_limit(case, analysis, metric):
        outcome = Outcome.PASS
    elif reason in (DisparityReason.ABOVE_LIMIT, DisparityReason.UNBOUNDED):
        outcome = Outcome.FAIL
    else:
        outcome = Outcome.INCONCLUSIVE
    negligible = reason is DisparityReason.NEGLIGIBLE
    return JudgedRatio(metric, analysis.disparity(metric), case.limit(metric), outcome, negligible)


def current_rates(case: Case) -> list[ValidationRates]:
    newest_first = sorted(case.current, key=lambda analysis: analysis.validation.date, reverse=True)
    return [_validation_rates(case, analysis) for analysis in newest_first]


def _validation_rates(case: Case, analysis: Analysis) -> ValidationRates:
    metrics = [
        ShownRates(
            ratio=_ratio(case, analysis, metric),
            overall=analysis.overall(metric),
            groups=analysis.rates[metric],
            within=analysis.by_attribute(metric),
        )
        for metric in METRICS
    ]
    return ValidationRates(analysis.validation, {key: row.group for key, row in analysis.rows.items()}, metrics)


def shares(case: Case, dataset: Dataset, findings: Sequence[Finding]) -> DatasetShares:
    if case.population is None:
        return DatasetShares(dataset, {})
    file = case.facts.index.file(dataset)
    outcomes = group_outcomes(
        finding for finding in findings if finding.rule == representativeness.RULE.id and finding.place.file == file
    )
    attributes: dict[str, list[GroupShare]] = {}
    for key, in_population in case.population.shares.items():
        name = case.group_name(key).removeprefix(f"{key.attribute} ")
        share = GroupShare(name, dataset.counts.get(key, 0), dataset.share(key), in_population, outcomes.get(key))
        attributes.setdefault(key.attribute, []).append(share)
    return DatasetShares(dataset, attributes)


def swept(case: Case) -> Validation | None:
    """The newest validation at the present values that has a sweep, or failing that, a histogram."""
    drawable = [validation for validation in case.present_validations if validation.sweep or validation.histogram]
    return max(drawable, key=lambda validation: (bool(validation.sweep), validation.date), default=None)


def cycles(case: Case) -> list[Cycle]:
    """Every validation that this threshold has rested on or been given, oldest first."""
    reviewed = [case.facts.resolve(Validation, review.validation) for review in case.completed_reviews]
    named = [case.cited, *case.records(Validation), *case.present_validations, *reviewed]
    by_id = {validation.id: validation for validation in named if validation and case.facts.in_force(validation)}
    oldest_first = sorted(by_id.values(), key=lambda validation: (validation.date, validation.id))
    return [_cycle(case, validation) for validation in oldest_first]


def _cycle(case: Case, validation: Validation) -> Cycle:
    reviews = case.completed_reviews
    return Cycle(
        validation,
        ratios={metric: _ratio(case, case.analysis(validation), metric) for metric in METRICS},
        cited=validation is case.cited,
        used_by=[review.id for review in reviews if case.facts.resolve(Validation, review.validation) is validation],
        set_aside_by=[review.id for review in reviews if validation.id in review.sets_aside],
    )
