"""First attempts, labels and users, overall and by group, in each span of a log."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import ROUND_CEILING, Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray

from checker.documents.names import GroupKey
from checker.measure.monitor import sql
from checker.measure.monitor.groups import Groups
from checker.measure.monitor.reading import Log
from checker.measure.monitor.replay import FOUND, MISSED, UNSCORED
from checker.stats import drift

Whose = tuple[int, GroupKey | None]
"""A span, and a group or everyone."""

_BITS = 31
"""A user's three counts in a zone are added up as one number, which takes a third of the memory."""


@dataclass
class TrafficTotals:
    users: int = 0
    fallback_users: int = 0
    counts: NDArray[np.float64] = field(default_factory=lambda: np.zeros(9))
    moments: NDArray[np.float64] = field(default_factory=lambda: np.zeros((9, 9)))
    unscored: int = 0
    probes: int = 0
    missed: int = 0


def label(assumed: bool) -> str:
    """SQL for a row's truth, or NULL unless it comes from a review or a random audit."""
    source = f"coalesce(truth_source, {sql.RANDOM})" if assumed else "truth_source"
    return f"coalesce(audited, CASE WHEN {source} = {sql.RANDOM} THEN truth END)"


def fallback_column(log: Log) -> str | None:
    """Who needed the fallback: those who used it or, where use is not logged, those who were offered it."""
    used, offered = log.work.row("SELECT count(fallback_used), count(fallback_offered) FROM logged")
    return "fallback_used" if used else "fallback_offered" if offered else None


def count_traffic(log: Log, groups: Groups, assumed: bool, fallback: str | None) -> dict[Whose, TrafficTotals]:
    totals: dict[Whose, TrafficTotals] = defaultdict(TrafficTotals)
    for span, combination, unscored, probes, missed in log.work.rows(
        f"""SELECT span, combination, sum(rows * (kind = {UNSCORED})::INTEGER),
                   sum(rows * (kind IN ({FOUND}, {MISSED}))::INTEGER), sum(rows * (kind = {MISSED})::INTEGER)
            FROM profiles WHERE kind IS NOT NULL GROUP BY ALL"""
    ):
        for group in (None, *groups.of[combination]):
            total = totals[span, group]
            total.unscored, total.probes, total.missed = (
                total.unscored + unscored,
                total.probes + probes,
                total.missed + missed,
            )

    users = _users(log, "decisions", "combination", "", assumed, fallback)
    _add(totals, users, np.zeros(len(users["span"]), int), [None])
    distinct, places = np.unique(users["whose"], return_inverse=True)
    for position in range(len(log.attributes)):
        keys = groups.keys(position)
        code = {combination: keys.index(of[position]) for combination, of in groups.of.items()}
        if not users["mixed"].any():
            _add(totals, users, np.array([code[int(each)] for each in distinct], int)[places], keys)
        else:  # Someone is in different groups in different rows, and counts in each.
            lookup = {"combination": np.array(list(code), np.uint64), "code": np.array(list(code.values()))}
            log.work.db.register("codes", lookup)
            split = _users(log, "decisions JOIN codes USING (combination)", "code", ", code", assumed, fallback)
            _add(totals, split, split["whose"], keys)
    return totals


def _users(log: Log, source: str, whose: str, split: str, assumed: bool, fallback: str | None) -> dict[str, Any]:
    """How many users have each pattern of attempts, labels and fallback."""
    labelled = f"WHEN {sql.IMPOSTOR} THEN 1 WHEN {sql.GENUINE} THEN {1 << _BITS}"
    unit = f"CASE {label(assumed)} {labelled} ELSE {1 << 2 * _BITS} END"
    sums = ", ".join(f"sum(CASE WHEN first AND zone = {zone} THEN unit ELSE 0 END) AS z{zone}" for zone in range(3))
    parts = ", ".join(
        f"((z{zone} >> {shift * _BITS}) & {(1 << _BITS) - 1})::INTEGER AS n{3 * zone + place}"
        for zone in range(3)
        for place, shift in enumerate((2, 1, 0))
    )
    usual = f"first AND zone = {sql.ACCEPT} AND {label(assumed)} IS NULL AND coalesce({fallback or 0}, 0) = 0"
    rows = f"SELECT *, coalesce(subject, line::UBIGINT) AS person, {usual} AS usual FROM {source} WHERE NOT probe"
    query = f"""
        WITH everyone AS (
          SELECT span, person{split}, min({whose}) AS whose, whose <> max({whose}) AS mixed,
                 count(*) FILTER (usual) AS n
          FROM ({rows}) GROUP BY span, person{split}
        ), unusual AS (  -- Most rows need only a count, so the wide sums are taken apart.
          SELECT span, person{split}, max(coalesce({fallback or 0}, 0)) AS needed, {sums}
          FROM (SELECT *, {unit} AS unit FROM ({rows}) WHERE NOT usual) GROUP BY span, person{split}
        )
        SELECT span, whose, mixed, needed, users, {parts} FROM (
          SELECT span, whose, mixed, coalesce(needed, 0) AS needed,
                 coalesce(z0, 0) + n::HUGEINT * {1 << 2 * _BITS} AS z0,
                 coalesce(z1, 0) AS z1, coalesce(z2, 0) AS z2, count(*) AS users
          FROM everyone LEFT JOIN unusual USING (span, person{split}) GROUP BY ALL)"""
    with log.work.progress("Counting"):
        return log.work.db.execute(query).fetchnumpy()


def _add(
    totals: dict[Whose, TrafficTotals], users: dict[str, Any], codes: Any, keys: Sequence[GroupKey | None]
) -> None:
    counts = np.column_stack([users[f"n{place}"] for place in range(9)])
    cell = users["span"].astype(int) * len(keys) + codes
    for value in np.unique(cell):
        rows = np.flatnonzero(cell == value)
        total, people = totals[int(value) // len(keys), keys[value % len(keys)]], users["users"][rows]
        patterns = counts[rows].astype(float)
        weighted = patterns * people[:, None]
        total.users, total.fallback_users = int(people.sum()), int(people @ users["needed"][rows])
        total.counts, total.moments = weighted.sum(axis=0), np.einsum("ui,uj->ij", weighted, patterns)


def traffic_fields(total: TrafficTotals, with_fallback: bool) -> dict[str, Any]:
    """A row of a monitoring record."""
    by_zone = total.counts.astype(int).reshape(3, 3).tolist()
    zones = drift.Zones(*(drift.Zone(other + right + wrong, right + wrong, right) for other, right, wrong in by_zone))
    moments = total.moments.tolist()
    effects = {
        "fmr": drift.design_effect(zones, moments, genuine=False),
        "fnmr": drift.design_effect(zones, moments, genuine=True),
        "not_accepted": drift.not_accepted_design_effect(zones, moments),
    }
    rounded = {name: Decimal(f"{size:.6f}").quantize(Decimal("0.01"), ROUND_CEILING) for name, size in effects.items()}
    return {
        "users": total.users,
        "fallback_users": total.fallback_users if with_fallback else None,
        **{name: zone._asdict() for name, zone in zones._asdict().items() if zone.attempts},
        "unscored": total.unscored or None,
        "probes": {"searches": total.probes, "missed": total.missed} if total.probes else None,
        "design_effects": {name: effect for name, effect in rounded.items() if effect > 1} or None,
    }
