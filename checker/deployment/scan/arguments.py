"""What a call or a request gives a parameter: by keyword, by position, or anywhere in a request that is built."""

import re
from dataclasses import dataclass, field

from checker.deployment.scan.flow import Flow
from checker.deployment.scan.origins import Trail
from checker.deployment.scan.resolver import Resolver
from checker.deployment.scan.syntax import Form, Role, Syntax
from checker.deployment.scan.vocabulary import fold

_MAX_REGIONS = 60
_MAX_INDIRECTIONS = 3
_CONTAINERS = (Form.MAPPING, Form.CALL, Form.TEXT, Form.TEMPLATE, Form.LIST)
_KEYED_SETTERS = ("put", "set", "add", "append", "addproperty", "addformdatapart", "addparameter", "keyvaluepair")


@dataclass
class Given:
    values: list[Syntax] = field(default_factory=list)
    may_be_absent: bool = False
    hidden_in: list[Syntax] = field(default_factory=list)
    """What may give it unseen, such as `**options`."""


@dataclass
class Request:
    """The expressions of which a call's arguments are built."""

    regions: list[Syntax] = field(default_factory=list)
    hidden_in: list[Syntax] = field(default_factory=list)
    is_seen: bool = False
    """Whether any argument could be followed to a mapping or an object that is made."""


class Arguments:
    def __init__(self, resolver: Resolver, flow: Flow) -> None:
        self._resolver, self._flow = resolver, flow
        self._requests: dict[Syntax, Request] = {}

    def given(self, call: Syntax, name: str, position: int | None) -> Given:
        """For a `partial`, whatever each call of it gives counts too."""
        own = self._given_directly(call, name, position)
        runner = call.parts[0].parent
        if runner is None or runner is call or fold(runner.name) != "partial":
            return own
        completions = [use.called_by for use in self._flow.uses(runner) if use.called_by]
        remaining = position - len(call.positional) if position is not None else None
        later = [self._given_directly(completion, name, remaining) for completion in completions]
        return Given(
            own.values + [value for given in later for value in given.values],
            own.may_be_absent and (not later or any(given.may_be_absent for given in later)),
            own.hidden_in + [node for given in later for node in given.hidden_in],
        )

    def _given_directly(self, call: Syntax, name: str, position: int | None) -> Given:
        if keywords := [
            pair.parts[0] for pair in call.arguments if pair.form is Form.PAIR and fold(pair.text) == fold(name)
        ]:
            return Given(keywords)
        for at, argument in enumerate(call.positional if position is not None else []):
            if argument.form is Form.SPREAD and at <= (position or 0):
                return Given(hidden_in=[argument])
            if at == position and argument.form is not Form.MAPPING:
                return Given([argument])
        if position is None:
            return self.within(self.request_of(call), name, call)
        request = Request()
        for argument in call.arguments:
            if argument.role is Role.KEYWORDS or argument.form is Form.MAPPING:
                self._gather(request, argument, _MAX_INDIRECTIONS)
        request.regions += self.later_calls(call)
        return self.within(request, name, call)

    def within(self, request: Request, name: str, call: Syntax) -> Given:
        values = list(dict.fromkeys(value for region in request.regions for value in settings_in(region, name)))
        is_sure = len(values) > 1 or any(not _is_conditional(value, call) for value in values)
        return Given(values, not is_sure and not request.hidden_in, request.hidden_in)

    def request_of(self, call: Syntax) -> Request:
        if call not in self._requests:
            request = self._requests[call] = Request()
            for argument in call.arguments:
                self._gather(request, argument, _MAX_INDIRECTIONS)
            request.regions += self.later_calls(call)
        return self._requests[call]

    def later_calls(self, call: Syntax) -> list[Syntax]:
        """The setters that are called, and the fields that are set, on what a call makes."""
        regions: list[Syntax] = []
        waiting = [call]
        while waiting and len(regions) < _MAX_REGIONS:
            made = waiting.pop()
            is_kept = made.parent is not None and made.parent.form is Form.ASSIGNMENT
            for use in self._flow.uses(made) if is_kept else [made]:
                access = use.parent
                if access is None or access.form is not Form.MEMBER or access.parts[0] is not use:
                    continue
                if access.is_target and access.parent:
                    regions.append(access.parent)
                elif (later := access.called_by) and later not in regions:
                    regions.append(later)
                    waiting.append(later)
        return regions

    def _gather(self, request: Request, expression: Syntax, indirections: int) -> None:
        if expression in request.regions or len(request.regions) > _MAX_REGIONS:
            return
        request.regions.append(expression)
        request.is_seen |= expression.form in (Form.MAPPING, Form.CALL, Form.FUNCTION)
        for node in _references_in(expression) if indirections else []:
            is_spread = node.parent is not None and node.parent.form is Form.SPREAD
            trail = Trail()
            origins = [origin for origin in self._resolver.origins(node, trail=trail) if not origin.is_type]
            for origin in origins:
                is_made = origin.node.form in _CONTAINERS and not origin.fields
                if is_made:
                    self._gather(request, origin.node, indirections - 1)
                    request.regions += self.later_calls(origin.node)
                is_literal = origin.node.form is Form.MAPPING or origin.node.name == "dict"
                if is_spread and not (is_made and is_literal):
                    request.hidden_in.append(node)
            for made in (call for call in trail.entered if _constructs(self._resolver, call)):
                self._gather(request, made, indirections - 1)
                request.regions += self.later_calls(made)
            for assigned in (assigned for variable in trail.variables for assigned in variable.values):
                is_part = bool(assigned.into) or (
                    assigned.value.parent is not None and assigned.value.parent.form is Form.CALL
                )
                if is_part and assigned.value.parent:
                    request.regions.append(assigned.value.parent)
                if is_spread and assigned.into[:1] == ("*",):
                    request.hidden_in.append(node)


def _constructs(resolver: Resolver, call: Syntax) -> bool:
    return any(callee.form is Form.CLASS for callee in resolver.relations.callees(call))


def _references_in(expression: Syntax) -> list[Syntax]:
    """The variables, fields and calls in an expression whose values may be a part of the request."""
    if expression.form in (Form.NAME, Form.MEMBER):
        return [expression]
    if expression.form is Form.FUNCTION:
        return []
    if expression.form is Form.CALL:
        parts = [*expression.arguments, *filter(None, [expression.receiver])]
        return [expression, *(node for part in parts for node in _references_in(part))]
    return [node for part in expression.parts for node in _references_in(part)]


def settings_in(region: Syntax, name: str) -> list[Syntax]:
    """The values that keys, keywords, assignments, setters and texts give a name."""
    wanted = fold(name)
    setters = (wanted, f"with{wanted}", f"set{wanted}")
    values = []
    for node in region.walk():
        if node.form is Form.PAIR and fold(node.text) == wanted:
            values.append(node.parts[0])
        elif node.form is Form.ASSIGNMENT and fold(node.parts[0].name) == wanted:
            values += node.parts[1:]
        elif node.form is Form.CALL and len(node.arguments) == 1 and fold(node.name) in setters:
            values += node.positional
        elif node.form is Form.CALL and len(node.arguments) == 2 and fold(node.name) in _KEYED_SETTERS:
            values += node.arguments[1:] if fold(node.arguments[0].text) == wanted else []
        elif node.form is Form.TEXT and name.lower() in node.text.lower():
            values += _values_in_text(node, name)
    return values


def _values_in_text(text: Syntax, name: str) -> list[Syntax]:
    """As in a query string, or in JSON that is written by hand."""
    values = []
    for setting in re.finditer(
        rf"""\b{re.escape(name)}[\\"']{{0,3}} ?[:=][ \\"']{{0,4}}(\d*\.?\d+|$|[%{{\w])""", text.text, re.IGNORECASE
    ):
        siblings = text.parent.parts if text.parent and text.parent.form is Form.TEMPLATE else [text]
        if setting[1]:
            values.append(literal_at(text, setting[1]))
        else:
            values += siblings[siblings.index(text) + 1 :][:1]
    return values


def literal_at(text: Syntax, written: str, lines_down: int = 0) -> Syntax:
    """A node for a value that is written inside a text. Anything but a number cannot be followed."""
    is_number = re.fullmatch(r"-?\d*\.?\d+", written) is not None
    literal = Syntax(Form.NUMBER if is_number else Form.OTHER, written)
    literal.scope, literal.parent, literal.line = text.scope, text, text.line + lines_down
    literal.column = 1 if lines_down else text.column
    return literal


def _is_conditional(value: Syntax, call: Syntax) -> bool:
    """Whether a value is set in a branch that the call is not in."""
    around_call = set(call.ancestors())
    for ancestor in value.ancestors():
        if ancestor in around_call or ancestor.form in (Form.FUNCTION, Form.MAPPING):
            return False
        if ancestor.form is Form.CHOICE:
            return True
    return False
