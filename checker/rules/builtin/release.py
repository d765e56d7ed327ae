"""The catalogue's entry for the release gate. `checker.gates.release` makes its findings."""

from checker.findings import Category, Codes, Outcome
from checker.rules.rule import Rule

CODES = Codes("release", waivable=False)
UNCOMMITTED = CODES.add(
    "uncommitted", Outcome.FAIL, Category.RELEASE, "A file that the gate reads is edited, new, deleted or git-ignored."
)
UNKNOWN_THRESHOLD = CODES.add(
    "unknown-threshold", Outcome.FAIL, Category.RELEASE, "The release names a threshold that does not exist."
)
NOT_IN_PRODUCTION = CODES.add(
    "not-in-production", Outcome.FAIL, Category.RELEASE, "The release names a draft, suspended or retired threshold."
)
NOTHING_TO_RELEASE = CODES.add(
    "nothing-to-release", Outcome.FAIL, Category.RELEASE, "No threshold is, or ever was, in production."
)
DRAFT_IN_FORCE = CODES.add(
    "draft-in-force",
    Outcome.FAIL,
    Category.STILL_RUNNING,
    "A draft's bound pass mark is set in the configuration, and is not switched off.",
)
GIVEN_VALUE_DIFFERS = CODES.add(
    "given-value-differs", Outcome.FAIL, Category.RELEASE, "A value given as an option is not the approved one."
)
EMERGENCY_DEPLOYS = CODES.add(
    "emergency-deploys",
    Outcome.FAIL,
    Category.RELEASE,
    "An emergency release changes what is decided, or it cannot be told whether it does.",
)
EMERGENCY_UNAUTHORISED = CODES.add(
    "emergency-unauthorised",
    Outcome.FAIL,
    Category.RELEASE,
    "An emergency is not declared by an active authority of the deployed revision.",
)
EMERGENCY = CODES.add(
    "emergency", Outcome.WARNING, Category.RELEASE, "Warning: failures were let through for an emergency."
)


RULE = Rule(
    id=CODES.rule,
    title="The release itself",
    clause="agcheck's own, for AG-676 test 8.8; only `gate` applies it",
    summary="What is released is a committed tree, in production, with the approved values.",
    reading="`gate` applies every rule to the commit at HEAD, at today's date, and a failure of a threshold that it "
    "releases blocks. The warnings `unbound` and `still-in-force` become failures. An emergency, declared by an "
    "authority of the deployed revision, lets failures through if the commit decides as that revision does. It "
    "never excuses an uncommitted file, a wrong name, or a value that is not given or not approved.",
    remedy="Each finding names its own. For a hotfix while a threshold is failing: agcheck gate --deployed REV "
    "--emergency REASON --by NAME.",
    codes=tuple(CODES),
    applies=lambda _: False,
)
