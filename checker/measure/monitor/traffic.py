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
from checker.measure.monitor.decisions import FOUND, MISSED, Decisions, Profiles
from checker.measure.monitor.groups import Groups
from checker.measure.monitor.reading import Log
from checker.measure.monitor.replay import UNSCORED
from checker.measure.monitor.users import CELLS, Logged, Users, users_by_combination, users_by_group
from checker.stats import drift

Whose = tuple[int, GroupKey | None]
"""A span, and a group or everyone."""


@dataclass
class TrafficTotals:
    users: int = 0
    fallback_users: int = 0
    counts: NDArray[np.float64] = field(default_factory=lambda: np.zeros(len(CELLS)))
    """First attempts in each cell."""
    moments: NDArray[np.float64] = field(default_factory=lambda: np.zeros((len(CELLS), len(CELLS))))
    """For each two cells, the sum over users of the product of their counts."""
    unscored: int = 0
    probes: int = 0
    missed: int = 0


def label(assumed: bool) -> str:
    """SQL for a row's truth, or NULL unless it comes from a review or a random audit."""
    source = f"coalesce(truth_source, {sql.RANDOM})" if assumed else "truth_source"
    return f"coalesce(audited, CASE WHEN {source} = {sql.RANDOM} THEN truth END)"


def fallback_column(log: Log) -> str | None:
    """Who needed the fallback: those who used it or, where use is not logged, those who were offered it."""
    used, offered = log.work.row(f"SELECT count(fallback_used), count(fallback_offered) FROM {log.view}")
    if used:
        return "fallback_used"
    return "fallback_offered" if offered else None


def count_traffic(
    decisions: Decisions, profiles: Profiles, groups: Groups, logged: Logged
) -> dict[Whose, TrafficTotals]:
    totals: dict[Whose, TrafficTotals] = defaultdict(TrafficTotals)
    _add_unscored_and_probes(totals, profiles, groups)
    users = users_by_combination(decisions, logged)
    _add_users(totals, users._replace(group=np.zeros(len(users.group), int)), [None])
    combinations, places = np.unique(users.group, return_inverse=True)
    for position in range(len(decisions.log.attributes)):
        keys = groups.keys(position)
        group_of = {combination: keys.index(of[position]) for combination, of in groups.of.items()}
        if users.in_several_groups.any():  # Someone is in different groups in different rows, and counts in each.
            _add_users(totals, users_by_group(decisions, logged, group_of), keys)
        else:
            numbers = np.array([group_of[combination] for combination in combinations.tolist()], int)
            _add_users(totals, users._replace(group=numbers[places]), keys)
    return totals


def _add_unscored_and_probes(totals: dict[Whose, TrafficTotals], profiles: Profiles, groups: Groups) -> None:
    for span, combination, kind, rows in profiles.log.work.rows(
        f"SELECT span, combination, kind, sum(rows) FROM {profiles.table} WHERE kind IS NOT NULL GROUP BY ALL"
    ):
        for group in (None, *groups.of[combination]):
            total = totals[span, group]
            if kind == UNSCORED:
                total.unscored += rows
            if kind in (FOUND, MISSED):
                total.probes += rows
            if kind == MISSED:
                total.missed += rows


def _add_users(totals: dict[Whose, TrafficTotals], users: Users, keys: Sequence[GroupKey | None]) -> None:
    """Each user's `group` is a position in `keys`."""
    owners = users.span.astype(int) * len(keys) + users.group
    for owner in np.unique(owners).tolist():
        span, group = divmod(owner, len(keys))
        own = np.flatnonzero(owners == owner)
        people, attempts = users.people[own], users.attempts[own].astype(float)
        weighted = attempts * people[:, None]
        total = totals[span, keys[group]]
        total.users = int(people.sum())
        total.fallback_users = int(people @ users.needed_fallback[own])
        total.counts = weighted.sum(axis=0)
        total.moments = np.einsum("ui,uj->ij", weighted, attempts)


def traffic_fields(total: TrafficTotals, with_fallback: bool) -> dict[str, Any]:
    """A row of a monitoring record."""
    by_zone = total.counts.astype(int).reshape(3, 3).tolist()
    zones = drift.Zones(*(_zone(*counts) for counts in by_zone))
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


def _zone(unlabelled: int, genuine: int, impostor: int) -> drift.Zone:
    return drift.Zone(attempts=unlabelled + genuine + impostor, labelled=genuine + impostor, genuine=genuine)
