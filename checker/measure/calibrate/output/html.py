"""A calibration as one self-contained page."""

from collections.abc import Iterator, Sequence

import numpy as np
from markupsafe import Markup

from checker.documents.counts import METRICS, Metric
from checker.measure.calibrate.output import phrases, views
from checker.measure.calibrate.run import Calibration
from checker.measure.calibrate.screening import ratios
from checker.measure.evaluate.output.text import WORDS, caveats
from checker.measure.scores.comparisons import Floats
from checker.measure.scores.counting import by_group
from checker.model.criteria import CriterionKind
from checker.render.page import axes, charts
from checker.render.page.axes import Axis
from checker.render.page.charts import Line
from checker.render.page.shell import render_page
from checker.wording import times

_BINS = 60
_POINTS = 250
_STYLES = ("first", "second", "third", "fourth")
_MAX_RATIO = 10
_UNWRAPPED = 10**6


def as_html(result: Calibration, sources: Sequence[str]) -> str:
    drawing = _Drawing(result)
    return render_page(
        __package__,
        "calibration.html",
        result=result,
        sources=sources,
        headline=phrases.headline(result),
        explanation=phrases.explanation(result),
        changes_heading=result.shortfall and phrases.changes_heading(result.shortfall),
        next_step=phrases.next_step(result),
        names=[result.goals.name(metric) for metric in METRICS],
        goals=views.goal_tables(result),
        groups=views.group_rates(result),
        sweep=views.sweep_rows(result),
        notes=[line.removeprefix("note: ") for line in caveats(result.comparisons, result.notes, _UNWRAPPED)],
        overview=list(drawing.overview()),
        attributes={one.attribute: list(drawing.attribute(n)) for n, one in enumerate(result.comparisons.attributes)},
    )


def _heights(drawn: Sequence[Line]) -> list[float]:
    return [value for line in drawn for _, value in line.points if value]


class _Drawing:
    def __init__(self, result: Calibration) -> None:
        self.result, self.range = result, views.score_range(result)
        self.kinds = {metric: WORDS[result.goals.searches, metric][2] for metric in METRICS}
        self.bins = views.histograms(result, _BINS)
        floor = result.mark if result.shortfall or result.floor is None else result.floor
        self.band = charts.ShadedRange(float(floor), float(result.mark))
        margin = max(abs(self.band.mark - self.band.floor) / 2, (self.range[1] - self.range[0]) / 15)
        near = max(min(self.band) - margin, self.range[0]), min(max(self.band) + margin, self.range[1])
        self.whole, self.near = axes.linear("Pass mark", self.range), axes.linear("Pass mark", near)
        self.marks = np.array(result.marks, np.float64)

    def line(self, x: Axis, name: str, values: Floats, style: str, most: float = 1) -> Line:
        """Zero has no place on a log scale, so it leaves a gap, as does a value above `most`."""
        inside = np.flatnonzero((x.low <= self.marks) & (self.marks <= x.high)).tolist()
        places = sorted({*inside[:: len(inside) // _POINTS + 1], self.result.place})
        return Line(name, [(self.marks[at], values[at] if 0 < values[at] <= most else None) for at in places], style)

    def levels(self, x: Axis, kind: CriterionKind, metrics: Sequence[Metric], name: str) -> list[Line]:
        goals = (goal for goal in self.result.goals.each if goal.kind is kind and goal.metric in metrics)
        return [Line(name, [(end, float(goal.limit)) for end in (x.low, x.high)], "limit") for goal in goals]

    def rates(self, caption: str, x: Axis, title: str, drawn: Sequence[Line]) -> Markup:
        return charts.lines(caption, x, axes.logarithmic(title, _heights(drawn)), drawn, band=self.band)

    def overview(self) -> Iterator[Markup]:
        curves, name, x = self.result.curves, self.result.goals.name, self.whole
        counts = {self.kinds[metric]: self.bins[metric == "fnmr"].sum(axis=0).tolist() for metric in METRICS}
        yield charts.histogram("Scores", *self.range, counts, band=self.band)
        styles = dict(zip(METRICS, _STYLES, strict=False))
        drawn = [self.line(x, name(metric), curves[metric].rates[0], styles[metric]) for metric in METRICS]
        drawn += self.levels(x, CriterionKind.OVERALL, METRICS, "Target")
        yield self.rates("Error rates at each mark", x, "Rate", drawn)
        for metric, curve in curves.items():
            if len(curve.groups) > 1:
                yield self._disparity(metric, styles[metric])

    def _disparity(self, metric: Metric, style: str) -> Markup:
        x, by_mark = self.near, ratios(self.result.curves[metric])
        shown = by_mark[np.isfinite(by_mark) & (x.low <= self.marks) & (self.marks <= x.high)]
        most = max(_MAX_RATIO, 3 * float(np.median(shown))) if len(shown) else 0
        limits = self.levels(x, CriterionKind.DISPARITY, [metric], "Limit")
        drawn = [self.line(x, "Ratio", by_mark, style, most), *limits]
        y = axes.linear("Highest group over lowest", [1, 1.1 * max(_heights(drawn))], times)
        caption = f"{self.result.goals.name(metric)} disparity"
        if not np.isfinite(by_mark[self.result.place]):
            caption += ": no ratio where a group has no errors"
        return charts.lines(caption, x, y, drawn, band=self.band)

    def attribute(self, place: int) -> Iterator[Markup]:
        breakdown = self.result.comparisons.attributes[place]
        styles = self._styles(breakdown.attribute)
        for metric in METRICS:
            bins = dict(zip(breakdown.groups, by_group(breakdown, self.bins[metric == "fnmr"]).tolist(), strict=True))
            caption = f"{self.kinds[metric]} scores by {breakdown.attribute}"
            yield charts.histogram(caption, *self.range, {group: bins[group] for group in styles}, band=self.band)
        for metric, curve in self.result.curves.items():
            rows = zip(curve.groups, curve.rates[1:], strict=True)
            own = {group.group: rates for group, rates in rows if group.attribute == breakdown.attribute}
            drawn = [
                self.line(self.near, "Other groups", rates, "faint")
                for group, rates in own.items()
                if group not in styles
            ]
            drawn += [self.line(self.near, group, own[group], style) for group, style in styles.items() if group in own]
            name = self.result.goals.name(metric)
            yield self.rates(f"{name} by {breakdown.attribute}", self.near, name, drawn)

    def _styles(self, attribute: str) -> dict[str, str]:
        """Of more groups than there are kinds of line, those with the highest and lowest rates at the mark."""
        every, extremes = [], []
        for curve in self.result.curves.values():
            rows = zip(curve.groups, curve.rates[1:, self.result.place], strict=True)
            rates = {group.group: rate for group, rate in rows if group.attribute == attribute}
            every += list(rates)
            extremes += [pick(rates, key=rates.__getitem__) for pick in (max, min) if rates]
        chosen = list(dict.fromkeys([*extremes, *every]))[: len(_STYLES)]
        return dict(zip(sorted(chosen, key=every.index), _STYLES, strict=False))
