"""`agcheck evaluate`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from checker.cli import options, score_options
from checker.cli.printing import say, say_wrapped
from checker.errors import CannotRun
from checker.render.terminal import width
from checker.wording import json_text

commands = typer.Typer()

Party = Literal["own", "third-party", "vendor"]
_FOR_EVIDENCE = ("id", "dataset", "origin", "supplier", "run_by", "run_by_party", "in_sample")


@commands.command(
    epilog="Example: agcheck evaluate scores.csv --pass-mark 0.41 --subjects people.csv --by sex --by age"
)
def evaluate(
    ctx: typer.Context,
    scores: score_options.Scores,
    pass_mark: Annotated[str | None, typer.Option(metavar="SCORE", help="Count errors at this score.")] = None,
    review_floor: Annotated[str | None, typer.Option(metavar="SCORE", help="Also count rejects beyond this.")] = None,
    by: score_options.By = None,
    subjects: score_options.Subjects = None,
    intersections: Annotated[bool, typer.Option("--intersections", help="Also show combinations of groups.")] = False,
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
    threshold: Annotated[
        str | None, typer.Option(metavar="ID", help="Take this threshold's values, and write the evidence.")
    ] = None,
    id: Annotated[str | None, typer.Option("--id", metavar="ID", help="The validation's id.")] = None,
    dataset: Annotated[str | None, typer.Option(metavar="ID", help="The dataset's id, new or existing.")] = None,
    origin: Annotated[
        Party | None, typer.Option(metavar="PARTY", help="Whose data: own (the default), third-party or vendor.")
    ] = None,
    supplier: Annotated[str | None, typer.Option(metavar="NAME", help="Who supplied the data.")] = None,
    run_by: Annotated[str | None, typer.Option(metavar="NAME", help="Who produced the scores.")] = None,
    run_by_party: Annotated[
        Party | None, typer.Option(metavar="PARTY", help="Who they are: own (the default), third-party or vendor.")
    ] = None,
    in_sample: Annotated[bool, typer.Option("--in-sample", help="The pass mark was chosen on these scores.")] = False,
    root: options.Root = None,
    as_of: options.AsOf = None,
) -> None:
    """Measure error rates by group from a score file, and write them as evidence."""
    from checker.measure.evaluate import run as measuring
    from checker.measure.evaluate.output.json import as_json
    from checker.measure.evaluate.output.text import as_text
    from checker.measure.tables.workspace import workspace

    mark = None if pass_mark is None else score_options.number("--pass-mark", pass_mark)
    floor = None if review_floor is None else score_options.number("--review-floor", review_floor)
    filed = {name: ctx.params[name] for name in _FOR_EVIDENCE if ctx.params[name]}
    written: list[str] = []
    with workspace() as work:
        if threshold:
            from checker.documents.threshold import Threshold
            from checker.measure.evaluate.evidence import Filing, with_population, write_evidence
            from checker.repository.loading import load
            from checker.repository.tree import WorkTree, find_root

            filing, folder = Filing(options.today(as_of), **filed), find_root(root)
            index = load(WorkTree(folder))
            policy = index.require(Threshold, threshold)
            files, reading, declared = score_options.score_input(ctx.params, policy)
            reading = with_population(work, index, policy, files, reading)
            marks = policy.pass_mark if mark is None else mark, policy.review_floor if floor is None else floor
            result = measuring.evaluate(work, files, reading, *marks, scale=declared, intersections=intersections)
            written = write_evidence(folder, index, policy, files, reading, result, filing)
        elif filed:
            raise CannotRun(f"--{next(iter(filed)).replace('_', '-')} is about evidence", "add --threshold ID")
        elif mark is None:
            raise CannotRun("there is no pass mark to count errors at", "add --pass-mark SCORE, or --threshold ID")
        else:
            files, reading, declared = score_options.score_input(ctx.params)
            result = measuring.evaluate(work, files, reading, mark, floor, scale=declared, intersections=intersections)
    if format == "json":
        print(json_text(as_json(result) | {"written": written}), end="")
        return
    say(*as_text(result, width()))
    if written:
        say("", *(f"wrote {path}" for path in written))
        if len(written) > 1 and not origin:
            say_wrapped("The dataset is recorded as your own. If it is not, correct its `origin`.")
        say(f"  = next: agcheck new rationale {threshold} --validation {Path(written[-1]).stem}")
