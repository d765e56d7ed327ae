"""The values of bound keys: those in the bound file, and those that the rest of the repository gives them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from checker.deployment.config import versions
from checker.deployment.config.attribution import Attribution
from checker.deployment.config.bindings import MAX_SEARCHED, ROLES, BoundValue, read_binding
from checker.deployment.config.key_names import words_of
from checker.deployment.config.key_search import KeySearch
from checker.deployment.config.layers import Layers
from checker.deployment.config.manifests import is_exact
from checker.deployment.config.nodes import ConfigError
from checker.deployment.config.override_values import values_of
from checker.deployment.config.patches import patch_steps, patches_of
from checker.deployment.config.pins import PinSearch
from checker.deployment.config.readers import Cache
from checker.deployment.config.settings import Setting, setting_at
from checker.deployment.config.sought import SoughtKey
from checker.deployment.config.source_writes import source_settings
from checker.documents.threshold import Binding, Threshold
from checker.findings import Place
from checker.repository.tree import Tree, Unreadable

_Spot = tuple[Place, str | None]
"""A value's place and its text. One line of text can hold several values."""


class OverrideSearch:
    """`files` are those to search. With `sources`, no other source code is read."""

    def __init__(
        self,
        tree: Tree,
        files: Sequence[str],
        thresholds: Sequence[Threshold],
        cache: Cache,
        sources: Collection[str] | None = None,
    ) -> None:
        self._tree = tree
        self._files = files
        self._thresholds = thresholds
        self._cache = cache
        self._sources = files if sources is None else [file for file in files if file in sources]
        self._keys: dict[tuple[int, Binding], list[SoughtKey]] = {}
        self.key_search = KeySearch(tree, files, cache)

    def values(self, bindings: Iterable[tuple[Threshold, Binding]]) -> list[BoundValue]:
        """Each key's own values, then its overrides. The bindings may be another revision's."""
        keys = [key for threshold, binding in bindings for key in self._keys_of(threshold, binding)]
        if not keys:
            return []
        overrides = self._overrides(keys)
        return list(dict.fromkeys(value for key in keys for value in (*key.own_values, *overrides[key])))

    @cached_property
    def claimed(self) -> frozenset[tuple[str, str]]:
        """The files and keys that once-live thresholds bind."""
        return frozenset((key.binding.file, key.key) for key in self._live)

    @cached_property
    def _live(self) -> list[SoughtKey]:
        live = (threshold for threshold in self._thresholds if threshold.was_live)
        return [
            key for threshold in live for binding in threshold.deployments for key in self._keys_of(threshold, binding)
        ]

    def _keys_of(self, threshold: Threshold, binding: Binding) -> list[SoughtKey]:
        if (id(threshold), binding) not in self._keys:
            own = read_binding(self._tree, threshold.id, binding, self._cache, threshold.model.version)
            self._keys[id(threshold), binding] = [
                self._with_its_source(SoughtKey(threshold, binding, role, tuple(v for v in own if v.role == role)))
                for role in ROLES
                if getattr(binding, role)
            ]
        return self._keys[id(threshold), binding]

    def _with_its_source(self, key: SoughtKey) -> SoughtKey:
        if key.role == "model_version":
            with suppress(Unreadable, ConfigError):
                file = key.binding.file
                source = versions.at_key(file, self._tree.read(file, MAX_SEARCHED), key.key, "", self._cache)
                return replace(key, package=source.package, image=source.image)
        return key

    @cached_property
    def _taken(self) -> set[_Spot]:
        """The values that once-live thresholds bind, none of which is another's override."""
        return {_spot(value) for key in self._live for value in key.own_values}

    def _overrides(self, keys: list[SoughtKey]) -> dict[SoughtKey, list[BoundValue]]:
        search = self.key_search
        named = [key for key in keys if key.goes_by_name]
        attribution = Attribution(keys, self._live, search)
        settings: dict[SoughtKey, list[Setting]] = defaultdict(list)
        for setting in self._candidates(named):
            if (setting.place, setting.text) not in self._taken:
                for key in attribution.keys_set_by(setting):
                    settings[key].append(setting)
        for setting, rivals in self._versions(keys).items():
            for key in attribution.nearest(rivals, setting):
                settings[key].append(setting)

        layers, steps = Layers(self._files, search, self.claimed), patch_steps(search)
        overrides = {}
        for key in keys:
            places = [value.place for value in key.own_values if value.state == "set"]
            places += (setting.place for setting in settings[key])
            values = self._values(key, [*settings[key], *patches_of(places, steps, search)])
            if key.goes_by_name:
                values += self._values(key, layers.settings_of(key), is_layer=True)
                values += self._in_unread_files(key)
            overrides[key] = self._once_for_each_line(key, values)
        return overrides

    def _values(self, key: SoughtKey, settings: Iterable[Setting], *, is_layer: bool = False) -> list[BoundValue]:
        own_places = {value.place for value in key.own_values if value.state != "set" or not value.is_literal}
        values = []
        for setting in settings:
            if setting.place not in own_places and not key.excludes(setting.file, setting.key):
                values += values_of(key, setting, self.key_search, is_layer=is_layer)
        return values

    def _once_for_each_line(self, key: SoughtKey, values: list[BoundValue]) -> list[BoundValue]:
        """A setting can be found in more than one way, and a reference can lead back to a bound value."""
        own = {_spot(value) for value in key.own_values}
        by_line: dict[object, BoundValue] = {}
        for value in values:
            if _spot(value) not in own and not (value.state == "set" and _spot(value) in self._taken):
                by_line.setdefault((value.file, value.place.line, value.value), value)
        return list(by_line.values())

    def _candidates(self, keys: list[SoughtKey]) -> list[Setting]:
        search = self.key_search
        probes = dict.fromkeys(key.name.needed_words for key in keys)
        files = dict.fromkeys(file for words in probes for file in search.files_with(words))
        files |= dict.fromkeys(key.binding.file for key in keys)
        settings = [setting for file in files for setting in search.settings_in(file)]
        if keys:
            settings += source_settings(self._tree, self._sources, keys, search)
        return settings

    def _versions(self, keys: list[SoughtKey]) -> dict[Setting, list[SoughtKey]]:
        """Each other pin of a bound package and each other tag of a bound image, with the keys that bind it."""
        search, pins = self.key_search, PinSearch(self._tree, self._files)
        found: dict[Setting, list[SoughtKey]] = {}
        rivals = [key for key in dict.fromkeys((*keys, *self._live)) if not key.goes_by_name]
        bound_lines = {(value.file, value.place.line) for key in self._live for value in key.own_values}
        for key in rivals:
            nodes = []
            if key.package:
                exact = (pin for pin in pins.versions_of(key.package) if is_exact(pin.version))
                nodes = [(pin.place.file, versions.as_pin(pin.version, pin.place.line)) for pin in exact]
            for file in search.files_with(words_of(key.image.rpartition("/")[2])) if key.image else ():
                wanted = key.threshold.model.version
                tags = versions.tags_of(key.image or "", search.content(file), search.documents(file), wanted)
                nodes += ((file, tag) for tag in tags)
            name = (key.package or key.image or "",)
            for file, node in nodes:
                is_own = any((value.file, value.place.line) == (file, node.line) for value in key.own_values)
                if not is_own and (file, node.line) not in bound_lines:
                    found.setdefault(setting_at(file, node, name, name), []).append(key)
        return found

    def _in_unread_files(self, key: SoughtKey) -> Iterator[BoundValue]:
        """A file that does not parse counts only if it looks as if it gives the key a value."""
        search = self.key_search
        for file, error in list(search.unread.items()):
            if file == key.binding.file or (file, key.key) in self.claimed or key.excludes(file):
                continue
            may_hold_it = key.could_be_set_in(file) and search.may_hold(file, key.name.words)
            if may_hold_it and _seems_to_set(search.content(file), key):
                place = Place(file, (), error.line, error.column)
                yield BoundValue(
                    key.threshold.id, key.role, file, key.key, None, place, "unreadable", error.message, True
                )


def _spot(value: BoundValue) -> _Spot:
    return value.place, value.value


def _seems_to_set(content: bytes, key: SoughtKey) -> bool:
    """The key's steps come in order, each parent opening a section, and a value follows the last."""
    *parents, leaf = (r"[\W_]{0,2}".join(map(re.escape, step)) for step in key.name.steps or [()])
    opens = r"""(?:["']?\s*[:=]?\s*[{\n\]>][\s\S]{0,2000}?|[.:_-]{1,2})"""
    value = r"-?\.?\d" if key.is_a_mark else r"\w"
    pattern = (
        "".join(parent + opens for parent in parents) + rf"""{leaf}["']?(?:\s+value)?[ \t]*[:=>][ \t]*["']?{value}"""
    )
    return re.search(pattern.encode(), content.replace(b"\0", b""), re.IGNORECASE) is not None
