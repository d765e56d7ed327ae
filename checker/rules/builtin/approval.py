"""Decisions carry a current approval from someone with the authority to give it."""

from collections.abc import Iterator

from checker.documents.base import Approvable, Record
from checker.documents.reviews import Recalibration
from checker.documents.waiver import Waiver
from checker.findings import Finding
from checker.model.approvals import needs_approval
from checker.model.case import Case
from checker.model.facts import Facts
from checker.repository.index import threshold_of
from checker.rules.rule import UNTESTED, Rule, fail, warn


def check_repository(facts: Facts) -> Iterator[Finding]:
    index, governance = facts.index, facts.index.governance
    if governance is None:
        return
    active = [authority for authority in governance.authorities if authority.active_on(facts.today)]
    if len(active) < 2:
        message = "only one authority can approve" if active else "no listed authority is still active"
        yield warn("sole-authority", message, "list a second one", index.place(governance, "authorities"))
    for document in (governance, *(record for record in index.corrections if not threshold_of(record))):
        yield from _flawed(facts, document)


def check(case: Case) -> Iterator[Finding]:
    index = case.facts.index
    if case.governance is None or case.rationale is None:
        yield UNTESTED
    if case.governance is None:
        return
    ours = {member.id for member in case.lineage}
    documents: list[Approvable] = [case.rationale] if case.rationale else []
    documents += [waiver for waiver in index.about(case.id, Waiver) if waiver.expires >= case.today]
    documents += [review for review in case.reviews if needs_approval(review)]
    documents += [r for r in index.corrections if threshold_of(r) in ours and not isinstance(r, Recalibration)]
    for document in documents:
        if document is case.rationale and document.approval is None:
            yield UNTESTED  # Test 8.1 reports it as a missing field.
        else:
            yield from _flawed(case.facts, document)


def _flawed(facts: Facts, document: Approvable) -> Iterator[Finding]:
    if (not isinstance(document, Record) or facts.in_force(document)) and (flaw := facts.approval_error(document)):
        place = facts.index.place(document, *(("approval", flaw.key) if document.approval else ()))
        remedy = f"agcheck approve {place.file} --by NAME"
        if flaw.code in ("unsigned", "bad-signature"):
            remedy += " --key SSH_KEY"
        message = f"the {document.kind} `{document.id}` {flaw.message}"
        yield fail(flaw.code, message, remedy, place, subject=f"{document.kind} {document.id}")


RULE = Rule(
    id="approval",
    title="Approvals",
    clause="agcheck's own, for the approving authority of AG-676 section 7",
    summary="Governance, rationales, waivers, corrections and completed reviews carry a current approval.",
    reading="An approval holds a digest of the document's meaning, so comments, key order and line ends do not matter, "
    "and any change of substance voids it. A rationale's also covers its validation, its dataset, and the threshold's "
    "model, scale, values, routing, population and bindings. A waiver's covers the model and pass mark. Once "
    "governance lists an SSH key for anyone, its own approval and all later ones must be signed. Without keys, it is "
    "code review that proves who approved.",
    remedy="An authority runs `agcheck approve FILE --by NAME`.",
    codes={
        "unapproved": "A document that needs an approval has none.",
        "stale-approval": "What was approved has changed since.",
        "not-an-authority": "The approver is not listed, or their authority had ended.",
        "future-approval": "The approval is dated after today.",
        "unsigned": "The approval is unsigned, although governance lists keys.",
        "bad-signature": "The signature is not from one of the approver's keys.",
        "sole-authority": "Warning: fewer than two authorities are active.",
    },
    check=check,
    check_repository=check_repository,
    reads=frozenset({"governance", "rationale", "validation", "dataset"}),
    waivable=False,
)
