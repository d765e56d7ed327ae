"""The catalogue's entry for the release gate. `checker.gates.release` makes its findings."""

from checker.rules.rule import Rule

RULE = Rule(
    id="release",
    title="The release itself",
    clause="agcheck's own; only `gate` applies it",
    summary="What is released is a committed tree, in production, with the approved values.",
    reading="",
    remedy="",
    codes={},
    waivable=False,
    applies=lambda _: False,
)
