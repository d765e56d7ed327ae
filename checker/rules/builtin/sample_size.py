"""There is enough data for the passes of `targets`, 8.3 and 8.4 to be more than luck."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from checker.documents.counts import METRICS, TRIALS, Counts, Metric
from checker.documents.monitoring import GroupTraffic, Monitoring
from checker.findings import Category, Codes, Finding, Outcome, Place
from checker.model.analysis import Analysis
from checker.model.anomaly import injected_anomaly
from checker.model.case import Case
from checker.model.criteria import CriterionState, DisparityReason
from checker.model.limits import assess_disparity, assess_target
from checker.rules.rule import Result, Rule, Untested
from checker.stats.growth import grown, least_multiple
from checker.wording import join_words, percent, ratio_text, significant

CODES = Codes("sample-size", waivable=True)
SUBJECTS_UNKNOWN = CODES.add(
    "subjects-unknown",
    Outcome.INCONCLUSIVE,
    Category.FITNESS,
    "Inconclusive: a validation does not count its subjects.",
)
RATES_TOO_COARSE = CODES.add(
    "rates-too-coarse",
    Outcome.INCONCLUSIVE,
    Category.FITNESS,
    "Inconclusive: a rate printed to one significant digit could miss a target or limit.",
)
TARGET_UNSUPPORTED = CODES.add(
    "target-unsupported",
    Outcome.INCONCLUSIVE,
    Category.FITNESS,
    "Inconclusive: a rate meets its target, but its upper bound does not.",
)
DISPARITY_UNSUPPORTED = CODES.add(
    "disparity-unsupported",
    Outcome.INCONCLUSIVE,
    Category.FITNESS,
    "Inconclusive: a ratio is within the limit on too few errors.",
)
TOO_FEW_LABELS = CODES.add(
    "too-few-labels",
    Outcome.INCONCLUSIVE,
    Category.OPERATION,
    "Inconclusive: a group's latest month has too few labels.",
)
GROUP_TOO_SMALL = CODES.add(
    "group-too-small",
    Outcome.INCONCLUSIVE,
    Category.OPERATION,
    "Inconclusive: a group has too little traffic to raise an alert.",
)


def check(case: Case) -> Iterator[Result]:
    if not case.current:
        yield Untested()
    for analysis in case.current:
        validation = analysis.validation
        if any(row.subjects is None for row in (validation.overall, *analysis.rows.values())):
            message = "the validation does not say how many people took part, so its intervals assume independence"
            remedy = "add `subjects` to `overall` and to each group, or evaluate with subject ids"
            yield SUBJECTS_UNKNOWN.finding(message, remedy, case.at(validation, "overall"))
            continue
        for metric in METRICS:
            yield from _rounding(case, analysis, metric)
            yield from _target(case, analysis, metric)
            yield from _disparity(case, analysis, metric)
    yield from _monitoring(case)


def _more(is_enough: Callable[[Fraction], bool]) -> str:
    """How much more data would do, if the rates stayed as they are."""
    multiple = least_multiple(is_enough)
    if multiple is None:
        return "the rate is too near its limit for more data to help; `agcheck calibrate` looks for more margin"
    return f"test about {ratio_text(multiple)} as many people at these rates; `agcheck plan` sizes a dataset"


class _RateSpan(NamedTuple):
    least: Fraction
    most: Fraction


def _span(row: Counts, metric: Metric) -> _RateSpan:
    """What a rate could be, if it was printed to one significant digit. Any other is taken at its word."""
    trials, count, printed = row.written(metric)
    if printed is None or count is not None:
        counted = Fraction(count or 0, trials or 1)
        return _RateSpan(counted, counted)
    is_coarse = (printed.most - printed.least) * 10 > printed.value
    return _RateSpan(printed.least, printed.most) if is_coarse else _RateSpan(printed.value, printed.value)


def _rounding(case: Case, analysis: Analysis, metric: Metric) -> Iterator[Finding]:
    """4% against 2% may be 4.49% against 1.5%."""
    if analysis.validation.source:
        return
    if _rounding_could_miss_target(case, analysis, metric) or _rounding_could_miss_limit(case, analysis, metric):
        message = (
            f"{case.threshold.metric_name(metric)} is printed to so few digits that it could miss its target or limit"
        )
        remedy = "ask for the error counts, or for rates to two or more significant digits"
        yield RATES_TOO_COARSE.finding(message, remedy, case.at(analysis.validation, "overall"), subject=metric)


def _rounding_could_miss_target(case: Case, analysis: Analysis, metric: Metric) -> bool:
    result = assess_target(case, analysis, metric)
    if result is None or not result.is_within:
        return False
    return not result.criterion.allows(_span(analysis.validation.overall, metric).most)


def _rounding_could_miss_limit(case: Case, analysis: Analysis, metric: Metric) -> bool:
    result = assess_disparity(case, analysis, metric)
    if result is None or result.reason is not DisparityReason.WITHIN_LIMIT:
        return False
    spans = [_span(analysis.rows[key], metric) for key in result.rates]
    return any(above.most > result.criterion.limit * below.least for above, below in permutations(spans, 2))


def _target(case: Case, analysis: Analysis, metric: Metric) -> Iterator[Finding]:
    result = assess_target(case, analysis, metric)
    if result is None or result.state is not CriterionState.UNPROVEN:
        return
    rate = result.rate

    def is_enough(multiple: Fraction) -> bool:
        return replace(result, rate=grown(rate, multiple)).state is CriterionState.MET

    yield TARGET_UNSUPPORTED.finding(
        f"{case.threshold.metric_name(metric)} is {percent(rate.rate)}, but could be {percent(result.needed)}, "
        f"above the target of {percent(result.criterion.limit)}",
        _more(is_enough),
        case.at(analysis.validation, "overall"),
        label=f"{rate.trials:,} {TRIALS[metric]} comparisons, worth {rate.effective_trials:,.0f} independent ones",
        subject=metric,
    )


def _disparity(case: Case, analysis: Analysis, metric: Metric) -> Iterator[Finding]:
    result = assess_disparity(case, analysis, metric)
    if result is None or not result.is_within:
        return
    rates, thinnest = result.rates, result.thinnest
    if thinnest is None:
        return

    def is_enough(multiple: Fraction) -> bool:
        larger = {key: grown(rate, multiple) for key, rate in rates.items()}
        return replace(result, rates=larger).state is CriterionState.MET

    yield DISPARITY_UNSUPPORTED.finding(
        f"the {case.threshold.metric_name(metric)} ratio of {ratio_text(result.ratio)} is within the limit of "
        f"{ratio_text(result.criterion.limit)}, but on too few errors to be sure",
        _more(is_enough),
        case.at(analysis.validation, *analysis.keys_of(thinnest)),
        label=f"{analysis.rows[thinnest].name} has {significant(rates[thinnest].effective_errors)} effective errors",
        group=thinnest,
        subject=metric,
    )


def _monitoring(case: Case) -> Iterator[Finding]:
    anomaly = injected_anomaly(case)
    if anomaly is None:
        return
    for position, row in enumerate(anomaly.record.groups):
        if row.key not in anomaly.groups:
            continue
        place = case.at(anomaly.record, "groups", position)
        yield from _labels(case, anomaly.record, row, place)
        if row.key not in anomaly.caught:
            yield GROUP_TOO_SMALL.finding(
                f"a tripled {case.threshold.metric_name('fnmr')} for {row.name} would raise no alert, at "
                f"{anomaly.monthly_attempts(row.key):,} attempts a month",
                _more_traffic(row, anomaly.attempts_needed(row.key)),
                place,
                group=row.key,
            )


def _labels(case: Case, record: Monitoring, row: GroupTraffic, place: Place) -> Iterator[Finding]:
    zones = row.zones._asdict()
    short = [f"{zone.labels_short:.0f} more under `{name}`" for name, zone in zones.items() if zone.labels_short]
    if short:
        yield TOO_FEW_LABELS.finding(
            f"in {record.period}, {row.name} has too few labels for error rates: it needs {join_words(short)}",
            f"agcheck monitor {case.id} LOG --month {record.period} --sample 1000 lists the attempts to label; "
            "then add --labels and --supersede",
            place,
            group=row.key,
        )


def _more_traffic(row: GroupTraffic, attempts: int | None) -> str:
    if not attempts:
        return "no volume would do on this baseline: validate on more of this group"
    probes = " and probes in proportion" if row.probes else ""
    return f"it would take about {attempts:,} attempts a month{probes}; until then, a waiver can accept the risk"


RULE = Rule(
    id=CODES.rule,
    title="Enough data",
    clause="agcheck's own; it closes gates and leaves the score alone",
    summary="The data can support the passes of `targets`, 8.3 and 8.4.",
    reading="At the standard's minimum of 100 pairs a group, a pass is luck. A target is supported when the upper end "
    "of the 95% interval meets it. A disparity pass is supported when, for every two groups, the 95% bound on their "
    "ratio is within the limit, or both have 30 effective errors; in law enforcement only the bound counts. Monitoring "
    "needs 20 labels in each zone of each group, and enough attempts for a tripled FNMR to alert.",
    remedy="Each finding says how much more data would do. `agcheck plan` sizes a dataset before you collect it.",
    codes=tuple(CODES),
    check=check,
    reads=frozenset({"rationale", "validation", "monitoring", "governance"}),
)
