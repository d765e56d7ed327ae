"""The monitoring record: one period of production decisions, as counts."""

from datetime import date, timedelta
from functools import cached_property
from typing import Literal

from pydantic import Field, model_validator

from checker.documents.base import GroupRow, Matcher, Part, Record, fault
from checker.documents.counts import Metric, rows_by_attribute
from checker.documents.fields import Count, Day, Duration, Id, Many, Month, Number, Verbatim
from checker.documents.names import GroupKey
from checker.documents.source import Source
from checker.stats import drift

Signal = Literal["fmr", "fnmr", "not-accepted"]


class ZoneCounts(Part):
    """First attempts whose scores fell in one zone. Labels come from reviews and random audits, never complaints."""

    attempts: Count
    labelled: Count = Field(0, description="Attempts whose truth is known.")
    genuine: Count = Field(0, description="Labelled attempts by the right person; the rest were impostors.")


def _zone(counts: ZoneCounts | None) -> drift.Zone:
    return drift.Zone(counts.attempts, counts.labelled, counts.genuine) if counts else drift.Zone(0, 0, 0)


class DesignEffects(Part):
    """How much repeat users widen each rate's variance. Written by `agcheck monitor`."""

    fmr: Number | None = None
    fnmr: Number | None = None
    not_accepted: Number | None = None

    @model_validator(mode="after")
    def _is_possible(self) -> "DesignEffects":
        if any(effect is not None and effect < 1 for effect in (self.fmr, self.fnmr, self.not_accepted)):
            raise fault("a design effect is at least 1")
        return self


class Probes(Part):
    """Seeded searches for people known to be in the gallery. They are no part of the traffic."""

    searches: Count
    missed: Count = Field(0, description="Searches that did not reach the pass mark.")

    @model_validator(mode="after")
    def _adds_up(self) -> "Probes":
        if not self.searches or self.missed > self.searches:
            raise fault("is at least 1, and at least `missed`", "searches")
        return self


class Traffic(Part):
    users: Count = Field(0, description="Distinct people.")
    fallback_users: Count | None = Field(None, description="People who needed the fallback.")
    accept: ZoneCounts | None = None
    review: ZoneCounts | None = None
    reject: ZoneCounts | None = None
    unscored: Count = Field(0, description="First attempts with no score on the scale: failures to acquire.")
    probes: Probes | None = None
    design_effects: DesignEffects | None = None

    @model_validator(mode="after")
    def _adds_up(self) -> "Traffic":
        for name, zone in (("accept", self.accept), ("review", self.review), ("reject", self.reject)):
            if zone and not zone.genuine <= zone.labelled <= zone.attempts:
                raise fault("`genuine` is at most `labelled`, which is at most `attempts`", name)
        if self.fallback_users and self.fallback_users > self.users:
            raise fault(f"is more than the {self.users:,} `users`", "fallback_users")
        return self

    @property
    def zones(self) -> drift.Zones:
        """Attempts by where their score fell: at the pass mark, in the band, or below the floor."""
        return drift.Zones(_zone(self.accept), _zone(self.review), _zone(self.reject))

    @property
    def attempts(self) -> int:
        return sum(zone.attempts for zone in (self.accept, self.review, self.reject) if zone)

    def design_effect(self, signal: Signal) -> float:
        effects = self.design_effects
        return float((effects and getattr(effects, signal.replace("-", "_"))) or 1)

    def sample(self, metric: Metric) -> drift.Sample | None:
        """The estimated rate, or None where labels are short or that class of attempt was never seen."""
        if metric == "fnmr" and self.probes:
            return drift.Sample(self.probes.missed, self.probes.searches)
        estimate = drift.estimate(self.zones, genuine=metric == "fnmr")
        return estimate.sample(self.design_effect(metric)) if estimate else None


class GroupTraffic(Traffic, GroupRow):
    """One group's first attempts, labels and use of the fallback."""


class Escalations(Part):
    """What became of the attempts that the policy sends to a person."""

    escalated: Count = Field(description="Sent to a person, or to a step-up that is not biometric.")
    decided_automatically: Count = Field(description="Accepted or rejected by the system instead.")
    accepted: Count = Field(0, description="Escalations resolved as the right person.")
    rejected: Count = Field(0, description="Escalations resolved as someone else.")
    late: Count = Field(0, description="Resolved after the policy's `within`.")
    median_time: Duration | None = None
    longest_time: Duration | None = None
    overrides: Count = Field(0, description="Automatic verdicts that a person reversed.")

    @model_validator(mode="after")
    def _adds_up(self) -> "Escalations":
        if max(self.accepted + self.rejected, self.late) > self.escalated:
            raise fault("is fewer than those resolved or late", "escalated")
        return self


class FallbackOffers(Part):
    due: Count = Field(description="Failures at which the policy offers the fallback.")
    offered: Count = Field(description="Of those, the ones at which it was offered.")

    @model_validator(mode="after")
    def _adds_up(self) -> "FallbackOffers":
        if self.offered > self.due:
            raise fault("is more than `due`", "offered")
        return self


class RecordedAlert(GroupRow):
    signal: Signal


class Monitoring(Record):
    """One month of production decisions, or the part of a month under one policy, as counts by group."""

    kind: Literal["monitoring"]
    threshold: Id = Field(description="The threshold that made the decisions.")
    period: Month = Field(description="The month, in UTC, as year-month.")
    first_day: Day | None = Field(None, description="Where the month is split: this part's first day.")
    last_day: Day | None = Field(None, description="Where the month is split: this part's last day.")
    model: Matcher = Field(description="The model in the policy at the time.")
    pass_mark: Number = Field(description="The pass mark in the policy at the time.")
    review_floor: Number | None = None
    model_versions: Many[Verbatim] = Field((), description="The versions seen in the log.")
    gallery_size: Count | None = Field(None, description="The largest gallery seen in the log.")
    overall: Traffic = Field(description="Everyone's first attempts. `{users: 0}` for a month without any.")
    groups: Many[GroupTraffic] = ()
    escalations: Escalations | None = None
    fallback: FallbackOffers | None = None
    wrong_verdicts: Count = Field(0, description="Logged verdicts that the policy would not have given.")
    complaints: Count = Field(0, description="Errors found through complaints. In no rate.")
    fraud_reports: Count = Field(0, description="Errors found through fraud reports. In no rate.")
    alerts: Many[RecordedAlert] = Field((), description="For readers. The rules recompute alerts.")
    source: Source | None = Field(None, description="The log. Without it, the figures are 'reported'.")

    @model_validator(mode="after")
    def _adds_up(self) -> "Monitoring":
        for name, day in (("first_day", self.first_day), ("last_day", self.last_day)):
            if day and (day.isoformat()[:7] != self.period or self.start > self.end):
                raise fault(f"must be in {self.period}, the first day no later than the last", name)
        if self.date < self.end:
            raise fault(f"is before the period ends, on {self.end}", "date")
        overall = self.overall.attempts
        for attribute, positions in rows_by_attribute(self.groups).items():
            if (total := sum(self.groups[position].attempts for position in positions)) > overall:
                raise fault(f"has {overall:,} attempts, but the {attribute} groups have {total:,}", "overall")
        return self

    @property
    def start(self) -> Day:
        return self.first_day or month_span(self.period)[0]

    @property
    def end(self) -> Day:
        return self.last_day or month_span(self.period)[1]

    @property
    def lapses(self) -> int:
        """Decisions that were not the policy's, and offers of the fallback that were not made."""
        automatic = self.escalations.decided_automatically if self.escalations else 0
        return max(self.wrong_verdicts, automatic) + (self.fallback.due - self.fallback.offered if self.fallback else 0)

    @cached_property
    def not_accepted(self) -> dict[GroupKey, drift.Sample]:
        """Each group's share, which each of the next 12 months is compared with."""
        rows = self.rows.items()
        return {key: drift.not_accepted(row.zones, row.design_effect("not-accepted")) for key, row in rows}

    @cached_property
    def rows(self) -> dict[GroupKey, GroupTraffic]:
        """The known groups' rows."""
        return {key: row for row in self.groups if (key := row.key).known}


def month_span(month: str) -> tuple[date, date]:
    first = date.fromisoformat(f"{month}-01")
    return first, (first + timedelta(days=31)).replace(day=1) - timedelta(days=1)
