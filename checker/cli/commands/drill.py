"""agcheck drill"""

from typing import Annotated

import typer

from checker.cli.options import AsOf, ContextValues, Root, context_values, today
from checker.cli.printing import say

commands = typer.Typer()


@commands.command(epilog="Example: agcheck drill phone-banking -- python service/login.py phone-banking")
def drill(
    threshold: Annotated[str, typer.Argument(metavar="THRESHOLD", help="The threshold that the service applies.")],
    command: Annotated[list[str], typer.Argument(metavar="-- COMMAND...", help="Your program, and its arguments.")],
    system: Annotated[str | None, typer.Option(metavar="NAME", help="What the record calls the service.")] = None,
    context: ContextValues = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", min=0.1, help="How long it may take in all.")] = 30,
    root: Root = None,
    as_of: AsOf = None,
) -> None:
    """Test your own decision code against a threshold.

    Sends COMMAND the scores of test 8.6 and the failures of test 8.7 as JSON Lines, and records its answers.
    Exits 1 on a wrong or missing answer, a time-out, or a service that fails.
    """
    from checker.measure.drill import run
    from checker.measure.drill.output import summary
    from checker.repository.tree import find_root

    request = run.DrillRequest(threshold, command, today(as_of), system, context_values(context), timeout)
    drilled = run.drill(find_root(root), request)
    say(*summary(drilled))
    raise typer.Exit(0 if drilled.passed else 1)
