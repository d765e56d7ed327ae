"""The `agcheck` command."""

import gc
import io
import os
import sys
from typing import Any

import typer
from typer.core import TyperGroup

from checker.cli.commands import (
    adopt,
    approve,
    audit,
    calibrate,
    check,
    decide,
    drill,
    evaluate,
    explain,
    gate,
    init,
    monitor,
    new,
    plan,
    scan,
    verify,
)
from checker.cli.printing import say, say_next, say_wrapped
from checker.errors import CannotRun


class _Commands(TyperGroup):
    """Exit 1 means "blocked" and nothing else, so whatever stops a command from finishing exits 2."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except CannotRun as error:
            (say_wrapped if sys.stderr.isatty() else say)(
                f"error: {error.message}", error=True
            )  # A log wants one line.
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
for _module in (
    scan,
    adopt,
    init,
    new,
    approve,
    check,
    audit,
    gate,
    verify,
    plan,
    evaluate,
    calibrate,
    decide,
    drill,
    monitor,
    explain,
):
    app.add_typer(_module.commands)


def _limit_blas_threads() -> None:
    """Nothing here uses BLAS, and its idle threads spin.

    `putenv` reaches the libraries in this process, and leaves `os.environ` as the caller gave it.
    Other programs are started with `env=os.environ`, so they never see the setting.
    """
    if "OPENBLAS_NUM_THREADS" not in os.environ:
        os.putenv("OPENBLAS_NUM_THREADS", "1")


def main() -> None:
    gc.disable()  # Documents are millions of small objects that all stay alive: collecting is wasted work.
    _limit_blas_threads()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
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
    finally:
        gc.freeze()  # Nor need they be collected on the way out.
