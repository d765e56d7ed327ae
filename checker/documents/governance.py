"""The one document that says who approves, and within what limits."""

from datetime import date
from enum import StrEnum
from typing import Literal

from pydantic import Field, model_validator

from checker.documents.base import Approvable, Limits, Part, fault
from checker.documents.fields import CheckoutPath, Day, Id, Many, RateField, Text, Verbatim
from checker.documents.names import fold
from checker.documents.vendor import VendorDefault


class Sector(StrEnum):
    LAW_ENFORCEMENT = "law-enforcement"
    FINANCIAL_SERVICES = "financial-services"
    BORDER_CONTROL = "border-control"
    HEALTHCARE = "healthcare"
    OTHER_REGULATED = "other-regulated"
    OTHER = "other"

    @property
    def retention_years(self) -> int:
        if self in (Sector.LAW_ENFORCEMENT, Sector.FINANCIAL_SERVICES):
            return 7
        return 3 if self is Sector.OTHER else 5


class Authority(Part):
    name: Text = Field(description="The name given to `agcheck approve --by`.")
    role: Text = Field(description="The office that gives them the authority.")
    keys: Many[Verbatim] = Field((), description="SSH public keys, each as the line in its .pub file.")
    retired_keys: Many[Verbatim] = Field((), description="Keys that verify earlier approvals, but no new one.")
    until: Day | None = Field(None, description="Their last day. Earlier approvals stand.")

    def active_on(self, day: date) -> bool:
        return self.until is None or day <= self.until


class JustifiedLimits(Limits):
    """The most that the highest group's error rate may be, as a multiple of the lowest group's."""

    justification: Text = Field(description="Why this much disparity is acceptable, given the harm of an error.")


class NegligibleRates(Part):
    """Rates too small for a ratio between them to matter. Each is at most a tenth of the target."""

    fmr: RateField | None = None
    fnmr: RateField | None = None


class Dismissal(Part):
    """Something that the scan reports, and that decides no match."""

    file: CheckoutPath = Field(description="The file that holds it.")
    site: Verbatim = Field(description="The digest that its finding gives.")
    reason: Text = Field(description="What the code does instead.")


class Governance(Approvable):
    """Who may approve thresholds, and the limits that every threshold must meet. One per repository."""

    kind: Literal["governance"]
    organisation: Text = Field(description="The organisation that deploys the thresholds.")
    sector: Sector = Field(description=f"One of {', '.join(Sector)}.")
    authorities: tuple[Authority, ...] = Field(min_length=1, description="Who may approve.")
    max_disparity: JustifiedLimits = Field(description="The disparity limits, and the reason for them.")
    negligible_rate: NegligibleRates | None = None
    profiles: Many[Literal["nist-800-63a", "nist-800-63b"]] = Field((), description="Further rules to apply.")
    adopting: Many[Id] = Field((), description="Thresholds that were live before they were governed.")
    exclude: Many[Verbatim] = Field((), description="Paths not searched for code or overrides, as in .gitignore.")
    dismissed: Many[Dismissal] = Field((), description="Likely sites and unread files that decide no match.")
    vendors: Many[VendorDefault] = Field((), description="Rows added to the catalogue of vendor defaults.")

    @model_validator(mode="after")
    def _authorities_are_distinct(self) -> "Governance":
        for position, authority in enumerate(self.authorities):
            if self.authority(authority.name) is not authority:
                raise fault(f"{authority.name} is listed twice", "authorities", position)
        return self

    def authority(self, name: str) -> Authority | None:
        return next((listed for listed in self.authorities if fold(listed.name) == fold(name)), None)

    @property
    def signs(self) -> bool:
        return any(authority.keys for authority in self.authorities)
