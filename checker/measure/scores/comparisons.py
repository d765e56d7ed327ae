"""Comparisons in the one form that all counting uses: batches of arrays, with people and groups as numbers."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from checker.documents.scale import MatchWhen
from checker.documents.validation import ImpostorPairs
from checker.measure.tables.table import Tally
from checker.measure.tables.workspace import Workspace

Integers = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
T = TypeVar("T")
R = TypeVar("R")

UNGROUPED = 0
"""The profile of a comparison that is in no group, as its two people do not match."""
_KEPT_IN_MEMORY = 64 << 20
_THREADS = 2


class Batch(NamedTuple):
    """Scored comparisons of one class. A search is one comparison, with the score that decides it."""

    genuine: bool
    score: Floats
    """Finite, but for a search that returned nothing that counts: that has the worst infinity."""
    probe: Integers
    reference: Integers
    """Subjects, numbered from 0 in the order of their ids. Where only one is known, both hold it."""
    profile: Integers
    """The combination of groups that the comparison counts under."""


@dataclass(frozen=True)
class GroupCoding:
    """One way of splitting comparisons into groups."""

    attribute: str
    groups: Sequence[str]
    of_profile: Integers
    """Each profile's place in `groups`, or -1."""
    of_subject: Integers
    """The one group in which each subject is counted as a person."""


@dataclass(frozen=True)
class Searches:
    gallery_size: int
    ranks: Sequence[int]
    """Mated searches whose mate was at rank 1, at 2 or better..."""
    mates_guessed: bool
    """Whether lists were partial, with nothing to say which searches had a mate in the gallery."""


@dataclass(frozen=True)
class Summary:
    """One class's scores, as they stood in the files."""

    count: int = 0
    total: float = 0.0
    least: float = np.inf
    most: float = -np.inf

    @classmethod
    def of(cls, scores: Floats) -> "Summary":
        return cls(len(scores), float(scores.sum()), float(scores.min()), float(scores.max())) if len(scores) else cls()

    def __add__(self, other: "Summary") -> "Summary":
        least, most = min(self.least, other.least), max(self.most, other.most)
        return Summary(self.count + other.count, self.total + other.total, least, most)

    @property
    def mean(self) -> float:
        return self.total / self.count


class Note(NamedTuple):
    """Something to know before trusting the rates. Only the examples can name anyone."""

    message: str
    examples: Sequence[str] = ()


@dataclass(frozen=True)
class Comparisons:
    """Usable while their workspace is open."""

    batches: Callable[[], Iterator[Batch]]
    match_when: MatchWhen
    impostor_pairs: ImpostorPairs
    subject_ids: Sequence[str]
    """By number. Empty where the files do not say who was compared."""
    present: Flags
    """Which of those subjects are in a row that was used."""
    paired: bool
    """Whether an impostor comparison's cell is a pair of subjects, and not one."""
    overall: GroupCoding
    attributes: Sequence[GroupCoding]
    intersection: GroupCoding
    failed: Integers
    """Failures to acquire, by profile."""
    summaries: Mapping[bool, Summary]
    """For genuine (True) and impostor scores."""
    tally: Tally
    searches: Searches | None = None
    notes: Sequence[Note] = ()

    @property
    def profiles(self) -> int:
        return len(self.overall.of_profile)

    @property
    def scores(self) -> Summary:
        return self.summaries[True] + self.summaries[False]

    def errors(self, batch: Batch, mark: float) -> Flags:
        """Which comparisons are false non-matches, or false matches, at a mark."""
        alike, edge = self.match_when.sign * batch.score, self.match_when.sign * mark
        matched = alike >= edge if self.match_when.inclusive else alike > edge
        return ~matched if batch.genuine else matched


@dataclass
class Store:
    """Batches in memory up to a limit, and in the scratch folder beyond it."""

    work: Workspace
    kept: list[Batch | tuple[bool, Path]] = field(default_factory=list)
    size: int = 0

    def add(self, batch: Batch) -> None:
        if not len(batch.score):
            return
        self.size += sum(array.nbytes for array in batch[1:])
        if self.size <= _KEPT_IN_MEMORY:
            self.kept.append(batch)
            return
        path = self.work.scratch / self.work.name("batch")
        with path.open("wb") as file:
            for array in batch[1:]:
                np.save(file, array)
        self.kept.append((batch.genuine, path))

    def batches(self) -> Iterator[Batch]:
        for item in self.kept:
            if isinstance(item, Batch):
                yield item
            else:
                with item[1].open("rb") as file:
                    yield Batch(item[0], *(np.load(file) for _ in Batch._fields[1:]))


def in_parallel(work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """`map` on threads, which NumPy lets run together, with only a few items in memory at once."""
    waiting = iter(items)
    with ThreadPoolExecutor(_THREADS) as pool:
        running = [pool.submit(work, item) for item in islice(waiting, 2 * _THREADS)]
        while running:
            yield running.pop(0).result()
            running += [pool.submit(work, item) for item in islice(waiting, 1)]
