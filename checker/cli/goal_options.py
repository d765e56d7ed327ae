"""The options that say what a pass mark must achieve, for `calibrate` and `plan`."""

from enum import StrEnum
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from checker.cli.options import today
from checker.errors import CannotRun

if TYPE_CHECKING:
    from checker.documents.counts import Metric
    from checker.measure.goals import Asked
    from checker.model.case import Case


class ProfileName(StrEnum):
    PROOFING = "nist-800-63a"
    AUTHENTICATION = "nist-800-63b"


TargetFmr = Annotated[str | None, typer.Option(metavar="RATE", help="The highest FMR, or FPIR: 0.1% or '1 in 1000'.")]
TargetFnmr = Annotated[str | None, typer.Option(metavar="RATE", help="The highest FNMR, or FNIR.")]
MaxDisparity = Annotated[
    list[str] | None,
    typer.Option(
        metavar="RATIO", help="The highest group's rate over the lowest's: 2 (the default), or fnmr=3 for one."
    ),
]
Profile = Annotated[list[ProfileName] | None, typer.Option(metavar="NAME", help="Meet nist-800-63a or nist-800-63b.")]
LawEnforcement = Annotated[bool, typer.Option("--law-enforcement", help="Apply that sector's stricter rules.")]
Threshold = Annotated[str | None, typer.Option(metavar="ID", help="Take the goals and the scale from the repository.")]


def case_of(threshold: str | None, root: Path | None, as_of: str | None) -> "Case | None":
    if threshold is None:
        return None
    from checker.documents.threshold import Threshold
    from checker.engine.work_tree import work_tree_facts
    from checker.model.case import Case
    from checker.repository.tree import find_root

    facts = work_tree_facts(find_root(root), today(as_of))
    return Case(facts, facts.index.require(Threshold, threshold))


def rate(option: str, text: str) -> Fraction:
    """Above 0 and below 100%."""
    from checker.documents.quantities import parse_rate

    try:
        value = parse_rate(text.strip()).value
    except ValueError as error:
        raise CannotRun(f"{option}: {error}") from None
    if not 0 < value < 1:
        raise CannotRun(f"{option} {text} is not above 0 and below 100%", "write a rate such as 0.1% or '1 in 1000'")
    return value


def rates(params: dict[str, Any], prefix: str) -> "dict[Metric, Fraction]":
    """The values of --PREFIX-fmr and --PREFIX-fnmr."""
    from checker.documents.counts import METRICS

    texts = {metric: params[f"{prefix}_{metric}"] for metric in METRICS}
    return {metric: rate(f"--{prefix}-{metric}", text) for metric, text in texts.items() if text is not None}


def asked(params: dict[str, Any]) -> "Asked":
    """From a command's `ctx.params`."""
    from checker.measure.goals import Asked

    limits = _limits(params["max_disparity"] or ())
    profiles = list(map(str, params["profile"] or ()))
    return Asked(rates(params, "target"), limits, profiles, params["law_enforcement"])


def _limits(texts: "list[str] | tuple[str, ...]") -> "dict[Metric, Fraction]":
    from checker.documents.counts import METRICS
    from checker.documents.quantities import parse_limit

    limits: dict[Metric, Fraction] = {}
    for text in sorted(texts, key=lambda text: "=" in text):
        name, _, ratio = (word.strip().lower() for word in text.rpartition("="))
        if name not in ("", *METRICS):
            raise CannotRun(f"--max-disparity {text} names neither fmr nor fnmr", "write 2, fmr=2 or fnmr=3")
        try:
            limits |= {metric: Fraction(parse_limit(ratio)) for metric in METRICS if name in ("", metric)}
        except ValueError as error:
            raise CannotRun(f"--max-disparity: {error}") from None
    return limits
