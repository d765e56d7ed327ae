"""One row of the catalogue of vendors' default thresholds, with the calls that put it in force."""

from typing import Literal

from pydantic import Field, model_validator

from checker.documents.base import Part, fault
from checker.documents.fields import Count, Flag, Many, Number, Text, Verbatim


class Parameter(Part):
    name: Verbatim = Field(description="Its keyword.")
    position: Count | None = Field(None, description="Its place among the arguments, from 0, if it has one.")


class Selector(Parameter):
    """An argument that decides which default applies."""

    default: Verbatim = Field(description="Its value when it is left out.")


class KnownCall(Part):
    """A Python function or method that compares with a threshold."""

    function: Verbatim = Field(description="Its name, such as verify.")
    modules: Many[Verbatim] = Field((), description="The modules that it is imported from, such as deepface.DeepFace.")
    method: Flag = Field(False, description="Whether it is a method of an object that comes from those modules.")
    client: Verbatim | None = Field(None, description="The name that its client is made with, such as rekognition.")
    keywords: Many[Verbatim] = Field((), description="Keywords that, all together, mark the call on any object.")
    threshold: Parameter | None = Field(None, description="Where it takes the threshold. Omit if it takes none.")
    filters: Flag = Field(False, description="Whether results that miss the threshold are never returned.")
    model: Selector | None = None
    metric: Selector | None = None

    @model_validator(mode="after")
    def _can_be_recognised(self) -> "KnownCall":
        if not (self.modules or self.client or self.keywords):
            raise fault("needs `modules`, `client` or `keywords`, to tell it from other functions of its name")
        if not self.function.isidentifier():
            raise fault("needs the bare name; put the rest under `modules`", "function")
        return self


class Variant(Part):
    model: Text | None = None
    metric: Text | None = None
    default: Number


class VendorDefault(Part):
    vendor: Text
    product: Text
    default: Number = Field(description="The threshold in force when none is given.")
    source: Text = Field(description="Where the value was read.")
    basis: Literal["default", "former default", "guidance", "sample"] = Field(
        "default", description="default, former default, guidance or sample."
    )
    variants: Many[Variant] = Field((), description="The default for each model and metric, where they differ.")
    calls: Many[KnownCall] = Field((), description="The Python calls that the scan looks for.")
