"""YAML as services use it: several documents, anchors, merges, repeated keys and other tools' tags."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ruamel.yaml.events import AliasEvent, CollectionEndEvent, MappingStartEvent, ScalarEvent, SequenceStartEvent

from checker.deployment.config.nodes import MAX_DEPTH, ConfigError, Node, scalar, too_deep
from checker.documents import yaml_reader

MAX_MERGED = 200_000
"""Keys that `<<` may copy within one file."""

_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "float", "int", "bool", "map", "seq")}


def read(text: str) -> list[Node]:
    try:
        return yaml_reader.with_events(text, _documents)
    except yaml_reader.YamlError as error:
        reason = error.message.removeprefix("this ").removeprefix("the file ")
        if "{{" in text:
            reason = "is a template, not YAML; bind the values file that fills it in"
        raise ConfigError(reason, error.line, error.column) from None


def _documents(events: Iterable[Any]) -> list[Node]:
    stream = Node("list", 1)
    open_nodes: list[tuple[Node, Node | None, Any]] = []
    anchors: dict[str, Node] = {}
    parent, key, merged = stream, None, 0
    for event in events:
        line, column = event.start_mark.line + 1, event.start_mark.column + 1
        if isinstance(event, MappingStartEvent | SequenceStartEvent):
            if len(open_nodes) >= MAX_DEPTH:
                raise too_deep(line)
            open_nodes.append((parent, key, event))
            parent, key = Node("mapping" if isinstance(event, MappingStartEvent) else "list", line, column), None
            continue
        if isinstance(event, CollectionEndEvent):
            node, (parent, key, event) = parent, open_nodes.pop()
            if (merged := merged + _merge(node)) > MAX_MERGED:
                raise ConfigError(f"merges more than {MAX_MERGED:,} keys with `<<`", line)
        elif isinstance(event, ScalarEvent):
            null = not event.style and event.value in ("~", "null", "Null", "NULL")
            node = scalar(None if null else event.value, line, column)
        elif isinstance(event, AliasEvent):
            if event.anchor not in anchors:
                raise ConfigError(f"uses `*{event.anchor}` before that anchor is complete", line, column)
            node = replace(anchors[event.anchor], line=line, column=column)
        else:
            continue
        if not isinstance(event, AliasEvent):
            if event.ctag is not None and event.tag not in _PLAIN_TAGS:
                node = Node("computed", node.line, node.column, f"{event.tag} {node.text}".strip())
            if event.anchor:
                anchors[event.anchor] = replace(node, bases=(*node.bases, key.text)) if key else node
        key = parent.take(node, key)
    return stream.values


def _merge(mapping: Node) -> int:
    """Apply `<<`, and count the keys seen. Parsers differ on a key written above it, so both values are kept."""
    count = 0
    for merge in mapping.children.pop("<<", ()):
        inherited: dict[str, list[Node]] = {}
        for source in merge.values if merge.kind == "list" else [merge]:
            if (count := count + len(source.children)) > MAX_MERGED:
                return count
            mapping.bases = tuple(dict.fromkeys((*mapping.bases, *source.bases)))[-MAX_DEPTH:]
            for key, nodes in source.children.items():
                inherited.setdefault(key, nodes)
        for key, nodes in inherited.items():
            own = mapping.children.get(key, [])
            if not own or (own[-1].line, own[-1].column) < (merge.line, merge.column):
                mapping.children[key] = own + nodes
                count += len(nodes) - 1
    return count
