"""An evaluation as JSON. A rate with no data, or a ratio that is undefined, is null."""

from typing import Any

from checker.documents.counts import ERRORS, METRICS, TRIALS, Metric
from checker.measure.evaluate.evaluation import Evaluation, grouped_impostors
from checker.measure.scores.counting import Row
from checker.stats.fairness import fdr, garbe


def as_json(evaluation: Evaluation) -> dict[str, Any]:
    comparisons, measured = evaluation.comparisons, evaluation.measured
    tally, searches = comparisons.tally, comparisons.searches
    return {
        "format": 1,
        "pass_mark": float(evaluation.pass_mark),
        "review_floor": None if evaluation.review_floor is None else float(evaluation.review_floor),
        "match_when": comparisons.match_when.value,
        "impostor_pairs": comparisons.impostor_pairs,
        "grouped_impostor": grouped_impostors(measured),
        "rows": {"total": tally.rows, "used": tally.used, "set_aside": tally.set_aside, "first": tally.examples},
        "gallery_size": searches.gallery_size if searches else None,
        "ranks": list(searches.ranks) if searches else None,
        "overall": _counts(measured.overall),
        "groups": list(map(_group, measured.groups)),
        "intersections": list(map(_group, measured.intersections)),
        "disparity": {metric: _disparity(evaluation, metric) for metric in METRICS},
        "fairness": [_fairness(evaluation, attribute) for attribute in evaluation.attributes],
        "notes": [note._asdict() for note in evaluation.notes],
    }


def _group(row: Row) -> dict[str, Any]:
    return {"attribute": row.attribute, "group": row.group, **_counts(row)}


def _counts(row: Row) -> dict[str, Any]:
    counts: dict[str, Any] = {"subjects": row.subjects}
    for metric in reversed(METRICS):
        rate = row.rate(metric)
        counts[TRIALS[metric]], counts[ERRORS[metric]] = (rate.trials, rate.errors) if rate else (0, 0)
        counts[metric] = {"rate": float(rate.rate), "low": rate.low, "high": rate.high} if rate else None
    return counts | {"auto_rejected": row.auto_rejected, "failed_to_acquire": row.failed_to_acquire}


def _disparity(evaluation: Evaluation, metric: Metric, attribute: str | None = None) -> dict[str, Any]:
    found = evaluation.disparity(metric, attribute)
    return {
        "ratio": float(found.ratio) if found and found.ratio else None,
        "highest": found.highest.name if found else None,
        "lowest": found.lowest.name if found else None,
    }


def _fairness(evaluation: Evaluation, attribute: str) -> dict[str, Any]:
    fmr, fnmr = spreads = [evaluation.spread(metric, attribute) for metric in METRICS]
    measures: dict[str, Any] = {
        metric: _disparity(evaluation, metric, attribute) | spread._asdict() if spread else None
        for metric, spread in zip(METRICS, spreads, strict=True)
    }
    both = {"fdr": fdr(fmr, fnmr) if fmr and fnmr else None, "garbe": garbe(fmr, fnmr) if fmr and fnmr else None}
    return {"attribute": attribute, **measures, **both}
