"""What `agcheck new` was asked for, and what the repository can add to it."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from checker.documents.base import Record
from checker.documents.reviews import Trigger
from checker.documents.threshold import Threshold
from checker.errors import CannotRun
from checker.model.case import Case
from checker.model.facts import Facts
from checker.wording import join_words

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class FormRequest:
    facts: Facts
    id: str
    threshold: str | None = None
    dataset: str | None = None
    validation: str | None = None
    trigger: Trigger | None = None
    supersedes: str | None = None
    counted: Mapping[str, Any] = field(default_factory=dict)
    """Fields counted from a spreadsheet."""

    @cached_property
    def case(self) -> Case:
        """The threshold that was named, the one with this id, or the only one."""
        index = self.facts.index
        thresholds = [threshold.id for threshold in index.all(Threshold) if threshold.status != "retired"]
        if self.threshold or index.get(Threshold, self.id) or index.has_invalid("threshold", id=self.id):
            return Case(self.facts, index.require(Threshold, self.threshold or self.id))
        if index.has_invalid("threshold"):
            raise CannotRun("a threshold document is invalid, and this one is filled in from it", "agcheck validate")
        if len(thresholds) != 1:
            remedy = (
                f"add --threshold with {join_words(thresholds[:20], 'or')}"
                if thresholds
                else "agcheck new threshold ID"
            )
            raise CannotRun("this document belongs to a threshold, and none is named", remedy)
        return Case(self.facts, index.require(Threshold, thresholds[0]))

    def newest(self, kind: type[R], but: Container[str] = ()) -> R | None:
        if self.facts.index.has_invalid(name := kind.__name__.lower()):
            raise CannotRun(f"a {name} document is invalid, and this one is filled in from it", "agcheck validate")
        in_force = [one for one in self.facts.index.all(kind) if self.facts.in_force(one) and one.id not in but]
        return max(reversed(in_force), key=lambda record: record.date, default=None)
