"""The validation: error counts for one model at one pass mark on one dataset."""

from typing import Literal

from pydantic import Field, model_validator

from checker.documents.base import Matcher, Part, Record, fault
from checker.documents.counts import ERRORS, METRICS, TRIALS, Counts, GroupCounts, rows_by_attribute
from checker.documents.dataset import Party
from checker.documents.fields import Count, Flag, Id, Many, Number, RateField, Text
from checker.documents.scale import MatchWhen
from checker.documents.source import Source

ImpostorPairs = Literal["matched", "probe", "reference"]


class Tester(Part):
    name: Text = Field(description="The team or laboratory that ran the test.")
    party: Party = Field(description="Who they are to you: own, third-party or vendor.")


class SweepPoint(Part):
    """Overall error rates and disparity at another candidate pass mark."""

    mark: Number
    fmr: RateField | None = None
    fnmr: RateField | None = None
    fmr_ratio: Number | None = None
    fnmr_ratio: Number | None = None


class Histogram(Part):
    """Scores in bins of equal width from `min` to `max`."""

    min: Number
    max: Number
    genuine: Many[Count] = ()
    impostor: Many[Count] = ()


class Validation(Record):
    """Error counts, overall and by group, for one model at one pass mark on one dataset."""

    kind: Literal["validation"]
    threshold: Id | None = Field(
        None, description="The threshold that it was run for. Without it, any with this model and pass mark."
    )
    model: Matcher = Field(description="The vendor, product and version of the model that was tested.")
    pass_mark: Number = Field(description="The pass mark at which errors were counted.")
    review_floor: Number | None = None
    match_when: MatchWhen | None = None
    gallery_size: Count | None = Field(None, description="For a test of searches: the people searched.")
    dataset: Id = Field(description="The dataset document for the data that was used.")
    run_by: Tester = Field(description="The name and party of whoever ran the test.")
    impostor_pairs: ImpostorPairs = Field(
        "matched", description="Whether a group's impostor pairs share its attributes, or go by one side."
    )
    in_sample: Flag = Field(False, description="Whether the pass mark was chosen on these same scores.")
    overall: Counts = Field(description="The counts over every comparison.")
    groups: Many[GroupCounts] = ()
    intersections: Many[GroupCounts] = Field((), description="Combinations of groups, for information.")
    ranks: Many[Count] = Field((), description="Mated searches whose mate was at rank 1, at 2 or better, ...")
    sweep: Many[SweepPoint] = ()
    histogram: Histogram | None = None
    source: Source | None = Field(None, description="The scores. Without it, the figures are 'reported'.")

    @model_validator(mode="after")
    def _adds_up(self) -> "Validation":
        if not self.source and any(row.fmr_clustering or row.fnmr_clustering for row in (self.overall, *self.groups)):
            raise fault("clustering is measured from scores, so reported figures cannot have it", "overall")
        for attribute, positions in rows_by_attribute(self.groups).items():
            self._groups_fit_overall(attribute, [self.groups[position] for position in positions])
        return self

    def _groups_fit_overall(self, attribute: str, rows: list[GroupCounts]) -> None:
        def misfit(key: str, what: str) -> Exception:
            return fault(f"does not add up: the {attribute} groups {what}", "overall", key)

        subjects = sum(row.subjects or 0 for row in rows)
        if self.overall.subjects is not None and subjects > self.overall.subjects:
            raise misfit("subjects", f"alone have {subjects:,}")
        for metric in METRICS:
            trials = sum(row.written(metric)[0] for row in rows)
            ungrouped = self.overall.written(metric)[0] - trials
            if ungrouped < 0:
                raise misfit(TRIALS[metric], f"alone have {trials:,}")
            least, most = map(sum, zip(*(row.error_range(metric) for row in rows), strict=True))
            overall_least, overall_most = self.overall.error_range(metric)
            key = metric if self.overall.written(metric)[1] is None else ERRORS[metric]
            for row in rows if least > overall_most else ():
                if (errors := row.error_range(metric)[0]) > overall_most:
                    message = f"does not add up: {row.name} alone has {round(errors):,} errors, more than `overall`"
                    raise fault(message, "groups", self.groups.index(row))
            if least > overall_most:
                raise misfit(key, f"alone have {round(least):,} errors")
            if most + ungrouped < overall_least:
                raise misfit(key, f"leave room for only {round(most + ungrouped):,} errors")

    @property
    def scores(self) -> frozenset[str]:
        """What tells one test from another: the digests of its score files. Typed figures have only their id."""
        return frozenset(
            [file.sha256 for file in self.source.files if file.role == "scores"] if self.source else [self.id]
        )

    @property
    def searches(self) -> bool:
        return bool(self.gallery_size)
