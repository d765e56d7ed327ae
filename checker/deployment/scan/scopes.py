"""The variables of one file, and all that gives each a value. The order of statements is ignored."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from checker.deployment.scan.embedded import SourceText
from checker.deployment.scan.syntax import ANY_ITEM, Form, Role, Syntax
from checker.findings import Place

Steps = tuple[str, ...]
"""Fields, keys and items, taken one after another."""

_ADDERS = frozenset({"append", "add", "Add", "push", "push_back", "emplace_back"})
_SETTERS = frozenset({"put", "set", "setdefault", "Add", "add", "insert", "append", "Set"})
_MERGERS = frozenset({"update", "merge", "putAll", "addAll", "extend"})


class Assigned(NamedTuple):
    value: Syntax
    taken: Steps = ()
    """The part of the value that is taken, as in `a, b = value`."""
    into: Steps = ()
    """The part of the variable that is set, as in `variable.a = value`."""


@dataclass(eq=False, slots=True)
class Variable:
    name: str
    scope: "Scope"
    values: list[Assigned] = field(default_factory=list)
    types: list[str] = field(default_factory=list)
    is_declared: bool = True
    """False for a name from elsewhere, of which this file only sets a part."""


@dataclass(eq=False, slots=True)
class Scope:
    module: "Module"
    node: Syntax
    """A function, a class, or the whole file."""
    parent: "Scope | None" = None
    variables: dict[str, Variable] = field(default_factory=dict)
    outer_names: dict[str, str] = field(default_factory=dict)
    returns: list[Syntax] = field(default_factory=list)
    constructors: list[Syntax] = field(default_factory=list)

    @property
    def is_class(self) -> bool:
        return self.node.form is Form.CLASS

    @property
    def is_local(self) -> bool:
        return self.node.form is Form.FUNCTION

    def outward(self) -> "Iterator[Scope]":
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.parent

    @property
    def owner(self) -> "Scope | None":
        """The class that `self` belongs to here."""
        return next((scope for scope in self.outward() if scope.is_class), None)

    @property
    def function(self) -> "Scope":
        """The named function that this lies in, or failing that the file."""
        named = (scope for scope in self.outward() if scope.is_local and scope.node.text)
        return next(named, self.module.top)

    def declare(self, name: str) -> Variable:
        if name not in self.variables:
            self.variables[name] = Variable(name, self)
        return self.variables[name]

    def find(self, name: str) -> Variable | None:
        sees_members = self.module.language.has_implicit_self
        for scope in self.outward():
            if name in scope.variables and (scope is self or sees_members or not scope.is_class):
                return scope.variables[name]
        return None


class Module:
    def __init__(self, file: str, source: SourceText, root: Syntax, broken_lines: frozenset[int]) -> None:
        self.file, self.source, self.language, self.broken_lines = file, source, source.language, broken_lines
        self.top = Scope(self, root)
        self.inner: dict[Syntax, Scope] = {}
        """The scope of each function and class."""
        self.nodes: dict[Form, list[Syntax]] = {form: [] for form in Form}
        self.mentions: dict[str, list[Syntax]] = {}
        """The names and members, by their text."""
        self.classes: dict[str, list[Scope]] = {}
        self._visit(root)
        self._bind_all()

    def place(self, node: Syntax) -> Place:
        lines = self.source.lines
        if lines:
            return Place(self.file, (), lines[min(node.line, len(lines)) - 1], 1)
        return Place(self.file, (), node.line, node.column)

    def _visit(self, root: Syntax) -> None:
        root.scope, root.line, root.column = self.top, 1, 1
        nodes, mentions = self.nodes, self.mentions
        waiting = [root]
        while waiting:
            node = waiting.pop()
            form, scope = node.form, node.scope
            nodes[form].append(node)
            if form is Form.NAME or form is Form.MEMBER:
                mentions.setdefault(node.text, []).append(node)
            elif form is Form.FUNCTION or form is Form.CLASS:
                scope = self.inner[node] = Scope(self, node, scope)
            for part in reversed(node.parts):
                part.parent, part.scope = node, scope
                if not part.line:
                    part.line, part.column = _place_within(part, node)
                waiting.append(part)

    def _bind_all(self) -> None:
        for node in self.nodes[Form.OUTER]:
            node.scope.outer_names |= dict.fromkeys((name.text for name in node.parts), node.text)
        for node in self.nodes[Form.RETURN]:
            node.scope.returns += node.parts
        for node in self.nodes[Form.CLASS]:
            self.classes.setdefault(node.text, []).append(self.inner[node])
            if node.role is not Role.EXTENSION:
                node.scope.declare(node.text).values.append(Assigned(node))
        for node in self.nodes[Form.FUNCTION]:
            self._bind_function(node)
        # A plain assignment sets whichever variable is declared around it, so declarations come first.
        for node in sorted(self.nodes[Form.ASSIGNMENT], key=_binding_order):
            if not _is_in_pattern(node):
                self._bind(node.parts[0], node.parts[1] if len(node.parts) > 1 else None, (), node)
        for node in self.nodes[Form.CALL]:
            self._bind_mutation(node)

    def _bind_function(self, function: Syntax) -> None:
        scope, inner = function.scope, self.inner[function]
        if scope.is_class and (function.role is Role.CONSTRUCTOR or function.text == scope.node.text):
            function.role = Role.CONSTRUCTOR
            scope.constructors.append(function)
        elif function.text and function.role is Role.GETTER:
            scope.declare(function.text).values += map(Assigned, inner.returns)
        elif function.text:
            scope.declare(function.text).values.append(Assigned(function))
        for parameter in function.parameters:
            for holder in [inner, scope] if parameter.role is Role.FIELD else [inner]:
                variable = holder.declare(parameter.text)
                variable.values.append(Assigned(parameter))
                variable.types += parameter.types

    def _bind(self, target: Syntax, value: Syntax | None, taken: Steps, statement: Syntax) -> None:
        if target.form is Form.LIST:
            for position, part in enumerate(target.parts):
                self._bind(part, value, (*taken, str(position)), statement)
        elif target.form is Form.MAPPING:
            for pair in (part for part in target.parts if part.form is Form.PAIR):
                self._bind(pair.parts[0], value, (*taken, pair.text), statement)
        elif target.form is Form.ASSIGNMENT:  # A default within a pattern
            self._bind(target.parts[0], value, taken, statement)
            self._bind(target.parts[0], target.parts[-1], (), statement)
        elif found := self._target(target, statement):
            variable, into = found
            variable.types += statement.types
            if value:
                variable.values.append(Assigned(value, taken, into))

    def _bind_mutation(self, call: Syntax) -> None:
        receiver, name = call.receiver, call.name
        if receiver is None or not (name in _ADDERS or name in _SETTERS or name in _MERGERS):
            return
        found = self.holder_of(receiver)
        if found is None:
            return
        variable, into = found
        arguments = call.arguments
        if name in _MERGERS:
            for argument in arguments:
                is_pair = argument.form is Form.PAIR
                value, steps = (argument.parts[0], (*into, argument.text)) if is_pair else (argument, into)
                variable.values.append(Assigned(value, (), steps))
        elif len(arguments) == 1 and name in _ADDERS:
            variable.values.append(Assigned(arguments[0], (), (*into, ANY_ITEM)))
        elif len(arguments) == 2 and name in _SETTERS:
            key = arguments[0].text if arguments[0].form is Form.TEXT else ANY_ITEM
            variable.values.append(Assigned(arguments[1], (), (*into, key)))

    def _target(self, target: Syntax, statement: Syntax) -> tuple[Variable, Steps] | None:
        if target.form is not Form.NAME:
            return self.holder_of(target)
        scope, name = statement.scope, target.text
        if scope.outer_names.get(name) == "global":
            return self.top.declare(name), ()
        is_shared = name in scope.outer_names or (scope.node.role is Role.LAMBDA and self.language.name == "Ruby")
        if not is_shared and (statement.role is Role.DECLARATION or self.language.assignment_declares):
            return scope.declare(name), ()
        if variable := scope.find(name):
            return variable, ()
        variable = ((scope.owner if self.language.has_implicit_self else None) or self.top).declare(name)
        variable.is_declared = False
        return variable, ()

    def holder_of(self, node: Syntax) -> tuple[Variable, Steps] | None:
        """The variable that `a.b.c` or `self.b.c` starts at, and the steps from there."""
        steps: Steps = ()
        while node.form is Form.MEMBER:
            steps, node = (node.text, *steps), node.parts[0]
        variable = node.scope.find(node.text) if node.form is Form.NAME else None
        is_self = node.form is Form.SELF or bool(variable and _is_self(variable))
        if is_self and steps:
            return (node.scope.owner or self.top).declare(steps[0]), steps[1:]
        if node.form is not Form.NAME:
            return None
        if variable is None:
            variable = self.top.declare(node.text)
            variable.is_declared = False
        return variable, steps


def _place_within(part: Syntax, parent: Syntax) -> tuple[int, int]:
    placed = next((inner for inner in part.parts if inner.line), parent)
    return placed.line, placed.column


def _binding_order(assignment: Syntax) -> int:
    if assignment.role is Role.DECLARATION:
        return 0
    return 2 if assignment.parts[0].form is Form.MEMBER else 1


def _is_in_pattern(assignment: Syntax) -> bool:
    """JavaScript's `{name = value}` gives a default, which is bound with the pattern around it."""
    parent = assignment.parent
    if parent is None or assignment.scope.module.language.kin != "JavaScript":
        return False
    return parent.form in (Form.PAIR, Form.LIST)


def _is_self(variable: Variable) -> bool:
    """Go names a method's receiver, and JavaScript often keeps `this` in a variable."""
    return bool(variable.values) and variable.values[0].value.form is Form.SELF and not variable.values[0].into
