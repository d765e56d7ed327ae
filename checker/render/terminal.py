"""What every command's output for a terminal is made of: its width, colour, paragraphs, next steps and tables."""

import os
import re
import shutil
import sys
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from checker.wording import escape_ci_commands, printable, wrapped

MIN_WIDTH = 40
MAX_WIDTH = 120
NEXT = "  = next: "

_CLOSING_COMMAND = re.compile(r"(?:^|(?<=[:,] )|(?<=then ))agcheck (?:[^,;`]|,(?! ))*$")


def width() -> int:
    return max(MIN_WIDTH, min(shutil.get_terminal_size((80, 24)).columns, MAX_WIDTH))


def colour_wanted() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


class StyledLine(NamedTuple):
    text: str
    style: str = ""
    """As rich spells it, such as `bold red`."""


def styled(lines: Iterable[str], style: str = "") -> list[StyledLine]:
    return [StyledLine(line, style) for line in lines]


def paint(lines: Iterable[StyledLine], colour: bool) -> str:
    """The lines as one text, in which nothing is a command to a CI runner."""
    if not colour:
        return "".join(f"{escape_ci_commands(line.text)}\n" for line in lines)
    from rich.style import Style

    return "".join(f"{Style.parse(line.style or 'none').render(escape_ci_commands(line.text))}\n" for line in lines)


def hanging(text: str, width: int) -> list[str]:
    """A sentence whose later lines are indented, so that it stands out from the next one."""
    return wrapped(text, width, rest="  ")


def spaced(blocks: Iterable[Iterable[str]]) -> list[str]:
    """Blocks of lines with a blank line between each two. An empty block leaves no trace."""
    lines: list[str] = []
    for block in map(list, blocks):
        if lines and block:
            lines.append("")
        lines += block
    return lines


def next_step(step: str, width: int, first: str = NEXT) -> list[str]:
    """A remedy, wrapped. A closing command that does not fit gets a line of its own, whole, for copying."""
    command = _CLOSING_COMMAND.search(step)
    if not command or len(first + step) <= width:
        return wrapped(step, width, first)
    lead = wrapped(step[: command.start()], width, first)
    indent = " " * len(first) if lead else first
    return [*lead, indent + printable(command[0])]


def cell_width(text: str) -> int:
    """How many columns a terminal gives the text. A Chinese character takes two."""
    from rich.cells import cell_len

    return cell_len(text)


def padded(text: str, size: int, *, right: bool = False) -> str:
    space = " " * (size - cell_width(text))
    return space + text if right else text + space


def table(
    rows: Sequence[Sequence[str]],
    width: int | None = None,
    *,
    words: int = 0,
    gap: int = 2,
    ruled: bool = False,
    fold: bool = False,
) -> list[str]:
    """Each row is a name and its cells. The first is the heading, and a row with no cells is a subheading.

    Cells are figures, set to the right, except in the last `words` columns. `ruled` underlines the heading.
    A name that does not fit in `width` takes a line of its own, or with `fold` runs on below itself.
    """
    full_rows = [row for row in rows if len(row) > 1]
    name_size, *sizes = (max(map(cell_width, column)) for column in zip(*full_rows, strict=True))
    cells_size = sum(sizes) + gap * len(sizes)
    if width is not None:
        name_size = max(0, min(name_size, width - cells_size))
    figures = len(sizes) - words

    lines = []
    for position, (name, *cells) in enumerate(rows):
        aligned = (padded(cell, sizes[column], right=column < figures) for column, cell in enumerate(cells))
        lines += _row(name, name_size, "".join(" " * gap + cell for cell in aligned), fold and position > 0)
        if ruled and position == 0:
            lines.append("─" * (name_size + cells_size))
    return [line.rstrip() for line in lines]


def _row(name: str, name_size: int, cells: str, fold: bool) -> list[str]:
    if not cells or cell_width(name) <= name_size:
        return [padded(name, name_size) + cells]
    if fold and name_size:
        from rich.cells import chop_cells

        start, *rest = chop_cells(name, name_size)
        return [padded(start, name_size) + cells, *rest]
    return [name, " " * name_size + cells]
