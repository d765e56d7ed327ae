"""Several files as one table of named columns, copied into the workspace with every row accounted for."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import duckdb

from checker.documents.names import fold
from checker.errors import CannotRun
from checker.measure.tables.formats import FileView, Headless, open_part
from checker.measure.tables.text import IsHeader
from checker.measure.tables.workspace import Workspace, first_line
from checker.wording import join_words, pluralise, suggestion

RAGGED = "wrong number of fields"
EXAMPLES = 3
_RAGGED_ALWAYS_ALLOWED = 5
_RAGGED_SHARE_ALLOWED = 0.01


def column_key(name: str) -> str:
    """`Probe ID`, `probe_id` and `probeId` are one name."""
    return re.sub(r"[\s_.#\u200b-]+", "", fold(name))


def trimmed(text: str) -> str:
    """SQL for text without the white space round it, or NULL if that is all there is."""
    return f"nullif(trim({text}, ' \t\r\n\xa0\u200b'), '')"


def first_of(usual: str, otherwise: str) -> str:
    """SQL for `coalesce`. In the real one, DuckDB works out parts of the second value for every row."""
    return f"CASE WHEN {usual} IS NOT NULL THEN {usual} ELSE {otherwise} END"


@dataclass(frozen=True)
class Column:
    """A column's name as written, and SQL for its values."""

    name: str
    place: int

    @property
    def raw(self) -> str:
        """The text as it stands, which is quicker than `text`."""
        return f"t{self.place}"

    @property
    def text(self) -> str:
        return trimmed(self.raw)

    @property
    def plain_number(self) -> str:
        """A DOUBLE, or NULL unless written as a program would. A float32 0.7 is 0.7."""
        return f"n{self.place}"

    @property
    def number(self) -> str:
        """A DOUBLE, with a decimal point or comma, or NULL. It may be NaN or infinite."""
        typed = f"TRY_CAST(translate({self.text}, ',\u2212', '.-') AS DOUBLE)"
        return first_of(self.plain_number, typed)


@dataclass
class Tally:
    """The rows below the headers: all of them, and those set aside. An empty row is not a row."""

    rows: int = 0
    set_aside: dict[str, int] = field(default_factory=dict)
    examples: dict[str, list[str]] = field(default_factory=dict)
    """Where the first rows of each reason are. For people to read, never for a document."""
    starts: list[tuple[int, Path]] = field(default_factory=list)
    """The rowid at which each file begins."""

    @property
    def used(self) -> int:
        return self.rows - sum(self.set_aside.values())

    def put_aside(self, reason: str, count: int, examples: Iterable[str] = ()) -> None:
        if count:
            self.set_aside[reason] = self.set_aside.get(reason, 0) + count
            self.examples[reason] = [*self.examples.get(reason, ()), *examples][:EXAMPLES]

    def place(self, rowid: int) -> str:
        """Where a loaded row came from, counting the rows of data in its file."""
        start, path = next(item for item in reversed(self.starts) if item[0] <= rowid)
        return f"{path.name} data row {rowid - start + 1:,}"


@dataclass(frozen=True)
class Table:
    work: Workspace
    parts: Sequence[FileView]

    @property
    def name(self) -> str:
        return str(self.parts[0].path)

    @property
    def columns(self) -> list[Column]:
        """The first file's columns, then any that only later files have."""
        names = list(self.parts[0].names)
        for part in self.parts[1:]:
            known = set(map(column_key, names))
            names += [name for name in part.names if column_key(name) not in known]
        return [Column(name, place) for place, name in enumerate(names)]

    def find(self, *names: str) -> Column | None:
        """The column with the first of these names that any has."""
        columns = self.columns
        for name in names:
            found = [column for column in columns if column.name and column_key(column.name) == column_key(name)]
            if len(found) > 1:
                raise CannotRun(f"{self.name} has {len(found)} columns named `{name}`", "rename all but one")
            if found:
                return found[0]
        return None

    def require(self, name: str, remedy: str = "") -> Column:
        """The column that a user named, or numbered from 1."""
        columns = self.columns
        if column := self.find(name):
            return column
        if name.isdecimal() and len(name) < 6 and 1 <= int(name) <= len(columns):
            return columns[int(name) - 1]
        near = suggestion(name, [column.name for column in columns])
        raise CannotRun(f"{self.name} has no column `{name}`{near or f'; it has {self.listing}'}", remedy)

    @property
    def listing(self) -> str:
        return join_words([f"`{column.name[:40]}`" for column in self.columns[:20] if column.name]) or "none"

    def load(self, into: str, select: str, *values: object, needs: Iterable[Column] = ()) -> Tally:
        """Create the table `into` from a select list over Column's SQL and `part`, the file's position.

        Its rowid follows the files' order. Users' text goes in `values`, as $1, $2... Every file must have
        the columns in `needs`; any other that a file lacks is NULL there.
        """
        tally, loaded, needed = Tally(), 0, list(needs)
        for position, part in enumerate(self.parts):
            verb = f"INSERT INTO {into}" if position else f"CREATE TABLE {into} AS"
            sql = f"{verb} SELECT {select} FROM ({self._rows_of(position, needed)})"
            try:
                with self.work.progress("Reading"):
                    (rows,) = self.work.row(sql, *values)
            except (duckdb.InvalidInputException, duckdb.IOException) as error:
                remedy = "check that it is whole, and that all its lines end the same way" if part.separator else ""
                raise CannotRun(f"{part.path} cannot be read: {first_line(error)}", remedy) from None
            ragged, lines = self._ragged(part, rows) if part.rejects else (0, [])
            tally.put_aside(RAGGED, ragged, [f"{part.path.name} line {line:,}" for line in lines])
            tally.starts.append((loaded, part.path))
            tally.rows += rows + ragged
            loaded += rows
        return tally

    @property
    def again(self) -> str:
        """SQL that reads the rows once more, after `load` has accounted for them."""
        return f"({' UNION ALL '.join(self._rows_of(position, []) for position in range(len(self.parts)))})"

    def _rows_of(self, position: int, needed: list[Column]) -> str:
        part = self.parts[position]
        places = {column_key(name): place for place, name in enumerate(part.names)}
        cells = []
        for column in self.columns:
            same = part.names[column.place : column.place + 1] == [column.name]
            place = column.place if same else places.get(column_key(column.name))
            if place is None and column in needed:
                raise CannotRun(f"{part.path} has no column `{column.name}`, as other files do", "name like files only")
            value, kind = ("NULL", "") if place is None else (f"#{place + 1}", part.types[place])
            text = f"CAST({value} AS VARCHAR)"
            number = value if kind == "DOUBLE" else f"TRY_CAST({text} AS DOUBLE)"
            if kind in ("DOUBLE", "FLOAT"):  # A column of ids with a gap in it is saved as 7.0, 8.0, NaN.
                text = f"CASE WHEN NOT isnan({value}) THEN regexp_replace({text}, '\\.0$', '') END"
            cells.append(f"{text} AS {column.raw}, {number} AS {column.plain_number}")
        return f"SELECT {position} AS part, {', '.join(cells)} FROM {part.view}"

    def _ragged(self, part: FileView, rows: int) -> tuple[int, list[int]]:
        """Notes and footers are set aside. Anything worse may hide rows, so it stops the run."""
        rejects = part.rejects
        for line, kind in self.work.rows(
            f"""SELECT line, error_type FROM {rejects}
                WHERE error_type NOT IN ('MISSING COLUMNS', 'TOO MANY COLUMNS') ORDER BY line LIMIT 1"""
        ):
            if "ENCODING" in kind:
                raise CannotRun(f"{part.path} line {line:,} is not UTF-8", "name its encoding with --encoding")
            cause = "is too long" if "SIZE" in kind else "has a stray or unclosed quotation mark, or a stray line end"
            raise CannotRun(f"{part.path} line {line:,} {cause}", "correct that line")
        count, lines = self.work.row(
            f"""SELECT count(*), min(line, {EXAMPLES}) FROM (
                  SELECT DISTINCT line FROM {rejects} WHERE regexp_matches(csv_line, '[^\\s,;|]'))"""
        )
        self.work.db.execute(f"DELETE FROM {rejects}")
        if count > max(min(_RAGGED_ALWAYS_ALLOWED, rows), rows * _RAGGED_SHARE_ALLOWED):
            raise CannotRun(
                f"{part.path} has {pluralise(count, 'row')} without {pluralise(len(part.names), 'field')}, "
                f"from line {lines[0]:,}",
                "give every row the same fields, and quote any value that holds the separator",
            )
        return count, lines or []


def open_table(
    work: Workspace,
    paths: Sequence[Path],
    is_header: IsHeader | None = None,
    *,
    encoding: str | None = None,
    headless: Headless = None,
) -> Table:
    """Open files of any format. Where no row passes `is_header`, the header is the first of the fullest rows;
    or, if the files may be `headless`, there is none and the columns are named 1, 2, 3..."""
    return Table(work, [open_part(work, path, is_header, encoding, headless) for path in paths])
