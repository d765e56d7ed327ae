"""Which attempts to label: a random sample of each zone, long enough for every group to have its rates.

The sample is even within a zone. Topping up small groups alone would bias the other attributes' rates.
"""

import csv
import io
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from checker.documents.names import GroupKey
from checker.errors import CannotRun
from checker.measure.monitor.counting import LogFiles, Replayed, replayed
from checker.measure.monitor.groups import monitored_groups
from checker.measure.monitor.history import policies
from checker.measure.monitor.replay import UNSCORED
from checker.measure.monitor.run import monitored_case
from checker.measure.monitor.traffic import label
from checker.model.facts import Facts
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


def sample(
    root: Path, facts: Facts, threshold_id: str, files: LogFiles, size: int, periods: Collection[str]
) -> LabelSample:
    """From the months asked for, or else from those that are complete and not yet on file."""
    case = monitored_case(facts, threshold_id)
    past = policies(root, case.threshold)
    filed = set() if periods else {record.period for record in case.monitoring if record.threshold == case.id}
    with replayed(files, past, monitored_groups(case), facts.today, periods, keyed=True) as run:
        spans = [span.number for span in run.spans if span.period not in filed]
        if not spans:
            raise CannotRun("the log has no complete month that is not on file", "name one with --month")
        return _draw(run, spans, size)


def _draw(run: Replayed, spans: list[int], size: int) -> LabelSample:
    """A key is a digest of its row, so the order is random, and the same on every run."""
    truth = label(bool(run.options.truth_source))
    eligible = f"FROM decisions WHERE first AND NOT probe AND zone <> {UNSCORED} AND list_contains({spans}, span)"
    queues: dict[Stratum, list[Any]] = {
        (span, zone): rows
        for span, zone, rows in run.log.work.rows(
            f"""SELECT span, zone, arg_min((key, time, who, line, combination), key, {size:d}) {eligible}
                AND {truth} IS NULL GROUP BY ALL ORDER BY ALL"""
        )
    }
    attempts, labelled = (
        defaultdict[Stratum, Counter[GroupKey]](Counter),
        defaultdict[Stratum, Counter[GroupKey]](Counter),
    )
    unlabelled = Counter[Stratum]()
    for span, zone, combination, rows, labels in run.log.work.rows(
        f"SELECT span, zone, combination, count(*), count({truth}) {eligible} GROUP BY ALL"
    ):
        unlabelled[span, zone] += rows - labels
        for group in run.groups.of[combination]:
            attempts[span, zone][group] += rows if group.known else 0
            labelled[span, zone][group] += labels

    needed, wanted = {}, 0
    for stratum, queue in queues.items():
        have, among = labelled[stratum], attempts[stratum]
        short = +Counter({group: int(Zone(among[group], have[group], 0).labels_short) for group in among})
        needed[stratum] = 0
        while short and needed[stratum] < len(queue):
            short -= Counter(run.groups.of[queue[needed[stratum]][-1]])
            needed[stratum] += 1
        more = max((lack / (among[group] - have[group]) for group, lack in short.items()), default=0)
        wanted += min(unlabelled[stratum], needed[stratum] + math.ceil(more * unlabelled[stratum]))

    taken = _shared(size, needed)
    spare = _shared(size - sum(taken.values()), {each: len(queue) - taken[each] for each, queue in queues.items()})
    chosen = sorted(row for each, queue in queues.items() for row in queue[: taken[each] + spare[each]])
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["key", "time", "subject", "row", "truth"])
    for key, time, who, line, _ in chosen:
        when = (_EPOCH + timedelta(microseconds=time)).isoformat()
        writer.writerow([key, when, spreadsheet_text(who or ""), spreadsheet_text(run.log.tally.place(line)), ""])
    return LabelSample(text.getvalue(), len(chosen), wanted)


def _shared(total: int, room: Mapping[Stratum, int]) -> dict[Stratum, int]:
    """As evenly as their room allows."""
    shares: dict[Stratum, int] = {}
    for stratum in sorted(room, key=room.__getitem__):
        shares[stratum] = min(room[stratum], total // (len(room) - len(shares)))
        total -= shares[stratum]
    return shares
