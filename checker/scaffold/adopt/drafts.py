"""A document that `adopt` has drafted, and has not yet written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from checker.documents.base import Document
from checker.documents.kinds import default_path
from checker.repository import writing
from checker.scaffold.forms import schema_comment
from checker.wording import wrapped

UNKNOWN = "unknown"

_COMMENT_WIDTH = 98


class Assumption(NamedTuple):
    words: str
    option: str = ""
    """The one that would have settled it."""


@dataclass(frozen=True)
class DraftDocument:
    path: str
    content: bytes
    document: Document
    assumptions: Sequence[Assumption] = ()


def draft(kind: str, id: str, fields: Mapping[str, Any], assumptions: Sequence[Assumption]) -> DraftDocument:
    path = default_path(kind, id)
    comment = [schema_comment(kind, path), "Drafted by `agcheck adopt` from what the code and configuration run."]
    if assumptions:
        comment.append("It could not know the following. Correct each one, and delete its line here.")
    for assumption in assumptions:
        comment += wrapped(assumption.words, _COMMENT_WIDTH, "- ")
    text, document = writing.render(kind, id, fields, "\n".join(comment))
    return DraftDocument(path, text.encode(), document, assumptions)
