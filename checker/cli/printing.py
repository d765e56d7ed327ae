"""Standard output carries results; standard error carries progress and errors."""

import sys

from checker.render import terminal
from checker.wording import escape_ci_commands, printable, wrapped


def say(*lines: str, error: bool = False) -> None:
    """Print lines that may hold users' text, which stays text in a terminal and in a CI log."""
    print(escape_ci_commands("\n".join(map(printable, lines))), file=sys.stderr if error else sys.stdout)


def say_wrapped(text: str, first: str = "", error: bool = False) -> None:
    say(*wrapped(text, terminal.width(), first, " " * len(first) or "  "), error=error)


def say_next(step: str, error: bool = False) -> None:
    say(*terminal.next_step(step, terminal.width()), error=error)
