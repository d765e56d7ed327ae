"""Counting people by attribute and group from a spreadsheet, for a population or a dataset."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from checker.documents.names import DEMOGRAPHIC, UNKNOWN, attribute_name, fold
from checker.documents.quantities import parse_count, parse_number, parse_rate, plain
from checker.errors import CannotRun
from checker.measure.grouping import ID_COLUMNS, Grouping, in_order, spellings
from checker.measure.tables.paths import expand
from checker.measure.tables.table import RAGGED, Column, Table, Tally, column_key, open_table
from checker.measure.tables.workspace import Workspace, workspace
from checker.wording import pluralise

_COUNT = ("count", "people", "subjects", "persons", "customers", "population", "total", "n")
_SHARE = ("share", "percent", "percentage", "proportion", "%")
_TOTALS = frozenset({"total", "totals", "grand total", "subtotal", "sum", "all"})
_FEW_GROUPS = 5
_MAX_NUMBERED = 12
"""Numbered groups, such as the ten of a skin tone scale, are few."""


@dataclass(frozen=True)
class Composition:
    counts: dict[str, dict[str, int]]
    shares: dict[str, dict[str, str]]
    """By attribute and group. A sheet gives one or the other."""
    notes: Sequence[str] = ()


def read_composition(
    path: Path,
    by: Sequence[str] = (),
    *,
    rename: Sequence[str] = (),
    band: Sequence[str] = (),
    subject: str | None = None,
    encoding: str | None = None,
) -> Composition:
    """A sheet has a row for each person, or the columns attribute, group and count (or share).

    With no `by`, the attributes are all those of a summary, or the columns with demographic names.
    """
    grouping = Grouping.parse(rename, band)
    wanted = {column_key(name) for attribute in by or DEMOGRAPHIC for name in grouping.column_names(attribute)}

    def is_header(cells: Sequence[str]) -> bool:
        keys = set(map(column_key, cells))
        return "attribute" in keys or bool(keys & wanted)

    with workspace() as work:
        table = open_table(work, expand([path]), is_header, encoding=encoding)
        if attribute := table.find("attribute"):
            return _from_summary(table, attribute, table.require("group"), by, grouping)
        return _from_people(table, by, grouping, subject)


def population_fields(composition: Composition, source: str) -> dict[str, Any]:
    """`source` says where the figures come from, such as enrolment records."""
    attributes: dict[str, Any] = {name: {"source": source, "counts": n} for name, n in composition.counts.items()}
    return {
        "attributes": attributes | {name: {"source": source, "shares": s} for name, s in composition.shares.items()}
    }


def dataset_fields(composition: Composition) -> dict[str, Any]:
    if composition.shares:
        raise CannotRun("a dataset needs counts of people, and the sheet gives shares", "add a column `count`")
    return {
        "subjects": max(sum(counts.values()) for counts in composition.counts.values()),
        "groups": composition.counts,
    }


def _merged(attribute: str, sizes: Iterable[tuple[str | None, int]], grouping: Grouping) -> dict[str, int]:
    group_of = grouping.grouper(attribute)
    found: Counter[str] = Counter()
    for cell, size in sizes:
        found[group_of(cell)] += size
    if sum(group.replace(".", "", 1).isdecimal() for group in found) > _MAX_NUMBERED:
        raise CannotRun(f"`{attribute}` holds numbers, not groups", f"give bands, such as --band {attribute}=18,40,65")
    usual = spellings(attribute, found)
    merged: Counter[str] = Counter()
    for group, size in found.items():
        merged[usual[group]] += size
    return {group: merged[group] for group in in_order(merged)}


def _ragged(tally: Tally) -> list[str]:
    count = tally.set_aside.get(RAGGED)
    return [f"{pluralise(count, 'row')} set aside: {RAGGED} (first: {tally.examples[RAGGED][0]})"] if count else []


class _PeopleSheet(NamedTuple):
    work: Workspace
    table: str
    """Each row's `id`, its `size` in people, and a0, a1... for the attributes."""
    tally: Tally
    strays: int
    """Rows that were removed: totals, headers and those with no id."""


class _Figure(NamedTuple):
    """One group's row in a summary."""

    group: str
    text: str
    """Its count or share, as written."""
    row: int


def _from_people(table: Table, by: Sequence[str], grouping: Grouping, subject: str | None) -> Composition:
    """A person listed twice counts once, and in two groups as unknown. With a count, a row is so many people."""
    columns = _attribute_columns(table, by, grouping)
    sheet = _load_people(table, list(columns.values()), subject)
    notes = _ragged(sheet.tally)
    if sheet.strays:
        notes.append(f"{pluralise(sheet.strays, 'row')} set aside: a total, a header or no id")
    counts = {}
    for place, name in enumerate(columns):
        sizes, torn = _people_by_cell(sheet, place, grouping.grouper(name))
        counts[name] = _merged(name, sizes, grouping)
        if len(counts[name]) > max(_FEW_GROUPS, sum(counts[name].values()) / 2):
            remedy = f"for a number, give bands, such as --band {name}=18,30,45,65; or leave the attribute out"
            raise CannotRun(f"`{name}` has nearly a value for each person, so a document could name them", remedy)
        if torn:
            notes.append(f"{pluralise(torn, 'person', 'people')} in more than one {name} group: counted as {UNKNOWN}")
    return Composition(counts, {}, notes)


def _attribute_columns(table: Table, by: Sequence[str], grouping: Grouping) -> dict[str, Column]:
    names = by or [column.name for column in table.columns if grouping.attribute(column.name) in DEMOGRAPHIC]
    if not names:
        raise CannotRun(f"{table.name} has no usual attribute; it has {table.listing}", "name them with --by COLUMN")
    return {grouping.attribute(name): table.find(*grouping.column_names(name)) or table.require(name) for name in names}


def _load_people(table: Table, attributes: list[Column], subject: str | None) -> _PeopleSheet:
    if id := table.require(subject) if subject else table.find(*ID_COLUMNS):
        person = f"{id.text} AS id, 1 AS size"
        blank = f"{id.text} IS NULL"
    else:
        weight = table.find(*_COUNT)
        person = f"NULL AS id, {weight.text if weight else 1} AS size"
        blank = " AND ".join(f"{column.text} IS NULL" for column in table.columns)
    cells = ", ".join(f"{column.text} AS a{place}" for place, column in enumerate(attributes))
    first = f"coalesce({', '.join(column.text for column in table.columns[:3])})"
    work, sheet = table.work, table.work.name("sheet")
    tally = table.load(sheet, f"{person}, lower({first}) AS first, {blank} AS blank, {cells}")
    (strays,) = work.row(
        f"DELETE FROM {sheet} WHERE blank OR a0 = $1 OR regexp_matches(first, '^(grand |sub)?totals?\\b')",
        attributes[0].name,
    )
    if strays == tally.used:
        raise CannotRun(f"{table.name} has no rows of people")
    return _PeopleSheet(work, sheet, tally, strays)


def _people_by_cell(
    sheet: _PeopleSheet, place: int, group_of: Callable[[str | None], str]
) -> tuple[list[tuple[str | None, int]], int]:
    """How many people have each value of one attribute, and how many are in several of its groups."""
    sizes: list[tuple[str | None, int]] = []
    torn = 0
    for cells, size, rows, first_row in sheet.work.rows(
        f"""SELECT cells, size, count(*), min(row) FROM (
              SELECT list(DISTINCT a{place}) AS cells, min(size) AS size, min(rowid) AS row
              FROM {sheet.table} GROUP BY id, CASE WHEN id IS NULL THEN rowid END
            ) GROUP BY ALL ORDER BY 4"""
    ):
        known = {fold(group_of(cell)): cell for cell in sorted(filter(None, cells)) if group_of(cell) != UNKNOWN}
        if len(known) > 1:
            torn += rows
        cell = next(iter(known.values())) if len(known) == 1 else None
        sizes.append((cell, rows * _count(str(size or ""), sheet.tally, first_row)))
    return sizes, torn


def _from_summary(table: Table, attribute: Column, group: Column, by: Sequence[str], grouping: Grouping) -> Composition:
    count = table.find(*_COUNT)
    size = count or table.find(*_SHARE) or table.require("count", "give each group's `count` or `share`")
    sheet = table.work.name("sheet")
    tally = table.load(sheet, f"{attribute.text}, {group.text}, {size.text}")
    wanted = set(map(grouping.attribute, by))
    figures = _figures(table.work.rows(f"SELECT * FROM {sheet}"), wanted, grouping, tally)
    if absent := wanted - set(figures):
        raise CannotRun(f"{table.name} has no rows for {min(absent)}")
    if not figures:
        raise CannotRun(f"{table.name} has no rows for any attribute")
    if count:
        counts = {name: _counts(name, rows, grouping, tally) for name, rows in figures.items()}
        return Composition(counts, {}, _ragged(tally))
    shares = {name: _shares(name, rows, grouping, tally) for name, rows in figures.items()}
    return Composition({}, shares, _ragged(tally))


def _figures(
    rows: list[tuple[Any, ...]], wanted: set[str], grouping: Grouping, tally: Tally
) -> dict[str, list[_Figure]]:
    """By attribute, from rows of attribute, group and figure. With none `wanted`, every attribute is."""
    figures: dict[str, dict[str, _Figure]] = {}
    name = ""
    for row, (attribute, group, text) in enumerate(rows):
        if attribute:  # A merged cell names its attribute once.
            if attribute_name(attribute) == "attribute":  # The header again.
                continue
            name = grouping.attribute(attribute.rstrip(".:"))
        if _is_note_or_total(attribute, group, text) or (wanted and name not in wanted):
            continue
        if not name or not group or fold(group) in figures.get(name, {}):
            raise CannotRun(f"{tally.place(row)} lacks its attribute or group, or repeats a group", "correct that row")
        figures.setdefault(name, {})[fold(group)] = _Figure(group, text or "", row)
    return {name: list(by_group.values()) for name, by_group in figures.items()}


def _is_note_or_total(attribute: str | None, group: str | None, figure: str | None) -> bool:
    if not group and not figure:
        return True
    return any(fold(cell) in _TOTALS for cell in (attribute, group) if cell)


def _counts(name: str, figures: list[_Figure], grouping: Grouping, tally: Tally) -> dict[str, int]:
    return _merged(name, [(figure.group, _count(figure.text, tally, figure.row)) for figure in figures], grouping)


def _count(text: str, tally: Tally, row: int) -> int:
    try:
        digits = plain(parse_number(text)) if "E+" in text.upper() else text.removesuffix(".00").removesuffix(".0")
        return parse_count(digits)
    except ValueError as error:
        raise CannotRun(f"{tally.place(row)}: {error}", "write the count in digits alone") from None


def _shares(name: str, rows: list[_Figure], grouping: Grouping, tally: Tally) -> dict[str, str]:
    """Bare figures are percentages if they add up to far more than 1."""
    figures = [figure.text.replace(",", ".") for figure in rows]
    percentages = sum(float(text) for text in figures if text.replace(".", "", 1).isdecimal()) > 2
    billionths = []
    for (cell, _, row), text in zip(rows, figures, strict=True):
        try:
            billionths.append((cell, round(parse_rate(text.rstrip("%") + "%" if percentages else text).value * 10**9)))
        except ValueError as error:
            raise CannotRun(f"{tally.place(row)}: {error}", "correct that share") from None
    return {group: f"{Decimal(size) / 10**7:f}%" for group, size in _merged(name, billionths, grouping).items()}
