"""The catalogue's entry for the merge gate, whose findings are about a change. `checker.gates.merge` makes them."""

from checker.rules.rule import Rule

RULE = Rule(
    id="merge",
    title="The change itself",
    clause="agcheck's own, for AG-676 test 8.8; only `check` with a base applies it",
    summary="A change cannot approve itself, rewrite a threshold's history, or alter what runs while nothing "
    "is tested.",
    reading="A change is judged with the authorities, keys and settings of its base. Evidence, however bad, always "
    "merges, and so do an approved tightening, a suspension and a repair that sends more cases to people.",
    remedy="Each finding names its own. A new authority, key or looser setting takes effect once it has merged.",
    codes={
        "approver-not-in-base": "A new approval is not from an authority of the base who is active today.",
        "signature-not-in-base": "A new approval is not signed with one of the approver's keys in the base.",
        "unapproved-change": "Governance, a waiver, a correction, a completed review or a loosening has no approval.",
        "old-approval": "The change brings back an approval older than the one in the base.",
        "future-evidence": "The change adds a record dated after today.",
        "history-rewritten": "`live_since`, `retired_on` or `replaces` is rewritten, or a live threshold is "
        "made a draft.",
        "takeover": "A threshold takes another's binding or caller without `replaces`.",
        "unbound-and-edited": "A key is unbound and given another value in one change.",
        "changed-out-of-service": "What a suspended or retired threshold's service runs is changed.",
    },
    waivable=False,
    applies=lambda _: False,
)
