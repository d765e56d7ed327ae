"""Error rates from partly labelled production decisions, and the tests that detect drift in them."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

ALPHA = 0.01
"""The chance of any false alarm in a month, across all groups and tests."""
LABELS_PER_ZONE = 20

K = TypeVar("K", bound=Hashable)


class Zone(NamedTuple):
    """First attempts that got one verdict, how many were labelled, and how many of those were genuine."""

    attempts: float
    labelled: float
    genuine: float

    @property
    def labels_short(self) -> float:
        return max(0.0, min(self.attempts, LABELS_PER_ZONE) - self.labelled)


class Zones(NamedTuple):
    accept: Zone
    review: Zone
    reject: Zone


class Sample(NamedTuple):
    """Effective errors among effective trials."""

    errors: float
    trials: float

    @property
    def rate(self) -> float:
        return self.errors / self.trials


class Estimate(NamedTuple):
    rate: float
    total: float
    """The estimated number of attempts in the class: genuine for FNMR, impostor for FMR."""
    variance: float
    """From sampling attempts and labels, as if each attempt were another user's."""

    def sample(self, design_effect: float = 1.0) -> Sample:
        size = self.rate * (1 - self.rate) / self.variance if 0 < self.rate < 1 else self.total
        return Sample(self.rate * size / design_effect, size / design_effect)


def _classed(zones: Zones, genuine: bool) -> Iterable[tuple[Zone, float, bool]]:
    """Each zone with its labels of the wanted class, and whether its verdict is an error for that class."""
    for zone, accepted in zip(zones, (True, False, False), strict=True):
        if zone.attempts:
            yield zone, zone.genuine if genuine else zone.labelled - zone.genuine, accepted != genuine


def estimate(zones: Zones, *, genuine: bool) -> Estimate | None:
    """FNMR (`genuine`) or FMR, weighted by zone. None if labels are short or the class was never seen."""
    if any(zone.labels_short for zone in zones):
        return None
    classed = list(_classed(zones, genuine))
    total = sum(zone.attempts * hits / zone.labelled for zone, hits, _ in classed)
    if not total:
        return None
    rate = sum(zone.attempts * hits / zone.labelled for zone, hits, error in classed if error) / total
    variance = rate * (1 - rate) / total
    for zone, hits, error in classed:
        share = (hits + 0.5) / (zone.labelled + 1)
        unlabelled = zone.attempts * (zone.attempts - zone.labelled) / zone.labelled
        variance += unlabelled * share * (1 - share) * ((error - rate) / total) ** 2
    return Estimate(rate, total, variance)


def rate_range(zones: Zones, *, genuine: bool) -> tuple[float, float]:
    """All that can be said where labels are short: the rate with every unlabelled attempt at each extreme."""
    known, unlabelled = {True: 0.0, False: 0.0}, {True: 0.0, False: 0.0}
    for zone, hits, error in _classed(zones, genuine):
        known[error] += hits
        unlabelled[error] += zone.attempts - zone.labelled
    least, most = known[True], known[True] + unlabelled[True]
    return (
        least / (least + known[False] + unlabelled[False]) if least else 0.0,
        most / (most + known[False]) if most else 0.0,
    )


def not_accepted(zones: Zones, design_effect: float = 1.0) -> Sample:
    """The share of attempts that were not accepted, which needs no labels."""
    others = zones.review.attempts + zones.reject.attempts
    return Sample(others / design_effect, (others + zones.accept.attempts) / design_effect)


Moments = Sequence[Sequence[float]]
"""Sums over users of the products of their nine counts: unlabelled, genuine and impostor attempts in each zone."""


def _effect(weights: Sequence[float], moments: Moments, total: float, variance: float) -> float:
    squares = sum(
        one * other * moments[row][column] for row, one in enumerate(weights) for column, other in enumerate(weights)
    )
    return max(1.0, squares / total**2 / variance) if variance else 1.0


def design_effect(zones: Zones, moments: Moments, *, genuine: bool) -> float:
    """How much wider the variance of `estimate` is once each user's attempts are taken together."""
    estimated = estimate(zones, genuine=genuine)
    if estimated is None:
        return 1.0
    weights: list[float] = []
    for zone, accepted in zip(zones, (True, False, False), strict=True):
        labelled = zone.labelled or 1
        share = (zone.genuine if genuine else zone.labelled - zone.genuine) / labelled
        values = [share + zone.attempts / labelled * (hit - share) for hit in (genuine, not genuine)]
        weights += [((accepted != genuine) - estimated.rate) * value for value in (share, *values)]
    return _effect(weights, moments, estimated.total, estimated.variance)


def not_accepted_design_effect(zones: Zones, moments: Moments) -> float:
    sample = not_accepted(zones)
    if not sample.trials:
        return 1.0
    rate = sample.rate
    return _effect([-rate] * 3 + [1 - rate] * 6, moments, sample.trials, rate * (1 - rate) / sample.trials)


def with_fnmr(zones: Zones, fnmr: float) -> Zones:
    """The month as it would be at a higher FNMR: genuine attempts move from accept to review."""

    def genuine_in(zone: Zone) -> float:
        return zone.attempts * zone.genuine / zone.labelled if zone.labelled else zone.attempts

    def grown(zone: Zone, moved: float) -> Zone:
        attempts = max(0.0, zone.attempts + moved)
        coverage = zone.labelled / zone.attempts if zone.attempts else 1.0
        labelled = attempts * coverage
        if not zone.labels_short:
            labelled = max(labelled, min(attempts, LABELS_PER_ZONE))
        share = min(1.0, max(0.0, genuine_in(zone) + moved) / attempts) if attempts else 0.0
        return Zone(attempts, labelled, labelled * share)

    accepted, total = genuine_in(zones.accept), sum(map(genuine_in, zones))
    moved = min(accepted, max(0.0, accepted - (1 - fnmr) * total))
    return Zones(grown(zones.accept, -moved), grown(zones.review, moved), zones.reject)


def rise_p_value(month: Sample, baseline: Sample) -> float:
    """The chance of so many errors this month if the rate were still the baseline's."""
    from scipy.special import betainc

    if month.errors == 0:
        return 1.0
    return float(betainc(month.errors, baseline.errors + 1, month.trials / (month.trials + baseline.trials)))


def holm(p_values: Mapping[K, float]) -> list[K]:
    """The tests that stay significant at ALPHA after Holm's correction, the strongest first."""
    significant: list[K] = []
    for key in sorted(p_values, key=p_values.__getitem__):
        if p_values[key] > ALPHA / (len(p_values) - len(significant)):
            break
        significant.append(key)
    return significant
