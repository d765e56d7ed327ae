"""Comparisons of a distance or a similarity in SQL, in a file of its own or in a string."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from checker.deployment.scan.arguments import literal_at
from checker.deployment.scan.flow import Flow
from checker.deployment.scan.languages import SQL
from checker.deployment.scan.scopes import Module
from checker.deployment.scan.syntax import Form, Syntax
from checker.deployment.scan.vocabulary import MEASURE, OTHER_MEASURES, words

_HOLE = "\x01"
_COMMENT = re.compile(r"--[^\n]*|/\*[^*]{0,2000}\*/")
_KEYWORD = re.compile(r"\b(?:where|having|when|select)\b", re.IGNORECASE)
_VECTOR = re.compile(r"<=>|<->|<#>|<\+>|\w{0,30}(?:distance|similarity|cosine)\w{0,30}\s*\(", re.IGNORECASE)
_CLAUSE = re.compile(r"\b(?:where|having|when|and|or|if|select|on|return)\b|;", re.IGNORECASE)
_COMPARISON = re.compile(
    rf"(?<![<=#+>-])(?:<=|>=|<|>)(?![=#+>]|->)\s*\(?\s*'?(-?\d*\.?\d+|{_HOLE}|%\(\w+\)s|%[sf]|\?|\$\d{{1,3}}|[:@]\w+|\{{\w*\}}|[a-z_][\w.]*)",
    re.IGNORECASE,
)
_NAMED = re.compile(r"(?:%\(|[:@{])(\w+)(?:\)s|\})?")
_POSITIONAL = re.compile(r"%[sf]|\?")
_ROUTINE = re.compile(
    r"\b(?:function|procedure)\s+(?:\w+\.)?(\w+)\s*\(((?:[^()]|\([^()]{0,40}\)){0,1000})\)", re.IGNORECASE
)
_MAX_OPERAND = 300


class SqlComparison(NamedTuple):
    node: Syntax
    """Stands for the comparison: its text is the score's expression, and its parts are what it is compared with."""
    name: str


def comparisons_in(module: Module, flow: Flow) -> Iterator[SqlComparison]:
    for node in (*module.nodes[Form.TEMPLATE], *module.nodes[Form.TEXT]):
        if node.parent is None or node.parent.form is not Form.TEMPLATE:
            pieces = _pieces(node)
            text = "".join(piece.text if piece.form is Form.TEXT else _HOLE for piece in pieces)
            if ("<" in text or ">" in text) and (_KEYWORD.search(text) or "<=>" in text or "<->" in text):
                yield from _Query(node, pieces, text, flow).comparisons()


def _pieces(node: Syntax) -> list[Syntax]:
    return [piece for part in node.parts for piece in _pieces(part)] if node.form is Form.TEMPLATE else [node]


def _parameters_after(query: Syntax, call: Syntax) -> list[Syntax]:
    """They follow the query, one by one or in a list."""
    given = call.positional
    if query in given:
        given = given[given.index(query) + 1 :]
    return given[0].parts if given and given[0].form is Form.LIST else given


class _Query:
    def __init__(self, node: Syntax, pieces: list[Syntax], text: str, flow: Flow) -> None:
        self._node, self._pieces, self._flow = node, pieces, flow
        self._text = _COMMENT.sub(lambda comment: re.sub(r"[^\n]", " ", comment[0]), text)

    def comparisons(self) -> Iterator[SqlComparison]:
        has_vectors = _VECTOR.search(self._text) is not None
        is_query = re.search(r"\bselect\b.{0,2000}\bfrom\b", self._text, re.IGNORECASE | re.DOTALL) is not None
        for comparison in _COMPARISON.finditer(self._text) if has_vectors or is_query else ():
            operand = _CLAUSE.split(self._text[max(0, comparison.start() - _MAX_OPERAND) : comparison.start()])[-1]
            last_name = "".join(re.findall(r"\w+", operand)[-1:])
            is_measure = _VECTOR.search(operand) or not words(last_name).isdisjoint(
                MEASURE | {"score"} if has_vectors else MEASURE
            )
            if is_measure and words(operand).isdisjoint(OTHER_MEASURES) and comparison[1] != "0":
                piece, lines_down = self._place_of(comparison.start())
                node = literal_at(
                    piece, " ".join([*operand.split(), comparison[0].removesuffix(comparison[1]).strip()]), lines_down
                )
                node.parts = self._values(comparison)
                is_similarity = re.search(r"\b1\s*-|similarity|score", operand, re.IGNORECASE)
                yield SqlComparison(node, "similarity" if is_similarity else "distance")

    def _place_of(self, offset: int) -> tuple[Syntax, int]:
        """The piece that an offset lies in, and how many lines down it."""
        for piece in self._pieces:
            size = len(piece.text) if piece.form is Form.TEXT else 1
            if offset < size:
                break
            offset -= size
        return piece, piece.text.count("\n", 0, offset) if piece.form is Form.TEXT else 0

    def _values(self, comparison: re.Match[str]) -> list[Syntax]:
        written = comparison[1]
        piece, lines_down = self._place_of(comparison.start(1))
        if written == _HOLE:
            return [piece]
        if self._node.scope.module.language is SQL:
            values = self._of_routine(written, comparison.start())
        else:
            values = self._bound_to(written, len(_POSITIONAL.findall(self._text, 0, comparison.start())))
        literal = literal_at(piece, written, lines_down)
        return values if values and literal.form is not Form.NUMBER else [literal]

    def _bound_to(self, placeholder: str, earlier: int) -> list[Syntax]:
        """What the call that runs the query gives a placeholder, which has so many positional ones before it."""
        named = _NAMED.fullmatch(placeholder)
        position = int(placeholder[1:]) - 1 if placeholder.startswith("$") else earlier
        if not (named or placeholder.startswith(("$", "%", "?", "{"))):
            return []
        values = []
        for use in self._flow.uses(self._node):
            calls = [node for node in use.ancestors() if node.form is Form.CALL and node.scope is use.scope]
            if calls and named:
                pairs = (node for node in calls[-1].walk() if node.form is Form.PAIR)
                values += [pair.parts[0] for pair in pairs if pair.text.lstrip(":@") == named[1]]
            elif calls:
                values += _parameters_after(use, calls[0])[position:][:1]
        return values

    def _of_routine(self, name: str, offset: int) -> list[Syntax]:
        """The default of a stored function's parameter. Its callers are not followed, so the name stays too."""
        routines = list(_ROUTINE.finditer(self._text, 0, offset))
        if not routines:
            return []
        default = re.compile(rf"\b{re.escape(name)}\b[^,;=]{{0,60}}?(?:default|:?=)\s*(\d*\.?\d+)", re.IGNORECASE)
        values = [literal_at(self._node, name)]
        for setting in default.finditer(self._text, routines[-1].start(), offset):
            values.append(literal_at(self._node, setting[1], self._text.count("\n", 0, setting.start(1))))
        return values
