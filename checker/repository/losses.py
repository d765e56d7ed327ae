"""What was lost: documents that had to stay as they were, and were altered or removed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from checker.documents.base import Document, Record
from checker.documents.digests import canonical
from checker.documents.rationale import Rationale
from checker.documents.reviews import COMPLETION, Recalibration
from checker.documents.threshold import Threshold
from checker.findings import KeyPath
from checker.repository.index import Index
from checker.repository.walk import DocumentEdit, DocumentKey, Version, key_of


class OriginalCopy(NamedTuple):
    """Where git holds a document."""

    commit: str
    root: str
    path: str

    @classmethod
    def of(cls, version: Version) -> "OriginalCopy":
        return cls(version.commit.sha, version.root, version.path)

    def __str__(self) -> str:
        """As `git show` takes it, in any folder."""
        return f"{self.commit[:12]}:{self.root}{self.path}"


@dataclass(frozen=True)
class Loss:
    original: Document
    source: OriginalCopy
    when: str
    day: date
    keys: KeyPath = ()
    """The first field that differs now."""
    restored: bool = False
    pending: bool = False
    """Whether no commit has made it final: the edit is uncommitted, or the file is there but invalid."""
    squash_onto: str | None = None
    """The base of a change whose own commits made the original, so that squashing them undoes the loss."""


class Ledger:
    """The losses along one line of history. Note them in order, and then settle it."""

    def __init__(self, earlier: Iterable[Loss] = ()) -> None:
        """`earlier` losses are not reported, but they say what each record first was."""
        self._earlier = {key_of(loss.original): loss for loss in earlier}
        self._losses: dict[DocumentKey, Loss] = {}

    def note(self, loss: Loss) -> None:
        """A record that is altered twice is still held to its first version."""
        key = key_of(loss.original)
        first = self._losses.get(key) or self._earlier.get(key)
        self._losses[key] = first if first and is_lost(first.original, loss.original) else loss

    def settle(self, index: Index) -> tuple[Loss, ...]:
        """Each loss as it stands among the documents of `index`. A policy that is back leaves no trace."""
        standing = []
        for loss in self._losses.values():
            now = successor(index, loss.original)
            if now is None:
                standing.append(replace(loss, keys=(), restored=False))
            elif isinstance(loss.original, Record):
                keys = _alteration(loss.original, now)
                standing.append(replace(loss, keys=keys or (), restored=keys is None))
        return tuple(standing)


def lost_by(edit: DocumentEdit) -> Version | None:
    """The version that an edit lost, if it lost one."""
    after = edit.after.document if edit.after else None
    return edit.before if edit.before and is_lost(edit.before.document, after) else None


def lost_from(versions: Iterable[Version], index: Index) -> list[Version]:
    return [version for version in versions if is_lost(version.document, successor(index, version.document))]


def is_lost(original: Document, now: Document | None) -> bool:
    """Whether a document that must be kept is gone, or is a record that has another meaning."""
    return original is not now and _must_be_kept(original) and (now is None or bool(_alteration(original, now)))


def _must_be_kept(document: Document) -> bool:
    return isinstance(document, Record | Rationale) or (isinstance(document, Threshold) and document.was_live)


def successor(index: Index, original: Document) -> Document | None:
    """A rationale is policy: what must remain is that its threshold has one, under any id."""
    if isinstance(original, Rationale):
        return index.rationale(original.threshold)
    return index.get(type(original), original.id)


def _alteration(original: Document, now: Document) -> KeyPath | None:
    """The first field of a record whose meaning has changed, beyond what a record may gain."""
    if original is now or not isinstance(original, Record) or not isinstance(now, Record):
        return None
    is_open = isinstance(original, Recalibration) and original.completed is None
    if original.approval and original.approval != now.approval and not is_open:
        return ("approval",)
    before, after = canonical(original), canonical(now)
    for field in before | after:
        if before.get(field) != after.get(field) and not (is_open and field in COMPLETION):
            return (field,)
    return None
