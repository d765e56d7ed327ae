"""What git remembers: each change to a document, and the records that were altered or removed."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from typing import NamedTuple

from checker.documents.base import Document, Matcher, Record
from checker.documents.digests import canonical
from checker.documents.parsing import parse
from checker.documents.rationale import Rationale
from checker.documents.reviews import COMPLETION, Recalibration
from checker.documents.threshold import Threshold
from checker.documents.yaml_reader import MAX_BYTES
from checker.findings import KeyPath
from checker.repository.git import Checkout
from checker.repository.index import Index
from checker.repository.loading import Parsed, is_document
from checker.repository.tree import DOCUMENT_FOLDERS, Unreadable

_RAW = ("--raw", "-z", "--no-renames", "--no-abbrev", "--relative", "--no-ext-diff", "--no-color")


class Edit(NamedTuple):
    """One file in one commit, with its blob before and after: None where it did not exist."""

    path: str
    before: str | None
    after: str | None


class Commit(NamedTuple):
    sha: str
    day: date
    edits: list[Edit]


@dataclass(frozen=True)
class Loss:
    """A document that had to stay as it was, and did not."""

    original: Document
    path: str
    source: str
    """A revision that holds the original at `path`."""
    when: str
    day: date
    keys: KeyPath = ()
    """The first field that differs now."""
    restored: bool = False


@dataclass(frozen=True)
class History:
    losses: tuple[Loss, ...] = ()
    unseen: str = ""
    """Why the past could not be read in full."""
    deployed_models: Mapping[str, Matcher] = field(default_factory=dict)
    """In a pull request: the model that each once-live threshold has in the base."""
    retention_years: int = 0
    """In a pull request: the period that the base's sector sets."""


def _edits(fields: Iterator[str], header: str) -> Edit:
    _, _, before, after, _ = header.split()
    return Edit(next(fields), *(sha if sha.strip("0") else None for sha in (before, after)))


def commits(checkout: Checkout, tip: str) -> list[Commit]:
    """The main line's commits that touch policies/ or evidence/, oldest first. A merge counts as one."""
    options = ("--first-parent", "-m", "--root", "--reverse", "--no-show-signature", "--format=%H %ct")
    fields = iter(checkout.run("log", *options, *_RAW, tip, "--", *DOCUMENT_FOLDERS).split("\0"))
    found: list[Commit] = []
    for text in fields:
        if text.lstrip().startswith(":"):
            found[-1].edits.append(_edits(fields, text))
        elif text.strip():
            sha, stamp = text.split()
            found.append(Commit(sha, datetime.fromtimestamp(int(stamp), UTC).date(), []))
    return found


def document_at(checkout: Checkout, blob: str | None, parsed: Parsed) -> Document | None:
    """The document that a blob holds, if it is a valid one."""
    try:
        content = checkout.blob(blob, MAX_BYTES) if blob else None
    except Unreadable:
        return None
    if content is not None and content not in parsed:
        parsed[content] = parse(content)
    return document if content is not None and isinstance(document := parsed[content], Document) else None


def alteration(original: Document, now: Document) -> KeyPath | None:
    """The first field of a record whose meaning has changed, beyond what a record may gain."""
    if original is now or not isinstance(original, Record) or not isinstance(now, Record):
        return None
    if original.approval and original.approval != now.approval and not _is_open(original):
        return ("approval",)
    before, after = canonical(original), canonical(now)
    free = COMPLETION if _is_open(original) else frozenset()
    return next(((key,) for key in {**before, **after} if key not in free and before.get(key) != after.get(key)), None)


def _is_open(record: Record) -> bool:
    return isinstance(record, Recalibration) and record.completed is None


def _lost(original: Document, now: Document | None) -> bool:
    return now is None or alteration(original, now) is not None


def _is_kept(document: Document) -> bool:
    return isinstance(document, Record | Rationale) or (isinstance(document, Threshold) and document.was_live)


def _counterpart(index: Index, original: Document) -> Document | None:
    """A rationale is policy: what must remain is that its threshold has one, under any id."""
    if isinstance(original, Rationale):
        return index.rationale(original.threshold)
    return index.get(type(original), original.id)


def _settled(losses: Iterable[Loss], index: Index) -> tuple[Loss, ...]:
    """Each loss as it stands now."""
    settled = []
    for loss in losses:
        now = _counterpart(index, loss.original)
        keys = alteration(loss.original, now) if now else None
        if now is None or isinstance(loss.original, Record):
            settled.append(replace(loss, keys=keys or (), restored=now is not None and keys is None))
    return tuple(settled)


def between(base: Index, head: Index, source: str, today: date) -> tuple[Loss, ...]:
    """What a change alters or removes."""
    lost = (
        Loss(document, path, source, "by this change", today)
        for path, document in base.documents.items()
        if _is_kept(document) and _lost(document, _counterpart(head, document))
    )
    return _settled(lost, head)


def read(checkout: Checkout, tip: str, index: Index, today: date, parsed: Parsed, *, work_tree: bool) -> History:
    """All that was lost on the way to `index`: the documents at `tip`, or in the work tree above it."""
    losses: dict[tuple[str, str], Loss] = {}

    def note(edits: list[Edit], source: str, when: str, day: date, committed: bool) -> None:
        edits = [edit for edit in edits if is_document(edit.path)]
        old = [(e.path, doc) for e in edits if (doc := document_at(checkout, e.before, parsed)) and _is_kept(doc)]
        after = index
        if old and committed:
            after = Index({e.path: doc for e in edits if (doc := document_at(checkout, e.after, parsed))})
        for path, document in old:
            key = document.kind, document.id
            earlier = losses.get(key)
            if _lost(document, _counterpart(after, document)) and (
                earlier is None or not isinstance(document, Record) or not _lost(earlier.original, document)
            ):
                losses[key] = Loss(document, path, source, when, day)

    for commit in commits(checkout, tip):
        note(commit.edits, f"{commit.sha[:12]}~1", f"on {commit.day} (commit {commit.sha[:12]})", commit.day, True)
    if work_tree:
        fields = iter(checkout.run("diff-index", *_RAW, tip, "--", *DOCUMENT_FOLDERS).split("\0"))
        note([_edits(fields, text) for text in fields if text], tip[:12], "since the last commit", today, False)
    return History(_settled(losses.values(), index), "this clone is shallow" if checkout.shallow else "")
