"""Drawing what the validations show: error rates by group, who was tested, other pass marks, and earlier cycles."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from checker.documents.counts import METRICS, Metric
from checker.documents.names import GroupKey
from checker.documents.threshold import Threshold
from checker.documents.validation import Validation
from checker.render.page import axes, charts
from checker.report.page import Chapter, GroupShare, PageDetail, ShownRates
from checker.stats.intervals import ErrorRate
from checker.wording import percent, times

_STYLES = {"fmr": "first", "fnmr": "second"}
_MAX_DOTS = 7
_MAX_LINEAR_RATIO = 10
_INTERVAL_REACH = 3
"""An interval is cut at this many times the highest rate, so that one thin group does not flatten all the others."""

_RATIOS = axes.Axis("", 0.25, 4, ((0.25, ""), (0.5, "0.5x"), (1, "1x"), (2, "2x"), (4, "")), log=True)
RATIO_RULER = charts.ruler(_RATIOS)


class RateRow(NamedTuple):
    group: str
    rate: ErrorRate | None
    span: str = ""
    plot: Markup = Markup()
    extreme: str = ""


class RateTable(NamedTuple):
    ruler: Markup
    overall: RateRow
    attributes: dict[str, list[RateRow]]
    ceiling: float | None
    """The limit times the lowest group's rate."""


def rate_table(rates: ShownRates, group_names: dict[GroupKey, str]) -> RateTable:
    ceiling, disparity = _ceiling(rates), rates.ratio.disparity
    levels = [ceiling] if ceiling else []
    spans = {rate: (rate.low, rate.high) for rate in (rates.overall, *rates.groups.values()) if rate}
    reach = max([0.0, *levels, *(float(rate.rate) for rate in spans)]) * _INTERVAL_REACH or 1.0
    axis = axes.linear("", [0.0, *levels, *(min(high, reach) for _, high in spans.values())], percent, most=4)
    extremes = {disparity.highest: "highest", disparity.lowest: "lowest"} if disparity and disparity.ratio != 1 else {}

    def row(name: str, rate: ErrorRate | None, extreme: str = "") -> RateRow:
        if rate is None:
            return RateRow(name, None)
        low, high = spans[rate]
        plot = charts.interval(axis, float(rate.rate), low, high, levels=levels)
        return RateRow(name, rate, f"{percent(low)} to {percent(high)}", plot, extreme if rate.errors else "")

    attributes: dict[str, list[RateRow]] = {}
    for key, name in group_names.items():
        attributes.setdefault(key.attribute, []).append(row(name, rates.groups.get(key), extremes.get(key, "")))
    return RateTable(charts.ruler(axis), row("Everyone", rates.overall), attributes, ceiling)


def _ceiling(rates: ShownRates) -> float | None:
    disparity, limit = rates.ratio.disparity, rates.ratio.limit
    if not (disparity and disparity.ratio and limit):
        return None
    ceiling = float(rates.groups[disparity.lowest].rate) * float(limit)
    return ceiling if ceiling <= 1 else None


def share_plot(page: PageDetail, share: GroupShare) -> Markup:
    ratio = float(share.in_dataset / share.in_population)
    return charts.interval(_RATIOS, ratio, ratio, ratio, levels=[float(limit) for limit in page.share_limits])


def sweep(threshold: Threshold, chapter: Chapter, validation: Validation) -> Iterator[Markup]:
    band = charts.ShadedRange(float(threshold.floor), float(threshold.pass_mark))
    points = sorted(validation.sweep, key=lambda point: point.mark)
    marks = [float(point.mark) for point in points]
    x = axes.linear("Pass mark", [*band, *marks])

    def line(metric: Metric, values: Sequence[Fraction | Decimal | None]) -> charts.Line:
        drawn = [(mark, float(value) if value else None) for mark, value in zip(marks, values, strict=True)]
        return charts.Line(threshold.metric_name(metric), drawn, _STYLES[metric], dots=len(points) <= _MAX_DOTS)

    rates, ratios = [], []
    for metric in METRICS:
        written = [getattr(point, metric) for point in points]
        rates.append(line(metric, [rate.value if rate else None for rate in written]))
        ratios.append(line(metric, [getattr(point, f"{metric}_ratio") for point in points]))
    if values := _values(rates):
        y = axes.logarithmic("Error rate (log scale)", values)
        yield charts.lines("Error rates at other pass marks", x, y, rates, band=band)
    if _values(ratios):
        yield _against_limits(threshold, chapter, "Disparity at other pass marks", x, ratios, band)
    if (scores := validation.histogram) and any((*scores.genuine, *scores.impostor)):
        counts = {"Impostor": scores.impostor, "Genuine": scores.genuine}
        yield charts.histogram("Scores", float(scores.min), float(scores.max), counts, band=band)


def cycles_chart(threshold: Threshold, chapter: Chapter) -> Markup:
    """Nothing, unless two cycles have a ratio to compare."""
    ratios = []
    for metric in METRICS:
        points = []
        for position, cycle in enumerate(chapter.cycles):
            disparity = cycle.ratios[metric].disparity
            points.append((float(position), float(disparity.ratio) if disparity and disparity.ratio else None))
        ratios.append(charts.Line(threshold.metric_name(metric), points, _STYLES[metric], dots=True))
    if all(len(_values([line])) < 2 for line in ratios):
        return Markup()
    x = axes.categories("Validation", [str(cycle.validation.date) for cycle in chapter.cycles])
    return _against_limits(threshold, chapter, "Disparity at each validation", x, ratios)


def _values(lines: list[charts.Line]) -> list[float]:
    return [value for line in lines for _, value in line.points if value is not None]


def _against_limits(
    threshold: Threshold,
    chapter: Chapter,
    caption: str,
    x: axes.Axis,
    ratios: list[charts.Line],
    band: charts.ShadedRange | None = None,
) -> Markup:
    names_by_limit: dict[float, list[str]] = {}
    for metric, most in chapter.limits.items():
        if most:
            names_by_limit.setdefault(float(most), []).append(threshold.metric_name(metric))
    levels = [
        charts.Line(f"{' and '.join(names)} limit, {times(limit)}", [(x.low, limit), (x.high, limit)], "limit")
        for limit, names in names_by_limit.items()
    ]
    headroom = [limit * 1.1 for limit in names_by_limit]
    values = [1.0, *_values(ratios), *headroom]
    if max(values) > _MAX_LINEAR_RATIO:
        y = axes.logarithmic("Highest rate over lowest (log scale)", values, times)
    else:
        y = axes.linear("Highest rate over lowest", values, times, most=6)
    return charts.lines(caption, x, y, [*ratios, *levels], band=band)
