"""`approve`."""

from pathlib import Path
from typing import Annotated

import typer

from checker.cli.options import AsOf, Root, today
from checker.cli.printing import say

commands = typer.Typer()


@commands.command(epilog='Example: agcheck approve policies/rationales/phone-banking.yaml --by "Chief risk officer"')
def approve(
    file: Annotated[Path, typer.Argument(help="The document to approve.")],
    by: Annotated[str, typer.Option(metavar="NAME", help="An authority named in governance.")],
    key: Annotated[Path | None, typer.Option(metavar="SSH_KEY", help="Sign the approval with this SSH key.")] = None,
    root: Root = None,
    as_of: AsOf = None,
) -> None:
    """Record an authority's approval in a document."""
    from checker.repository.tree import find_root
    from checker.scaffold import approving
    from checker.scaffold.approval_summary import summary

    say(*summary(approving.approve(find_root(root), file, by, today(as_of), key)))
