"""The waiver: an approved, expiring exception for one finding."""

from typing import Literal

from pydantic import Field, model_validator

from checker.documents.base import Approvable, fault
from checker.documents.fields import Attribute, Day, Group, Id, Text, Verbatim


class Waiver(Approvable):
    """Lets one finding of one threshold through the gates for a time. It never raises the score."""

    kind: Literal["waiver"]
    threshold: Id = Field(description="The threshold that has the finding.")
    code: Verbatim = Field(description="The finding's code, such as too-few-subjects.")
    attribute: Attribute | None = Field(None, description="With `group`: waive it for that group alone.")
    group: Group | None = None
    reason: Text = Field(description="Why the risk is accepted, and what is being done about it.")
    expires: Day = Field(description="Its last day, at most 12 months after its approval.")

    @model_validator(mode="after")
    def _group_has_its_attribute(self) -> "Waiver":
        if self.group and not self.attribute:
            raise fault("needs its `attribute` beside it", "group")
        return self
