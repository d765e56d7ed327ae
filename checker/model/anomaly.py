"""The synthetic anomaly of test 8.4: would a tripled FNMR in one group be noticed?"""

from dataclasses import dataclass
from functools import cached_property
from math import ceil

from checker.documents.monitoring import Monitoring, month_span
from checker.documents.names import GroupKey
from checker.model.alerts import Detector, detector
from checker.model.case import Case
from checker.stats import drift

FACTOR = 3
_LARGER_MONTHS = (1.25, 1.5, 2, 3, 5, 10, 20, 50, 100, 1000)


@dataclass(frozen=True)
class Anomaly:
    detector: Detector

    @property
    def record(self) -> Monitoring:
        return self.detector.record

    @cached_property
    def groups(self) -> list[GroupKey]:
        """The groups of the threshold's indicators that had traffic."""
        case = self.detector.case
        indicators = case.threshold.indicators or (case.population.attributes if case.population else None)
        rows = self.record.rows.items()
        return [key for key, row in rows if row.attempts and (indicators is None or key.attribute in indicators)]

    @cached_property
    def caught(self) -> list[GroupKey]:
        return [group for group in self.groups if self._alerts(group)]

    def attempts_needed(self, group: GroupKey) -> int | None:
        """About how many attempts a month a missed group would need, or None if no volume is enough."""
        scale = next((scale for scale in _LARGER_MONTHS if self._alerts(group, scale)), None)
        return ceil(self.monthly_attempts(group) * scale) if scale else None

    def monthly_attempts(self, group: GroupKey) -> int:
        return round(self.record.rows[group].attempts * self._to_whole_month)

    @cached_property
    def _to_whole_month(self) -> float:
        """The standard's anomaly lasts a month, and a record of a launch or a change may cover a few days."""
        record, live_since = self.record, self.detector.case.live_since
        first = live_since if live_since and record.start < live_since <= record.end else record.start
        return month_span(record.period)[1].day / (record.end.day - first.day + 1)

    def _alerts(self, group: GroupKey, scale: float = 1) -> bool:
        row, baseline = self.record.rows[group], self.detector.baseline
        own, validated = row.sample("fnmr"), baseline.rates["fnmr"].get(group) if baseline else None
        usual = max(own.rate if own else 0.0, float(validated.rate) if validated else 0.0)
        tripled = min(1.0, FACTOR * (usual or (validated.high if validated else 0.0)))
        scale *= self._to_whole_month
        zones = drift.Zones(*(drift.Zone(*(count * scale for count in zone)) for zone in row.zones))
        if row.probes:
            searches = row.probes.searches * scale
            return self.detector.would_alert(group, zones, drift.Sample(tripled * searches, searches))
        return tripled > 0 and self.detector.would_alert(group, drift.with_fnmr(zones, tripled), None)


def injected_anomaly(case: Case) -> Anomaly | None:
    """On the latest month with traffic, or the larger part of it."""
    record = max(case.latest_month, key=lambda part: part.overall.attempts, default=None)
    return case.once(Anomaly, lambda: Anomaly(detector(case, record))) if record else None
