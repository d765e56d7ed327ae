"""The population: who the system meets."""

from fractions import Fraction
from functools import cached_property
from typing import Literal

from pydantic import Field, model_validator

from checker.documents.base import Part, Record, fault
from checker.documents.fields import ByAttribute, ByGroup, Count, RateField, Text
from checker.documents.names import UNKNOWN, GroupKey, fold
from checker.findings import KeyPath
from checker.wording import percent

_ROUNDING = Fraction(2, 100)


class Breakdown(Part):
    """One attribute's groups, as `counts` or as `shares`."""

    source: Text = Field(description="Where the figures come from, such as enrolment records or a census.")
    counts: ByGroup[Count] | None = None
    shares: ByGroup[RateField] | None = None

    @model_validator(mode="after")
    def _adds_up(self) -> "Breakdown":
        if bool(self.counts) == bool(self.shares):
            raise fault("needs either `counts` or `shares`, by group")
        total = sum((share.value for share in (self.shares or {}).values()), Fraction(0))
        if self.shares and abs(total - 1) > _ROUNDING:
            raise fault(f"add up to {percent(total)}; put the rest under `{UNKNOWN}`", "shares")
        if not self.sizes:
            raise fault("has nobody in a known group")
        return self

    @property
    def sizes(self) -> dict[str, int | Fraction]:
        """The known groups that have anyone in them, as spelt."""
        shares = {group: share.value for group, share in (self.shares or {}).items()}
        sizes: dict[str, int | Fraction] = {**(self.counts or {}), **shares}
        return {group: size for group, size in sizes.items() if size and fold(group) != UNKNOWN}


class Population(Record):
    """The people that a system meets, by attribute and group."""

    kind: Literal["population"]
    title: Text | None = None
    attributes: ByAttribute[Breakdown] = Field(description="The groups of each attribute, with a source.")

    @model_validator(mode="after")
    def _has_attributes(self) -> "Population":
        if not self.attributes:
            raise fault("is empty", "attributes")
        return self

    @cached_property
    def shares(self) -> dict[GroupKey, Fraction]:
        """Each group's share of the people whose group is known."""
        shares: dict[GroupKey, Fraction] = {}
        for attribute, breakdown in self.attributes.items():
            sizes = breakdown.sizes
            total = sum(sizes.values())
            shares |= {GroupKey(attribute, fold(group)): Fraction(size, total) for group, size in sizes.items()}
        return shares

    def keys_of(self, key: GroupKey) -> KeyPath:
        """Where a group is written, ending in its name as spelt."""
        breakdown = self.attributes[key.attribute]
        spelt = next(group for group in breakdown.sizes if fold(group) == key.group)
        return "attributes", key.attribute, "counts" if breakdown.counts else "shares", spelt
