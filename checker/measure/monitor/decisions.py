"""The rows of a log that count, each with its ruling and its place among one person's attempts."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from checker.documents.threshold import Threshold
from checker.measure.monitor import sql
from checker.measure.monitor.history import Policies
from checker.measure.monitor.reading import Log
from checker.measure.monitor.replay import UNSCORED, Replay, Ruling

FOUND, MISSED = 4, 5
"""What became of a seeded probe."""
_VISIT = 30 * sql.MINUTE
_MAX_FAILURES_COUNTED = 10
_RULING_TYPES = (np.uint64, np.int16, np.int8, bool, bool, np.float64, np.float64)


class Decisions(NamedTuple):
    log: Log
    view: str
    """The log's columns and a Ruling's, with `first` (attempt), `failures` (just before it) and `probe` (seeded)."""


class Profiles(NamedTuple):
    """A small summary, so that one pass serves all that is not counted by user or by event."""

    log: Log
    table: str
    """`rows`, `gallery_size` and g0, g1... for each `span`, `combination`, `model_version` and `kind`.

    The kind is FOUND, MISSED, UNSCORED or NULL.
    """


def join_rulings(log: Log, replay: Replay, spans: Collection[int], policies: Policies) -> Decisions:
    """The rows of these spans."""
    rulings = _store(log, [ruling for ruling in replay.rulings if ruling.span in spans])
    (lowest_attempt,) = log.work.row(f"SELECT min(attempt) FROM {log.view}")
    if lowest_attempt is None:
        retries = _find_retries(log, max(map(_failures_counted, policies.versions)))
        rows = f"{log.view} LEFT JOIN {retries} USING (line)"
        first, failures = "rejects IS NULL", "coalesce(rejects, 0)"
    else:
        rows = log.view
        start = min(lowest_attempt, 1)  # Some logs count from 0.
        first, failures = f"coalesce(attempt = {start}, true)", f"coalesce(attempt - {start}, 0)"
    view = log.work.name("decisions")
    log.work.db.execute(
        f"""CREATE VIEW {view} AS
            SELECT *, {first} AS first, coalesce(consecutive_failures, {failures}) AS failures,
                   truth_source IS NOT DISTINCT FROM {sql.PROBE} AS probe
            FROM {rows} JOIN {rulings} ON situation = {replay.situation}"""
    )
    return Decisions(log, view)


def _store(log: Log, rulings: list[Ruling]) -> str:
    columns = {}
    for name, kind in zip(Ruling._fields, _RULING_TYPES, strict=True):
        columns[name] = np.array([getattr(ruling, name) for ruling in rulings], kind)
    arrays, table = log.work.name("arrays"), log.work.name("rulings")
    log.work.db.register(arrays, columns)
    log.work.db.execute(f"CREATE TABLE {table} AS FROM {arrays}")
    return table


def _failures_counted(policy: Threshold) -> int:
    return min(policy.fallback.after_failures, _MAX_FAILURES_COUNTED) if policy.fallback else 1


def _find_retries(log: Log, most_failures: int) -> str:
    """With no attempt numbers, a retry is what follows within half an hour of an attempt that was not accepted.

    Gives a table of each retry's `line`, with the `rejects` in a row just before it.
    """
    chain, rejects = "true", ["0"]
    for back in range(1, most_failures):
        gap = f"lag(time, {back - 1}) OVER w - lag(time, {back}) OVER w"
        chain += f" AND lag(verdict, {back}) OVER w = {sql.REJECT} AND {gap} <= {_VISIT}"
        rejects.append(f"coalesce({chain}, false)::INTEGER")
    table = log.work.name("retries")
    log.work.db.execute(
        f"""CREATE TABLE {table} AS SELECT line, {" + ".join(rejects)} AS rejects FROM {log.view}
            WHERE subject IN (SELECT subject FROM {log.table} WHERE verdict <> {sql.ACCEPT})
            WINDOW w AS (PARTITION BY subject ORDER BY time, line)
            QUALIFY lag(verdict) OVER w <> {sql.ACCEPT} AND time - lag(time) OVER w <= {_VISIT}"""
    )
    return table


def gather_profiles(decisions: Decisions, *, searches: bool) -> Profiles:
    """Probes count only in searches. In verification real users' rate is known, and probes must not stand in for it."""
    log = decisions.log
    probe_result = f"CASE WHEN zone = {sql.ACCEPT} THEN {FOUND} ELSE {MISSED} END" if searches else "NULL"
    groups = "".join(f", any_value(g{position}) AS g{position}" for position in range(len(log.attributes)))
    table = log.work.name("profiles")
    log.work.db.execute(
        f"""CREATE TABLE {table} AS
            SELECT span, combination, model_version,
                   CASE WHEN probe AND truth IS DISTINCT FROM {sql.IMPOSTOR} THEN {probe_result}
                        WHEN zone = {UNSCORED} AND first AND NOT probe THEN {UNSCORED} END AS kind,
                   count(*) AS rows, max(gallery_size) AS gallery_size{groups}
            FROM {decisions.view} GROUP BY ALL"""
    )
    return Profiles(log, table)
