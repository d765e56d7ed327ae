"""The history of values and approvals, from the main line of git."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from checker.changes.edits import Edit, field_edits
from checker.documents.base import Approvable, Approval, Document, Record
from checker.documents.digests import canonical
from checker.documents.field_table.spellings import NOTHING
from checker.documents.field_table.table import FIELD_TABLE
from checker.repository.git import Checkout
from checker.repository.index import threshold_of
from checker.repository.loading import Parsed
from checker.repository.walk import walk


class Value(NamedTuple):
    name: str
    before: str | None
    after: str | None


class TimelineEvent(NamedTuple):
    """What one commit did to one document."""

    day: date
    commit: str
    threshold: str | None
    kind: str
    id: str
    action: str
    """added, changed or removed."""
    values: tuple[Value, ...]
    fields: tuple[str, ...]
    """The other fields that it changed."""
    approval: Approval | None
    """One that the document did not have before."""


@dataclass(frozen=True)
class Timeline:
    tip: str
    events: tuple[TimelineEvent, ...]
    """Oldest first."""
    shallow: bool

    def about(self, thresholds: Collection[str | None]) -> list[TimelineEvent]:
        """None stands for the documents that name no threshold."""
        return [event for event in self.events if event.threshold in thresholds]


def read(checkout: Checkout, tip: str, parsed: Parsed) -> Timeline:
    """Each change of meaning to a policy, and each approval of anything, up to the commit `tip`.

    Documents are followed by kind and id, so a moved file is no event. One that was invalid for a while is
    compared with its last valid form.
    """
    events: list[TimelineEvent] = []
    for step in walk(checkout, tip, parsed):
        before = step.before.document if step.before else None
        after = step.after.document if step.after else None
        events += _events(step.commit.day, step.commit.sha, before, after)
    return Timeline(tip, tuple(events), checkout.shallow)


def _events(day: date, commit: str, before: Document | None, after: Document | None) -> Iterator[TimelineEvent]:
    document = after or before
    if document is None or before is after:
        return
    approval = _approval(after) if _approval(after) != _approval(before) else None
    values: list[Value] = []
    fields: list[str] = []
    if document.kind in FIELD_TABLE:
        for edit in field_edits(before, after):
            if edit.row and edit.row.headline:
                values.append(_value(edit))
            else:
                fields.append(edit.name)
    elif _correction(before) or _correction(after):
        values, fields = _correction_edits(before, after)
    if not (approval or values or fields):
        return
    action = "removed" if after is None else "added" if before is None else "changed"
    yield TimelineEvent(
        day,
        commit,
        threshold_of(document),
        document.kind,
        document.id,
        action,
        tuple(dict.fromkeys(values)) if after else (),
        tuple(dict.fromkeys(fields)),
        approval,
    )


def _approval(document: Document | None) -> Approval | None:
    return document.approval if isinstance(document, Approvable) else None


def _value(edit: Edit) -> Value:
    return Value(
        edit.name, None if edit.before == NOTHING else edit.before, None if edit.after == NOTHING else edit.after
    )


def _correction(document: Document | None) -> Record | None:
    return document if isinstance(document, Record) and document.supersedes else None


def _correction_edits(before: Document | None, after: Document | None) -> tuple[list[Value], list[str]]:
    """What a correction supersedes and why, and any other field that was altered in it."""
    old, new = canonical(before) if before else {}, canonical(after) if after else {}
    differing = [key for key in {**old, **new} if old.get(key) != new.get(key)]
    quoted = ("supersedes", "reason")
    values = [Value(key, old.get(key), new.get(key)) for key in quoted if key in differing]
    return values, [key for key in differing if key not in quoted] if before and after else []
