"""What a setting of a bound key amounts to: a value, something that cannot be checked, or nothing at all."""

import re
from dataclasses import replace

from checker.deployment.config import readers
from checker.deployment.config.bindings import BoundValue, State, as_number
from checker.deployment.config.key_names import Likeness, likeness, name_of
from checker.deployment.config.key_search import KeySearch
from checker.deployment.config.references import Reference, has_a_placeholder, reference_in, reference_in_code
from checker.deployment.config.settings import Setting
from checker.deployment.config.sought import SoughtKey

_NEARLY_A_NUMBER = re.compile(r"[-+]?[\d.,]+\s*%?")
_TYPED_NUMBER = re.compile(r"([-+]?[\d.]+)[fFdDmM]")
_SWITCH_POSITIONS = frozenset({"true", "false", "yes", "no", "on", "off", "1", "0"})
_MAX_REFERENCES = 3


def values_of(
    sought: SoughtKey, setting: Setting, search: KeySearch, *, is_layer: bool = False, depth: int = 0
) -> list[BoundValue]:
    """In a layer, a file that is read over the bound one, whatever stands at the key replaces the bound value."""
    text = setting.text
    reference = reference_in(text) if text else reference_in_code(setting.expression)
    if reference:
        return _referred_to(sought, setting, reference, search, depth)
    if setting.expression:
        is_left_to_the_scan = setting.file.endswith(".py") and not (is_layer or sought.is_inherited_by(setting))
        return [] if is_left_to_the_scan else [_value(sought, setting, "computed", detail="an expression")]
    if not text:
        return [_value(sought, setting, "missing")] if is_layer else []
    if text == "null":
        return [_value(sought, setting, "missing")]
    if has_a_placeholder(text):
        return [_value(sought, setting, "computed", detail="an expression")]
    if sought.is_a_mark and (typed := _TYPED_NUMBER.fullmatch(text)):
        text = typed[1]
    return [_value(sought, setting, "set", text)] if is_layer or _could_be_its_value(sought, text) else []


def _could_be_its_value(sought: SoughtKey, text: str) -> bool:
    """A label or a type may stand under the key's name too."""
    if sought.is_a_mark:
        return as_number(text) is not None or _NEARLY_A_NUMBER.fullmatch(text) is not None
    if sought.role == "enabled":
        return text.lower() in _SWITCH_POSITIONS
    return len(text.split()) <= len(sought.threshold.model.version.split())


def _referred_to(
    sought: SoughtKey, setting: Setting, reference: Reference, search: KeySearch, depth: int
) -> list[BoundValue]:
    """A reference to the bound key only passes its value on. Any other is followed to where it is set."""
    values = []
    if reference.default and depth < _MAX_REFERENCES:
        values += values_of(sought, replace(setting, text=reference.default), search, depth=depth + 1)
    if not reference.name or (_names_the_key(sought, reference) and not reference.is_from_outside):
        return values
    sources = _sources(reference, setting, search) if depth < _MAX_REFERENCES else []
    for source in sources:
        values += values_of(sought, source, search, depth=depth + 1)
    if sources or (values and not reference.is_from_outside):
        return values
    return [*values, _value(sought, setting, "computed", detail=reference.name)]


def _names_the_key(sought: SoughtKey, reference: Reference) -> bool:
    """Such a name is searched for as the key is, so any other value that it is given is found."""
    name = name_of(readers.steps(reference.name))
    return likeness(sought.name, name) > Likeness.DIFFERENT or reference.name.rpartition(".")[2] == sought.path[-1]


def _sources(reference: Reference, setting: Setting, search: KeySearch) -> list[Setting]:
    """Where the variable is set: in the same file if it is there, and otherwise anywhere under the very same name."""
    if reference.is_from_outside and setting.text:
        return []
    variable = reference.name.rpartition(".")[2]
    sources = [
        source
        for source in search.settings_of(variable)
        if source.key.removesuffix(".value").rpartition(".")[2] == variable
        and source.text
        and (source.file, source.line) != (setting.file, setting.line)
    ]
    return [source for source in sources if source.file == setting.file] or sources


def _value(sought: SoughtKey, setting: Setting, state: State, text: str | None = None, detail: str = "") -> BoundValue:
    key = sought.key if setting.key == ".".join(sought.path) else setting.key
    return BoundValue(sought.threshold.id, sought.role, setting.file, key, text, setting.place, state, detail, True)
