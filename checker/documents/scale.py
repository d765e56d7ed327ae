"""A score's range and direction. Everything is mirrored for distances here, and only here."""

from decimal import Decimal
from enum import StrEnum
from typing import Any

from pydantic import Field, model_validator

from checker.documents.base import Part, fault
from checker.documents.fields import Number


class MatchWhen(StrEnum):
    """How a score is compared with the pass mark: the first two for similarities, the rest for distances."""

    AT_LEAST = "at-least"
    ABOVE = "above"
    AT_MOST = "at-most"
    BELOW = "below"

    @property
    def sign(self) -> int:
        """Multiply by this to turn any score into one where higher is more alike."""
        return 1 if self in (MatchWhen.AT_LEAST, MatchWhen.ABOVE) else -1

    @property
    def inclusive(self) -> bool:
        """Whether a score exactly on the pass mark matches."""
        return self in (MatchWhen.AT_LEAST, MatchWhen.AT_MOST)

    @property
    def words(self) -> str:
        return self.value.replace("-", " ")

    def stricter(self, one: Any, other: Any) -> bool:
        """Whether the first score or mark means more alike than the second."""
        return bool(one > other if self.sign > 0 else one < other)

    def matches(self, score: Any, pass_mark: Any) -> bool:
        return self.stricter(score, pass_mark) or (self.inclusive and score == pass_mark)


class Scale(Part):
    min: Number = Field(description="The lowest score that the model can return.")
    max: Number = Field(description="The highest score that the model can return.")
    match_when: MatchWhen = Field(description="at-least or above for a similarity, at-most or below for a distance.")

    @model_validator(mode="after")
    def _has_width(self) -> "Scale":
        if self.min >= self.max:
            raise fault("`min` must be less than `max`; for a distance, use `match_when: at-most`", "min")
        return self

    @property
    def best(self) -> Decimal:
        """The score of a perfect match."""
        return self.max if self.match_when.sign > 0 else self.min

    @property
    def worst(self) -> Decimal:
        return self.min if self.match_when.sign > 0 else self.max
