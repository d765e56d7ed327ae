"""What a pass mark must achieve: the targets, the disparity limits and a profile's figures."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from checker.documents.counts import METRICS, Metric
from checker.model.case import Case
from checker.rules.ag676.disparity import POLICING_FMR_LIMIT, negligible_rate
from checker.rules.profiles import nist
from checker.wording import percent, times

USUAL_LIMIT = Fraction(2)
"""The disparity limit where nothing gives one."""

Kind = Literal["overall", "each-group", "disparity", "over-overall"]


class Goal(NamedTuple):
    """The most for a metric's overall rate, for each group's, for their ratio, or for a group's over everyone's."""

    kind: Kind
    metric: Metric
    limit: Fraction
    profile: str = ""
    """The profile whose figure it is. Any other goal is the organisation's to change."""

    @property
    def is_rate(self) -> bool:
        return self.kind in ("overall", "each-group")

    def spell(self, value: float | Fraction) -> str:
        return percent(value) if self.is_rate else times(value)


@dataclass(frozen=True)
class Asked:
    """The goals given as options."""

    targets: Mapping[Metric, Fraction]
    limits: Mapping[Metric, Fraction]
    profiles: Sequence[str] = ()
    is_law_enforcement: bool = False


@dataclass(frozen=True)
class Goals:
    each: Sequence[Goal]
    searches: bool = False
    is_law_enforcement: bool = False
    negligible: Mapping[Metric, Fraction | None] = field(default_factory=dict)
    notes: Sequence[str] = ()

    def most(self, metric: Metric) -> Fraction | None:
        """The tightest bound on the overall rate."""
        return min((goal.limit for goal in self.each if (goal.kind, goal.metric) == ("overall", metric)), default=None)

    def name(self, metric: Metric) -> str:
        return {"fmr": "FPIR", "fnmr": "FNIR"}[metric] if self.searches else metric.upper()

    def title(self, goal: Goal) -> str:
        words = {"overall": "{}", "each-group": "{} in each group", "disparity": "{} disparity"}
        title = words.get(goal.kind, "{} over overall").format(self.name(goal.metric))
        return f"{title} ({goal.profile})" if goal.profile else title


def gather(asked: Asked, case: Case | None, *, searches: bool) -> Goals:
    """Options come before the repository, so that a change can be tried before it is written down."""
    is_law_enforcement = asked.is_law_enforcement or bool(case and case.is_law_enforcement)
    goals, notes = [], []
    for metric in METRICS:
        target, limit = (case.target(metric), case.limit(metric)) if case else (None, None)
        written: list[tuple[Kind, str, Fraction | None, Fraction | None]] = [
            ("overall", "target", asked.targets.get(metric), target.value if target else None),
            ("disparity", "disparity limit", asked.limits.get(metric), Fraction(limit) if limit else None),
        ]
        for kind, noun, given, recorded in written:
            if value := given or recorded or (USUAL_LIMIT if kind == "disparity" else None):
                goals.append(Goal(kind, metric, value))
            if case and given and recorded and given > recorded:
                name, held = case.threshold.metric_name(metric), goals[-1].spell(recorded)
                notes.append(f"the repository's {name} {noun} is {held}, and `check` holds any pass mark to that")
    for place, goal in enumerate(goals):
        if is_law_enforcement and goal[:2] == ("disparity", "fmr") and goal.limit > POLICING_FMR_LIMIT:
            goals[place] = goal._replace(limit=Fraction(POLICING_FMR_LIMIT))
            notes.append(
                f"law enforcement allows no false match disparity above {POLICING_FMR_LIMIT}x, so that is used"
            )
    profiles = {*asked.profiles, *(case.governance.profiles if case and case.governance else ())}
    goals += [goal for profile in sorted(profiles) for goal in _figures(profile, searches=searches)]
    negligible = {metric: negligible_rate(case, metric) for metric in METRICS} if case else {}
    return Goals(sorted(goals, key=lambda goal: not goal.is_rate), searches, is_law_enforcement, negligible, notes)


def _figures(profile: str, *, searches: bool) -> Iterator[Goal]:
    if profile == nist.PROOFING.id:
        yield Goal("overall", "fmr", nist.MAX_FPIR if searches else nist.MAX_FMR, profile)
        yield Goal("overall", "fnmr", nist.MAX_FNMR_PROOFING, profile)
        yield from (Goal("over-overall", metric, nist.MAX_OVER_OVERALL, profile) for metric in METRICS)
    else:
        yield Goal("overall", "fmr", nist.MAX_FMR, profile)
        yield Goal("each-group", "fmr", nist.MAX_FMR, profile)
