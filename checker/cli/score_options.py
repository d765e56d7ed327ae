"""The options that say how score files are read, for every command that reads them."""

from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from checker.errors import CannotRun

if TYPE_CHECKING:
    from checker.measure.scores.request import ScoreRequest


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


def score_request(params: dict[str, Any]) -> "ScoreRequest":
    """From a command's `ctx.params`, whose names are `scores`, `subjects`, `scale` and the fields of ScoreOptions."""
    from checker.measure.scores.options import ScoreOptions
    from checker.measure.scores.request import ScoreRequest

    options = ScoreOptions(**{name: params[name] for name in ScoreOptions.model_fields if params[name]})
    subjects = Path(params["subjects"]) if params["subjects"] else None
    return ScoreRequest(list(map(Path, params["scores"])), subjects, options, _scale(params["scale"]))


def as_typed(request: "ScoreRequest") -> str:
    """The score files and their options, to hand to another command."""
    import shlex

    words = list(map(str, request.scores))
    if request.subjects:
        words.append(f"--subjects={request.subjects}")
    if request.scale:
        words.append(f"--scale={request.scale[0]:f}:{request.scale[1]:f}")
    for name, given in request.options.model_dump(mode="json", exclude_unset=True).items():
        option = f"--{name.replace('_', '-')}"
        if given is True:
            words.append(option)
        elif isinstance(given, list):
            words += [f"{option}={value}" for value in given]
        else:
            words.append(f"{option}={given}")
    return shlex.join(words)


def number(option: str, text: str) -> Decimal:
    from checker.documents.quantities import parse_number

    try:
        return parse_number(text.strip())
    except ValueError as error:
        raise CannotRun(f"{option}: {error}") from None


def _scale(text: str | None) -> tuple[Decimal, Decimal] | None:
    if text is None:
        return None
    if text.count(":") == 1:
        low, high = (number("--scale", end) for end in text.split(":"))
        if low < high:
            return low, high
    raise CannotRun(f"--scale {text} is not a lower and a higher number", "write --scale 0:100")
