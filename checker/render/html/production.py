"""Drawing what the monitoring records show: monthly rates, with their alerts."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import NamedTuple

from markupsafe import Markup

from checker.documents.monitoring import Monitoring, Signal, Traffic, month_span
from checker.documents.names import GroupKey
from checker.documents.quantities import spell_duration
from checker.documents.threshold import Threshold
from checker.render.page import axes, charts
from checker.report.page import MonitoredMonth, MonitoredSpan
from checker.stats import drift
from checker.wording import percent

SIGNALS: tuple[Signal, ...] = ("fmr", "fnmr", "not-accepted")
_HIGHLIGHTS = ("second", "third", "fourth")

_Points = list[tuple[float, float | None]]


class _Slot(NamedTuple):
    """A place on the axis of months. One with no record breaks the lines."""

    position: float
    span: MonitoredSpan | None


def signal_name(threshold: Threshold, signal: Signal) -> str:
    return "Not accepted" if signal == "not-accepted" else threshold.metric_name(signal)


def _sample(traffic: Traffic, signal: Signal) -> drift.Sample | None:
    sample = drift.not_accepted(traffic.zones) if signal == "not-accepted" else traffic.sample(signal)
    return sample if sample and sample.trials else None


def rate_text(traffic: Traffic, signal: Signal) -> str:
    """No errors among few attempts is not a rate of zero, so it is given as a count."""
    sample = _sample(traffic, signal)
    if sample is None:
        return percent(None)
    return percent(sample.rate) if sample.errors else f"0 in {sample.trials:,.0f}"


def when(record: Monitoring) -> str:
    whole = (record.start, record.end) == month_span(record.period)
    return record.period if whole else f"{record.period}, days {record.start.day} to {record.end.day}"


def median_time(record: Monitoring) -> str:
    duration = record.escalations.median_time if record.escalations else None
    if not duration:
        return "no data"
    unit = timedelta(minutes=1) if duration >= timedelta(minutes=2) else timedelta(seconds=1)
    return spell_duration(round(duration / unit) * unit)


def trends(threshold: Threshold, months: Sequence[MonitoredMonth]) -> Iterator[Markup]:
    """A chart for each signal that has values."""
    x = axes.categories("Month", [month.period for month in months])
    slots = list(_slots(months))
    for signal in SIGNALS:
        alerts = [
            (position, alert) for position, span in slots if span for alert in span.alerts if alert.signal == signal
        ]
        lines = _group_lines(slots, signal, [alert.group for _, alert in reversed(alerts)])
        lines.append(charts.Line("Everyone", _series(slots, signal, None), dots=True))
        if all(value is None for line in lines for _, value in line.points):
            continue
        lines.append(charts.Line("As validated, overall", _validated(slots, signal), "limit"))
        name = signal_name(threshold, signal)
        values = [value for line in lines for _, value in line.points if value]
        y = axes.linear(name, [0.0, *(values or [0.01])], percent, most=6)
        marks = [(position, alert.month.rate) for position, alert in alerts]
        yield charts.lines(f"{name} by month", x, y, lines, alerts=marks)


def _slots(months: Sequence[MonitoredMonth]) -> Iterator[_Slot]:
    """The records of a split month share its width."""
    for position, month in enumerate(months):
        if not month.spans:
            yield _Slot(position, None)
        for part, span in enumerate(month.spans):
            yield _Slot(position + (part + 0.5) / len(month.spans) - 0.5, span)


def _group_lines(slots: Sequence[_Slot], signal: Signal, alerted: Sequence[GroupKey]) -> list[charts.Line]:
    """The first few groups of `alerted` get a style and a name of their own."""
    names = {key: row.name for _, span in slots if span for key, row in span.record.rows.items()}
    styles = dict(zip(dict.fromkeys(alerted), _HIGHLIGHTS, strict=False))
    others = "Each other group" if styles else "Each group"
    faint = [charts.Line(others, _series(slots, signal, key), "faint") for key in names if key not in styles]
    return faint + [charts.Line(names[key], _series(slots, signal, key), style) for key, style in styles.items()]


def _series(slots: Sequence[_Slot], signal: Signal, group: GroupKey | None) -> _Points:
    """One group's rates, or with None everyone's."""
    return [(position, _rate(span.record, signal, group) if span else None) for position, span in slots]


def _rate(record: Monitoring, signal: Signal, group: GroupKey | None) -> float | None:
    traffic = record.rows.get(group) if group else record.overall
    sample = _sample(traffic, signal) if traffic else None
    return sample.rate if sample else None


def _validated(slots: Sequence[_Slot], signal: Signal) -> _Points:
    points: _Points = []
    for position, span in slots:
        rate = span.validated[signal] if span and signal != "not-accepted" else None
        points.append((position, float(rate.rate) if rate else None))
    return points
