"""What `monitor` found and wrote, for a person or for a program."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from checker.documents.counts import METRICS, Metric
from checker.documents.monitoring import Monitoring, Traffic
from checker.documents.names import fold
from checker.documents.reviews import TO_COMPLETE
from checker.documents.threshold import Threshold
from checker.measure.monitor.records import FiledMonth, Monitored
from checker.model.alerts import DriftTest
from checker.render import terminal
from checker.stats import drift
from checker.wording import join_words, percent, pluralise, wrapped


def rate(traffic: Traffic, metric: Metric) -> str:
    if sample := traffic.sample(metric):
        return percent(sample.rate)
    if not traffic.attempts:
        return "-"
    if not any(zone.labels_short for zone in traffic.zones):
        return "none seen"
    if not any(zone.labelled for zone in traffic.zones):
        return "no labels"
    low, high = drift.rate_range(traffic.zones, genuine=metric == "fnmr")
    return f"{percent(low, 2)}-{percent(high, 2)}"


def _table(threshold: Threshold, title: str, rows: Sequence[tuple[str, Traffic, str]]) -> Iterator[str]:
    cells = [[title, "attempts", "not accepted", *map(threshold.metric_name, METRICS), ""]]
    for name, traffic, remark in rows:
        share = percent(drift.not_accepted(traffic.zones).rate) if traffic.attempts else "-"
        cells.append([name, f"{traffic.attempts:,}", share, *(rate(traffic, metric) for metric in METRICS), remark])
    yield from terminal.table(cells, words=1)
    yield ""


def _when(record: Monitoring) -> str:
    return record.period + (f" {record.start.day}-{record.end.day}" if record.first_day or record.last_day else "")


def _change(threshold: Threshold, record: Monitoring, change: DriftTest, verb: str) -> str:
    what = "the share not accepted" if change.signal == "not-accepted" else threshold.metric_name(change.signal)
    rates = f"from {percent(change.baseline.rate)} to {percent(change.month.rate)}"
    return f"{_when(record)}: {what} for {record.rows[change.group].name} {verb} {rates}"


def _faults(month: FiledMonth) -> Iterator[str]:
    record = month.record
    if record.wrong_verdicts:
        yield f"{pluralise(record.wrong_verdicts, 'verdict')} differed from the policy's"
    if (seen := record.escalations) and seen.decided_automatically:
        yield f"{pluralise(seen.decided_automatically, 'score')} for review went to no person"
    if seen and seen.late:
        yield f"{seen.late:,} of {pluralise(seen.escalated, 'escalation')} came late"
    if record.fallback and record.fallback.offered < record.fallback.due:
        yield f"the fallback was offered at {record.fallback.offered:,} of {record.fallback.due:,} failures due one"
    if others := [version for version in record.model_versions if fold(version) != fold(record.model.version)]:
        yield f"model version {join_words(others)} was in use"
    if record.overall.unscored:
        yield f"{pluralise(record.overall.unscored, 'attempt')} had no usable score"
    if record.overall.attempts and not month.has_baseline:
        yield "there is no validation at these values to test the rates against"


def text(result: Monitored, width: int) -> Iterator[str]:
    yield from _tables(result)
    for label, words in (*_about_the_log(result), *_about_new_months(result), *_alerts(result), *_reviews(result)):
        yield from wrapped(words, width, f"{label}: ", "  ")
    for path in result.written:
        yield f"wrote {path}"
    yield from _next_steps(result, width)
    if not result.written:
        yield "nothing new was filed"


class _Remark(NamedTuple):
    label: str
    words: str


def _new_months(result: Monitored) -> list[FiledMonth]:
    return [month for month in result.months if month.state == "filed"]


def _tables(result: Monitored) -> Iterator[str]:
    """Every month as a whole, then the latest by group."""
    if not result.months:
        return
    threshold, latest = result.case.threshold, result.months[-1]
    months = [
        (_when(month.record), month.record.overall, f"{month.state}, ALERT" if month.rises else month.state)
        for month in result.months
    ]
    yield from _table(threshold, "month (UTC)", months)
    alerting = {rise.group for rise in latest.rises}
    groups = [(row.name, row, "ALERT" if row.key in alerting else "") for row in latest.record.groups]
    if groups:
        yield from _table(threshold, _when(latest.record), groups)


def _about_the_log(result: Monitored) -> Iterator[_Remark]:
    for note in result.notes:
        yield _Remark("note", note)
    for period, reason in result.skipped.items():
        yield _Remark("not filed", f"{period} {reason}")


def _about_new_months(result: Monitored) -> Iterator[_Remark]:
    short_of_labels = []
    for month in _new_months(result):
        record = month.record
        for fall in month.falls:
            yield _Remark("notice", _change(result.case.threshold, record, fall, "fell"))
        if faults := list(_faults(month)):
            yield _Remark("warning", f"{_when(record)}: {'; '.join(faults)}")
        if any(zone.labels_short for row in record.rows.values() for zone in row.zones):
            short_of_labels.append(record.period)
    if short_of_labels:
        yield _Remark(
            "warning",
            f"some groups have too few labels for a rate in {join_words(dict.fromkeys(short_of_labels))}; label what "
            f"--month {short_of_labels[-1]} --sample 1000 lists, then correct the record with --labels and --supersede",
        )


def _alerts(result: Monitored) -> Iterator[_Remark]:
    for month in result.months:
        if month.state == "differs":
            yield _Remark(
                "warning",
                f"this log does not give the counts in {month.path}, which stays as it is; "
                f"to correct it, add --month {month.record.period} --supersede REASON",
            )
        for rise in month.rises:
            yield _Remark("alert", _change(result.case.threshold, month.record, rise, "rose"))
    for event in result.events:
        if event.trigger != "monitoring-alert":
            yield _Remark("alert", event.detail)


def _reviews(result: Monitored) -> Iterator[_Remark]:
    for review in result.open_reviews:
        yield _Remark("review", f"`{review.id}` is open, for {review.reviewer} to complete by {review.due}")
    unanswered = {event.trigger for event in result.events} - {review.trigger for review in result.open_reviews}
    for trigger in sorted(unanswered):
        opening = f"agcheck new recalibration ID --threshold {result.case.id} --trigger {trigger}"
        yield _Remark("error", f"the threshold's `recalibration` has no reviewer or no time, so run: {opening}")


def _next_steps(result: Monitored, width: int) -> Iterator[str]:
    for month in _new_months(result):
        if month.record.supersedes:
            yield from terminal.next_step(f"agcheck approve {month.path} --by NAME", width)
    for review in result.open_reviews:
        path = result.case.at(review).file
        yield from terminal.next_step(f"add {TO_COMPLETE} to {path}, then agcheck approve {path} --by NAME", width)


def data(result: Monitored) -> dict[str, Any]:
    def rates(traffic: Traffic) -> dict[str, Any]:
        samples = {metric: traffic.sample(metric) for metric in METRICS}
        return {"attempts": traffic.attempts} | {name: found and found.rate for name, found in samples.items()}

    return {
        "format": 1,
        "threshold": result.case.id,
        "months": [
            {
                "period": month.record.period,
                "file": month.path,
                "state": month.state,
                "overall": rates(month.record.overall),
                "groups": [
                    {"attribute": row.attribute, "group": row.group} | rates(row) for row in month.record.groups
                ],
                "alerts": [
                    {"attribute": rise.group.attribute, "group": month.record.rows[rise.group].group}
                    | {"signal": rise.signal, "rate": rise.month.rate, "baseline": rise.baseline.rate}
                    for rise in month.rises
                ],
            }
            for month in result.months
        ],
        "not_filed": result.skipped,
        "open_reviews": [review.id for review in result.open_reviews],
        "written": list(result.written),
        "notes": result.notes,
    }
