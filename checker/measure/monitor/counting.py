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
from checker.measure.monitor.columns import LogOptions
from checker.measure.monitor.decisions import Decisions, Profiles, gather_profiles, join_rulings
from checker.measure.monitor.groups import Groups, Names, find_groups
from checker.measure.monitor.history import Policies
from checker.measure.monitor.labels import merge_labels
from checker.measure.monitor.log_checks import check_log
from checker.measure.monitor.months import Months, check_history, choose_months, live_days, part_days
from checker.measure.monitor.operations import count_operations
from checker.measure.monitor.reading import Log, read_log
from checker.measure.monitor.replay import Span, replay
from checker.measure.monitor.traffic import TrafficTotals, Whose, count_traffic, fallback_column, label, traffic_fields
from checker.measure.monitor.users import Logged
from checker.measure.tables.workspace import workspace
from checker.wording import pluralise


class LogFiles(NamedTuple):
    logs: Sequence[Path]
    labels: Sequence[Path] = ()
    options: LogOptions = LogOptions()


@dataclass(frozen=True)
class Replayed:
    """A log, ready for counting while its workspace is open."""

    decisions: Decisions
    profiles: Profiles
    options: LogOptions
    threshold: Threshold
    months: Months
    spans: list[Span]
    """Those of the chosen months, each month's in order."""
    names: Names
    groups: Groups
    notes: list[str]


class Counted(NamedTuple):
    """One record's fields, and the rows behind them."""

    fields: dict[str, Any]
    rows: int


@contextmanager
def replay_log(
    files: LogFiles, policies: Policies, names: Names, today: date, asked: Collection[str], *, keyed: bool = False
) -> Iterator[Replayed]:
    threshold, attributes = policies.versions[0], list(dict.fromkeys(key.attribute for key in names))
    with workspace(megabytes=700) as work:  # Unlike scores, a log needs almost no memory outside DuckDB.
        log = read_log(work, files.logs, files.options, policies, attributes, keyed or bool(files.labels))
        check_log(log, policies.versions)
        notes = merge_labels(log, files.labels, files.options) if files.labels else []
        ruled = replay(log, policies)
        months = choose_months(ruled.spans, threshold, today, asked)
        spans = [span for span in ruled.spans if span.period in months.chosen]
        spans.sort(key=lambda span: (min(span.days), span.number))
        check_history(spans, policies)
        decisions = join_rulings(log, ruled, {span.number for span in spans}, policies)
        profiles = gather_profiles(decisions, searches=threshold.searches)
        groups = find_groups(profiles, names, files.options.grouping)
        notes += [*_notes(log, files.options, spans), *groups.notes]
        yield Replayed(decisions, profiles, files.options, threshold, months, spans, names, groups, notes)


def _notes(log: Log, options: LogOptions, spans: Sequence[Span]) -> Iterator[str]:
    for reason, rows in log.tally.set_aside.items():
        where = "".join(f", from {place}" for place in log.tally.examples[reason][:1])
        yield f"{pluralise(rows, 'row')} set aside: {reason}{where}"
    if rows := sum(span.unknown_digests for span in spans):
        yield (
            f"{pluralise(rows, 'row carries', 'rows carry')} the digest of a policy that was never on this branch; "
            "each was judged by the policy of its day"
        )
    (rows,) = log.work.row(f"SELECT count(truth) FROM {log.view} WHERE truth_source IS NULL")
    if rows and not options.truth_source:
        yield (
            f"{pluralise(rows, 'label')} with no `truth_source` went into no rate; "
            "if they come from reviews and random audits only, add --truth-source audit"
        )
    for name in log.unlogged_context:
        yield f"the log has no column for the context `{name}`, so routing by it was not checked"


def count_months(replayed: Replayed, policies: Policies) -> dict[str, list[Counted]]:
    """Each month's record, or its parts where the model or a mark changed."""
    if not replayed.months.chosen:
        return {}
    decisions, profiles, threshold = replayed.decisions, replayed.profiles, replayed.threshold
    logged = Logged(label(assumed=bool(replayed.options.truth_source)), fallback_column(decisions.log))
    with_fallback = logged.fallback is not None
    totals = count_traffic(decisions, profiles, replayed.groups, logged)
    numbers = [span.number for span in replayed.spans]
    operations = count_operations(decisions, profiles, numbers, threshold.model.version, with_fallback)
    counted: dict[str, list[Counted]] = {}
    for period in replayed.months.chosen:
        spans = [span for span in replayed.spans if span.period == period]
        if not spans:
            counted[period] = [_empty_month(threshold, policies, period)]
            continue
        counted[period] = []
        for span, (first, last) in zip(spans, part_days(threshold, spans), strict=True):
            fields = _heading(threshold, span.policy, period, first, last)
            fields |= _traffic(span.number, totals, replayed.names, with_fallback)
            fields |= operations[span.number]
            counted[period].append(Counted(fields, span.days.total()))
    return counted


def _empty_month(threshold: Threshold, policies: Policies, period: str) -> Counted:
    first, last = live_days(threshold, period)
    return Counted(_heading(threshold, policies.on(last), period, first, last) | {"overall": {"users": 0}}, 0)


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
