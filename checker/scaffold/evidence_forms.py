"""The forms for evidence that people write."""

from typing import Any

from checker.documents.counts import METRICS
from checker.documents.dataset import Dataset
from checker.documents.population import Population
from checker.documents.reviews import AUDIT_AREAS
from checker.documents.threshold import Threshold
from checker.documents.validation import Validation
from checker.errors import CannotRun
from checker.model import deadlines, events
from checker.rules.ag676 import fallback
from checker.scaffold.forms import Form, Suggested
from checker.scaffold.policy_forms import APPROVE
from checker.scaffold.request import FormRequest
from checker.wording import percent

_USUAL_GROUPS = {
    "skin_tone": ("lighter", "darker"),
    "age": ("18-39", "40-64", "65+"),
    "sex": ("female", "male"),
    "ethnicity": ("majority", "minority"),
}
_BLANK_COUNTS = dict.fromkeys(("genuine", "false_non_matches", "impostor", "false_matches"))


def population(request: FormRequest) -> Form:
    def breakdown(*groups: str) -> dict[str, Any]:
        return {"source": None, "counts": dict.fromkeys(groups)}

    attributes: dict[str, Any] = {name: breakdown(*groups) for name, groups in _USUAL_GROUPS.items()}
    attributes["language"] = Suggested(breakdown("native", "non-native"))
    guidance = "Name the groups as your own records do. For percentages, write `shares` in place of `counts`. "
    guidance += "A voice threshold also needs `accent` or `language`."
    then = "agcheck new threshold ID"
    if request.facts.index.all(Threshold):
        then = f"put `population: {request.id}` in each threshold that meets these people"
    return Form({"date": request.facts.today, "attributes": attributes, **request.counted}, then, (guidance,))


def dataset(request: FormRequest) -> Form:
    people = request.case.population if request.threshold else request.newest(Population)
    known = {name: tuple(breakdown.sizes) for name, breakdown in people.attributes.items()} if people else {}
    fields = {
        "date": request.facts.today,
        "origin": None,
        "supplier": None,
        "subjects": None,
        "groups": {name: dict.fromkeys(groups) for name, groups in (known or _USUAL_GROUPS).items()},
        "known_gaps": Suggested(["Nobody under 18"]),
    }
    return Form(fields | dict(request.counted), "agcheck new validation ID")


def validation(request: FormRequest) -> Form:
    threshold, index = request.case.threshold, request.facts.index
    if request.dataset:
        data: Dataset | None = index.require(Dataset, request.dataset)
    else:
        unused = request.newest(Dataset, but={validation.dataset for validation in index.all(Validation)})
        data = unused or next(iter(request.case.datasets), None) or request.newest(Dataset)
    if data is None:
        raise CannotRun("a validation is of a dataset, and there is none", "agcheck new dataset ID")
    fields = {
        "date": request.facts.today,
        "threshold": threshold.id,
        "model": threshold.model,
        "pass_mark": threshold.pass_mark,
        "match_when": threshold.score.match_when,
        **({"gallery_size": None} if threshold.searches else {}),
        "dataset": data.id,
        "run_by": {"name": None, "party": None},
        "impostor_pairs": "matched",
        "overall": {"subjects": data.subjects, **_BLANK_COUNTS},
        "groups": [
            {"attribute": attribute, "group": group, "subjects": subjects, **_BLANK_COUNTS}
            for attribute, groups in data.groups.items()
            for group, subjects in groups.items()
        ],
        "sweep": Suggested([{"mark": threshold.pass_mark, "fmr": "0.1%", "fnmr": "2%"}]),
    }
    guidance = (
        "Check that the report is of this model, pass mark and dataset. Where it prints a rate and no count, "
        "write `fmr: 0.05%` in place of false_matches, and `fnmr: 1.9%` in place of false_non_matches.",
    )
    return Form(fields, f"agcheck new rationale {threshold.id}", guidance)


def monitoring(request: FormRequest) -> Form:
    case = request.case
    zones = {name: dict.fromkeys(("attempts", "labelled", "genuine")) for name in ("accept", "review", "reject")}
    traffic = {"users": None, "fallback_users": None, **zones}
    groups = case.population.shares if case.population else {}
    fields = {
        "date": case.today,
        "threshold": case.id,
        "period": deadlines.month_of(case.today, -1),
        "model": case.threshold.model,
        "pass_mark": case.threshold.pass_mark,
        "review_floor": case.threshold.review_floor,
        "overall": traffic,
        "groups": [{"attribute": key.attribute, "group": key.group, **traffic} for key in groups],
        "escalations": dict.fromkeys(("escalated", "decided_automatically", "accepted", "rejected", "median_time")),
        "fallback": dict.fromkeys(("due", "offered")),
    }
    return Form(fields, "agcheck check", (f"With a decision log, `agcheck monitor {case.id} LOG` writes all of this.",))


def recalibration(request: FormRequest) -> Form:
    case = request.case
    waiting = [event for event in events.unanswered(case) if request.trigger in (None, event.trigger)]
    trigger = request.trigger or (waiting[0].trigger if waiting else "scheduled")
    details = "; ".join(event.detail for event in waiting if event.trigger == trigger)
    newest = max((analysis.validation for analysis in case.current), key=lambda one: one.date, default=None)
    fields = events.opening(case.threshold, trigger, case.today) | {
        "detail": details or None,
        "validation": newest.id if newest else None,
        "max_disparity": {metric: case.limit(metric) for metric in METRICS},
        "completed": None,
        "decision": None,
    }
    guidance = "It can be filed while open. To complete it, give `completed` and the `decision` (unchanged, adjusted "
    guidance += "or suspended), check `validation` and `max_disparity`, and approve it."
    return Form(fields, f"once it is complete, {APPROVE}", (guidance,))


def fallback_review(request: FormRequest) -> Form:
    case = request.case
    records, plan = fallback.quarter(case), case.threshold.recalibration
    uses: dict[str, list[tuple[int, int]]] = {}
    for record in records:
        for name, row in (("everyone", record.overall), *((row.name, row) for row in record.rows.values())):
            uses.setdefault(name, []).extend(filter(None, [fallback.fallback_use(case, row)]))
    totals = {name: (sum(use[0] for use in months), sum(use[1] for use in months)) for name, months in uses.items()}
    shares = "; ".join(f"{name} {percent(needing / users, 2)}" for name, (needing, users) in totals.items() if users)
    reliant = list(fallback.reliance(case))
    fields = {
        "date": case.today,
        "threshold": case.id,
        "reviewer": plan.reviewer if plan else None,
        "periods": list(dict.fromkeys(record.period for record in records)),
        "notes": f"Needed the fallback in a month: {shares}." if shares else None,
        "conclusion": None,
        "mitigations": [{"attribute": f.attribute, "group": f.group, "plan": None} for f in reliant],
    }
    return Form(fields, "agcheck check", tuple(f"Needs a plan: {finding.message}." for finding in reliant))


def external_audit(request: FormRequest) -> Form:
    live = [threshold.id for threshold in request.facts.index.all(Threshold) if threshold.status == "production"]
    fields = {
        "date": request.facts.today,
        "auditor": None,
        "thresholds": [request.case.id] if request.threshold else live,
        "areas": None,
        "report": {"file": None, "sha256": None},
    }
    return Form(fields, "agcheck audit", (f"A score of 3 needs every area: [{', '.join(AUDIT_AREAS)}].",))
