"""Every value that an expression can have, with where each is written."""

import decimal
import itertools
import operator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from checker.deployment.config.bindings import as_number
from checker.deployment.config.key_names import word_set, words_of
from checker.deployment.config.key_search import KeySearch
from checker.deployment.scan import idioms
from checker.deployment.scan.origins import Calls, Origin, Trail
from checker.deployment.scan.resolver import Resolver
from checker.deployment.scan.scopes import Variable
from checker.deployment.scan.syntax import Form, Role, Syntax, spelling
from checker.deployment.scan.vocabulary import THRESHOLD, fold, is_compound, words
from checker.findings import Place

MAX_VALUES = 32
_MAX_DEFINITIONS = 500
_MAX_NESTING = 20

_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_EXACT = decimal.Context(
    prec=60, Emax=100, Emin=-100, traps=[decimal.Inexact, decimal.InvalidOperation, decimal.DivisionByZero]
)
_OUTSIDE = word_set("request req body form query payload event input props param prefs preference storage session")
"""What a client or a user sets as the code runs."""
_SETTINGS = word_set("config configuration conf cfg settings setting options properties env environ environment getenv")
_HOLDERS = word_set(
    "usestate useref ref signal mutablestateof mutablestateflow form query body doublevar slider int round"
)
"""Calls whose argument is only where the value starts."""
_STARTS = ("default", "value", "defaultValue", "initialValue")
_WRAPPERS = word_set("environ env process system os meta current value")


class Written(NamedTuple):
    text: str
    place: Place
    key: str | None = None

    @property
    def number(self) -> Decimal | None:
        return as_number(self.text)


@dataclass
class Evaluation:
    written: list[Written] = field(default_factory=list)
    may_be_null: bool = False
    unknown: list[Origin] = field(default_factory=list)
    """What could not be followed."""
    trail: Trail = field(default_factory=lambda: Trail(finds_writers=True))
    reads_settings: bool = False

    @property
    def is_followed(self) -> bool:
        return self.trail.is_complete and not self.unknown

    @property
    def numbers(self) -> list[Decimal]:
        return list(dict.fromkeys(number for written in self.written if (number := written.number) is not None))


def calculate(symbol: str, left: Decimal, right: Decimal) -> Decimal | None:
    """None unless the result is exact."""
    try:
        with decimal.localcontext(_EXACT):
            result: Decimal = _OPERATIONS[symbol](left, right)
            return Decimal(f"{result.normalize():f}")
    except (KeyError, ArithmeticError):
        return None


class Evaluator:
    def __init__(self, resolver: Resolver, keys: KeySearch) -> None:
        self._resolver, self._keys = resolver, keys

    def evaluate(self, nodes: list[Syntax], calls: Calls = ()) -> Evaluation:
        result = Evaluation()
        for node in nodes:
            self._add(result, node, calls, ())
        lines = {(each.text, each.place.file, each.place.line, each.key): each for each in result.written}
        result.written = list(lines.values())
        if len(result.written) > MAX_VALUES:
            result.written, result.trail.is_complete = result.written[:MAX_VALUES], False
        if not (result.written or result.may_be_null or result.unknown):
            result.unknown += map(Origin, nodes)
        return result

    def _add(self, result: Evaluation, node: Syntax, calls: Calls, within: tuple[Syntax, ...]) -> None:
        """`within` holds the expressions whose values are being worked out."""
        trail = Trail(finds_writers=True)
        origins = [origin for origin in self._resolver.origins(node, (), calls, trail) if not origin.is_type]
        result.trail.definitions |= trail.definitions
        result.trail.variables |= trail.variables
        result.trail.is_complete &= trail.is_complete
        is_null_replaced = any(map(_is_tested_for_null, trail.variables))
        has_value = any(origin.node.form is not Form.MAPPING and not origin.path for origin in origins)
        for origin in origins:
            is_missing = origin.node.form is Form.NULL or (origin.node.form is Form.MAPPING and bool(origin.path))
            if is_missing:
                is_filled_in = has_value and not origin.node.parts and origin.node.form is Form.MAPPING
                result.may_be_null |= not (origin.has_fallback or is_null_replaced or is_filled_in)
            elif origin.node in within or len(within) > _MAX_NESTING:
                result.unknown.append(origin)
            else:
                self._add_origin(
                    result,
                    origin._replace(has_fallback=origin.has_fallback or is_null_replaced),
                    (*within, origin.node),
                )
        for variable in filter(_is_settings_field, trail.variables):
            self._add_settings(result, _key_of_field(variable))

    def _add_origin(self, result: Evaluation, origin: Origin, within: tuple[Syntax, ...]) -> None:
        node = origin.node
        if node.form in (Form.NUMBER, Form.TEXT, Form.FLAG):
            if not origin.fields:
                result.written.append(Written(node.text, node.scope.module.place(node), binding_key(node)))
        elif node.form is Form.ARITHMETIC and not origin.path:
            self._add_arithmetic(result, origin, within)
        elif node.form is Form.CALL and not origin.fields:
            self._add_call(result, origin, within)
        elif origin.fields:
            self._add_lookup(result, origin, within)
        else:
            result.unknown.append(origin)

    def _operand(self, result: Evaluation, node: Syntax, calls: Calls, within: tuple[Syntax, ...]) -> list[Written]:
        operand = Evaluation(unknown=result.unknown, trail=result.trail)
        if len(result.unknown) > MAX_VALUES or len(result.trail.seen) > _MAX_DEFINITIONS:
            result.trail.is_complete = False
            return []
        result.trail.seen.add(object())
        self._add(operand, node, calls, within)
        result.reads_settings |= operand.reads_settings
        return operand.written[:MAX_VALUES]

    def _add_arithmetic(self, result: Evaluation, origin: Origin, within: tuple[Syntax, ...]) -> None:
        node = origin.node
        lefts, rights = (self._operand(result, part, origin.calls, within) for part in node.parts)
        is_whole_division = node.scope.module.language.divides_wholly and all(
            part.role is Role.WHOLE for part in node.parts
        )
        if not (lefts and rights):
            result.unknown.append(origin)
        for left, right in itertools.product(lefts, rights):
            number = (
                None if left.number is None or right.number is None else calculate(node.text, left.number, right.number)
            )
            if number is None or (is_whole_division and number != number.to_integral_value()):
                result.unknown.append(origin)
            else:
                result.written.append(Written(f"{number:f}", node.scope.module.place(node)))

    def _add_call(self, result: Evaluation, origin: Origin, within: tuple[Syntax, ...]) -> None:
        call, name = origin.node, fold(origin.node.name)
        starts = call.keywords(*_STARTS)
        if name in _HOLDERS or name in ("parseint", "toint", "toi"):
            starts = starts or call.positional[:1] or list(filter(None, [call.receiver]))
        elif name in ("min", "max"):
            starts = call.positional
        values = [written for start in starts for written in self._operand(result, start, origin.calls, within)]
        result.written += values
        is_whole = all(written.number is not None and written.number == int(written.number) for written in values)
        if not (name in ("int", "parseint", "toint", "toi") and values and is_whole):
            result.unknown.append(origin)

    def _add_lookup(self, result: Evaluation, origin: Origin, within: tuple[Syntax, ...]) -> None:
        """A field of something that the code does not define: a setting, an option or a request."""
        node, fields = origin.node, origin.fields
        holders = words(node.name or node.text).union(*map(words, fields[:-1]))
        if not holders.isdisjoint(_OUTSIDE) or (node.form is Form.PARAMETER and node.scope.node.role is Role.ENDPOINT):
            result.unknown.append(origin)
            return
        key = ".".join(step for step in fields[:-1] if fold(step) not in _WRAPPERS) + f".{fields[-1]}"
        is_environment = node.text in ("os", "System", "Environment", "viper") or not holders.isdisjoint(_SETTINGS)
        is_set = self._add_settings(result, key.lstrip("."), is_environment or node.form is Form.CALL)
        definitions = self._namesakes(node, fields[-1].rpartition(".")[2], is_environment)
        for definition in definitions:
            result.trail.definitions[definition] = None
            result.written += self._operand(result, definition, (), within)
        result.reads_settings |= is_environment
        is_defined = is_set or (is_environment and (origin.has_fallback or bool(definitions)))
        if not is_defined or (node.form is Form.PARAMETER and not is_environment):
            result.unknown.append(origin)

    def _add_settings(self, result: Evaluation, key: str, is_setting: bool = True) -> bool:
        """Whether the repository sets the key. A name of one word on an unknown object could be anything's."""
        if len(words_of(key)) < 2 and not (is_setting and (key.isupper() or words(key) <= THRESHOLD)):
            return False
        settings = [
            setting for setting in self._keys.settings_of(key) if not setting.file.endswith(".py") or setting.text
        ]
        written = [
            Written(setting.text, setting.place, setting.key if setting.is_bindable else None)
            for setting in settings
            if setting.text is not None and not setting.text.startswith(("$", "{{"))
        ]
        result.written += written
        result.reads_settings |= bool(settings)
        return bool(written)

    def _namesakes(self, near: Syntax, name: str, is_setting: bool) -> list[Syntax]:
        """What may define a field that could not be traced: an option's default, or a constant or key of its name."""
        home = near.scope.module
        flags = [call for call in home.nodes[Form.CALL] if call.name == "add_argument" and _names_option(call, name)]
        if flags:
            return [default for call in flags for default in call.keywords("default")]
        if not name.isidentifier() or not (is_setting or is_compound(name)) or near.text in ("os", "System"):
            return []
        definitions = []
        for module in self._resolver.program.users_of(name, home)[0]:
            for mention in module.mentions.get(name, []):
                if mention.is_target and mention.parent and (mention.form is Form.MEMBER or not mention.scope.is_local):
                    definitions += mention.parent.parts[1:]
            pairs = [pair for pair in module.nodes[Form.PAIR] if pair.text == name and not pair.scope.is_local]
            definitions += [pair.parts[0] for pair in pairs]
        return definitions if is_compound(name) or name.isupper() else []

    def dependencies(self, nodes: list[Syntax]) -> list[Syntax]:
        """All that the value of some expressions depends on, with the conditions under which each is assigned."""
        reached = dict.fromkeys(nodes)
        waiting = list(nodes)
        while waiting and len(reached) < _MAX_DEFINITIONS:
            trail = Trail(finds_writers=True)
            for part in _reads_in(waiting.pop(0)):
                self._resolver.origins(part, trail=trail)
            definitions = [node for node in trail.definitions if node.form not in (Form.FUNCTION, Form.CLASS)]
            conditions = [condition for definition in definitions for condition in _conditions_of(definition)]
            for node in definitions + conditions:
                if node not in reached:
                    reached[node] = None
                    waiting.append(node)
        return [node for node in reached if not self._imports_own_file(node)]

    def _imports_own_file(self, node: Syntax) -> bool:
        """What is imported is among the definitions, so its file may move."""
        imported = node.parts[0] if node.form is Form.MEMBER else node
        return imported.form is Form.IMPORT and bool(self._resolver.program.imported(imported.text, node.scope.module))


def _reads_in(expression: Syntax) -> list[Syntax]:
    """Its variables, fields and calls, each as a whole."""
    reads = (node for node in expression.walk() if node.form in (Form.NAME, Form.MEMBER, Form.CALL))
    return [node for node in reads if not _is_only_a_holder(node)]


def _is_only_a_holder(node: Syntax) -> bool:
    """As `settings` is in `settings.mark`, where its other fields do not matter."""
    access = node.parent
    if access is None or access.form is not Form.MEMBER:
        return False
    return access.parts[0] is node and access.called_by is None


def _conditions_of(node: Syntax) -> list[Syntax]:
    conditions = []
    for ancestor in node.ancestors():
        if ancestor.form is Form.FUNCTION:
            break
        if ancestor.form is Form.CHOICE:
            conditions.append(ancestor.parts[0])
    return conditions


def _names_option(call: Syntax, name: str) -> bool:
    return any(argument.form is Form.TEXT and fold(argument.text) == fold(name) for argument in call.positional)


def _is_tested_for_null(variable: Variable) -> bool:
    """Whether a null is replaced, as by `if mark is None: mark = MARK` or `MARK if given is None else given`."""
    for assigned in variable.values:
        value = assigned.value
        branches = value.parts[1:] if value.form is Form.CHOICE else []
        if any(node.form is Form.NULL for node in (value, *branches)):
            continue
        names = {variable.name, *(branch.name for branch in branches)}
        conditions = _conditions_of(value) + (value.parts[:1] if branches else [])
        if any(name and name in names for name in map(_tested_for_null, conditions)):
            return True
    return False


def _tested_for_null(condition: Syntax) -> str:
    """The name in `name`, `not name` or `name is None`."""
    if condition.form is Form.NOT:
        return condition.parts[0].name
    if condition.form is Form.EQUALITY and any(side.form is Form.NULL for side in condition.parts):
        return "".join(side.name for side in condition.parts)
    return condition.name


def _is_settings_field(variable: Variable) -> bool:
    """A framework fills in the fields of a class of settings, from keys of their names."""
    owner = variable.scope.node
    if not variable.scope.is_class or any(
        assigned.value.form in (Form.FUNCTION, Form.CLASS) for assigned in variable.values
    ):
        return False
    if variable.scope.module.language.name == "Python":
        return any(base.endswith("BaseSettings") for base in owner.types)
    return not words(owner.text).isdisjoint(_SETTINGS) and not variable.name.isupper()


def _key_of_field(variable: Variable) -> str:
    if is_compound(variable.name):
        return variable.name
    return ".".join(
        [*sorted(words(variable.scope.node.text) - _SETTINGS - {"option", "property", "propertie"}), variable.name]
    )


def binding_key(literal: Syntax) -> str | None:
    """What a binding would call a literal in a Python file: `MARK`, `Settings.mark` or `CONFIG.voice.mark`."""
    scope = literal.scope
    if not scope.module.file.endswith(".py") or any(outer.is_local for outer in scope.outward()):
        return None
    steps: list[str] = []
    node = literal
    for parent in literal.ancestors():
        if parent.form is Form.ASSIGNMENT and parent.parts[0].form is Form.NAME:
            classes = [outer.node.text for outer in scope.outward() if outer.is_class]
            return ".".join([*reversed(classes), parent.parts[0].text, *steps])
        is_conversion = parent.form is Form.CALL and fold(parent.name) in idioms.CONVERSIONS
        if parent.form is Form.PAIR and parent.text != "default":
            steps.insert(0, parent.text)
        elif parent.form is Form.LIST:
            steps.insert(0, str(parent.parts.index(node)))
        elif not (
            is_conversion
            or parent.form in (Form.MAPPING, Form.PAIR)
            or (parent.form is Form.CALL and not parent.positional)
        ):
            return None
        node = parent
    return None


def spellings(nodes: list[Syntax]) -> list[str]:
    """In an order that moving a definition does not change."""
    return sorted({spelling(node) for node in nodes})
