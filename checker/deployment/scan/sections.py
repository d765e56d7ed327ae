"""The parts of a configuration file that configure a catalogued product.

A product's keys may lie at the top of a file, or under other keys, as in a Helm values file or a ConfigMap.
Whatever leads to them is a section.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checker.deployment.config.bindings import as_number
from checker.deployment.config.settings import Setting
from checker.documents.vendor import KnownSetting

_SWITCH_WORDS = {"true": ("true", "yes", "on", "1"), "false": ("false", "no", "off", "0")}
_REFERENCE_KEYS = ("Ref", "Fn::", "valueFrom")
_END_OF_PARENT = rb"""["']?\s*[:=.{\]]"""
_CATALOGUE_FIELD = re.compile(r"(?:^|\.)(?:shown_by|off_when)\.")


class Entry(NamedTuple):
    """A value at a key, or somewhere under it."""

    setting: Setting
    under: str
    """The rest of its key, which is empty for the key's own value."""

    @property
    def is_number(self) -> bool:
        return not self.under and as_number(self.setting.text or "") is not None

    @property
    def is_reference(self) -> bool:
        """Whether only the running service can know it, as with `${MARK}`, `!Ref Mark` or `{Ref: Mark}`."""
        if self.under:
            return self.under.startswith(_REFERENCE_KEYS)
        return bool(self.setting.expression or re.search(r"[${]", self.setting.text or ""))

    @property
    def is_null(self) -> bool:
        return not (self.under or self.setting.text or self.setting.expression)


class Section(NamedTuple):
    key: str
    """The threshold's whole key."""
    values: list[Entry]
    """Empty if the key is left out."""
    shown_at: Setting


def may_hold(content: bytes, known: KnownSetting) -> bool:
    """Whether a file has the words of a section, so that it needs parsing."""
    for condition in known.shown_by or (known.key,):
        if not any(_has_words(content, choice) for choice in condition.split("|")):
            return False
    return True


def _has_words(content: bytes, choice: str) -> bool:
    key, _, value = choice.partition("=")
    steps = key.encode().split(b".")
    words = steps if value in _SWITCH_WORDS else [value.encode(), *steps]
    if not all(word in content for word in words):
        return False
    return all(re.search(re.escape(parent) + _END_OF_PARENT, content) for parent in steps[:-1])


def without_conditions(settings: Sequence[Setting]) -> list[Setting]:
    """A catalogue row's own `key=value` reads as a setting, and configures nothing."""
    conditions = {setting.place for setting in settings if _CATALOGUE_FIELD.search(setting.key)}
    return [setting for setting in settings if setting.place not in conditions]


def sections_in(settings: Sequence[Setting], known: KnownSetting) -> Iterator[Section]:
    """Each section in which the product is on, and its threshold is either set or left at the default."""
    switched_off = {prefix for condition in known.off_when for prefix in _where_all_are(settings, condition)}
    at_key = _by_prefix(settings, known.key)
    if known.shown_by:
        shown = _where_shown(settings, known.shown_by)
    else:
        shown = {prefix: entries[0].setting for prefix, entries in at_key.items()}
    for prefix, shown_at in shown.items():
        if prefix in switched_off:
            continue
        entries = at_key.get(prefix, [])
        values = [entry for entry in entries if entry.is_number or entry.is_reference]
        if values:
            key = values[0].setting.key.removesuffix(f".{values[0].under}")
            yield Section(key, values, shown_at)
        elif known.shown_by and all(entry.is_null for entry in entries):
            # An inner section, such as one camera's, inherits its threshold.
            is_inner = any(prefix != outer and prefix.startswith(outer) for outer in (*shown, *switched_off))
            if not is_inner:
                yield Section(_key_to_add(prefix, known.key, shown_at), [], shown_at)


def _key_to_add(prefix: str, key: str, neighbour: Setting) -> str:
    """In a list of names and values, such as a container's `env`, a binding names the item's `value`."""
    is_listed = re.fullmatch(r"[^.]+\.value", neighbour.key.removeprefix(prefix)) is not None
    return f"{prefix}{key}.value" if is_listed else f"{prefix}{key}"


def _by_prefix(settings: Sequence[Setting], key: str) -> dict[str, list[Entry]]:
    """The values at and under a key, by what leads to it. That is empty, or ends with a dot."""
    entries: dict[str, list[Entry]] = {}
    for setting in settings:
        if key not in setting.key:
            continue
        before, found, after = f".{setting.key}.".rpartition(f".{key}.")
        if found:
            under = "" if after == "value." else after.removesuffix(".")
            entries.setdefault(f"{before}."[1:], []).append(Entry(setting, under))
    return entries


def _where_shown(settings: Sequence[Setting], conditions: Sequence[str]) -> dict[str, Setting]:
    """The sections that meet every condition, each with the setting that meets the first."""
    first, *others = (_where_any_may_be(settings, condition) for condition in conditions)
    return {prefix: setting for prefix, setting in first.items() if all(prefix in other for other in others)}


def _where_any_may_be(settings: Sequence[Setting], condition: str) -> dict[str, Setting]:
    """A switch that is set as the service starts may be on."""
    met: dict[str, Setting] = {}
    for choice in condition.split("|"):
        key, _, value = choice.partition("=")
        for prefix, entries in _by_prefix(settings, key).items():
            for entry in entries:
                if not value or _equals(entry, value) or (value in _SWITCH_WORDS and entry.is_reference):
                    met.setdefault(prefix, entry.setting)
    return met


def _where_all_are(settings: Sequence[Setting], condition: str) -> list[str]:
    """Parsers disagree about a repeated key, so each of its values has to say that the product is off."""
    key, _, value = condition.partition("=")
    sections = _by_prefix(settings, key).items()
    return [prefix for prefix, entries in sections if all(_equals(entry, value) for entry in entries)]


def _equals(entry: Entry, value: str) -> bool:
    return not entry.under and (entry.setting.text or "").lower() in _SWITCH_WORDS.get(value, (value.lower(),))
