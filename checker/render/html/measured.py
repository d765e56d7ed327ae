"""What the validations show: error rates by group, who was tested, other pass marks, and earlier cycles."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from checker.documents.counts import METRICS, Metric
from checker.documents.dataset import Dataset
from checker.documents.names import GroupKey
from checker.documents.reviews import Recalibration
from checker.documents.validation import Validation
from checker.findings import Finding, Outcome, worst
from checker.model.analysis import Analysis
from checker.model.case import Case
from checker.render.page import axes, charts
from checker.rules.ag676.disparity import NEGLIGIBLE, compare_groups
from checker.rules.ag676.representativeness import HIGHEST_RATIO, LOWEST_RATIO
from checker.stats.disparity import Disparity
from checker.stats.intervals import ErrorRate
from checker.wording import percent, times

_STYLES = {"fmr": "first", "fnmr": "second"}


class Ratio(NamedTuple):
    """One metric's disparity, as test 8.3 judges it."""

    name: str
    found: Disparity[GroupKey] | None
    limit: Decimal | None
    outcome: Outcome
    negligible: bool


class RateRow(NamedTuple):
    group: str
    rate: ErrorRate | None
    span: str = ""
    plot: Markup = Markup()
    extreme: str = ""


class RateTable(NamedTuple):
    metric: Metric
    ratio: Ratio
    ruler: Markup
    overall: RateRow
    attributes: dict[str, list[RateRow]]
    within: dict[str, Disparity[GroupKey]]
    ceiling: float | None
    """The limit times the lowest group's rate."""


def ratio(case: Case, analysis: Analysis, metric: Metric) -> Ratio:
    results = list(compare_groups(case, analysis, metric))
    outcome = worst(one.outcome if isinstance(one, Finding) else Outcome.INCONCLUSIVE for one in results)
    negligible = any(isinstance(one, Finding) and one.code is NEGLIGIBLE for one in results)
    return Ratio(
        case.threshold.metric_name(metric), analysis.disparity(metric), case.limit(metric), outcome, negligible
    )


def rate_tables(case: Case, analysis: Analysis) -> list[RateTable]:
    return [_rate_table(case, analysis, metric) for metric in METRICS]


def _rate_table(case: Case, analysis: Analysis, metric: Metric) -> RateTable:
    judged, rates, overall = ratio(case, analysis, metric), analysis.rates[metric], analysis.overall(metric)
    found, spans = judged.found, {rate: (rate.low, rate.high) for rate in filter(None, [overall, *rates.values()])}
    ceiling = float(rates[found.lowest].rate) * float(judged.limit) if found and found.ratio and judged.limit else None
    ceiling = ceiling if ceiling and ceiling <= 1 else None
    # One thinly tested group's interval may run off the end, so that it does not flatten all the others.
    reach = max([ceiling or 0.0, *(float(rate.rate) for rate in spans)]) * 3 or 1.0
    highs = (min(high, reach) for _, high in spans.values())
    axis = axes.linear("", [0.0, ceiling or 0.0, *highs], percent, most=4)
    extremes = {found.highest: "highest", found.lowest: "lowest"} if found and found.ratio != 1 else {}

    def row(name: str, rate: ErrorRate | None, extreme: str = "") -> RateRow:
        if rate is None:
            return RateRow(name, None)
        low, high = spans[rate]
        plot = charts.interval(axis, float(rate.rate), low, high, levels=filter(None, [ceiling]))
        return RateRow(name, rate, f"{percent(low)} to {percent(high)}", plot, extreme if rate.errors else "")

    attributes: dict[str, list[RateRow]] = {}
    for key, counts in analysis.rows.items():
        attributes.setdefault(key.attribute, []).append(row(counts.group, rates.get(key), extremes.get(key, "")))
    everyone = row("Everyone", overall)
    return RateTable(metric, judged, charts.ruler(axis), everyone, attributes, analysis.by_attribute(metric), ceiling)


class ShareRow(NamedTuple):
    key: GroupKey
    group: str
    subjects: int
    in_dataset: Fraction
    in_population: Fraction
    plot: Markup


_RATIOS = axes.Axis("", 0.25, 4, ((0.25, ""), (0.5, "0.5x"), (1, "1x"), (2, "2x"), (4, "")), log=True)
RATIO_RULER = charts.ruler(_RATIOS)


def shares(case: Case, dataset: Dataset) -> dict[str, list[ShareRow]]:
    """Each group of the population in a dataset, by attribute."""
    rows: dict[str, list[ShareRow]] = {}
    population, levels = case.population, (float(LOWEST_RATIO), float(HIGHEST_RATIO))
    for key, share in population.shares.items() if population else ():
        value = float(dataset.share(key) / share)
        plot = charts.interval(_RATIOS, value, value, value, levels=levels)
        group = case.group_name(key).removeprefix(f"{key.attribute} ")
        row = ShareRow(key, group, dataset.counts.get(key, 0), dataset.share(key), share, plot)
        rows.setdefault(key.attribute, []).append(row)
    return rows


def swept(case: Case) -> Validation | None:
    """The newest validation at the present values that has a sweep, or failing that, a histogram."""
    drawn = [one for one in case.present_validations if one.sweep or one.histogram]
    return max(drawn, key=lambda one: (bool(one.sweep), one.date), default=None)


def sweep(case: Case, validation: Validation) -> Iterator[Markup]:
    threshold = case.threshold
    band = charts.ShadedRange(float(threshold.floor), float(threshold.pass_mark))
    points = sorted(validation.sweep, key=lambda point: point.mark)
    x = axes.linear("Pass mark", [*band, *(float(point.mark) for point in points)])

    def line(metric: Metric, values: list[Fraction | Decimal | None]) -> charts.Line:
        drawn = [(float(p.mark), float(value) if value else None) for p, value in zip(points, values, strict=True)]
        return charts.Line(threshold.metric_name(metric), drawn, _STYLES[metric], dots=len(points) < 8)

    rates = [line(m, [rate.value if (rate := getattr(p, m)) else None for p in points]) for m in METRICS]
    if values := _values(rates):
        y = axes.logarithmic("Error rate (log scale)", values)
        yield charts.lines("Error rates at other pass marks", x, y, rates, band=band)
    ratios = [line(m, [getattr(p, f"{m}_ratio") for p in points]) for m in METRICS]
    if _values(ratios):
        yield _against_limits(case, "Disparity at other pass marks", x, ratios, band)
    if (scores := validation.histogram) and any((*scores.genuine, *scores.impostor)):
        counts = {"Impostor": scores.impostor, "Genuine": scores.genuine}
        yield charts.histogram("Scores", float(scores.min), float(scores.max), counts, band=band)


def _values(drawn: list[charts.Line]) -> list[float]:
    return [value for line in drawn for _, value in line.points if value is not None]


def _against_limits(
    case: Case, caption: str, x: axes.Axis, ratios: list[charts.Line], band: charts.ShadedRange | None = None
) -> Markup:
    limits: dict[float, list[str]] = {}
    for metric in METRICS:
        if limit := case.limit(metric):
            limits.setdefault(float(limit), []).append(case.threshold.metric_name(metric))
    levels = [
        charts.Line(f"{' and '.join(names)} limit, {times(limit)}", [(x.low, limit), (x.high, limit)], "limit")
        for limit, names in limits.items()
    ]
    values = [1.0, *_values(ratios), *(limit * 1.1 for limit in limits)]
    if max(values) > 10:
        y = axes.logarithmic("Highest rate over lowest (log scale)", values, times)
    else:
        y = axes.linear("Highest rate over lowest", values, times, most=6)
    return charts.lines(caption, x, y, [*ratios, *levels], band=band)


class Cycle(NamedTuple):
    validation: Validation
    reviews: list[Recalibration]
    ratios: list[Ratio]


def cycles(case: Case) -> list[Cycle]:
    """Every validation that this threshold has rested on or been given, oldest first."""
    reviewed = [(review, case.facts.resolve(Validation, review.validation)) for review in case.completed_reviews]
    named = [case.cited, *case.records(Validation), *case.present_validations, *(used for _, used in reviewed)]
    validations = {one.id: one for one in named if one and case.facts.in_force(one)}
    return [
        Cycle(
            validation,
            [review for review, used in reviewed if used is validation],
            [ratio(case, case.analysis(validation), metric) for metric in METRICS],
        )
        for validation in sorted(validations.values(), key=lambda validation: (validation.date, validation.id))
    ]


def cycles_chart(case: Case, history: list[Cycle]) -> Markup:
    """Nothing, unless two cycles have a ratio to compare."""
    ratios = []
    for position, metric in enumerate(METRICS):
        found = (cycle.ratios[position].found for cycle in history)
        points = [(float(n), float(one.ratio) if one and one.ratio else None) for n, one in enumerate(found)]
        ratios.append(charts.Line(case.threshold.metric_name(metric), points, _STYLES[metric], dots=True))
    if all(len(_values([line])) < 2 for line in ratios):
        return Markup()
    x = axes.categories("Validation", [str(cycle.validation.date) for cycle in history])
    return _against_limits(case, "Disparity at each validation", x, ratios)
