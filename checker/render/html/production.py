"""What the monitoring records show: monthly rates with their alerts, and who needed the fallback."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from markupsafe import Markup

from checker.documents.monitoring import Monitoring, Signal, Traffic, month_span
from checker.documents.names import GroupKey
from checker.documents.quantities import spell_duration
from checker.documents.reviews import FallbackReview
from checker.model import deadlines
from checker.model.alerts import DriftTest, alerts, detector
from checker.model.case import Case
from checker.render.page import axes, charts
from checker.rules.ag676.fallback import fallback_use, quarter
from checker.stats import drift
from checker.wording import percent

MONTHS_SHOWN = 24
SIGNALS: tuple[Signal, ...] = ("fmr", "fnmr", "not-accepted")
_HIGHLIGHTS = ("second", "third", "fourth")
_FALLBACK_COLUMNS = 4


class MonthRow(NamedTuple):
    """A record, or a month that should have one."""

    name: str
    position: float
    record: Monitoring | None = None
    alerts: list[DriftTest] = []  # noqa: RUF012
    due: date | None = None


def signal_name(case: Case, signal: Signal) -> str:
    return "Not accepted" if signal == "not-accepted" else case.threshold.metric_name(signal)


def _sample(traffic: Traffic, signal: Signal) -> drift.Sample | None:
    sample = drift.not_accepted(traffic.zones) if signal == "not-accepted" else traffic.sample(signal)
    return sample if sample and sample.trials else None


def rate_text(traffic: Traffic, signal: Signal) -> str:
    """No errors among few attempts is not a rate of zero, so it is given as a count."""
    sample = _sample(traffic, signal)
    return f"0 in {sample.trials:,.0f}" if sample and not sample.errors else percent(sample.rate if sample else None)


def span(record: Monitoring) -> str:
    whole = (record.start, record.end) == month_span(record.period)
    return record.period if whole else f"{record.period}, days {record.start.day} to {record.end.day}"


def _periods(case: Case) -> list[str]:
    """The latest months, unbroken: those on file, and those that test 8.4 wants."""
    wanted = deadlines.monitored_months(case) if case.threshold.status == "production" else []
    known = sorted({*wanted, *(record.period for record in case.monitoring)})
    last = month_span(known[-1])[0]
    return [month for back in range(1 - MONTHS_SHOWN, 1) if (month := deadlines.month_of(last, back)) >= known[0]]


def months(case: Case) -> list[MonthRow]:
    found = []
    for position, period in enumerate(_periods(case) if case.monitoring else ()):
        records = [record for record in case.monitoring if record.period == period]
        for n, record in enumerate(records):
            found.append(
                MonthRow(span(record), position + (n + 0.5) / len(records) - 0.5, record, alerts(case, record))
            )
        found += [] if records else [MonthRow(period, position, due=deadlines.month_due(period))]
    return found


def trends(case: Case, shown: list[MonthRow]) -> Iterator[Markup]:
    """A chart for each signal that has values. The groups that alerted most recently get lines of their own."""
    x = axes.categories("Month", _periods(case))
    names = {key: row.name for month in shown if month.record for key, row in month.record.rows.items()}
    for signal in SIGNALS:
        raised = [(month, alert) for month in shown for alert in month.alerts if alert.signal == signal]
        styles = dict(zip(dict.fromkeys(alert.group for _, alert in reversed(raised)), _HIGHLIGHTS, strict=False))
        others = "Each other group" if styles else "Each group"
        drawn = [charts.Line(others, _series(shown, signal, key), "faint") for key in names if key not in styles]
        drawn += [charts.Line(names[key], _series(shown, signal, key), style) for key, style in styles.items()]
        drawn.append(charts.Line("Everyone", _series(shown, signal, None), dots=True))
        if any(value is not None for line in drawn for _, value in line.points):
            drawn.append(charts.Line("As validated, overall", _baseline(case, shown, signal), "limit"))
            values = [value for line in drawn for _, value in line.points if value]
            y = axes.linear(signal_name(case, signal), [0.0, *(values or [0.01])], percent, most=6)
            marks = [(month.position, alert.month.rate) for month, alert in raised]
            yield charts.lines(f"{signal_name(case, signal)} by month", x, y, drawn, alerts=marks)


def _series(shown: list[MonthRow], signal: Signal, key: GroupKey | None) -> list[tuple[float, float | None]]:
    rows = ((m.position, m.record and (m.record.rows.get(key) if key else m.record.overall)) for m in shown)
    return [(position, sample.rate if row and (sample := _sample(row, signal)) else None) for position, row in rows]


def _baseline(case: Case, shown: list[MonthRow], signal: Signal) -> list[tuple[float, float | None]]:
    points: list[tuple[float, float | None]] = []
    for month in shown:
        baseline = detector(case, month.record).baseline if month.record else None
        validated = baseline.overall(signal) if baseline and signal != "not-accepted" else None
        points.append((month.position, float(validated.rate) if validated else None))
    return points


def median_time(record: Monitoring) -> str:
    duration = record.escalations and record.escalations.median_time
    if not duration:
        return "no data"
    unit = timedelta(minutes=1) if duration >= timedelta(minutes=2) else timedelta(seconds=1)
    return spell_duration(round(duration / unit) * unit)


class FallbackRow(NamedTuple):
    key: GroupKey | None
    group: str
    uses: list[tuple[int, int] | None]


class FallbackTable(NamedTuple):
    records: list[Monitoring]
    overall: FallbackRow
    attributes: dict[str, list[FallbackRow]]


def fallback_table(case: Case) -> FallbackTable | None:
    """The quarter that test 8.7 looks at, or None if it shows no use of the fallback."""
    records = quarter(case)[-_FALLBACK_COLUMNS:]
    attributes: dict[str, list[FallbackRow]] = {}
    for key, group in {key: row.group for record in records for key, row in record.rows.items()}.items():
        uses = [fallback_use(case, record.rows[key]) if key in record.rows else None for record in records]
        attributes.setdefault(key.attribute, []).append(FallbackRow(key, group, uses))
    overall = FallbackRow(None, "Everyone", [fallback_use(case, record.overall) for record in records])
    return FallbackTable(records, overall, attributes) if any(overall.uses) else None


def fallback_reviews(case: Case) -> list[FallbackReview]:
    """The latest, and the others of the last 12 months."""
    reviews = case.records(FallbackReview)
    return [review for review in reviews if review is reviews[-1] or review.date + deadlines.YEAR >= case.today]
