"""A file's bytes to a document, or to what is wrong with it in the words of the person who typed it."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from checker.documents import yaml_reader
from checker.documents.base import Document
from checker.documents.kinds import KINDS
from checker.findings import KeyPath
from checker.wording import join_words, nearest, suggestion

MAX_PROBLEMS = 50
_COMMAS = "write decimals with a point and thousands without a comma, and put text with a comma in quotes"
_OTHER_NAMES = {"frr": "fnmr", "fnr": "fnmr", "fnir": "fnmr", "far": "fmr", "fpr": "fmr", "fpir": "fmr"}
_OTHER_NAMES |= {"false_rejects": "false_non_matches", "false_accepts": "false_matches"}
"""The field's other words, whose nearest spelling here would be the opposite kind of error."""
_FOR_A_RATE = {"false_matches": "fmr", "false_non_matches": "fnmr", "counts": "shares"}


class Problem(NamedTuple):
    code: str
    message: str
    remedy: str
    keys: KeyPath = ()
    line: int = 0
    column: int = 0


@dataclass(frozen=True, slots=True)
class Invalid:
    """A file that is no valid document, with as much as could be told of what it was meant to be."""

    problems: tuple[Problem, ...]
    kind: str | None = None
    id: str | None = None
    threshold: str | None = None


def parse(content: bytes) -> Document | Invalid:
    return from_data(to_data(content))


def to_data(content: bytes) -> Any:
    """Plain data, or Invalid. This half of the work can be done in another process."""
    try:
        return yaml_reader.load(yaml_reader.decode(content))
    except yaml_reader.YamlError as error:
        problem = Problem("invalid-yaml", error.message, error.remedy, (), error.line, error.column)
        seen = re.findall(r"^(kind|id|threshold): *([\w.+-]+)\s*$", content.decode(errors="replace"), re.MULTILINE)
        return _invalid([problem], dict(seen))


def from_data(data: Any) -> Document | Invalid:
    if isinstance(data, Invalid):
        return data
    kinds = f"one of {join_words(KINDS, 'or')}"
    if not isinstance(data, dict) or not isinstance(kind := data.get("kind"), str):
        return Invalid((Problem("missing-field", "the document has no `kind`", f"add `kind:`, {kinds}"),))
    if kind not in KINDS:
        message = f"`{kind[:60]}` is not a kind of document{suggestion(kind, KINDS)}"
        newer = re.fullmatch(r"[2-9]|[1-9][0-9]+", str(data.get("format")))
        return _invalid([_UPGRADE if newer else Problem("unknown-kind", message, f"use {kinds}", ("kind",))], data)
    try:
        return KINDS[kind].model_validate(data)
    except ValidationError as error:
        return _invalid(_problems(error.errors(include_url=False)[:MAX_PROBLEMS], KINDS[kind]), data)


_UPGRADE = Problem(
    "newer-format", "the document's `format` is newer than this release reads", "Upgrade agcheck", ("format",)
)


def _invalid(problems: list[Problem], data: dict[str, Any]) -> Invalid:
    kind, id, threshold = (
        text if isinstance(text := data.get(key), str) else None for key in ("kind", "id", "threshold")
    )
    return Invalid(tuple(problems), kind if kind in KINDS else None, id, threshold)


class _Diagnosis(NamedTuple):
    """A problem, with what tells whether another is only its consequence."""

    problem: Problem
    is_missing: bool = False
    meant: KeyPath | None = None
    """For a misspelt key, the field that it stands for."""
    split_by_comma: bool = False
    """Whether the key is the end of a value that a comma cut short."""


def _problems(errors: list[ErrorDetails], model: type[Document]) -> list[Problem]:
    """One problem for each mistake, though a mistake can cause several errors."""
    if any(error["type"] == "newer_format" for error in errors):
        return [_UPGRADE]
    found: dict[KeyPath, _Diagnosis] = {}
    for error in errors:
        keys = _keys(error)
        if error["type"] == "too_short" and any(earlier[: len(keys)] == keys for earlier in found):
            continue  # A list also counts as short when its items fail.
        found.setdefault(keys, _diagnose(error, keys, model))
    return _without_consequences(found)


def _without_consequences(found: dict[KeyPath, _Diagnosis]) -> list[Problem]:
    """A stray comma spoils the whole mapping that it is in, and a misspelt key leaves the right one missing."""
    spoilt = {keys[:-1] for keys, diagnosis in found.items() if diagnosis.split_by_comma}
    misspelt = {diagnosis.meant for diagnosis in found.values()}
    problems = []
    for keys, diagnosis in found.items():
        if keys[:-1] in spoilt and not diagnosis.split_by_comma:
            continue
        if diagnosis.is_missing and keys in misspelt:
            continue
        problems.append(diagnosis.problem)
    return problems


def _keys(error: ErrorDetails) -> KeyPath:
    """Where the error is, without the steps that only pydantic's own validators add."""
    steps = (step for step in error["loc"] if not re.match(r"\[key\]|function-|union\[", str(step)))
    return (*steps, *error.get("ctx", {}).get("keys", ()))


def _diagnose(error: ErrorDetails, keys: KeyPath, model: type[Document]) -> _Diagnosis:
    kind, typed = error["type"], error["input"]
    if kind == "extra_forbidden":
        return _unknown_key(typed, keys, model)
    is_blank = kind != "fault" and (typed is None or typed == "")
    if kind == "missing" or is_blank:
        message = f"{_name(keys)} is {'missing' if kind == 'missing' else 'blank'}"
        remedy = f"fill it in: {_hint(model, keys) or _guide(model)}"
        return _Diagnosis(Problem("missing-field", message, remedy, keys), is_missing=True)
    return _Diagnosis(Problem("invalid-value", *_invalid_value(error, keys, model), keys))


def _unknown_key(value: object, keys: KeyPath, model: type[Document]) -> _Diagnosis:
    key = str(keys[-1])
    if value is None and (key[:1].isdigit() or " " in key):
        message = f"`{key[:60]}` was read as a key, as a comma ends a value inside {{ }}"
        return _Diagnosis(Problem("unknown-key", message, _COMMAS, keys), split_by_comma=True)
    fields = fields_at(model, keys[:-1])
    word = _OTHER_NAMES.get(key.lower(), key)
    message = f"{_name(keys)} is not a known key{suggestion(word, fields)}"
    remedy = f"the keys here are {join_words(fields)}" if fields else _guide(model)
    near = nearest(word, fields)
    return _Diagnosis(Problem("unknown-key", message, remedy, keys), meant=(*keys[:-1], near) if near else None)


def _invalid_value(error: ErrorDetails, keys: KeyPath, model: type[Document]) -> tuple[str, str]:
    """The message and the remedy."""
    kind, typed, name = error["type"], str(error["input"]), _name(keys)
    if kind in ("literal_error", "enum"):
        choices = re.findall("'(.*?)'", error["ctx"]["expected"])
        return f"{name} cannot be `{typed[:60]}`{suggestion(typed, choices)}", f"use {join_words(choices, 'or')}"
    counted = next((str(key) for key in keys if key in _FOR_A_RATE), None)
    if kind == "count" and "%" in typed and counted:
        remedy = f"for percentages, write `{_FOR_A_RATE[counted]}` in place of `{counted}`"
        return f"{name}: `{typed[:60]}` is not a count", remedy
    what = {
        "tuple_type": "needs a list, such as [one, two]",
        "too_short": "needs at least one entry",
        "dict_type": "needs keys and values beneath it",
        "model_type": f"needs the keys {join_words(fields_at(model, keys))} beneath it",
        "count": f"`{typed[:60]}` is not a whole number such as 4000",
    }.get(kind) or error["msg"].removeprefix("Value error, ")
    hint = _hint(model, keys)
    remedy = f"correct it: {hint}" if hint and kind != "fault" else f"correct it, or {_guide(model)}"
    return f"{name}: {what}" if keys else what, remedy


def _name(keys: KeyPath) -> str:
    return "`" + ".".join(key[:60] for key in keys if isinstance(key, str)) + "`"


def _hint(model: type[Document], keys: KeyPath) -> str:
    """The field's description as a clause, or nothing."""
    field = fields_at(model, keys[:-1]).get(keys[-1]) if keys else None
    about = field.description if field else None
    return f"{about[0].lower()}{about[1:].rstrip('.')}" if about else ""


def _guide(model: type[Document]) -> str:
    return f"see `agcheck schema {get_args(model.model_fields['kind'].annotation)[0]} --format text`"


def fields_at(model: type[BaseModel], keys: KeyPath) -> dict[Any, Any]:
    """The fields of the model that `keys` leads to. List positions and users' own names are passed over."""
    for key in keys:
        if key in model.model_fields:
            inner = _model_in(model.model_fields[str(key)].annotation)
            if inner is None:
                return {}
            model = inner
    return model.model_fields


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
