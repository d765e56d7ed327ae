"""Tests 8.6 and 8.7, run against the deployer's own decision code, and the record of its answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import count
from pathlib import Path

from checker.decisions import protocol
from checker.decisions.stimuli import SCORES_BY_ZONE, stimuli
from checker.decisions.verdicts import Judge, answered_rightly
from checker.documents.digests import routing_digest
from checker.documents.drill import Drill, Stimulus
from checker.documents.kinds import default_path
from checker.documents.threshold import Threshold
from checker.errors import CannotRun
from checker.measure.drill.service import ask
from checker.repository import writing
from checker.repository.index import Index
from checker.repository.loading import load
from checker.repository.tree import WorkTree

TIMEOUT = 30.0


@dataclass(frozen=True)
class DrillRequest:
    threshold: str
    command: Sequence[str]
    day: date
    system: str | None = None
    context: Mapping[str, str] = field(default_factory=dict)
    timeout: float = TIMEOUT
    id: str | None = None
    """The record's. By default, it is made from the threshold and the day."""
    cwd: Path | None = None


@dataclass(frozen=True)
class Drilled:
    threshold: Threshold
    path: str
    stimuli: list[Stimulus]
    error: str | None
    last_words: list[str]

    @property
    def wrong(self) -> list[Stimulus]:
        return [stimulus for stimulus in self.stimuli if not answered_rightly(self.threshold, stimulus)]

    @property
    def passed(self) -> bool:
        return not self.error and not self.wrong


def _unused_id(root: Path, index: Index, threshold: str, day: date) -> str:
    """A later drill of the same day sorts after an earlier one."""
    ids = (f"{threshold}-drill-{day}" + (f"-{number:02}" if number > 1 else "") for number in count(1))
    return next(
        id for id in ids if not index.get(Drill, id) and not (root / default_path("drill", id, threshold)).exists()
    )


def drill(root: Path, request: DrillRequest) -> Drilled:
    """Run the command, and write the record under `root` whether it passed or not."""
    index = load(WorkTree(root))
    threshold = index.require(Threshold, request.threshold)
    asked = stimuli(threshold, request.context)
    _check_drillable(threshold, asked)
    lines = [protocol.request(threshold, number, stimulus) for number, stimulus in enumerate(asked, 1)]
    answers, error, last_words = ask(request.command, lines, request.timeout, request.cwd)
    if threshold.status != "production" and {answer.verdict for answer in answers.values()} == {"review"}:
        raise CannotRun(
            f"the service answered review to everything, as `Policy` does while `{threshold.id}` is "
            f"{threshold.status}, so no record was written",
            "on your branch, set `status: production` and `live_since`, approve the rationale, and drill again",
        )
    answered = [
        stimulus.model_copy(update=answers[number]._asdict()) if number in answers else stimulus
        for number, stimulus in enumerate(asked, 1)
    ]
    fields = {
        "date": request.day,
        "threshold": threshold.id,
        "system": request.system or _name_of(request.command, request.cwd or Path.cwd()),
        "pass_mark": threshold.pass_mark,
        "review_floor": threshold.review_floor,
        "match_when": threshold.score.match_when,
        "routing": routing_digest(threshold),
        "error": error,
        "stimuli": [stimulus.model_dump(exclude_defaults=True) for stimulus in answered],
    }
    id = request.id or _unused_id(root, index, threshold.id, request.day)
    path = writing.add(root, "drill", id, fields, "Written by `agcheck drill`.")
    return Drilled(threshold, path, answered, error, last_words)


def _check_drillable(threshold: Threshold, asked: list[Stimulus]) -> None:
    """A drill that cannot tell the three zones apart would pass any service."""
    judge = Judge(threshold)
    zones: list[str | None] = [judge.zone(float(score)) for score in {stimulus.score for stimulus in asked}]
    if any(zones.count(zone) < wanted for zone, wanted in SCORES_BY_ZONE.items()):
        raise CannotRun(
            f"`{threshold.id}` has no room for scores that match, lie in the band, and fall below it",
            "give it a `review_floor` that is less strict than the pass mark, both inside the scale",
        )
    if judge.verdict(float(asked[0].score), asked[0].context)[1] not in ("match", "review-all"):
        raise CannotRun(
            f"in the drill's context `{threshold.id}` sends every score to a person, so the band cannot be tested",
            "give --context KEY=VALUE for a case that the score alone decides",
        )


def _name_of(command: Sequence[str], cwd: Path) -> str:
    """The program and the files that it is given. Other arguments may be secrets."""
    files = [word for word in command[1:] if len(word.encode(errors="replace")) < 250 and (cwd / word).is_file()]
    return " ".join(Path(word).name for word in (command[0], *files))
