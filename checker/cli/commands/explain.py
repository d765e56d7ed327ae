"""`explain` and `schema`."""

import sys
from typing import Annotated, Literal

import typer

from checker.cli import options, printing
from checker.render import terminal

commands = typer.Typer()

Format = Annotated[Literal["text", "json"] | None, typer.Option("--format", metavar="NAME", help="text or json.")]


@commands.command(epilog="Example: agcheck explain 8.3")
def explain(
    name: Annotated[
        str | None, typer.Argument(metavar="[RULE]", autocompletion=options.rules, help="A rule, or a finding's code.")
    ] = None,
    format: Format = None,
) -> None:
    """Give a rule's clause, reasoning and remedy."""
    from checker.render import catalogue

    rules = catalogue.named(name)
    if format == "json":
        sys.stdout.write(catalogue.as_json(rules))
    else:
        printing.say(*(catalogue.explanation(rules[0], terminal.width()) if name else catalogue.contents(rules)))


@commands.command(epilog="Example: agcheck schema threshold --format text")
def schema(
    kind: Annotated[
        str | None, typer.Argument(metavar="[KIND]", autocompletion=options.kinds, help="A kind of document.")
    ] = None,
    format: Format = None,
) -> None:
    """Print a kind's JSON Schema, or list the kinds.

    With --format text, it describes each field in words.
    """
    from checker.documents import field_guide, schemas
    from checker.documents.kinds import KINDS, known_kind

    kinds = [known_kind(kind)] if kind else list(KINDS)
    if (format or ("json" if kind else "text")) == "json":
        sys.stdout.write(schemas.schema_text(kind))
    else:
        printing.say(
            *(
                field_guide.fields_text(kind, terminal.width())
                if kind
                else field_guide.kinds_text(kinds, terminal.width())
            )
        )
