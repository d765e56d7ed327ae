"""Standard output carries results; standard error carries progress and errors."""

import os
import shutil
import sys

from checker.wording import escape_ci_commands, next_step, printable, wrapped


def say(*lines: str, error: bool = False) -> None:
    """Print lines that may hold users' text, which stays text in a terminal and in a CI log."""
    print(escape_ci_commands("\n".join(map(printable, lines))), file=sys.stderr if error else sys.stdout)


def colour_wanted() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def width() -> int:
    return max(40, min(shutil.get_terminal_size((80, 24)).columns, 120))


def say_wrapped(text: str, first: str = "", error: bool = False) -> None:
    say(*wrapped(text, width(), first, " " * len(first) or "  "), error=error)


def say_next(step: str, error: bool = False) -> None:
    say(*next_step(step, width(), "  = next: "), error=error)
