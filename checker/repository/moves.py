"""Following a policy root, the folder that holds policies/ and evidence/, as it moves within a git repository.

A root has moved when its governance or a live threshold has left it, and turns up in another. What is left behind
makes no difference. A root that stays whole has not moved, however like it a second one is.
A move may take several commits, as when the root is copied and later deleted.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from checker.documents.threshold import Threshold
from checker.repository.blobs import BlobReader
from checker.repository.commits import Commit
from checker.repository.loading import is_document

_FOLLOWED_KINDS = ("threshold", "governance")


class Departure(NamedTuple):
    """A root's loss of its governance, a live threshold or all its thresholds. Positions count the commits given."""

    root: str
    position: int
    thresholds: dict[str, int]
    """The position at which each had come to this root."""
    blobs: frozenset[str]
    complete: bool
    """Whether it was left with no governance, and so is no root any more."""


class Move(NamedTuple):
    departure: Departure
    target: str


class Stay(NamedTuple):
    """The commits in which new files under a root belong to the history that is being followed."""

    root: str
    positions: range


class _Policy(NamedTuple):
    threshold: str | None
    """None for governance."""
    blob: str


@dataclass
class _Root:
    files: dict[str, _Policy] = field(default_factory=dict)
    thresholds_since: dict[str, int] = field(default_factory=dict)
    """Every threshold that it has had since its last departure, with the position at which it first came."""
    arrivals: list[tuple[str, int]] = field(default_factory=list)
    """Each time that a threshold came."""
    births: set[int] = field(default_factory=set)
    blobs: set[str] = field(default_factory=set)
    launches: set[tuple[str, date]] = field(default_factory=set)
    """The id and `live_since` of each threshold that has been live here. Two teams may well share an id alone."""


def root_of(path: str, own_root: str) -> str | None:
    """The root of a file under some policies/. A root is a path from the top with a closing slash, or nothing."""
    if path.startswith(f"{own_root}policies/"):
        root = own_root
    elif "/policies/" in f"/{path}":
        root = path[: f"/{path}".index("/policies/")]
    else:
        return None
    return root if is_document(path.removeprefix(root)) else None


class RootHistory:
    """Where the roots of a repository went over some commits."""

    def __init__(self, commits: Sequence[Commit], reader: BlobReader, own_root: str) -> None:
        self.departures: list[Departure] = []
        self._length = len(commits)
        self._reader = reader
        self._own_root = own_root
        self._roots: dict[str, _Root] = defaultdict(_Root)
        if self._could_hold_a_move(commits):
            for position, commit in enumerate(commits):
                self._apply(position, commit)
        self.moves = self._match_departures()

    def stays(self, root: str) -> list[Stay]:
        """All that makes up the history of what is at `root` after the last commit."""
        return list(self._stays(root, self._length))

    def _stays(self, root: str, end: int) -> Iterator[Stay]:
        left_for_good = (
            move.departure.position
            for move in self.moves
            if move.departure.root == root and move.departure.position < end and not self._came_back(move.departure)
        )
        start = max(left_for_good, default=0)
        yield Stay(root, range(start, end + 1))
        for departure, target in self.moves:
            if target == root and start <= departure.position < end:
                yield from self._stays(departure.root, departure.position)

    def _came_back(self, departure: Departure) -> bool:
        arrivals = self._roots[departure.root].arrivals
        return any(id in departure.thresholds and position > departure.position for id, position in arrivals)

    def _could_hold_a_move(self, commits: Sequence[Commit]) -> bool:
        policies = [(root_of(file.path, self._own_root), file) for commit in commits for file in commit.files]
        roots = {root for root, _ in policies if root is not None}
        return len(roots) > 1 and any(root is not None and file.blob is None for root, file in policies)

    def _apply(self, position: int, commit: Commit) -> None:
        before: dict[str, list[_Policy]] = {}
        for path, blob in commit.files:
            name = root_of(path, self._own_root)
            if name is None:
                continue
            files = self._roots[name].files
            if name not in before:
                before[name] = list(files.values())
            if blob is None:
                files.pop(path, None)
            elif document := self._reader.read(blob, _FOLLOWED_KINDS):
                if document.kind == "governance":
                    files[path] = _Policy(None, blob)
                elif document.kind == "threshold" and document.id:
                    files[path] = _Policy(document.id, blob)
                if isinstance(document, Threshold) and document.live_since:
                    self._roots[name].launches.add((document.id, document.live_since))
        for name, policies in before.items():
            self._note_changes(name, position, policies)

    def _note_changes(self, name: str, position: int, before: list[_Policy]) -> None:
        root = self._roots[name]
        had = {policy.threshold for policy in before if policy.threshold}
        has = {policy.threshold for policy in root.files.values() if policy.threshold}
        if root.files and not before:
            root.births.add(position)
        is_emptied = bool(before) and not root.files
        has_ended = is_emptied or (_has_governance(before) and not _has_governance(root.files.values()))
        lost_a_live_one = any(id in had - has for id, _ in root.launches)
        if has_ended or lost_a_live_one or (had and had.isdisjoint(has)):
            blobs = frozenset(policy.blob for policy in before)
            self.departures.append(Departure(name, position, dict(root.thresholds_since), blobs, has_ended))
        if is_emptied:
            root.thresholds_since.clear()
        for id in has - had:
            root.thresholds_since.setdefault(id, position)
            root.arrivals.append((id, position))
        root.blobs.update(policy.blob for policy in root.files.values())

    def _match_departures(self) -> list[Move]:
        moves = []
        for position in sorted({departure.position for departure in self.departures}):
            departures = [departure for departure in self.departures if departure.position == position]
            sources: dict[str, list[Departure]] = {}
            untraced = []
            for departure in departures:
                targets = self._targets_of(departure)
                for target in targets:
                    sources.setdefault(target, []).append(departure)
                if departure.complete and not targets:
                    untraced.append(departure)
            for name, root in self._roots.items():
                # Giving every threshold a new id on the way does not make a root new.
                candidates = sources.get(name) or (untraced if position in root.births else [])
                if candidates:
                    moves.append(Move(_most_alike(candidates, root), name))
        return moves

    def _targets_of(self, departure: Departure) -> list[str]:
        """The roots that its thresholds came to, in the commit nearest to the one in which they left."""
        source = self._roots[departure.root]
        by_distance: dict[int, list[str]] = {}
        for name, root in self._roots.items():
            if root is source:
                continue
            may_be_gradual = departure.complete and not root.launches.isdisjoint(source.launches)
            for id, position in root.arrivals:
                came_from_there = id in departure.thresholds and position > departure.thresholds[id]
                if came_from_there and (position == departure.position or may_be_gradual):
                    by_distance.setdefault(abs(position - departure.position), []).append(name)
        return by_distance[min(by_distance)] if by_distance else []


def _has_governance(policies: Iterable[_Policy]) -> bool:
    return any(policy.threshold is None for policy in policies)


def _most_alike(departures: list[Departure], root: _Root) -> Departure:
    """Several roots that use the same ids may move in one commit."""
    return max(departures, key=lambda departure: len(departure.blobs & root.blobs))
