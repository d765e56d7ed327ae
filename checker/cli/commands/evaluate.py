"""`agcheck evaluate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from checker.cli import options, score_options
from checker.cli.printing import say, say_wrapped
from checker.errors import CannotRun
from checker.render.terminal import width
from checker.wording import json_text

if TYPE_CHECKING:
    from checker.measure.evaluate.run import EvidenceRequest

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
    from checker.measure.evaluate import run
    from checker.measure.evaluate.output.json import as_json
    from checker.measure.evaluate.output.text import as_text

    request = run.EvaluateRequest(
        scores=score_options.score_request(ctx.params),
        pass_mark=None if pass_mark is None else score_options.number("--pass-mark", pass_mark),
        review_floor=None if review_floor is None else score_options.number("--review-floor", review_floor),
        intersections=intersections,
        evidence=_evidence_request(ctx.params),
    )
    evaluation, written = run.evaluate_scores(request)
    if format == "json":
        print(json_text(as_json(evaluation) | {"written": written}), end="")
        return
    say(*as_text(evaluation, width()))
    if written:
        say("", *(f"wrote {path}" for path in written))
        if len(written) > 1 and not origin:
            say_wrapped("The dataset is recorded as your own. If it is not, correct its `origin`.")
        say(f"  = next: agcheck new rationale {threshold} --validation {Path(written[-1]).stem}")


def _evidence_request(params: dict[str, Any]) -> "EvidenceRequest | None":
    given = {name: params[name] for name in _FOR_EVIDENCE if params[name]}
    if not params["threshold"]:
        if given:
            raise CannotRun(f"--{next(iter(given)).replace('_', '-')} is about evidence", "add --threshold ID")
        return None
    from checker.measure.evaluate.filing import Filing
    from checker.measure.evaluate.run import EvidenceRequest
    from checker.repository.tree import find_root

    root = find_root(Path(params["root"]) if params["root"] else None)
    return EvidenceRequest(root, params["threshold"], Filing(options.today(params["as_of"]), **given))
