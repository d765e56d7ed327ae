"""agcheck monitor"""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from checker.cli.options import AsOf, Root, today
from checker.cli.printing import say, say_wrapped
from checker.cli.score_options import Band, Encoding
from checker.errors import CannotRun
from checker.render.terminal import width
from checker.wording import json_text

commands = typer.Typer()


@commands.command(epilog="Example: agcheck monitor phone-banking 'logs/*.csv'")
def monitor(
    threshold: Annotated[str, typer.Argument(metavar="THRESHOLD", help="The threshold that made the decisions.")],
    logs: Annotated[list[Path], typer.Argument(metavar="LOG...", help="Decision logs, or a glob.")],
    sample: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=500_000, help="File nothing, and list N rows to label.")
    ] = None,
    labels: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A list from --sample, with `truth` filled in.")
    ] = None,
    month: Annotated[
        list[str] | None, typer.Option(metavar="YYYY-MM", help="Only this month, however few rows it has.")
    ] = None,
    supersede: Annotated[
        str | None, typer.Option(metavar="REASON", help="With --month: correct the record that is on file.")
    ] = None,
    column: Annotated[
        list[str] | None, typer.Option(metavar="ROLE=NAME", help="The column for time, score, verdict, sex...")
    ] = None,
    rename: Annotated[
        list[str] | None,
        typer.Option(metavar="ROLE:OLD=NEW", help="A word of the log: sex:f=female, verdict:OK=accept."),
    ] = None,
    band: Band = None,
    truth_source: Annotated[
        Literal["audit"] | None, typer.Option(help="Labels with no source come from reviews and random audits.")
    ] = None,
    time_zone: Annotated[
        str | None, typer.Option(metavar="NAME", help="For times with no offset. By default, UTC.")
    ] = None,
    encoding: Encoding = None,
    format: Annotated[Literal["text", "json"], typer.Option(help="What goes to standard output.")] = "text",
    root: Root = None,
    as_of: AsOf = None,
) -> None:
    """Turn a decision log into monthly records and alerts.

    Files each complete month that is not on file, as counts by group. An alert opens a review, and exits 1.
    """
    from checker.engine.work_tree import work_tree_facts
    from checker.measure.monitor import output, run
    from checker.measure.monitor.columns import LogOptions
    from checker.measure.monitor.counting import LogFiles
    from checker.measure.monitor.sampling import LabelSample
    from checker.measure.tables.columns import parse_column_options
    from checker.measure.tables.paths import expand
    from checker.repository.tree import find_root

    periods = _months(month or [])
    if supersede is not None and (sample or not periods or not supersede.strip()):
        raise CannotRun("--supersede needs a reason and --month, and does not go with --sample")
    if sample and format != "text":
        raise CannotRun("--sample writes CSV", "leave out --format")
    options = LogOptions(
        columns=parse_column_options(column or ()),
        renames=tuple(rename or ()),
        bands=tuple(band or ()),
        truth_source=truth_source,
        time_zone=time_zone,
        encoding=encoding,
    )
    folder, files = find_root(root), LogFiles(expand(logs), expand(labels or ()), options)
    request = run.MonitorRequest(threshold, files, periods, sample, supersede)
    result = run.monitor(folder, partial(work_tree_facts, folder, today(as_of)), request)
    if isinstance(result, LabelSample):
        print(result.table, end="")
        say_wrapped(result.advice, error=True)
        return
    if format == "json":
        print(json_text(output.data(result)), end="")
    else:
        say(*output.text(result, width()))
    if result.has_no_month:
        raise CannotRun("the log has no month that can be filed", "for a month with little or no traffic, add --month")
    raise typer.Exit(int(result.needs_attention))


def _months(given: list[str]) -> list[str]:
    from checker.documents.quantities import parse_month

    try:
        return [parse_month(text.strip()) for text in given]
    except ValueError as error:
        raise CannotRun(f"--month: {error}") from None
