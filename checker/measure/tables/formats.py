"""One file of any format as a view whose columns are known by position, so that no name becomes SQL."""

import glob
import zlib
from dataclasses import dataclass
from gzip import BadGzipFile
from pathlib import Path
from typing import Any, Literal

import duckdb

from checker.errors import CannotRun
from checker.measure.tables import text
from checker.measure.tables.text import IsHeader
from checker.measure.tables.workspace import Workspace, first_line

Headless = Literal["spaced", "delimited"] | None
"""How to split a file in which no header is found, or None where it must have one."""

MAX_COLUMNS = 2000
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class FileView:
    path: Path
    view: str
    names: list[str]
    types: list[str]
    separator: str | None = None
    rejects: str | None = None
    """For text: rows that do not fit are then listed in the table `rejects`."""
    headed: bool = True


def open_part(
    work: Workspace, path: Path, is_header: IsHeader | None, encoding: str | None, headless: Headless
) -> FileView:
    with path.open("rb") as file:
        magic = file.read(4)
    try:
        if magic == b"PAR1":
            return _part(work, path, work.db.read_parquet(_literal(path), hive_partitioning=False))
        source = path
        if magic in _WORKBOOKS:
            source, encoding = text.sheet_as_text(work, path, is_header), "utf-8"
        start, encoding = text.beginning(work, source, encoding)
        if start.lstrip().startswith("{"):
            return _json_lines(work, path, text.as_utf8(work, source, encoding))
        header = text.find_header(start, is_header, spaced=headless == "spaced" and source is path)
        if header is None:
            raise CannotRun(f"{path} is empty")
        source = text.as_utf8(work, source, encoding, spaced=header.separator == text.SPACE)
        return _delimited(work, path, source, header, headed=header.recognised or not headless)
    except UnicodeError:
        raise CannotRun(f"{path} is not all {encoding} text", "name its encoding with --encoding") from None
    except (EOFError, BadGzipFile, zlib.error, duckdb.Error) as error:
        raise CannotRun(f"{path} cannot be read: {first_line(error)}") from None


def _literal(path: Path) -> str:
    """DuckDB takes every path as a glob or an address."""
    return glob.escape(str(path.resolve()))


def _compression(path: Path) -> str:
    return "gzip" if text.is_gzip(path) else "none"


def _part(work: Workspace, path: Path, relation: duckdb.DuckDBPyRelation) -> FileView:
    view = work.name("part")
    relation.create_view(view)
    return FileView(path, view, [name.strip() for name in relation.columns], list(map(str, relation.types)))


def _check_width(path: Path, columns: int) -> None:
    if not 0 < columns <= MAX_COLUMNS:
        raise CannotRun(f"{path} has {columns:,} columns; a table has from 1 to {MAX_COLUMNS:,}")


def _json_lines(work: Workspace, path: Path, source: Path) -> FileView:
    """A key may first appear on the last line, so all lines are read for keys."""
    compression = "gzip" if text.is_gzip(source) else "uncompressed"
    found = work.rows(
        """SELECT keys[place] AS key FROM (
             SELECT keys, generate_subscripts(keys, 1) AS place
             FROM (SELECT DISTINCT json_keys(json) AS keys FROM read_ndjson_objects($1, compression = $2))
           ) GROUP BY key ORDER BY min(place), key LIMIT $3""",
        *(_literal(source), compression, MAX_COLUMNS + 1),
    )
    _check_width(path, len(found))
    columns = {key: "VARCHAR" for (key,) in found if key}
    options: dict[str, Any] = {"format": "newline_delimited", "compression": compression, "hive_partitioning": False}
    return _part(work, path, work.db.read_json(_literal(source), columns=columns, **options))


def _delimited(work: Workspace, path: Path, source: Path, header: text.Header, *, headed: bool) -> FileView:
    """Nothing is left for DuckDB to guess, as its guesses drop and fuse rows."""
    view, width = work.name("part"), len(header.cells)
    _check_width(path, width)
    quote = "" if header.separator == text.SPACE else '"'
    options: dict[str, Any] = {
        "auto_detect": False,
        "columns": {f"c{place}": "VARCHAR" for place in range(width)},
        "header": False,
        "skiprows": header.above + 1 if headed else 0,
        "sep": header.separator,
        "quotechar": quote,
        "escapechar": quote,
        "comment": "",
        "compression": _compression(source),
        "hive_partitioning": False,
        "max_line_size": text.MAX_LINE_LENGTH,
        "buffer_size": 8 * text.MAX_LINE_LENGTH,
        "store_rejects": True,
        "rejects_table": f"{view}_rejects",
        "rejects_scan": f"{view}_scans",
    }
    filled = f"coalesce({', '.join(options['columns'])}) IS NOT NULL"
    work.db.read_csv(_literal(source), **options).filter(filled).create_view(view)
    names = header.cells if headed else [str(place + 1) for place in range(width)]
    return FileView(path, view, names, ["VARCHAR"] * width, header.separator, f"{view}_rejects", headed)
