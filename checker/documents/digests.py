"""What an approval is an approval of: SHA-256 over RFC 8785 JSON of the validated models.

Comments, key order, line ends and spellings do not matter. Fields at their default are left out, so a new
optional field voids nothing.
"""

import hashlib
from typing import Any

import rfc8785

from checker.documents.base import Document
from checker.documents.threshold import Threshold

_MEASURED = {"model", "pass_mark"}
_DECIDING = _MEASURED | {"mode", "score", "review_floor", "escalation", "always_review_when"}
_DECIDING |= {"family", "applies_when"}
THRESHOLD_FIELDS = {
    "rationale": _DECIDING | {"modality", "population", "indicators", "recalibration", "deployments", "callers"},
    "waiver": _MEASURED,
}
"""The parts of its threshold that the approval of each kind also covers."""


def canonical(document: Document, only: set[str] | None = None) -> dict[str, Any]:
    """A document's meaning, apart from its approval."""
    return document.model_dump(mode="json", include=only, exclude={"approval"}, exclude_defaults=True)


def digest(document: Document, *covered: Document) -> str:
    """The digest of a document, with the documents that its approval also covers."""
    content = {"document": canonical(document)}
    for other in covered:
        content[other.kind] = canonical(other, THRESHOLD_FIELDS[document.kind] if other.kind == "threshold" else None)
    return _sha256(content)


def policy_digest(threshold: Threshold) -> str:
    """The digest of all in a threshold that bears on a verdict. Each logged decision carries it."""
    return _sha256(canonical(threshold, _DECIDING | {"id", "status", "fallback"}))


def _sha256(content: dict[str, Any]) -> str:
    return hashlib.sha256(rfc8785.dumps(content)).hexdigest()
