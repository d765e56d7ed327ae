"""The rationale: why a threshold has its values. Test 8.1, not the model, reports a missing field."""

import re
from fractions import Fraction
from typing import Literal

from pydantic import Field, model_validator

from checker.documents.base import Approvable, Limits, Part, fault
from checker.documents.fields import ByAttribute, ByGroup, Count, Fillable, Id, Number, RateField, Text
from checker.documents.quantities import NUMBER
from checker.wording import percent


class Rates(Part):
    """Each as 0.001, 0.1% or 1 in 1000. For identification, FPIR and FNIR."""

    fmr: Fillable[RateField] = Field(None, description="False matches among impostor comparisons.")
    fnmr: Fillable[RateField] = Field(None, description="False non-matches among genuine comparisons.")


class Targets(Rates):
    """Each as 0.001, 0.1% or 1 in 1000. For identification, FPIR and FNIR."""

    @model_validator(mode="after")
    def _are_not_percentages_in_disguise(self) -> "Targets":
        for metric, rate, suspect in (("fmr", self.fmr, Fraction(1, 10)), ("fnmr", self.fnmr, Fraction(1, 2))):
            if rate and rate.value >= suspect and re.fullmatch(NUMBER, rate.text):
                raise fault(f"{rate} is {percent(rate.value)}: write `{rate}%` or `{percent(rate.value)}`", metric)
        return self


class Rationale(Approvable):
    """The reasons for a threshold's values, the evidence that they rest on, and who approved them."""

    kind: Literal["rationale"]
    threshold: Id = Field(description="The threshold that this explains.")
    pass_mark: Fillable[Number] = Field(None, description="The threshold's pass mark.")
    review_floor: Fillable[Number] = Field(None, description="The threshold's review floor.")
    targets: Fillable[Targets] = Field(None, description="The highest acceptable error rates.")
    actual: Fillable[Rates] = Field(None, description="The overall error rates in the validation.")
    dataset: Fillable[Id] = Field(None, description="The dataset that it was validated on.")
    composition: Fillable[ByAttribute[ByGroup[Count | RateField]]] = Field(
        None, description="The dataset's subjects by attribute and group, as counts or shares."
    )
    validation: Fillable[Id] = Field(None, description="The validation that it rests on.")
    justification: Fillable[Text] = Field(
        None, description="Why this balance of false matches and false non-matches suits this use."
    )
    impostor_pairs_reason: Fillable[Text] = Field(
        None, description="Why the validation's impostor pairs are not matched, if they are not."
    )
    max_disparity: Limits | None = Field(None, description="Limits tighter than those in governance.")
