"""The part of a report that only the evidence pack needs."""

from dataclasses import dataclass
from typing import NamedTuple

from checker.repository.index import Index

Cells = tuple[object, ...]


class PackTable(NamedTuple):
    file: str
    about: str
    columns: str
    """Their names, with spaces between."""
    rows: list[Cells]


@dataclass(frozen=True)
class PackDetail:
    tables: list[PackTable]
    index: Index
    """Every document, valid or not."""
    standings: dict[tuple[str, str], str]
    """For each record, by kind and id: in force, superseded or dated in the future."""
    attachments: frozenset[str]
    """The attached files that may be copied into the pack."""
