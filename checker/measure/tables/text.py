"""Text files and workbooks, as UTF-8 with one separator and a known header."""

import codecs
import csv
import gzip
import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import mode
from typing import IO, cast

from checker.errors import CannotRun
from checker.measure.tables.workspace import Workspace
from checker.wording import join_words

IsHeader = Callable[[Sequence[str]], bool]
"""Whether a row names the columns that are needed."""

SPACE = " "
MAX_LINE_LENGTH = 1 << 20
_SEPARATORS = (",", ";", "\t", "|")
_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_BYTES_JUDGED = 16
_ANY_MESS = 10
_SPLIT_WITHIN = 100_000
_HEADER_WITHIN = 100
_READ_IN_PLACE_FROM = 8 << 20


@dataclass(frozen=True)
class Header:
    cells: list[str]
    separator: str
    above: int
    """Rows above it."""
    recognised: bool
    fits: bool
    """Whether most rows below are as wide, which is not so of a title."""


def is_gzip(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(2) == b"\x1f\x8b"


def _open(path: Path) -> IO[bytes]:
    return cast(IO[bytes], gzip.open(path)) if is_gzip(path) else path.open("rb")


def beginning(work: Workspace, path: Path, encoding: str | None) -> tuple[str, str]:
    """The first lines of a file, and its encoding."""
    with _open(path) as file:
        sample = file.read(MAX_LINE_LENGTH)
    is_whole = len(sample) < MAX_LINE_LENGTH
    if not is_whole:
        sample = _whole_characters(sample)
    encoding = encoding or _encoding_of(work, path, sample)
    try:
        text = sample.decode(encoding, "replace")
    except LookupError:
        raise CannotRun(f"`{encoding}` is not an encoding", "try --encoding utf-8, cp1252 or shift_jis") from None
    if "\0" in text[:4096]:
        remedy = "give CSV, text, gzip, Parquet, JSON Lines or a workbook; if it is text, name its --encoding"
        raise CannotRun(f"{path} holds NUL bytes, so it is not a table", remedy)
    text = io.StringIO(text.lstrip("\ufeff"), newline=None).read()
    if not is_whole and "\n" not in text:
        raise CannotRun(f"{path} has a line of over {MAX_LINE_LENGTH:,} bytes, so it is not a table")
    return text, codecs.lookup(encoding).name


def _whole_characters(sample: bytes) -> bytes:
    """Cut back to where no character of any encoding is split: two ASCII bytes that end on a multiple of four."""
    end = len(sample)
    while end and not sample[end - 2 : end].isascii():
        end -= 4
    return sample[:end]


def _encoding_of(work: Workspace, path: Path, sample: bytes) -> str:
    """An encoding must decode the whole sample. Among those that do, the first bytes decide.

    The library scores text as prose, and a column of `≥65` is so unlike prose that it would count against UTF-8.
    """
    from charset_normalizer import from_bytes

    best = from_bytes(
        sample,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=_BYTES_JUDGED,
        threshold=_ANY_MESS,
        preemptive_behaviour=False,
    ).best()
    if best is None:
        raise CannotRun(f"{path} is not text in a usual encoding", "name its encoding with --encoding")
    if best.encoding != "utf_8" and not best.bom:
        name = codecs.lookup(best.encoding).name
        work.say_once(f"note: {path} was taken to be {name} text; if names look wrong, give its --encoding")
    return best.encoding


def find_header(text: str, is_header: IsHeader | None, *, spaced: bool) -> Header | None:
    """The first row that names what is needed, under whichever separator lets it; or else the first fullest row."""
    lines = [line[:_SPLIT_WITHIN] for line in text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN]]
    found = [header for separator in (*_SEPARATORS, SPACE) for header in _candidates(lines, separator, is_header)]
    if not found:
        return None
    if named := [header for header in found if header.recognised and (header.fits or header.separator != SPACE)]:
        best = max(named, key=lambda header: (len(header.cells) > 1, header.fits, len(header.cells)))
        if len(best.cells) > 1 or not any(header.fits and len(header.cells) > 1 for header in found):
            return best
    if spaced:
        return Header([""] * mode(len(line.split()) for line in lines if line.strip()), SPACE, 0, False, True)

    def fullness(header: Header) -> tuple[bool, bool, bool, int]:
        return header.fits, len(header.cells) > 1, header.separator != SPACE, sum(map(bool, header.cells))

    return replace(max(found, key=fullness), recognised=False)


def _candidates(lines: list[str], separator: str, is_header: IsHeader | None) -> Iterator[Header]:
    ended = (f"{line}\n" for line in lines)
    try:
        rows = list(map(str.split, lines) if separator == SPACE else csv.reader(ended, delimiter=separator))
    except csv.Error:  # An unclosed quotation mark has swallowed the lines below it.
        rows = [line.split(separator) for line in lines]
    widths = [len(row) for row in rows]
    for number, row in enumerate(rows):
        cells = [" ".join(cell.split()) for cell in row]
        below = list(filter(None, widths[number + 1 :]))
        if not any(cells) or (separator == SPACE and any(other in lines[number] for other in _SEPARATORS)):
            continue
        title = len(cells) > 1 and sum(map(bool, cells)) == 1
        fits = 2 * below.count(len(cells)) >= len(below) and (bool(below) or not any(widths[:number]))
        yield Header(cells, separator, number, bool(is_header and not title and is_header(cells)), fits)


def as_utf8(work: Workspace, path: Path, encoding: str, *, spaced: bool = False) -> Path:
    """The file as DuckDB needs it. A large one that is UTF-8 already is read where it lies."""
    if encoding == "utf-8" and not spaced and path.stat().st_size >= _READ_IN_PLACE_FROM:
        return path
    copy = work.scratch / work.name("text")
    with io.TextIOWrapper(_open(path), encoding) as source, copy.open("w", encoding="utf-8", newline="") as target:
        while chunk := source.read(MAX_LINE_LENGTH):
            chunk = (chunk + source.readline(MAX_LINE_LENGTH)).replace("\ufeff", "").removesuffix("\x1a")
            target.write(_single_spaced(chunk) if spaced else chunk)
    return copy


def _single_spaced(lines: str) -> str:
    lines = lines.replace("\t", SPACE).replace("\xa0", SPACE)
    while "  " in lines:
        lines = lines.replace("  ", SPACE)
    return lines.replace(" \n", "\n").replace("\n ", "\n").strip(SPACE)


def sheet_as_text(work: Workspace, path: Path, is_header: IsHeader | None) -> Path:
    """The one sheet of a workbook that holds the table, as tab-separated text."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with path.open("rb") as file:
            book = CalamineWorkbook.from_filelike(file)
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            for name in book.sheet_names
        }
    except CalamineError as error:
        raise CannotRun(f"{path} cannot be read as a workbook: {error}", "unpack it, or save it as CSV") from None
    filled = {name: [list(map(_cell, row)) for row in rows] for name, rows in sheets.items() if rows}
    named = [name for name, rows in filled.items() if is_header and any(map(is_header, rows[:_HEADER_WITHIN]))]
    if len(named) > 1:
        raise CannotRun(
            f"{path} has such a table on the sheets {join_words(named)}", "save each sheet that you mean alone"
        )
    copy = work.scratch / work.name("sheet")
    with copy.open("w", encoding="utf-8", newline="") as target:
        rows = filled[named[0]] if named else max(filled.values(), key=len, default=[])
        csv.writer(target, delimiter="\t", lineterminator="\n").writerows(rows)
    return copy


def _cell(value: object) -> str:
    """A workbook holds every number as a float, so the id 7 comes as 7.0."""
    return str(int(value)) if isinstance(value, float) and value.is_integer() else " ".join(str(value).split())
