"""Every version of every document on the main line of git."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from checker.documents.base import Document
from checker.repository.git import Checkout
from checker.repository.history import commits, document_at
from checker.repository.loading import Parsed, is_document


class Version(NamedTuple):
    document: Document
    blob: str
    commit: str
    day: date


@dataclass(frozen=True)
class Past:
    versions: dict[tuple[str, str], list[Version]] = field(default_factory=dict)
    """By kind and id, oldest first. A file that is moved or reformatted makes no new version."""
    shallow: bool = False


def read(checkout: Checkout, tip: str, parsed: Parsed) -> Past:
    versions: dict[tuple[str, str], list[Version]] = {}
    for commit in commits(checkout, tip):
        for edit in commit.edits:
            if edit.after and is_document(edit.path) and (document := document_at(checkout, edit.after, parsed)):
                known = versions.setdefault((document.kind, document.id), [])
                if not known or known[-1].document != document:
                    known.append(Version(document, edit.after, commit.sha, commit.day))
    return Past(versions, checkout.shallow)
