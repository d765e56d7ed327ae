"""The repository that these scores would give as evidence at one mark, held in memory for the rules to judge.

It has a threshold, its population, a dataset and a validation. It has no governance and no rationale, and so no limits
or targets: `calibrate` reports on those itself. The documents are built without validation, as they are never written.
"""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Any

import numpy as np

from checker.deployment.facts import Deployment
from checker.documents.base import FORMAT, Document, Matcher
from checker.documents.counts import ERRORS, TRIALS, Counts, GroupCounts
from checker.documents.dataset import Dataset
from checker.documents.population import Breakdown, Population
from checker.documents.scale import Scale
from checker.documents.threshold import Threshold
from checker.documents.validation import Tester, Validation
from checker.measure.calibrate.curves import Curves, Group
from checker.measure.evaluate.figures import dataset_figures
from checker.measure.scores.comparisons import Comparisons, GroupCoding
from checker.measure.scores.counting import by_group, people_by_group
from checker.model.case import Case
from checker.model.facts import Facts
from checker.repository.index import Index

_DRAFT = "draft"
"""The id of each document, and every name that the scores cannot give."""
_DAY = date.min


def draft_case(comparisons: Comparisons, curves: Curves, place: int, mark: Decimal, case: Case | None) -> Case:
    """With no population to go by, the people in the scores stand in for it."""
    threshold = case.threshold if case else _unnamed_threshold(comparisons)
    threshold = threshold.model_copy(update={"pass_mark": mark, "population": _DRAFT, "replaces": None})
    dataset = _dataset(comparisons) if comparisons.subject_ids else None
    documents: list[Document] = [threshold, _validation(comparisons, curves, place, threshold)]
    if dataset:
        documents.append(dataset)
    if case and case.population:
        documents.append(_population(case.population.attributes))
    elif dataset:
        documents.append(_population_like(dataset))
    facts = Facts(
        index=Index({document.kind: document for document in documents}),
        today=_DAY,
        deployment=Deployment(),
        attachments={},
        good_signatures=frozenset(),
        schema_problems={},
        history=None,
    )
    return Case(facts, threshold)


def _record(kind: str) -> dict[str, Any]:
    return {"kind": kind, "format": FORMAT, "id": _DRAFT, "date": _DAY}


def _unnamed_threshold(comparisons: Comparisons) -> Threshold:
    searches = comparisons.searches
    fields: dict[str, Any] = {
        "kind": "threshold",
        "id": _DRAFT,
        "status": "draft",
        "modality": "face",
        "mode": "identification" if searches else "verification",
        "gallery_size": searches.gallery_size if searches else None,
        "model": Matcher.model_construct(vendor=_DRAFT, product=_DRAFT, version=_DRAFT),
        "score": Scale.model_construct(min=Decimal("-inf"), max=Decimal("inf"), match_when=comparisons.match_when),
    }
    return Threshold.model_construct(**fields)


def _dataset(comparisons: Comparisons) -> Dataset:
    return Dataset.model_construct(**_record("dataset"), origin="own", supplier=_DRAFT, **dataset_figures(comparisons))


def _population(attributes: dict[str, Breakdown]) -> Population:
    return Population.model_construct(**_record("population"), attributes=attributes)


def _population_like(dataset: Dataset) -> Population:
    groups = dataset.groups.items()
    return _population({name: Breakdown.model_construct(source=_DRAFT, counts=counts) for name, counts in groups})


def _validation(comparisons: Comparisons, curves: Curves, place: int, threshold: Threshold) -> Validation:
    for curve in curves.values():
        curve.measure(place)
    counts = _counts(curves, place)
    (subjects,) = _subjects(comparisons, curves, comparisons.overall)
    rows = [row for coding in comparisons.attributes for row in _rows(comparisons, curves, coding, counts)]
    return Validation.model_construct(
        **_record("validation"),
        threshold=threshold.id,
        model=threshold.model,
        pass_mark=threshold.pass_mark,
        gallery_size=comparisons.searches.gallery_size if comparisons.searches else None,
        dataset=_DRAFT,
        run_by=Tester.model_construct(name=_DRAFT, party="own"),
        impostor_pairs=comparisons.impostor_pairs,
        overall=Counts.model_construct(subjects=subjects, **counts[None]),
        groups=tuple(rows),
    )


def _counts(curves: Curves, place: int) -> dict[Group | None, dict[str, Any]]:
    """The trials and errors of each known group, and under None everyone's."""
    counts: dict[Group | None, dict[str, Any]] = {}
    for metric, curve in curves.items():
        for row, group in enumerate([None, *curve.groups]):
            fields = counts.setdefault(group, {})
            fields[TRIALS[metric]] = int(curve.trials[row])
            fields[ERRORS[metric]] = int(curve.errors[row, place])
    return counts


def _rows(
    comparisons: Comparisons, curves: Curves, coding: GroupCoding, counts: dict[Group | None, dict[str, Any]]
) -> Iterator[GroupCounts]:
    """As `evaluate` does, this gives a row to each group that has comparisons or failures to acquire."""
    subjects = _subjects(comparisons, curves, coding)
    failures = by_group(coding, comparisons.failed).tolist()
    for name, people, failed in zip(coding.groups, subjects, failures, strict=True):
        compared = counts.get(Group(coding.attribute, name), {})
        if compared or failed:
            yield GroupCounts.model_construct(
                attribute=coding.attribute, group=name, subjects=people, failed_to_acquire=failed, **compared
            )


def _subjects(comparisons: Comparisons, curves: Curves, coding: GroupCoding) -> list[int | None]:
    compared = np.concatenate([curve.compared for curve in curves.values()])
    subject, profile = np.divmod(compared, comparisons.profiles)
    return people_by_group(comparisons, coding, subject, profile)
