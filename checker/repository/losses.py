"""What was lost: documents that had to stay as they were, and were altered or removed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from checker.documents.base import Document, Record
from checker.documents.digests import canonical
from checker.documents.rationale import Rationale
from checker.documents.reviews import COMPLETION, Recalibration
from checker.documents.threshold import Threshold
from checker.findings import KeyPath
from checker.repository.index import Index
from checker.repository.walk import DocumentEdit, DocumentKey, key_of


@dataclass(frozen=True)
class Loss:
    original: Document
    path: str
    source: str
    """A revision that holds the original at `path`."""
    when: str
    day: date
    keys: KeyPath = ()
    """The first field that differs now."""
    restored: bool = False


class Ledger:
    """The losses along one line of history. Give it the edits in order, and then settle it."""

    def __init__(self) -> None:
        self._losses: dict[DocumentKey, Loss] = {}

    def note_edit(self, edit: DocumentEdit) -> None:
        before, commit = edit.before, edit.commit
        if before and is_lost(before.document, edit.after.document if edit.after else None):
            when = f"on {commit.day} (commit {commit.sha[:12]})"
            self.note(Loss(before.document, before.path, before.commit.sha[:12], when, commit.day))

    def note(self, loss: Loss) -> None:
        """A record that is altered twice is still held to its first version."""
        key = key_of(loss.original)
        earlier = self._losses.get(key)
        if earlier is None or not is_lost(earlier.original, loss.original):
            self._losses[key] = loss

    def settle(self, index: Index) -> tuple[Loss, ...]:
        return settled(self._losses.values(), index)


def settled(losses: Iterable[Loss], index: Index) -> tuple[Loss, ...]:
    """Each loss as it stands among the documents of `index`. A policy that is back leaves no trace."""
    standing = []
    for loss in losses:
        now = successor(index, loss.original)
        if now is None:
            standing.append(loss)
        elif isinstance(loss.original, Record):
            keys = _alteration(loss.original, now)
            standing.append(replace(loss, keys=keys or (), restored=keys is None))
    return tuple(standing)


def is_lost(original: Document, now: Document | None) -> bool:
    """Whether a document that must be kept is gone, or is a record that has another meaning."""
    return must_be_kept(original) and (now is None or _alteration(original, now) is not None)


def must_be_kept(document: Document) -> bool:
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
