"""How functions and classes stand to each other: who calls, extends, constructs or sets what."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from checker.deployment.scan import idioms
from checker.deployment.scan.origins import Calls, Trail
from checker.deployment.scan.scopes import Assigned, Scope, Steps, Variable
from checker.deployment.scan.syntax import Form, Role, Syntax
from checker.deployment.scan.vocabulary import fold, is_compound

if TYPE_CHECKING:
    from checker.deployment.scan.resolver import Resolver

T = TypeVar("T")

_MAX_NAMESAKES = 3
_MAX_BASES = 20
_NO_CALLS: tuple[list[Syntax], bool] = ([], True)
_UNTRACED = (Form.PARAMETER, Form.SELF, Form.CLASS)
"""Origins that say nothing of what an object is."""


class Relations:
    def __init__(self, resolver: "Resolver") -> None:
        self._resolver, self._program = resolver, resolver.program
        self._answers: dict[object, Any] = {}
        self._asked: set[object] = set()

    def abandon_questions(self) -> None:
        self._asked.clear()

    def _once(self, question: object, answer: Callable[[], T], meanwhile: T) -> T:
        """A question that its own answer depends on gets `meanwhile`."""
        if question in self._asked:
            return meanwhile
        if question not in self._answers:
            self._asked.add(question)
            self._answers[question] = answer()
            self._asked.discard(question)
        known: T = self._answers[question]
        return known

    # Calls

    def callees(self, call: Syntax) -> list[Syntax]:
        """The application's own functions and classes that a call may call."""
        return self._once(("callees", call), lambda: self._callees(call), [])

    def _callees(self, call: Syntax) -> list[Syntax]:
        callee = call.parts[0]
        if callee.form is Form.SELF and call.scope.owner:
            return [call.scope.owner.node]
        if call.name == "__init__" or (callee.form is Form.NAME and callee.text == "super" and call.arguments):
            return [base.node for base in self._bases(call.scope.owner)] if call.scope.owner else []
        origins = self._resolver.origins(callee)
        own = [origin.node for origin in origins if origin.node.form in (Form.FUNCTION, Form.CLASS) and not origin.path]
        if any(node.form is Form.CLASS or node.scope.module.inner[node].returns for node in own):
            return own
        is_untraced = all(origin.node.form in _UNTRACED or origin.node in own for origin in origins)
        if is_untraced and call.receiver and is_compound(call.name):
            return own + [function for function in self.functions_named(call.name, call) if function not in own]
        return own

    def functions_named(self, name: str, near: Syntax) -> list[Syntax]:
        """The application's functions of a name, unless so many have it that it tells nothing."""
        home = near.scope.module
        modules = dict.fromkeys([home, *self._program.defining(name, home)])
        functions = [node for module in modules for node in module.nodes[Form.FUNCTION] if name_of(node) == name]
        others = [function for function in functions if function not in near.ancestors()]
        return others if len(others) <= _MAX_NAMESAKES else []

    def targets(self, call: Syntax) -> list[Syntax]:
        """The functions that a call may run, constructors among them."""
        functions = []
        for callee in self.callees(call):
            is_class = callee.form is Form.CLASS
            functions += self._constructors(callee.scope.module.inner[callee]) if is_class else [callee]
        return functions

    def _constructors(self, owner: Scope) -> list[Syntax]:
        for scope in self._lineage(owner):
            if constructors := [each for part in self._program.parts_of(scope) for each in part.constructors]:
                return constructors
        return []

    def callers(self, function: Syntax) -> tuple[list[Syntax], bool]:
        """The calls that may run a function, and whether all files that might hold one were read."""
        return self._once(("callers", function), lambda: self._callers(function), _NO_CALLS)

    def _callers(self, function: Syntax) -> tuple[list[Syntax], bool]:
        owner = function.scope if function.scope.is_class else None
        if owner and function.role is Role.CONSTRUCTOR:
            calls, is_complete = self.constructions(owner)
            return [call for call in calls if function in self.targets(call)], is_complete
        name = name_of(function)
        if not name:
            return [], True
        calls, is_complete = self.calls_named(name, function, owner.node.text if owner else "")
        return [call for call in calls if self._may_run(call, function)], is_complete

    def _may_run(self, call: Syntax, function: Syntax) -> bool:
        if len(call.positional) > len(function.parameters) and all(part.role is None for part in function.parameters):
            return False
        if callees := self.callees(call):
            return function in callees
        is_method = function.scope.is_class and call.receiver is not None and function not in call.ancestors()
        return is_method and all(origin.node.form in _UNTRACED for origin in self._resolver.origins(call.parts[0]))

    def calls_named(self, name: str, definition: Syntax, owner: str = "") -> tuple[list[Syntax], bool]:
        home = definition.scope.module
        is_private = definition.form is not Form.PAIR and (
            definition.scope.is_local and definition.parent is not None and definition.parent.form is not Form.PAIR
        )
        modules, is_complete = ([home], True) if is_private else self._program.users_of(name, home, owner)
        calls: list[Syntax] = []
        for module in modules:
            mentions = list(module.mentions.get(name, []))
            for alias in {alias for mention in mentions if (alias := _alias_of(mention))} - {name}:
                mentions += module.mentions[alias]
            calls += filter(None, map(invocation_of, mentions))
        return calls, is_complete

    # Classes

    def classes_named(self, dotted: str, at: Syntax) -> list[Scope]:
        def answer() -> list[Scope]:
            first, *rest = dotted.split(".")
            origins = self._resolver.named(first, at, tuple(rest), (), Trail())
            classes = [origin.node for origin in origins if origin.node.form is Form.CLASS and not origin.path]
            # A name that nothing defines has `at` for its origin, which may itself be a class.
            return [node.scope.module.inner[node] for node in classes if node is not at or node.text == first]

        return self._once(("class", dotted, at.scope), answer, [])

    def _bases(self, owner: Scope) -> list[Scope]:
        parts = self._program.parts_of(owner)
        return [base for part in parts for name in part.node.types for base in self.classes_named(name, part.node)]

    def _lineage(self, owner: Scope) -> Iterator[Scope]:
        """A class, then its bases, nearest first."""
        lineage = [owner]
        for scope in lineage:
            yield scope
            lineage += [base for base in self._bases(scope) if base not in lineage and len(lineage) < _MAX_BASES]

    def outside_bases(self, owner: Scope) -> list[str]:
        return [
            name
            for scope in self._lineage(owner)
            for name in scope.node.types
            if not self.classes_named(name, scope.node)
        ]

    def members(self, owner: Scope, name: str) -> list[Variable]:
        return self._once(("member", owner, name), lambda: self._members(owner, name), [])

    def _members(self, owner: Scope, name: str) -> list[Variable]:
        """A base's method is replaced, but what a base gives a field may still be there."""
        variables: list[Variable] = []
        for scope in self._lineage(owner):
            parts = self._program.parts_of(scope)
            variables += [part.variables[name] for part in parts if name in part.variables]
            if any(assigned.value.scope.is_class for variable in variables for assigned in variable.values):
                break
        return variables

    def subclasses(self, owner: Scope) -> list[Scope]:
        def answer() -> list[Scope]:
            modules, _ = self._program.users_of(owner.node.text, owner.module)
            scopes = [scope for module in modules for namesakes in module.classes.values() for scope in namesakes]
            children = [scope for scope in scopes if scope.node.types and owner in self._bases(scope)]
            return list(dict.fromkeys(children + [scope for child in children for scope in self.subclasses(child)]))

        return self._once(("subclasses", owner), answer, [])

    def overrides(self, owner: Scope, name: str) -> list[Variable]:
        return [scope.variables[name] for scope in self.subclasses(owner) if name in scope.variables]

    def constructions(self, owner: Scope) -> tuple[list[Syntax], bool]:
        """The calls that make an object of a class or of a subclass."""

        def answer() -> tuple[list[Syntax], bool]:
            family = [owner, *self.subclasses(owner)]
            nodes = {part.node for scope in family for part in self._program.parts_of(scope)}
            calls: list[Syntax] = []
            is_complete = True
            for scope in family:
                named, was_read = self.calls_named(scope.node.text, scope.node)
                inner = (node for node in scope.module.nodes[Form.CALL] if node.scope.owner is scope)
                named += [
                    call for call in inner if call.name in ("__init__", "super") or call.parts[0].form is Form.SELF
                ]
                calls += [call for call in named if not nodes.isdisjoint(self.callees(call))]
                is_complete &= was_read
            return list(dict.fromkeys(calls)), is_complete

        return self._once(("constructions", owner), answer, _NO_CALLS)

    def initial_values(self, owner: Scope, field: Variable, calls: Calls) -> list[Syntax]:
        """What an object's initialiser, or a constructor that the language writes, gives a field."""
        has_constructor = bool(self._constructors(owner))
        if has_constructor and owner.module.language.name != "C#":
            return []
        entered = [call for call in calls[-1:] if owner.node in self.callees(call)]
        fields = [each for each in field.scope.variables.values() if not _is_method(each)]
        values = []
        for call in entered or self.constructions(owner)[0]:
            values += call.keywords(field.name)
            if not has_constructor and field in fields:
                values += call.positional[fields.index(field) :][:1]
        return values

    def writers(self, variable: Variable) -> list[Assigned]:
        """What sets a field or a module's constant from outside, as `config.MARK = 0.8` does."""
        return self._once(("writers", variable), lambda: self._writers(variable), [])

    def _writers(self, variable: Variable) -> list[Assigned]:
        if _is_method(variable) or not variable.name.isidentifier():
            return []
        name, scope = variable.name, variable.scope
        modules, _ = self._program.users_of(name, scope.module, scope.node.text)
        own = {assigned.value for assigned in variable.values}
        written = []
        for mention in (mention for module in modules for mention in module.mentions.get(name, [])):
            target, into = mention, []
            while target.parent and target.parent.form is Form.MEMBER and target.parent.parts[0] is target:
                target = target.parent
                into.append(target.text)
            values = target.parent.parts[1:] if target.parent and target.is_target else []
            is_plain_name = target.form is Form.NAME
            if values and values[0] not in own and not is_plain_name and self._reaches(mention, variable):
                written.append(Assigned(values[0], (), tuple(into)))
        return written + (
            self._set_by_setter(variable) if scope.is_class and scope.module.language.kin == "JVM" else []
        )

    def _set_by_setter(self, variable: Variable) -> list[Assigned]:
        """Lombok and Kotlin write a field's setter themselves."""
        setter = f"set{variable.name[0].upper()}{variable.name[1:]}"
        calls, _ = self.calls_named(setter, variable.scope.node, variable.scope.node.text)
        receivers = [(call, self._resolver.origins(call.parts[0])) for call in calls if len(call.arguments) == 1]
        return [
            Assigned(call.arguments[0])
            for call, origins in receivers
            if any(origin.node is variable.scope.node for origin in origins)
        ]

    def _reaches(self, mention: Syntax, variable: Variable) -> bool:
        trail = Trail()
        self._resolver.origins(mention, trail=trail)
        holder = mention.parts[0] if mention.parts else mention
        return variable in trail.variables and holder.form is not Form.SELF


def _is_method(variable: Variable) -> bool:
    return any(assigned.value.form in (Form.FUNCTION, Form.CLASS) for assigned in variable.values)


def name_of(function: Syntax) -> str:
    """A function's own name, or that of the variable or key which holds it."""
    parent = function.parent
    if function.text or parent is None:
        return function.text
    if parent.form is Form.CALL and parent.name == "useCallback" and parent.parent:
        parent = parent.parent
    if parent.form is Form.ASSIGNMENT:
        return parent.parts[0].name
    return parent.text if parent.form is Form.PAIR else ""


def _alias_of(mention: Syntax) -> str:
    parent = mention.parent
    return parent.parts[0].name if parent and parent.form is Form.ASSIGNMENT and not mention.is_target else ""


def invocation_of(function: Syntax) -> Syntax | None:
    """The call that a mention of a function makes: its own, one by a runner such as `submit`, or a JSX element."""
    parent = function.parent
    if function.called_by or parent is None:
        return function.called_by
    if parent.form is Form.CALL and fold(parent.name) in idioms.RUNNERS and function in parent.parts[1:3]:
        arguments = parent.parts[parent.parts.index(function) + 1 :]
    elif parent.text in ("jsx_self_closing_element", "jsx_opening_element") and parent.parts[0] is function:
        arguments = [_beside(Syntax(Form.MAPPING, "", parent.parts[1:]), parent)]
    else:
        return None
    return _beside(Syntax(Form.CALL, "", [function, *arguments]), parent)


def _beside(made: Syntax, node: Syntax) -> Syntax:
    made.scope, made.parent, made.line, made.column = node.scope, node.parent, node.line, node.column
    return made


def argument_for(call: Syntax, function: Syntax, parameter: Syntax, path: Steps) -> list[tuple[Syntax, Steps]]:
    """What a call gives a parameter, and the path to follow in it. Several spreads may each give it."""
    pairs = [part for part in call.arguments if part.form is Form.PAIR]
    spreads = [part.parts[0] for part in call.arguments if part.role is Role.KEYWORDS]
    if parameter.role is Role.KEYWORDS:
        named = {each.text for each in function.parameters}
        others = _beside(Syntax(Form.MAPPING, "", [pair for pair in pairs if pair.text not in named]), call)
        return [(holder, path) for holder in (others, *spreads)]
    for pair in pairs:
        if pair.text in (parameter.text, parameter.label):
            return [(pair.parts[0], path)]
    position = function.parameters.index(parameter)
    for at, argument in enumerate(call.positional):
        if argument.form is Form.SPREAD:
            return [(argument, path)]
        if at == position:
            return [(argument, path)]
    return [(spread, (parameter.text, *path)) for spread in spreads]
