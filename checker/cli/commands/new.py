"""`new`."""

from pathlib import Path
from typing import Annotated

import typer

from checker.cli.options import AsOf, Root, kinds, today
from checker.cli.printing import say, say_next, say_wrapped
from checker.cli.score_options import Band, By, Encoding, Rename

commands = typer.Typer()


@commands.command(epilog="Example: agcheck new population customers --from customers.xlsx --band age=18,40,65")
def new(
    kind: Annotated[
        str,
        typer.Argument(metavar="KIND", autocompletion=kinds, help="The kind of document; `agcheck schema` lists them."),
    ],
    id: Annotated[str, typer.Argument(metavar="ID", help="Its id. A rationale can share its threshold's.")],
    threshold: Annotated[str | None, typer.Option(metavar="ID", help="Its threshold, if there are several.")] = None,
    dataset: Annotated[
        str | None, typer.Option(metavar="ID", help="A validation's dataset. By default, the newest unused one.")
    ] = None,
    validation: Annotated[
        str | None, typer.Option(metavar="ID", help="What a rationale cites. By default, the newest independent one.")
    ] = None,
    trigger: Annotated[str | None, typer.Option(metavar="NAME", help="What opens a recalibration.")] = None,
    supersedes: Annotated[str | None, typer.Option(metavar="ID", help="Start as a correction of this record.")] = None,
    attach: Annotated[Path | None, typer.Option(metavar="FILE", help="A report to keep with the record.")] = None,
    table: Annotated[
        Path | None, typer.Option("--from", metavar="TABLE", help="Count a population or dataset from a spreadsheet.")
    ] = None,
    by: By = None,
    rename: Rename = None,
    band: Band = None,
    subject: Annotated[str | None, typer.Option(metavar="COLUMN", help="The table's column of people's ids.")] = None,
    encoding: Encoding = None,
    root: Root = None,
    as_of: AsOf = None,
) -> None:
    """Start a document, filled in with all that is known.

    For a rationale that exists, it brings the measured fields up to date.
    """
    from checker.repository.tree import find_root
    from checker.scaffold import run

    sheet = run.SheetRequest(table, by or (), rename or (), band or (), subject, encoding)
    request = run.NewRequest(kind, id, threshold, dataset, validation, trigger, supersedes, attach, sheet)
    made, notes = run.start_document(find_root(root), today(as_of), request)
    for note in notes:
        say_wrapped(f"note: {note}")
    say(f"{'Updated' if made.updated else 'Wrote'} {made.path}")
    say_next(f"fill in its blanks (`agcheck validate` lists them), then: {made.then}" if made.has_blanks else made.then)
