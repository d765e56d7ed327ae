"""The conforming bank with every field of every policy set, and each way of editing one of them."""

import copy
from datetime import date, timedelta
from decimal import Decimal
from enum import Enum
from typing import Literal, get_args, get_origin

from pydantic import BaseModel

from checker.documents.parsing import Invalid, parse
from checker.documents.quantities import Rate
from checker.documents.yaml_writer import dump
from tests.support.bank import ID, TODAY
from tests.support.rules import as_search

VALUES = "deploy/values.yaml"
FORMER = ("threshold", "former")
PARAMETER = {"name": "choice", "position": 3, "default": "usual"}
OPERATION = {
    "returns": "score",
    "threshold": {"name": "mark", "position": 2, "former_position": 1, "of_maker": True},
    "filters": True,
    "model": dict(PARAMETER),
    "metric": dict(PARAMETER),
    "options": [dict(PARAMETER)],
    "switches": [{"when": ["choice=fast"], "metric": "euclidean", "unfiltered": True}],
}
CALL = {
    "function": "match",
    "modules": ["synthetic"],
    "method": True,
    "client": "synthetic",
    "keywords": ["Probe"],
    "marked": True,
    "made_by": ["SyntheticMatcher"],
    "builders": ["SyntheticRequest"],
    "verdict_at": 1,
    "score_at": 2,
    "score_argument": 4,
}
VENDOR = {
    "vendor": "Synthetic Biometrics",
    "product": "Matcher",
    "default": 0.5,
    "source": "Its manual",
    "basis": "guidance",
    "variants": [{"model": "large", "metric": "cosine", "default": 0.4}],
    "modality": "voice",
    "scales": [{"metric": "cosine", "closer": "higher", "min": -1, "max": 1}],
    "marks": ["synthetic_matcher"],
    "packages": ["synthetic-matcher"],
    "verdict_fields": ["same"],
    "score_fields": ["likeness"],
    "threshold_fields": ["cutoff"],
    "calls": [CALL | copy.deepcopy(OPERATION)],
    "requests": [{"path": "/synthetic/match", "marked": True} | copy.deepcopy(OPERATION)],
    "settings": [{"key": "synthetic.mark", "files": ["*.yml"], "shown_by": ["synthetic"], "off_when": ["on=false"]}],
}


def fill_in(bank, keys):
    """`keys` is a folder of SSH keys, of which `pipeline` signs every approval."""
    threshold = bank["threshold"]
    former = {key: threshold[key] for key in ("title", "modality", "mode", "model", "score", "pass_mark", "live_since")}
    as_search(bank)
    bank.add(*FORMER, former | {"status": "retired", "retired_on": date(2025, 3, 10)})
    threshold |= {
        "replaces": "former",
        "indicators": ["sex", "age"],
        "always_review_when": [{"channel": {"any_of": ["voip", "relay"]}, "amount": {"at_least": 100, "below": 900}}],
        "family": "voice",
        "applies_when": {"line": {"any_of": ["retail", "staff"]}, "hour": {"at_least": 6, "below": 22}},
        "callers": ["service/login.py", "service/reset.py"],
    }
    threshold["model"]["metric"] = "cosine"
    for caller in threshold["callers"]:
        bank.write(caller, "")
    threshold["escalation"]["review_all"] = False
    threshold["fallback"]["methods"] = [
        {"name": "One-time code", "remote": True, "biometric": False},
        {"name": "Video call", "remote": True, "biometric": False},
    ]
    threshold["deployments"][0]["exclude"] = ["dev.yaml", "test.yaml"]
    for stimulus in bank["drill"]["stimuli"]:
        stimulus["context"] = {"channel": "mobile", "amount": 5, "line": "retail", "hour": 12}
    bank.add("population", "census", {**bank["population"], "id": "census"})

    bank["rationale"] |= {"impostor_pairs_reason": "They are matched.", "max_disparity": {"fmr": 1.9, "fnmr": 1.9}}
    bank["governance"] |= {
        "negligible_rate": {"fmr": "0.001%", "fnmr": "0.01%"},
        "profiles": [],
        "adopting": ["kiosk"],
        "exclude": ["research/"],
        "dismissed": [{"file": "search/rank.py", "site": "0123456789ab", "reason": "It ranks documents."}],
        "vendors": [copy.deepcopy(VENDOR)],
    }
    bank["governance"]["authorities"][0] |= {
        "keys": [(keys / "pipeline.pub").read_text().strip()],
        "retired_keys": [(keys / "stranger.pub").read_text().strip()],
        "until": date(2030, 1, 1),
    }
    waived = {"code": "group-too-small", "attribute": "sex", "group": "female", "reason": "Few callers."}
    bank.add("waiver", "quiet", {"threshold": ID, "expires": TODAY + timedelta(days=30), **waived})
    for kind in ("threshold", "rationale", "governance", "waiver"):
        bank[kind]["extra"] = {"ticket": "RISK-1"}
    approve_all(bank, keys, day=TODAY - timedelta(days=2))


def approve_all(bank, keys, day=TODAY, kinds=("governance", "rationale", "waiver")):
    for kind in kinds:
        bank.approve(kind, day=day, ssh_key=keys / "pipeline")


# Edits

REMOVED = object()
REAL_NAMES = {
    "population": "census",
    "validation": "annual",
    "indicators": "ethnicity",
    "profiles": "nist-800-63b",
    "code": "too-few-labels",
    "threshold": "former",
}
"""Where a made-up name would be refused for that alone."""


def _holders(model, data, names):
    """The models that hold a field, each with the data that it was read from."""
    if isinstance(model, tuple):
        for item, item_data in zip(model, data, strict=True):
            yield from _holders(item, item_data, names)
    elif isinstance(model, dict):
        for key in model:
            yield from _holders(model[key], data[key], names)
    elif isinstance(model, BaseModel) and names[0] in data:
        if len(names) == 1:
            yield model, data
        else:
            yield from _holders(getattr(model, names[0]), data[names[0]], names[1:])


def _other_values(model, name, written):
    """Other values of a field's type, each under a word for how it differs."""
    value, field = getattr(model, name), type(model).model_fields[name]
    if not field.is_required():
        yield "removed", REMOVED
    if isinstance(value, Enum) or get_origin(field.annotation) is Literal:
        choices = type(value) if isinstance(value, Enum) else get_args(field.annotation)
        yield from ((str(choice), str(choice)) for choice in choices if choice != value)
    elif isinstance(value, bool):
        yield str(not value).lower(), not value
    elif isinstance(value, Rate):
        yield from (("less", f"{float(value.value) * 90:.6f}%"), ("more", f"{float(value.value) * 110:.6f}%"))
    elif isinstance(value, timedelta):
        yield from (("less", f"{value.total_seconds() // 2:.0f}s"), ("more", f"{value.total_seconds() * 2:.0f}s"))
    elif isinstance(value, Decimal | int | date):
        step = timedelta(days=1) if isinstance(value, date) else Decimal("0.01") if isinstance(value, Decimal) else 1
        yield from (("less", value - step), ("more", value + step))
    elif isinstance(value, tuple):
        yield "more", [*written, REAL_NAMES.get(name, "other")]
        yield from [("less", written[1:])] if len(written) > 1 else []
    elif isinstance(value, dict):
        yield "other", dict(list(written.items())[1:]) or {"other": "other"}
    else:
        yield "other", REAL_NAMES.get(name, f"{value}2")


def _keep_valid(document):
    """Some fields go together."""
    if document["kind"] != "threshold":
        return
    if document["status"] == "retired":
        document.setdefault("retired_on", TODAY)
    if document["mode"] == "verification":
        document.pop("gallery_size", None)


def edits(bank, kind, leaf):
    """Each valid edit of one field: a word for it, the key of its document, and that document as edited."""
    names = leaf.split(".")
    for key in (key for key in bank.documents if key[0] == kind):
        parsed = parse(dump(bank[key]).encode())
        for model, data in _holders(parsed, bank[key], names):
            for word, value in _other_values(model, names[-1], data[names[-1]]):
                edited = copy.deepcopy(bank[key])
                _, target = next(_holders(parsed, edited, names))
                if value is REMOVED:
                    del target[names[-1]]
                else:
                    target[names[-1]] = value
                _keep_valid(edited)
                result = parse(dump(edited).encode())
                if not isinstance(result, Invalid) and result != parsed:
                    yield word, key, edited
            return


def keep_the_service_in_step(bank):
    """So that an edit of the policy is not blocked merely because the configuration lags."""
    threshold = bank["threshold"]
    values = {"enabled": True, "passMark": threshold["pass_mark"], "model": threshold["model"]["version"]}
    bank.write(VALUES, dump({"voice": values | {"reviewFloor": threshold.get("review_floor", threshold["pass_mark"])}}))
