"""One bound key, and what tells whether a setting elsewhere is that key."""

import posixpath
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from checker.deployment.config import readers
from checker.deployment.config.bindings import BoundValue, as_number, matcher_of
from checker.deployment.config.key_names import (
    BIOMETRIC_WORDS,
    MODALITY_WORDS,
    KeyName,
    Likeness,
    likeness,
    name_of,
    subject_of,
    words_of,
)
from checker.deployment.config.settings import Setting
from checker.documents.threshold import Binding, Threshold


@dataclass(frozen=True, eq=False)
class SoughtKey:
    threshold: Threshold
    binding: Binding
    role: str
    own_values: tuple[BoundValue, ...]
    package: str | None = None
    image: str | None = None

    @property
    def key(self) -> str:
        return str(getattr(self.binding, self.role))

    @cached_property
    def path(self) -> readers.Steps:
        return readers.steps(self.key)

    @cached_property
    def name(self) -> KeyName:
        return name_of(self.path)

    @property
    def is_a_mark(self) -> bool:
        return self.role in ("pass_mark", "review_floor")

    @property
    def goes_by_name(self) -> bool:
        """A pin or a tag is looked for by its package or image."""
        return self.package is None and self.image is None

    def is_related_to(self, file: str) -> bool:
        """Whether a file lies beside the bound one, or its path differs only by words such as `prod` and `overlays`."""
        bound = self.binding.file
        return posixpath.dirname(file) == posixpath.dirname(bound) or subject_of(file) <= subject_of(bound)

    def could_be_set_in(self, file: str) -> bool:
        """A common name means the same only in a related file. Any tool's file has a `version` of its own."""
        is_one_word = len(self.name.words) == 1
        if not self.name.is_common or (self.is_a_mark and not is_one_word):
            return True
        if self.is_a_mark or not (is_one_word or file.endswith("pom.xml")):
            return self.is_related_to(file)
        return self.is_related_to(file) and first_word(file) == first_word(self.binding.file)

    def is_inherited_by(self, setting: Setting) -> bool:
        """Whether the setting is in a subclass, or in a section that merges the bound one."""
        return len(self.path) > 1 and self.path[-2] in setting.inherits and setting.name.leaf == self.name.leaf

    def likeness_of(self, setting: Setting) -> Likeness:
        if self.is_inherited_by(setting):
            return Likeness.SAME
        alike = likeness(self.name, setting.name)
        if alike is Likeness.DIFFERENT or self._is_of_another_modality(setting.name):
            return Likeness.DIFFERENT
        if alike is Likeness.COMMON and not self.could_be_set_in(setting.file):
            return Likeness.DIFFERENT
        return Likeness.DIFFERENT if self._is_on_another_scale(setting) else alike

    def nearness_to(self, setting: Setting) -> tuple[int, int]:
        """Of several thresholds that bind one key, a setting is held to the nearest."""
        about = subject_of(setting.file) | setting.name.owners
        own = subject_of(self.binding.file) | self.name.owners
        folders = posixpath.commonprefix([setting.file.split("/")[:-1], self.binding.file.split("/")[:-1]])
        return len(about & own), len(folders)

    def excludes(self, file: str, key: str = "") -> bool:
        """A pattern starts at the root or at a bound file's folder. `FILE#SECTION` leaves out one part of a file."""
        for folder, is_excluded in self._exclusions:
            for path in {file, file.removeprefix(folder)}:
                if is_excluded(path) or (key and is_excluded(f"{path}#{key.replace('.', '/')}")):
                    return True
        return False

    @cached_property
    def _exclusions(self) -> list[tuple[str, Callable[[str], bool]]]:
        """Each of a threshold's bindings reaches the whole repository, so what one excludes all of them do."""
        return [
            (binding.file[: binding.file.rfind("/") + 1], matcher_of(_with_steps_as_folders(binding.exclude)))
            for binding in dict.fromkeys((self.binding, *self.threshold.deployments))
            if binding.exclude and getattr(binding, self.role)
        ]

    def _is_of_another_modality(self, name: KeyName) -> bool:
        others = (words for modality, words in MODALITY_WORDS.items() if modality not in self.threshold.modality)
        extra = set(name.words) - set(self.name.words)
        return any(not extra.isdisjoint(words) for words in others)

    def _is_on_another_scale(self, setting: Setting) -> bool:
        """An exam's PASS_MARK=50 is stricter than any score of a matcher that ends at 1, and so lets nobody in."""
        number, scale = as_number(setting.text or ""), self.threshold.score
        if not self.is_a_mark or number is None or not BIOMETRIC_WORDS.isdisjoint(words_of(setting.key)):
            return False
        is_stricter = scale.match_when.stricter
        is_out_of_reach = is_stricter(number, scale.min) and is_stricter(number, scale.max)
        return is_out_of_reach and not subject_of(f"{setting.file} {setting.key}") <= self._subject

    @cached_property
    def _subject(self) -> frozenset[str]:
        return subject_of(f"{self.binding.file} {self.key}")


def first_word(file: str) -> tuple[str, ...]:
    """What `values.yaml` and `values-prod.yaml` have in common."""
    return words_of(posixpath.basename(file))[:1]


def _with_steps_as_folders(patterns: tuple[str, ...]) -> list[str]:
    """A section's dotted key is matched as a path, so that a parent stands for all that is under it."""
    return [file + mark + key.replace(".", "/") for file, mark, key in (pattern.partition("#") for pattern in patterns)]
