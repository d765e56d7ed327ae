"""What a change may not do, whatever the rules find: approve itself, loosen unapproved, or rewrite history."""

from collections.abc import Iterable, Iterator

from checker.changes.change_set import ChangeSet, new_approval
from checker.changes.deploys import calls_changed, changed_values
from checker.changes.diff import Difference
from checker.documents.base import Approvable, Record
from checker.documents.digests import canonical
from checker.documents.rationale import Rationale
from checker.documents.threshold import Threshold
from checker.findings import Code, Finding
from checker.model.approvals import authority_error, needs_approval
from checker.model.case import Case
from checker.repository.index import threshold_of
from checker.rules.builtin.merge import (
    APPROVER_NOT_IN_BASE,
    FUTURE_EVIDENCE,
    HISTORY_REWRITTEN,
    OLD_APPROVAL,
    SIGNATURE_NOT_IN_BASE,
    TAKEOVER,
    UNAPPROVED_CHANGE,
    UNBOUND_AND_EDITED,
)


def documents(comparison: ChangeSet) -> Iterator[Finding]:
    """Each document that the change adds or edits."""
    head = comparison.head
    for document in head.index:
        before = comparison.before(document)
        if before is document or not isinstance(document, Approvable):
            continue
        name, owner = f"the {document.kind} `{document.id}`", threshold_of(document)
        if isinstance(document, Record) and before is None and document.date > head.today:
            message = f"{name} is dated {document.date}, and today in UTC is {head.today}"
            place = head.index.place(document, "date")
            yield FUTURE_EVIDENCE.finding(message, "date it on the day that it was made", place, threshold=owner)
        if refusal := _refusal(comparison, document):
            code, words, remedy = refusal
            place = head.index.place(document, "approval")
            yield code.finding(
                f"{name} {words}", remedy, place, threshold=owner, subject=f"{document.kind} {document.id}"
            )


def _refusal(comparison: ChangeSet, document: Approvable) -> tuple[Code, str, str] | None:
    before, approval = comparison.before(document), new_approval(comparison.base.index, document)
    approve = f"agcheck approve {comparison.head.index.file(document)} --by NAME"
    if approval and (flaw := authority_error(approval, comparison.governance, comparison.head.today)):
        remedy = "have an authority of the base approve it; a new authority can approve once their listing has merged"
        return APPROVER_NOT_IN_BASE, f"{flaw.message.partition(';')[0]} in the base", remedy
    if approval and comparison.lacks_signature(document):
        return (
            SIGNATURE_NOT_IN_BASE,
            f"is not signed with a key that the base lists for {approval.by}",
            f"{approve} --key SSH_KEY",
        )
    if approval and _is_older(document, before):
        return OLD_APPROVAL, "has an approval older than the one in the base", approve
    if isinstance(document, Rationale) or not needs_approval(document):
        return None  # The rules judge a rationale, and `loosenings` what it relaxes.
    if before and (canonical(before), before.approval) == (canonical(document), document.approval):
        return None
    if flaw := comparison.head.approval_error(document):
        return UNAPPROVED_CHANGE, flaw.message, approve
    return None


def _is_older(document: Approvable, before: Approvable | None) -> bool:
    return bool(before and before.approval and document.approval and document.approval.date < before.approval.date)


def loosenings(comparison: ChangeSet, differences: Iterable[Difference]) -> Iterator[Finding]:
    for difference in differences:
        if not (difference.loosens and difference.place):
            continue
        rationale = difference.needs_approval_of
        if comparison.approved(rationale):
            continue
        remedy = f"agcheck new rationale {difference.threshold}, and approve it"
        if rationale:
            remedy = f"agcheck approve {comparison.head.index.file(rationale)} --by NAME"
        message = f"{difference.what}: {difference.before} becomes {difference.after} without a new approval"
        yield UNAPPROVED_CHANGE.finding(
            message, remedy, difference.place, threshold=difference.threshold, subject=message
        )


def rewritten_history(comparison: ChangeSet, case: Case) -> Iterator[Finding]:
    before, after, today = comparison.before(case.threshold), case.threshold, case.today

    def rewritten(key: str, message: str, remedy: str = "put it back as it was") -> Finding:
        return HISTORY_REWRITTEN.finding(message, remedy, case.locate(key), threshold=case.id, subject=key)

    if before is None or not before.was_live:
        if after.was_live and after.status != "production" and not adopted(comparison, after):
            remedy = "keep it a draft, or name it under `adopting` in governance if it was live before"
            yield rewritten("status", f"it is {after.status} without ever having been in production", remedy)
        return
    if after.status == "draft":
        yield rewritten("status", "a threshold that has been live cannot be a draft again", "suspend or retire it")
    elif before.live_since != after.live_since and before.live_since and before.live_since <= today:
        yield rewritten("live_since", f"`live_since` moves from {before.live_since} to {after.live_since}")
    if before.replaces != after.replaces and (
        before.replaces is None or case.facts.index.get(Threshold, before.replaces)
    ):
        yield rewritten("replaces", "`replaces` changes after going live")
    if after.retired_on and after.retired_on != before.retired_on:
        busy = [record.start for record in case.latest_month]
        if before.retired_on or after.retired_on < max(busy, default=after.retired_on):
            message = f"`retired_on` is {after.retired_on}, against the record: retention counts from that day"
            yield rewritten("retired_on", message, "give the day on which it really stopped")


def unbound_edits(comparison: ChangeSet, case: Case) -> Iterator[Finding]:
    """No rule reads a key once it is unbound, so it may not change as it goes."""
    before = comparison.before(case.threshold)
    bound = {(value.file, value.key) for value in comparison.head.deployment.bound_to(case.id)}
    for value in changed_values(comparison, case.threshold) if before and before.was_live else ():
        if (value.file, value.key) not in bound and value.role != "enabled":
            message = f"`{value.key}` changes in {value.file} as the threshold stops checking it"
            remedy = "keep the binding and validate the new value, or leave the value as it was"
            yield UNBOUND_AND_EDITED.finding(message, remedy, value.place, threshold=case.id, subject=value.key)


def takeovers(comparison: ChangeSet, case: Case) -> Iterator[Finding]:
    after, before = case.threshold, comparison.before(case.threshold)
    wired = before if before and (before.was_live or after.status == "draft") else None
    keys, callers = _value_keys(after) - _value_keys(wired), set(after.callers) - set(wired.callers if wired else ())
    if not keys and not callers:
        return
    ours = {member.id for member in case.lineage}
    for other in comparison.base.index.all(Threshold):
        if other.was_live and other.id not in ours:
            now = comparison.after(other)
            shared = set(now.callers) if now and now.status == "production" else set()
            taken = [("deployments", f"{key} in {file}") for file, key in sorted(keys & _value_keys(other))]
            taken += [("callers", file) for file in sorted((callers & set(other.callers)) - shared)]
            heirs = (Case(comparison.head, t) for t in comparison.head.index.all(Threshold) if t.id not in ours)
            if taken and not any(other.id in (m.id for m in heir.lineage[1:]) for heir in heirs):
                message = (
                    f"it takes over {taken[0][1]} from `{other.id}`, leaving that one's history and findings behind"
                )
                remedy = f"add `replaces: {other.id}`, and retire that threshold"
                yield TAKEOVER.finding(message, remedy, case.locate(taken[0][0]), threshold=case.id, subject=other.id)


def _value_keys(threshold: Threshold | None) -> set[tuple[str, str]]:
    bindings = threshold.deployments if threshold else ()
    return {(binding.file, key) for binding in bindings for key in (binding.pass_mark, binding.review_floor) if key}


def adopted(comparison: ChangeSet, threshold: Threshold) -> bool:
    """The first document of a system that was already live, with nothing about that system changed."""
    governance, before = comparison.governance, comparison.before(threshold)
    return (
        governance is not None
        and threshold.id in governance.adopting
        and (before is None or not before.was_live)
        and threshold.replaces is None
        and threshold.live_since is not None
        and threshold.live_since <= comparison.head.today
        and not changed_values(comparison, threshold)
        and not calls_changed(comparison, threshold)
        and _same_keys_set(comparison, threshold)
    )


def _same_keys_set(comparison: ChangeSet, threshold: Threshold) -> bool:
    """Removing a key puts the vendor's default in force."""
    sides = comparison.bound_before, comparison.bound_after
    before, after = ({(v.file, v.key, v.state) for v in side.get(threshold.id, [])} for side in sides)
    return before == after
