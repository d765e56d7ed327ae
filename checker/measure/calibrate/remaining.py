"""What the rules will find in these scores whatever the pass mark."""

from collections.abc import Iterator

import numpy as np

from checker.documents.counts import TRIALS
from checker.documents.names import UNKNOWN, GroupKey
from checker.measure.calibrate.curves import Curves, Group
from checker.measure.scores.comparisons import Comparisons
from checker.model.case import Case
from checker.rules.ag676.disparity import SMALLEST_GALLERY
from checker.rules.ag676.representativeness import MIN_SUBJECTS
from checker.wording import join_words, pluralise

_NAMED = 4


def remaining(comparisons: Comparisons, curves: Curves, case: Case | None) -> Iterator[str]:
    """Each line starts with the rule and the code that `check` will give."""
    people = _people(comparisons)
    known = {group: None for curve in curves.values() for group in curve.groups} | dict.fromkeys(people)
    if len(known) < 2:
        yield "8.3 not-disaggregated: with fewer than two groups, disparity was not tested; add --by ATTRIBUTE"
    elif case and case.population:
        have = {GroupKey.of(*group) for group in known}
        if absent := [case.group_name(key) for key in case.population.shares if key not in have]:
            yield f"8.3 group-omitted: the scores leave out {_some(absent)}"
    for metric, curve in curves.items():
        if len(known) > 1 and (absent := [str(group) for group in known if group not in curve.groups]):
            yield f"8.3 no-comparisons: there is no {TRIALS[metric]} comparison for {_some(absent)}"
    declared, searches = case.threshold.gallery_size if case else None, comparisons.searches
    if declared and searches and searches.gallery_size < declared * SMALLEST_GALLERY:
        yield (
            f"8.3 gallery-too-small: the threshold searches {declared:,} people and these searches "
            f"{searches.gallery_size:,}, so FPIR will be higher than it is here"
        )
    if not comparisons.subject_ids:
        yield "sample-size subjects-unknown: without subject ids, the bounds behind this answer are too narrow"
    if few := [str(group) for group, count in people.items() if count < MIN_SUBJECTS]:
        yield f"8.2 too-few-subjects: there are fewer than {MIN_SUBJECTS} subjects in {_some(few)}"


def _people(comparisons: Comparisons) -> dict[Group, int]:
    found = {}
    for breakdown in comparisons.attributes if comparisons.subject_ids else ():
        counts = np.bincount(breakdown.of_subject[comparisons.present], minlength=len(breakdown.groups)).tolist()
        for group, count in zip(breakdown.groups, counts, strict=True):
            if count and group != UNKNOWN:
                found[Group(breakdown.attribute, group)] = count
    return found


def _some(names: list[str]) -> str:
    more = len(names) - _NAMED
    return join_words([*names[:_NAMED], pluralise(more, "other group")] if more > 1 else names)
