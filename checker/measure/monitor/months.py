"""Which months a log can speak for. Evidence is never edited, so part of a month is not filed as the whole."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from checker.documents.monitoring import month_span
from checker.documents.threshold import Threshold
from checker.errors import CannotRun
from checker.measure.monitor.history import Policies
from checker.measure.monitor.replay import Span

_QUIET_DAYS = 4
"""A weekend with a holiday on each side."""
_TOO_FEW_TO_TELL = 100
_LONGEST_MONTH = 31
_DAY = timedelta(days=1)


class Months(NamedTuple):
    chosen: list[str]
    skipped: dict[str, str]
    """For each other month that the log touches, why it is not counted."""
    has_unfinished: bool = False
    """Whether the log has rows in a month that is not over."""


def live_days(threshold: Threshold, period: str) -> tuple[date, date]:
    first, last = month_span(period)
    return max(first, threshold.live_since or first), min(last, threshold.retired_on or last)


def choose_months(spans: Sequence[Span], threshold: Threshold, today: date, asked: Collection[str]) -> Months:
    """The months that were asked for, or else those that the log covers whole."""
    for period in asked:
        _check_can_be_filed(threshold, period, today)
    if asked or not spans:
        return Months(sorted(set(asked)), {})
    rows = sum((span.days for span in spans), Counter[date]())
    days = sorted(rows)
    allowed = _quiet_days_allowed(days, rows.total())
    chosen, skipped, has_unfinished = [], {}, False
    for period in _periods_between(days[0], days[-1]):
        first, last = live_days(threshold, period)
        seen = [day for day in days if first <= day <= last]
        if last >= today:
            if seen:
                skipped[period] = "is not over"
                has_unfinished = True
        elif not seen:
            skipped[period] = f"has no rows; if it had no traffic, file it with --month {period}"
        elif max((seen[0] - first).days, (last - seen[-1]).days) > allowed:
            skipped[period] = (
                f"has rows from day {seen[0].day} to {seen[-1].day} only; if that is all, add --month {period}"
            )
        else:
            chosen.append(period)
    return Months(chosen, skipped, has_unfinished)


def _check_can_be_filed(threshold: Threshold, period: str, today: date) -> None:
    first, last = live_days(threshold, period)
    if first > last:
        raise CannotRun(f"`{threshold.id}` was not live in {period}", "leave that month out")
    if last >= today:
        raise CannotRun(f"{period} is not over", f"run this again from {last + _DAY}")


def _quiet_days_allowed(days: Sequence[date], rows: int) -> int:
    """How many days at either end of a month may have no rows: three times a long gap for this log."""
    if rows < _TOO_FEW_TO_TELL:
        return _LONGEST_MONTH
    steps = [(later - day).days for day, later in pairwise(days)]
    gaps = sorted(step - 1 for step in steps if step <= _LONGEST_MONTH)
    long_gap = gaps[len(gaps) * 9 // 10] if gaps else 0
    return max(_QUIET_DAYS, 3 * long_gap)


def _periods_between(first: date, last: date) -> Iterator[str]:
    month = first.replace(day=1)
    while month <= last:
        period = f"{month:%Y-%m}"
        yield period
        month = month_span(period)[1] + _DAY


def check_history(spans: Sequence[Span], policies: Policies) -> None:
    for span in spans:
        if span.undated or (span.unknown_digests and not policies.complete):
            raise CannotRun(
                f"the policy that decided in {span.period} is not in the git history at hand",
                "run this in a full clone: `git fetch --unshallow`, or `fetch-depth: 0` in a workflow",
            )


def part_days(threshold: Threshold, parts: Sequence[Span]) -> list[tuple[date, date]]:
    """The days of a month's parts, in order. Together they cover it, and they overlap where two policies both ran."""
    first, last = live_days(threshold, parts[0].period)
    days = [(min(part.days), max(part.days)) for part in parts]
    days[0] = first, days[0][1]
    for position in range(len(days)):
        until = days[position + 1][0] - _DAY if position + 1 < len(days) else last
        furthest = max(range(position + 1), key=lambda earlier: days[earlier][1])
        days[furthest] = days[furthest][0], max(days[furthest][1], until)
    return days
