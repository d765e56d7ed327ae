"""Which attempts to label: a random sample of each zone, long enough for every group to have its rates.

The sample is even within a zone. Topping up small groups alone would bias the other attributes' rates.
"""

import csv
import io
import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from checker.documents.names import GroupKey
from checker.measure.monitor.counting import Replayed
from checker.measure.monitor.groups import Groups
from checker.measure.monitor.replay import UNSCORED
from checker.measure.monitor.traffic import label
from checker.measure.tables.table import Tally
from checker.stats.drift import Zone
from checker.wording import pluralise, spreadsheet_text

Stratum = tuple[int, int]
"""A span and a zone."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class LabelSample(NamedTuple):
    table: str
    """CSV. It shows neither score nor verdict, which would sway whoever labels."""
    rows: int
    wanted: int
    """About how many labels it takes for every group to have its rates. No more than `rows` if these are enough."""

    @property
    def advice(self) -> str:
        lack = f"Rates for every group take about {self.wanted:,}. " if self.wanted > self.rows else ""
        return (
            f"Listed {pluralise(self.rows, 'row')}. {lack}Fill in `truth` with genuine or impostor, then run monitor "
            "with --labels FILE. The list names subjects, so keep it out of the repository."
        )


class _Candidate(NamedTuple):
    """An attempt with no label."""

    key: str
    time: int
    subject: str | None
    line: int
    combination: int


@dataclass
class _Pool:
    """The first attempts of one stratum."""

    queue: list[_Candidate]
    """The unlabelled ones that may be listed, in the order that they are taken."""
    unlabelled: int = 0
    attempts: Counter[GroupKey] = field(default_factory=Counter)
    labelled: Counter[GroupKey] = field(default_factory=Counter)


class _Need(NamedTuple):
    from_queue: int
    in_all: int
    """An estimate, where the queue is too short."""


def draw(replayed: Replayed, spans: list[int], size: int) -> LabelSample:
    """First what each stratum needs, and then whatever is left of `size`, both shared evenly."""
    pools = _pools(replayed, spans, size)
    needs = {stratum: _need(pool, replayed.groups) for stratum, pool in pools.items()}
    taken = _shared(size, {stratum: need.from_queue for stratum, need in needs.items()})
    left = {stratum: len(pool.queue) - taken[stratum] for stratum, pool in pools.items()}
    spare = _shared(size - sum(taken.values()), left)
    chosen = []
    for stratum, pool in pools.items():
        chosen += pool.queue[: taken[stratum] + spare[stratum]]
    wanted = sum(need.in_all for need in needs.values())
    return LabelSample(_as_csv(sorted(chosen), replayed.decisions.log.tally), len(chosen), wanted)


def _pools(replayed: Replayed, spans: list[int], size: int) -> dict[Stratum, _Pool]:
    """The strata that have unlabelled attempts.

    A key is a digest of its row, so the order of keys is random, and the same on every run.
    """
    work, truth = replayed.decisions.log.work, label(assumed=bool(replayed.options.truth_source))
    eligible = f"""FROM {replayed.decisions.view}
        WHERE first AND NOT probe AND zone <> {UNSCORED} AND list_contains({spans}, span)"""
    pools = {}
    for span, zone, queue in work.rows(
        f"""SELECT span, zone, arg_min((key, time, who, line, combination), key, {size:d}) {eligible}
            AND {truth} IS NULL GROUP BY ALL ORDER BY ALL"""
    ):
        pools[span, zone] = _Pool([_Candidate(*row) for row in queue])
    for span, zone, combination, rows, labels in work.rows(
        f"SELECT span, zone, combination, count(*), count({truth}) {eligible} GROUP BY ALL"
    ):
        if pool := pools.get((span, zone)):
            pool.unlabelled += rows - labels
            for group in replayed.groups.of[combination]:
                if group.known:
                    pool.attempts[group] += rows
                    pool.labelled[group] += labels
    return pools


def _need(pool: _Pool, groups: Groups) -> _Need:
    """How many more labels it takes for every group to have enough."""
    short = Counter[GroupKey]()
    for group, attempts in pool.attempts.items():
        if labels := int(Zone(attempts, pool.labelled[group], 0).labels_short):
            short[group] = labels
    from_queue = 0
    while short and from_queue < len(pool.queue):
        short -= Counter(groups.of[pool.queue[from_queue].combination])
        from_queue += 1
    shares_lacking = [labels / (pool.attempts[group] - pool.labelled[group]) for group, labels in short.items()]
    beyond_queue = math.ceil(max(shares_lacking, default=0) * pool.unlabelled)
    return _Need(from_queue, min(pool.unlabelled, from_queue + beyond_queue))


def _as_csv(chosen: list[_Candidate], tally: Tally) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["key", "time", "subject", "row", "truth"])
    for row in chosen:
        when = (_EPOCH + timedelta(microseconds=row.time)).isoformat()
        writer.writerow(
            [row.key, when, spreadsheet_text(row.subject or ""), spreadsheet_text(tally.place(row.line)), ""]
        )
    return text.getvalue()


def _shared(total: int, room: Mapping[Stratum, int]) -> dict[Stratum, int]:
    """As evenly as their room allows."""
    shares: dict[Stratum, int] = {}
    for stratum in sorted(room, key=room.__getitem__):
        shares[stratum] = min(room[stratum], total // (len(room) - len(shares)))
        total -= shares[stratum]
    return shares
