"""TOML. The standard parser gives the values, and a look at the lines gives their positions."""

import re
import tomllib
from collections import Counter

from checker.deployment.config.nodes import MAX_DEPTH, ConfigError, Node, scalar, too_deep

Keys = tuple[str, ...]

_PART = r"""[\w-]++|"[^"\n]*+"|'[^'\n]*+'"""
_KEY = rf"(?:{_PART})(?:[ \t]*+\.[ \t]*+(?:{_PART}))*+"
_LONG_STRING = r"""\"\"\"[\s\S]*?\"\"\"|'''[\s\S]*?'''"""
_STRING = r"""\"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_HEADING = rf"(\[\[?)[ \t]*+({_KEY})[ \t]*+\]\]?"
_LINE = re.compile(rf"^[ \t]*+(?:{_HEADING}|({_KEY})[ \t]*+=)|#.*|{_LONG_STRING}|{_STRING}|[\[\]]", re.MULTILINE)
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+(?:{_PART})[ \t]*+){{{MAX_DEPTH}}}")


def read(text: str) -> list[Node]:
    if long := _LONG_KEY.search(text):  # The parser's time and memory grow with the square of a key's parts.
        raise too_deep(text.count("\n", 0, long.start()) + 1)
    try:
        data = tomllib.loads(text, parse_float=lambda number: number.replace("_", ""))
    except ValueError as error:
        reason, _, where = str(error).partition(" (at ")
        raise ConfigError(f"is not valid TOML: {reason}", *map(int, re.findall(r"\d+", where))) from None
    return [_node(data, (), _lines(text), 1)]


def _lines(text: str) -> dict[Keys, int]:
    lines: dict[Keys, int] = {}
    arrays: Counter[Keys] = Counter()
    table: Keys = ()
    line, seen = 1, 0
    open_brackets = 0
    for found in _LINE.finditer(text):
        if found[0] in ("[", "]"):
            open_brackets += 1 if found[0] == "[" else -1
        if open_brackets and found[1]:  # An array that starts a line inside another looks like a table's heading.
            open_brackets += found[0].count("[") - found[0].count("]")
            continue
        line, seen = line + text.count("\n", seen, found.start()), found.start()
        parts = tuple(part.strip("\"'") for part in re.findall(_PART, found[2] or found[3] or ""))
        if found[1]:
            table = ()
            for position, part in enumerate(parts, 1):
                table += (part,)
                if found[1] == "[[" and position == len(parts):
                    arrays[table] += 1
                if table in arrays:
                    table += (str(arrays[table] - 1),)
        keys = table if found[1] else table + parts
        for length in range(1, len(keys) + 1):
            lines.setdefault(keys[:length], line)
    return lines


def _node(value: object, keys: Keys, lines: dict[Keys, int], line: int) -> Node:
    line = lines.get(keys, line)
    if len(keys) > MAX_DEPTH:
        raise too_deep(line)
    if not isinstance(value, dict | list):
        return scalar(str(value).lower() if isinstance(value, bool) else str(value), line)
    node = Node("mapping" if isinstance(value, dict) else "list", line)
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        node.add(str(key), _node(child, (*keys, str(key)), lines, line))
    return node
