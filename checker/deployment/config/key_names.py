"""Whether two keys name one setting, whatever their case and separators.

`voice.pass_mark`, `Voice:PassMark` and `APP_VOICE__PASS_MARK` are one setting. `quiz.pass_mark` is another.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\dA-Za-z_]+")
_STEP_SEPARATOR = re.compile(r"[.:/\[\]]|__")

_VARIABLE_HOLDERS = word_set(
    "env envs environment envvars extraenv extraenvs extraenvvars environmentvariables variables vars appsettings "
    "args buildargs literals"
)
"""What lies above one of these says where a variable is set, and is no part of its name."""

_SCOPES = word_set(
    "prod production prd live staging stage stg preprod uat qa dev development local canary release default defaults "
    "base common shared global globals override overrides overlay env envs environment environments profile profiles "
    "region regions eu us uk apac emea east west north south central blue green primary secondary "
    "app application config configs configuration conf cfg setting settings option options parameter parameters params "
    "property properties value values data string spec helm locals inputs tf var vars variables arg args "
    "next public react vite vue nuxt expo django flask spring dynaconf aspnetcore dotnet "
    "source sources object template containers services jobs steps with yaml yml json toml ini xml"
)
"""Words that say where or when a setting applies, and not what it is."""

_DEPLOYMENT_FOLDERS = word_set(
    "deploy deployment deployments infra infrastructure ops k8s kubernetes kustomize kustomization overlays patch "
    "patches chart charts terraform tfvars auto docker dockerfile compose github workflows ci cd scripts makefile "
    "main src resources appsettings"
)

_COMMON = word_set(
    "threshold thresholds thresh thr limit cutoff tolerance score confidence distance similarity mark floor level "
    "min minimum max maximum value default model version revision tag image name id enabled enable active on from"
)
"""A key that is made only of these could belong to anything."""

MODALITY_WORDS = {
    "face": word_set("face faces facial selfie rekognition deepface"),
    "voice": word_set("voice voices voiceprint speaker"),
}
BIOMETRIC_WORDS = MODALITY_WORDS["face"] | MODALITY_WORDS["voice"] | {"biometric", "biometrics"}
_MATCH_WORDS = word_set("match matching recognition rec similarity distance verify verification identification pass")

DETECTOR_WORDS = word_set(
    "det detect detection detector detections liveness spoof spoofing antispoof antispoofing vad nms iou blur quality"
)
"""These name the steps before a match, which have thresholds of their own."""


class Likeness(IntEnum):
    DIFFERENT = 0
    COMMON = 1
    """They share only a name such as `threshold`, with no parent to tell by. Where they lie has to decide."""
    PART = 2
    """One name is the end of the other, or they have the same telling end."""
    SAME = 3


@dataclass(frozen=True, slots=True)
class KeyName:
    """The steps of a key that say what it is, each as its words in lower case."""

    steps: tuple[tuple[str, ...], ...]
    owners: frozenset[str] = frozenset()
    """For a variable, the words of the service or job that it is set for."""

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(word for step in self.steps for word in step)

    @property
    def leaf(self) -> tuple[str, ...]:
        return self.steps[-1] if self.steps else ()

    @property
    def is_common(self) -> bool:
        return _COMMON.issuperset(self.words)

    @property
    def letters(self) -> str:
        return "".join(self.words)

    @property
    def is_of_a_detector(self) -> bool:
        """Whether it belongs to a step before the match, as `det_prob_threshold` and `liveness.threshold` do."""
        return not DETECTOR_WORDS.isdisjoint(self.needed_words) and _MATCH_WORDS.isdisjoint(self.needed_words)

    @property
    def needed_words(self) -> tuple[str, ...]:
        """The end that any other spelling has too: the last step, with its parents while it is a common word."""
        needed: tuple[str, ...] = ()
        for step in reversed(self.steps):
            needed = step + needed
            if not _COMMON.issuperset(needed):
                break
        return _without_leading_scopes(needed)


@lru_cache(maxsize=1 << 16)
def words_of(text: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in _WORD.findall(text))


def name_of(path: Sequence[str]) -> KeyName:
    """A list's positions, and the sections that only say where a setting applies, are left out."""
    parts = [part for step in path for part in _STEP_SEPARATOR.split(step)]
    steps = [words for part in parts if not part.isdigit() and (words := words_of(part))]
    if len(steps) > 1 and steps[-1] in (("value",), ("default",)):
        steps.pop()
    parents: list[tuple[str, ...]] = []
    owners: set[str] = set()
    for step in steps[:-1]:
        if "".join(step) in _VARIABLE_HOLDERS:
            owners.update(word for parent in parents for word in parent)
            parents.clear()
        elif not _is_scope(step):
            parents.append(step)
    return KeyName((*parents, *steps[-1:]), frozenset(owners))


@lru_cache(maxsize=1 << 16)
def subject_of(path: str) -> frozenset[str]:
    """The words of a path that say which service it is about. `deploy/prod/values.yaml` has none."""
    return frozenset(words_of(path)) - _SCOPES - _DEPLOYMENT_FOLDERS


def likeness(key: KeyName, other: KeyName) -> Likeness:
    """How surely `other` sets `key`."""
    own, others = key.words, other.words
    own_start, other_start = _shared_end(own, others)
    shared = own[own_start:]
    if len(shared) < len(key.needed_words) or not shared:
        return Likeness.DIFFERENT
    own_rest = [word for word in own[:own_start] if not _is_scope((word,))]
    other_rest = [word for word in others[:other_start] if not _is_scope((word,))]
    if not own_rest and not other_rest:
        if not key.is_common:
            return Likeness.SAME
        has_other_owner = key.owners and other.owners and key.owners.isdisjoint(other.owners)
        return Likeness.DIFFERENT if has_other_owner and len(shared) == 1 else Likeness.COMMON
    if not other_rest:
        return Likeness.PART
    if not DETECTOR_WORDS.isdisjoint(other_rest):
        return Likeness.DIFFERENT
    if _is_telling(key, shared):
        return Likeness.PART
    if not own_rest and not key.is_common and (len(key.steps) > 1 or BIOMETRIC_WORDS.issuperset(other_rest)):
        return Likeness.PART
    return Likeness.DIFFERENT


def _is_scope(words: Sequence[str]) -> bool:
    return all(word in _SCOPES or word.isdigit() for word in words)


def _without_leading_scopes(words: tuple[str, ...]) -> tuple[str, ...]:
    """APP_PASS_MARK is PASS_MARK, but DEFAULT_THRESHOLD is not every THRESHOLD."""
    while words and words[0] in _SCOPES and not _COMMON.issuperset(words[1:]):
        words = words[1:]
    return words


def _is_telling(key: KeyName, shared: Sequence[str]) -> bool:
    """Whether the end that two keys share is unlikely to be shared by chance."""
    if len(shared) > 1 and not BIOMETRIC_WORDS.isdisjoint(shared):
        return True
    return len(shared) > len(key.leaf) and not _COMMON.issuperset(key.leaf)


def _shared_end(first: Sequence[str], second: Sequence[str]) -> tuple[int, int]:
    """Where the longest end that is spelt alike starts in each. `passmark` is spelt as `pass` and `mark` are."""
    starts = {"".join(second[start:]): start for start in range(len(second))}
    for start in range(len(first)):
        end = "".join(first[start:])
        if end in starts:
            return start, starts[end]
    return len(first), len(second)
