"""Where a value comes from: through variables, fields, imports, parameters and the application's own functions."""

from checker.deployment.scan import idioms
from checker.deployment.scan.origins import Calls, Origin, Trail
from checker.deployment.scan.program import Program
from checker.deployment.scan.relations import Relations, argument_for
from checker.deployment.scan.scopes import Module, Scope, Steps, Variable
from checker.deployment.scan.syntax import ANY_ITEM, Form, Role, SourceError, Syntax, is_item
from checker.deployment.scan.vocabulary import fold

MAX_DEPTH = 150
_MAX_STEPS_TO_A_TEXT = 30
"""A key's text is asked for in the middle of other questions, so the two limits multiply."""
MAX_WORK = 1_000_000
"""For all the questions about one file."""
_MAX_PATH = 10
_MAX_CALLS = 3


class Resolver:
    def __init__(self, program: Program, libraries: frozenset[str]) -> None:
        """An import of one of the `libraries` may mean it, even where the application has a module of its name."""
        self.program, self._libraries = program, libraries
        self.relations = Relations(self)
        self._depth = self._work = 0

    def start_file(self) -> None:
        self._depth = self._work = 0
        self.relations.abandon_questions()

    def origins(self, node: Syntax, path: Steps = (), calls: Calls = (), trail: Trail | None = None) -> list[Origin]:
        return self._follow(node, path, calls, trail or Trail())

    def text_of(self, node: Syntax, calls: Calls = ()) -> str | None:
        """The one text that an expression can be."""
        trail = Trail(max_steps=_MAX_STEPS_TO_A_TEXT)
        origins = self.origins(node, (), calls, trail)
        is_one_text = trail.is_complete and len(origins) == 1 and origins[0].node.form is Form.TEXT
        return origins[0].node.text if is_one_text else None

    def _follow(self, node: Syntax, path: Steps, calls: Calls, trail: Trail) -> list[Origin]:
        if (node, path, calls) in trail.seen:
            return []
        self._work += 1
        if self._work > MAX_WORK:
            raise SourceError("is too tangled to follow")
        if self._depth > MAX_DEPTH or len(trail.seen) > trail.max_steps or len(path) > _MAX_PATH:
            trail.is_complete = False
            return []
        trail.seen.add((node, path, calls))
        self._depth += 1
        origins = self._step(node, path, calls, trail)
        self._depth -= 1
        # Repeats would double at every step that gives an origin in two ways.
        return list(dict.fromkeys(origins)) if len(origins) > 1 else origins

    def _each(self, nodes: list[Syntax], path: Steps, calls: Calls, trail: Trail) -> list[Origin]:
        return [origin for node in nodes for origin in self._follow(node, path, calls, trail)]

    def _defined_by(self, nodes: list[Syntax], path: Steps, calls: Calls, trail: Trail) -> list[Origin]:
        trail.definitions.update(dict.fromkeys(nodes))
        return self._each(nodes, path, calls, trail)

    def _step(self, node: Syntax, path: Steps, calls: Calls, trail: Trail) -> list[Origin]:
        match node.form:
            case Form.NAME:
                return self.named(node.text, node, path, calls, trail)
            case Form.MEMBER:
                return self._follow(node.parts[0], (self._key(node, calls, trail), *path), calls, trail)
            case Form.SELF if path:
                return self._own_member(node, path, calls, trail)
            case Form.CALL:
                return self._call(node, path, calls, trail)
            case Form.PARAMETER:
                return self._parameter(node, path, calls, trail)
            case Form.IMPORT:
                return self._import(node, path, trail)
            case Form.CLASS if path:
                return self._member(node.scope.module.inner[node], path, calls, trail)
            case Form.MAPPING | Form.LIST if path:
                return self._item(node, path, calls, trail)
            case Form.COMPREHENSION if path:
                item = node.parts[0]
                return self._follow(item.parts[0] if item.form is Form.PAIR else item, path[1:], calls, trail)
            case Form.CHOICE:
                return self._each(node.parts[1:], path, calls, trail)
            case Form.FALLBACK:
                return self._or_else(
                    self._follow(node.parts[0], path, calls, trail), node.parts[1:], path, calls, trail
                )
            case Form.BLOCK | Form.ASSIGNMENT:
                return self._each(node.parts[-1:], path, calls, trail)
            case Form.RETURN:
                return []
        return [Origin(node, path, calls)]

    def _key(self, node: Syntax, calls: Calls, trail: Trail) -> str:
        if len(node.parts) == 1 or not trail.finds_writers:
            return node.text
        return self.text_of(node.parts[1], calls) or node.text

    def _or_else(
        self, first: list[Origin], others: list[Syntax], path: Steps, calls: Calls, trail: Trail
    ) -> list[Origin]:
        if not others:
            return first
        return [origin._replace(has_fallback=True) for origin in first] + self._each(others, path, calls, trail)

    # Names and variables

    def named(self, name: str, at: Syntax, path: Steps, calls: Calls, trail: Trail) -> list[Origin]:
        """What a name stands for where a node lies."""
        module, owner = at.scope.module, at.scope.owner
        variable = at.scope.find(name)
        may_be_member = variable is None or variable.scope is owner
        if owner and may_be_member and module.language.has_implicit_self:
            members = self.relations.members(owner, name)
            if any(member.is_declared for member in members):
                return self._member(owner, (name, *path), calls, trail, is_self=True)
        origins = self._variable(variable, path, calls, trail) if variable else []
        if variable and variable.is_declared:
            return origins or ([] if variable.values else [Origin(at, path, calls)])
        elsewhere = self._elsewhere(name, module, path, trail)
        if elsewhere is not None:
            return origins + elsewhere
        is_assigned = variable is not None and any(not assigned.into for assigned in variable.values)
        return origins if is_assigned else [*origins, Origin(at, path, calls)]

    def _elsewhere(self, name: str, module: Module, path: Steps, trail: Trail) -> list[Origin] | None:
        """None if no other file defines the name."""
        if module.language.imports == "modules":
            stars = [node for node in module.nodes[Form.IMPORT] if node.role is Role.EVERYTHING]
            origins = self._each(stars, (name, *path), (), trail)
            own = [origin for origin in origins if origin.node not in stars]
            return own or origins or None
        if module.language.imports == "paths" and not (name.isupper() or trail.finds_writers):
            return None
        variables = self.program.globals_named(name, module)
        if not variables and path and module.language.name in ("C++", "Rust", "C#"):  # The name may be a namespace's.
            variables, path = self.program.globals_named(path[0], module), path[1:]
        return [origin for each in variables for origin in self._variable(each, path, (), trail)] if variables else None

    def _variable(self, variable: Variable, path: Steps, calls: Calls, trail: Trail) -> list[Origin]:
        trail.variables[variable] = None
        origins = []
        values = variable.values
        if trail.finds_writers and not variable.scope.is_local:
            values = values + self.relations.writers(variable)
        for value, taken, into in values:
            if _leads_into(path, into):
                rest = (*taken, *path[len(into) :])
                if not rest or value.form not in (Form.MAPPING, Form.CLASS):
                    trail.definitions[value] = None
                origins += self._follow(value, rest, calls, trail)
        if not path or not variable.types:
            return origins
        return self._with_types(origins, variable.types, variable.scope.node, path, trail)

    def _with_types(
        self, origins: list[Origin], types: list[str], at: Syntax, path: Steps, trail: Trail
    ) -> list[Origin]:
        """A declared type tells what following the values could not."""
        known = [origin for origin in origins if not origin.path]
        if known and len(known) == len(origins):
            return origins
        classes = [scope for name in types for scope in self.relations.classes_named(name, at)]
        if classes:
            calls = [origin for origin in origins if origin.node.form is Form.CALL and not trail.finds_writers]
            return known + calls + [origin for scope in classes for origin in self._member(scope, path, (), trail)]
        return origins + self._outside_types(types, at, path)

    def _outside_types(self, types: list[str], at: Syntax, path: Steps) -> list[Origin]:
        origins = []
        for name in types:
            first, *rest = name.split(".")
            variable = at.scope.find(first)
            # The path is added afterwards. Following it here would start a new search, with no limit over them all.
            imports = self._variable(variable, tuple(rest), (), Trail()) if variable and not variable.types else []
            unbound = Syntax(Form.NAME, first)
            unbound.scope = at.scope
            origins += imports or [Origin(unbound, tuple(rest))]
        return [origin._replace(path=(*origin.path, *path), is_type=True) for origin in origins]

    # Objects

    def _own_member(self, node: Syntax, path: Steps, calls: Calls, trail: Trail) -> list[Origin]:
        if owner := node.scope.owner:
            return self._member(owner, path, calls, trail, is_self=True)
        # In an object of options, as Vue has, `this` holds the object's keys.
        module = node.scope.module
        pairs = [pair.parts[0] for pair in module.nodes[Form.PAIR] if pair.text == path[0]]
        variable = module.top.variables.get(path[0])
        origins = self._variable(variable, path[1:], calls, trail) if variable else []
        return origins + self._defined_by(pairs, path[1:], calls, trail) or [Origin(node, path, calls)]

    def _member(self, owner: Scope, path: Steps, calls: Calls, trail: Trail, is_self: bool = False) -> list[Origin]:
        while path and is_item(path[0]):
            path = path[1:]
        if not path:
            return [Origin(owner.node)]
        if (owner, path, calls) in trail.seen:
            return []
        trail.seen.add((owner, path, calls))
        variables = self.relations.members(owner, path[0])
        if is_self and trail.finds_writers:
            variables = variables + self.relations.overrides(owner, path[0])
        origins = [origin for variable in variables for origin in self._variable(variable, path[1:], calls, trail)]
        if variables and not any(origin.node.form is Form.FUNCTION for origin in origins):
            given = self.relations.initial_values(owner, variables[0], calls)
            origins += self._defined_by(given, path[1:], (), trail)
        if not variables:
            origins = self._outside_types(self.relations.outside_bases(owner), owner.node, path)
        is_unset = not origins and not any(variable.values for variable in variables)
        return [*origins, Origin(owner.node, path)] if is_unset or not variables else origins

    def _item(self, node: Syntax, path: Steps, calls: Calls, trail: Trail) -> list[Origin]:
        step, parts = path[0], node.parts
        spreads = [part.parts[0] for part in parts if part.form is Form.SPREAD]
        if node.form is Form.MAPPING:
            pairs = [part for part in parts if part.form is Form.PAIR]
            items = [pair.parts[0] for pair in pairs if ANY_ITEM in (step, pair.text) or fold(step) == fold(pair.text)]
        elif step.isdigit() and int(step) < len(parts) and not spreads:
            items = [parts[int(step)]]
        else:
            items = [part for part in parts if part.form is not Form.SPREAD] if is_item(step) else []
        origins = self._defined_by(items, path[1:], calls, trail) + self._each(spreads, path, calls, trail)
        if items:
            return [origin for origin in origins if origin.node.form is not Form.MAPPING or not origin.path]
        return origins if spreads else [Origin(node, path, calls)]

    # Imports

    def _import(self, node: Syntax, path: Steps, trail: Trail) -> list[Origin]:
        importer, outside = node.scope.module, [Origin(node, path)]
        if importer.language.imports == "names":
            variables = self.program.globals_named(path[0], importer) if path else []
            own = [origin for variable in variables for origin in self._variable(variable, path[1:], (), trail)]
            return own if variables else outside
        if node.text.partition(".")[0] in self._libraries:
            return outside + [origin for origin in self._in_modules(node, path, trail) or [] if not origin.path]
        own_origins = self._in_modules(node, path, trail)
        return outside if own_origins is None else own_origins

    def _in_modules(self, node: Syntax, path: Steps, trail: Trail) -> list[Origin] | None:
        """None if no module of the application's has the name."""
        importer, name = node.scope.module, node.text
        while True:
            exports = [self._export(module, path, trail) for module in self.program.imported(name, importer)]
            origins = [origin for export in exports for origin in export or []]
            if origins or not path or importer.language.imports != "modules":
                return origins if any(export is not None for export in exports) else None
            # In Python, the next step may be a module within a package.
            name, path = name + "." * (not name.endswith(".")) + path[0], path[1:]
            if any(export is not None for export in exports) and not self.program.imported(name, importer):
                return []

    def _export(self, module: Module, path: Steps, trail: Trail) -> list[Origin] | None:
        variables = module.top.variables
        if path and path[0] in variables:
            return self._variable(variables[path[0]], path[1:], (), trail)
        origins = []
        if module.language.imports == "paths":
            path = path[1:] if path[:1] == ("default",) else path
            for holder, steps in (("module", ("exports", *path)), ("exports", path), ("default", path)):
                origins += self._variable(variables[holder], steps, (), trail) if holder in variables else []
        stars = [node for node in module.nodes[Form.IMPORT] if node.role is Role.EVERYTHING]
        return origins or self._each(stars if path else [], path, (), trail) or None

    # Functions

    def _parameter(self, parameter: Syntax, path: Steps, calls: Calls, trail: Trail) -> list[Origin]:
        function = parameter.scope.node
        if handed := _handed_to_callback(parameter, function):
            return self._follow(handed[0], (*handed[1], *path), calls, trail)
        if calls and function in self.relations.targets(calls[-1]):
            callers, is_complete, calls = [calls[-1]], True, calls[:-1]
            is_default_possible = False
        else:
            callers, is_complete = self.relations.callers(function)
            calls, is_default_possible = (), any(default.form is not Form.NULL for default in parameter.parts)
        trail.is_complete &= is_complete
        origins = []
        for call in callers:
            given = argument_for(call, function, parameter, path)
            is_default_possible |= not given or any(steps != path for _, steps in given)
            for argument, steps in given:
                trail.definitions[argument] = None
                origins += self._follow(argument, steps, calls, trail)
        if is_default_possible or not callers:
            origins += self._defined_by(parameter.parts, path, (), trail)
        is_open = function.role is Role.ENDPOINT or not (callers or parameter.parts)
        return [*origins, Origin(parameter, path)] if is_open or (path and not callers) else origins

    def _call(self, call: Syntax, path: Steps, calls: Calls, trail: Trail) -> list[Origin]:
        inner = (*calls[1 - _MAX_CALLS :], call)
        callees = self.relations.callees(call)
        origins = []
        for callee in callees:
            trail.entered[call] = None
            scope = callee.scope.module.inner[callee]
            if callee.form is Form.CLASS:
                origins += self._member(scope, path, inner, trail) + self._outside_instance(call, scope, path)
            else:
                returned = self._defined_by(scope.returns, path, inner, trail)
                origins += self._with_types(returned, list(callee.types), callee, path, trail) if path else returned
        if any(callee.form is Form.CLASS or callee.scope.module.inner[callee].returns for callee in callees):
            return origins
        passed = self._through_idiom(call, path, calls, trail)
        return [*origins, Origin(call, path, calls)] if passed is None else passed

    def _outside_instance(self, call: Syntax, owner: Scope, path: Steps) -> list[Origin]:
        """An object whose class has no such member still shows which call made it."""
        return [Origin(call, path, is_type=True)] if path and not self.relations.members(owner, path[0]) else []

    def _through_idiom(self, call: Syntax, path: Steps, calls: Calls, trail: Trail) -> list[Origin] | None:
        """None for a call that is not known to pass a value on."""
        name, receiver = fold(call.name), call.receiver
        given = call.positional or call.keywords("default", "defaultValue")
        callbacks = [part for part in given if part.form is Form.FUNCTION]
        values = [part for part in given if part.form is not Form.FUNCTION]
        if name in idioms.LOOKUPS and call.positional and (key := self.text_of(given[0], calls)):
            defaults = given[1:2] + call.keywords("default", "defaultValue", "fallback")
            holder = receiver or call.parts[0]
            return self._or_else(self._follow(holder, (key, *path), calls, trail), defaults, path, calls, trail)
        if name in idioms.FALLBACKS and receiver:
            return self._or_else(self._follow(receiver, path, calls, trail), values, path, calls, trail)
        if name in idioms.MAPS and callbacks:
            returns = callbacks[0].scope.module.inner[callbacks[0]].returns
            return self._defined_by(returns, path[1:] if name != "then" else path, calls, trail)
        if name in ("enumerate", "zip", "items") and len(path) > 1:
            return self._paired_item(call, path, calls, trail)
        subject = values[0] if values and not (receiver and name in _METHODS_ONLY) else receiver
        if name == "dict" and not call.positional and call.arguments and path:
            pairs = call.keywords(path[0])
            return self._defined_by(pairs, path[1:], calls, trail) if pairs else None
        if subject is None:
            return None
        if name in idioms.CONVERSIONS or (name in idioms.REARRANGEMENTS and len(values) < 2):
            return self._follow(subject, path, calls, trail)
        if name in idioms.PICKS and len(values) < 2 and not self._is_library_call(call, values):
            return self._follow(subject, (ANY_ITEM, *path), calls, trail)
        if receiver and not call.arguments and (field := _field_read_by(call)):
            return self._follow(receiver, (field, *path), calls, trail)
        return None

    def _is_library_call(self, call: Syntax, values: list[Syntax]) -> bool:
        """`DeepFace.find(image)` and `client.get(url)` pick no item."""
        name = fold(call.name)
        if name == "find":
            return bool(values) or len(call.positional) != 1
        return name == "get" and any(value.form in (Form.TEXT, Form.TEMPLATE) for value in values)

    def _paired_item(self, call: Syntax, path: Steps, calls: Calls, trail: Trail) -> list[Origin] | None:
        holders = call.positional if call.name == "zip" else [None, *call.positional[:1], call.receiver]
        holder = holders[int(path[1])] if path[1].isdigit() and int(path[1]) < len(holders) else None
        return self._follow(holder, (ANY_ITEM, *path[2:]), calls, trail) if holder else None


_METHODS_ONLY = frozenset(
    {"get", "at", "pop", "slice", "take", "head", "expect", "squeeze", "strip", "sort", "reduce", "tostring"}
)
"""Their arguments are never the value."""


def _leads_into(path: Steps, into: Steps) -> bool:
    if len(into) > len(path):
        return False
    return all(
        step == stored
        or (stored == ANY_ITEM and (is_item(step) or len(into) == 1))
        or (step == ANY_ITEM and is_item(stored))
        for step, stored in zip(path, into, strict=False)
    )


def _handed_to_callback(parameter: Syntax, function: Syntax) -> tuple[Syntax, Steps] | None:
    """What a method such as `map` or `then` hands to its callback."""
    call = function.parent
    if call is None or call.form is not Form.CALL or call.receiver is None or function.called_by:
        return None
    name = fold(call.name)
    if len(call.positional) > 1 and call.positional[0] is not function:  # As in `call(request, (error, result) => ...)`
        return (call, ()) if parameter is function.parameters[-1] and call.positional[0].form is not Form.TEXT else None
    return call.receiver, () if name in idioms.WHOLE_CALLBACKS else (ANY_ITEM,)


def _field_read_by(call: Syntax) -> str | None:
    """`getScore()` reads `score`, and so does `score()` where the language's habit is such."""
    name = call.name
    if name[:3] in ("get", "Get") and name[3:4].isupper():
        return name[3].lower() + name[4:]
    has_plain_getters = call.scope.module.language.kin in ("JVM", "Rust")
    return (
        name
        if has_plain_getters and name[:1].islower() and name not in ("builder", "build", "create", "send")
        else None
    )
