"""What an approval is an approval of: SHA-256 over RFC 8785 JSON of the validated models.

Comments, key order, line ends and spellings do not matter. Fields at their default are left out, so a new
optional field voids nothing.
"""

import hashlib
from typing import Any

import rfc8785

from checker.documents.base import Document, Service
from checker.documents.field_table.row import Covered
from checker.documents.field_table.table import threshold_fields
from checker.documents.threshold import Threshold

NEWEST_COVERS = 2
"""What `agcheck approve` writes under `covers` in the approval of a rationale."""

_RATIONALE_COVERS = {None: Covered.RATIONALE_1, 2: Covered.RATIONALE_2}


def canonical(document: Document, only: set[str] | None = None) -> dict[str, Any]:
    """A document's meaning, apart from its approval."""
    return document.model_dump(mode="json", include=only, exclude={"approval"}, exclude_defaults=True)


def coverage(document: Document, covers: int | None) -> Covered:
    """Which fields of its threshold the approval of a rationale or a waiver takes in."""
    return _RATIONALE_COVERS[covers] if document.kind == "rationale" else Covered.WAIVER


def digest(document: Document, *covered: Document, covers: int | None = None, service: Service | None = None) -> str:
    """The digest of a document, with the documents that its approval also covers.

    `covers` and `service` are in the digest, and so under a signature: no approval can be made to cover more or less.
    """
    content: dict[str, Any] = {"document": canonical(document)}
    for other in covered:
        fields = threshold_fields(coverage(document, covers)) if isinstance(other, Threshold) else None
        content[other.kind] = canonical(other, fields)
    if covers is not None:
        content["covers"] = covers
    if service:
        content["service"] = {name: list(values) for name, values in service.items()}
    return _sha256(content)


def policy_digest(threshold: Threshold) -> str:
    """The digest of all in a threshold that bears on a verdict. Each logged decision carries it."""
    return _sha256(canonical(threshold, threshold_fields(Covered.DECISION)))


def routing_digest(threshold: Threshold) -> str:
    """The digest of all that a drill's requests and their right answers depend on."""
    routing = canonical(threshold, threshold_fields(Covered.DRILL))
    # A drill cannot see who reviews a case, or which fallback is offered.
    routing["escalation"] = threshold.review_all
    routing["fallback"] = threshold.fallback.after_failures if threshold.fallback else None
    return _sha256(routing)


def _sha256(content: dict[str, Any]) -> str:
    return hashlib.sha256(rfc8785.dumps(content)).hexdigest()
