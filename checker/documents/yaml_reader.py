"""YAML to plain data, with every scalar kept as the text typed, and the position of any key on demand."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ruamel.yaml import YAML
from ruamel.yaml.cyaml import CParser  # type: ignore[attr-defined]
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from checker.documents.names import attribute_name
from checker.findings import KeyPath

MAX_BYTES = 1 << 20
MAX_DEPTH = 32
MAX_EXPANSION = 200_000
"""Values, plus their characters, that aliases may add to one document."""

T = TypeVar("T")

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_MERGE = object()
_NO_KEY = object()
_INTEGER = re.compile(r"[-+]?[0-9]{1,100}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_BOOLEANS = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}


class YamlError(Exception):
    def __init__(self, message: str, remedy: str, line: int = 1, column: int = 1) -> None:
        super().__init__(message)
        self.message, self.remedy, self.line, self.column = message, remedy, line, column


def _at(event: Any, message: str, remedy: str) -> YamlError:
    return YamlError(message, remedy, event.start_mark.line + 1, event.start_mark.column + 1)


def decode(content: bytes) -> str:
    """YAML, like JSON, is UTF-8 unless its first bytes show UTF-16 or UTF-32."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise YamlError("the file is not UTF-8 text", "save it again with the encoding UTF-8", line) from None


def load(text: str, *, typed: bool = False) -> Any:
    """The one document in `text`. With `typed`, plain scalars become the YAML 1.2 values that schemas see."""
    return with_events(text, lambda events: _build(events, typed))


def with_events(text: str, consume: Callable[[Iterable[Any]], T]) -> T:
    try:
        return consume(iter(CParser(text).get_event, None))
    except YAMLError:
        pass  # The C parser knows only YAML 1.1, and refuses `{max: 2:1}`: the pure one has the last word.
    try:
        return consume(YAML(typ="safe", pure=True).parse(text))
    except MarkedYAMLError as error:
        raise _syntax_error(error, text) from None
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        raise YamlError(
            "the file holds a character, escape or directive that YAML forbids", "remove it", line
        ) from None


def _syntax_error(error: Any, text: str) -> YamlError:
    unclosed = error.context_mark and re.search("quoted|flow|simple key", error.context or "")
    mark = error.context_mark if unclosed else error.problem_mark or error.context_mark
    line = source_line(text, mark.line + 1)
    if "\t" in line:
        remedy = "replace the tab with spaces"
    elif "\u00a0" in line:
        remedy = "replace the no-break spaces on this line with ordinary ones"
    else:
        remedy = "check the indentation, brackets and quotes; put text that holds `: ` or ` #` in quotes"
    return YamlError(f"this is not valid YAML: {error.problem}", remedy, mark.line + 1, mark.column + 1)


def _ordinary(text: str) -> object:
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _FLOAT.fullmatch(text) else _BOOLEANS.get(text, text)


def _build(events: Iterable[Any], typed: bool) -> Any:
    """One loop without recursion: this is where a large repository spends its time."""
    documents: list[Any] = []
    parents: list[tuple[Any, Any, Any]] = []
    anchors: dict[str, Any] = {}
    into: Any = documents
    key: Any = None  # None in a list; in a mapping, the key that awaits its value, or _NO_KEY.
    budget = MAX_EXPANSION
    for event in events:
        kind = type(event)
        if kind is ScalarEvent:
            value = event.value
            if event.ctag is not None and event.tag != "tag:yaml.org,2002:str":
                raise _tag_error(event)
            if not event.style and event.ctag is None:
                if key is _NO_KEY:
                    if value == "<<":
                        value = _MERGE
                elif value in _NULLS:
                    value = None
                elif typed:
                    value = _ordinary(value)
            elif not value.isascii() and re.search("[\ud800-\udfff]", value):
                raise _at(event, "this text holds half of a surrogate pair", "type the character itself")
            if event.anchor:
                anchors[event.anchor] = value
        elif kind is MappingStartEvent or kind is SequenceStartEvent:
            if event.ctag is not None:
                raise _tag_error(event)
            if len(parents) >= MAX_DEPTH:
                raise _at(event, f"the file nests more than {MAX_DEPTH} levels deep", "flatten it")
            parents.append((into, key, event))
            into, key = ({}, _NO_KEY) if kind is MappingStartEvent else ([], None)
            continue
        elif kind is MappingEndEvent or kind is SequenceEndEvent:
            value = into
            into, key, event = parents.pop()
            if kind is MappingEndEvent and _MERGE in value:
                value = _merged(value, event)
            if event.anchor:
                anchors[event.anchor] = value
        elif kind is AliasEvent:
            if event.anchor not in anchors:
                raise _at(event, f"no anchor `&{event.anchor}` is complete above this alias", "define it first")
            value = anchors[event.anchor]
            budget = _spend(budget, value, len(parents), event)
        elif kind is DocumentStartEvent and documents:
            raise _at(event, "a second document starts here", "keep one document in each file")
        else:
            continue

        if key is None:
            into.append(value)
        elif key is not _NO_KEY:
            into[key] = value
            key = _NO_KEY
        elif type(value) is not str and value is not _MERGE:
            raise _at(event, "a key must be plain text", "put the key in quotes")
        elif value in into:
            raise _at(event, f"the key `{'<<' if value is _MERGE else value}` appears twice", "remove one")
        else:
            key = value
    if not documents or documents[0] is None:
        raise YamlError("the file is empty", "delete it, or start a document with `agcheck new`")
    return documents[0]


def _tag_error(event: Any) -> YamlError:
    return _at(event, f"the tag `{event.tag}` is not allowed", "remove it, or quote text that starts with `!`")


def _merged(mapping: dict[Any, Any], event: Any) -> dict[str, Any]:
    sources = mapping.pop(_MERGE)
    for source in sources if isinstance(sources, list) else [sources]:
        if not isinstance(source, dict):
            raise _at(event, "`<<` can merge only mappings", "point it at an anchor on a mapping")
        for key, value in source.items():
            mapping.setdefault(key, value)
    return mapping


def _spend(budget: int, value: Any, depth: int, event: Any) -> int:
    budget -= 1 + (len(value) if isinstance(value, str) else 0)
    if budget < 0 or depth > MAX_DEPTH:
        limits = f"{MAX_EXPANSION:,} values and characters, or {MAX_DEPTH} levels"
        raise _at(event, f"aliases expand past the limit of {limits}", "write the values out")
    if isinstance(value, dict | list):
        for child in (*value, *value.values()) if isinstance(value, dict) else value:
            budget = _spend(budget, child, depth + 1, event)
    return budget


class Positions:
    """The line and column, from 1, of each key and list item in a document that loads."""

    def __init__(self, text: str) -> None:
        self.exact = with_events(text, _positions)
        self._folded = {_folded(keys): spot for keys, spot in self.exact.items()}

    def of(self, keys: KeyPath) -> tuple[int, int]:
        """The position of `keys`, or of the nearest thing above it that is written."""
        while keys and keys not in self.exact and _folded(keys) not in self._folded:
            keys = keys[:-1]
        return self.exact.get(keys) or self._folded.get(_folded(keys), (1, 1))


def _folded(keys: KeyPath) -> KeyPath:
    return tuple(attribute_name(key) if isinstance(key, str) else key for key in keys)


def _positions(events: Iterable[Any]) -> dict[KeyPath, tuple[int, int]]:
    found: dict[KeyPath, tuple[int, int]] = {}
    frames: list[list[Any]] = []  # For each open collection: its path, and its next index or waiting key.
    for event in events:
        if isinstance(event, MappingEndEvent | SequenceEndEvent):
            frames.pop()
        elif isinstance(event, ScalarEvent | AliasEvent | MappingStartEvent | SequenceStartEvent):
            path: KeyPath = ()
            if frames:
                parent, step = frames[-1]
                path = (*parent, getattr(event, "value", "") if step is None else step)
                frames[-1][1] = path[-1] if step is None else step + 1 if isinstance(step, int) else None
            found.setdefault(path, (event.start_mark.line + 1, event.start_mark.column + 1))
            if isinstance(event, MappingStartEvent | SequenceStartEvent):
                frames.append([path, None if isinstance(event, MappingStartEvent) else 0])
    return found


def source_line(text: str, line: int) -> str:
    lines = re.split(r"\r\n|\r|\n", text, maxsplit=line)
    return lines[line - 1] if 0 < line <= len(lines) else ""
