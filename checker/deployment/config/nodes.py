"""The one shape that every configuration format is read into. It keeps positions, and repeated keys."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

MAX_BYTES = 4 << 20
MAX_DEPTH = 64


class ConfigError(Exception):
    """A file that was not understood. The message completes the sentence "the file ..."."""

    def __init__(self, message: str, line: int = 1, column: int = 1) -> None:
        super().__init__(message)
        self.message, self.line, self.column = message, line, column


def too_deep(line: int = 1) -> ConfigError:
    return ConfigError(f"nests more than {MAX_DEPTH} levels deep", line)


@dataclass(eq=False, slots=True)
class Node:
    """A value, at the position of its key. `computed` is anything that only the running service can know."""

    kind: Literal["text", "null", "computed", "mapping", "list"]
    line: int
    column: int = 1
    text: str = ""
    children: dict[str, list["Node"]] = field(default_factory=dict)
    """Every value given to each key, in the file's order. A list's keys are its positions."""
    bases: tuple[str, ...] = ()
    """The classes or sections that a mapping inherits from."""

    def add(self, key: str, child: "Node") -> None:
        self.children.setdefault(key, []).append(child)

    def append(self, child: "Node") -> None:
        self.add(str(len(self.children)), child)

    def take(self, node: "Node", key: "Node | None") -> "Node | None":
        """Add the next node of a stream, in which keys and values alternate. Gives the key that awaits a value."""
        if self.kind == "list":
            self.append(node)
        elif key is None:
            return node
        else:
            node.line, node.column = key.line, key.column
            self.add(key.text, node)
        return None

    def get(self, key: str) -> "Node | None":
        return self.children[key][-1] if key in self.children else None

    @property
    def values(self) -> list["Node"]:
        return [nodes[-1] for nodes in self.children.values()]


def mappings_in(documents: Iterable[Node]) -> Iterator[Node]:
    """Each once, however many aliases it has."""
    waiting, seen = list(documents), set()
    while waiting:
        node = waiting.pop()
        if node.children and id(node.children) not in seen:
            seen.add(id(node.children))
            waiting += node.values
            if node.kind == "mapping":
                yield node


def scalar(text: str | None, line: int, column: int = 1) -> Node:
    return Node("text", line, column, text) if text and text.strip() else Node("null", line, column)
