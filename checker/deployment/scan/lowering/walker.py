"""The walk over ast-grep's tree, which hands each node to the function for its shape."""

import re
from collections.abc import Callable, Iterable, Mapping

from ast_grep_py import SgNode

from checker.deployment.scan.languages import Language
from checker.deployment.scan.syntax import Form, SourceError, Syntax

MAX_DEPTH = 400

_PLACED = frozenset(
    {Form.NUMBER, Form.TEXT, Form.TEMPLATE, Form.NULL, Form.CALL, Form.COMPARISON, Form.ARITHMETIC, Form.MEMBER}
)
"""Asking for a node's place is slow, so the other forms take their parent's."""
_TYPE_NAME = re.compile(r"[^\W\d]\w*(?:(?:\.|::|\\)[^\W\d]\w*)*")
_PLAIN_TYPES = frozenset(
    [
        "float",
        "double",
        "int",
        "long",
        "bool",
        "boolean",
        "string",
        "str",
        "number",
        "void",
        "var",
        "auto",
        "let",
        "val",
        "const",
        "final",
        "none",
        "null",
        "undefined",
        "any",
        "object",
        "optional",
        "annotated",
        "union",
        "list",
        "dict",
        "tuple",
        "map",
        "array",
        "task",
        "future",
        "promise",
        "result",
        "option",
        "vec",
        "self",
        "mut",
        "extends",
        "implements",
        "public",
        "private",
        "protected",
        "f32",
        "f64",
        "float32",
        "float64",
        "decimal",
        "error",
        "unknown",
        "dynamic",
    ]
)

Handler = Callable[["Walker", SgNode], Syntax | None]


class Walker:
    def __init__(self, language: Language, handlers: Mapping[str, Handler]) -> None:
        self.language, self._handlers = language, handlers
        self._depth = 0

    def lower(self, node: SgNode) -> Syntax | None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise SourceError(f"nests deeper than the limit of {MAX_DEPTH} levels", node.range().start.line + 1)
        lowered = self._handlers.get(node.kind(), contents)(self, node)
        self._depth -= 1
        if lowered and not lowered.line and lowered.form in _PLACED:
            placed(lowered, node)
        return lowered

    def value(self, node: SgNode | None) -> Syntax:
        return (node and self.lower(node)) or Syntax(Form.OTHER)

    def each(self, nodes: Iterable[SgNode]) -> list[Syntax]:
        return [lowered for node in nodes if (lowered := self.lower(node))]

    def inside(self, node: SgNode) -> list[Syntax]:
        return self.each(node.named_children())


def placed(lowered: Syntax, node: SgNode) -> Syntax:
    start = node.range().start
    lowered.line, lowered.column = start.line + 1, start.column + 1
    return lowered


def contents(walker: Walker, node: SgNode) -> Syntax | None:
    """A node of no known shape stands for its one child, or holds its several."""
    parts = walker.inside(node)
    if len(parts) == 1:
        return parts[0]
    return Syntax(Form.OTHER, node.kind(), parts) if parts else None


def tokens(node: SgNode) -> list[SgNode]:
    """A node's children, punctuation included, without its comments."""
    return [child for child in node.children() if not child.kind().endswith("comment")]


def named(node: SgNode) -> list[SgNode]:
    return [child for child in node.named_children() if not child.kind().endswith("comment")]


def type_names(text: str) -> tuple[str, ...]:
    names = (re.sub(r"::|\\", ".", name) for name in _TYPE_NAME.findall(text[:200]))
    return tuple(name for name in names if name.lower() not in _PLAIN_TYPES)
