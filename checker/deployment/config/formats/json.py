"""JSON, with the comments and trailing commas that settings files often have."""

import json
import re

from checker.deployment.config.nodes import MAX_DEPTH, ConfigError, Node, scalar, too_deep

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = re.compile(rf"({_STRING})|//[^\n]*+|/\*[\s\S]*?(?:\*/|\Z)")
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
_TOKEN = re.compile(rf"{_STRING}|[\[\]{{}}\n]|[^\s\[\]{{}},:]+")


def read(text: str) -> list[Node]:
    for extra in (_COMMENT, _LAST_COMMA):
        text = extra.sub(lambda found: found[1] or re.sub(".", " ", found[0]), text)
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        raise ConfigError(f"is not valid JSON: {error.msg}", error.lineno, error.colno) from None
    return _nodes(text)


def _nodes(text: str) -> list[Node]:
    """The standard parser has accepted the text, but gives no positions."""
    open_nodes = [Node("list", 1)]
    key: Node | None = None
    line, line_start = 1, 0
    for token in _TOKEN.finditer(text):
        word, parent, column = token[0], open_nodes[-1], token.start() - line_start + 1
        if word == "\n":
            line, line_start = line + 1, token.end()
            continue
        if word in "]}":
            open_nodes.pop()
            continue
        if word in "[{":
            if len(open_nodes) > MAX_DEPTH:
                raise too_deep(line)
            open_nodes.append(node := Node("list" if word == "[" else "mapping", line, column))
        else:
            node = scalar(json.loads(word) if word[0] == '"' else None if word == "null" else word, line, column)
        key = parent.take(node, key)
    return open_nodes[0].values
