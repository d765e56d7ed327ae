"""Counting people by attribute and group from a spreadsheet, for a population or a dataset."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from checker.documents.names import DEMOGRAPHIC, UNKNOWN, attribute_name, fold
from checker.documents.quantities import parse_count, parse_number, parse_rate, plain
from checker.errors import CannotRun
from checker.measure.grouping import ID_COLUMNS, Grouping, in_order, spellings
from checker.measure.tables.paths import expand
from checker.measure.tables.table import RAGGED, Column, Table, Tally, column_key, open_table
from checker.measure.tables.workspace import workspace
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


def _from_people(table: Table, by: Sequence[str], grouping: Grouping, subject: str | None) -> Composition:
    """A person listed twice counts once, and in two groups as unknown. With a count, a row is so many people."""
    names = by or [column.name for column in table.columns if grouping.attribute(column.name) in DEMOGRAPHIC]
    columns = {
        grouping.attribute(name): table.find(*grouping.column_names(name)) or table.require(name) for name in names
    }
    if not columns:
        raise CannotRun(f"{table.name} has no usual attribute; it has {table.listing}", "name them with --by COLUMN")
    id = table.require(subject) if subject else table.find(*ID_COLUMNS)
    weight = None if id else table.find(*_COUNT)
    cells = ", ".join(f"{column.text} AS a{place}" for place, column in enumerate(columns.values()))
    first = f"coalesce({', '.join(column.text for column in table.columns[:3])})"
    blank = " AND ".join(f"{column.text} IS NULL" for column in ([id] if id else table.columns))
    about = f"{id.text if id else 'NULL'} AS id, {weight.text if weight else 1} AS size"
    tally = table.load("sheet", f"{about}, lower({first}) AS first, {blank} AS blank, {cells}")
    work, heading = table.work, next(iter(columns.values())).name
    (strays,) = work.row(
        "DELETE FROM sheet WHERE blank OR a0 = $1 OR regexp_matches(first, '^(grand |sub)?totals?\\b')", heading
    )
    if not work.row("SELECT count(*) FROM sheet")[0]:
        raise CannotRun(f"{table.name} has no rows of people")
    notes = _ragged(tally) + ([f"{pluralise(strays, 'row')} set aside: a total, a header or no id"] if strays else [])
    counts = {}
    for place, name in enumerate(columns):
        sizes: list[tuple[str | None, int]] = []
        group_of, torn = grouping.grouper(name), 0
        for said, size, rows, row in work.rows(
            f"""SELECT said, size, count(*), min(row) FROM (
                  SELECT list(DISTINCT a{place}) AS said, min(size) AS size, min(rowid) AS row
                  FROM sheet GROUP BY id, CASE WHEN id IS NULL THEN rowid END
                ) GROUP BY ALL ORDER BY 4"""
        ):
            known = {fold(group_of(cell)): cell for cell in sorted(filter(None, said)) if group_of(cell) != UNKNOWN}
            torn += rows if len(known) > 1 else 0
            sizes.append((known.popitem()[1] if len(known) == 1 else None, rows * _count(str(size or ""), tally, row)))
        counts[name] = _merged(name, sizes, grouping)
        if len(counts[name]) > max(_FEW_GROUPS, sum(counts[name].values()) / 2):
            remedy = f"for a number, give bands, such as --band {name}=18,30,45,65; or leave the attribute out"
            raise CannotRun(f"`{name}` has nearly a value for each person, so a document could name them", remedy)
        if torn:
            notes.append(f"{pluralise(torn, 'person', 'people')} in more than one {name} group: counted as {UNKNOWN}")
    return Composition(counts, {}, notes)


def _from_summary(table: Table, attribute: Column, group: Column, by: Sequence[str], grouping: Grouping) -> Composition:
    count = table.find(*_COUNT)
    size = count or table.find(*_SHARE) or table.require("count", "give each group's `count` or `share`")
    tally = table.load("sheet", f"{attribute.text}, {group.text}, {size.text}")
    wanted, name = set(map(grouping.attribute, by)), ""
    found: dict[str, dict[str, tuple[str, str, int]]] = {}
    for row, (said, cell, figure) in enumerate(table.work.rows("SELECT * FROM sheet")):
        note_or_total = not (cell or figure) or fold(cell or said or "") in _TOTALS or fold(said or "") in _TOTALS
        if said and attribute_name(said) == "attribute":
            continue
        name = grouping.attribute(said.rstrip(".:")) if said else name  # A merged cell names its attribute once.
        if note_or_total or (wanted and name not in wanted):
            continue
        if not (name and cell) or fold(cell) in found.setdefault(name, {}):
            raise CannotRun(f"{tally.place(row)} lacks its attribute or group, or repeats a group", "correct that row")
        found[name][fold(cell)] = cell, figure or "", row
    if absent := sorted(wanted - set(found)) or ([] if found else ["any attribute"]):
        raise CannotRun(f"{table.name} has no rows for {absent[0]}")
    sheets = {name: list(rows.values()) for name, rows in found.items()}
    if count:
        sizes = {name: [(cell, _count(n, tally, row)) for cell, n, row in rows] for name, rows in sheets.items()}
        return Composition({name: _merged(name, rows, grouping) for name, rows in sizes.items()}, {}, _ragged(tally))
    return Composition(
        {}, {name: _shares(name, rows, grouping, tally) for name, rows in sheets.items()}, _ragged(tally)
    )


def _count(text: str, tally: Tally, row: int) -> int:
    try:
        digits = plain(parse_number(text)) if "E+" in text.upper() else text.removesuffix(".00").removesuffix(".0")
        return parse_count(digits)
    except ValueError as error:
        raise CannotRun(f"{tally.place(row)}: {error}", "write the count in digits alone") from None


def _shares(name: str, rows: list[tuple[str, str, int]], grouping: Grouping, tally: Tally) -> dict[str, str]:
    """Bare figures are percentages if they add up to far more than 1."""
    figures = [figure.replace(",", ".") for _, figure, _ in rows]
    percentages = sum(float(text) for text in figures if text.replace(".", "", 1).isdecimal()) > 2
    billionths = []
    for (cell, _, row), text in zip(rows, figures, strict=True):
        try:
            billionths.append((cell, round(parse_rate(text.rstrip("%") + "%" if percentages else text).value * 10**9)))
        except ValueError as error:
            raise CannotRun(f"{tally.place(row)}: {error}", "correct that share") from None
    return {group: f"{Decimal(size) / 10**7:f}%" for group, size in _merged(name, billionths, grouping).items()}
