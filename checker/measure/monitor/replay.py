"""Each logged verdict against the policy in force at the time, and the record that it belongs in.

Rows are gathered into situations that every policy treats alike, and the library's own judge answers each.
"""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta
from math import inf
from typing import Any, NamedTuple

import numpy as np

from checker.decisions.conditions import Context, holds
from checker.decisions.verdicts import Judge
from checker.documents.threshold import Threshold
from checker.measure.monitor import sql
from checker.measure.monitor.history import Policies, day_of
from checker.measure.monitor.reading import Log

UNSCORED = 3
"""A fourth zone, for failures to acquire."""
FOUND, MISSED = 4, 5
"""What became of a seeded probe."""
VISIT_MINUTES = 30
_DEPLOYS_WITHIN = timedelta(days=1)
_EPOCH = date(1970, 1, 1)


@dataclass
class Span:
    """The decisions of one month at one model, pass mark and floor."""

    number: int
    period: str
    policy: Threshold
    days: Counter[date] = field(default_factory=Counter)
    """Rows on each day."""
    unknown_digests: int = 0
    undated: bool = False
    """Whether a row without a digest is older than the history at hand."""


class _Ruling(NamedTuple):
    situation: int
    span: int
    zone: int
    wrong: bool
    needs_person: bool
    after_failures: float
    within: float


def replay(log: Log, policies: Policies) -> list[Span]:
    """Creates the view `decisions`: the rows that count, each with its ruling. Sets the others aside."""
    versions, current = policies.versions, policies.versions[0]
    judges = [Judge(version) for version in versions]
    cuts = sorted({float(mark) for v in versions for mark in (v.score.min, v.score.max, v.pass_mark, v.floor)})
    epoch = " + ".join(["0", *(f"(time >= {second * 10**6})::INTEGER" for second, _ in policies.timeline[1:])])
    keys = ["(time // 86400000000)::INTEGER", "stamp", epoch, sql.interval("score", cuts), "verdict"]
    keys += [f"c{position}" for position in range(len(log.context))]
    names = ", ".join(f"k{position}" for position in range(len(keys)))
    situations = log.work.rows(
        f"""SELECT hash({names}), count(*), {names} FROM (SELECT {", ".join(keys)} FROM logged) AS rows({names})
            GROUP BY {names} ORDER BY {names}"""
    )
    spans: dict[tuple[object, ...], Span] = {}
    rulings: list[_Ruling] = []
    for situation, rows, days, stamp, era, place, verdict, *given in situations:
        day, stamped = _EPOCH + timedelta(days), stamp is not None and stamp != sql.UNREADABLE
        position = stamp if stamped else policies.timeline[era][1]
        policy, judge, score = versions[position], judges[position], sql.inside(place, cuts)
        context = _context(log, given)
        if reason := _left_out(current, policy, judge, day, context):
            log.tally.put_aside(reason, rows)
            continue
        period = f"{day:%Y-%m}"
        values = period, policy.model.key, policy.pass_mark, policy.review_floor
        span = spans.setdefault(values, Span(len(spans), period, policy))
        span.days[day] += rows
        span.unknown_digests += rows if stamp == sql.UNREADABLE else 0
        span.undated |= not stamped and day < policies.shallow_until

        logged = sql.VERDICTS[verdict]
        right = _right_verdicts(policy, judge, score, context)
        if stamp is None and era and day <= day_of(policies.timeline[era][0]) + _DEPLOYS_WITHIN:
            before = policies.timeline[era - 1][1]
            right |= _right_verdicts(versions[before], judges[before], score, context)
        zone, wrong = judge.zone(score), logged not in right
        within = policy.escalation and policy.escalation.within
        rulings.append(
            _Ruling(
                situation,
                span.number,
                sql.VERDICTS.index(zone) if zone else UNSCORED,
                wrong,
                right == {"review"},
                judge.after_failures,
                within.total_seconds() if within else inf,
            )
        )
    _create_view(log, rulings, f"hash({', '.join(keys)})", max(_failures_counted(version) for version in versions))
    return list(spans.values())


def _failures_counted(policy: Threshold) -> int:
    return min(policy.fallback.after_failures, 10) if policy.fallback else 1


def _context(log: Log, given: list[Any]) -> Context:
    pairs = zip(log.context.items(), given, strict=True)
    return {name: sql.inside(cell, cuts) if cuts else cell for (name, cuts), cell in pairs}


def _left_out(current: Threshold, policy: Threshold, judge: Judge, day: date, context: Context) -> str | None:
    if policy.status == "draft" or day < (current.live_since or day):
        return "before it went live"
    if day > (current.retired_on or day):
        return "after it was retired"
    return "another member of the family" if holds(judge.applies_when, context) is False else None


def _right_verdicts(policy: Threshold, judge: Judge, score: float, context: Context) -> set[str]:
    """More than one only where the log lacks what the policy went by, or the matcher gave no score."""
    if policy.status == "suspended":
        return {"review"}
    verdict, reason = judge.verdict(score, context)
    zone = judge.zone(score)
    if zone is None:
        return {"review", "reject"}
    if reason != "context" and any(name not in context for name, _ in policy.context_keys()):
        return {"review", "review" if zone == "accept" and policy.review_all else zone}
    if reason == "below-floor" and any(holds(each, context) is None for each in judge.always_review_when):
        return {"review", "reject"}
    return {verdict}


def _create_view(log: Log, rulings: list[_Ruling], situation: str, most_failures: int) -> None:
    db, kinds = log.work.db, (np.uint64, np.int16, np.int8, bool, bool, np.float64, np.float64)
    columns = {
        name: np.array([ruling[place] for ruling in rulings], kind)
        for place, (name, kind) in enumerate(zip(_Ruling._fields, kinds, strict=True))
    }
    db.register("rulings_given", columns)
    db.execute("CREATE TABLE rulings AS FROM rulings_given")
    (lowest,) = log.work.row("SELECT min(attempt) FROM logged")
    source = "logged"
    if lowest is not None:
        first_number = min(lowest, 1)
        first, failures = f"coalesce(attempt = {first_number}, true)", f"coalesce(attempt - {first_number}, 0)"
    else:
        _find_visits(log, most_failures)
        source, first, failures = "logged LEFT JOIN retries USING (line)", "rejects IS NULL", "coalesce(rejects, 0)"
    db.execute(
        f"""CREATE VIEW decisions AS
            SELECT *, {first} AS first, coalesce(consecutive_failures, {failures}) AS failures,
                   truth_source IS NOT DISTINCT FROM {sql.PROBE} AS probe
            FROM {source} JOIN rulings ON situation = {situation}"""
    )


def gather_profiles(log: Log) -> None:
    """Creates the small table `profiles`, so that one pass serves all that is not counted by user or by event."""
    groups = "".join(f", any_value(g{position}) AS g{position}" for position in range(len(log.attributes)))
    log.work.db.execute(
        f"""CREATE TABLE profiles AS
            SELECT span, combination, model_version,
                   CASE WHEN probe AND truth IS DISTINCT FROM {sql.IMPOSTOR} THEN
                          CASE WHEN zone = {sql.ACCEPT} THEN {FOUND} ELSE {MISSED} END
                        WHEN zone = {UNSCORED} AND first AND NOT probe THEN {UNSCORED} END AS kind,
                   count(*) AS rows, max(gallery_size) AS gallery_size{groups}
            FROM decisions GROUP BY ALL"""
    )


def _find_visits(log: Log, most_failures: int) -> None:
    """With no attempt numbers, a retry is what follows within half an hour of an attempt that was not accepted."""
    chain, rejects = "true", ["0"]
    for back in range(1, most_failures):
        gap = f"lag(time, {back - 1}) OVER w - lag(time, {back}) OVER w"
        chain += f" AND lag(verdict, {back}) OVER w = {sql.REJECT} AND {gap} <= {VISIT_MINUTES * 60_000_000}"
        rejects.append(f"coalesce({chain}, false)::INTEGER")
    log.work.db.execute(
        f"""CREATE TABLE retries AS SELECT line, {" + ".join(rejects)} AS rejects FROM logged
            WHERE subject IN (SELECT subject FROM log WHERE verdict <> {sql.ACCEPT})
            WINDOW w AS (PARTITION BY subject ORDER BY time, line)
            QUALIFY lag(verdict) OVER w <> {sql.ACCEPT} AND time - lag(time) OVER w <= {VISIT_MINUTES * 60_000_000}"""
    )
