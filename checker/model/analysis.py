"""The rates and ratios that follow from one validation's counts."""

from dataclasses import dataclass
from functools import cached_property

from checker.documents.counts import METRICS, GroupCounts, Metric
from checker.documents.names import GroupKey
from checker.documents.validation import Validation
from checker.findings import KeyPath
from checker.stats.disparity import Disparity, disparity
from checker.stats.intervals import ErrorRate


@dataclass(frozen=True)
class Analysis:
    validation: Validation

    @cached_property
    def rows(self) -> dict[GroupKey, GroupCounts]:
        """The known groups' rows."""
        return {key: row for row in self.validation.groups if (key := row.key).known}

    def keys_of(self, key: GroupKey) -> KeyPath:
        return "groups", [row.key for row in self.validation.groups].index(key)

    def overall(self, metric: Metric) -> ErrorRate | None:
        return self.validation.overall.error_rate(metric, searches=self.validation.searches)

    @cached_property
    def rates(self) -> dict[Metric, dict[GroupKey, ErrorRate]]:
        """Each metric's rate in every known group that has comparisons of its kind."""
        searches = self.validation.searches
        return {
            metric: {key: rate for key, row in self.rows.items() if (rate := row.error_rate(metric, searches=searches))}
            for metric in METRICS
        }

    def unrated(self, metric: Metric) -> list[GroupKey]:
        """The known groups that have no comparisons of this metric's kind."""
        return [key for key in self.rows if key not in self.rates[metric]]

    def disparity(self, metric: Metric) -> Disparity[GroupKey] | None:
        """Across all groups of all attributes, as test 8.3 asks."""
        return disparity(self.rates[metric])

    def by_attribute(self, metric: Metric) -> dict[str, Disparity[GroupKey]]:
        grouped: dict[str, dict[GroupKey, ErrorRate]] = {}
        for key, rate in self.rates[metric].items():
            grouped.setdefault(key.attribute, {})[key] = rate
        return {attribute: found for attribute, rates in grouped.items() if (found := disparity(rates))}

    @property
    def provenance(self) -> str:
        return "computed" if self.validation.source else "reported"
