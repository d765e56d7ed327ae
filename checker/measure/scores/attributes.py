"""Where each attribute is found: in the subjects table, in a pair of columns, or in one."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from checker.errors import CannotRun
from checker.measure.grouping import ID_COLUMNS
from checker.measure.scores.layouts import ScoreTable, side_names
from checker.measure.scores.options import ScoreOptions
from checker.measure.tables.table import Column, Table, Tally, column_key, open_table
from checker.measure.tables.workspace import Workspace
from checker.wording import suggestion


@dataclass(frozen=True)
class Attribute:
    name: str
    listed: Column | None = None
    """Its column in the subjects table."""
    probe: Column | None = None
    reference: Column | None = None


@dataclass(frozen=True)
class Listed:
    """The subjects table's rows: an id, then a cell for each attribute."""

    name: str
    rows: Sequence[tuple[str | None, ...]]
    tally: Tally


def open_subjects(work: Workspace, path: Path, options: ScoreOptions) -> Table:
    grouping = options.grouping
    keys = {column_key(name) for attribute in options.by for name in grouping.column_names(attribute)}

    def is_header(cells: Sequence[str]) -> bool:
        return sum(map(bool, cells)) > 1 and not keys.isdisjoint(map(column_key, cells))

    return open_table(work, [path], is_header, encoding=options.encoding)


def subject_column(subjects: Table, options: ScoreOptions) -> Column:
    if name := options.named_columns.get("subject"):
        return subjects.require(name)
    first = next((column for column in subjects.columns if column.name), subjects.columns[0])
    is_attribute = options.grouping.attribute(first.name) in map(options.grouping.attribute, options.by)
    return (subjects.find(*ID_COLUMNS) if is_attribute else None) or first


def locate(name: str, scores: ScoreTable, subjects: Table | None, options: ScoreOptions) -> Attribute | None:
    attribute, names = options.grouping.attribute(name), options.grouping.column_names(name)
    if subjects and (column := subjects.find(*names)):
        found, ids = Attribute(attribute, listed=column), [subject_column(subjects, options)]
    else:
        probe, reference = (
            scores.table.find(*(spelt for name in names for spelt in side_names(side, name)))
            for side in ("probe", "reference")
        )
        found = Attribute(attribute, probe=probe or scores.table.find(*names), reference=reference)
        ids = list(filter(None, (scores.probe, scores.reference, scores.search)))
    columns = list(filter(None, (found.listed, found.probe, found.reference)))
    if set(columns) & set(ids):
        remedy = "name the subjects table's ids with --column subject=NAME" if found.listed else ""
        raise CannotRun(f"--by {name} is the column that says who someone is, and not their group", remedy)
    return found if columns else None


def find_attributes(scores: ScoreTable, subjects: Table | None, options: ScoreOptions) -> list[Attribute]:
    found = {}
    for name in options.by:
        if not (attribute := locate(name, scores, subjects, options)):
            tables = [table for table in (subjects, scores.table) if table]
            near = suggestion(name, [column.name for table in tables for column in table.columns])
            raise CannotRun(
                f"there is no column for `{name}` in {' or '.join(table.name for table in tables)}"
                + (near or f"; {tables[0].name} has {tables[0].listing}"),
                f"give a table that has it with --subjects FILE, or rename a column with --rename 'COLUMN={name}'",
            )
        found[attribute.name] = attribute
    return list(found.values())


def read_subjects(subjects: Table, attributes: Sequence[Attribute], options: ScoreOptions) -> Listed:
    columns = [subject_column(subjects, options), *(attribute.listed for attribute in attributes)]
    name = subjects.work.name("subjects")
    tally = subjects.load(name, ", ".join(column.text if column else "NULL" for column in columns))
    if not tally.used:
        raise CannotRun(f"{subjects.name} has no rows of subjects")
    return Listed(subjects.name, subjects.work.rows(f"SELECT * FROM {name}"), tally)
