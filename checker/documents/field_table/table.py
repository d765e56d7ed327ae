"""A row for every field of every policy document. A test fails when a field has none.

Governance, a rationale and a waiver each carry an approval of their whole text, so any edit of one voids it. Their
rows say how the edit is shown, and whether what it brings to light may merge.

`kind`, `format` and `approval` have no row. They say what a file is and who vouches for it, and the merge gate
judges approvals under integrity.
"""

from checker.documents.field_table import items, orders, spellings
from checker.documents.field_table.row import Covered, FieldClass, FieldRow

COSMETIC, DECIDES = FieldClass.COSMETIC, FieldClass.DECIDES
SAFEGUARD, HISTORY = FieldClass.SAFEGUARD, FieldClass.HISTORY

_APPROVED = Covered.RATIONALE_1 | Covered.RATIONALE_2
_LOGGED = _APPROVED | Covered.DECISION
_DRILLED = _LOGGED | Covered.DRILL

_OPERATION = (
    *("returns", "filters", "threshold.name", "threshold.position", "threshold.former_position", "threshold.of_maker"),
    *(f"{selector}.{part}" for selector in ("model", "metric", "options") for part in ("name", "position", "default")),
    *("switches.when", "switches.metric", "switches.unfiltered"),
)
_CALL = (
    *("function", "modules", "method", "client", "keywords", "marked", "made_by", "builders"),
    *("verdict_at", "score_at", "score_argument"),
)
_VENDOR = (
    *("vendor", "product", "default", "source", "basis", "modality", "marks", "packages"),
    *("verdict_fields", "score_fields", "threshold_fields"),
    *("variants.model", "variants.metric", "variants.default"),
    *("scales.metric", "scales.closer", "scales.min", "scales.max"),
    *(f"calls.{part}" for part in (*_CALL, *_OPERATION)),
    *(f"requests.{part}" for part in ("path", "marked", *_OPERATION)),
    *("settings.key", "settings.files", "settings.shown_by", "settings.off_when"),
)
_CONDITION = ("any_of", "at_least", "below")

POPULATION = FieldRow("population", "population", SAFEGUARD, orders.filled_in, covered=_APPROVED, is_news=True)
BINDING = FieldRow(
    "deployments",
    "binding",
    SAFEGUARD,
    orders.filled_in,
    spellings.bound_key,
    parts=("file", "pass_mark", "review_floor", "model_version"),
    items=items.value_keys,
    covered=_APPROVED,
)

THRESHOLD = (
    FieldRow("status", "status", DECIDES, orders.out_of_service, covered=Covered.DECISION, headline=True),
    FieldRow(
        "model",
        "model",
        DECIDES,
        spelling=spellings.as_text,
        parts=("vendor", "product", "version", "metric"),
        covered=_LOGGED | Covered.WAIVER,
        headline=True,
    ),
    FieldRow("pass_mark", "pass mark", DECIDES, orders.pass_mark, covered=_DRILLED | Covered.WAIVER, headline=True),
    FieldRow("review_floor", "review floor", DECIDES, orders.wider_band, covered=_DRILLED, headline=True),
    FieldRow(
        "escalation.review_all",
        "review all",
        DECIDES,
        orders.switched_on,
        spellings.as_flag,
        covered=_DRILLED,
        headline=True,
    ),
    FieldRow("score", "scale", DECIDES, spelling=spellings.scale, parts=("min", "max", "match_when"), covered=_DRILLED),
    FieldRow(
        "always_review_when",
        "always reviewed by",
        DECIDES,
        orders.more_contexts,
        spellings.review_contexts,
        parts=_CONDITION,
        covered=_DRILLED,
    ),
    FieldRow("family", "family", DECIDES, covered=_DRILLED),
    FieldRow("applies_when", "applies when", DECIDES, parts=_CONDITION, covered=_DRILLED),
    FieldRow("mode", "mode", DECIDES, covered=_LOGGED),
    FieldRow("modality", "modality", DECIDES, covered=_APPROVED),
    FieldRow("gallery_size", "gallery size", SAFEGUARD, orders.larger_gallery, covered=Covered.RATIONALE_2),
    FieldRow(
        "fallback",
        "fallback",
        SAFEGUARD,
        orders.better_fallback,
        spellings.fallback,
        parts=("after_failures", "methods.name", "methods.remote", "methods.biometric"),
        covered=Covered.RATIONALE_2 | Covered.DECISION | Covered.DRILL,
    ),
    POPULATION,
    FieldRow("escalation.route", "escalation route", SAFEGUARD, orders.filled_in, covered=_LOGGED),
    FieldRow("escalation.within", "time to escalate", SAFEGUARD, orders.lower, covered=_LOGGED),
    FieldRow("recalibration.reviewer", "recalibration reviewer", SAFEGUARD, orders.filled_in, covered=_APPROVED),
    FieldRow("recalibration.within", "time to review", SAFEGUARD, orders.lower, covered=_APPROVED),
    FieldRow("indicators", "indicators", SAFEGUARD, orders.more_indicators, spellings.indicators, covered=_APPROVED),
    BINDING,
    FieldRow("callers", "callers", SAFEGUARD, orders.fewer, spellings.as_list, covered=_APPROVED),
    FieldRow(
        "deployments",
        "excluded files",
        SAFEGUARD,
        orders.fewer_excluded,
        spellings.as_list,
        parts=("exclude",),
        items=items.exclusions,
        covered=_APPROVED,
    ),
    FieldRow(
        "deployments",
        "off switch",
        SAFEGUARD,
        spelling=spellings.bound_key,
        parts=("enabled",),
        items=items.off_switches,
        covered=_APPROVED,
    ),
    FieldRow("id", "id", HISTORY, covered=Covered.DECISION),
    FieldRow("live_since", "live since", HISTORY),
    FieldRow("retired_on", "retired on", HISTORY),
    FieldRow("replaces", "replaces", HISTORY),
    FieldRow("title", "title", COSMETIC),
    FieldRow("extra", "extra fields", COSMETIC),
)

RATIONALE = (
    FieldRow("targets.fmr", "{fmr} target", SAFEGUARD, orders.lower_rate, headline=True),
    FieldRow("max_disparity.fmr", "{fmr} disparity limit", SAFEGUARD, orders.lower, headline=True),
    FieldRow("targets.fnmr", "{fnmr} target", SAFEGUARD, orders.lower_rate, headline=True),
    FieldRow("max_disparity.fnmr", "{fnmr} disparity limit", SAFEGUARD, orders.lower, headline=True),
    FieldRow("validation", "validation", SAFEGUARD, orders.first_citation, headline=True, follows_threshold=True),
    FieldRow("impostor_pairs_reason", "reason for unmatched pairs", SAFEGUARD, orders.neither),
    FieldRow("threshold", "threshold", HISTORY),
    # These only repeat the threshold and the evidence, and test 8.1 holds them to that.
    FieldRow("pass_mark", "rationale's pass mark", COSMETIC, headline=True, follows_threshold=True),
    FieldRow("review_floor", "rationale's review floor", COSMETIC, follows_threshold=True),
    FieldRow("actual.fmr", "rationale's {fmr}", COSMETIC, follows_threshold=True),
    FieldRow("actual.fnmr", "rationale's {fnmr}", COSMETIC, follows_threshold=True),
    FieldRow("dataset", "rationale's dataset", COSMETIC, follows_threshold=True),
    FieldRow("composition", "rationale's composition", COSMETIC, follows_threshold=True),
    FieldRow("justification", "justification", COSMETIC),
    FieldRow("id", "rationale's id", COSMETIC),
    FieldRow("extra", "rationale's extra fields", COSMETIC),
)

GOVERNANCE = (
    FieldRow("max_disparity.fmr", "FMR disparity limit", SAFEGUARD, orders.lower, spellings.as_ratio, headline=True),
    FieldRow("negligible_rate.fmr", "negligible FMR", SAFEGUARD, orders.less_negligible),
    FieldRow("max_disparity.fnmr", "FNMR disparity limit", SAFEGUARD, orders.lower, spellings.as_ratio, headline=True),
    FieldRow("negligible_rate.fnmr", "negligible FNMR", SAFEGUARD, orders.less_negligible),
    FieldRow("sector", "sector", SAFEGUARD, orders.stricter_sector),
    FieldRow("profiles", "profiles", SAFEGUARD, orders.more, spellings.as_list),
    FieldRow("adopting", "adopting", SAFEGUARD, orders.fewer, spellings.as_list),
    FieldRow("exclude", "exclude", SAFEGUARD, orders.fewer_excluded, spellings.as_list),
    FieldRow(
        "dismissed",
        "dismissed site in {item.file}",
        SAFEGUARD,
        orders.withdrawn,
        spellings.dismissal,
        parts=("file", "site", "reason"),
        items=items.dismissals,
    ),
    FieldRow("vendors", "vendors", SAFEGUARD, orders.more_vendors, spellings.vendors, parts=_VENDOR),
    FieldRow(
        "authorities",
        "authority {item.name}",
        SAFEGUARD,
        orders.less_authority,
        spellings.authority,
        parts=("name", "role", "keys", "retired_keys", "until"),
        items=items.authorities,
        headline=True,
    ),
    # A model from one's own organisation has no vendor, so this name bears on test 8.8.
    FieldRow("organisation", "organisation", SAFEGUARD, orders.neither),
    FieldRow("max_disparity.justification", "justification of the disparity limits", COSMETIC),
    FieldRow("id", "governance's id", COSMETIC),
    FieldRow("extra", "governance's extra fields", COSMETIC),
)

WAIVER = (
    FieldRow("code", "waiver {id}", SAFEGUARD, spelling=spellings.whole_waiver, headline=True),
    FieldRow("attribute", "waiver {id}", SAFEGUARD, orders.filled_in, spellings.whole_waiver, headline=True),
    FieldRow("group", "waiver {id}", SAFEGUARD, orders.filled_in, spellings.whole_waiver, headline=True),
    FieldRow("expires", "waiver {id}", SAFEGUARD, orders.lower, spellings.whole_waiver, headline=True),
    FieldRow("threshold", "threshold of waiver {id}", SAFEGUARD),
    FieldRow("id", "id", HISTORY),
    FieldRow("reason", "reason for waiver {id}", COSMETIC),
    FieldRow("extra", "extra fields of waiver {id}", COSMETIC),
)

FIELD_TABLE: dict[str, tuple[FieldRow, ...]] = {
    "threshold": THRESHOLD,
    "rationale": RATIONALE,
    "governance": GOVERNANCE,
    "waiver": WAIVER,
}


def threshold_fields(digest: Covered) -> set[str]:
    """The top-level fields of a threshold that a digest takes in."""
    return {row.keys[0] for row in THRESHOLD if digest in row.covered}
