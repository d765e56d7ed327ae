"""The output options of `validate`, `check`, `audit` and `gate`, and their one way of finishing."""

import os
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from checker import files
from checker.errors import CannotRun
from checker.render import registry, terminal

if TYPE_CHECKING:
    from checker.report import Detail, Report

Format = Annotated[
    str | None,
    typer.Option(
        "--format",
        metavar="NAME",
        help=f"What to print: {', '.join(registry.FORMATS)}. By default text, or github in GitHub Actions.",
        autocompletion=lambda: list(registry.FORMATS),
    ),
]
Outputs = Annotated[
    list[str] | None, typer.Option("--output", metavar="NAME=PATH", help="Also write a format to a file. Repeatable.")
]


def refuse_inputs(report: "Report", outputs: Iterable[Path | None]) -> None:
    """A slip in naming an output must not cost a document, an attachment, or the configuration or code they govern."""
    for path in filter(None, outputs):
        named = path.resolve().as_posix()
        if path.exists() and any(named.endswith(f"/{file.rpartition('../')[2]}") for file in report.inputs):
            raise CannotRun(
                f"{path} is one of the files that were checked, and was left as it is", "choose another name"
            )


@dataclass(frozen=True)
class Destination:
    """Made before the work starts, so that a mistyped option is refused at once."""

    format: str
    files: tuple[tuple[str, Path], ...]

    @classmethod
    def of(cls, format: str | None, outputs: list[str] | None) -> "Destination":
        written = []
        for output in outputs or ():
            name, _, path = output.partition("=")
            if not path:
                raise CannotRun("--output takes NAME=PATH", "for example: --output html=audit.html")
            written.append((registry.known(name), Path(path)))
        usual = "github" if os.environ.get("GITHUB_ACTIONS") == "true" else "text"
        return cls(registry.known(format or usual), tuple(written))

    def detail(self, command: str) -> "Detail":
        """How much the report must hold for all of these formats."""
        return max(registry.detail_needed(name, command) for name in (self.format, *dict(self.files)))

    def finish(self, report: "Report") -> NoReturn:
        """Write every format, and exit 1 if the report blocks. The format never changes the exit code."""
        refuse_inputs(report, [path for _, path in self.files])
        for name, path in self.files:
            files.write(path, registry.render(name, report))
        if self.format == "text":
            from checker.render import text

            sys.stdout.write(text.render(report, terminal.width(), terminal.colour_wanted()))
        else:
            sys.stdout.write(registry.render(self.format, report))
        if self.format == "github" and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
            from checker.render import github

            with Path(summary).open("a", encoding="utf-8") as file:
                file.write(github.summary(report))
        raise typer.Exit(1 if report.blocked else 0)
