"""Whether one approval stands."""

import shlex
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from checker.documents.base import Approvable, Approval, Document
from checker.documents.governance import Governance
from checker.documents.kinds import POLICY_KINDS
from checker.documents.reviews import Recalibration
from checker.repository.index import Index
from checker.wording import suggestion


class ApprovalFault(StrEnum):
    """Each is also the name of a code of the `approval` rule."""

    UNAPPROVED = "unapproved"
    STALE_APPROVAL = "stale-approval"
    NOT_AN_AUTHORITY = "not-an-authority"
    FUTURE_APPROVAL = "future-approval"
    UNSIGNED = "unsigned"
    BAD_SIGNATURE = "bad-signature"


class ApprovalError(NamedTuple):
    fault: ApprovalFault
    message: str
    key: str = "by"


def needs_approval(document: Document) -> bool:
    if not isinstance(document, Approvable):
        return False
    completed = isinstance(document, Recalibration) and document.completed is not None
    return completed or document.kind in POLICY_KINDS or bool(getattr(document, "supersedes", None))


def approve_command(
    index: Index, document: Approvable | str, governance: Governance | None = None, by: str = "NAME"
) -> str:
    """What an authority runs on a document, or on the path of one that is not yet in the index.

    `governance` is the one that will judge the approval, if that is not the index's.
    """
    must_sign = any(judge.signs for judge in (index.governance, governance) if judge)
    path = document if isinstance(document, str) else index.file(document)
    command = f"agcheck approve {path} --by {shlex.quote(by)}"
    return f"{command} --key SSH_KEY" if must_sign else command


def approval_error(
    document: Approvable, index: Index, today: date, *, signed: bool, keys_since: date
) -> ApprovalError | None:
    """`keys_since` is the first day on which governance is known to have listed keys."""
    approval, governance = document.approval, index.governance
    if approval is None:
        return ApprovalError(ApprovalFault.UNAPPROVED, "has no approval")
    if governance is None:
        return None  # That blocks by itself, and voiding every approval would bury it in consequences.
    if flaw := authority_error(approval, governance, approval.date):
        return flaw
    if approval.date > today:
        return ApprovalError(
            ApprovalFault.FUTURE_APPROVAL, f"has an approval dated {approval.date}, which is in the future", "date"
        )
    if approval.digest != index.digest(document):
        what = "it, or the threshold or evidence that it covers," if index.covered(document) else "it"
        return ApprovalError(
            ApprovalFault.STALE_APPROVAL, f"was approved on {approval.date}, and {what} has changed since", "digest"
        )
    if approval.signature and not signed:
        return ApprovalError(
            ApprovalFault.BAD_SIGNATURE, f"has a signature that no key of {approval.by} made", "signature"
        )
    if not approval.signature and governance.signs:
        if document is governance:
            return ApprovalError(ApprovalFault.UNSIGNED, "lists keys, and was approved without a signature")
        if approval.date > keys_since:
            return ApprovalError(
                ApprovalFault.UNSIGNED,
                f"was approved without a signature after {keys_since}, when governance listed keys",
            )
    return None


def authority_error(approval: Approval, governance: Governance | None, day: date) -> ApprovalError | None:
    """Why the approver had no authority on a day."""
    authority = governance.authority(approval.by) if governance else None
    if authority is None:
        near = suggestion(approval.by, [listed.name for listed in governance.authorities]) if governance else ""
        return ApprovalError(
            ApprovalFault.NOT_AN_AUTHORITY, f"is approved by {approval.by}, who is not a listed authority{near}"
        )
    if not authority.active_on(day):
        return ApprovalError(
            ApprovalFault.NOT_AN_AUTHORITY, f"is approved by {approval.by}, whose authority ended on {authority.until}"
        )
    return None
