"""agcheck decide"""

import gc
import json
import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from checker.cli.options import ContextValues, Root, context_values
from checker.cli.printing import say
from checker.errors import CannotRun

if TYPE_CHECKING:
    from checker import Policy

commands = typer.Typer()


@commands.command(
    epilog="Example: agcheck decide phone-banking 0.37 --context channel=mobile",
    context_settings={"ignore_unknown_options": True},  # A negative score looks like an option.
)
def decide(
    threshold: Annotated[str, typer.Argument(metavar="THRESHOLD", help="A threshold, or an adaptive family.")],
    score: Annotated[float | None, typer.Argument(metavar="[SCORE]", help="The matcher's score.")] = None,
    context: ContextValues = None,
    consecutive_failures: Annotated[
        int, typer.Option(metavar="N", min=0, help="Rejects in a row before this attempt.")
    ] = 0,
    format: Annotated[Literal["text", "json"], typer.Option(help="The verdict alone, or all of the answer.")] = "text",
    root: Root = None,
) -> None:
    """Accept, review or reject a score by the approved policy.

    Without SCORE, answers JSON Lines: {id, score, context, consecutive_failures} in, {id, verdict, offer_fallback}
    out. The exit status is 0 for every verdict, so read the answer.
    """
    from checker import Policy
    from checker.decisions import command

    if score is None and (context or consecutive_failures):
        raise CannotRun("--context and --consecutive-failures go with a SCORE", "put them in each JSON request")
    policy = Policy.load(threshold, root)
    if score is None:
        gc.enable()  # Unlike every other command, this one may run for months.
        raise typer.Exit(_serve(policy))
    decision = policy.decide(score, context_values(context), consecutive_failures)
    if format == "json":
        print(json.dumps(command.as_json(decision, score)))
        return
    say(decision.verdict + (" and offer the fallback" if decision.offer_fallback else ""))
    if why := command.explanation(decision):
        say(f"note: {why}", error=True)


def _serve(policy: "Policy") -> int:
    from checker.decisions import command

    status = 0
    for number, reply in command.replies(policy, sys.stdin.buffer):
        print(json.dumps(reply), flush=True)
        if "error" in reply:
            say(f"error: line {number} was answered with review: {reply['error']}", error=True)
            status = 2
    return status
