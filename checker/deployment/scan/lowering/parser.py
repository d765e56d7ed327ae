"""Source text to the scan's syntax tree."""

from functools import cache
from typing import NamedTuple

from ast_grep_py import SgRoot

from checker.deployment.scan.languages import SHAPES, Language
from checker.deployment.scan.lowering import declarations, definitions, expressions, imports
from checker.deployment.scan.lowering.walker import Handler, Walker
from checker.deployment.scan.syntax import Form, Syntax

_HANDLERS = expressions.HANDLERS | declarations.HANDLERS | definitions.HANDLERS | imports.HANDLERS


class Parsed(NamedTuple):
    root: Syntax
    broken_lines: frozenset[int]
    """The lines on which the grammar could not place some token."""


@cache
def _handlers(language: Language) -> dict[str, Handler]:
    shapes = {kind: shape for shape, kinds in SHAPES.items() for kind in kinds.split()} | dict(language.shapes)
    return {kind: _HANDLERS[shape] for kind, shape in shapes.items()}


def parse(text: str, language: Language) -> Parsed:
    """The language must have a grammar: ast-grep ends the process, with no exception, on one that it lacks."""
    root = SgRoot(text, language.grammar).root()
    lowered = Walker(language, _handlers(language)).value(root)
    broken: set[int] = set()
    reached = 0
    for error in root.find_all(kind="ERROR"):
        span = error.range()
        broken.update(range(max(reached, span.start.line) + 1, span.end.line + 2))
        reached = max(reached, span.end.line)
    return Parsed(Syntax(Form.BLOCK, "", [lowered]), frozenset(broken))
