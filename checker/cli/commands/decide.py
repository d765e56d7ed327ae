"""agcheck decide"""

import gc
import json
import math
import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from checker.cli.options import Root
from checker.cli.printing import say
from checker.errors import CannotRun

if TYPE_CHECKING:
    from checker import Policy

commands = typer.Typer()

ContextValues = Annotated[
    list[str] | None,
    typer.Option("--context", metavar="KEY=VALUE", help="Part of the context, such as channel=mobile. Repeatable."),
]
_REASONS = {
    "review-all": "the policy sends every match to a person",
    "context": "the policy always sends this context to a person",
    "context-missing": "the score matches, but the policy cannot accept without --context for: {missing}",
    "unusable-score": "the score is not on the threshold's scale",
    "not-applicable": "in this context, not exactly one member of the family applies; it tests: {tested}",
    "not-in-production": "the threshold is not in production",
}


def context_values(pairs: list[str] | None) -> dict[str, str]:
    from checker.documents.names import attribute_name

    context = {}
    for pair in pairs or ():
        key, _, value = pair.partition("=")
        if not key.strip() or not value.strip() or attribute_name(key) in context:
            raise CannotRun(f"--context cannot be `{pair}`", "give each key once, as in --context channel=mobile")
        context[attribute_name(key)] = value.strip()
    return context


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

    if score is None and (context or consecutive_failures):
        raise CannotRun("--context and --consecutive-failures go with a SCORE", "put them in each JSON request")
    policy = Policy.load(threshold, root)
    if score is None:
        gc.enable()  # Unlike every other command, this one may run for months.
        raise typer.Exit(_serve(policy))
    decision = policy.decide(score, context_values(context), consecutive_failures)
    if format == "json":
        fields = ("verdict", "offer_fallback", "reason", "public_message", "threshold", "policy_digest")
        answer = {name: getattr(decision, name) for name in fields}
        print(json.dumps(answer | {"score": score if math.isfinite(score) else None}))
        return
    say(decision.verdict + (" and offer the fallback" if decision.offer_fallback else ""))
    if why := _REASONS.get(decision.reason):
        missing = [name for name, value in decision.context.items() if value is None] or decision.context
        say("note: " + why.format(missing=", ".join(missing), tested=", ".join(decision.context)), error=True)


def _serve(policy: "Policy") -> int:
    from checker.decisions.protocol import MAX_LINE_LENGTH, answer

    status = 0
    for number, line in enumerate(iter(lambda: sys.stdin.buffer.readline(MAX_LINE_LENGTH + 1), b""), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise CannotRun(f"line {number} is longer than the limit of 1 MiB", "send one JSON request a line")
        if line.strip():
            reply = answer(policy, line)
            print(json.dumps(reply), flush=True)
            if "error" in reply:
                say(f"error: line {number} was answered with review: {reply['error']}", error=True)
                status = 2
    return status
