"""`audit`."""

import typer

from checker.cli.options import AsOf, Root, today
from checker.cli.reporting import Destination, Format, Outputs

commands = typer.Typer()


@commands.command(epilog="Example: agcheck audit --output html=audit.html")
def audit(root: Root = None, as_of: AsOf = None, format: Format = None, outputs: Outputs = None) -> None:
    """Give each test's verdict, the score and what to fix."""
    destination = Destination.of(format, outputs)
    from checker.engine.assessing import assess
    from checker.repository.tree import find_root

    destination.finish(assess("audit", find_root(root), today(as_of)))
