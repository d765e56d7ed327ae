"""Java .properties files."""

import javaproperties

from checker.deployment.config.nodes import ConfigError, Node, scalar


def read(text: str) -> list[Node]:
    root, line = Node("mapping", 1), 1
    try:
        for element in javaproperties.parse(text):
            if isinstance(element, javaproperties.KeyValue):
                root.add(element.key, scalar(element.value, line))
            line += element.source.count("\n")
    except javaproperties.InvalidUEscapeError:
        raise ConfigError("has a `\\u` escape without four hexadecimal digits", line) from None
    return [root]
