"""Comparisons and errors at one pass mark, for everyone or for one group."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from pydantic import Field, model_validator

from checker.documents.base import GroupRow, Part, fault
from checker.documents.fields import Count, Number, RateField
from checker.documents.quantities import Rate
from checker.stats.intervals import INDEPENDENT, Clustering, ErrorRate, assumed_clustering

Metric = Literal["fmr", "fnmr"]
METRICS: tuple[Metric, Metric] = ("fmr", "fnmr")
TRIALS = {"fmr": "impostor", "fnmr": "genuine"}
ERRORS = {"fmr": "false_matches", "fnmr": "false_non_matches"}


class MeasuredClustering(Part):
    """How much the comparisons share people. Written by `agcheck evaluate`."""

    d: Number = Field(description="The design effect: comparisons per effective trial.")
    w: Number = Field(description="The size-weighted mean number of comparisons per subject or pair.")
    nu: Number = Field(description="The degrees of freedom.")

    @model_validator(mode="after")
    def _is_possible(self) -> "MeasuredClustering":
        if min(self.d, self.w, self.nu) < 1:
            raise fault("`d`, `w` and `nu` are each at least 1")
        return self


class Counts(Part):
    """Give each kind of error as a count, or as a printed rate beside its number of comparisons."""

    subjects: Count | None = Field(None, description="Distinct people.")
    genuine: Count = Field(0, description="Comparisons of a person with themselves, or mated searches.")
    false_non_matches: Count | None = Field(None, description="Genuine comparisons that did not match.")
    fnmr: RateField | None = Field(None, description="The printed rate, such as 1.9%, in place of false_non_matches.")
    impostor: Count = Field(0, description="Comparisons of two different people, or non-mated searches.")
    false_matches: Count | None = Field(None, description="Impostor comparisons that matched.")
    fmr: RateField | None = Field(None, description="The printed rate, such as 0.05%, in place of false_matches.")
    auto_rejected: Count | None = Field(None, description="Genuine comparisons below the review floor.")
    failed_to_acquire: Count = Field(0, description="Comparisons that gave no score. In neither rate.")
    fmr_clustering: MeasuredClustering | None = None
    fnmr_clustering: MeasuredClustering | None = None

    @model_validator(mode="after")
    def _adds_up(self) -> "Counts":
        for metric in METRICS:
            trials, count, rate = self.written(metric)
            noun = TRIALS[metric]
            if trials and count is None and rate is None:
                raise fault(f"needs `{ERRORS[metric]}` or `{metric}` beside it", noun)
            if rate is not None and not trials:
                raise fault(f"a rate needs its number of comparisons, `{noun}`, beside it", metric)
            if count is None and rate is not None and not rate.value:
                message = (
                    f"a printed {rate} may hide errors: give more digits, or `{ERRORS[metric]}: 0` if there were none"
                )
                raise fault(message, metric)
            if count is not None and count > trials:
                raise fault(f"{count:,} errors is more than the {trials:,} {noun} comparisons", ERRORS[metric])
            if count is not None and rate is not None and not rate.agrees_with(Fraction(count, trials)):
                raise fault(f"{rate} is not {count:,} in {trials:,}", metric)
        if self.auto_rejected and self.auto_rejected > self.error_range("fnmr")[1]:
            raise fault("is more than the false non-matches, which include them", "auto_rejected")
        if self.subjects == 0 and (self.genuine or self.impostor):
            raise fault("is 0, yet there are comparisons", "subjects")
        return self

    def written(self, metric: Metric) -> tuple[int, int | None, Rate | None]:
        """The trials, and the errors as a count and as a rate, as far as they are given."""
        if metric == "fmr":
            return self.impostor, self.false_matches, self.fmr
        return self.genuine, self.false_non_matches, self.fnmr

    def error_range(self, metric: Metric) -> tuple[int | Fraction, int | Fraction]:
        """The fewest and most errors that what is written can stand for."""
        trials, count, rate = self.written(metric)
        if count is None and rate is not None:
            return rate.least * trials, rate.most * trials
        return count or 0, count or 0

    def error_rate(self, metric: Metric, *, searches: bool = False) -> ErrorRate | None:
        """The rate with its interval, or None with no comparisons."""
        trials, count, rate = self.written(metric)
        if not trials:
            return None
        measured = self.fmr_clustering if metric == "fmr" else self.fnmr_clustering
        if measured:
            clustering = Clustering(float(measured.d), float(measured.w), float(measured.nu))
        elif self.subjects:
            clustering = assumed_clustering(trials, self.subjects, pairs=metric == "fmr" and not searches)
        else:
            clustering = INDEPENDENT
        return ErrorRate(rate.value * trials if count is None and rate else count or 0, trials, clustering)


class GroupCounts(Counts, GroupRow):
    """One group's counts. Give each kind of error as a count, or as a printed rate."""


def rows_by_attribute(rows: Sequence[GroupRow]) -> dict[str, list[int]]:
    """The positions of each attribute's rows under `groups`. A group listed twice is a fault."""
    positions: dict[str, list[int]] = {}
    seen = set()
    for position, row in enumerate(rows):
        if (key := row.key) in seen:
            raise fault(f"{row.name} is listed twice", "groups", position)
        seen.add(key)
        positions.setdefault(row.attribute, []).append(position)
    return positions
