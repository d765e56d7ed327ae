"""A document as a form to fill in: what is known is written, the rest is blank, and the schema explains each key."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from checker.documents.base import FORMAT
from checker.documents.kinds import KINDS
from checker.documents.parsing import fields_at
from checker.documents.yaml_writer import inline
from checker.findings import KeyPath
from checker.wording import wrapped


@dataclass(frozen=True)
class Suggested:
    """A value that is written as a comment, for the person to take up or leave."""

    value: Any


@dataclass(frozen=True)
class Form:
    fields: Mapping[str, Any]
    """None is a blank."""
    then: str
    """The step after filling it in."""
    guidance: tuple[str, ...] = ()


def schema_comment(kind: str, path: str) -> str:
    """What leads an editor to the document's schema."""
    return f"yaml-language-server: $schema={'../' * path.count('/')}schemas/{kind}.schema.json"


def text(kind: str, id: str, path: str, form: Form) -> str:
    lines = [f"# {schema_comment(kind, path)}"]
    for paragraph in (KINDS[kind].__doc__ or "", *form.guidance):
        lines += wrapped(paragraph, 100, "# ", "# ")
    lines += [f"kind: {kind}", f"format: {FORMAT}", f"id: {inline(id)}"]
    for key, value in form.fields.items():
        lines += block(kind, (key,), value)
    return "\n".join(lines) + "\n"


def block(kind: str, keys: KeyPath, value: Any) -> Iterator[str]:
    """The lines of one key. Each has its description beside it."""
    if isinstance(value, Suggested):
        yield from (f"# {line}" for line in block(kind, keys, value.value))
        return
    field = fields_at(KINDS[kind], keys[:-1]).get(keys[-1])
    name, remark = f"{inline(keys[-1])}:", f"  # {field.description}" if field and field.description else ""
    value = dict(value) if isinstance(value, BaseModel) else value
    if isinstance(value, Mapping) and value:
        yield name + remark
        yield from (f"  {line}" for key, item in value.items() for line in block(kind, (*keys, key), item))
    elif isinstance(value, list) and value and isinstance(value[0], Mapping):
        yield name + remark
        yield from (f"  - {_row(row)}" for row in value)
    else:
        yield f"{name} {inline(value)}".rstrip() + remark


def _row(row: Any) -> str:
    if not isinstance(row, Mapping):
        return inline(row)
    return "{" + ", ".join(f"{inline(key)}: {_row(value)}" for key, value in row.items()) + "}"
