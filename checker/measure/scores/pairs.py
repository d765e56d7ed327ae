"""The rows of a 1:1 score table as batches of comparisons."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from checker.documents.validation import ImpostorPairs
from checker.measure.scores.comparisons import UNGROUPED, Batch, Flags, Integers, Store, Summary, in_parallel
from checker.measure.scores.layouts import ScoreTable
from checker.measure.scores.people import NOBODY, People
from checker.measure.scores.rows import Label, Rows
from checker.measure.tables.table import EXAMPLES

NO_LABEL = "no label"
NO_SUBJECT = "no subject id"
CONTRADICTED = "label contradicts the ids"
BY_LABEL = {Label.STRAY: "not a comparison", Label.UNUSABLE: "unusable", Label.BLANK: NO_LABEL}
BATCH_ROWS = 2 * 122_880
"""A whole number of DuckDB's row groups."""


@dataclass
class Gathered:
    """What is learnt from the rows, besides the batches."""

    store: Store
    failed: Integers
    present: Flags
    summaries: dict[bool, Summary] = field(default_factory=lambda: {True: Summary(), False: Summary()})

    @classmethod
    def empty(cls, scores: ScoreTable, people: People) -> "Gathered":
        profiles = len(people.overall.of_profile)
        return cls(Store(scores.table.work), np.zeros(profiles, np.int64), np.zeros(max(len(people.ids), 1), np.bool_))


@dataclass(frozen=True)
class _Chunk:
    batches: list[Batch]
    failed: Batch
    set_aside: dict[str, Integers]


def gather_pairs(scores: ScoreTable, rows: Rows, people: People, impostor_pairs: ImpostorPairs) -> Gathered:
    work, gathered = scores.table.work, Gathered.empty(scores, people)
    side_of = _finder(rows.hashes)

    def chunk(start: int) -> _Chunk:
        with work.db.cursor() as cursor:
            columns: dict[str, Any] = cursor.execute(
                f"""SELECT score, label, probe, reference FROM {rows.table}
                    WHERE rowid >= {start} AND rowid < {start + BATCH_ROWS}"""
            ).fetchnumpy()
        sides = side_of(columns["probe"]), side_of(columns["reference"])
        found = _classify(columns["score"], columns["label"], sides, scores, people, impostor_pairs)
        if people.ids:
            for batch in (*found.batches, found.failed):
                gathered.present[batch.probe] = gathered.present[batch.reference] = True
        return found

    starts = range(0, rows.tally.used, BATCH_ROWS)
    with work.progress("Sorting the comparisons"):
        for start, found in zip(starts, in_parallel(chunk, starts), strict=True):
            gathered.failed += np.bincount(found.failed.profile, minlength=len(gathered.failed))
            for batch in found.batches:
                gathered.store.add(batch)
                gathered.summaries[batch.genuine] += Summary.of(batch.score)
            for reason, places in found.set_aside.items():
                examples = [rows.tally.place(start + place) for place in places[:EXAMPLES].tolist()]
                rows.tally.put_aside(reason, len(places), examples)
    return gathered


def _finder(sorted_hashes: Sequence[int]) -> Callable[[NDArray[np.uint64]], Integers]:
    """From hashes to their places: by their last bits, and by search for the few that share those."""
    hashes = np.array(sorted_hashes, np.uint64)
    mask = (1 << min(len(hashes).bit_length() + 4, 24)) - 1
    slots = hashes.view(np.int64) & mask
    places = np.zeros(mask + 1, np.int32)
    places[slots] = np.arange(len(hashes))
    places[slots[places[slots] != np.arange(len(hashes))]] = -1

    def find(wanted: NDArray[np.uint64]) -> Integers:
        found = places.take(wanted.view(np.int64) & mask).astype(np.intp)
        shared = np.flatnonzero(found < 0)
        found[shared] = np.searchsorted(hashes, wanted[shared])
        return found

    return find


def _classify(
    score: Any, label: Any, sides: tuple[Integers, Integers], scores: ScoreTable, people: People, pairs: ImpostorPairs
) -> _Chunk:
    probe, reference = people.subject.take(sides[0]), people.subject.take(sides[1])
    if not (scores.probe and scores.reference):
        probe = reference = _only_side(scores, probe, reference)
    genuine = label == Label.GENUINE.value if scores.label else probe == reference
    used, set_aside = np.ones(len(score), np.bool_), {}
    for reason, faulty in _faults(label, probe, reference, genuine, scores):
        set_aside[reason] = np.flatnonzero(faulty & used)
        used[set_aside[reason]] = False
    scored = np.isfinite(score)
    own = people.reference_profile.take(sides[1]) if pairs == "reference" else people.probe_profile.take(sides[0])
    profile = own
    if pairs == "matched":
        profile = np.where((own == people.reference_profile.take(sides[1])) | genuine | ~scored, own, UNGROUPED)

    def batch(is_genuine: bool, wanted: Flags) -> Batch:
        places = np.flatnonzero(wanted & used)
        return Batch(is_genuine, score.take(places), probe.take(places), reference.take(places), profile.take(places))

    return _Chunk([batch(True, genuine & scored), batch(False, ~genuine & scored)], batch(False, ~scored), set_aside)


def _only_side(scores: ScoreTable, probe: Integers, reference: Integers) -> Integers:
    """The subjects of the one side that has ids. With none, every row is subject 0."""
    if scores.probe:
        return probe
    return reference if scores.reference else np.zeros_like(probe)


def _faults(
    label: Any, probe: Integers, reference: Integers, genuine: Flags, scores: ScoreTable
) -> Iterator[tuple[str, Flags]]:
    """Why rows are set aside. A row counts under the first reason that fits it."""
    for code, reason in BY_LABEL.items():
        if scores.label or code != Label.BLANK:
            yield reason, label == code.value
    yield NO_SUBJECT, (probe == NOBODY) | (reference == NOBODY)
    if scores.label and scores.probe and scores.reference:
        yield CONTRADICTED, genuine != (probe == reference)
