"""Everything that the rules may know, gathered before they run."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import TypeVar

from checker.deployment.config.bindings import BoundValue
from checker.deployment.facts import Deployment
from checker.documents.base import Approvable, Record, Service
from checker.documents.parsing import Problem
from checker.documents.validation import Validation
from checker.model.approvals import ApprovalError, approval_error
from checker.repository.history import History
from checker.repository.index import Index
from checker.repository.tree import Unreadable

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Facts:
    index: Index
    today: date
    deployment: Deployment
    attachments: Mapping[str, str | Unreadable]
    """Each attachment that a record names: its SHA-256, or why it could not be read."""
    good_signatures: frozenset[tuple[str, str]]
    """The kind and id of each document whose signature verifies against its approver's keys."""
    schema_problems: Mapping[str, list[Problem]]
    history: History | None
    """None when the command does not look at the past."""
    formerly_bound: tuple[BoundValue, ...] = ()
    """For the values that production thresholds leave unbound: what the keys that once held them hold now."""
    service_in_base: Mapping[str, Service] = field(default_factory=dict)
    """In a pull request: how the service of each once-live threshold stands in the base."""
    _approval_errors: dict[tuple[str, str], ApprovalError | None] = field(default_factory=dict, init=False, repr=False)

    def approval_error(self, document: Approvable) -> ApprovalError | None:
        """Why a document's approval does not stand, or None if it does."""
        key = document.kind, document.id
        if key not in self._approval_errors:
            signed = key in self.good_signatures
            self._approval_errors[key] = approval_error(
                document, self.index, self.today, signed=signed, keys_since=self._keys_since
            )
        return self._approval_errors[key]

    @cached_property
    def _keys_since(self) -> date:
        """The day of the earliest signature, so that approving governance again excuses nothing unsigned."""
        documents = (
            one for one in self.index if one.kind == "governance" or (one.kind, one.id) in self.good_signatures
        )
        return min(
            (one.approval.date for one in documents if isinstance(one, Approvable) and one.approval), default=date.max
        )

    @cached_property
    def successors(self) -> dict[tuple[str, str], Record]:
        """Each superseded record's correction. Only an approved correction supersedes."""
        return {
            (record.kind, record.supersedes or ""): record
            for record in sorted(self.index.corrections, key=lambda record: record.date)
            if record.date <= self.today and not self.approval_error(record)
        }

    def in_force(self, record: Record) -> bool:
        return record.date <= self.today and (record.kind, record.id) not in self.successors

    def versions(self, kind: type[R], id: str | None) -> list[R]:
        """The record that a reference names, then each correction of it. A future record is absent."""
        found: list[R] = []
        record: Record | None = self.index.get(kind, id)
        while isinstance(record, kind) and record.date <= self.today and all(record is not seen for seen in found):
            found.append(record)
            record = self.successors.get((record.kind, record.id))
        return found

    def resolve(self, kind: type[R], id: str | None) -> R | None:
        """What a reference stands for today."""
        return next(reversed(self.versions(kind, id)), None)

    @cached_property
    def validations_by_model(self) -> dict[tuple[str, str, str], list[Validation]]:
        """The validations in force, oldest first."""
        grouped: dict[tuple[str, str, str], list[Validation]] = {}
        for validation in sorted(filter(self.in_force, self.index.all(Validation)), key=lambda record: record.date):
            grouped.setdefault(validation.model.key, []).append(validation)
        return grouped
