"""Errors at one pass mark, overall and by group, with how far the comparisons share people."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from checker.documents.counts import Metric
from checker.documents.names import UNKNOWN
from checker.measure.scores import clustering
from checker.measure.scores.comparisons import Comparisons, Floats, GroupCoding, Integers
from checker.stats.intervals import CellSums, ErrorRate, measured_clustering


@dataclass(frozen=True)
class Row:
    """Everyone, or one group. A rate is None where there are no comparisons."""

    attribute: str
    group: str
    subjects: int | None
    fmr: ErrorRate | None
    fnmr: ErrorRate | None
    auto_rejected: int | None
    failed_to_acquire: int

    @property
    def name(self) -> str:
        return f"{self.attribute} {self.group}"

    @property
    def known(self) -> bool:
        return self.group != UNKNOWN

    def rate(self, metric: Metric) -> ErrorRate | None:
        return self.fmr if metric == "fmr" else self.fnmr


@dataclass(frozen=True)
class Measured:
    overall: Row
    groups: Sequence[Row]
    intersections: Sequence[Row] = ()


def count(
    comparisons: Comparisons, pass_mark: Decimal, floor: Decimal | None = None, *, intersections: bool = False
) -> Measured:
    crossed = [comparisons.intersection] if intersections and len(comparisons.attributes) > 1 else []
    breakdowns = [comparisons.overall, *comparisons.attributes, *crossed]
    fmr, impostors = error_rates(comparisons, float(pass_mark), breakdowns, genuine=False)
    fnmr, genuine = error_rates(comparisons, float(pass_mark), breakdowns, genuine=True)
    rejected = None if floor is None else _below_floor(comparisons, float(floor), float(pass_mark))
    subject, profile = np.divmod(np.concatenate([impostors, genuine]), comparisons.profiles)
    tables = []
    for place, breakdown in enumerate(breakdowns):
        people = people_by_group(comparisons, breakdown, subject, profile)
        failed = by_group(breakdown, comparisons.failed).tolist()
        below = [None] * len(failed) if rejected is None else by_group(breakdown, rejected).tolist()
        rows = zip(breakdown.groups, people, fmr[place], fnmr[place], below, failed, strict=True)
        found = (Row(breakdown.attribute, *row) for row in rows)
        tables.append([row for row in found if row.fmr or row.fnmr or row.failed_to_acquire or not place])
    groups = [row for table in tables[1 : len(comparisons.attributes) + 1] for row in table]
    return Measured(tables[0][0], groups, tables[-1] if crossed else ())


def by_group(breakdown: GroupCoding, by_profile: Integers) -> Integers:
    """Counts whose first axis is by profile, added up by group."""
    totals = np.zeros((len(breakdown.groups) + 1, *by_profile.shape[1:]), np.int64)
    np.add.at(totals, breakdown.of_profile, by_profile)
    return totals[:-1]


def error_rates(
    comparisons: Comparisons, mark: float, breakdowns: Sequence[GroupCoding], *, genuine: bool
) -> tuple[list[list[ErrorRate | None]], Integers]:
    """FNMR (`genuine`) or FMR for each group of each breakdown, and the keys of `clustering.by_subject`."""
    totals = clustering.by_subject(comparisons, mark, genuine=genuine)
    paired = comparisons.paired and not genuine
    extras = clustering.repeats(comparisons, mark, breakdowns) if paired else [None] * len(breakdowns)
    return [_rates(comparisons, totals, *item) for item in zip(breakdowns, extras, strict=True)], totals.keys


def _rates(
    comparisons: Comparisons, totals: clustering.ClusterTotals, breakdown: GroupCoding, repeats: Floats | None
) -> list[ErrorRate | None]:
    subjects = max(len(comparisons.subject_ids), 1)
    subject, profile = np.divmod(totals.keys, comparisons.profiles)
    people = clustering.summed(breakdown.of_profile[profile] * subjects + subject, totals.trials, totals.errors)
    edges = np.searchsorted(people.keys, np.arange(len(breakdown.groups) + 1) * subjects)
    rates: list[ErrorRate | None] = []
    for group in range(len(breakdown.groups)):
        n, x = (column[edges[group] : edges[group + 1]] for column in (people.trials, people.errors))
        if not len(n):
            rates.append(None)
        elif comparisons.subject_ids:
            rates.append(_clustered(n, x, None if repeats is None else repeats[:, group]))
        else:
            rates.append(ErrorRate(int(x.sum()), int(n.sum())))
    return rates


def _clustered(n: Floats, x: Floats, repeats: Floats | None) -> ErrorRate:
    """From each subject's trials and errors, and for pairs the sums of `clustering.repeats`."""
    people_per_trial = 1 if repeats is None else 2
    trials, errors = int(n.sum()) // people_per_trial, int(x.sum()) // people_per_trial
    residuals = ((x * trials - n * errors) / trials) ** 2
    if repeats is None:
        nn, rr = float((n * n).sum()), float(residuals.sum())
    else:
        nn, nx, xx = (int(extra) + base for extra, base in zip(repeats, (trials, errors, errors), strict=True))
        rr = (xx * trials**2 - 2 * errors * trials * nx + errors**2 * int(nn)) / trials**2
    sums = CellSums(len(n), nn, rr, float(residuals.sum()), float((residuals**2).sum()))
    return ErrorRate(errors, trials, measured_clustering(errors, trials, sums))


def _below_floor(comparisons: Comparisons, floor: float, mark: float) -> Integers:
    """Genuine comparisons that are rejected outright, by profile. The floor itself is inside the band."""
    counts, sign = np.zeros(comparisons.profiles, np.int64), comparisons.match_when.sign
    for batch in comparisons.batches():
        if batch.genuine:
            rejected = (sign * batch.score < sign * floor) & comparisons.errors(batch, mark)
            counts += np.bincount(batch.profile[rejected], minlength=len(counts))
    return counts


def people_by_group(
    comparisons: Comparisons, breakdown: GroupCoding, subject: Integers, profile: Integers
) -> list[int | None]:
    """Each group's own people who are in its comparisons. Overall, everyone in a row that was used."""
    if not comparisons.subject_ids:
        return [None] * len(breakdown.groups)
    if breakdown is comparisons.overall:
        return [int(comparisons.present.sum())]
    own = np.zeros(len(comparisons.subject_ids), np.bool_)
    own[subject[breakdown.of_subject[subject] == breakdown.of_profile[profile]]] = True
    return [
        people or None for people in np.bincount(breakdown.of_subject[own], minlength=len(breakdown.groups)).tolist()
    ]
