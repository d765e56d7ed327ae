"""Options that several commands share."""

from datetime import UTC, date, datetime
from pathlib import Path
from typing import Annotated

import typer

from checker.errors import CannotRun

Root = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The folder that holds policies/. By default, the nearest from here up."),
]
AsOf = Annotated[str | None, typer.Option(metavar="DATE", help="Take this as today (year-month-day, UTC).")]
InstallFrom = Annotated[
    str | None, typer.Option(metavar="URL", help="Where the workflows install agcheck from: a git URL or a path.")
]
Owners = Annotated[str | None, typer.Option(metavar="@TEAM", help="Who must review policy, for CODEOWNERS.")]
ContextValues = Annotated[
    list[str] | None,
    typer.Option("--context", metavar="KEY=VALUE", help="Part of the context, such as channel=mobile. Repeatable."),
]


def today(as_of: str | None = None) -> date:
    from checker.documents.quantities import parse_date

    if as_of is None:
        return datetime.now(UTC).date()
    try:
        return parse_date(as_of)
    except ValueError as error:
        raise CannotRun(f"--as-of: {error}") from None


def context_values(pairs: list[str] | None) -> dict[str, str]:
    from checker.documents.names import attribute_name

    context = {}
    for pair in pairs or ():
        key, _, value = pair.partition("=")
        if not key.strip() or not value.strip() or attribute_name(key) in context:
            raise CannotRun(f"--context cannot be `{pair}`", "give each key once, as in --context channel=mobile")
        context[attribute_name(key)] = value.strip()
    return context


def kinds() -> list[str]:
    """For shell completion, like `rules`."""
    from checker.documents.kinds import KINDS

    return list(KINDS)


def rules() -> list[str]:
    from checker.rules.registry import CODES, RULES

    return [*RULES, *CODES]
