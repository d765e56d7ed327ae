""".env files. Nothing is expanded: `${NAME}` stays text, and so is no number."""

import io

from dotenv.parser import parse_stream

from checker.deployment.config.nodes import ConfigError, Node, scalar


def read(text: str) -> list[Node]:
    root = Node("mapping", 1)
    for entry in parse_stream(io.StringIO(text)):
        source = entry.original.string
        line = entry.original.line + source[: len(source) - len(source.lstrip())].count("\n")
        if entry.error:
            raise ConfigError("has a line that is not NAME=value", line)
        if entry.key:
            root.add(entry.key, scalar(entry.value, line))
    return [root]
