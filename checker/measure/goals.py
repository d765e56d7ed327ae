"""What a pass mark must achieve: the criteria that the options and the repository give."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from checker.documents.counts import METRICS, Metric
from checker.errors import CannotRun
from checker.model import limits
from checker.model.case import Case
from checker.model.criteria import Criterion, CriterionKind
from checker.wording import metric_name

USUAL_LIMIT = Fraction(2)
"""The disparity limit where nothing gives one."""

_TITLES = {
    CriterionKind.OVERALL: "{}",
    CriterionKind.EACH_GROUP: "{} in each group",
    CriterionKind.DISPARITY: "{} disparity",
    CriterionKind.OVER_OVERALL: "{} over overall",
}


@dataclass(frozen=True)
class Asked:
    """The goals given as options."""

    targets: Mapping[Metric, Fraction]
    limits: Mapping[Metric, Fraction]
    profiles: Sequence[str] = ()
    is_law_enforcement: bool = False


@dataclass(frozen=True)
class Goals:
    each: Sequence[Criterion]
    """Those on rates come first."""
    searches: bool = False
    is_law_enforcement: bool = False
    notes: Sequence[str] = ()

    def most(self, metric: Metric) -> Fraction | None:
        """The tightest bound on the overall rate."""
        overall = (goal for goal in self.each if goal.kind is CriterionKind.OVERALL and goal.metric == metric)
        return min((goal.limit for goal in overall), default=None)

    def name(self, metric: Metric) -> str:
        return metric_name(metric, self.searches)

    def title(self, goal: Criterion) -> str:
        title = _TITLES[goal.kind].format(self.name(goal.metric))
        return f"{title} ({goal.profile})" if goal.profile else title


def gather(asked: Asked, case: Case | None, *, searches: bool) -> Goals:
    """Options come before the repository, so that a change can be tried before it is written down."""
    is_law_enforcement = asked.is_law_enforcement or bool(case and case.is_law_enforcement)
    notes = list(_looser_than_repository(asked, case)) if case else []
    criteria = []
    for metric in METRICS:
        if target := _target(asked, case, metric):
            criteria.append(target)
        disparity = limits.disparity_within(
            _disparity_limit(asked, case, metric), metric, case, is_law_enforcement=is_law_enforcement
        )
        if limits.is_too_loose(disparity.limit, metric, is_law_enforcement=is_law_enforcement):
            disparity = replace(disparity, limit=limits.LAW_ENFORCEMENT_FMR_LIMIT)
            notes.append(f"law enforcement allows no false match disparity above {disparity.limit}x, so that is used")
        criteria.append(disparity)

    profiles = set(asked.profiles)
    if case and case.governance:
        profiles.update(case.governance.profiles)
    for profile in sorted(profiles):
        criteria += limits.profile_criteria(profile, searches=searches)
    return Goals(sorted(criteria, key=lambda criterion: not criterion.is_rate), searches, is_law_enforcement, notes)


def require_fmr_target(goals: Goals, case: Case | None) -> None:
    if not goals.most("fmr"):
        other = f"write `targets` in the rationale of `{case.id}`" if case else "name a --threshold that has one"
        raise CannotRun(f"there is no {goals.name('fmr')} target", f"add --target-fmr RATE, or {other}")


def _target(asked: Asked, case: Case | None, metric: Metric) -> Criterion | None:
    if metric in asked.targets:
        return Criterion(CriterionKind.OVERALL, metric, asked.targets[metric])
    return limits.target_criterion(case, metric) if case else None


def _disparity_limit(asked: Asked, case: Case | None, metric: Metric) -> Fraction:
    if metric in asked.limits:
        return asked.limits[metric]
    recorded = limits.disparity_criterion(case, metric) if case else None
    return recorded.limit if recorded else USUAL_LIMIT


def _looser_than_repository(asked: Asked, case: Case) -> Iterator[str]:
    """A note on each option that `check` would not honour."""
    for metric in METRICS:
        for noun, given, recorded in (
            ("target", asked.targets.get(metric), limits.target_criterion(case, metric)),
            ("disparity limit", asked.limits.get(metric), limits.disparity_criterion(case, metric)),
        ):
            if given and recorded and given > recorded.limit:
                name, held = case.threshold.metric_name(metric), recorded.spell(recorded.limit)
                yield f"the repository's {name} {noun} is {held}, and `check` holds any pass mark to that"
