"""INI files. The standard parser gives no positions and drops a repeated key, so the lines are read here."""

import re

from checker.deployment.config.nodes import Node, scalar

_SECTION = re.compile(r"\s*\[([^\]]+)\]")
_ENTRY = re.compile(r"(\s*)([^\s#;=:][^=:]*+)[=:](.*)")
_TRAILING_COMMENT = re.compile(r"\s[#;].*")


def read(text: str) -> list[Node]:
    root = section = Node("mapping", 1)
    for number, line in enumerate(text.split("\n"), 1):
        if heading := _SECTION.match(line):
            name = heading[1].strip()
            if name not in root.children:
                root.add(name, Node("mapping", number))
            section = root.children[name][-1]
        elif entry := _ENTRY.match(line):
            value = _TRAILING_COMMENT.sub("", entry[3]).strip()
            if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'":
                value = value[1:-1]
            section.add(entry[2].strip(), scalar(value, number, len(entry[1]) + 1))
    return [root]
