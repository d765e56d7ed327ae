"""What all documents share, and the parts that several kinds use."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema, model_validator
from pydantic_core import PydanticCustomError

from checker.documents.fields import Attribute, Day, Group, Id, Limit, Many, RepositoryPath, Sha256, Text, Verbatim
from checker.documents.names import GroupKey, attribute_name, fold

FORMAT = 1


def fault(message: str, *keys: str | int) -> PydanticCustomError:
    """An error from a check across fields, placed at `keys` below the model that raises it."""
    return PydanticCustomError("fault", "{message}", {"message": message, "keys": keys})


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def _covers(value: object) -> int:
    if str(value).strip() != "2":
        raise ValueError("must be 2, or left out; if a later release of agcheck wrote it, upgrade")
    return 2


Covers = Annotated[
    int,
    BeforeValidator(_covers),
    WithJsonSchema({"anyOf": [{"const": 2}, {"pattern": r"^\s*2\s*$", "type": "string"}]}),
]


Service = dict[Verbatim, tuple[Verbatim, ...]]


class Approval(Part):
    """Written by `agcheck approve`."""

    by: Text = Field(description="An authority named in the governance document.")
    date: Day
    digest: Sha256 = Field(description="SHA-256 of what was approved.")
    covers: Covers | None = Field(
        None, description="For a rationale: 2 if the digest takes in the threshold's fallback and gallery size."
    )
    service: Service | None = Field(
        None, description="For a rationale: what no policy states of its callers, and was approved as it stood."
    )
    signature: Verbatim | None = Field(None, description="An SSH signature over the digest, name and date.")

    def __hash__(self) -> int:
        return hash((self.by, self.date, self.digest, self.signature))


class Matcher(Part):
    """The model that produces the scores."""

    vendor: Text = Field(description="Who makes the model.")
    product: Text = Field(description="The product or model name.")
    version: Text = Field(description="The exact version, as the vendor writes it.")
    metric: Text | None = Field(None, description="How two samples are compared, where there is a choice: cosine, say.")

    @property
    def key(self) -> tuple[str, str, str]:
        return fold(self.vendor), fold(self.product), fold(self.version)

    def __str__(self) -> str:
        name = f"{self.vendor} {self.product} {self.version}"
        return f"{name} ({self.metric})" if self.metric else name

    def has_metric(self, metric: str | None) -> bool:
        """False only if both name a metric, and they differ."""
        return self.metric is None or metric is None or attribute_name(self.metric) == attribute_name(metric)


class Limits(Part):
    """The most that the highest group's error rate may be, as a multiple of the lowest group's."""

    fmr: Limit = Field(description="The limit for false matches, such as 2 or 2:1.")
    fnmr: Limit = Field(description="The limit for false non-matches, such as 2 or 2:1.")


class Attachment(Part):
    """A source kept under evidence/attachments/. It is checked by digest and never parsed."""

    file: RepositoryPath = Field(description="Its path from the root of the repository.")
    sha256: Sha256 = Field(description="Its SHA-256 digest, as `sha256sum` prints it.")


class GroupRow(Part):
    attribute: Attribute = Field(description="What people are grouped by, such as sex or age.")
    group: Group = Field(description="One group of that attribute, such as female or 65+.")

    @property
    def key(self) -> GroupKey:
        return GroupKey(self.attribute, fold(self.group))

    @property
    def name(self) -> str:
        return f"{self.attribute} {self.group}"


def _format(value: object) -> int:
    text = str(value).strip()
    if text.isascii() and text.isdigit() and len(text) < 9 and int(text) > FORMAT:
        raise PydanticCustomError("newer_format", "is newer than this release reads")
    if text != str(FORMAT):
        raise ValueError(f"must be {FORMAT}")
    return FORMAT


class Document(Part):
    kind: str
    format: Annotated[
        int,
        BeforeValidator(_format),
        WithJsonSchema({"anyOf": [{"const": 1}, {"pattern": r"^\s*1\s*$", "type": "string"}]}),
    ] = Field(description="The version of the document format: 1.")
    id: Id = Field(description="A name that no other document of this kind has.")
    extra: dict[str, Any] | None = Field(
        None, description="Your organisation's own fields. Schemas in schemas/house/ can require them."
    )


class Approvable(Document):
    approval: Approval | None = Field(None, description="Written by `agcheck approve`.")


class Record(Approvable):
    """Evidence. It is only added to: a correction is a new record that supersedes the old one."""

    date: Day = Field(description="The day that the record was made, as year-month-day.")
    supersedes: Id | None = Field(None, description="The record that this one corrects. Needs an approval.")
    reason: Text | None = Field(None, description="Why the earlier record is superseded.")
    notes: Text | None = None
    attachments: Many[Attachment] = ()

    @model_validator(mode="after")
    def _correction_is_explained(self) -> "Record":
        if self.supersedes == self.id:
            raise fault("a record cannot supersede itself", "supersedes")
        if self.supersedes and not self.reason:
            raise fault("a record that supersedes another needs a `reason`", "supersedes")
        return self
