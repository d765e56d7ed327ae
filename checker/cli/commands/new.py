"""`new`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from checker.cli.options import AsOf, Root, kinds, today
from checker.cli.printing import say, say_next, say_wrapped
from checker.cli.score_options import Band, By, Encoding, Rename
from checker.errors import CannotRun
from checker.wording import join_words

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
    from typing import get_args

    from checker import files
    from checker.documents.reviews import Trigger
    from checker.engine.loader import Loader
    from checker.repository.loading import load
    from checker.repository.tree import WorkTree, find_root
    from checker.scaffold import new as scaffold
    from checker.scaffold.request import FormRequest

    folder, triggers = find_root(root), {name: name for name in get_args(Trigger)}
    if trigger and (kind != "recalibration" or trigger not in triggers):
        raise CannotRun("--trigger names what opens a recalibration", f"use {join_words(triggers, 'or')}")
    if (table and kind not in ("population", "dataset")) or (not table and (by or rename or band or subject)):
        raise CannotRun("--from counts a population or a dataset, and --by, --rename, --band and --subject go with it")
    counted: dict[str, Any] = {}
    if table:
        from checker.measure import composition

        sheet = composition.read_composition(
            table, by or (), rename=rename or (), band=band or (), subject=subject, encoding=encoding
        )
        counted = (
            composition.dataset_fields(sheet) if kind == "dataset" else composition.population_fields(sheet, table.name)
        )
        for note in sheet.notes:
            say_wrapped(f"note: {note}")

    with files.locked(folder):
        tree = WorkTree(folder)
        facts = Loader(folder, today(as_of)).facts(tree, load(tree))
        made = scaffold.new(
            folder,
            kind,
            FormRequest(facts, id, threshold, dataset, validation, triggers.get(trigger), supersedes, counted),
            attach,
        )
    say(f"{'Updated' if made.updated else 'Wrote'} {made.path}")
    say_next(f"fill in its blanks (`agcheck validate` lists them), then: {made.then}" if made.has_blanks else made.then)
