"""The catalogue's entry for the release gate. `checker.gates.release` makes its findings."""

from checker.rules.rule import Rule

RULE = Rule(
    id="release",
    title="The release itself",
    clause="agcheck's own, for AG-676 test 8.8; only `gate` applies it",
    summary="What is released is a committed tree, in production, with the approved values.",
    reading="`gate` applies every rule to the commit at HEAD, at today's date, and a failure of a threshold that it "
    "releases blocks. The warnings `unbound` and `still-in-force` become failures. An emergency, declared by an "
    "authority of the deployed revision, lets failures through if the commit decides as that revision does. It "
    "never excuses an uncommitted file, a wrong name, or a value that is not given or not approved.",
    remedy="Each finding names its own. For a hotfix while a threshold is failing: agcheck gate --deployed REV "
    "--emergency REASON --by NAME.",
    codes={
        "uncommitted": "A file that the gate reads is edited, new, deleted or git-ignored.",
        "unknown-threshold": "The release names a threshold that does not exist.",
        "not-in-production": "The release names a draft, suspended or retired threshold.",
        "nothing-to-release": "No threshold is, or ever was, in production.",
        "draft-in-force": "A draft's bound pass mark is set in the configuration, and is not switched off.",
        "given-value-differs": "A value given as an option is not the approved one.",
        "emergency-deploys": "An emergency release changes what is decided, or it cannot be told whether it does.",
        "emergency-unauthorised": "An emergency is not declared by an active authority of the deployed revision.",
        "emergency": "Warning: failures were let through for an emergency.",
    },
    waivable=False,
    applies=lambda _: False,
)
