"""`validate` and `check`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from checker.cli.options import AsOf, Root, today
from checker.cli.reporting import Destination, Format, Outputs

commands = typer.Typer()


@commands.command(epilog="Example: agcheck validate policies/thresholds/phone-banking.yaml")
def validate(
    paths: Annotated[list[Path] | None, typer.Argument(help="Files or folders. By default, every document.")] = None,
    root: Root = None,
    as_of: AsOf = None,
    format: Format = None,
    outputs: Outputs = None,
) -> None:
    """Check documents against their schemas."""
    destination = Destination.of(format, outputs)
    from checker.engine import validate

    destination.finish(validate.validate(paths or [], root, today(as_of), destination.detail("validate")))


@commands.command(epilog="Example: agcheck check --base origin/main")
def check(
    base: Annotated[
        str | None,
        typer.Option(metavar="REV", help="Judge the change since this revision. Found by itself in a merge pipeline."),
    ] = None,
    staged: Annotated[
        bool, typer.Option("--staged", help="Judge what is about to be committed, against HEAD or --base.")
    ] = False,
    root: Root = None,
    as_of: AsOf = None,
    format: Format = None,
    outputs: Outputs = None,
) -> None:
    """Run every rule; with a base, judge the change.

    Exits 0 if it passes, 1 if it is blocked, and 2 if it could not run.
    """
    destination = Destination.of(format, outputs)
    from checker.repository.base import find_base
    from checker.repository.checked_out import find_tracked_root
    from checker.repository.staged import is_commit_hook

    if staged and base is None:
        base = "HEAD"
    only_staged = staged or (base == "HEAD" and is_commit_hook(os.environ))
    folder, day, detail = find_tracked_root(root), today(as_of), destination.detail("check")
    if base_tree := find_base(folder, base, os.environ):
        from checker.engine.check import check_change

        destination.finish(check_change(folder, day, base_tree, detail, only_staged=only_staged))
    from checker.engine.audit import assess

    destination.finish(assess("check", folder, day, detail=detail))
