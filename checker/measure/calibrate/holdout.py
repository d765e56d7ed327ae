"""Keeping some people out of the search, so that a mark can be tried on scores that did not choose it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from checker.errors import CannotRun
from checker.measure.calibrate.search import GoalResult, all_met
from checker.measure.scores.comparisons import Batch, Comparisons, Flags
from checker.model.criteria import CriterionState


@dataclass(frozen=True)
class Confirmation:
    subjects: int
    goal_results: Sequence[GoalResult]
    every_group: bool
    """Whether each group had comparisons among the people held out."""

    @property
    def state(self) -> CriterionState:
        if any(result.state is CriterionState.MISSED for result in self.goal_results):
            return CriterionState.MISSED
        if self.every_group and all_met(self.goal_results):
            return CriterionState.MET
        return CriterionState.UNPROVEN


def split(comparisons: Comparisons, share: Fraction) -> tuple[Comparisons, Comparisons]:
    """Those to search on and those held out, evenly in every combination of groups, and the same on every run."""
    if not comparisons.subject_ids:
        raise CannotRun(
            "--hold-out keeps people apart, and the scores have no subject ids",
            "name them with --column probe=NAME and --column reference=NAME",
        )
    people = np.random.RandomState(0).permutation(np.flatnonzero(comparisons.present))
    people = people[np.argsort(comparisons.intersection.of_subject[people], kind="stable")]
    held = np.zeros(len(comparisons.present), np.bool_)
    held_so_far = np.floor(np.arange(len(people) + 1) * float(share) + 0.5)
    held[people[np.diff(held_so_far) > 0]] = True
    return _among(comparisons, comparisons.present & ~held), _among(comparisons, held)


def _among(comparisons: Comparisons, people: Flags) -> Comparisons:
    """A pair with one person on each side of the split is in neither part."""

    def batches() -> Iterator[Batch]:
        for batch in comparisons.batches():
            if len(kept := np.flatnonzero(people.take(batch.probe) & people.take(batch.reference))):
                yield Batch._make([batch.genuine, *(column.take(kept) for column in batch[1:])])

    return replace(comparisons, batches=batches, present=people)
