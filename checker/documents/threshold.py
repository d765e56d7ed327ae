"""The threshold document: what runs."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, model_validator

from checker.documents.base import Document, Matcher, Part, fault
from checker.documents.fields import (
    Attribute,
    ByAttribute,
    CheckoutPath,
    Count,
    Day,
    Duration,
    Fillable,
    Flag,
    Group,
    Id,
    Many,
    Number,
    Text,
    Verbatim,
)
from checker.documents.names import DEMOGRAPHIC
from checker.documents.scale import Scale
from checker.findings import KeyPath
from checker.wording import metric_name


class Test(Part):
    """What one value of a decision's context must be: one of some words, or a number in a range."""

    any_of: Many[Group] = ()
    at_least: Number | None = None
    below: Number | None = None

    @model_validator(mode="after")
    def _is_words_or_range(self) -> "Test":
        if bool(self.any_of) == (self.at_least is not None or self.below is not None):
            raise fault("needs a value, a list of values, or a range with `at_least` or `below`")
        if self.at_least is not None and self.below is not None and self.at_least >= self.below:
            raise fault("no number is in this range")
        return self


def _spelt_out(value: object) -> object:
    if isinstance(value, dict | Test):
        return value
    return {"any_of": value if isinstance(value, list | tuple) else [value]}


Condition = ByAttribute[Annotated[Test, BeforeValidator(_spelt_out, json_schema_input_type=Test | Group | list[Group])]]
"""Holds when every one of its tests does."""


class Escalation(Part):
    route: Fillable[Text] = Field(None, description="The people who decide scores in the review band.")
    within: Fillable[Duration] = Field(None, description="How soon they decide, such as 15m or 4h.")
    review_all: Flag = Field(False, description="Send every match to a person, however high its score.")


class FallbackMethod(Part):
    name: Text = Field(description="How someone proves who they are instead.")
    remote: Flag = Field(False, description="Whether it works without a visit in person.")
    biometric: Flag = Field(False, description="Whether it is another face, voice or body comparison.")


class Fallback(Part):
    after_failures: Count = Field(description="The failures in a row after which it is offered: 1 to 3.")
    methods: Many[FallbackMethod] = ()

    @model_validator(mode="after")
    def _follows_a_failure(self) -> "Fallback":
        if not self.after_failures:
            raise fault("must be at least 1", "after_failures")
        return self


class ReviewPlan(Part):
    reviewer: Fillable[Text] = Field(None, description="Who leads a recalibration review.")
    within: Fillable[Duration] = Field(None, description="How long a review may stay open, such as 30d.")


VALUE_ROLES = ("pass_mark", "review_floor", "model_version")
"""The values of a threshold that a service holds too."""


class Binding(Part):
    """The keys in a configuration file that really set the service's values: dotted, or JSON Pointers."""

    file: CheckoutPath = Field(description="The configuration file or manifest, from the policy root.")
    pass_mark: Verbatim | None = None
    review_floor: Verbatim | None = None
    model_version: Verbatim | None = None
    enabled: Verbatim | None = Field(None, description="A key that is false while the matcher is off.")
    exclude: Many[Verbatim] = Field((), description="Files that may set the keys otherwise, as in .gitignore.")

    @model_validator(mode="after")
    def _binds_something(self) -> "Binding":
        if not (self.pass_mark or self.review_floor or self.model_version or self.enabled):
            raise fault("names no key; add `pass_mark`, `review_floor` or `model_version`")
        return self


class Threshold(Document):
    """One pass mark and review floor for one model, and how its decisions are routed."""

    kind: Literal["threshold"]
    title: Text = Field(description="What the threshold decides, in a few plain words.")
    status: Literal["draft", "production", "suspended", "retired"] = Field(
        description="draft, production, suspended or retired."
    )
    live_since: Day | None = Field(None, description="The day that it first decided anything.")
    retired_on: Day | None = Field(None, description="The day that it was retired; retention counts from it.")
    replaces: Id | None = Field(None, description="The threshold whose place, history and findings it takes.")
    modality: Literal["face", "voice", "face+voice"] = Field(description="face, voice or face+voice.")
    mode: Literal["verification", "identification"] = Field(
        description="verification (1:1), or identification (1:N) with gallery_size."
    )
    gallery_size: Count | None = Field(None, description="For identification: the people searched.")
    model: Matcher = Field(description="The vendor, product and version of the model.")
    score: Scale = Field(description="The score's min, max and match_when.")
    pass_mark: Number = Field(description="The score at which a comparison is a match.")
    review_floor: Number | None = Field(None, description="From here to the pass mark, a person decides.")
    population: Id | None = Field(None, description="The population document: who the system meets.")
    indicators: tuple[Attribute, ...] | None = Field(
        None, min_length=1, description="The attributes known in production. By default, all of the population's."
    )
    escalation: Escalation | None = None
    always_review_when: Many[Condition] = Field((), description="Contexts that always go to a person.")
    family: Id | None = Field(None, description="Shared by the members of one adaptive threshold.")
    applies_when: Condition | None = Field(None, description="The context in which this member applies.")
    fallback: Fallback | None = None
    recalibration: ReviewPlan | None = None
    deployments: Many[Binding] = ()
    callers: Many[CheckoutPath] = Field((), description="The source files that decide its matches.")

    @model_validator(mode="after")
    def _is_consistent(self) -> "Threshold":
        for name, mark in (("pass_mark", self.pass_mark), ("review_floor", self.review_floor)):
            if mark is not None and not self.score.min <= mark <= self.score.max:
                raise fault(f"{mark} is outside the scale, {self.score.min} to {self.score.max}", name)
        if self.status in ("production", "suspended") and not self.live_since:
            raise fault(f"a {self.status} threshold needs `live_since`, the day that it went live", "status")
        if self.status == "retired" and not self.retired_on:
            raise fault("a retired threshold needs `retired_on`", "status")
        if self.retired_on and (self.status != "retired" or self.retired_on < (self.live_since or self.retired_on)):
            raise fault("goes with `status: retired`, and cannot be before `live_since`", "retired_on")
        if self.searches != bool(self.gallery_size):
            raise fault("`gallery_size` and `mode: identification` go together", "mode")
        if bool(self.family) != bool(self.applies_when):
            raise fault("`family` and `applies_when` go together", "family" if self.family else "applies_when")
        if self.replaces == self.id:
            raise fault("a threshold cannot replace itself", "replaces")
        if not all(self.always_review_when):
            raise fault("has an empty condition", "always_review_when")
        for name, keys in self.context_keys():
            if name.removesuffix("_group").removesuffix("_band") in DEMOGRAPHIC:
                raise fault("decisions may not depend on a demographic attribute", *keys)
        return self

    def context_keys(self) -> Iterator[tuple[str, KeyPath]]:
        """Each name that a condition tests, with its place."""
        for name in self.applies_when or ():
            yield name, ("applies_when", name)
        for position, condition in enumerate(self.always_review_when):
            for name in condition:
                yield name, ("always_review_when", position, name)

    @property
    def searches(self) -> bool:
        return self.mode == "identification"

    @property
    def review_all(self) -> bool:
        return self.escalation is not None and self.escalation.review_all

    @property
    def was_live(self) -> bool:
        return self.status != "draft" and self.live_since is not None

    @property
    def floor(self) -> Decimal:
        """The review floor. With none, the band has no width."""
        return self.pass_mark if self.review_floor is None else self.review_floor

    @property
    def unbound_roles(self) -> list[str]:
        """Those of its pass mark, review floor and model version that no key holds."""
        has = [role for role in VALUE_ROLES if role != "review_floor" or self.review_floor is not None]
        return [role for role in has if not any(getattr(binding, role) for binding in self.deployments)]

    @property
    def named_files(self) -> set[str]:
        """Its callers and bound files."""
        return {*self.callers, *(binding.file for binding in self.deployments)}

    def value_of(self, role: str) -> Decimal | str:
        """What a service must hold for one of VALUE_ROLES."""
        values: dict[str, Decimal | str] = {"pass_mark": self.pass_mark, "review_floor": self.floor}
        return values.get(role, self.model.version)

    def metric_name(self, metric: str) -> str:
        """What `fmr` and `fnmr` are called in this mode."""
        return metric_name(metric, self.searches)
