"""`agcheck calibrate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from checker.cli import goal_options, options, score_options
from checker.cli.printing import say, say_next
from checker.errors import CannotRun
from checker.render.terminal import width
from checker.wording import json_text

if TYPE_CHECKING:
    from checker.measure.calibrate.band import Review

commands = typer.Typer()


def _option(metavar: str, help: str, **limits: Any) -> Any:
    return typer.Option(metavar=metavar, help=help, show_default=False, **limits)


@commands.command(
    epilog="Example: agcheck calibrate scores.csv --target-fmr 0.1% --target-fnmr 3% --subjects people.csv --by sex"
)
def calibrate(
    ctx: typer.Context,
    scores: score_options.Scores,
    threshold: goal_options.Threshold = None,
    target_fmr: goal_options.TargetFmr = None,
    target_fnmr: goal_options.TargetFnmr = None,
    max_disparity: goal_options.MaxDisparity = None,
    profile: goal_options.Profile = None,
    law_enforcement: goal_options.LawEnforcement = False,
    max_auto_reject: Annotated[
        str | None, _option("RATE", "The most genuine attempts of a group past the floor.")
    ] = None,
    volume: Annotated[int | None, _option("N", "Attempts in a period, such as a month.", min=1, max=10**15)] = None,
    review_capacity: Annotated[int | None, _option("N", "Reviews that can be done in that period.", min=0)] = None,
    impostor_share: Annotated[str | None, _option("RATE", "The share of attempts by impostors; 1% by default.")] = None,
    hold_out: Annotated[
        str | None, _option("SHARE", "Confirm the mark on this share of subjects, such as 30%.")
    ] = None,
    precision: Annotated[str | None, _option("STEP", "The step between the marks tried, such as 0.01.")] = None,
    by: score_options.By = None,
    subjects: score_options.Subjects = None,
    match_when: score_options.MatchWhen = None,
    scale: score_options.ScoreScale = None,
    impostor_pairs: score_options.ImpostorPairs = None,
    column: score_options.Column = None,
    subject_pattern: score_options.SubjectPattern = None,
    layout: score_options.Layout = None,
    rename: score_options.Rename = None,
    band: score_options.Band = None,
    failure_value: score_options.FailureValue = None,
    searches: score_options.Searches = False,
    gallery_size: score_options.GallerySize = None,
    encoding: score_options.Encoding = None,
    format: Annotated[Literal["text", "json"], typer.Option(metavar="NAME", help="text or json.")] = "text",
    html: Annotated[Path | None, _option("FILE", "Also write the result, with charts, as one .html file.")] = None,
    root: options.Root = None,
    as_of: options.AsOf = None,
) -> None:
    """Propose a pass mark and review floor from scores, or say why none fits."""
    from checker.files import write
    from checker.measure.calibrate import run
    from checker.measure.calibrate.output import phrases
    from checker.measure.calibrate.output.json import as_json
    from checker.measure.calibrate.output.text import as_text

    if html and html.suffix.lower() not in (".html", ".htm"):
        raise CannotRun(
            f"--html {html} would write a page over a file of another kind", "give a name that ends in .html"
        )
    request = run.CalibrateRequest(
        scores=score_options.score_request(ctx.params),
        asked=goal_options.asked(ctx.params),
        review=_review(ctx.params),
        step=None if precision is None else score_options.number("--precision", precision),
        hold_out=None if hold_out is None else goal_options.rate("--hold-out", hold_out),
    )
    with run.calibrate_scores(request, goal_options.case_of(threshold, root, as_of)) as (result, files):
        if html:
            from checker.measure.calibrate.output.html import as_html

            write(html, as_html(result, [path.name for path in files.scores]))
        if format == "json":
            print(json_text(as_json(result)), end="")
        else:
            say(*as_text(result, width()), *([f"wrote {html}"] if html else []))
            say_next(phrases.next_step(result, score_options.as_typed(request.scores)))
    raise typer.Exit(1 if result.shortfall else 0)


def _review(params: dict[str, Any]) -> "Review":
    from checker.measure.calibrate.band import Review

    if params["review_capacity"] is not None and params["volume"] is None:
        raise CannotRun("--review-capacity needs the number of attempts in the same period", "add --volume N")
    names = (name for name in ("max_auto_reject", "impostor_share") if params[name] is not None)
    rates: dict[str, Any] = {name: goal_options.rate(f"--{name.replace('_', '-')}", params[name]) for name in names}
    return Review(volume=params["volume"], capacity=params["review_capacity"], **rates)
