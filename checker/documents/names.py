"""When two spellings are the same name, and when text says nothing."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

UNKNOWN = "unknown"
"""The group for people whose group is not known. It stays out of every ratio."""

DEMOGRAPHIC = frozenset(
    {"accent", "age", "disability", "ethnicity", "gender", "head_covering", "language", "nationality"}
    | {"race", "religion", "sex", "skin_tone", "speech"}
)

_PLACEHOLDER = re.compile(
    r"[\W_]*(?:(?:todo|tbd|tbc|fixme|lorem ipsum)\b.*"
    r"|(?:to do|t\.b\.[dc]|n/a|n\.a|none|nil|null|x{3,}|placeholder|pending|not applicable|change ?me"
    r"|to be (?:determined|confirmed|decided|completed|done|written))?[\W_]*)"
    r"|<[a-z]+(?:[ _-][a-z']+)+>|[<\[]?(?:name|role|team|reviewer|method|reason)[>\]]?",
    re.DOTALL,
)


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """A name without its case, spacing, style of dash or way of encoding accents."""
    text = unicodedata.normalize("NFKC", name).casefold()
    return " ".join(re.sub(r"[\u2010-\u2015\u2212]", "-", text).split())


@lru_cache(maxsize=1024)
def attribute_name(name: str) -> str:
    """`Skin Tone`, `skin-tone` and `skin_tone` are all `skin_tone`."""
    return re.sub(r"[ _-]+", "_", fold(name))


@lru_cache(maxsize=1024)
def is_placeholder(text: str) -> bool:
    return _PLACEHOLDER.fullmatch(fold(text)) is not None


class GroupKey(NamedTuple):
    """One group of one attribute, whichever way it was spelt."""

    attribute: str
    group: str

    @classmethod
    def of(cls, attribute: str, group: str) -> "GroupKey":
        return cls(attribute_name(attribute), fold(group))

    @property
    def known(self) -> bool:
        return self.group != UNKNOWN
