"""The dataset: who is in the evaluation data."""

from fractions import Fraction
from functools import cached_property
from typing import Literal

from pydantic import Field, model_validator

from checker.documents.base import Record, fault
from checker.documents.fields import ByAttribute, ByGroup, Count, Many, Text
from checker.documents.names import UNKNOWN, GroupKey, fold
from checker.findings import KeyPath

Party = Literal["own", "third-party", "vendor"]


class Dataset(Record):
    """Evaluation data: where it came from, and its distinct subjects by attribute and group."""

    kind: Literal["dataset"]
    title: Text | None = None
    origin: Party = Field(description="Whose data it is: own, third-party or vendor.")
    supplier: Text = Field(description="Who collected or supplied the data.")
    subjects: Count = Field(description="The number of distinct people.")
    groups: ByAttribute[ByGroup[Count]] = Field({}, description="Distinct people by attribute and group.")
    known_gaps: Many[Text] = Field((), description="Who or what the data is known to miss.")

    @model_validator(mode="after")
    def _adds_up(self) -> "Dataset":
        if not self.subjects:
            raise fault("must be at least 1", "subjects")
        for attribute, groups in self.groups.items():
            if (total := sum(groups.values())) > self.subjects:
                raise fault(f"its groups hold {total:,} people, of {self.subjects:,} in all", "groups", attribute)
        return self

    @cached_property
    def counts(self) -> dict[GroupKey, int]:
        """Subjects in each known group that has any."""
        return {
            GroupKey(attribute, fold(group)): count
            for attribute, groups in self.groups.items()
            for group, count in groups.items()
            if count and fold(group) != UNKNOWN
        }

    def known(self, attribute: str) -> int:
        """Subjects whose group under this attribute is known."""
        return sum(count for group, count in self.groups.get(attribute, {}).items() if fold(group) != UNKNOWN)

    def share(self, key: GroupKey) -> Fraction:
        """A group's share of the subjects whose group is known."""
        return Fraction(self.counts.get(key, 0), self.known(key.attribute) or 1)

    def keys_of(self, key: GroupKey) -> KeyPath:
        """Where a group is, or would be, written, ending in its name as spelt."""
        spelt = (group for group in self.groups.get(key.attribute, ()) if fold(group) == key.group)
        return "groups", key.attribute, next(spelt, key.group)
