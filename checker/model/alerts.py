"""The drift detector: one period's rates against the validated baseline and against earlier months.

`agcheck monitor`, the drill of test 8.4 and the recomputed alerts of test 8.5 all run this.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from checker.documents.counts import METRICS
from checker.documents.monitoring import Monitoring, Signal
from checker.documents.names import GroupKey
from checker.model.analysis import Analysis
from checker.model.case import Case
from checker.stats import drift
from checker.stats.drift import Sample, Zones

MONTHS_COMPARED = 12


class DriftTest(NamedTuple):
    """One signal of one group in the period, beside what it is expected to be."""

    group: GroupKey
    signal: Signal
    month: Sample
    baseline: Sample


@dataclass(frozen=True)
class Detector:
    case: Case
    record: Monitoring
    """It need not be in the repository yet."""

    @cached_property
    def baseline(self) -> Analysis | None:
        """The validation at the record's values that was in force then. One with an approval comes first."""
        case, record = self.case, self.record
        candidates = case.validations_at(record.model, record.pass_mark)
        known = [validation for validation in candidates if validation.date <= record.end] or candidates[:1]
        best = max(known, key=lambda validation: (validation.id in case.endorsed, validation.date), default=None)
        return case.analysis(best) if best else None

    @cached_property
    def _earlier(self) -> list[Monitoring]:
        values = self.record.model.key, self.record.pass_mark
        before = (other for other in self.case.monitoring if other.period < self.record.period)
        return [other for other in before if (other.model.key, other.pass_mark) == values][-MONTHS_COMPARED:]

    @cached_property
    def _usual_shares(self) -> dict[GroupKey, Sample]:
        months: dict[GroupKey, list[Sample]] = {}
        for other in self._earlier:
            for group, sample in other.not_accepted.items():
                months.setdefault(group, []).append(sample)
        return {group: Sample(*map(sum, zip(*samples, strict=True))) for group, samples in months.items()}

    def compare(self, group: GroupKey, zones: Zones, probes: Sample | None) -> list[DriftTest]:
        """The tests that can run for a group, were these its attempts and its seeded probes."""
        row, found = self.record.rows[group], []
        for metric in METRICS:
            validated = self.baseline.rates[metric].get(group) if self.baseline else None
            estimate = drift.estimate(zones, genuine=metric == "fnmr")
            month = probes if probes and metric == "fnmr" else estimate and estimate.sample(row.design_effect(metric))
            if validated and month:
                baseline = Sample(validated.effective_errors, validated.effective_trials)
                found.append(DriftTest(group, metric, month, baseline))
        share, usual = drift.not_accepted(zones, row.design_effect("not-accepted")), self._usual_shares.get(group)
        if share.trials and usual and usual.trials:
            found.append(DriftTest(group, "not-accepted", share, usual))
        return found

    @cached_property
    def _p_values(self) -> dict[DriftTest, float]:
        tests = (
            test
            for group, row in self.record.rows.items()
            for test in self.compare(group, row.zones, row.sample("fnmr") if row.probes else None)
        )
        return {test: drift.rise_p_value(test.month, test.baseline) for test in tests}

    def would_alert(self, group: GroupKey, zones: Zones, probes: Sample | None) -> bool:
        """Whether a group would alert in a copy of the record that has these attempts for it."""
        p_values = {test: p for test, p in self._p_values.items() if test.group != group}
        p_values |= {test: drift.rise_p_value(test.month, test.baseline) for test in self.compare(group, zones, probes)}
        return any(test.group == group for test in drift.holm(p_values))

    @property
    def rises(self) -> list[DriftTest]:
        return drift.holm(self._p_values)

    @property
    def falls(self) -> list[DriftTest]:
        """Significant falls, which are notices and not alerts."""
        return drift.holm({test: drift.rise_p_value(test.baseline, test.month) for test in self._p_values})


def detector(case: Case, record: Monitoring) -> Detector:
    """The one detector of a record that is in the repository."""
    return case.once((Detector, record.id), lambda: Detector(case, record))


def alerts(case: Case, record: Monitoring) -> list[DriftTest]:
    return detector(case, record).rises
