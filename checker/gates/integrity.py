"""The merge gate's first reason to block: a change brings an approval that its base would refuse, or moves history."""

from collections.abc import Iterator

from checker.changes.change_set import ChangeSet, new_approval
from checker.changes.diff import Diff
from checker.changes.edits import Edit
from checker.changes.service import changed_values
from checker.documents.base import Approvable, Record
from checker.documents.field_table.row import FieldClass
from checker.documents.governance import Authority, Governance
from checker.documents.threshold import Threshold
from checker.findings import Code, Finding
from checker.model.approvals import approve_command
from checker.model.case import Case
from checker.repository.index import threshold_of
from checker.rules.builtin import merge as codes


def future_evidence(change: ChangeSet, document: Approvable) -> Finding | None:
    head = change.head
    if not isinstance(document, Record) or change.before(document) or document.date <= head.today:
        return None
    return codes.FUTURE_EVIDENCE.finding(
        f"the {document.kind} `{document.id}` is dated {document.date}, and today in UTC is {head.today}",
        "date it on the day that it was made",
        head.index.place(document, "date"),
        threshold=threshold_of(document),
    )


def refused_approval(change: ChangeSet, document: Approvable) -> Finding | None:
    """A change cannot grade itself: its new approvals are held to the authorities and keys of its base."""
    head, approval, before = change.head, new_approval(change.base.index, document), change.before(document)
    if approval is None:
        return None

    def refusal(code: Code, what: str, remedy: str) -> Finding:
        message, place = f"the {document.kind} `{document.id}` {what}", head.index.place(document, "approval")
        subject = f"{document.kind} {document.id}"
        return code.finding(message, remedy, place, threshold=threshold_of(document), subject=subject)

    approve = approve_command(head.index, document, change.governance)
    authority = change.governance.authority(approval.by) if change.governance else None
    if authority is None or not authority.active_on(head.today):
        why = f"whose authority ended on {authority.until}" if authority else "who is not a listed authority"
        remedy = f"have an authority of the base approve it: {approve}"
        if _is_appointed(change, approval.by) and not isinstance(document, Governance):
            remedy = f"merge their listing in governance first, or {remedy}"
        return refusal(codes.APPROVER_NOT_IN_BASE, f"is approved by {approval.by}, {why} in the base", remedy)
    if change.lacks_signature(document):
        what = f"is not signed with a key that the base lists for {approval.by}"
        return refusal(codes.SIGNATURE_NOT_IN_BASE, what, _how_to_sign(change, document, authority, approve))
    # An approval that the base has dated in the future is void, and today's must be able to replace it.
    if before and before.approval and approval.date < min(before.approval.date, head.today):
        return refusal(codes.OLD_APPROVAL, "has an approval older than the one in the base", approve)
    return None


def _is_appointed(change: ChangeSet, name: str) -> bool:
    """Whether the change's own governance has them as an active authority."""
    governance = change.head.index.governance
    authority = governance.authority(name) if governance else None
    return authority is not None and authority.active_on(change.head.today)


def _how_to_sign(change: ChangeSet, document: Approvable, in_base: Authority, approve: str) -> str:
    """`agcheck approve` takes only a key that the head lists too. A retired one may sign governance, and no more."""
    governance = change.head.index.governance
    in_head = governance.authority(in_base.name) if governance else None
    usable = set(in_head.keys) if in_head else set()
    field = "keys"
    if isinstance(document, Governance):
        field = "retired_keys"
        usable.update(in_head.retired_keys if in_head else ())
    if in_base.keys and usable.isdisjoint(in_base.keys):
        return f"keep a key that the base lists for them under `{field}`, and sign with it: {approve}"
    return f"sign with a key that the base lists: {approve}"


# History


def rewritten_history(diff: Diff, case: Case, *, is_adopted: bool) -> Iterator[Finding]:
    before, after = diff.change.before(case.threshold), case.threshold
    if before is None or not before.was_live:
        if after.was_live and after.status != "production" and not is_adopted:
            adopt = f"if it was live before, first merge governance with `{case.id}` under `adopting`"
            remedy = f"keep it a draft; or, {adopt}"
            yield _rewritten(case, "status", f"it is {after.status} without ever having been in production", remedy)
        return
    if after.status == "draft":
        yield _rewritten(
            case, "status", "a threshold that has been live cannot be a draft again", "suspend or retire it"
        )
    for edit in diff.edits_of(after):
        if edit.row and edit.presses_on(FieldClass.HISTORY) and not _may_change(edit.row.path, before, case):
            yield _moved_history(before, case, edit.row.path, edit)


def _may_change(field: str, before: Threshold, case: Case) -> bool:
    """The few edits of a history field that rewrite nothing."""
    after = case.threshold
    match field:
        case "live_since":  # A launch may be put off until its day comes.
            return before.live_since is not None and before.live_since > case.today
        case "replaces":  # The threshold that it replaced has been deleted, after its retention.
            return before.replaces is not None and case.facts.index.get(Threshold, before.replaces) is None
        case "retired_on" if after.retired_on is None:  # It is brought back.
            return True
        case "retired_on" if after.retired_on and not _has_retired(before, case):  # It comes after the last traffic.
            return all(record.start <= after.retired_on for record in case.latest_month)
    return False


def _has_retired(before: Threshold, case: Case) -> bool:
    """A day that has not come yet is no history."""
    return before.retired_on is not None and before.retired_on <= case.today


def _moved_history(before: Threshold, case: Case, field: str, edit: Edit) -> Finding:
    if field == "retired_on" and not _has_retired(before, case):
        message = f"`retired_on` is {edit.after}, against the record: retention counts from that day"
        return _rewritten(case, field, message, "give the day on which it really stopped")
    message = f"`{field}` moves from {edit.before} to {edit.after} after going live"
    return _rewritten(case, field, message, "put it back as it was")


def _rewritten(case: Case, field: str, message: str, remedy: str) -> Finding:
    return codes.HISTORY_REWRITTEN.finding(message, remedy, case.locate(field), threshold=case.id, subject=field)


def unbound_edits(change: ChangeSet, case: Case) -> Iterator[Finding]:
    """A key may not change as it stops being bound."""
    before = change.before(case.threshold)
    if before is None or not before.was_live:
        return
    bound = {(value.file, value.key) for value in change.head.deployment.bound_to(case.id)}
    for value in changed_values(change, case.threshold):
        if (value.file, value.key) not in bound and value.role != "enabled":
            message = f"`{value.key}` changes in {value.file} as the threshold stops checking it"
            remedy = "keep the binding and validate the new value, or leave the value as it was"
            yield codes.UNBOUND_AND_EDITED.finding(message, remedy, value.place, threshold=case.id, subject=value.key)
