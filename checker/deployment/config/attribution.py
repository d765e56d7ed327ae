"""Which bound keys a setting overrides, when several thresholds bind keys that are alike."""

from collections.abc import Iterable, Sequence

from checker.deployment.config.bindings import as_number
from checker.deployment.config.key_names import KeyName, Likeness
from checker.deployment.config.key_search import KeySearch, ending_of
from checker.deployment.config.settings import Setting
from checker.deployment.config.sought import SoughtKey


class Attribution:
    """Only a `live` key can take a setting from another. A draft could otherwise be added to hide an override."""

    def __init__(self, keys: Iterable[SoughtKey], live: Sequence[SoughtKey], search: KeySearch) -> None:
        self._live = set(live)
        self._search = search
        self._by_ending: dict[str, list[SoughtKey]] = {}
        self._by_letters: dict[str, list[SoughtKey]] = {}
        for key in dict.fromkeys((*keys, *live)):
            if key.goes_by_name:
                self._by_ending.setdefault(ending_of(key.name), []).append(key)
                self._by_letters.setdefault(key.name.letters, []).append(key)

    def keys_set_by(self, setting: Setting) -> list[SoughtKey]:
        namesakes = self._alike(self._by_letters.get(setting.name.letters, ()), setting)
        if not setting.inherits and not self._live.isdisjoint(namesakes):
            return self.nearest(namesakes, setting)
        keys = self._alike(self._by_ending.get(ending_of(setting.name), ()), setting)
        best = max((key.likeness_of(setting) for key in keys if key in self._live), default=Likeness.DIFFERENT)
        keys = self.nearest([key for key in keys if key.likeness_of(setting) >= best], setting)
        if best is Likeness.PART:  # PASS_MARK could be `voice.passMark` or `face.passMark`, and its value tells which.
            holders = {key.name for key in keys if key in self._live and _is_at_its_value(key, setting)}
            return [key for key in keys if key.name in holders] if holders else keys
        return keys

    def nearest(self, keys: Sequence[SoughtKey], setting: Setting) -> list[SoughtKey]:
        if len(keys) == 1:
            return list(keys)
        nearness = {key: key.nearness_to(setting) for key in keys}
        best = max((near for key, near in nearness.items() if key in self._live), default=None)
        if best is None:
            return list(keys)
        holders = {key.threshold.id for key in keys if key in self._live and nearness[key] == best}
        return [
            key
            for key, near in nearness.items()
            if key.threshold.id in holders or near > best or (near == best and key.threshold.was_live)
        ]

    def _alike(self, keys: Iterable[SoughtKey], setting: Setting) -> list[SoughtKey]:
        alike = [key for key in keys if key.likeness_of(setting) > Likeness.DIFFERENT]
        return [key for key in alike if not self._stands_beside(key, setting.name)]

    def _stands_beside(self, key: SoughtKey, name: KeyName) -> bool:
        """UNKNOWN_FACE_THRESHOLD is no prefixed FACE_THRESHOLD, if the bound file has both."""
        if len("".join(name.leaf)) <= len(key.name.letters) or name.letters == key.name.letters:
            return False
        return any(own.name.words == name.words and own.is_bindable for own in self._beside(key))

    def _beside(self, key: SoughtKey) -> Iterable[Setting]:
        parent = ".".join(key.path[:-1])
        return (own for own in self._search.settings_in(key.binding.file) if own.key.rpartition(".")[0] == parent)


def _is_at_its_value(key: SoughtKey, setting: Setting) -> bool:
    return key.role != "enabled" and key.threshold.value_of(key.role) in (setting.text, as_number(setting.text or ""))
