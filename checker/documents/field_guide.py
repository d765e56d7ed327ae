"""Each kind's fields in words, for `agcheck schema` and for the docs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checker.documents.base import Approvable, Record
from checker.documents.kinds import KINDS
from checker.documents.parsing import fields_at
from checker.findings import KeyPath
from checker.wording import wrapped


class Entry(NamedTuple):
    path: str
    required: bool
    description: str


def entries(kind: str, keys: KeyPath = ()) -> Iterator[Entry]:
    """Every field, each followed by those beneath it."""
    for name, field in fields_at(KINDS[kind], keys).items():
        yield Entry(".".join(map(str, (*keys, name))), field.is_required(), field.description or "")
        if name not in ("approval", "intersections") and not name.endswith("_clustering"):
            yield from entries(kind, (*keys, name))


def own_entries(kind: str) -> list[Entry]:
    """Without those that all documents, or all evidence, share."""
    shared = Record.model_fields if issubclass(KINDS[kind], Record) else Approvable.model_fields
    return [entry for entry in entries(kind) if entry.path.partition(".")[0] not in shared]


def _hanging(term: str, text: str, column: int, width: int) -> list[str]:
    return wrapped(text, width, f"{term} ".ljust(column)) or [term]


def kinds_text(kinds: Sequence[str], width: int) -> Iterator[str]:
    for kind in kinds:
        yield from _hanging(kind, KINDS[kind].__doc__ or "", 17, width)
    yield "  = next: agcheck schema KIND --format text"


def fields_text(kind: str, width: int) -> Iterator[str]:
    yield from (*wrapped(f"{kind}: {KINDS[kind].__doc__} Required fields are starred.", width), "")
    for path, required, description in entries(kind):
        term = "  " * path.count(".") + path.rpartition(".")[2] + "*" * required
        yield from _hanging(term, description, 26, width)
