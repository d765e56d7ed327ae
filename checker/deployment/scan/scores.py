"""Where a score comes from, and what is done to it on the way."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from checker.deployment.config.key_names import word_set
from checker.deployment.scan import vocabulary
from checker.deployment.scan.matchers import Matchers, MatcherUse
from checker.deployment.scan.origins import FEW_STEPS, Calls, Origin, Trail
from checker.deployment.scan.resolver import Resolver
from checker.deployment.scan.scopes import Steps
from checker.deployment.scan.syntax import ANY_ITEM, Form, Syntax
from checker.deployment.scan.values import Evaluator, calculate
from checker.deployment.scan.verdicts import is_field, takes_score
from checker.deployment.scan.vocabulary import fold, words
from checker.documents.vendor import KnownCall

_MAX_VISITS = 60
_MAX_DISTANCE = 2
"""How many calls into libraries a score is followed back through."""
_FEWEST_PLACES = 2
_ROUNDINGS = word_set("round tofixed tostringasfixed int")
_SUMMARIES = _ROUNDINGS | word_set("min max mean average avg median abs minimum maximum clip clamp")
"""These give a score of the same kind as those that they are given."""


class Scaling(NamedTuple):
    """`factor * score + offset`, where the factor is kept as a fraction so that a division stays exact."""

    times: Decimal = Decimal(1)
    over: Decimal = Decimal(1)
    offset: Decimal = Decimal(0)

    def of(self, symbol: str, constant: Decimal, is_constant_first: bool) -> "Scaling | None":
        """The scaling of x, if this is that of `x symbol constant`."""
        if symbol == "*" and constant:
            return self._replace(times=self.times * constant)
        if symbol == "/" and constant and not is_constant_first:
            return self._replace(over=self.over * constant)
        shift = calculate("/", self.times * constant, self.over)
        if shift is None or symbol not in ("+", "-"):
            return None
        if symbol == "-" and is_constant_first:
            return Scaling(-self.times, self.over, self.offset + shift)
        return self._replace(offset=self.offset + (shift if symbol == "+" else -shift))

    def undo(self, value: Decimal) -> Decimal | None:
        return calculate("/", (value - self.offset) * self.over, self.times)


UNSCALED = Scaling()


@dataclass
class Provenance:
    names: set[str] = field(default_factory=set)
    """The words of the variables and fields that hold the score."""
    makers: set[str] = field(default_factory=set)
    """The words of the functions that give it, and of their objects."""
    inputs: set[str] = field(default_factory=set)
    """The words of what it is computed from."""
    scores: dict[MatcherUse, set[Scaling | None]] = field(default_factory=dict)
    """The catalogued matchers that give it, each with what is done to its score. None for what cannot be undone."""
    thresholds: list[MatcherUse] = field(default_factory=list)
    """The matchers whose own threshold it is."""
    embeddings: list[MatcherUse] = field(default_factory=list)
    alterations: list[Syntax] = field(default_factory=list)
    """The arithmetic that is done to it once it is a score."""
    origins: set[Syntax] = field(default_factory=set)
    files: set[str] = field(default_factory=set)
    input_files: set[str] = field(default_factory=set)
    visited: set[object] = field(default_factory=set)


class _Way(NamedTuple):
    """How far back the search has come."""

    calls: Calls = ()
    scaling: Scaling | None = UNSCALED
    distance: int = 0
    """Above 0, what is found is an input of the score and not the score."""


class ScoreTracer:
    def __init__(self, resolver: Resolver, evaluator: Evaluator, matchers: Matchers) -> None:
        self._resolver, self._evaluator, self._matchers = resolver, evaluator, matchers

    def trace(self, node: Syntax, path: Steps = ()) -> Provenance:
        provenance = Provenance()
        self._trace(provenance, node, path, _Way())
        return provenance

    def fields_of(self, node: Syntax) -> list[str]:
        """The fields that are read from what a call returns."""
        return [
            step for origin in self._resolver.origins(node) if origin.node.form is Form.CALL for step in origin.fields
        ]

    def names_of(self, node: Syntax) -> frozenset[str]:
        """The words of the variables and keys that a value passes through."""
        trail = Trail()
        fields = [step for origin in self._resolver.origins(node, trail=trail) for step in origin.fields[-1:]]
        fields = [step for step in fields if step.lower() != "text"]  # What a user types is read from this field.
        return frozenset().union(*map(words, fields), *(words(variable.name) for variable in trail.variables))

    def _trace(self, provenance: Provenance, node: Syntax, path: Steps, way: _Way) -> None:
        if (node, path, way.scaling) in provenance.visited or len(provenance.visited) > _MAX_VISITS:
            return
        provenance.visited.add((node, path, way.scaling))
        trail = Trail(max_steps=FEW_STEPS)
        origins = self._resolver.origins(node, path, way.calls, trail)
        names = provenance.inputs if way.distance else provenance.names
        names.update(words(node.name), *(words(variable.name) for variable in trail.variables))
        for call in trail.entered:
            (provenance.inputs if way.distance else provenance.makers).update(_words_of_call(call))
            provenance.inputs.update(*(words(argument.name) for argument in call.positional))
        for origin in origins:
            names.update(*map(words, origin.fields))
            if not way.distance and origin.node.form not in (Form.NUMBER, Form.NULL, Form.TEXT):
                provenance.origins.add(origin.node)
                provenance.files.add(origin.node.scope.module.file)
            elif way.distance:
                provenance.input_files.add(origin.node.scope.module.file)
            self._trace_origin(provenance, origin, way._replace(calls=origin.calls))
        for variable in trail.variables if not way.distance else ():
            self._trace_written_into(provenance, variable.scope.module.mentions.get(variable.name, []), way)

    def _trace_origin(self, provenance: Provenance, origin: Origin, way: _Way) -> None:
        node = origin.node
        if node.form is Form.ARITHMETIC:
            self._trace_arithmetic(provenance, node, way)
        elif node.form is Form.CALL:
            self._trace_call(provenance, origin, way)
        elif node.form in (Form.LIST, Form.COMPREHENSION) and not origin.path:
            self._trace(provenance, node, (ANY_ITEM,), way)

    def _trace_written_into(self, provenance: Provenance, mentions: list[Syntax], way: _Way) -> None:
        """Some libraries write the score into an argument."""
        for mention in mentions:
            call = mention.parent
            if call and call.form is Form.CALL and len(call.arguments) > 2 and (use := self._matchers.use_at(call)):
                known = use.operation
                if isinstance(known, KnownCall) and known.score_argument == call.parts.index(mention) - 1:
                    provenance.scores.setdefault(use, set()).add(way.scaling)

    def _trace_arithmetic(self, provenance: Provenance, node: Syntax, way: _Way) -> None:
        constants = [self.constant(part, way.calls) for part in node.parts]
        if constants.count(None) == 1:
            at = constants.index(None)
            constant = constants[1 - at] or Decimal(0)
            scaling = way.scaling.of(node.text, constant, at == 1) if way.scaling else None
            is_complement = node.text == "-" and at == 1 and constant == 1  # As from a distance to a similarity
            if not way.distance and not is_complement:
                provenance.alterations.append(node)
            self._trace(provenance, node.parts[at], (), way._replace(scaling=scaling))
        elif None in constants:
            is_score = any(not words(part.name).isdisjoint(vocabulary.MEASURE | {"score"}) for part in node.parts)
            if not way.distance and is_score:
                provenance.alterations.append(node)
            if not way.distance:
                provenance.makers.update(*(words(part.name) for part in node.walk() if part.form is Form.CALL))
                provenance.makers.update(["matmul"] if node.text == "@" else [])
            for part in node.parts:
                self._trace(
                    provenance, part, (), way._replace(scaling=None, distance=way.distance or int(not is_score))
                )

    def constant(self, node: Syntax, calls: Calls = ()) -> Decimal | None:
        """The one number that an expression can be."""
        if node.form is Form.NUMBER:
            return Decimal(node.text)
        if not node.name.isupper():
            return None
        evaluation = self._evaluator.evaluate([node], calls)
        return evaluation.numbers[0] if evaluation.is_followed and len(evaluation.numbers) == 1 else None

    def _trace_call(self, provenance: Provenance, origin: Origin, way: _Way) -> None:
        call = origin.node
        if use := self._matchers.use_at(call):
            if takes_score(use, origin.path):
                provenance.scores.setdefault(use, set()).add(way.scaling)
            elif use.operation.returns == "embedding":
                provenance.embeddings.append(use)
            elif any(is_field(step, use.row.threshold_fields) for step in origin.fields):
                provenance.thresholds.append(use)
            return
        (provenance.inputs if way.distance else provenance.makers).update(_words_of_call(call))
        receiver = call.receiver
        if receiver and origin.fields:  # As in `matcher.findBestMatch(face).distance`
            for maker in self._resolver.origins(receiver, origin.path, way.calls):
                if maker.node.form is Form.CALL and self._matchers.use_at(maker.node):
                    self._trace_call(provenance, maker, way)
        parts = [*call.positional, *filter(None, [receiver])]
        if fold(call.name) in _SUMMARIES:
            if not way.distance and _distorts(call):
                provenance.alterations.append(call)
                way = way._replace(scaling=None)
            for part in parts:
                self._trace(provenance, part, origin.path, way)
        elif way.distance < _MAX_DISTANCE:
            known = len(provenance.scores)
            for part in parts if not origin.fields else call.positional:
                self._trace(provenance, part, (), _Way(way.calls, None, way.distance + 1))
            if len(provenance.scores) > known:
                provenance.alterations.append(call)


def _distorts(summary: Syntax) -> bool:
    """Whether it cuts a score off at a number, or rounds it to fewer than two places."""
    numbers = [Decimal(part.text) for part in summary.positional if part.form is Form.NUMBER]
    if fold(summary.name) in _ROUNDINGS:
        return not numbers or numbers[-1] < _FEWEST_PLACES
    return bool(numbers)


def _words_of_call(call: Syntax) -> frozenset[str]:
    receiver = call.receiver
    return words(call.name) | words(receiver.name if receiver else "")
