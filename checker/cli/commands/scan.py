"""`scan`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from checker.cli.options import today
from checker.errors import CannotRun
from checker.render import terminal

commands = typer.Typer()

_FORMATS = ("text", "json")


@commands.command(epilog="Example: agcheck scan services/login")
def scan(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="The folder that holds the code.")] = Path(),
    format: Annotated[
        str, typer.Option(metavar="NAME", help="What to print: text or json.", autocompletion=lambda: _FORMATS)
    ] = "text",
) -> None:
    """List each match decision in the code, and its value.

    It needs no set-up. Exits 0 if a threshold governs every decision, 1 if one is ungoverned or a file is unread, and
    2 if it could not run.
    """
    if format not in _FORMATS:
        raise CannotRun(f"scan has no format `{format}`", "use text or json")
    from checker.engine.scan import scan_folder
    from checker.render.scan import as_json, as_text

    report = scan_folder(folder, today())
    if format == "json":
        sys.stdout.write(as_json(report))
    else:
        sys.stdout.write(as_text(report, terminal.width(), terminal.colour_wanted()))
    raise typer.Exit(0 if report.passed else 1)
