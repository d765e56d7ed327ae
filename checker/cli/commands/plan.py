"""`agcheck plan`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from checker.cli import goal_options, options, score_options
from checker.cli.printing import say
from checker.render.terminal import width
from checker.wording import json_text

commands = typer.Typer()

Expected = Annotated[str | None, typer.Option(metavar="RATE", help="The true rate. By default, half the target.")]


@commands.command(
    epilog="Example: agcheck plan --target-fmr 0.1% --target-fnmr 3% --groups sex=2 --groups age=20%,30%,50%"
)
def plan(
    ctx: typer.Context,
    threshold: goal_options.Threshold = None,
    target_fmr: goal_options.TargetFmr = None,
    target_fnmr: goal_options.TargetFnmr = None,
    max_disparity: goal_options.MaxDisparity = None,
    profile: goal_options.Profile = None,
    law_enforcement: goal_options.LawEnforcement = False,
    groups: Annotated[
        list[str] | None, typer.Option(metavar="NAME=SIZES", help="An attribute's groups: sex=2, or age=20%,30%,50%.")
    ] = None,
    expect_fmr: Expected = None,
    expect_fnmr: Expected = None,
    per_subject: Annotated[int, typer.Option(metavar="N", min=1, max=1000, help="Probes from each subject.")] = 10,
    searches: Annotated[bool, typer.Option("--searches", help="Plan 1:N searches.")] = False,
    subjects: score_options.Subjects = None,
    by: score_options.By = None,
    pairs: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the matched pairs to score, as CSV.")
    ] = None,
    column: Annotated[list[str] | None, typer.Option(metavar="subject=NAME", help="The table's column of ids.")] = None,
    rename: score_options.Rename = None,
    band: score_options.Band = None,
    encoding: score_options.Encoding = None,
    format: Annotated[Literal["text", "json"], typer.Option(metavar="NAME", help="text or json.")] = "text",
    root: options.Root = None,
    as_of: options.AsOf = None,
) -> None:
    """Work out how many subjects and comparisons the goals need, and list the pairs to score."""
    from checker.measure.plan import output, run
    from checker.measure.scores.options import ScoreOptions

    request = run.PlanRequest(
        asked=goal_options.asked(ctx.params),
        searches=searches,
        expected=goal_options.rates(ctx.params, "expect"),
        per_subject=per_subject,
        shares=run.parse_groups(groups or ()),
        subjects=subjects,
        options=ScoreOptions(by=by or (), column=column or (), rename=rename or (), band=band or (), encoding=encoding),
        pairs=pairs,
    )
    result = run.plan_study(request, goal_options.case_of(threshold, root, as_of))
    if format == "json":
        print(json_text(output.as_json(result)), end="")
    else:
        say(*output.as_text(result, width()))
