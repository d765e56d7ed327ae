"""The catalogue's entry for the merge gate, whose findings are about a change. `checker.gates.merge` makes them."""

from checker.findings import Category, Codes, Outcome
from checker.rules.rule import Rule

CODES = Codes("merge", waivable=False)
APPROVER_NOT_IN_BASE = CODES.add(
    "approver-not-in-base",
    Outcome.FAIL,
    Category.INTEGRITY,
    "A new approval is not from an authority of the base who is active today.",
)
SIGNATURE_NOT_IN_BASE = CODES.add(
    "signature-not-in-base",
    Outcome.FAIL,
    Category.INTEGRITY,
    "A new approval is not signed with one of the approver's keys in the base.",
)
UNAPPROVED_CHANGE = CODES.add(
    "unapproved-change",
    Outcome.FAIL,
    Category.AUTHORITY,
    "Governance, a waiver, a correction, a completed review or a loosening has no approval.",
)
OLD_APPROVAL = CODES.add(
    "old-approval",
    Outcome.FAIL,
    Category.INTEGRITY,
    "The change brings back an approval older than the one in the base.",
)
FUTURE_EVIDENCE = CODES.add(
    "future-evidence", Outcome.FAIL, Category.INTEGRITY, "The change adds a record dated after today."
)
HISTORY_REWRITTEN = CODES.add(
    "history-rewritten",
    Outcome.FAIL,
    Category.INTEGRITY,
    "`live_since`, `retired_on` or `replaces` is rewritten, or a live threshold is made a draft.",
)
TAKEOVER = CODES.add(
    "takeover", Outcome.FAIL, Category.INTEGRITY, "A threshold takes another's binding or caller without `replaces`."
)
UNBOUND_AND_EDITED = CODES.add(
    "unbound-and-edited", Outcome.FAIL, Category.INTEGRITY, "A key is unbound and given another value in one change."
)
CHANGED_OUT_OF_SERVICE = CODES.add(
    "changed-out-of-service",
    Outcome.FAIL,
    Category.INTEGRITY,
    "What a suspended or retired threshold's service runs is changed.",
)


RULE = Rule(
    id=CODES.rule,
    title="The change itself",
    clause="agcheck's own, for AG-676 test 8.8; only `check` with a base applies it",
    summary="A change cannot approve itself, rewrite a threshold's history, or alter what runs while nothing "
    "is tested.",
    reading="A change is judged with the authorities, keys and settings of its base. Evidence, however bad, always "
    "merges, and so do an approved tightening, a suspension and a repair that sends more cases to people.",
    remedy="Each finding names its own. A new authority, key or looser setting takes effect once it has merged.",
    codes=tuple(CODES),
    applies=lambda _: False,
)
