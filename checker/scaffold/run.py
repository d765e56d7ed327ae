"""`agcheck new`: from its options to a form, with any counts from a spreadsheet filled in."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, get_args

from checker.documents.reviews import Trigger
from checker.engine.loader import Loader
from checker.errors import CannotRun
from checker.files import locked
from checker.repository.loading import load
from checker.repository.tree import WorkTree
from checker.scaffold.new import Made, new
from checker.scaffold.request import FormRequest
from checker.wording import join_words

_TRIGGERS: dict[str, Trigger] = {name: name for name in get_args(Trigger)}


@dataclass(frozen=True)
class SheetRequest:
    """`--from`, and the options that say how it is read."""

    table: Path | None
    by: Sequence[str]
    rename: Sequence[str]
    band: Sequence[str]
    subject: str | None
    encoding: str | None


@dataclass(frozen=True)
class NewRequest:
    kind: str
    id: str
    threshold: str | None
    dataset: str | None
    validation: str | None
    trigger: str | None
    supersedes: str | None
    attach: Path | None
    sheet: SheetRequest


def start_document(root: Path, today: date, request: NewRequest) -> tuple[Made, Sequence[str]]:
    """What was written, and notes on the spreadsheet."""
    trigger = _trigger(request)
    counted, notes = _count(request.kind, request.sheet)
    with locked(root):
        tree = WorkTree(root)
        form = FormRequest(
            facts=Loader(root, today).facts(tree, load(tree)),
            id=request.id,
            threshold=request.threshold,
            dataset=request.dataset,
            validation=request.validation,
            trigger=trigger,
            supersedes=request.supersedes,
            counted=counted,
        )
        return new(root, request.kind, form, request.attach), notes


def _trigger(request: NewRequest) -> Trigger | None:
    if not request.trigger:
        return None
    if request.kind != "recalibration" or request.trigger not in _TRIGGERS:
        raise CannotRun("--trigger names what opens a recalibration", f"use {join_words(_TRIGGERS, 'or')}")
    return _TRIGGERS[request.trigger]


def _count(kind: str, sheet: SheetRequest) -> tuple[dict[str, Any], Sequence[str]]:
    """The fields that the spreadsheet gives, and notes on it."""
    if not any((sheet.table, sheet.by, sheet.rename, sheet.band, sheet.subject)):
        return {}, ()
    if sheet.table is None or kind not in ("population", "dataset"):
        raise CannotRun("--from counts a population or a dataset, and --by, --rename, --band and --subject go with it")
    from checker.measure.composition import dataset_fields, population_fields, read_composition

    people = read_composition(
        sheet.table, sheet.by, rename=sheet.rename, band=sheet.band, subject=sheet.subject, encoding=sheet.encoding
    )
    fields = dataset_fields(people) if kind == "dataset" else population_fields(people, sheet.table.name)
    return fields, people.notes
