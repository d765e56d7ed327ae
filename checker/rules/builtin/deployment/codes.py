"""The codes of the `deployment` rule."""

from checker.findings import Category, Codes, Outcome

CODES = Codes("deployment", waivable=False)
VALUE_DIFFERS = CODES.add(
    "value-differs",
    Outcome.FAIL,
    Category.SERVICE,
    "A bound key, or the same key anywhere else in the repository, is not the policy's value.",
)
MISSING_KEY = CODES.add(
    "missing-key", Outcome.FAIL, Category.SERVICE, "The key bound to the review floor or the model version is not set."
)
NOT_A_LITERAL = CODES.add(
    "not-a-literal",
    Outcome.FAIL,
    Category.SERVICE,
    "A bound key holds an expression, a reference or other text in place of its value.",
)
UNREADABLE_CONFIG = CODES.add(
    "unreadable-config",
    Outcome.FAIL,
    Category.SERVICE,
    "A bound file, or another that seems to set the key, cannot be read.",
)
DETECTOR_KEY = CODES.add(
    "detector-key",
    Outcome.FAIL,
    Category.SERVICE,
    "The pass mark is bound to the threshold of a detector, or of another step before the match.",
)
UNBOUND = CODES.add(
    "unbound",
    Outcome.WARNING,
    Category.UNSEEN,
    "No key is bound to the pass mark, the review floor or the model version (a warning; `gate` then needs them).",
)
UNGOVERNED_CALL = CODES.add(
    "ungoverned-call",
    Outcome.FAIL,
    Category.SERVICE,
    "No threshold governs a site. It is inconclusive for a likely site that is not at a vendor's default.",
)
CALL_DIFFERS = CODES.add(
    "call-differs",
    Outcome.FAIL,
    Category.SERVICE,
    "A site's value, model, metric, scale or direction is not the policy's.",
)
UNBOUND_CALL = CODES.add(
    "unbound-call",
    Outcome.FAIL,
    Category.SERVICE,
    "A site's value cannot be followed, and was not approved as it stands.",
)
BAND_HIDDEN = CODES.add(
    "band-hidden", Outcome.FAIL, Category.SERVICE, "The vendor drops results before the review floor."
)
UNSCANNED_FILE = CODES.add(
    "unscanned-file",
    Outcome.INCONCLUSIVE,
    Category.SERVICE,
    "Inconclusive: a file that names a matcher, or a submodule, could not be read.",
)
STILL_IN_FORCE = CODES.add(
    "still-in-force",
    Outcome.WARNING,
    Category.STILL_RUNNING,
    "A suspended or retired threshold's key or call still runs (a warning; it fails `gate`).",
)
SERVICE_UNAPPROVED = CODES.add(
    "service-unapproved",
    Outcome.FAIL,
    Category.SERVICE,
    "A matcher's options, or the version of its library, are not those that were approved.",
)
MISSING_CALLER = CODES.add(
    "missing-caller",
    Outcome.WARNING,
    Category.UNSEEN,
    "A file under `callers` does not exist (a warning; it fails `gate`).",
)
DISMISSAL_UNUSED = CODES.add(
    "dismissal-unused",
    Outcome.WARNING,
    Category.SERVICE,
    "Warning: a dismissal in governance matches no likely site or unread file.",
)
