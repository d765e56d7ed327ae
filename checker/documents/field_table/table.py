"""A row for every field of every policy document. A test fails when a field has none.

Governance, a rationale and a waiver each carry an approval of their whole text, so any edit of one voids it. Their
rows say how the edit is shown, and whether what it brings to light may merge.

`kind`, `format` and `approval` have no row. They say what a file is and who vouches for it, and the merge gate
judges approvals under integrity.
"""

from checker.documents.field_table import items, orders, spellings
from checker.documents.field_table.row import Covered, FieldClass, Row

COSMETIC, DECIDES = FieldClass.COSMETIC, FieldClass.DECIDES
SAFEGUARD, HISTORY = FieldClass.SAFEGUARD, FieldClass.HISTORY

_APPROVED = Covered.RATIONALE_1 | Covered.RATIONALE_2
_LOGGED = _APPROVED | Covered.DECISION
_DRILLED = _LOGGED | Covered.DRILL

_CONDITION = ("any_of", "at_least", "below")

POPULATION = Row("population", "population", SAFEGUARD, orders.filled_in, covered=_APPROVED, is_news=True)
BINDING = Row(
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
    Row("status", "status", DECIDES, orders.out_of_service, covered=Covered.DECISION, headline=True),
    Row(
        "model",
        "model",
        DECIDES,
        spelling=spellings.as_text,
        parts=("vendor", "product", "version"),
        covered=_LOGGED | Covered.WAIVER,
        headline=True,
    ),
    Row("pass_mark", "pass mark", DECIDES, orders.pass_mark, covered=_DRILLED | Covered.WAIVER, headline=True),
    Row("review_floor", "review floor", DECIDES, orders.wider_band, covered=_DRILLED, headline=True),
    Row(
        "escalation.review_all",
        "review all",
        DECIDES,
        orders.switched_on,
        spellings.as_flag,
        covered=_DRILLED,
        headline=True,
    ),
    Row("score", "scale", DECIDES, spelling=spellings.scale, parts=("min", "max", "match_when"), covered=_DRILLED),
    Row(
        "always_review_when",
        "always reviewed by",
        DECIDES,
        orders.more_contexts,
        spellings.review_contexts,
        parts=_CONDITION,
        covered=_DRILLED,
    ),
    Row("family", "family", DECIDES, covered=_DRILLED),
    Row("applies_when", "applies when", DECIDES, parts=_CONDITION, covered=_DRILLED),
    Row("mode", "mode", DECIDES, covered=_LOGGED),
    Row("modality", "modality", DECIDES, covered=_APPROVED),
    Row("gallery_size", "gallery size", SAFEGUARD, orders.larger_gallery, covered=Covered.RATIONALE_2),
    Row(
        "fallback",
        "fallback",
        SAFEGUARD,
        orders.better_fallback,
        spellings.fallback,
        parts=("after_failures", "methods.name", "methods.remote", "methods.biometric"),
        covered=Covered.RATIONALE_2 | Covered.DECISION | Covered.DRILL,
    ),
    POPULATION,
    Row("escalation.route", "escalation route", SAFEGUARD, orders.filled_in, covered=_LOGGED),
    Row("escalation.within", "time to escalate", SAFEGUARD, orders.lower, covered=_LOGGED),
    Row("recalibration.reviewer", "recalibration reviewer", SAFEGUARD, orders.filled_in, covered=_APPROVED),
    Row("recalibration.within", "time to review", SAFEGUARD, orders.lower, covered=_APPROVED),
    Row("indicators", "indicators", SAFEGUARD, orders.more_indicators, spellings.indicators, covered=_APPROVED),
    BINDING,
    Row("callers", "callers", SAFEGUARD, orders.fewer, spellings.as_list, covered=_APPROVED),
    Row(
        "deployments",
        "excluded files",
        SAFEGUARD,
        orders.fewer_excluded,
        spellings.as_list,
        parts=("exclude",),
        items=items.exclusions,
        covered=_APPROVED,
    ),
    Row(
        "deployments",
        "off switch",
        SAFEGUARD,
        spelling=spellings.bound_key,
        parts=("enabled",),
        items=items.off_switches,
        covered=_APPROVED,
    ),
    Row("id", "id", HISTORY, covered=Covered.DECISION),
    Row("live_since", "live since", HISTORY),
    Row("retired_on", "retired on", HISTORY),
    Row("replaces", "replaces", HISTORY),
    Row("title", "title", COSMETIC),
    Row("extra", "extra fields", COSMETIC),
)

RATIONALE = (
    Row("targets.fmr", "{fmr} target", SAFEGUARD, orders.lower_rate, headline=True),
    Row("max_disparity.fmr", "{fmr} disparity limit", SAFEGUARD, orders.lower, headline=True),
    Row("targets.fnmr", "{fnmr} target", SAFEGUARD, orders.lower_rate, headline=True),
    Row("max_disparity.fnmr", "{fnmr} disparity limit", SAFEGUARD, orders.lower, headline=True),
    Row("validation", "validation", SAFEGUARD, orders.first_citation, headline=True, follows_threshold=True),
    Row("impostor_pairs_reason", "reason for unmatched pairs", SAFEGUARD, orders.neither),
    Row("threshold", "threshold", HISTORY),
    # These only repeat the threshold and the evidence, and test 8.1 holds them to that.
    Row("pass_mark", "rationale's pass mark", COSMETIC, headline=True, follows_threshold=True),
    Row("review_floor", "rationale's review floor", COSMETIC, follows_threshold=True),
    Row("actual.fmr", "rationale's {fmr}", COSMETIC, follows_threshold=True),
    Row("actual.fnmr", "rationale's {fnmr}", COSMETIC, follows_threshold=True),
    Row("dataset", "rationale's dataset", COSMETIC, follows_threshold=True),
    Row("composition", "rationale's composition", COSMETIC, follows_threshold=True),
    Row("justification", "justification", COSMETIC),
    Row("id", "rationale's id", COSMETIC),
    Row("extra", "rationale's extra fields", COSMETIC),
)

GOVERNANCE = (
    Row("max_disparity.fmr", "FMR disparity limit", SAFEGUARD, orders.lower, spellings.as_ratio, headline=True),
    Row("negligible_rate.fmr", "negligible FMR", SAFEGUARD, orders.less_negligible),
    Row("max_disparity.fnmr", "FNMR disparity limit", SAFEGUARD, orders.lower, spellings.as_ratio, headline=True),
    Row("negligible_rate.fnmr", "negligible FNMR", SAFEGUARD, orders.less_negligible),
    Row("sector", "sector", SAFEGUARD, orders.stricter_sector),
    Row("profiles", "profiles", SAFEGUARD, orders.more, spellings.as_list),
    Row("adopting", "adopting", SAFEGUARD, orders.fewer, spellings.as_list),
    Row("exclude", "exclude", SAFEGUARD, orders.fewer_excluded, spellings.as_list),
    Row(
        "vendors",
        "vendors",
        SAFEGUARD,
        orders.more_vendors,
        spellings.vendors,
        parts=(
            *("vendor", "product", "default", "source", "basis"),
            *("variants.model", "variants.metric", "variants.default"),
            *("calls.function", "calls.modules", "calls.method", "calls.client", "calls.keywords", "calls.filters"),
            *("calls.threshold.name", "calls.threshold.position"),
            *("calls.model.name", "calls.model.position", "calls.model.default"),
            *("calls.metric.name", "calls.metric.position", "calls.metric.default"),
        ),
    ),
    Row(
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
    Row("organisation", "organisation", SAFEGUARD, orders.neither),
    Row("max_disparity.justification", "justification of the disparity limits", COSMETIC),
    Row("id", "governance's id", COSMETIC),
    Row("extra", "governance's extra fields", COSMETIC),
)

WAIVER = (
    Row("code", "waiver {id}", SAFEGUARD, spelling=spellings.whole_waiver, headline=True),
    Row("attribute", "waiver {id}", SAFEGUARD, orders.filled_in, spellings.whole_waiver, headline=True),
    Row("group", "waiver {id}", SAFEGUARD, orders.filled_in, spellings.whole_waiver, headline=True),
    Row("expires", "waiver {id}", SAFEGUARD, orders.lower, spellings.whole_waiver, headline=True),
    Row("threshold", "threshold of waiver {id}", SAFEGUARD),
    Row("id", "id", HISTORY),
    Row("reason", "reason for waiver {id}", COSMETIC),
    Row("extra", "extra fields of waiver {id}", COSMETIC),
)

FIELD_TABLE: dict[str, tuple[Row, ...]] = {
    "threshold": THRESHOLD,
    "rationale": RATIONALE,
    "governance": GOVERNANCE,
    "waiver": WAIVER,
}


def threshold_fields(digest: Covered) -> set[str]:
    """The top-level fields of a threshold that a digest takes in."""
    return {row.keys[0] for row in THRESHOLD if digest in row.covered}
