"""From log files to the counts of each month's records. Nothing here writes."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from checker.documents.monitoring import month_span
from checker.documents.names import UNKNOWN, GroupKey
from checker.documents.threshold import Threshold
from checker.measure.monitor import months
from checker.measure.monitor.columns import LogOptions
from checker.measure.monitor.groups import Groups, Names, find_groups
from checker.measure.monitor.history import Policies
from checker.measure.monitor.labels import merge_labels
from checker.measure.monitor.operations import count_operations
from checker.measure.monitor.reading import Log, read_log
from checker.measure.monitor.replay import FOUND, MISSED, Span, gather_profiles, replay
from checker.measure.monitor.traffic import TrafficTotals, Whose, count_traffic, fallback_column, traffic_fields
from checker.measure.tables.workspace import workspace
from checker.wording import pluralise


class LogFiles(NamedTuple):
    logs: Sequence[Path]
    labels: Sequence[Path] = ()
    options: LogOptions = LogOptions()


@dataclass(frozen=True)
class Replayed:
    log: Log
    options: LogOptions
    threshold: Threshold
    periods: list[str]
    skipped: dict[str, str]
    spans: list[Span]
    """Those of `periods`, each month's in order."""
    names: Names
    groups: Groups
    notes: list[str]


class Counted(NamedTuple):
    """One record's fields, and the rows behind them."""

    fields: dict[str, Any]
    rows: int


@contextmanager
def replayed(
    files: LogFiles, policies: Policies, names: Names, today: date, asked: Collection[str], *, keyed: bool = False
) -> Iterator[Replayed]:
    threshold, attributes = policies.versions[0], list(dict.fromkeys(key.attribute for key in names))
    with workspace(megabytes=700) as work:  # Unlike scores, a log needs almost no memory outside DuckDB.
        log = read_log(work, files.logs, files.options, policies, attributes, keyed or bool(files.labels))
        notes = merge_labels(log, files.labels, files.options) if files.labels else []
        spans = replay(log, policies)
        periods, skipped = months.choose_months(spans, threshold, today, asked)
        chosen = sorted((span for span in spans if span.period in periods), key=lambda s: (min(s.days), s.number))
        months.check_history(chosen, policies)
        if unwanted := [span.number for span in spans if span.period not in periods]:
            work.rows("DELETE FROM rulings WHERE list_contains($1, span)", unwanted)
        gather_profiles(log)
        if not threshold.searches:  # Real users' rate is known there, and probes must not stand in for it.
            work.db.execute(f"UPDATE profiles SET kind = NULL WHERE kind IN ({FOUND}, {MISSED})")
        groups = find_groups(log, names, files.options.grouping)
        notes += [*_notes(log, files.options, chosen), *groups.notes]
        yield Replayed(log, files.options, threshold, periods, skipped, chosen, names, groups, notes)


def _notes(log: Log, options: LogOptions, spans: Sequence[Span]) -> Iterator[str]:
    for reason, rows in log.tally.set_aside.items():
        where = "".join(f", from {place}" for place in log.tally.examples[reason][:1])
        yield f"{pluralise(rows, 'row')} set aside: {reason}{where}"
    if rows := sum(span.unknown_digests for span in spans):
        yield (
            f"{pluralise(rows, 'row carries', 'rows carry')} the digest of a policy that was never on this branch; "
            "each was judged by the policy of its day"
        )
    (rows,) = log.work.row("SELECT count(truth) FROM logged WHERE truth_source IS NULL")
    if rows and not options.truth_source:
        yield (
            f"{pluralise(rows, 'label')} with no `truth_source` went into no rate; "
            "if they come from reviews and random audits only, add --truth-source audit"
        )
    for name in log.unlogged_context:
        yield f"the log has no column for the context `{name}`, so routing by it was not checked"


def count_months(run: Replayed, policies: Policies) -> dict[str, list[Counted]]:
    """Each month's record, or its parts where the model or a mark changed."""
    log, fallback = run.log, fallback_column(run.log)
    totals = count_traffic(log, run.groups, bool(run.options.truth_source), fallback)
    operations = count_operations(log, [span.number for span in run.spans], run.threshold.model.version, bool(fallback))
    found: dict[str, list[Counted]] = {}
    for period in run.periods:
        parts = [span for span in run.spans if span.period == period]
        if not parts:
            first, last = months.live_days(run.threshold, period)
            fields = _heading(run.threshold, policies.on(last), period, first, last)
            found[period] = [Counted(fields | {"overall": {"users": 0}}, 0)]
            continue
        found[period] = [
            Counted(
                _heading(run.threshold, span.policy, period, *days)
                | _traffic(span.number, totals, run.names, bool(fallback))
                | operations[span.number],
                span.days.total(),
            )
            for span, days in zip(parts, months.part_days(run.threshold, parts), strict=True)
        ]
    return found


def _heading(threshold: Threshold, policy: Threshold, period: str, first: date, last: date) -> dict[str, Any]:
    whole = (first, last) == month_span(period)
    return {
        "threshold": threshold.id,
        "period": period,
        "first_day": None if whole else first,
        "last_day": None if whole else last,
        "model": policy.model,
        "pass_mark": policy.pass_mark,
        "review_floor": policy.review_floor,
    }


def _traffic(span: int, totals: dict[Whose, TrafficTotals], names: Names, with_fallback: bool) -> dict[str, Any]:
    rows = []
    for attribute in dict.fromkeys(key.attribute for key in names):
        groups = {key: name for key, name in names.items() if key.attribute == attribute}
        if (span, unknown := GroupKey(attribute, UNKNOWN)) in totals:
            groups[unknown] = UNKNOWN
        for key, name in groups.items():
            rows.append({"attribute": attribute, "group": name} | traffic_fields(totals[span, key], with_fallback))
    return {"overall": traffic_fields(totals[span, None], with_fallback), "groups": rows}
