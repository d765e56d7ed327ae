"""Computing a validation again from the scores that it names, and saying where it differs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from checker.documents.dataset import Dataset
from checker.documents.names import fold
from checker.documents.source import Source, SourceFile
from checker.documents.validation import Validation
from checker.errors import CannotRun
from checker.findings import KeyPath
from checker.measure.evaluate.figures import DECIMALS, dataset_figures, validation_figures
from checker.measure.evaluate.run import Evaluation, evaluate
from checker.measure.scores.comparisons import Comparisons
from checker.measure.scores.options import ScoreFiles, ScoreOptions
from checker.measure.tables.paths import find_by_digest
from checker.measure.tables.workspace import workspace


class Mismatch(NamedTuple):
    keys: KeyPath
    recorded: object
    recomputed: object
    """Either is None where that side has nothing."""
    in_dataset: bool = False
    """Whether `keys` lead into the validation's dataset, and not the validation."""

    def __str__(self) -> str:
        recorded, recomputed = ("nothing" if side is None else side for side in (self.recorded, self.recomputed))
        return f"`{'.'.join(map(str, self.keys))}` is {recorded}, and the scores give {recomputed}"


@dataclass(frozen=True)
class Recomputed:
    missing: Sequence[SourceFile] = ()
    """Files whose digest no file has. Nothing was then compared."""
    differences: Sequence[Mismatch] = ()

    @property
    def confirmed(self) -> bool:
        return not (self.missing or self.differences)


def recompute(record: Validation, data: Path, dataset: Dataset | None) -> Recomputed:
    """`dataset` is the document that the record names, or None if that is not to hand."""
    if not record.source:
        raise CannotRun(f"the validation `{record.id}` holds reported figures, and names no scores to recompute")
    found = find_by_digest(record.source.files, data)
    if missing := [file for file in record.source.files if file.sha256 not in found]:
        return Recomputed(missing=missing)
    with workspace() as work:
        try:
            files, options = _as_read(record.source, found)
            marks = record.pass_mark, record.review_floor
            evaluation = evaluate(work, files, options, *marks, intersections=bool(record.intersections))
        except CannotRun as error:
            return Recomputed(differences=[Mismatch(("source",), "as written", f"an error: {error.message}")])
        differences = list(_validation_differences(record, record.source, evaluation))
    return Recomputed(
        differences=differences + (dataset_differences(dataset, evaluation.comparisons) if dataset else [])
    )


def dataset_differences(dataset: Dataset, comparisons: Comparisons) -> list[Mismatch]:
    """Scores without ids can say nothing about the people in them."""
    if not comparisons.subject_ids:
        return []

    def people(subjects: int, groups: Mapping[str, Mapping[str, int]]) -> dict[str, Any]:
        folded = {name: {fold(group): n for group, n in counts.items() if n} for name, counts in groups.items()}
        return {"subjects": subjects, "groups": folded}

    found = _differences((), people(dataset.subjects, dataset.groups), people(**dataset_figures(comparisons)))
    return [difference._replace(in_dataset=True) for difference in found]


def _as_read(source: Source, found: Mapping[str, Path]) -> tuple[ScoreFiles, ScoreOptions]:
    scores, subjects = ([found[f.sha256] for f in source.files if f.role == role] for role in ("scores", "subjects"))
    if not scores or len(subjects) > 1 or len(scores) + len(subjects) < len(source.files):
        raise CannotRun("the files are not scores and at most one subjects table")
    try:
        return ScoreFiles(tuple(scores), *subjects), ScoreOptions.model_validate(source.options)
    except ValidationError as error:
        raise CannotRun(f"`{error.errors()[0]['loc'][0]}` is not an option as agcheck writes it") from None


def _validation_differences(record: Validation, source: Source, evaluation: Evaluation) -> Iterator[Mismatch]:
    figures, comparisons = validation_figures(evaluation), evaluation.comparisons
    given = {name: getattr(record, name) for name in Validation.model_fields if name not in figures}
    fresh = Validation.model_validate(given | figures)
    recorded, recomputed = (one.model_dump(mode="json", include=set(figures)) for one in (record, fresh))
    for name in ("groups", "intersections"):
        recomputed[name] = _lined_up(recomputed[name], recorded[name])
    for name in figures:
        yield from _differences((name,), recorded[name], recomputed[name])
    yield from _differences(("source", "rows"), source.rows, comparisons.tally.rows)
    yield from _differences(("source", "set_aside"), source.set_aside, comparisons.tally.set_aside)
    if comparisons.searches and comparisons.searches.mates_guessed:
        yield Mismatch(("gallery_size",), record.gallery_size, "partial lists that do not say which are mated")


def _lined_up(rows: list[dict[str, Any]], recorded: list[dict[str, Any]]) -> list[dict[str, Any] | None]:
    """Groups in the recorded order, so that one left out is one difference."""
    left = {(row["attribute"], row["group"]): row for row in rows}
    return [*[left.pop((row["attribute"], row["group"]), None) for row in recorded], *left.values()]


def _differences(keys: KeyPath, recorded: Any, recomputed: Any) -> Iterator[Mismatch]:
    if isinstance(recorded, dict) and isinstance(recomputed, dict):
        for key in recorded | recomputed:
            yield from _differences((*keys, key), recorded.get(key), recomputed.get(key))
    elif isinstance(recorded, list) and isinstance(recomputed, list):
        for place, pair in enumerate(zip_longest(recorded, recomputed)):
            yield from _differences((*keys, place), *pair)
    elif recorded != recomputed and not _rounded_apart(keys, recorded, recomputed):
        yield Mismatch(keys, _brief(recorded), _brief(recomputed))


def _rounded_apart(keys: KeyPath, recorded: Any, recomputed: Any) -> bool:
    """Another processor may add floats in another order, and round the last decimal the other way."""
    clustering = len(keys) > 2 and keys[-2] in ("fmr_clustering", "fnmr_clustering") and recorded and recomputed
    return bool(clustering) and abs(Decimal(recorded) - Decimal(recomputed)) <= Decimal(10) ** -DECIMALS


def _brief(value: Any) -> object:
    return f"{value['attribute']} {value['group']}" if isinstance(value, dict) and "attribute" in value else value
