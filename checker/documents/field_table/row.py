"""What the field table can say about a field."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from enum import Enum, Flag, auto
from typing import Any, NamedTuple


class FieldClass(Enum):
    """What an edit does to the merge gate."""

    COSMETIC = auto()
    """It merges."""
    DECIDES = auto()
    """It deploys the threshold, unless it is tighter."""
    SAFEGUARD = auto()
    """It needs a fresh approval, unless it is tighter."""
    HISTORY = auto()
    """It is refused once the threshold has been live."""


class Direction(Enum):
    """Which way an edit goes. The gate lets only the first through unasked; the other two differ in how they read."""

    TIGHTER = auto()
    LOOSER = auto()
    NEITHER = auto()


class Covered(Flag):
    """The digests that take in a field of a threshold. Stored records hold them, so none may ever change."""

    NONE = 0
    RATIONALE_1 = auto()
    """The approval of a rationale that has no `covers`."""
    RATIONALE_2 = auto()
    """The approval of a rationale with `covers: 2`."""
    WAIVER = auto()
    """The approval of a waiver."""
    DECISION = auto()
    """The policy digest that each logged decision carries."""
    DRILL = auto()
    """What a drill was run against."""


class Sides(NamedTuple):
    """A value before and after an edit, None where there is none, and the documents that hold it."""

    old: Any
    new: Any
    old_document: Any
    new_document: Any


Order = Callable[[Sides], Direction]
Spelling = Callable[[Sides], tuple[str, str]]
Items = Callable[[Any], Mapping[Hashable, Any]]


@dataclass(frozen=True)
class FieldRow:
    path: str
    """The field, with dots for one inside another."""
    name: str
    """What a summary calls it. `{id}`, `{item}`, `{fmr}` and `{fnmr}` are filled in."""
    field_class: FieldClass
    order: Order | None = None
    """Without one, no edit is tighter, and each edit of a safeguard is looser."""
    spelling: Spelling | None = None
    """Without one, values are shown as they are written."""
    parts: tuple[str, ...] = ()
    """The fields inside it that this row answers for."""
    items: Items | None = None
    """Splits a list into entries that are compared one by one."""
    covered: Covered = Covered.NONE
    headline: bool = False
    """Whether it is shown for a new document, and quoted in the timeline."""
    is_news: bool = False
    """Whether it describes the world. Once approved, an edit merges whatever it brings to light, as evidence does."""
    follows_threshold: bool = False
    """Whether it changes along with the threshold's values, in which case a summary shows only those."""

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(self.path.split("."))

    def value_in(self, document: object) -> Any:
        value = document
        for key in self.keys:
            value = getattr(value, key, None)
        return value

    def direction(self, sides: Sides) -> Direction:
        if self.order:
            return self.order(sides)
        return Direction.LOOSER if self.field_class is FieldClass.SAFEGUARD else Direction.NEITHER
