"""Computing a validation again from the scores that it names, and saying where it differs."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import filterfalse
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from checker.documents.dataset import Dataset
from checker.documents.names import fold
from checker.documents.source import Source
from checker.documents.validation import Validation
from checker.errors import CannotRun
from checker.measure.differences import Mismatch, compare
from checker.measure.evaluate.evaluation import Evaluation, evaluate
from checker.measure.evaluate.figures import DECIMALS, dataset_figures, validation_figures
from checker.measure.scores.comparisons import Comparisons
from checker.measure.scores.options import ScoreFiles, ScoreOptions
from checker.measure.tables.workspace import workspace


class Recomputed(NamedTuple):
    in_validation: Sequence[Mismatch]
    in_dataset: Sequence[Mismatch] = ()


def recompute(record: Validation, source: Source, found: Mapping[str, Path], dataset: Dataset | None) -> Recomputed:
    """`found` has the files of the record's `source`, by digest. `dataset` is None if that document is not to hand."""
    with workspace() as work:
        try:
            files, options = _as_read(source, found)
            marks = record.pass_mark, record.review_floor
            evaluation = evaluate(work, files, options, *marks, intersections=bool(record.intersections))
        except CannotRun as error:
            return Recomputed([Mismatch(("source",), "as written", f"an error: {error.message}")])
        in_validation = list(_validation_differences(record, source, evaluation))
    return Recomputed(in_validation, dataset_differences(dataset, evaluation.comparisons) if dataset else ())


def describe(difference: Mismatch) -> str:
    return f"`{difference.name}` is {_brief(difference.recorded)}, and the scores give {_brief(difference.recomputed)}"


def dataset_differences(dataset: Dataset, comparisons: Comparisons) -> list[Mismatch]:
    """Scores without ids can say nothing about the people in them."""
    if not comparisons.subject_ids:
        return []
    return list(compare(_people(dataset.subjects, dataset.groups), _people(**dataset_figures(comparisons))))


def _people(subjects: int, groups: Mapping[str, Mapping[str, int]]) -> dict[str, Any]:
    folded = {}
    for attribute, sizes in groups.items():
        folded[attribute] = {fold(group): size for group, size in sizes.items() if size}
    return {"subjects": subjects, "groups": folded}


def _as_read(source: Source, found: Mapping[str, Path]) -> tuple[ScoreFiles, ScoreOptions]:
    scores = [found[file.sha256] for file in source.files if file.role == "scores"]
    subjects = [found[file.sha256] for file in source.files if file.role == "subjects"]
    if not scores or len(subjects) > 1 or len(scores) + len(subjects) < len(source.files):
        raise CannotRun("the files are not scores and at most one subjects table")
    try:
        return ScoreFiles(tuple(scores), *subjects), ScoreOptions.model_validate(source.options)
    except ValidationError as error:
        raise CannotRun(f"`{error.errors()[0]['loc'][0]}` is not an option as agcheck writes it") from None


def _validation_differences(record: Validation, source: Source, evaluation: Evaluation) -> Iterator[Mismatch]:
    figures, comparisons = validation_figures(evaluation), evaluation.comparisons
    given = {name: getattr(record, name) for name in Validation.model_fields if name not in figures}
    recorded = record.model_dump(mode="json", include=set(figures))
    recomputed = Validation.model_validate(given | figures).model_dump(mode="json", include=set(figures))
    for name in ("groups", "intersections"):
        recomputed[name] = _lined_up(recomputed[name], recorded[name])
    for name in figures:
        yield from filterfalse(_is_rounding, compare(recorded[name], recomputed[name], (name,)))
    yield from compare(source.rows, comparisons.tally.rows, ("source", "rows"))
    yield from compare(source.set_aside, comparisons.tally.set_aside, ("source", "set_aside"))
    if comparisons.searches and comparisons.searches.mates_guessed:
        yield Mismatch(("gallery_size",), record.gallery_size, "partial lists that do not say which are mated")


def _lined_up(rows: list[dict[str, Any]], recorded: list[dict[str, Any]]) -> list[dict[str, Any] | None]:
    """Groups in the recorded order, so that one left out is one difference."""
    left = {(row["attribute"], row["group"]): row for row in rows}
    return [*[left.pop((row["attribute"], row["group"]), None) for row in recorded], *left.values()]


def _is_rounding(difference: Mismatch) -> bool:
    """Another processor may add floats in another order, and round the last decimal the other way."""
    keys, recorded, recomputed = difference
    is_clustering = len(keys) > 2 and keys[-2] in ("fmr_clustering", "fnmr_clustering")
    if not (is_clustering and recorded and recomputed):
        return False
    return abs(Decimal(recorded) - Decimal(recomputed)) <= Decimal(10) ** -DECIMALS


def _brief(value: Any) -> object:
    if value is None:
        return "nothing"
    if isinstance(value, dict) and "attribute" in value:
        return f"{value['attribute']} {value['group']}"
    return value
