"""One row of the catalogue of vendors: a matcher's default threshold, and how its use is recognised.

Names of functions, types, parameters and fields match in any case style: `compare_faces` is also `compareFaces`
and `CompareFaces`, with or without `Async` or `WithContext` after it.
"""

from typing import Literal

from pydantic import Field, model_validator

from checker.documents.base import Part, fault
from checker.documents.fields import Count, Flag, Many, Number, Text, Verbatim

Returns = Literal["verdict", "score", "embedding"]


class Parameter(Part):
    name: Verbatim = Field(description="Its keyword, key or field. `withName` and `setName` give it too.")
    position: Count | None = Field(None, description="Its place among the arguments, from 0, if it has one.")


class ThresholdParameter(Parameter):
    former_position: Count | None = Field(
        None, description="Its place in earlier versions of the library. Only a number there is taken for it."
    )
    of_maker: Flag = Field(False, description="Whether it is given to the call under `made_by`, and not to this one.")


class Selector(Parameter):
    """An argument that decides which default applies, or what a score means."""

    default: Verbatim = Field(description="Its value when it is left out.")


class Switch(Part):
    """What certain options change."""

    when: Many[Verbatim] = Field(description="Options that must all hold, each as name=value.")
    metric: Verbatim | None = Field(None, description="The metric that is then used, whichever was asked for.")
    unfiltered: Flag = Field(False, description="Whether no threshold is then applied, so that only scores return.")


class Operation(Part):
    """What a call and a REST request share."""

    returns: Returns = Field(
        "verdict",
        description="verdict if the vendor applies a threshold. With score or embedding it applies none, and the "
        "site is wherever the application compares a score.",
    )
    threshold: ThresholdParameter | None = Field(
        None, description="Where it takes the threshold, at any depth of a request. Omit if it takes none."
    )
    filters: Flag = Field(False, description="Whether results that miss the threshold are never returned.")
    model: Selector | None = None
    metric: Selector | None = None
    options: Many[Selector] = Field((), description="Other arguments that change what a score means.")
    switches: Many[Switch] = Field((), description="What certain options change. The first that holds applies.")


class KnownCall(Operation):
    """A function, method or constructor, in any language."""

    function: Verbatim = Field(description="Its name, such as verify or FaceMatcher.")
    modules: Many[Verbatim] = Field((), description="The modules that it is imported from, such as deepface.DeepFace.")
    method: Flag = Field(False, description="Whether it is a method of an object that comes from those modules.")
    client: Verbatim | None = Field(None, description="The name that its client is made with, such as rekognition.")
    keywords: Many[Verbatim] = Field((), description="Keywords that, all together, mark the call on any object.")
    marked: Flag = Field(
        False,
        description="Whether its name is enough, in a file that holds one of the row's `marks` or imports one that "
        "does. The application's own function of that name is never taken for it. Not for a name as common as verify.",
    )
    made_by: Many[Verbatim] = Field(
        (), description="The constructors, factories or declared types of the objects that have this method."
    )
    builders: Many[Verbatim] = Field(
        (), description="The types of its request object, command or builder, such as CompareFacesRequest."
    )
    verdict_at: Count | None = Field(None, description="The verdict's place, from 0, if it returns a tuple.")
    score_at: Count | None = Field(None, description="The score's place, from 0, if it returns a tuple.")
    score_argument: Count | None = Field(
        None, description="The place, from 0, of an argument into which it writes the score."
    )

    @model_validator(mode="after")
    def _can_be_recognised(self) -> "KnownCall":
        if not (self.modules or self.client or self.keywords or self.marked or self.made_by):
            ways = "`modules`, `client`, `keywords`, `marked` or `made_by`"
            raise fault(f"needs {ways}, to tell it from other functions of its name")
        if not self.function.isidentifier():
            raise fault("needs the bare name; put the rest under `modules`", "function")
        return self


class KnownRequest(Operation):
    """A REST request. It is found by its path, in a string or in strings that are joined."""

    path: Verbatim = Field(description="How its URL's path ends, such as /face/*/verify. A * stands for one step.")
    marked: Flag = Field(
        False, description="Whether the file must also hold one of the row's `marks`, as a path such as /verify needs."
    )


class KnownSetting(Part):
    """A threshold in a product's own configuration."""

    key: Verbatim = Field(description="Its dotted key, such as face_recognition.recognition_threshold.")
    files: Many[Verbatim] = Field((), description="The files that may hold it, in .gitignore syntax. Omit for any.")
    shown_by: Many[Verbatim] = Field(
        (),
        description="What shows that the feature is on, so that a missing key leaves the default in force: keys, "
        "each alone or as key=value, which must all be there. Join choices with |.",
    )
    off_when: Many[Verbatim] = Field((), description="What shows that it is off: any of these, each as key=value.")


class ScoreScale(Part):
    metric: Text | None = Field(None, description="The metric that it holds for. Omit for any.")
    closer: Literal["higher", "lower"] = Field(description="higher for a similarity, and lower for a distance.")
    min: Number | None = Field(None, description="The lowest score, if there is one.")
    max: Number | None = Field(None, description="The highest score, if there is one.")


class Variant(Part):
    model: Text | None = None
    metric: Text | None = None
    default: Number


class VendorDefault(Part):
    vendor: Text
    product: Text
    default: Number | None = Field(
        None, description="The threshold in force when none is given. Omit if there is none, or it is not published."
    )
    source: Text = Field(description="Where the value was read.")
    basis: Literal["default", "former default", "guidance", "sample"] = Field(
        "default", description="default, former default, guidance or sample."
    )
    variants: Many[Variant] = Field((), description="The default for each model and metric, where they differ.")
    modality: Literal["face", "voice"] | None = Field(None, description="face or voice.")
    scales: Many[ScoreScale] = Field((), description="Its scores' direction and range, by metric where they differ.")
    marks: Many[Verbatim] = Field(
        (),
        description="Words, imports or hosts that name this matcher in source code, in any case. A score that is "
        "compared in a file with such a mark is taken for this row's, or for the first row's that has the mark.",
    )
    packages: Many[Verbatim] = Field(
        (), description="The packages whose pinned version is the model's. A thin client such as boto3 is not one."
    )
    verdict_fields: Many[Verbatim] = Field((), description="The fields of a result that hold the vendor's yes or no.")
    score_fields: Many[Verbatim] = Field((), description="The fields of a result that hold the score.")
    threshold_fields: Many[Verbatim] = Field(
        (), description="The fields of a result that hold the vendor's own threshold."
    )
    calls: Many[KnownCall] = Field((), description="The calls that the scan looks for.")
    requests: Many[KnownRequest] = Field((), description="The REST requests that the scan looks for.")
    settings: Many[KnownSetting] = Field((), description="The keys of the product's own configuration.")
