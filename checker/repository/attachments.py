"""The files that records name by digest."""

import hashlib
from collections.abc import Iterator

from checker.documents.base import Attachment, Record
from checker.documents.reviews import ExternalAudit
from checker.findings import KeyPath
from checker.repository.index import Index
from checker.repository.tree import Tree, Unreadable

MAX_BYTES = 256 << 20


def attachments_of(record: Record) -> Iterator[tuple[KeyPath, Attachment]]:
    for position, attachment in enumerate(record.attachments):
        yield ("attachments", position), attachment
    if isinstance(record, ExternalAudit):
        yield ("report",), record.report


def digests(tree: Tree, index: Index) -> dict[str, str | Unreadable]:
    """Each attachment's SHA-256, or why it could not be read."""
    records = (document for document in index if isinstance(document, Record))
    found: dict[str, str | Unreadable] = {}
    for path in {attachment.file for record in records for _, attachment in attachments_of(record)}:
        try:
            found[path] = hashlib.sha256(tree.read(path, MAX_BYTES)).hexdigest()
        except Unreadable as error:
            found[path] = error
    return found
