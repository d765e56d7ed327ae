"""Finding a threshold, its family and their approvals without parsing the rest of the repository."""

import re
from collections.abc import Iterable
from pathlib import Path

from checker.documents.base import Document
from checker.documents.parsing import Invalid
from checker.documents.threshold import Threshold
from checker.documents.yaml_reader import MAX_BYTES
from checker.errors import CannotRun
from checker.repository.index import Index
from checker.repository.loading import is_document, read_documents
from checker.repository.tree import DOCUMENT_FOLDERS, Unreadable, WorkTree

_KIND = re.compile(rb"^kind: +([a-z-]+)\s", re.MULTILINE)
_NEEDED = (b"threshold", b"rationale", b"validation", b"dataset")


class _Shelf:
    """Documents that are parsed only when asked for. A glance at the bytes rules files out, never in."""

    def __init__(self, root: Path) -> None:
        self.tree = WorkTree(root)
        self.found: dict[str, Document | Invalid] = {}
        self.unparsed: list[tuple[str, bytes | None, bytes]] = []
        for path in filter(is_document, (path for folder in DOCUMENT_FOLDERS for path in self.tree.files(folder))):
            try:
                content = self.tree.read(path, MAX_BYTES)
            except Unreadable:
                continue
            kind = _KIND.search(content)
            if kind is None or kind[1] in _NEEDED:
                self.unparsed.append((path, kind and kind[1], content))

    def take(self, kind: bytes, names: Iterable[str | None]) -> Index:
        """Everything parsed so far, and each file of this kind that mentions one of the names."""
        wanted = [name.encode() if name.isascii() else b"" for name in names if name is not None]
        paths = [
            path
            for path, seen, content in self.unparsed
            if path not in self.found and (seen is None or (seen == kind and any(name in content for name in wanted)))
        ]
        self.found |= read_documents(self.tree, paths)
        return Index(self.found)


def approved_thresholds(root: Path, name: str) -> list[Threshold]:
    """The threshold of this name with the rest of its family, or the members of the family of this name."""
    shelf = _Shelf(root)
    index = shelf.take(b"threshold", [name])
    named = index.get(Threshold, name)
    family = named.family if named else name
    index = shelf.take(b"threshold", [family])
    members = [each for each in index.all(Threshold) if each.id == name or (family and each.family == family)]
    if not members:
        shelf.take(b"threshold", [""]).require(Threshold, name)
    if all(member.status == "retired" for member in members if member is named or not named):
        raise CannotRun(f"`{name}` is retired", "load the threshold that took its place")
    members = [member for member in members if member.status != "retired"]

    live = [member.id for member in members if member.status == "production"]
    index = shelf.take(b"rationale", live)
    rationales = [rationale for id in live if (rationale := index.rationale(id))]
    shelf.take(b"validation", [rationale.validation for rationale in rationales])
    index = shelf.take(b"dataset", [rationale.dataset for rationale in rationales])
    for path, invalid in index.invalid.items():
        might_be_member = bool(family) and invalid.kind == "threshold"
        if might_be_member or (invalid.kind, invalid.id) == ("threshold", name) or _explains(invalid, live):
            raise CannotRun(f"{path} is invalid: {invalid.problems[0].message}", "agcheck validate")
    for id in live:
        _check_approval(index, id)
    return members


def _explains(invalid: Invalid, thresholds: list[str]) -> bool:
    return invalid.kind == "rationale" and invalid.threshold in thresholds


def _check_approval(index: Index, threshold: str) -> None:
    rationale = index.rationale(threshold)
    if rationale is None:
        raise CannotRun(f"`{threshold}` is in production without a rationale", f"agcheck new rationale {threshold}")
    approve = f"agcheck approve {index.file(rationale)} --by NAME"
    if rationale.approval is None:
        raise CannotRun(f"the rationale of `{threshold}` is not approved", approve)
    if rationale.approval.digest != index.digest(rationale):
        raise CannotRun(
            f"`{threshold}`, its rationale, or the validation or dataset that it cites, "
            "has changed or gone missing since it was approved",
            f"deploy policies/ and evidence/ as they were approved, or {approve}",
        )
