"""Applying JSON Schemas to a tree's documents: ours, and the organisation's own in schemas/house/."""

import json
from collections.abc import Collection
from typing import TYPE_CHECKING

from checker.documents import schemas, yaml_reader
from checker.documents.kinds import KINDS, POLICY_KINDS
from checker.documents.parsing import Problem
from checker.repository.index import Index
from checker.repository.tree import Tree, Unreadable
from checker.wording import suggestion

if TYPE_CHECKING:
    from jsonschema.protocols import Validator

FOLDER = "schemas/house"


def schema_files(tree: Tree) -> list[str]:
    return [path for path in tree.files(FOLDER) if "/." not in path and not path.lower().endswith(".md")]


def problems(
    tree: Tree, index: Index, touched: Collection[str], added: Collection[str], house: Tree | None = None
) -> dict[str, list[Problem]]:
    """Our schemas apply to `touched` files. House schemas apply to every policy, and to `added` evidence."""
    found: dict[str, list[Problem]] = {}
    by_kind: dict[str, dict[bytes, tuple[str, Validator]]] = {}
    for source in filter(None, (tree, house)):
        for path in schema_files(source):
            kind = path.rpartition("/")[2].partition(".")[0]
            try:
                content = source.read(path, yaml_reader.MAX_BYTES)
                by_kind.setdefault(kind, {})[content] = path, _house_validator(kind, path, content)
            except (Unreadable, ValueError, RecursionError, yaml_reader.YamlError) as error:
                remedy = f"keep one JSON Schema for each kind as {FOLDER}/KIND.json"
                problem = Problem(
                    "schema", f"the house schema is unusable: {error}", remedy, (), getattr(error, "lineno", 1), 1
                )
                found |= {path: [problem]} if source is tree else {}
    for path, document in index.documents.items():
        housed = by_kind.get(document.kind, {}).values() if document.kind in POLICY_KINDS or path in added else ()
        if housed or path in touched:
            kind_applied = document.kind if path in touched else None
            if broken := list(dict.fromkeys(schemas.violations(tree.read(path), kind_applied, housed))):
                found[path] = broken
    return found


def _house_validator(kind: str, path: str, content: bytes) -> "Validator":
    from jsonschema import SchemaError

    if kind not in KINDS:
        raise ValueError(f"its name must start with a kind of document{suggestion(kind, KINDS)}")
    is_json = path.lower().endswith(".json")
    definition = json.loads(content) if is_json else yaml_reader.load(yaml_reader.decode(content), typed=True)
    if not isinstance(definition, dict) or not isinstance(definition.get("$schema", ""), str):
        raise ValueError("it is not a JSON Schema object")
    applied = schemas.validator(definition)
    try:
        applied.check_schema(definition)
    except SchemaError as error:
        raise ValueError(error.message[:300]) from None
    return applied
