"""What a threshold's monitoring records show: each month with its alerts, and who needed the fallback."""

from collections.abc import Sequence

from checker.documents.counts import METRICS
from checker.documents.monitoring import Monitoring, month_span
from checker.documents.reviews import FallbackReview
from checker.findings import Finding
from checker.model import deadlines
from checker.model.alerts import detector
from checker.model.case import Case
from checker.report.page import FallbackRow, FallbackTable, MonitoredMonth, MonitoredSpan
from checker.rules.ag676 import fallback
from checker.rules.assessment import group_outcomes

MAX_MONTHS = 24
MAX_FALLBACK_RECORDS = 4


def months(case: Case) -> list[MonitoredMonth]:
    if not case.monitoring:
        return []
    shown = []
    for period in _periods(case):
        spans = [_span(case, record) for record in case.monitoring if record.period == period]
        shown.append(MonitoredMonth(period, deadlines.month_due(period), spans))
    return shown


def _periods(case: Case) -> list[str]:
    """The latest months, unbroken: those on file, and those that test 8.4 wants."""
    known = {record.period for record in case.monitoring}
    if case.threshold.status == "production":
        known.update(deadlines.monitored_months(case))
    last_month, _ = month_span(max(known))
    latest = (deadlines.month_of(last_month, later) for later in range(1 - MAX_MONTHS, 1))
    return [period for period in latest if period >= min(known)]


def _span(case: Case, record: Monitoring) -> MonitoredSpan:
    drift = detector(case, record)
    validated = {metric: drift.baseline.overall(metric) if drift.baseline else None for metric in METRICS}
    return MonitoredSpan(record, drift.rises, validated)


def fallback_table(case: Case, findings: Sequence[Finding]) -> FallbackTable | None:
    """The quarter that test 8.7 looks at, or None if it shows no use of the fallback."""
    records = fallback.quarter(case)[-MAX_FALLBACK_RECORDS:]
    overall = FallbackRow("Everyone", [fallback.fallback_use(case, record.overall) for record in records], None)
    if not any(overall.uses):
        return None
    outcomes = group_outcomes(finding for finding in findings if finding.rule == fallback.RULE.id)
    names = {key: row.group for record in records for key, row in record.rows.items()}
    attributes: dict[str, list[FallbackRow]] = {}
    for key, name in names.items():
        uses = [fallback.fallback_use(case, record.rows[key]) if key in record.rows else None for record in records]
        attributes.setdefault(key.attribute, []).append(FallbackRow(name, uses, outcomes.get(key)))
    return FallbackTable(records, overall, attributes)


def fallback_reviews(case: Case) -> list[FallbackReview]:
    """The latest, and the others of the last 12 months."""
    reviews = case.records(FallbackReview)
    return [review for review in reviews if review is reviews[-1] or review.date + deadlines.YEAR >= case.today]
