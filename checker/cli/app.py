"""The `agcheck` command."""

import importlib
import os
import pkgutil
import sys
from typing import Any

import typer
from typer.core import TyperGroup

from checker.cli import commands
from checker.cli.printing import say, say_next
from checker.errors import CannotRun


class _Commands(TyperGroup):
    """Exit 1 means "blocked" and nothing else, so whatever stops a command from finishing exits 2."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except CannotRun as error:
            say(f"error: {error.message}", error=True)
            if error.remedy:
                say_next(error.remedy, error=True)
        except OSError as error:
            say(f"error: {error}", error=True)
        raise typer.Exit(2)


app = typer.Typer(
    cls=_Commands,
    help="Check face and voice match thresholds against AG-676.",
    epilog="Example: agcheck init --example demo && agcheck audit --root demo",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _module in pkgutil.iter_modules(commands.__path__):
    app.add_typer(importlib.import_module(f"{commands.__name__}.{_module.name}").commands)


def main() -> None:
    try:
        app(prog_name="agcheck")
    except Exception as error:
        if os.environ.get("AGCHECK_TRACEBACK"):
            import traceback

            traceback.print_exc()
        say(
            f"internal error: {type(error).__name__}: {error}",
            "  = next: this is a fault in agcheck; run again with AGCHECK_TRACEBACK=1 and report the output",
            error=True,
        )
        sys.exit(2)
