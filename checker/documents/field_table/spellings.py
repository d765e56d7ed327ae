"""How a value is shown before and after an edit."""

from collections.abc import Callable, Iterable, Mapping
from datetime import timedelta
from typing import Any

from pydantic import BaseModel

from checker.documents.field_table.row import Sides, Spelling
from checker.documents.governance import Authority
from checker.documents.quantities import spell_duration
from checker.documents.scale import Scale
from checker.documents.threshold import Fallback, Threshold
from checker.documents.waiver import Waiver
from checker.wording import ratio_text

NOTHING = "none"
_KEY_ENDING = 8


def joined(items: Iterable[object]) -> str:
    return ", ".join(sorted(map(str, items))) or NOTHING


def in_full(value: Any) -> str:
    """Any value, with all that is inside it."""
    if isinstance(value, BaseModel):
        defaults = {name: field.default for name, field in type(value).model_fields.items()}
        return in_full({name: inner for name, inner in value if inner != defaults[name]})
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {in_full(inner)}" for key, inner in value.items()) + "}"
    if type(value) in (tuple, list):
        return "[" + ", ".join(map(in_full, value)) + "]"
    if isinstance(value, timedelta):
        return spell_duration(value)
    return NOTHING if value is None else str(value)


def each(spell: Callable[[Any], str]) -> Spelling:
    """The same spelling for both sides. A side that has no value is `none`."""

    def spelling(sides: Sides) -> tuple[str, str]:
        return NOTHING if sides.old is None else spell(sides.old), NOTHING if sides.new is None else spell(sides.new)

    return spelling


def _scale(scale: Scale) -> str:
    return f"{scale.min} to {scale.max}, match {scale.match_when.words}"


def _fallback(fallback: Fallback) -> str:
    return f"{joined(method.name for method in fallback.methods)} after {fallback.after_failures}"


def _authority(authority: Authority) -> str:
    facts = [authority.role]
    if authority.until:
        facts.append(f"until {authority.until}")
    for line in authority.keys:
        key = line.split()[:2][-1]
        facts.append(f"key ...{key[-_KEY_ENDING:]}")
    return ", ".join(facts)


as_written = each(in_full)
as_text = each(str)
as_list = each(joined)
as_ratio = each(ratio_text)
scale = each(_scale)
fallback = each(_fallback)
authority = each(_authority)
bound_key = each(lambda bound: f"{bound.key} in {bound.file}")
dismissal = each(lambda dismissed: f"{dismissed.site}: {dismissed.reason}")
vendors = each(lambda rows: joined({row.product for row in rows}))


def as_flag(sides: Sides) -> tuple[str, str]:
    return NOTHING if sides.old_document is None else str(bool(sides.old)), str(bool(sides.new))


def indicators(sides: Sides) -> tuple[str, str]:
    return joined(sides.old or ["all"]), joined(sides.new or ["all"])


def review_contexts(sides: Sides) -> tuple[str, str]:
    return _tested_names(sides.old_document), f"{_tested_names(sides.new_document)} (changed)"


def _tested_names(threshold: Threshold) -> str:
    return joined(name for condition in threshold.always_review_when for name in condition)


def whole_waiver(sides: Sides) -> tuple[str, str]:
    return _waived(sides.old_document), _waived(sides.new_document)


def _waived(waiver: Waiver | None) -> str:
    if waiver is None:
        return NOTHING
    scope = " ".join(filter(None, (waiver.code, waiver.attribute, waiver.group)))
    return f"{scope} through {waiver.expires}"
