"""The drill record: what a deployed system answered to the stimuli of tests 8.6 and 8.7."""

from typing import Literal

from pydantic import Field

from checker.documents.base import Part, Record
from checker.documents.fields import ByAttribute, Count, Flag, Id, Many, Number, Sha256, Text, Verbatim
from checker.documents.scale import MatchWhen


class Stimulus(Part):
    """One request and its answer. The rules work out the right answer from the policy."""

    score: Number
    context: ByAttribute[Verbatim] = Field({}, description="What the request said about itself.")
    consecutive_failures: Count = Field(0, description="Failures in a row before this attempt.")
    verdict: Literal["accept", "review", "reject"] | None = Field(None, description="Absent if unanswered.")
    offer_fallback: Flag = False


class Drill(Record):
    """Written by `agcheck drill`: the system that was drilled, at which values, and each of its answers."""

    kind: Literal["drill"]
    threshold: Id = Field(description="The threshold that the system should apply.")
    system: Text = Field(description="The system that answered.")
    pass_mark: Number
    review_floor: Number | None = None
    match_when: MatchWhen
    routing: Sha256 | None = Field(None, description="A digest of the threshold's routing and fallback at the time.")
    error: Verbatim | None = Field(None, description="How the system failed, if it hung or died.")
    stimuli: Many[Stimulus] = ()
