"""Which months a log can speak for. Evidence is never edited, so part of a month is not filed as the whole."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from itertools import pairwise

from checker.documents.monitoring import month_span
from checker.documents.threshold import Threshold
from checker.errors import CannotRun
from checker.measure.monitor.history import Policies
from checker.measure.monitor.replay import Span

_QUIET_DAYS = 4
"""A weekend with a holiday on each side."""
_TOO_FEW_TO_TELL = 100
_DAY = timedelta(days=1)


def live_days(threshold: Threshold, period: str) -> tuple[date, date]:
    first, last = month_span(period)
    return max(first, threshold.live_since or first), min(last, threshold.retired_on or last)


def choose_months(
    spans: Sequence[Span], threshold: Threshold, today: date, asked: Collection[str]
) -> tuple[list[str], dict[str, str]]:
    """The months to count, and for each other that the log touches, why not."""
    for period in asked:
        first, last = live_days(threshold, period)
        if first > last:
            raise CannotRun(f"`{threshold.id}` was not live in {period}", "leave that month out")
        if last >= today:
            raise CannotRun(f"{period} is not over", f"run this again from {last + _DAY}")
    if asked or not spans:
        return sorted(set(asked)), {}
    rows = sum((span.days for span in spans), Counter[date]())
    days = sorted(rows)
    gaps = [(later - day).days - 1 for day, later in pairwise(days) if (later - day).days <= 31]
    usual = sorted(gaps)[len(gaps) * 9 // 10] if gaps else 0
    allowed = max(_QUIET_DAYS, 3 * usual) if rows.total() >= _TOO_FEW_TO_TELL else 31
    chosen, skipped = [], dict[str, str]()
    month = days[0].replace(day=1)
    while month <= days[-1]:
        period = f"{month:%Y-%m}"
        first, last = live_days(threshold, period)
        seen = [day for day in days if first <= day <= last]
        if last >= today:
            skipped |= {period: "is not over"} if seen else {}
        elif not seen:
            skipped[period] = f"has no rows; if it had no traffic, file it with --month {period}"
        elif max((seen[0] - first).days, (last - seen[-1]).days) > allowed:
            skipped[period] = (
                f"has rows from day {seen[0].day} to {seen[-1].day} only; if that is all, add --month {period}"
            )
        else:
            chosen.append(period)
        month = month_span(period)[1] + _DAY
    return chosen, skipped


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
