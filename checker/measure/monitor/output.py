"""What `monitor` found and wrote, for a person or for a program."""

from collections.abc import Iterator, Sequence
from typing import Any

from checker import wording
from checker.documents.counts import METRICS, Metric
from checker.documents.monitoring import Monitoring, Traffic
from checker.documents.names import fold
from checker.documents.reviews import TO_COMPLETE
from checker.documents.threshold import Threshold
from checker.measure.monitor.run import FiledMonth, Monitored
from checker.model.alerts import DriftTest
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
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for name, *numbers, remark in cells:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, numbers, widths[1:]), remark]).rstrip()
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
    def said(label: str, words: str) -> list[str]:
        return wrapped(words, width, f"{label}: ", "  ")

    threshold, months = result.case.threshold, result.months
    if months:
        states = [(_when(m.record), m.record.overall, m.state + (", ALERT" if m.rises else "")) for m in months]
        yield from _table(threshold, "month (UTC)", states)
        latest = months[-1]
        alerting = {rise.group for rise in latest.rises}
        if rows := [(row.name, row, "ALERT" * (row.key in alerting)) for row in latest.record.groups]:
            yield from _table(threshold, _when(latest.record), rows)
    for note in result.notes:
        yield from said("note", note)
    for period, reason in result.skipped.items():
        yield from said("not filed", f"{period} {reason}")
    new = [month for month in months if month.state == "filed"]
    for month in new:
        for fall in month.falls:
            yield from said("notice", _change(threshold, month.record, fall, "fell"))
        if faults := list(_faults(month)):
            yield from said("warning", f"{_when(month.record)}: {'; '.join(faults)}")
    if short := [
        m.record.period for m in new if any(z.labels_short for row in m.record.rows.values() for z in row.zones)
    ]:
        next_step = (
            f"label what --month {short[-1]} --sample 1000 lists, then correct the record with --labels and --supersede"
        )
        yield from said(
            "warning", f"some groups have too few labels for a rate in {join_words(dict.fromkeys(short))}; {next_step}"
        )
    for month in months:
        if month.state == "differs":
            correct = f"to correct it, add --month {month.record.period} --supersede REASON"
            yield from said(
                "warning", f"this log does not give the counts in {month.path}, which stays as it is; {correct}"
            )
        for rise in month.rises:
            yield from said("alert", _change(threshold, month.record, rise, "rose"))
    for event in result.events:
        if event.trigger != "monitoring-alert":
            yield from said("alert", event.detail)
    for review in result.open_reviews:
        yield from said("review", f"`{review.id}` is open, for {review.reviewer} to complete by {review.due}")
    for trigger in {event.trigger for event in result.events} - {review.trigger for review in result.open_reviews}:
        opening = f"agcheck new recalibration ID --threshold {threshold.id} --trigger {trigger}"
        yield from said("error", f"the threshold's `recalibration` has no reviewer or no time, so run: {opening}")
    yield from (f"wrote {path}" for path in result.written)
    for month in new:
        if month.record.supersedes:
            yield f"  = next: agcheck approve {month.path} --by NAME"
    for review in result.open_reviews:
        path = result.case.at(review).file
        step = f"add {TO_COMPLETE} to {path}, "
        step += f"then agcheck approve {path} --by NAME"
        yield from wording.next_step(step, width, "  = next: ")
    if not result.written:
        yield "nothing new was filed"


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
