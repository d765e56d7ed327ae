"""The field types of the models. Each reads the text as typed, and describes itself in JSON Schema.

A schema sees ordinary YAML values, where `1.10` is a number and `"0.41"` a string, so it allows both.
Dumped as JSON, each type gives the one spelling that digests are taken over.
"""

import posixpath
import re
import unicodedata
from collections.abc import Callable
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, GetPydanticSchema, WrapValidator
from pydantic_core import core_schema

from checker.documents import quantities
from checker.documents.names import attribute_name, fold, is_placeholder
from checker.documents.quantities import Rate

T = TypeVar("T")

_ANY_SCALAR = {"type": ["string", "number", "boolean"]}
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


def _pattern(pattern: str) -> str:
    return rf"^\s*(?:{pattern})\s*$"


def _as_text(value: object) -> str:
    """Code that builds a document may give numbers and dates as they are."""
    if isinstance(value, dict | list | tuple):
        raise ValueError
    return "" if value is None else str(value)


def _scalar(
    parse: Callable[[str], object], schema: dict[str, Any], canonical: Callable[[Any], object] = str
) -> GetPydanticSchema:
    @lru_cache(maxsize=4096)  # A repository repeats its names, dates and marks thousands of times.
    def read(text: str) -> object:
        if not text.strip():
            raise ValueError("is blank")
        return parse(text.strip())

    as_text = core_schema.union_schema(
        [core_schema.str_schema(strict=True), core_schema.no_info_plain_validator_function(_as_text)],
        mode="left_to_right",
        custom_error_type="scalar",
        custom_error_message="needs a single value, not a list or keys of its own",
    )
    dump = core_schema.plain_serializer_function_ser_schema(canonical, when_used="json")
    core = core_schema.chain_schema([as_text, core_schema.no_info_plain_validator_function(read)], serialization=dump)
    return GetPydanticSchema(lambda *_: dict(core), lambda *_: dict(schema))


def _text(text: str) -> str:
    if is_placeholder(text):
        raise ValueError(f"`{text[:60]}` is a placeholder")
    return text


def _prose(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _identifier(text: str) -> str:
    name = unicodedata.normalize("NFC", text)
    if len(name) > 120 or not name[0].isalnum() or not all(_fits_id(letter) for letter in name):
        raise ValueError(f"`{text[:60]}` is not an id: use up to 120 letters, digits, `-`, `_`, `+` and `.`")
    return name


def _fits_id(letter: str) -> bool:
    return letter.isalnum() or letter in "-_+." or unicodedata.category(letter).startswith("M")


def _flag(text: str) -> bool:
    if text.lower() not in _FLAGS:
        raise ValueError(f"`{text[:60]}` is neither true nor false")
    return _FLAGS[text.lower()]


def _leaves_the_repository(text: str) -> ValueError:
    return ValueError(f"`{text[:200]}` leaves the repository; give a path from its root")


def _checkout_path(text: str) -> str:
    path = posixpath.normpath(text.replace("\\", "/"))
    if re.match(r"/|~|[A-Za-z]:", path) or "\0" in path or posixpath.basename(path) == "..":
        raise _leaves_the_repository(text)
    return path


def _path(text: str) -> str:
    path = _checkout_path(text)
    if path.startswith("../"):
        raise _leaves_the_repository(text)
    return path


def _sha256(text: str) -> str:
    digest = text.lower().removeprefix("sha256:")
    if not re.fullmatch("[0-9a-f]{64}", digest):
        raise ValueError("is not a SHA-256 digest of 64 hexadecimal digits")
    return digest


def _count_schema(*_: object) -> core_schema.CoreSchema:
    """Counts are most of all evidence, so the usual spelling is read without calling into Python."""
    digits = core_schema.str_schema(pattern=r"^[0-9]{1,15}$", strict=True)
    return core_schema.union_schema(
        [
            core_schema.chain_schema([digits, core_schema.int_schema()]),
            core_schema.no_info_plain_validator_function(lambda text: quantities.parse_count(str(text).strip())),
        ],
        mode="left_to_right",
        custom_error_type="count",
        custom_error_message="is not a whole number such as 4000",
        serialization=core_schema.simple_ser_schema("int"),
    )


def _number_or(pattern: str, **bounds: int) -> dict[str, Any]:
    return {"type": ["number", "string"], "pattern": _pattern(pattern), **bounds}


def _string(pattern: str) -> dict[str, Any]:
    return {"type": "string", "pattern": _pattern(pattern)}


def _seconds(duration: timedelta) -> str:
    return f"{duration // timedelta(seconds=1)}s"


def _fraction(rate: Rate) -> str:
    return str(Fraction(rate.value))


Text = Annotated[str, _scalar(_text, _ANY_SCALAR, _prose)]
Verbatim = Annotated[str, _scalar(str, _ANY_SCALAR)]
Id = Annotated[str, _scalar(_identifier, _ANY_SCALAR)]
Group = Annotated[str, _scalar(str, _ANY_SCALAR, fold)]
Attribute = Annotated[str, _scalar(attribute_name, _ANY_SCALAR)]
RepositoryPath = Annotated[str, _scalar(_path, _ANY_SCALAR)]
CheckoutPath = Annotated[str, _scalar(_checkout_path, _ANY_SCALAR)]
"""It may start with `../`, where the root is a folder of a larger git repository."""
Sha256 = Annotated[str, _scalar(_sha256, _ANY_SCALAR)]
Flag = Annotated[bool, _scalar(_flag, {**_string("[A-Za-z]{2,5}"), "type": ["boolean", "string"]}, bool)]
Number = Annotated[Decimal, _scalar(quantities.parse_number, _number_or(quantities.NUMBER), quantities.plain)]
Limit = Annotated[Decimal, _scalar(quantities.parse_limit, _number_or(quantities.LIMIT, minimum=1), quantities.plain)]
RateField = Annotated[
    Rate, _scalar(quantities.parse_rate, _number_or(quantities.RATE, minimum=0, maximum=1), _fraction)
]
Duration = Annotated[timedelta, _scalar(quantities.parse_duration, _string(quantities.DURATION), _seconds)]
Day = Annotated[date, _scalar(quantities.parse_date, _string(quantities.DATE))]
Month = Annotated[str, _scalar(quantities.parse_month, _string(quantities.MONTH))]
Count = Annotated[
    int,
    GetPydanticSchema(
        _count_schema, lambda *_: {**_string(quantities.COUNT), "type": ["integer", "string"], "minimum": 0}
    ),
]


def _also(alternative: dict[str, Any]) -> GetPydanticSchema:
    return GetPydanticSchema(get_pydantic_json_schema=lambda core, to: {"anyOf": [to(core), alternative]})


def _unless_blank(value: object) -> object:
    return None if isinstance(value, str) and is_placeholder(value) else value


def _distinct_keys(value: Any, validate: Callable[[Any], dict[str, Any]]) -> dict[str, Any]:
    mapping = validate(value)
    if len(set(map(fold, mapping))) < len(value):
        raise ValueError("names the same thing twice, in different spellings")
    return mapping


Many = Annotated[tuple[T, ...], BeforeValidator(lambda value: () if value is None else value), _also({"type": "null"})]
"""A list, which may be left blank."""

Fillable = Annotated[T | None, BeforeValidator(_unless_blank), _also({"type": "string"})]
"""A value that a rule asks for. Left blank or as a placeholder it is None, and that rule reports it."""

ByGroup = Annotated[dict[Group, T], WrapValidator(_distinct_keys)]
ByAttribute = Annotated[dict[Attribute, T], WrapValidator(_distinct_keys)]
