"""The merge gate's second reason to block: a change needs an approval that it does not carry."""

from collections.abc import Iterator

from checker.changes.diff import Diff
from checker.changes.edits import Edit
from checker.documents.base import Approvable, Document
from checker.documents.digests import canonical, coverage
from checker.documents.field_table.row import FieldClass
from checker.documents.rationale import Rationale
from checker.findings import Finding
from checker.model.approvals import approve_command, needs_approval
from checker.model.case import Case
from checker.repository.index import threshold_of
from checker.rules.builtin.merge import UNAPPROVED_CHANGE


def unapproved_document(diff: Diff, document: Approvable) -> Finding | None:
    """Governance, a waiver, a correction or a completed review is added or edited with its approval, or not at all.

    A rationale may merge unapproved, as far as the rules and `unapproved_edits` allow.
    """
    head, before = diff.change.head, diff.change.before(document)
    if isinstance(document, Rationale) or not needs_approval(document):
        return None
    if before and (canonical(before), before.approval) == (canonical(document), document.approval):
        return None
    if (error := head.approval_error(document)) is None:
        return None
    return UNAPPROVED_CHANGE.finding(
        f"the {document.kind} `{document.id}` {error.message}",
        approve_command(head.index, document),
        head.index.place(document, "approval"),
        threshold=threshold_of(document),
        subject=f"{document.kind} {document.id}",
    )


def unapproved_edits(diff: Diff, case: Case) -> Iterator[Finding]:
    """Only a fresh approval of its rationale lets a safeguard of a once-live threshold change, whatever its status."""
    before = diff.change.before(case.threshold)
    if before is None or not before.was_live:
        return
    for document in filter(None, (case.threshold, case.rationale)):
        for edit in diff.edits_of(document):
            if edit.presses_on(FieldClass.SAFEGUARD) and not _is_approved(diff, case, document, edit):
                yield _unapproved(case, document, edit)


def _is_approved(diff: Diff, case: Case, document: Document, edit: Edit) -> bool:
    rationale = case.rationale
    if rationale is None or rationale.approval is None or not diff.change.is_freshly_approved(rationale):
        return False
    assert edit.row is not None
    return document is rationale or coverage(rationale, rationale.approval.covers) in edit.row.covered


def _unapproved(case: Case, document: Document, edit: Edit) -> Finding:
    assert edit.row is not None
    message = f"{edit.name}: {edit.before} becomes {edit.after} without a new approval"
    remedy = f"agcheck new rationale {case.id}, and approve it"
    if case.rationale:
        remedy = approve_command(case.facts.index, case.rationale)
    place = case.locate(*edit.row.keys) if document is case.threshold else case.at(document, *edit.row.keys)
    return UNAPPROVED_CHANGE.finding(message, remedy, place, threshold=case.id, subject=message)
