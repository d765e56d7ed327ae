"""Decisions carry a current approval from someone with the authority to give it."""

from collections.abc import Iterator

from checker.documents.base import Approvable, Record
from checker.documents.reviews import Recalibration
from checker.documents.waiver import Waiver
from checker.findings import Category, Codes, Finding, Outcome
from checker.model.approvals import approve_command, needs_approval
from checker.model.case import Case
from checker.model.facts import Facts
from checker.repository.index import threshold_of
from checker.rules.rule import Result, Rule, Untested

CODES = Codes("approval", waivable=False)
UNAPPROVED = CODES.add("unapproved", Outcome.FAIL, Category.APPROVAL, "A document that needs an approval has none.")
STALE_APPROVAL = CODES.add("stale-approval", Outcome.FAIL, Category.APPROVAL, "What was approved has changed since.")
NOT_AN_AUTHORITY = CODES.add(
    "not-an-authority", Outcome.FAIL, Category.APPROVAL, "The approver is not listed, or their authority had ended."
)
FUTURE_APPROVAL = CODES.add("future-approval", Outcome.FAIL, Category.APPROVAL, "The approval is dated after today.")
UNSIGNED = CODES.add(
    "unsigned", Outcome.FAIL, Category.APPROVAL, "The approval is unsigned, although governance lists keys."
)
BAD_SIGNATURE = CODES.add(
    "bad-signature", Outcome.FAIL, Category.APPROVAL, "The signature is not from one of the approver's keys."
)
SOLE_AUTHORITY = CODES.add(
    "sole-authority", Outcome.WARNING, Category.APPROVAL, "Warning: fewer than two authorities are active."
)


def check_repository(facts: Facts) -> Iterator[Finding]:
    index, governance = facts.index, facts.index.governance
    if governance is None:
        return
    active = [authority for authority in governance.authorities if authority.active_on(facts.today)]
    if len(active) < 2:
        message = "only one authority can approve" if active else "no listed authority is still active"
        yield SOLE_AUTHORITY.finding(message, "list a second one", index.place(governance, "authorities"))
    for document in (governance, *(record for record in index.corrections if not threshold_of(record))):
        yield from _flawed(facts, document)


def check(case: Case) -> Iterator[Result]:
    index = case.facts.index
    if case.governance is None or case.rationale is None:
        yield Untested()
    if case.governance is None:
        return
    ours = {member.id for member in case.lineage}
    documents: list[Approvable] = [case.rationale] if case.rationale else []
    documents += [waiver for waiver in index.about(case.id, Waiver) if waiver.expires >= case.today]
    documents += [review for review in case.reviews if needs_approval(review)]
    documents += [r for r in index.corrections if threshold_of(r) in ours and not isinstance(r, Recalibration)]
    for document in documents:
        if document is case.rationale and document.approval is None:
            yield Untested()  # Test 8.1 reports it as a missing field.
        else:
            yield from _flawed(case.facts, document)


def _flawed(facts: Facts, document: Approvable) -> Iterator[Finding]:
    if isinstance(document, Record) and not facts.in_force(document):
        return
    if error := facts.approval_error(document):
        place = facts.index.place(document, "approval", error.key) if document.approval else facts.index.place(document)
        yield CODES[error.fault].finding(
            f"the {document.kind} `{document.id}` {error.message}",
            approve_command(facts.index, document),
            place,
            subject=f"{document.kind} {document.id}",
        )


RULE = Rule(
    id=CODES.rule,
    title="Approvals",
    clause="agcheck's own, for the approving authority of AG-676 section 7",
    summary="Governance, rationales, waivers, corrections and completed reviews carry a current approval.",
    reading="An approval holds a digest of the document's meaning, so comments, key order and line ends do not matter, "
    "and any change of substance voids it. A rationale's also covers its validation, its dataset, and the threshold's "
    "model, scale, values, routing, fallback, gallery size, population and bindings. A waiver's covers the model and "
    "pass mark. Once "
    "governance lists an SSH key for anyone, its own approval and all later ones must be signed. Without keys, it is "
    "code review that proves who approved.",
    remedy="An authority runs `agcheck approve FILE --by NAME`.",
    codes=tuple(CODES),
    check=check,
    check_repository=check_repository,
    reads=frozenset({"governance", "rationale", "validation", "dataset"}),
)
