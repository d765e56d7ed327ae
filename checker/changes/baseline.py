"""A change's baseline: the head, with every edit that is not tighter undone.

A failure that the baseline has comes from bad news or from doing the right thing, so it does not block. One that
only the head has was caused by the rest of the change.
"""

from dataclasses import replace
from typing import TypeVar

from pydantic import BaseModel

from checker.changes.diff import Diff, DocumentDiff
from checker.changes.edits import Edit
from checker.documents.base import Approvable, Document
from checker.documents.field_table.row import FieldRow
from checker.documents.parsing import Invalid
from checker.documents.threshold import Threshold
from checker.model.facts import Facts
from checker.repository.index import Index

M = TypeVar("M", bound=BaseModel)


def baseline(diff: Diff) -> Facts:
    """It keeps the base's configuration and code, so it says nothing about the service."""
    base, head = diff.change.base, diff.change.head
    documents: dict[str, Document | Invalid] = {}
    for path, document in head.index.documents.items():
        if kept := _kept(diff, document):
            documents[path] = kept
    signatures = base.good_signatures | head.good_signatures
    return replace(base, index=Index(documents), attachments=head.attachments, good_signatures=signatures)


def _kept(diff: Diff, document: Document) -> Document | None:
    differs = diff.of(document)
    if isinstance(document, Threshold):
        before = diff.change.before(document)
        if before is None or not before.was_live:
            return None  # What a draft lacks is no precedent for production.
        undone = _with_tighter_edits(diff, differs) if differs else document
        # No test runs out of production, yet what it lacked then is not caused by resuming or replacing it.
        return undone.model_copy(update={"status": "production", "retired_on": None})
    if differs is None or differs.before is None:
        return document  # Evidence, or a first rationale or governance, which can only improve on none.
    assert isinstance(document, Approvable)
    return _with_tighter_edits(diff, differs) if diff.change.is_freshly_approved(document) else differs.before


def _with_tighter_edits(diff: Diff, differs: DocumentDiff) -> Document:
    """Built up from the base, so that a difference for which the diff has no edit is undone as well."""
    assert differs.before is not None and differs.after is not None
    rows = [edit.row for edit in differs.edits if edit.row]
    undone = {edit.row.path for edit in differs.edits if edit.row and not _stays(diff, differs.after, edit)}
    document = differs.before
    for row in rows:
        if row.path not in undone:
            document = _with_field(document, row, differs.after)
    return document


def _stays(diff: Diff, document: Document, edit: Edit) -> bool:
    if edit.is_tighter:
        return True
    brings_news = edit.row is not None and edit.row.is_news and edit.row.value_in(document) is not None
    return brings_news and diff.change.is_freshly_approved(diff.change.head.index.rationale(document.id))


def _with_field(model: M, row: FieldRow, source: BaseModel, depth: int = 0) -> M:
    """A copy of `model` that has one field as `source` does."""
    key = row.keys[depth]
    ours, theirs = getattr(model, key), getattr(source, key)
    is_leaf = depth == len(row.keys) - 1
    if is_leaf or ours is None or theirs is None:
        return model.model_copy(update={key: theirs})
    return model.model_copy(update={key: _with_field(ours, row, theirs, depth + 1)})
