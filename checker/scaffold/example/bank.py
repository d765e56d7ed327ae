"""The fictional bank's policy. Its approvers are roles, and its vendor does not exist."""

from datetime import date
from decimal import Decimal
from typing import Any

SYNTHETIC = "Synthetic example: the bank, its vendor and all of these figures are made up."
CHIEF, COMPLIANCE, REVIEWER = "Chief risk officer", "Head of compliance", "Model risk lead"
POPULATION = "retail-customers"
CUSTOMERS = 400_000

SHARES = {
    "skin_tone": {"lighter": 0.65, "darker": 0.35},
    "age": {"18-39": 0.40, "40-64": 0.35, "65+": 0.25},
    "sex": {"female": 0.51, "male": 0.49},
    "ethnicity": {"majority": 0.70, "minority": 0.30},
    "language": {"native": 0.75, "non-native": 0.25},
    "disability": {"without": 0.78, "with": 0.22},
}

GOVERNANCE = {
    "organisation": "Example Bank (synthetic)",
    "sector": "financial-services",
    "authorities": [{"name": CHIEF, "role": "Owns model risk"}, {"name": COMPLIANCE, "role": "Owns conduct risk"}],
    "max_disparity": {
        "fmr": 2,
        "fnmr": 2,
        "justification": "A wrongly refused customer reaches a person within minutes, and a wrongly accepted caller "
        "still meets payment checks, so a twofold gap is the most that we tolerate while we work to close it.",
    },
}

TARGETS = {"fmr": "0.2%", "fnmr": "3%"}
JUSTIFICATIONS = {
    "phone-banking": "A false match exposes an account, while a false non-match costs a short talk with the fraud "
    "desk. So the pass mark is set from the impostor side, and the band is wide enough that few customers are refused.",
    "selfie-onboarding": "A false match opens an account in someone else's name, which is hard to undo. An applicant "
    "can wait some hours for a person to compare the photos, so doubtful cases go to review.",
}

CONFIGURATION = """\
voice:
  enabled: true
  passMark: 0.41
  reviewFloor: 0.33
  model: "4.2.0"
face:
  enabled: true
  passMark: 0.59
  reviewFloor: 0.67
  model: "2.10"
"""


def population(day: date) -> dict[str, Any]:
    counts = {name: {group: round(share * CUSTOMERS) for group, share in SHARES[name].items()} for name in SHARES}
    attributes = {name: {"source": "Enrolment records (synthetic)", "counts": counts[name]} for name in counts}
    return {"date": day, "title": "Retail customers", "attributes": attributes}


def thresholds(live_since: date) -> dict[str, dict[str, Any]]:
    """A similarity for voice and a distance for face. The second is one minus the first."""

    def threshold(title: str, modality: str, product: str, version: str, **fields: Any) -> dict[str, Any]:
        keys = {"pass_mark": "passMark", "review_floor": "reviewFloor", "model_version": "model", "enabled": "enabled"}
        return {
            "title": title,
            "status": "production",
            "live_since": live_since,
            "modality": modality,
            "mode": "verification",
            "model": {"vendor": "Example Biometrics", "product": product, "version": version},
            **fields,
            "population": POPULATION,
            "recalibration": {"reviewer": REVIEWER, "within": "30 days"},
            "deployments": [{"file": "deploy/values.yaml"} | {role: f"{modality}.{key}" for role, key in keys.items()}],
        }

    return {
        "phone-banking": threshold(
            "Telephone banking voice login",
            "voice",
            "VoiceMatch",
            "4.2.0",
            score={"min": -1, "max": 1, "match_when": "at-least"},
            pass_mark=Decimal("0.41"),
            review_floor=Decimal("0.33"),
            escalation={"route": "the fraud desk", "within": "15 minutes"},
            fallback={"after_failures": 3, "methods": [{"name": "One-time code by app or post", "remote": True}]},
        ),
        "selfie-onboarding": threshold(
            "Selfie against an identity document",
            "face",
            "FaceMatch",
            "2.10",
            score={"min": 0, "max": 2, "match_when": "at-most"},
            pass_mark=Decimal("0.59"),
            review_floor=Decimal("0.67"),
            escalation={"route": "the onboarding team", "within": "4 hours"},
            always_review_when=[{"photo_source": "printed"}],
            fallback={"after_failures": 3, "methods": [{"name": "Video call with a document check", "remote": True}]},
        ),
    }
