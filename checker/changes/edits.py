"""The edits between two versions of one policy document, read from the field table."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from checker.documents.base import Document
from checker.documents.digests import canonical
from checker.documents.field_table import spellings
from checker.documents.field_table.row import Direction, FieldClass, FieldRow, Sides
from checker.documents.field_table.table import FIELD_TABLE
from checker.findings import Place
from checker.wording import metric_name


@dataclass(frozen=True)
class Edit:
    """One thing that a change alters: a field of a policy, or a value or call in the service."""

    name: str
    before: str
    after: str
    field_class: FieldClass
    direction: Direction
    row: FieldRow | None = None
    """For a field of a policy."""
    item: Any = None
    """Where the row compares a list entry by entry: the entry."""
    place: Place | None = None
    """For a value or call in the service."""

    @property
    def is_tighter(self) -> bool:
        return self.direction is Direction.TIGHTER

    def presses_on(self, field_class: FieldClass) -> bool:
        """Whether it is of this class and not tighter, which is what the merge gate asks of each class."""
        return self.field_class is field_class and not self.is_tighter


def field_edits(before: Document | None, after: Document | None, *, searches: bool = False) -> list[Edit]:
    """In the order of the table. Of a document that comes or goes, only the headline fields are given.

    `searches` says that the document is about a 1:N threshold, whose error rates have other names.
    """
    document = after or before
    if document is None or before is after:
        return []
    old, new = canonical(before) if before else {}, canonical(after) if after else {}
    names = {"id": document.id, "fmr": metric_name("fmr", searches), "fnmr": metric_name("fnmr", searches)}
    edits = []
    for row in FIELD_TABLE[document.kind]:
        is_wanted = row.headline or (before is not None and after is not None)
        if is_wanted and _meaning_at(row, old) != _meaning_at(row, new):
            edits += [_edit(row, sides, names) for sides in _differing(row, before, after)]
    return edits


def _meaning_at(row: FieldRow, meaning: dict[str, Any]) -> Any:
    """A field as a digest sees it, so that another spelling of the same value is no edit."""
    value: Any = meaning
    for key in row.keys:
        value = value.get(key) if value else None
    return value


def _differing(row: FieldRow, before: Document | None, after: Document | None) -> Iterator[Sides]:
    old, new = row.value_in(before), row.value_in(after)
    if row.items is None:
        yield Sides(old, new, before, after)
        return
    old_items, new_items = row.items(old or ()), row.items(new or ())
    for key in {**old_items, **new_items}:
        if old_items.get(key) != new_items.get(key):
            yield Sides(old_items.get(key), new_items.get(key), before, after)


def _edit(row: FieldRow, sides: Sides, names: dict[str, str]) -> Edit:
    before, after = (row.spelling or spellings.as_written)(sides)
    if before == after:  # The short form hides what differs.
        before, after = spellings.as_written(sides)
    is_whole_document = sides.old_document is None or sides.new_document is None
    direction = Direction.NEITHER if is_whole_document else row.direction(sides)
    item = (sides.new or sides.old) if row.items else None
    return Edit(row.name.format(item=item, **names), before, after, row.field_class, direction, row, item)
