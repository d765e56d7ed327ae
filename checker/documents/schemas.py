"""JSON Schemas: generated from the models, and applied with jsonschema. House schemas add to them."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from pydantic.json_schema import GenerateJsonSchema

from checker.documents import yaml_reader
from checker.documents.kinds import KINDS
from checker.documents.parsing import MAX_PROBLEMS, Problem

if TYPE_CHECKING:
    from jsonschema.protocols import Validator


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def get_default_value(self, schema: Any) -> Any:
        from pydantic.json_schema import NoDefault

        default = super().get_default_value(schema)
        return NoDefault if default is None else default


@cache
def schema(kind: str) -> dict[str, Any]:
    return {"$schema": _Generator.schema_dialect, **KINDS[kind].model_json_schema(schema_generator=_Generator)}


def schema_text(kind: str | None) -> str:
    """One kind's schema, or every kind's under its name."""
    return json.dumps(schema(kind) if kind else {name: schema(name) for name in KINDS}, indent=2) + "\n"


def validator(definition: Any) -> "Validator":
    """References resolve within the schema alone: an empty registry never reaches for the network."""
    from jsonschema import Draft202012Validator
    from jsonschema.validators import validator_for
    from referencing import Registry

    return validator_for(definition, Draft202012Validator)(definition, registry=Registry())


@cache
def _own_validator(kind: str) -> "Validator":
    return validator(schema(kind))


def violations(content: bytes, kind: str | None, house: Iterable[tuple[str, "Validator"]]) -> Iterator[Problem]:
    """What a document that loads breaks: in our schema for `kind`, if given, and in the named house schemas."""
    from itertools import islice

    from referencing.exceptions import Unresolvable

    data = yaml_reader.load(yaml_reader.decode(content), typed=True)
    if data.get("extra") is None:
        data["extra"] = {}  # So that a house schema's `required` under `extra` bites when there is no `extra`.
    own = [(f"schemas/{kind}.schema.json", _own_validator(kind))] if kind else []
    for name, applied in (*own, *house):
        try:
            for error in islice(applied.iter_errors(data), MAX_PROBLEMS):
                where = ".".join(map(str, error.absolute_path))
                message = f"{f'`{where}`: ' if where else ''}{error.message[:300]}"
                yield Problem("schema", message, f"meet {name}", tuple(error.absolute_path))
        except (Unresolvable, RecursionError):
            message = f"{name} has a `$ref` that leads out of it, nowhere or in a circle"
            yield Problem("schema", message, "keep what it refers to under `$defs` in the same file")
