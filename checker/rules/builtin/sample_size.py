"""There is enough data for the passes of `targets`, 8.3 and 8.4 to be more than luck."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import permutations

from checker.documents.counts import METRICS, TRIALS, Counts, Metric
from checker.findings import Category, Codes, Finding, Outcome
from checker.model.analysis import Analysis
from checker.model.anomaly import injected_anomaly
from checker.model.case import Case
from checker.rules.ag676.disparity import negligible_rate
from checker.rules.rule import Result, Rule, Untested
from checker.stats.disparity import negligible, unsupported_pairs
from checker.stats.growth import MULTIPLES, grown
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
    multiple = next((multiple for multiple in MULTIPLES if is_enough(multiple)), None)
    if multiple is None:
        return "the rate is too near its limit for more data to help; `agcheck calibrate` looks for more margin"
    return f"test about {ratio_text(multiple)} as many people at these rates; `agcheck plan` sizes a dataset"


def _span(row: Counts, metric: Metric) -> tuple[Fraction, Fraction]:
    """What a rate could be, if it was printed to one significant digit. Any other is taken at its word."""
    trials, count, printed = row.written(metric)
    if printed is None or count is not None:
        return (Fraction(count or 0, trials or 1),) * 2
    coarse = (printed.most - printed.least) * 10 > printed.value
    return (printed.least, printed.most) if coarse else (printed.value, printed.value)


def _rounding(case: Case, analysis: Analysis, metric: Metric) -> Iterator[Finding]:
    """4% against 2% may be 4.49% against 1.5%."""
    validation, target, limit = analysis.validation, case.target(metric), case.limit(metric)
    if validation.source:
        return
    overall, found = analysis.overall(metric), analysis.disparity(metric)
    hides_a_miss = target and overall and overall.rate <= target.value < _span(validation.overall, metric)[1]
    if limit and found and found.ratio and found.ratio <= limit:
        spans = {key: _span(analysis.rows[key], metric) for key in analysis.rates[metric]}
        pairs = permutations(spans.values(), 2)
        hides_a_miss = hides_a_miss or any(most > Fraction(limit) * least for (_, most), (least, _) in pairs)
    if hides_a_miss:
        message = (
            f"{case.threshold.metric_name(metric)} is printed to so few digits that it could miss its target or limit"
        )
        remedy = "ask for the error counts, or for rates to two or more significant digits"
        yield RATES_TOO_COARSE.finding(message, remedy, case.at(validation, "overall"), subject=metric)


def _target(case: Case, analysis: Analysis, metric: Metric) -> Iterator[Finding]:
    target, measured = case.target(metric), analysis.overall(metric)
    if target and measured and measured.rate <= target.value < measured.high:
        yield TARGET_UNSUPPORTED.finding(
            f"{case.threshold.metric_name(metric)} is {percent(measured.rate)}, but could be {percent(measured.high)}, "
            f"above the target of {percent(target.value)}",
            _more(lambda multiple: grown(measured, multiple).high <= target.value),
            case.at(analysis.validation, "overall"),
            label=f"{measured.trials:,} {TRIALS[metric]} comparisons, worth {measured.effective_trials:,.0f} "
            "independent ones",
            subject=metric,
        )


def _disparity(case: Case, analysis: Analysis, metric: Metric) -> Iterator[Finding]:
    rates, found, most = analysis.rates[metric], analysis.disparity(metric), case.limit(metric)
    if most is None or found is None or found.ratio is None or found.ratio > most:
        return
    limit = Fraction(most)
    pairs = unsupported_pairs(rates, limit, strict=case.is_law_enforcement)
    if not pairs or negligible(rates, limit, negligible_rate(case, metric)):
        return

    def is_enough(multiple: Fraction) -> bool:
        larger = {key: grown(rate, multiple) for key, rate in rates.items()}
        return not unsupported_pairs(larger, limit, strict=case.is_law_enforcement)

    thinnest = min(dict.fromkeys(key for pair in pairs for key in pair), key=lambda key: rates[key].effective_errors)
    yield DISPARITY_UNSUPPORTED.finding(
        f"the {case.threshold.metric_name(metric)} ratio of {ratio_text(found.ratio)} is within the limit of "
        f"{ratio_text(most)}, but on too few errors to be sure",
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
    record = anomaly.record
    for position, row in enumerate(record.groups):
        if (key := row.key) not in anomaly.groups:
            continue
        place, zones = case.at(record, "groups", position), row.zones._asdict()
        if short := [
            f"{zone.labels_short:.0f} more under `{name}`" for name, zone in zones.items() if zone.labels_short
        ]:
            message = f"in {record.period}, {row.name} has too few labels for error rates: it needs {join_words(short)}"
            remedy = (
                f"agcheck monitor {case.id} LOG --month {record.period} --sample 1000 lists the attempts to label; "
            )
            remedy += "then add --labels and --supersede"
            yield TOO_FEW_LABELS.finding(message, remedy, place, group=key)
        if key not in anomaly.caught:
            needed, probes = anomaly.attempts_needed(key), " and probes in proportion" if row.probes else ""
            yield GROUP_TOO_SMALL.finding(
                f"a tripled {case.threshold.metric_name('fnmr')} for {row.name} would raise no alert, at "
                f"{anomaly.monthly_attempts(key):,} attempts a month",
                f"it would take about {needed:,} attempts a month{probes}; until then, a waiver can accept the risk"
                if needed
                else "no volume would do on this baseline: validate on more of this group",
                place,
                group=key,
            )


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
