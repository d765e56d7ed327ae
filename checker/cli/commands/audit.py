"""`audit`."""

from pathlib import Path
from typing import Annotated

import typer

from checker import files
from checker.cli.options import AsOf, Root, today
from checker.cli.printing import say
from checker.cli.reporting import Destination, Format, Outputs
from checker.errors import CannotRun

commands = typer.Typer()


@commands.command(epilog="Example: agcheck audit --output html=audit.html --export pack.zip")
def audit(
    at: Annotated[
        str | None,
        typer.Option(metavar="REV_OR_DATE", help="Audit the record as it was then, as of that day or of --as-of."),
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Recompute the evidence from the scores and logs in this folder.")
    ] = None,
    export: Annotated[
        Path | None, typer.Option(metavar="ZIP", help="Write the evidence pack, whatever the verdict.")
    ] = None,
    root: Root = None,
    as_of: AsOf = None,
    format: Format = None,
    outputs: Outputs = None,
) -> None:
    """Give each test's verdict, the score and what to fix."""
    destination = Destination.of(format, outputs)
    if export and export.suffix.lower() != ".zip":
        raise CannotRun(f"--export: {export} does not end in .zip", "for example: --export pack.zip")
    from checker.engine.audit import assess
    from checker.engine.revisions import then
    from checker.report import Detail
    from checker.repository.checked_out import find_tracked_root, work_tree

    folder = find_tracked_root(root)
    tree, day = (work_tree(folder), today()) if at is None else then(folder, at, today())
    detail = Detail.PACK if export else destination.detail("audit")
    report = assess("audit", folder, day if as_of is None else today(as_of), tree, data=data, detail=detail)
    if export:
        from checker.export import pack

        count = pack.export(export, report, folder, tree)
        say(f"Wrote {export}, with {count:,} files. Record or sign its SHA-256:", files.sha256(export), error=True)
    destination.finish(report)
