"""Whether error rates meet a limit, and whether the data supports that.

This is the one place where that is decided. The rules put a result into words, `calibrate` looks for a mark at which
every criterion is met, and `plan` sizes data that would meet them. `limits.py` says which criteria a threshold has.

A new limit on a rate or a ratio is a `Criterion` of an existing kind, assessed on the rates that it concerns. A new
kind needs a result class here, and mypy then names each `match` on `CriterionKind` that must handle it.

Bounds are costly, so a result works each one out only when it is asked for.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from fractions import Fraction
from functools import cached_property
from math import inf
from typing import Generic, Protocol, TypeVar, assert_never

from checker.documents.counts import Metric
from checker.stats.disparity import Disparity, disparity, negligible, ratio_bound, unsupported_pairs
from checker.stats.intervals import ErrorRate
from checker.wording import percent, times


class CriterionKind(StrEnum):
    """What is held to the limit."""

    OVERALL = "overall"
    """Everyone's rate."""
    EACH_GROUP = "each-group"
    """Every group's own rate."""
    DISPARITY = "disparity"
    """The highest group's rate over the lowest group's."""
    OVER_OVERALL = "over-overall"
    """A group's rate over that of all the groups of its attribute."""


class CriterionState(StrEnum):
    MET = "met"
    """Within the limit, and the data supports that."""
    UNPROVEN = "unproven"
    """Not past the limit as measured, on too little data to be sure."""
    MISSED = "missed"
    """Not within the limit as measured."""


@dataclass(frozen=True)
class Criterion:
    """The most that one measure of one metric may be."""

    kind: CriterionKind
    metric: Metric
    limit: Fraction
    profile: str = ""
    """The profile whose figure it is. Any other limit is the organisation's to change."""
    negligible_rate: Fraction | None = None
    """For a disparity: it is met when every group's upper bound is within the limit times this rate."""
    needs_bound: bool = False
    """For a disparity: only a bound on the ratio supports it, and ample errors alone do not."""

    @property
    def is_rate(self) -> bool:
        """Whether the limit is a rate. Otherwise it is a ratio of rates."""
        return self.kind in (CriterionKind.OVERALL, CriterionKind.EACH_GROUP)

    def allows(self, value: Fraction | float) -> bool:
        """A value at the limit is within it."""
        return value <= self.limit

    def spell(self, value: Fraction | float) -> str:
        return percent(value) if self.is_rate else times(value)


class AnyGroup(Hashable, Protocol):
    """Whatever names a group of an attribute."""

    @property
    def attribute(self) -> str: ...


G = TypeVar("G", bound=AnyGroup)
G_co = TypeVar("G_co", bound=AnyGroup, covariant=True)


class MetricRates(Protocol[G]):
    """One metric's rates on one set of data."""

    @property
    def overall(self) -> ErrorRate: ...

    @property
    def by_group(self) -> Mapping[G, ErrorRate]: ...


class CriterionResult(Protocol[G_co]):
    """What the result of every kind of criterion gives."""

    @property
    def criterion(self) -> Criterion: ...

    @property
    def state(self) -> CriterionState: ...

    @property
    def measured(self) -> float:
        """The rate or the ratio. It is infinite for a ratio that cannot be computed."""

    @property
    def needed(self) -> float:
        """The limit at which the criterion would be met."""

    @property
    def beyond_chance(self) -> bool:
        """Whether it is missed by more than more data would be likely to undo."""

    @property
    def group(self) -> G_co | None:
        """The group that decides the state."""

    @property
    def against(self) -> G_co | None:
        """The group that it is compared with."""


def assess(criterion: Criterion, rates: MetricRates[G]) -> CriterionResult[G]:
    """How rates stand against a criterion of any kind. Where it applies to each group, the worst group's result."""
    match criterion.kind:
        case CriterionKind.OVERALL:
            return RateResult(criterion, rates.overall)
        case CriterionKind.EACH_GROUP:
            return _worst_rate(criterion, rates)
        case CriterionKind.DISPARITY:
            return DisparityResult(criterion, rates.by_group)
        case CriterionKind.OVER_OVERALL:
            return _worst_over_overall(criterion, rates.by_group)
        case _:
            assert_never(criterion.kind)


# A rate


@dataclass(frozen=True)
class RateResult(Generic[G]):
    """One rate against a limit. It is met when the upper end of its interval is within the limit."""

    criterion: Criterion
    rate: ErrorRate
    group: G | None = None
    against: None = None

    @property
    def is_within(self) -> bool:
        """As measured, whatever the size of the data."""
        return self.criterion.allows(self.rate.rate)

    @property
    def state(self) -> CriterionState:
        if not self.is_within:
            return CriterionState.MISSED
        return CriterionState.MET if self.criterion.allows(self.needed) else CriterionState.UNPROVEN

    @property
    def measured(self) -> float:
        return float(self.rate.rate)

    @cached_property
    def needed(self) -> float:
        return self.rate.high

    @property
    def beyond_chance(self) -> bool:
        return not self.is_within and not self.criterion.allows(self.rate.low)


def _worst_rate(criterion: Criterion, rates: MetricRates[G]) -> RateResult[G]:
    """With no groups, everyone is one group."""
    if not rates.by_group:
        return RateResult(criterion, rates.overall)
    results = [RateResult(criterion, rate, group) for group, rate in rates.by_group.items()]
    return max(results, key=lambda result: (result.beyond_chance, not result.is_within, result.needed))


# The ratio between groups


class DisparityReason(Enum):
    """How the ratio stands as measured, whatever the size of the data."""

    WITHIN_LIMIT = auto()
    NEGLIGIBLE = auto()
    """The ratio is not within the limit, but every group's rate is too small for that to matter."""
    TOO_FEW_GROUPS = auto()
    NO_ERRORS = auto()
    UNBOUNDED = auto()
    """One group has no errors, and another has some."""
    ABOVE_LIMIT = auto()


@dataclass(frozen=True)
class DisparityResult(Generic[G]):
    """The highest group's rate over the lowest's, across all attributes, against a limit."""

    criterion: Criterion
    rates: Mapping[G, ErrorRate]

    @cached_property
    def disparity(self) -> Disparity[G] | None:
        """None with fewer than two groups."""
        return disparity(self.rates)

    @property
    def ratio(self) -> Fraction | None:
        return self.disparity.ratio if self.disparity else None

    @cached_property
    def is_negligible(self) -> bool:
        return negligible(self.rates, self.criterion.limit, self.criterion.negligible_rate)

    @cached_property
    def reason(self) -> DisparityReason:
        if self.disparity is None:
            return DisparityReason.TOO_FEW_GROUPS
        if self.ratio is not None and self.criterion.allows(self.ratio):
            return DisparityReason.WITHIN_LIMIT
        if self.is_negligible:
            return DisparityReason.NEGLIGIBLE
        if not self.rates[self.disparity.highest].errors:
            return DisparityReason.NO_ERRORS
        return DisparityReason.UNBOUNDED if self.ratio is None else DisparityReason.ABOVE_LIMIT

    @property
    def is_within(self) -> bool:
        """As measured, whatever the size of the data."""
        return self.reason in (DisparityReason.WITHIN_LIMIT, DisparityReason.NEGLIGIBLE)

    @cached_property
    def unsupported_pairs(self) -> list[tuple[G, G]]:
        """The ordered pairs of groups whose ratio could well be above the limit."""
        if self.ratio is None or self.is_negligible:
            return []
        return unsupported_pairs(self.rates, self.criterion.limit, strict=self.criterion.needs_bound)

    @property
    def thinnest(self) -> G | None:
        """Of the groups in an unsupported pair, the one with the fewest effective errors."""
        groups = (group for pair in self.unsupported_pairs for group in pair)
        return min(groups, key=lambda group: self.rates[group].effective_errors, default=None)

    @property
    def state(self) -> CriterionState:
        if self.reason is DisparityReason.TOO_FEW_GROUPS:
            return CriterionState.UNPROVEN
        if not self.is_within:
            return CriterionState.MISSED
        return CriterionState.UNPROVEN if self.unsupported_pairs else CriterionState.MET

    @property
    def measured(self) -> float:
        return inf if self.ratio is None else float(self.ratio)

    @cached_property
    def needed(self) -> float:
        if self.disparity and self.is_negligible:
            return float(self.criterion.limit)
        bounds = [ratio_bound(self.rates[above], self.rates[below]) for above, below in self.unsupported_pairs]
        return max([self.measured, *bounds])

    @property
    def beyond_chance(self) -> bool:
        """Whether some group's rate is surely below the highest rate divided by the limit."""
        if self.disparity is None or self.is_within:
            return False
        highest = self.rates[self.disparity.highest]
        least_bound = min(ratio_bound(rate, highest) for rate in self.rates.values())
        return least_bound * self.criterion.limit < 1

    @property
    def group(self) -> G | None:
        if self.disparity is None or self.state is CriterionState.UNPROVEN:
            return self.thinnest
        return self.disparity.highest

    @property
    def against(self) -> G | None:
        if self.disparity is None or self.state is CriterionState.UNPROVEN:
            return None
        return self.disparity.lowest


# A group against its whole attribute


@dataclass(frozen=True)
class OverOverallResult(Generic[G]):
    """One group's rate over that of all the groups of its attribute. It is judged as measured."""

    criterion: Criterion
    ratio: Fraction
    group: G | None = None
    rate: ErrorRate | None = None
    against: None = None

    @property
    def state(self) -> CriterionState:
        return CriterionState.MET if self.criterion.allows(self.ratio) else CriterionState.MISSED

    @property
    def measured(self) -> float:
        return float(self.ratio)

    @property
    def needed(self) -> float:
        return self.measured

    @property
    def beyond_chance(self) -> bool:
        if self.rate is None or self.state is CriterionState.MET:
            return False
        overall = self.rate.rate / self.ratio
        return self.rate.low > self.criterion.limit * overall


def over_overall(criterion: Criterion, rates: Mapping[G, ErrorRate]) -> list[OverOverallResult[G]]:
    """The result of each group whose rate is above its attribute's.

    The attribute's rate is over the same pairs as its groups', since unmatched impostor pairs are easier.
    """
    by_attribute: dict[str, list[ErrorRate]] = {}
    for group, rate in rates.items():
        by_attribute.setdefault(group.attribute, []).append(rate)
    overall = {
        attribute: Fraction(sum(rate.errors for rate in peers), sum(rate.trials for rate in peers))
        for attribute, peers in by_attribute.items()
    }
    return [
        OverOverallResult(criterion, rate.rate / overall[group.attribute], group, rate)
        for group, rate in rates.items()
        if rate.rate > overall[group.attribute]
    ]


def _worst_over_overall(criterion: Criterion, rates: Mapping[G, ErrorRate]) -> OverOverallResult[G]:
    all_alike: OverOverallResult[G] = OverOverallResult(criterion, Fraction(1))
    return max(over_overall(criterion, rates), key=lambda result: result.ratio, default=all_alike)
