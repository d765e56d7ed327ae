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
from checker.wording import join_words, suggestion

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


def _problems(errors: list[ErrorDetails], model: type[Document]) -> list[Problem]:
    if any(error["type"] == "newer_format" for error in errors):
        return [_UPGRADE]
    problems: dict[KeyPath, Problem] = {}
    for error in errors:
        problem = _problem(error, model)
        above = any(keys[: len(problem.keys)] == problem.keys for keys in problems)
        if not (above and error["type"] == "too_short"):  # A list also counts as short when its items fail.
            problems.setdefault(problem.keys, problem)
    split = {keys[:-1] for keys, problem in problems.items() if problem.remedy == _COMMAS}
    problems = {keys: one for keys, one in problems.items() if one.remedy == _COMMAS or keys[:-1] not in split}
    misspelt = [problem for problem in problems.values() if problem.code == "unknown-key"]
    return [
        problem
        for keys, problem in problems.items()
        if problem.code != "missing-field"
        or not any(keys[:-1] == typo.keys[:-1] and typo.message.endswith(f"`{keys[-1]}`?") for typo in misspelt)
    ]


def _problem(error: ErrorDetails, model: type[Document]) -> Problem:
    kind, typed, context = error["type"], error["input"], error.get("ctx", {})
    steps = (step for step in error["loc"] if not re.match(r"\[key\]|function-|union\[", str(step)))
    keys: KeyPath = (*steps, *context.get("keys", ()))
    name = "`" + ".".join(str(key)[:60] for key in keys if isinstance(key, str)) + "`"
    fields = fields_at(model, keys[:-1])
    about = fields[keys[-1]].description if keys and keys[-1] in fields else None
    hint = f"{about[0].lower()}{about[1:].rstrip('.')}" if about else ""
    guide = f"see `agcheck schema {get_args(model.model_fields['kind'].annotation)[0]} --format text`"

    if kind == "extra_forbidden":
        key = str(keys[-1])
        if typed is None and (key[:1].isdigit() or " " in key):
            message = f"`{key[:60]}` was read as a key, as a comma ends a value inside {{ }}"
            return Problem("unknown-key", message, _COMMAS, keys)
        remedy = f"the keys here are {join_words(fields)}" if fields else guide
        return Problem(
            "unknown-key",
            f"{name} is not a known key{suggestion(_OTHER_NAMES.get(key.lower(), key), fields)}",
            remedy,
            keys,
        )
    if kind == "missing" or (kind != "fault" and (typed is None or typed == "")):
        state = "missing" if kind == "missing" else "blank"
        return Problem("missing-field", f"{name} is {state}", f"fill it in: {hint or guide}", keys)
    if kind in ("literal_error", "enum"):
        choices = re.findall("'(.*?)'", context["expected"])
        message = f"{name} cannot be `{str(typed)[:60]}`{suggestion(str(typed), choices)}"
        return Problem("invalid-value", message, f"use {join_words(choices, 'or')}", keys)
    if kind == "count" and "%" in str(typed) and (counted := next((key for key in keys if key in _FOR_A_RATE), None)):
        remedy = f"for percentages, write `{_FOR_A_RATE[str(counted)]}` in place of `{counted}`"
        return Problem("invalid-value", f"{name}: `{str(typed)[:60]}` is not a count", remedy, keys)
    what = {
        "tuple_type": "needs a list, such as [one, two]",
        "too_short": "needs at least one entry",
        "dict_type": "needs keys and values beneath it",
        "model_type": f"needs the keys {join_words(fields_at(model, keys))} beneath it",
        "count": f"`{str(typed)[:60]}` is not a whole number such as 4000",
    }.get(kind) or error["msg"].removeprefix("Value error, ")
    remedy = f"correct it: {hint}" if hint and kind != "fault" else f"correct it, or {guide}"
    return Problem("invalid-value", f"{name}: {what}" if keys else what, remedy, keys)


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
