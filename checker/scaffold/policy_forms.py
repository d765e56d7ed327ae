"""The forms for governance, thresholds, rationales and waivers."""

from datetime import timedelta
from fractions import Fraction
from typing import Any

from checker.documents.counts import METRICS
from checker.documents.population import Population
from checker.documents.quantities import parse_rate
from checker.errors import CannotRun
from checker.model.case import Case
from checker.rules.runner import run
from checker.scaffold.forms import Form, Suggested
from checker.scaffold.request import FormRequest
from checker.wording import percent

APPROVE = "{approve}"
"""In a form's next step, this stands for the command that approves it."""


def governance(_: FormRequest | None = None) -> Form:
    fields = {
        "organisation": None,
        "sector": None,
        "authorities": [{"name": None, "role": None}],
        "max_disparity": {"fmr": 2, "fnmr": 2, "justification": None},
        "profiles": Suggested(["nist-800-63a"]),
    }
    return Form(
        fields, APPROVE, ("List two or more authorities. Give each their SSH `keys` to have approvals signed.",)
    )


def threshold(request: FormRequest) -> Form:
    population, governed = request.newest(Population), request.facts.index.governance
    is_law_enforcement = governed is not None and governed.sector == "law-enforcement"
    fields = {
        "title": None,
        "status": "draft",
        "live_since": Suggested(request.facts.today),
        "modality": None,
        "mode": "verification",
        "model": dict.fromkeys(("vendor", "product", "version")),
        "score": dict.fromkeys(("min", "max", "match_when")),
        "pass_mark": None,
        "review_floor": None,
        "population": population.id if population else None,
        "escalation": {"route": None, "within": None} | ({"review_all": True} if is_law_enforcement else {}),
        "fallback": {"after_failures": 3, "methods": [{"name": None, "remote": True}]},
        "recalibration": {"reviewer": None, "within": "30 days"},
        "deployments": Suggested(
            [{"file": "deploy/values.yaml", "pass_mark": "match.passMark", "review_floor": "match.reviewFloor"}]
        ),
    }
    scores = f"with a score file, agcheck evaluate SCORES --threshold {request.id}"
    return Form(fields, f"agcheck new dataset ID for a laboratory's figures; or {scores}")


def _printed(rate: Fraction) -> str:
    """To three digits, or more where rounding an exact half the other way would not agree."""
    return next(text for digits in range(3, 16) if parse_rate(text := percent(rate, digits)).agrees_with(rate))


def measured_fields(case: Case, chosen: str | None = None) -> dict[str, Any]:
    """The fields of a rationale that follow from its threshold and the newest independent validation."""
    if case.facts.index.has_invalid("validation") or case.facts.index.has_invalid("dataset"):
        raise CannotRun(
            "a validation or dataset is invalid, and the rationale is filled in from them", "agcheck validate"
        )
    validations = [one for one in case.present_validations if chosen in (None, one.id)]
    if chosen and not validations:
        remedy = "put the values that it tested in the threshold first"
        raise CannotRun(f"`{chosen}` is not a validation of the threshold's present model and pass mark", remedy)
    independent = [one for one in validations if not case.vendor_ran(one) and not case.vendor_data(one)]
    validation = next(reversed(independent or validations), None)
    dataset = case.dataset_of(validation) if validation else None
    rates = {metric: case.analysis(validation).overall(metric) if validation else None for metric in METRICS}
    return {
        "pass_mark": case.threshold.pass_mark,
        "review_floor": case.threshold.review_floor,
        "validation": validation.id if validation else None,
        "actual": {metric: _printed(rate.rate) if rate else None for metric, rate in rates.items()},
        "dataset": dataset.id if dataset else None,
        "composition": dataset.groups if dataset else None,
    }


def rationale(request: FormRequest) -> Form:
    case = request.case
    fields = {"threshold": case.id, "targets": dict.fromkeys(METRICS), "justification": None}
    if any(one.impostor_pairs != "matched" and not one.searches for one in case.present_validations):
        fields["impostor_pairs_reason"] = None
    guidance = (f"After a new validation, `agcheck new rationale {case.id}` brings the measured fields up to date.",)
    return Form(fields | measured_fields(case, request.validation), APPROVE, guidance)


def waiver(request: FormRequest) -> Form:
    case = request.case
    failures = [f for f in run(request.facts, only=[case.id]).findings if f.outcome.failed and f.code.waivable]
    only = failures[0] if len(failures) == 1 else None
    fields = {
        "threshold": case.id,
        "code": only.code.name if only else None,
        "attribute": only.attribute if only else None,
        "group": only.group if only else None,
        "reason": None,
        "expires": request.facts.today + timedelta(days=90),
    }
    return Form(fields, APPROVE, tuple(f"Can be waived: {f.code}: {f.message}." for f in failures[:20]))
