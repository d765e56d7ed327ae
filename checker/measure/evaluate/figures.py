"""The fields of a validation and a dataset that follow from the scores alone."""

import math
from decimal import Decimal
from typing import Any

import numpy as np

from checker.documents.counts import ERRORS, METRICS, TRIALS
from checker.documents.names import UNKNOWN
from checker.measure.evaluate.evaluation import Evaluation
from checker.measure.scores.comparisons import Comparisons, Floats, Integers
from checker.measure.scores.counting import Row, by_group
from checker.measure.scores.sweep import errors_at, histogram
from checker.wording import percent, significant

DECIMALS = 4
"""To which clustering is recorded."""
_MAX_BINS = 40
_SWEEP_STEPS = 5


def validation_figures(evaluation: Evaluation) -> dict[str, Any]:
    comparisons, measured, searches = evaluation.comparisons, evaluation.measured, evaluation.comparisons.searches
    step = _step(comparisons)
    return {
        "match_when": comparisons.match_when.value,
        "gallery_size": searches.gallery_size if searches else None,
        "impostor_pairs": comparisons.impostor_pairs,
        "overall": _counts(measured.overall),
        "groups": list(map(_group, measured.groups)),
        "intersections": list(map(_group, measured.intersections)) or None,
        "ranks": list(searches.ranks) if searches else None,
        "sweep": _sweep(comparisons, evaluation.pass_mark, step) if step else None,
        "histogram": _histogram(comparisons, step) if step else None,
    }


def dataset_figures(comparisons: Comparisons) -> dict[str, Any]:
    groups = {}
    for breakdown in comparisons.attributes:
        people = np.bincount(breakdown.of_subject[comparisons.present], minlength=len(breakdown.groups)).tolist()
        groups[breakdown.attribute] = {group: n for group, n in zip(breakdown.groups, people, strict=True) if n}
    return {"subjects": int(comparisons.present.sum()), "groups": groups}


def _group(row: Row) -> dict[str, Any]:
    return {"attribute": row.attribute, "group": row.group, **_counts(row)}


def _counts(row: Row) -> dict[str, Any]:
    counts: dict[str, Any] = {"subjects": row.subjects}
    clusterings = {}
    for metric in reversed(METRICS):
        if rate := row.rate(metric):
            counts |= {TRIALS[metric]: rate.trials, ERRORS[metric]: rate.errors}
            if rate.clustering.nu is not None:
                measured = rate.clustering._asdict().items()
                clusterings[f"{metric}_clustering"] = {name: round(value, DECIMALS) for name, value in measured}
    return counts | {"auto_rejected": row.auto_rejected, "failed_to_acquire": row.failed_to_acquire} | clusterings


def _step(comparisons: Comparisons) -> Decimal | None:
    """A round width of bin. None where the scores are all one, or too extreme for a document's numbers."""
    span = comparisons.scores.most - comparisons.scores.least
    if not 1e-12 < span < 1e12 or abs(comparisons.scores.most) > 1e12:
        return None
    unit = Decimal(10) ** math.floor(math.log10(span / _MAX_BINS))
    return next(unit * size for size in (1, 2, 5, 10, 20) if float(unit * size) * _MAX_BINS >= span)


def _histogram(comparisons: Comparisons, step: Decimal) -> dict[str, Any]:
    first = math.floor(Decimal(repr(comparisons.scores.least)) / step)
    last = math.ceil(Decimal(repr(comparisons.scores.most)) / step)
    edges = [float(place * step) for place in range(first, last + 1)]
    genuine, impostor = (histogram(comparisons, edges, genuine=kind).sum(axis=0).tolist() for kind in (True, False))
    return {"min": first * step, "max": last * step, "genuine": genuine, "impostor": impostor}


def _sweep(comparisons: Comparisons, pass_mark: Decimal, step: Decimal) -> list[dict[str, Any]]:
    """The rates at marks on either side of the pass mark, with the ratio between groups where there is one."""
    around = (pass_mark + place * step for place in range(-_SWEEP_STEPS, _SWEEP_STEPS + 1))
    marks = [mark for mark in around if comparisons.scores.least <= float(mark) <= comparisons.scores.most]
    points: list[dict[str, Any]] = [{"mark": mark} for mark in marks]
    for metric in METRICS:
        trials, errors = errors_at(comparisons, list(map(float, marks)), genuine=metric == "fnmr")
        if not trials.any():
            continue
        by_group_and_mark = _group_rates(comparisons, trials, errors)
        for place, point in enumerate(points):
            point[metric] = percent(int(errors[:, place].sum()) / int(trials.sum()))
            rates = [by_mark[place] for by_mark in by_group_and_mark]
            if len(rates) > 1 and min(rates):
                point[f"{metric}_ratio"] = Decimal(significant(max(rates) / min(rates)))
    return points


def _group_rates(comparisons: Comparisons, trials: Integers, errors: Integers) -> list[Floats]:
    """For each known group that has trials, its rate at each mark."""
    rates = []
    for breakdown in comparisons.attributes:
        totals = zip(breakdown.groups, by_group(breakdown, trials), by_group(breakdown, errors), strict=True)
        rates += [wrong / total for group, total, wrong in totals if total and group != UNKNOWN]
    return rates
