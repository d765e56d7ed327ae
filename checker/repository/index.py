"""The documents of one tree, by kind and id."""

from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar, cast

from checker.documents import digests
from checker.documents.base import Approvable, Document, Record
from checker.documents.dataset import Dataset
from checker.documents.governance import Governance
from checker.documents.parsing import Invalid, Problem
from checker.documents.rationale import Rationale
from checker.documents.threshold import Threshold
from checker.documents.validation import Validation
from checker.documents.waiver import Waiver
from checker.errors import CannotRun
from checker.findings import Place
from checker.wording import join_words, suggestion

D = TypeVar("D", bound=Document)


class Index:
    """A second document with one id, a second governance and a threshold's second rationale are invalid."""

    def __init__(self, found: Mapping[str, Document | Invalid], strays: Iterable[str] = ()) -> None:
        self.found = found
        self.strays = tuple(strays)
        self.invalid: dict[str, Invalid] = {}
        self.documents: dict[str, Document] = {}
        self._by_id: dict[type[Document], dict[str, Document]] = {}
        self._files: dict[tuple[str, str], str] = {}
        claimed: dict[tuple[str, str], str] = {}
        for path, document in found.items():
            if isinstance(document, Invalid):
                self.invalid[path] = document
            elif clash := next((claim for claim in _claims(document) if claim in claimed), None):
                problem = Problem("duplicate-id", f"{claimed[clash]} is already {clash[1]}", _ONE, (clash[0],))
                self.invalid[path] = Invalid((problem,), document.kind, document.id, threshold_of(document))
            else:
                claimed |= dict.fromkeys(_claims(document), path)
                self.documents[path] = document
                self._by_id.setdefault(type(document), {})[document.id] = document
                self._files[document.kind, document.id] = path

    def __iter__(self) -> Iterator[Document]:
        return iter(self.documents.values())

    def all(self, kind: type[D]) -> list[D]:
        return cast(list[D], list(self._by_id.get(kind, {}).values()))

    def get(self, kind: type[D], id: str | None) -> D | None:
        return cast(D | None, self._by_id.get(kind, {}).get(id or ""))

    def require(self, kind: type[D], id: str) -> D:
        """The document that a command was asked about."""
        if document := self.get(kind, id):
            return document
        noun = kind.__name__.lower()
        for path, invalid in self.invalid.items():
            if invalid.id == id and invalid.kind in (noun, None):
                raise CannotRun(f"{path} is invalid: {invalid.problems[0].message}", "agcheck validate")
        ids = sorted(self._by_id.get(kind, ()))
        remedy = f"use {join_words(ids[:20], 'or')}" if ids else f"agcheck new {noun} {id}"
        raise CannotRun(f"there is no {noun} `{id}`{suggestion(id, ids)}", remedy)

    def has_invalid(self, kind: str, *, id: str | None = None, thresholds: Container[str] | None = None) -> bool:
        """Whether an invalid file could be a document of this kind: with this id, or for these thresholds."""
        return any(
            invalid.kind in (kind, None)
            and (id is None or invalid.id in (id, None))
            and (
                thresholds is None or self.get(Threshold, invalid.threshold) is None or invalid.threshold in thresholds
            )
            for invalid in self.invalid.values()
        )

    def file(self, document: Document) -> str:
        return self._files[document.kind, document.id]

    def place(self, document: Document, *keys: str | int) -> Place:
        return Place(self.file(document), keys)

    @property
    def governance(self) -> Governance | None:
        return next(iter(self.all(Governance)), None)

    def about(self, threshold: str, kind: type[D]) -> list[D]:
        """The documents of a kind that name a threshold, superseded and future ones too."""
        return cast(list[D], self._by_threshold.get((threshold, kind), []))

    def rationale(self, threshold: str) -> Rationale | None:
        return next(iter(self.about(threshold, Rationale)), None)

    @cached_property
    def _by_threshold(self) -> dict[tuple[str, type[Document]], list[Document]]:
        grouped: dict[tuple[str, type[Document]], list[Document]] = {}
        for kind, documents in self._by_id.items():
            if "threshold" in kind.model_fields:
                for document in documents.values():
                    grouped.setdefault((threshold_of(document) or "", kind), []).append(document)
        return grouped

    @cached_property
    def corrections(self) -> list[Record]:
        return [document for document in self if isinstance(document, Record) and document.supersedes]

    def covered(self, document: Document) -> list[Document]:
        """The other documents that an approval of this one also covers."""
        others: list[Document | None] = []
        if isinstance(document, Rationale | Waiver):
            others.append(self.get(Threshold, document.threshold))
        if isinstance(document, Rationale):
            others += self.get(Validation, document.validation), self.get(Dataset, document.dataset)
        return [other for other in others if other]

    def digest(self, document: Document) -> str:
        """What this document's approval must hold today."""
        approval = document.approval if isinstance(document, Approvable) else None
        covers, service = (approval.covers, approval.service) if approval else (None, None)
        return digests.digest(document, *self.covered(document), covers=covers, service=service)


_ONE = "give this one another id, or remove one of the two"


def threshold_of(document: Document) -> str | None:
    """The threshold that a document is, or names."""
    return document.id if isinstance(document, Threshold) else document.__dict__.get("threshold")


def _claims(document: Document) -> Iterator[tuple[str, str]]:
    """What a document is the only one of, each with the key that makes it so."""
    yield "id", f"the {document.kind} `{document.id}`"
    if document.kind == "governance":
        yield "kind", "the governance document"
    if document.kind == "rationale":
        yield "threshold", f"the rationale of `{threshold_of(document)}`"
