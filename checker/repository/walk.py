"""The one walk of git history: what each commit did to each document.

A document is followed by its kind and id, so it stays the same one when its file or its whole root moves. While its
file is invalid it keeps its last valid version, and the next valid one is compared with that.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from checker.documents.base import Document
from checker.documents.parsing import Invalid
from checker.repository.blobs import BlobReader
from checker.repository.commits import Commit, FileEdit, main_line
from checker.repository.git import Checkout
from checker.repository.loading import Parsed, is_document
from checker.repository.moves import RootHistory, Stay

DocumentKey = tuple[str, str]
"""A kind and an id."""


class Version(NamedTuple):
    """A valid document, as one commit wrote it."""

    document: Document
    root: str
    """The folder that then held policies/, from the top of the checkout."""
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
    return Walker(checkout, parsed, [only_kind] if only_kind else []).follow(main_line(checkout, tip))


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


def past_thresholds(checkout: Checkout, tip: str, parsed: Parsed) -> dict[str, list[Version]]:
    """Every version of every threshold up to the commit `tip`, by id and oldest first. No evidence is parsed."""
    return {id: history for (_, id), history in versions(checkout, tip, parsed, "threshold").items()}


def key_of(document: Document) -> DocumentKey:
    return document.kind, document.id


class Walker:
    """The documents of a repository, as commits are applied to it one after another."""

    def __init__(self, checkout: Checkout, parsed: Parsed, kinds: Collection[str] = ()) -> None:
        """With `kinds`, no other documents are followed."""
        self.current: dict[DocumentKey, Version] = {}
        self._root = checkout.prefix
        self._reader = BlobReader(checkout, parsed)
        self._kinds = kinds
        self._root_at: dict[str, str] = {}
        self._key_at: dict[str, DocumentKey] = {}
        self._files_of: dict[DocumentKey, dict[str, Version | None]] = {}
        """The files that stand for each document, the longest-standing first. An invalid one has no version."""

    def follow(self, commits: Sequence[Commit], other_root: str | None = None) -> Iterator[DocumentEdit]:
        """`other_root` is one that moves here after the last commit."""
        roots = RootHistory(commits, self._reader, self._root)
        stays = roots.stays(self._root) + ([] if other_root is None else roots.stays(other_root))
        for position, commit in enumerate(commits):
            yield from self._apply(commit, [stay for stay in stays if position in stay.positions])

    def _apply(self, commit: Commit, open_stays: list[Stay]) -> list[DocumentEdit]:
        """A file that is followed already is followed to its end, even once the policies have left its root."""
        touched: set[DocumentKey] = set()
        for file in commit.files:
            root = self._root_at.get(file.path, _root_among(open_stays, file.path))
            if root is not None:
                touched.update(self._write(root, file, commit))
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

    def _write(self, root: str, file: FileEdit, commit: Commit) -> list[DocumentKey]:
        """Note what a file holds. Returns the documents that it stood for before and stands for after."""
        old_key = self._key_at.pop(file.path, None)
        new_key, version = None, None
        self._root_at.pop(file.path, None)
        content = self._reader.read(file.blob, self._kinds) if file.blob else None
        if file.blob and isinstance(content, Document):
            new_key, version = key_of(content), Version(content, root, file.path.removeprefix(root), file.blob, commit)
        elif isinstance(content, Invalid):
            new_key = old_key or _stated_key(content)

        if old_key and old_key != new_key:
            del self._files_of[old_key][file.path]
        if new_key:
            self._key_at[file.path] = new_key
            self._root_at[file.path] = root
            self._files_of.setdefault(new_key, {})[file.path] = version
        return [key for key in (old_key, new_key) if key]

    def _version_of(self, key: DocumentKey) -> Version | None:
        """A copy under the same id displaces nothing while the first file stands."""
        files = self._files_of[key]
        if not files:
            return None
        return next(filter(None, files.values()), self.current.get(key))


def _root_among(stays: list[Stay], path: str) -> str | None:
    for stay in stays:
        if path.startswith(stay.root) and is_document(path.removeprefix(stay.root)):
            return stay.root
    return None


def _stated_key(invalid: Invalid) -> DocumentKey | None:
    return (invalid.kind, invalid.id) if invalid.kind and invalid.id else None
