"""Plain data to YAML that reads back the same here, and in any YAML 1.1 or 1.2 tool."""

import io
import re
from collections.abc import Mapping
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from pydantic import BaseModel
from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from checker.documents.quantities import Rate, spell_duration

_TAG = "tag:yaml.org,2002:"
_UNAMBIGUOUS = re.compile(
    r"(?!(?i:y|n|yes|no|on|off|true|false|null)$)[^\W\d_][^:?#]*|[0-9.]+(%| [a-z]+| in [0-9]+)|[0-9]+(\+|-[0-9]+)"
)
_SHORT = 72


def dump(data: Mapping[str, Any], comment: str = "") -> str:
    """A document's text, under a comment. Keys whose value is None are left out."""
    heading = "".join(f"# {line}".rstrip() + "\n" for line in comment.splitlines())
    return heading + _serialize(_node(data, 0))


def inline(value: object) -> str:
    """One value as it would stand after `key: `, on one line. None gives nothing."""
    if value is None:
        return ""
    return _serialize(SequenceNode(_TAG + "seq", [_node(value, 1)], flow_style=True)).strip()[1:-1]


def _serialize(node: Node) -> str:
    yaml = YAML(typ="safe", pure=True)
    yaml.width = 1 << 20
    yaml.indent(mapping=2, sequence=4, offset=2)
    text = io.StringIO()
    yaml.serialize(node, text)
    return text.getvalue()


def _node(value: Any, depth: int, *, row: bool = False) -> Node:
    """List items and short collections of scalars go on one line each, so that counts read as a table."""
    if isinstance(value, BaseModel):
        value = {name: getattr(value, name) for name in type(value).model_fields if name in value.model_fields_set}
    if isinstance(value, Mapping):
        pairs = [(_scalar(key), _node(item, depth + 1)) for key, item in value.items() if item is not None]
        flow = depth > 0 and (row or _is_short([node for pair in pairs for node in pair]))
        return MappingNode(_TAG + "map", pairs, flow_style=flow)
    if isinstance(value, list | tuple):
        items = [_node(item, depth + 1, row=True) for item in value]
        return SequenceNode(_TAG + "seq", items, flow_style=_is_short(items) or all(type(v) is int for v in value))
    return _scalar(value)


def _is_short(nodes: list[Node]) -> bool:
    return all(isinstance(node, ScalarNode) for node in nodes) and sum(len(n.value) + 2 for n in nodes) < _SHORT


def _scalar(value: object) -> ScalarNode:
    if value is None:
        return ScalarNode(_TAG + "null", "null")
    if isinstance(value, bool):
        return ScalarNode(_TAG + "bool", str(value).lower())
    if isinstance(value, Rate) and re.fullmatch(r"[0-9]+(\.[0-9]+)?", value.text):
        value = Decimal(value.text)
    if isinstance(value, int | float | Decimal):
        number = f"{Decimal(str(value)):f}"
        return ScalarNode(_TAG + ("float" if "." in number else "int"), number)
    if isinstance(value, date):
        return ScalarNode(_TAG + "timestamp", value.isoformat())
    text = spell_duration(value) if isinstance(value, timedelta) else str(value)
    return ScalarNode(_TAG + "str", text, style=None if _UNAMBIGUOUS.fullmatch(text) and text.isprintable() else '"')
