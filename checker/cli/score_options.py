"""The options that say how score files are read, for every command that reads them."""

from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from checker.errors import CannotRun

if TYPE_CHECKING:
    from checker.documents.scale import Scale
    from checker.documents.threshold import Threshold
    from checker.measure.scores.options import ScoreFiles, ScoreOptions


def _option(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=help, show_default=False)


Scores = Annotated[list[Path], typer.Argument(metavar="SCORES...", help="Score files, or a glob.")]
By = Annotated[list[str] | None, _option("ATTRIBUTE", "Split the results by this attribute. Repeatable.")]
Subjects = Annotated[Path | None, _option("FILE", "A table of subjects' ids and their attributes.")]
Column = Annotated[
    list[str] | None,
    _option("ROLE=NAME", "The column, or its number, for score, label, probe, reference, subject, search or mated."),
]
SubjectPattern = Annotated[str | None, _option("REGEX", "Take the subject from a sample's name: the first group.")]
Layout = Annotated[
    Literal["bob", "kaldi", "wespeaker", "speechbrain", "pyeer"] | None,
    _option("NAME", "For files with no header: bob, kaldi, wespeaker, speechbrain or pyeer."),
]
MatchWhen = Annotated[
    Literal["at-least", "above", "at-most", "below"] | None,
    _option("RULE", "at-least (the default) or above for a similarity; at-most or below for a distance."),
]
ScoreScale = Annotated[str | None, _option("MIN:MAX", "The range of the model's scores.")]
ImpostorPairs = Annotated[
    Literal["matched", "probe", "reference"] | None,
    _option("RULE", "A group's impostor pairs: matched on every attribute (the default), probe or reference."),
]
Rename = Annotated[list[str] | None, _option("OLD=NEW", "Rename an attribute (Gender=sex) or a group (sex:f=female).")]
Band = Annotated[list[str] | None, _option("NAME=EDGES", "Band a number: age=18,30,45,65.")]
FailureValue = Annotated[list[str] | None, _option("VALUE", "A score that marks a failure to acquire, such as -1.")]
Searches = Annotated[bool, typer.Option("--searches", help="Read the rows as candidate lists of 1:N searches.")]
GallerySize = Annotated[int | None, typer.Option(metavar="N", min=1, max=10**12, help="The people searched, in 1:N.")]
Encoding = Annotated[str | None, _option("NAME", "The files' text encoding, where it is not found.")]


def score_input(
    given: dict[str, Any], threshold: "Threshold | None" = None
) -> tuple["ScoreFiles", "ScoreOptions", "Scale | None"]:
    """From a command's `ctx.params`, whose names are `scores`, `subjects`, `scale` and the fields of ScoreOptions."""
    from checker.measure.scores.options import ScoreFiles, ScoreOptions
    from checker.measure.tables.paths import expand

    options = {name: given[name] for name in ScoreOptions.model_fields if given.get(name)}
    if options.get("gallery_size"):
        options["searches"] = True
    if threshold:
        if options.setdefault("match_when", threshold.score.match_when) != threshold.score.match_when or given["scale"]:
            raise CannotRun(f"`{threshold.id}` declares the scale and direction", "leave out --match-when and --scale")
        if options.setdefault("searches", threshold.searches) != threshold.searches:
            raise CannotRun(f"`{threshold.id}` is for verification", "leave out --searches and --gallery-size")
    reading = ScoreOptions(**options)
    subjects = expand([given["subjects"]]) if given["subjects"] else [None]
    if len(subjects) > 1:
        raise CannotRun(f"--subjects takes one file, and {given['subjects']} names {len(subjects)}")
    files = ScoreFiles(tuple(expand(given["scores"])), subjects[0])
    return files, reading, threshold.score if threshold else _scale(given["scale"], reading)


def as_typed(given: dict[str, Any]) -> str:
    """The score files and their options, to hand to another command."""
    import shlex

    from checker.measure.scores.options import ScoreOptions

    words = list(map(str, given["scores"]))
    for name in ("subjects", "scale", *ScoreOptions.model_fields):
        values = given[name] if isinstance(given.get(name), list | tuple) else filter(None, [given.get(name)])
        words += (f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}") for value in values)
    return shlex.join(words)


def number(option: str, text: str) -> Decimal:
    from checker.documents.quantities import parse_number

    try:
        return parse_number(text.strip())
    except ValueError as error:
        raise CannotRun(f"{option}: {error}") from None


def _scale(text: str | None, reading: "ScoreOptions") -> "Scale | None":
    from checker.documents.scale import Scale

    if text is None:
        return None
    ends = [number("--scale", end) for end in text.split(":")] if text.count(":") == 1 else []
    if not ends or ends[0] >= ends[1]:
        raise CannotRun(f"--scale {text} is not a lower and a higher number", "write --scale 0:100")
    return Scale(min=ends[0], max=ends[1], match_when=reading.match_when)
