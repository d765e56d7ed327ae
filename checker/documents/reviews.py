"""Records of people looking at the evidence: recalibrations, fallback reviews and external audits."""

from typing import Literal, get_args

from pydantic import Field, model_validator

from checker.documents.base import Attachment, GroupRow, Limits, Record, fault
from checker.documents.fields import Day, Id, Many, Month, Text

Trigger = Literal[
    "scheduled",
    "model-update",
    "monitoring-alert",
    "population-shift",
    "gallery-growth",
    "regulation",
    "capture-flow",
    "market",
    "fraud-pattern",
]
AuditArea = Literal["dataset", "method", "monitoring", "recalibration", "score-normalisation"]
AUDIT_AREAS: tuple[AuditArea, ...] = get_args(AuditArea)


class Recalibration(Record):
    """A review of a threshold, opened on its `date`. Completing it is the one edit that evidence allows."""

    kind: Literal["recalibration"]
    threshold: Id = Field(description="The threshold under review.")
    trigger: Trigger = Field(description=f"One of {', '.join(get_args(Trigger))}.")
    detail: Text | None = Field(None, description="What happened to open the review.")
    reviewer: Text = Field(description="Who leads the review.")
    due: Day = Field(description="The day by which it must be complete.")
    completed: Day | None = Field(None, description="The day that it was completed.")
    validation: Id | None = Field(None, description="The validation that the decision rests on.")
    decision: Literal["unchanged", "adjusted", "suspended"] | None = None
    max_disparity: Limits | None = Field(None, description="The disparity limits that it reconfirms.")
    sets_aside: Many[Id] = Field((), description="Validations that no longer count. Say why under `notes`.")

    @model_validator(mode="after")
    def _is_open_or_complete(self) -> "Recalibration":
        for name, day in (("due", self.due), ("completed", self.completed)):
            if day and day < self.date:
                raise fault(f"is before the review was opened, on {self.date}", name)
        if bool(self.completed) != bool(self.decision):
            raise fault("`completed` and `decision` go together", "completed" if self.completed else "decision")
        if self.sets_aside and (not self.notes or self.validation in self.sets_aside):
            raise fault("needs the reason under `notes`, and cannot name its own validation", "sets_aside")
        return self


COMPLETION = frozenset({"completed", "validation", "decision", "max_disparity", "sets_aside", "notes"})
COMPLETION |= {"attachments", "approval"}
"""The fields that may be filled in on an open recalibration."""


TO_COMPLETE = "`completed`, `validation`, `decision` and `max_disparity`"
"""Those that a remedy asks for."""


class Mitigation(GroupRow):
    plan: Text = Field(description="What will be done for this group, by whom and when.")


class FallbackReview(Record):
    """The quarterly look at who needs the fallback."""

    kind: Literal["fallback-review"]
    threshold: Id = Field(description="The threshold whose fallback was reviewed.")
    reviewer: Text = Field(description="Who reviewed it.")
    periods: Many[Month] = Field((), description="The months that were looked at.")
    conclusion: Text = Field(description="What the review found.")
    mitigations: Many[Mitigation] = ()


class ExternalAudit(Record):
    """An audit by someone outside the organisation."""

    kind: Literal["external-audit"]
    auditor: Text = Field(description="The firm or body that audited.")
    thresholds: Many[Id] = Field((), description="The thresholds covered. By default, all that were live.")
    areas: tuple[AuditArea, ...] = Field(min_length=1, description=f"Any of {', '.join(AUDIT_AREAS)}.")
    report: Attachment = Field(description="The auditor's report: its file and sha256.")
