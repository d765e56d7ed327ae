"""A calibration as JSON. A ratio over zero is null."""

from collections.abc import Sequence
from math import isfinite
from typing import Any

from checker.documents.counts import METRICS
from checker.measure.calibrate.curves import Group
from checker.measure.calibrate.output import phrases, views
from checker.measure.calibrate.run import Calibration
from checker.measure.calibrate.screening import ratios
from checker.measure.calibrate.search import GoalResult
from checker.stats.intervals import ErrorRate

_SWEEP_MARKS = 200


def as_json(result: Calibration) -> dict[str, Any]:
    comparisons, shortfall, held = result.comparisons, result.shortfall, result.confirmation
    tally, (overall, *groups) = comparisons.tally, views.group_rates(result)
    return {
        "format": 1,
        "threshold": result.threshold.id if result.threshold else None,
        "match_when": comparisons.match_when.value,
        "precision": float(abs(result.marks[0] - result.marks[1])),
        "summary": " ".join([phrases.headline(result), *phrases.explanation(result)]),
        "proposal": _proposal(result),
        "shortfall": shortfall
        and {
            "cause": shortfall.cause,
            "nearest_mark": float(result.mark),
            "times_the_subjects": float(shortfall.multiple) if shortfall.multiple else None,
            "changes_together": shortfall.together,
            "changes": [
                {"option": o, "value": value, "pass_mark": float(mark)} for o, value, mark in shortfall.changes
            ],
        },
        "goals": _goals(result.goal_results),
        "held_out": held and {"subjects": held.subjects, "result": held.state, "goals": _goals(held.goal_results)},
        "still_found": list(result.remaining),
        "overall": _rates(overall),
        "groups": [(_group(row.group) or {}) | _rates(row) for row in groups],
        "sweep": _sweep(result),
        "rows": {"total": tally.rows, "used": tally.used, "set_aside": tally.set_aside, "first": tally.examples},
        "notes": [note._asdict() for note in result.notes],
    }


def _proposal(result: Calibration) -> dict[str, Any] | None:
    if result.shortfall or not result.band:
        return None
    return {
        "pass_mark": float(result.mark),
        "review_floor": float(result.marks[result.band.place]),
        "policy": phrases.policy(result),
        "in_sample": result.confirmation is None,
        "review": {"share": result.band.share, "load": result.band.load, "narrowed": result.band.narrowed},
    }


def _finite(value: float) -> float | None:
    return float(value) if isfinite(value) else None


def _group(group: Group | None) -> dict[str, Any] | None:
    return group._asdict() if group else None


def _goals(results: Sequence[GoalResult]) -> list[dict[str, Any]]:
    return [
        {
            "kind": result.criterion.kind,
            "metric": result.criterion.metric,
            "limit": float(result.criterion.limit),
            "profile": result.criterion.profile or None,
            "result": result.state,
            "measured": _finite(result.measured),
            "needed": _finite(result.needed),
            "group": _group(result.group),
            "against": _group(result.against),
        }
        for result in results
    ]


def _rate(rate: ErrorRate | None) -> dict[str, Any] | None:
    if rate is None:
        return None
    return {"errors": rate.errors, "trials": rate.trials, "rate": float(rate.rate), "low": rate.low, "high": rate.high}


def _rates(row: views.GroupRates) -> dict[str, Any]:
    return {"fmr": _rate(row.fmr), "fnmr": _rate(row.fnmr), "auto_rejected": _rate(row.auto_rejected)}


def _sweep(result: Calibration) -> list[dict[str, Any]]:
    places = sorted({*views.round_places(result.marks, _SWEEP_MARKS), result.place}, key=result.marks.__getitem__)
    points: list[dict[str, Any]] = [{"mark": float(result.marks[place])} for place in places]
    for metric in METRICS:
        curve, spread = result.curves[metric], ratios(result.curves[metric])
        for place, point in zip(places, points, strict=True):
            point[metric] = float(curve.rates[0, place])
            point[f"{metric}_ratio"] = _finite(spread[place]) if len(curve.groups) > 1 else None
    return points
