"""There is enough data for the passes of `targets`, 8.3 and 8.4 to be more than luck."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from math import ceil

from checker.documents.counts import METRICS, TRIALS, Metric
from checker.findings import Finding
from checker.rules.analysis import Analysis
from checker.rules.anomaly import injected_anomaly
from checker.rules.case import Case
from checker.rules.disparity import negligible_rate
from checker.rules.rule import UNTESTED, Rule, inconclusive
from checker.stats.disparity import negligible, unsupported_pairs
from checker.stats.intervals import ErrorRate
from checker.wording import listed, percent, ratio_text, significant

_MULTIPLES = tuple(map(Fraction, (1.25, 1.5, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 100, 200, 500, 1000)))


def check(case: Case) -> Iterator[Finding]:
    if not case.current:
        yield UNTESTED
    for analysis in case.current:
        validation = analysis.validation
        if any(row.subjects is None for row in (validation.overall, *analysis.rows.values())):
            message = "the validation does not say how many people took part, so its intervals assume independence"
            remedy = "add `subjects` to `overall` and to each group, or evaluate with subject ids"
            yield inconclusive("subjects-unknown", message, remedy, case.at(validation, "overall"))
            continue
        for metric in METRICS:
            yield from _target(case, analysis, metric)
            yield from _disparity(case, analysis, metric)
    yield from _monitoring(case)


def _grown(rate: ErrorRate, multiple: Fraction) -> ErrorRate:
    trials = ceil(rate.trials * multiple)
    return replace(rate, errors=rate.rate * trials, trials=trials)


def _more(is_enough: Callable[[Fraction], bool]) -> str:
    """How much more data would do, if the rates stayed as they are."""
    multiple = next((multiple for multiple in _MULTIPLES if is_enough(multiple)), None)
    if multiple is None:
        return "the rate is too near its limit for more data to help; `agcheck calibrate` looks for more margin"
    return f"test about {ratio_text(multiple)} as many people at these rates; `agcheck plan` sizes a dataset"


def _target(case: Case, analysis: Analysis, metric: Metric) -> Iterator[Finding]:
    target, measured = case.target(metric), analysis.overall(metric)
    if target and measured and measured.rate <= target.value < measured.high:
        yield inconclusive(
            "target-unsupported",
            f"{case.threshold.metric_name(metric)} is {percent(measured.rate)}, but could be {percent(measured.high)}, "
            f"above the target of {percent(target.value)}",
            _more(lambda multiple: _grown(measured, multiple).high <= target.value),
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
    pairs = unsupported_pairs(rates, limit, strict=case.policing)
    if not pairs or negligible(rates, limit, negligible_rate(case, metric)):
        return

    def is_enough(multiple: Fraction) -> bool:
        larger = {key: _grown(rate, multiple) for key, rate in rates.items()}
        return not unsupported_pairs(larger, limit, strict=case.policing)

    thinnest = min(dict.fromkeys(key for pair in pairs for key in pair), key=lambda key: rates[key].effective_errors)
    yield inconclusive(
        "disparity-unsupported",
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
            message = f"in {record.period}, {row.name} has too few labels for error rates: it needs {listed(short)}"
            remedy = f"agcheck monitor {case.id} LOG --sample 1000, which lists the attempts to label"
            yield inconclusive("too-few-labels", message, remedy, place, group=key)
        if key not in anomaly.caught:
            needed, probes = anomaly.attempts_needed(key), " and probes in proportion" if row.probes else ""
            yield inconclusive(
                "group-too-small",
                f"a tripled {case.threshold.metric_name('fnmr')} for {row.name} would raise no alert, at "
                f"{anomaly.monthly_attempts(key):,} attempts a month",
                f"it would take about {needed:,} attempts a month{probes}; until then, a waiver can accept the risk"
                if needed
                else "no volume would do on this baseline: validate on more of this group",
                place,
                group=key,
            )


RULE = Rule(
    id="sample-size",
    title="Enough data",
    clause="agcheck's own; it closes gates and leaves the score alone",
    summary="The data can support the passes of `targets`, 8.3 and 8.4.",
    reading="At the standard's minimum of 100 pairs a group, a pass is luck. A target is supported when the upper end "
    "of the 95% interval meets it. A disparity pass is supported when, for every two groups, the 95% bound on their "
    "ratio is within the limit, or both have 30 effective errors; in law enforcement only the bound counts. Monitoring "
    "needs 20 labels in each zone of each group, and enough attempts for a tripled FNMR to alert.",
    remedy="Each finding says how much more data would do. `agcheck plan` sizes a dataset before you collect it.",
    codes={
        "subjects-unknown": "Inconclusive: a validation does not count its subjects.",
        "target-unsupported": "Inconclusive: a rate meets its target, but its upper bound does not.",
        "disparity-unsupported": "Inconclusive: a ratio is within the limit on too few errors.",
        "too-few-labels": "Inconclusive: a group's latest month has too few labels.",
        "group-too-small": "Inconclusive: a group has too little traffic to raise an alert.",
    },
    check=check,
    reads=frozenset({"rationale", "validation", "monitoring", "governance"}),
    operational=frozenset({"too-few-labels", "group-too-small"}),
)
