"""The one walk of git history: what each commit did to each document.

A document is followed by its kind and id, so it stays the same one when its file moves. While its file is invalid it
keeps its last valid version, and the next valid one is compared with that.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from checker.documents.base import Document
from checker.documents.parsing import Invalid, parse
from checker.documents.threshold import Threshold
from checker.documents.yaml_reader import MAX_BYTES
from checker.repository.commits import Commit, FileEdit, main_line
from checker.repository.git import Checkout, blob_id
from checker.repository.loading import Parsed
from checker.repository.tree import Unreadable

DocumentKey = tuple[str, str]
"""A kind and an id."""

_STATED_KIND = re.compile(rb"^kind: *([a-z-]+)\s*$", re.MULTILINE)


class Version(NamedTuple):
    """A valid document, as one commit wrote it."""

    document: Document
    path: str
    blob: str
    commit: Commit


class DocumentEdit(NamedTuple):
    """What one commit did to one document. If its file was only moved or reformatted, the two documents are equal."""

    commit: Commit
    before: Version | None
    """None if the document was added."""
    after: Version | None
    """None if the document was removed."""


def walk(checkout: Checkout, tip: str, parsed: Parsed, only_kind: str | None = None) -> Iterator[DocumentEdit]:
    """Every edit to a document on the main line up to the commit `tip`, oldest first."""
    walker = Walker(checkout, parsed, only_kind)
    for commit in main_line(checkout, tip):
        yield from walker.apply(commit)


def versions(
    checkout: Checkout, tip: str, parsed: Parsed, only_kind: str | None = None
) -> dict[DocumentKey, list[Version]]:
    """Each document's versions, oldest first. A file that is moved or reformatted makes no new version."""
    by_key: dict[DocumentKey, list[Version]] = {}
    for edit in walk(checkout, tip, parsed, only_kind):
        if edit.after is None:
            continue
        earlier = by_key.setdefault(key_of(edit.after.document), [])
        if not earlier or earlier[-1].document != edit.after.document:
            earlier.append(edit.after)
    return by_key


def past_thresholds(checkout: Checkout, tip: str, parsed: Parsed) -> dict[str, list[Threshold]]:
    """Every version of every threshold up to the commit `tip`, by id and oldest first. No evidence is parsed."""
    return {
        id: [version.document for version in history if isinstance(version.document, Threshold)]
        for (_, id), history in versions(checkout, tip, parsed, "threshold").items()
    }


def key_of(document: Document) -> DocumentKey:
    return document.kind, document.id


class Walker:
    """The documents of a repository, as commits are applied to it one after another."""

    def __init__(self, checkout: Checkout, parsed: Parsed, only_kind: str | None = None) -> None:
        self.current: dict[DocumentKey, Version] = {}
        self._checkout = checkout
        self._parsed = parsed
        self._only_kind = only_kind
        self._by_blob = {blob_id(content, checkout.hash_name): document for content, document in parsed.items()}
        self._key_at: dict[str, DocumentKey] = {}
        self._files_of: dict[DocumentKey, dict[str, Version | None]] = {}
        """The files that stand for each document, the longest-standing first. An invalid one has no version."""

    def apply(self, commit: Commit) -> list[DocumentEdit]:
        touched: set[DocumentKey] = set()
        for file in commit.files:
            touched.update(self._write(file, commit))
        edits = []
        for key in sorted(touched):
            before, after = self.current.get(key), self._version_of(key)
            if after is before:
                continue
            edits.append(DocumentEdit(commit, before, after))
            if after is None:
                del self.current[key]
            else:
                self.current[key] = after
        return edits

    def _write(self, file: FileEdit, commit: Commit) -> list[DocumentKey]:
        """Note what a file holds. Returns the documents that it stood for before and stands for after."""
        old_key = self._key_at.pop(file.path, None)
        new_key, version = None, None
        content = self._read(file.blob) if file.blob else None
        if file.blob and isinstance(content, Document):
            new_key, version = key_of(content), Version(content, file.path, file.blob, commit)
        elif isinstance(content, Invalid):
            new_key = old_key or _stated_key(content)

        if old_key and old_key != new_key:
            del self._files_of[old_key][file.path]
        if new_key:
            self._key_at[file.path] = new_key
            self._files_of.setdefault(new_key, {})[file.path] = version
        return [key for key in (old_key, new_key) if key]

    def _version_of(self, key: DocumentKey) -> Version | None:
        """A copy under the same id displaces nothing while the first file stands."""
        files = self._files_of[key]
        if not files:
            return None
        return next(filter(None, files.values()), self.current.get(key))

    def _read(self, blob: str) -> Document | Invalid | None:
        """None for a document of a kind that is not followed."""
        if blob not in self._by_blob:
            try:
                content = self._checkout.blob(blob, MAX_BYTES)
            except Unreadable:
                return Invalid(())
            stated = _STATED_KIND.search(content)
            if self._only_kind and stated and stated[1].decode() != self._only_kind:
                return None
            self._by_blob[blob] = self._parsed[content] = parse(content)
        document = self._by_blob[blob]
        if self._only_kind and isinstance(document, Document) and document.kind != self._only_kind:
            return None
        return document


def _stated_key(invalid: Invalid) -> DocumentKey | None:
    return (invalid.kind, invalid.id) if invalid.kind and invalid.id else None
