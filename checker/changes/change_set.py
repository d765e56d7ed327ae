"""A base and a head side by side: what the merge gate knows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from checker.deployment.config.bindings import BoundValue
from checker.documents.base import Approvable, Approval, Document
from checker.documents.governance import Governance
from checker.documents.rationale import Rationale
from checker.model.approvals import authority_error
from checker.model.facts import Facts
from checker.repository.index import Index

D = TypeVar("D", bound=Document)


@dataclass(frozen=True)
class ChangeSet:
    revision: str
    base: Facts
    head: Facts
    under_base_settings: Facts | None
    """The head with the base's governance in place of its own, where the change edits it."""
    bound_before: Mapping[str, list[BoundValue]]
    """For each threshold, what the base holds at every key that it binds on either side."""
    bound_after: Mapping[str, list[BoundValue]]
    signed_for_base: frozenset[tuple[str, str]]
    """The documents whose new approval is signed with a key that the base gives its approver."""
    removed_files: frozenset[str]
    """Of the files that thresholds bind or list as callers on either side, those that only the base has."""
    added_files: frozenset[str]
    """Those that only the head has."""

    @property
    def governance(self) -> Governance | None:
        """The one that judges the change: the base's, if it has one."""
        return self.base.index.governance or self.head.index.governance

    def before(self, document: D) -> D | None:
        return counterpart(self.base.index, document)

    def after(self, document: D) -> D | None:
        return counterpart(self.head.index, document)

    def is_freshly_approved(self, document: Approvable | None) -> bool:
        """Whether the change carries a new approval of a document, which stands and is from the base's people."""
        if document is None or document.approval is None or self.head.approval_error(document):
            return False
        if new_approval(self.base.index, document) is None:
            return document.approval.date == self.head.today  # Approving again would write the very same lines.
        is_authority = authority_error(document.approval, self.governance, self.head.today) is None
        return is_authority and not self.lacks_signature(document)

    def lacks_signature(self, document: Approvable) -> bool:
        governance = self.base.index.governance
        return governance is not None and governance.signs and (document.kind, document.id) not in self.signed_for_base


def counterpart(index: Index, document: D) -> D | None:
    """The same document on the other side. Governance and rationales are the same under any id."""
    other: Document | None = index.get(type(document), document.id)
    if isinstance(document, Governance):
        other = index.governance
    elif isinstance(document, Rationale):
        other = index.rationale(document.threshold)
    return other if isinstance(other, type(document)) else None


def new_approval(base: Index, document: Approvable) -> Approval | None:
    if document.approval is None:
        return None
    before = counterpart(base, document)
    return None if before and before.approval == document.approval else document.approval
