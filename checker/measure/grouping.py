"""From what a table says of someone to an attribute and group: renames, bands and spellings."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from checker.documents.names import UNKNOWN, attribute_name, fold
from checker.errors import CannotRun

MAX_GROUPS = 1000
ID_COLUMNS = ("subject_id", "subject", "person_id", "speaker_id", "speaker", "customer_id", "user_id", "id")
"""What a table with a row for each person usually calls their id."""
_NOT_KNOWN = frozenset({"", UNKNOWN, "n/a", "#n/a", "null", "nan", "?", "-"})


@dataclass(frozen=True)
class Grouping:
    renames: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """By attribute, or "" for any, and old spelling."""
    bands: Mapping[str, Sequence[int]] = field(default_factory=dict)

    @classmethod
    def parse(cls, renames: Iterable[str] = (), bands: Iterable[str] = ()) -> "Grouping":
        """From the values of --rename and --band."""
        return cls(dict(map(_rename, renames)), dict(map(_band, bands)))

    def attribute(self, name: str) -> str:
        """What an attribute is called in results."""
        renamed = (new for (scope, old), new in self.renames.items() if not scope and _same(old, name))
        return attribute_name(next(renamed, name))

    def column_names(self, name: str) -> list[str]:
        """What a table may call an attribute, the old name first."""
        attribute = self.attribute(name)
        return [*(old for (scope, old), new in self.renames.items() if not scope and _same(new, attribute)), attribute]

    def grouper(self, name: str) -> Callable[[str | None], str]:
        """The function from a cell to its group under this attribute."""
        scopes = [*map(attribute_name, self.column_names(name)), ""]
        edges = next((self.bands[scope] for scope in scopes if scope in self.bands), None)

        @cache
        def group(cell: str | None) -> str:
            text = " ".join((cell or "").split())
            renamed = (self.renames.get((scope, fold(text))) for scope in scopes)
            text = next(filter(None, renamed), text)
            if fold(text) in _NOT_KNOWN:
                return UNKNOWN
            return _banded(text, edges, name) if edges else text

        return group


def spellings(attribute: str, groups: Iterable[str]) -> dict[str, str]:
    """Each spelling of a group, with the commonest spelling of the same group."""
    counts = Counter(groups)
    usual: dict[str, str] = {}
    for group in sorted(counts, key=lambda group: (-counts[group], group)):
        usual.setdefault(fold(group).rstrip("."), group)
    if len(usual) > MAX_GROUPS:
        raise CannotRun(
            f"`{attribute}` has {len(usual):,} values, and an attribute has at most {MAX_GROUPS:,} groups",
            f"for a number, give bands, such as --band {attribute}=18,30,45,65",
        )
    return {group: usual[fold(group).rstrip(".")] for group in counts}


def in_order(groups: Iterable[str]) -> list[str]:
    """Bands by their lower edge, words alphabetically, and unknown last."""

    def key(group: str) -> tuple[bool, float, str]:
        edge = group.partition("-")[0].removesuffix("+")
        number = float(edge) if edge.isdecimal() else -1 if group.startswith("under ") else math.inf
        return group == UNKNOWN, number, fold(group)

    return sorted(groups, key=key)


def _same(one: str, other: str) -> bool:
    return attribute_name(one) == attribute_name(other)


def _rename(text: str) -> tuple[tuple[str, str], str]:
    old, _, new = text.partition("=")
    scope, _, old = old.rpartition(":")
    if not (old.strip() and new.strip()):
        raise CannotRun(f"--rename {text} is not OLD=NEW", "write --rename Gender=sex, or --rename sex:f=female")
    return (attribute_name(scope), fold(old)), new.strip()


def _band(text: str) -> tuple[str, list[int]]:
    name, _, numbers = text.partition("=")
    edges = [int(edge) if edge.strip().isdecimal() and len(edge) < 12 else -1 for edge in numbers.split(",")]
    if not name.strip() or min(edges) < 0 or edges != sorted(set(edges)):
        raise CannotRun(f"--band {text} does not give rising whole numbers", "write --band age=18,30,45,65")
    return attribute_name(name), edges


def _banded(text: str, edges: Sequence[int], attribute: str) -> str:
    between = (f"{low}-{high - 1}" if high - low > 1 else str(low) for low, high in pairwise(edges))
    names = [f"under {edges[0]}", *between, f"{edges[-1]}+"]
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        number = math.nan
    if math.isfinite(number) and number >= 0:
        return names[bisect_right(edges, number)]
    if text in names:
        return text
    raise CannotRun(
        f"`{attribute}` has the value `{text[:40]}`, which fits no band",
        f"correct it, or add --rename '{attribute}:{text[:40]}={UNKNOWN}'",
    )
