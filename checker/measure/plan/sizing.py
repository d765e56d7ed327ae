"""The fewest subjects and comparisons with which a fair system passes nine times in ten."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, sqrt

from checker.documents.counts import METRICS, Metric
from checker.errors import CannotRun
from checker.measure.goals import Goals
from checker.measure.plan.cohort import IMPOSTOR_SPREAD, SAME_PAIR, SAME_SUBJECT, Cohort
from checker.model.anomaly import FACTOR
from checker.model.chance import chance_of_meeting
from checker.rules.ag676.representativeness import MIN_SUBJECTS
from checker.stats import drift, power
from checker.stats.power import Design
from checker.wording import percent

POWER = 0.9
_EACH_METRIC = sqrt(POWER)
_ROUND = [*range(1, 100), *(digits * 10**zeros for zeros in range(1, 9) for digits in range(10, 100))]
_TESTS_PER_GROUP = 3
_DIMINISHED = 4
"""Once shared people add this much to the design effect, it takes more people and not more pairs."""


@dataclass(frozen=True)
class Assumed:
    goals: Goals
    rates: Mapping[Metric, Fraction]
    """The system's true rates, the same in every group."""
    per_subject: int
    """Genuine comparisons, or searches of each kind."""


@dataclass(frozen=True)
class Sized:
    cohort: Cohort
    designs: Mapping[Metric, Design]
    pairs_each: int
    """The most impostor pairs that a subject is in. 0 for searches."""
    chance: float
    """Of passing for both metrics."""

    @property
    def subjects(self) -> list[int]:
        """Everyone, and then each group."""
        return [ceil(round(count, 6)) for count in self.cohort.totals(self.cohort.sizes).tolist()]

    def trials(self, metric: Metric) -> list[int]:
        return [ceil(round(count, 6)) for count in self.designs[metric].trials.tolist()]


def assume(goals: Goals, expected: Mapping[Metric, Fraction], per_subject: int) -> Assumed:
    """A rate that is not given is half its target."""
    rates = {}
    for metric in METRICS:
        most, name = goals.most(metric), goals.name(metric)
        if most is None:
            raise CannotRun(f"there is no {name} target", f"add --target-{metric} RATE")
        rates[metric] = expected.get(metric, most / 2)
        if rates[metric] >= most:
            message = f"no amount of data shows that an {name} of {percent(rates[metric])} is within {percent(most)}"
            raise CannotRun(message, f"give a lower --expect-{metric}, or a higher target")
    return Assumed(goals, rates, per_subject)


def size(assumed: Assumed, shares: Cohort) -> Sized:
    """The fewest people in these shares, and then the fewest pairs."""

    def is_enough(subjects: int) -> bool:
        cohort = shares.times(subjects)
        if cohort.totals(cohort.sizes).round(6).min() < MIN_SUBJECTS:
            return False
        designs = _designs(assumed, cohort, _useful_pairs(assumed))
        return all(_chance(assumed, cohort, metric, design) >= _EACH_METRIC for metric, design in designs.items())

    subjects = _least(is_enough, _ROUND)
    if subjects is None:
        raise CannotRun(
            "these goals would take more people than there are",
            "leave more room: between the expected rates and the targets, and between 1 and the disparity limits",
        )
    return fit(assumed, shares.times(subjects))


def fit(assumed: Assumed, cohort: Cohort) -> Sized:
    """The fewest pairs that do for these people, or failing that as many as are useful."""

    def is_enough(each: int) -> bool:
        return _chance(assumed, cohort, "fmr", _designs(assumed, cohort, each)["fmr"]) >= _EACH_METRIC

    most = _useful_pairs(assumed)
    each = _least(is_enough, [count for count in _ROUND if count < most]) or most
    designs = _designs(assumed, cohort, each)
    fmr, fnmr = (_chance(assumed, cohort, metric, designs[metric]) for metric in METRICS)
    return Sized(cohort, designs, each, fmr * fnmr)


def monthly_attempts(assumed: Assumed, sized: Sized) -> list[int | None]:
    """By group, the labelled genuine attempts at which a tripled FNMR alerts, even on a baseline that reads low."""
    design, alpha = sized.designs["fnmr"], drift.ALPHA / (_TESTS_PER_GROUP * max(len(sized.cohort.groups), 1))

    def attempts(trials: float) -> int | None:
        errors = trials * float(assumed.rates["fnmr"])
        baseline = drift.Sample(max(errors - 2 * sqrt(errors), 0), trials)
        tripled = min(FACTOR * baseline.rate, 1)
        return _least(lambda n: drift.rise_p_value(drift.Sample(tripled * n, n), baseline) <= alpha, _ROUND)

    return [attempts(trials) for trials in (design.trials / design.d)[1:].tolist()]


def _least(is_enough: Callable[[int], bool], counts: Sequence[int]) -> int | None:
    place = bisect_left(counts, True, key=is_enough)
    return counts[place] if place < len(counts) else None


def _useful_pairs(assumed: Assumed) -> int:
    return 0 if assumed.goals.searches else ceil(_DIMINISHED / (2 * IMPOSTOR_SPREAD * assumed.rates["fmr"]))


def _designs(assumed: Assumed, cohort: Cohort, pairs_each: int) -> dict[Metric, Design]:
    genuine = cohort.by_subject(assumed.per_subject, SAME_SUBJECT)
    if assumed.goals.searches:
        return {"fnmr": genuine, "fmr": cohort.by_subject(assumed.per_subject, SAME_PAIR)}
    pairs = cohort.pairs(pairs_each, assumed.per_subject)
    return {"fnmr": genuine, "fmr": cohort.by_pair(pairs, float(assumed.rates["fmr"]))}


def _chance(assumed: Assumed, cohort: Cohort, metric: Metric, design: Design) -> float:
    if not design.trials.all():
        return 0.0
    criteria = [goal for goal in assumed.goals.each if goal.metric == metric]
    draws = power.draw(float(assumed.rates[metric]), design)
    return chance_of_meeting(criteria, draws, [attribute for attribute, _ in cohort.groups])
