"""The lowering of what gives a name a value: assignments, declarations, parameters and loops."""

import re
from typing import NamedTuple

from ast_grep_py import SgNode

from checker.deployment.scan.lowering.expressions import arguments_in
from checker.deployment.scan.lowering.walker import Handler, Walker, contents, named, tokens, type_names
from checker.deployment.scan.syntax import ANY_ITEM, Form, Role, Syntax, member

_ASSIGNS = frozenset(["=", ":=", "+=", "-=", "*=", "/=", "//=", "%=", "**=", "||=", "??=", "&&=", "|=", "&=", ".="])
_TYPE = re.compile(r"(?:^|_)type(?:$|_)")
_MODIFIER = re.compile(
    "modifier|qualifier|specifier$|decorator|attribute_list|accessor_list|binding_pattern|annotation$"
)
_VALUES = frozenset(
    {
        "arrow_expression_clause",
        "computed_property",
        "getter",
        "preproc_arg",
        "property_delegate",
        "equals_value_clause",
    }
)
_CONSTRUCTIONS = frozenset({"argument_list", "initializer_list"})
_INJECTED = re.compile(r"""["']\\?(\$\{[^"']{1,200}\})["']""")
"""Spring's `@Value("${key:default}")`."""
_PARAMETER_GROUPS = frozenset(
    {"optional_formal_parameters", "lambda_function_type_parameters", "lambda_function_type", "parameter_list"}
)
_RESTS = {
    **dict.fromkeys(("list_splat_pattern", "rest_pattern", "splat_parameter", "spread_parameter"), Role.REST),
    **dict.fromkeys(("dictionary_splat_pattern", "hash_splat_parameter"), Role.KEYWORDS),
}
_FIELD_MARKS = re.compile(
    r"(?:@\w+(?:\([^)]*\))?\s*)*(?:(?:private|public|protected|readonly|val|var|override)\s|this\.)"
)


class _Declared(NamedTuple):
    targets: list[Syntax]
    types: tuple[str, ...]
    operator: str
    value: Syntax | None


def _split(walker: Walker, node: SgNode) -> _Declared:
    """What stands before and after the `=`."""
    targets: list[Syntax] = []
    values: list[Syntax] = []
    types: tuple[str, ...] = ()
    operator = ""
    for child in tokens(node):
        kind = child.kind()
        if not child.is_named():
            if not operator and (kind in _ASSIGNS or (kind == ":" and node.kind() == "keyword_parameter")):
                operator = kind
            elif operator and kind == "nil":
                values.append(Syntax(Form.NULL))
        elif operator or kind in _VALUES:
            values += walker.each([child])
        elif kind in _CONSTRUCTIONS:
            values.append(Syntax(Form.CALL, "", [Syntax(Form.OTHER), *arguments_in(walker, child)]))
        elif _TYPE.search(kind):
            types += type_names(child.text())
        elif _MODIFIER.search(kind):
            values += _injected(child)
        else:
            if kind == "variable_declaration":  # Kotlin keeps the type with the name.
                types += type_names(child.text().partition(":")[2])
            targets += walker.each([child])
    if walker.language.name == "C#" and len(targets) > 1:  # Its types are plain names.
        types += type_names(targets.pop(0).text)
    return _Declared(targets, types, operator, _joined(values))


def _joined(values: list[Syntax]) -> Syntax | None:
    if len(values) < 2:
        return values[0] if values else None
    if values[0].form is Form.CALL and all(value.form is Form.PAIR for value in values[1:]):  # Dart's cascades
        values[0].parts += values[1:]
        return values[0]
    return Syntax(Form.CHOICE, "", [Syntax(Form.OTHER), *values])


def _injected(modifiers: SgNode) -> list[Syntax]:
    placeholder = _INJECTED.search(modifiers.text())
    if placeholder is None:
        return []
    key, has_default, default = placeholder[1][2:-1].partition(":")
    arguments = [Syntax(Form.TEXT, key), *([Syntax(Form.TEXT, default)] if has_default else [])]
    lookup = Syntax(Form.CALL, "", [Syntax(Form.NAME, "getProperty"), *arguments])
    lookup.line, lookup.column = modifiers.range().start.line + 1, modifiers.range().start.column + 1
    return [lookup]


def assignment(walker: Walker, node: SgNode, role: Role | None = None) -> Syntax | None:
    targets, types, operator, value = _split(walker, node)
    if not targets:
        return value
    target = targets[-1] if len(targets) == 1 or walker.language.name != "Go" else Syntax(Form.LIST, "", targets)
    if target.form is Form.PAIR:  # The default in JavaScript's `{name = value}`
        return Syntax(Form.PAIR, target.text, [_assigned(target.parts[0], value, (), role)])
    if value and operator[:-1] in ("+", "-", "*", "/", "//", "%", "**"):
        value = Syntax(Form.ARITHMETIC, operator[:-1], [_copy(target), value])
    return _assigned(target, value, types, role)


def _copy(node: Syntax) -> Syntax:
    if node.form is Form.MEMBER:
        return member(_copy(node.parts[0]), node.text)
    return Syntax(node.form if not node.parts else Form.OTHER, node.text)


def _assigned(target: Syntax, value: Syntax | None, types: tuple[str, ...], role: Role | None) -> Syntax:
    lowered = Syntax(Form.ASSIGNMENT, "", [target, value] if value else [target], role)
    _give_type(lowered, types)
    return lowered


def _give_type(declared: Syntax, types: tuple[str, ...]) -> None:
    """C#'s `Type name = new()` and C++'s `Type name(...)` construct their declared type."""
    declared.types += types
    value = declared.parts[-1]
    if value.form is Form.CALL and value.parts[0].form is Form.OTHER and types:
        value.parts[0] = Syntax(Form.NAME, types[0].rpartition(".")[2])


def declarator(walker: Walker, node: SgNode) -> Syntax | None:
    return assignment(walker, node, Role.DECLARATION)


def declarations(walker: Walker, node: SgNode) -> Syntax | None:
    """One type, and the names that have it."""
    if any(child.kind() in ("=", "initializer_list") for child in node.children()):
        return declarator(walker, node)
    type_node = node.field("type")
    type_start = type_node.range().start.index if type_node else None
    types = type_names(type_node.text()) if type_node else ()
    injected: list[Syntax] = []
    parts: list[Syntax] = []
    for child in named(node):
        kind = child.kind()
        if kind in ("class_specifier", "struct_specifier"):
            parts += walker.each([child])
        elif kind == "constructor_signature":
            parts.append(Syntax(Form.FUNCTION, "", parameters(walker, named(child)[-1]), Role.CONSTRUCTOR))
        elif _TYPE.search(kind) or child.range().start.index == type_start:
            types = types or type_names(child.text())
        elif _MODIFIER.search(kind):
            injected += _injected(child)
        elif kind != "function_declarator":
            parts += walker.each([child])
    for at, part in enumerate(parts):
        if part.form is Form.NAME:
            parts[at] = part = _assigned(part, None, (), Role.DECLARATION)
        if part.form is Form.ASSIGNMENT:
            part.parts[1:] = filter(None, [_joined([*part.parts[1:], *injected])])
            injected = []
            _give_type(part, types)
    return Syntax(Form.OTHER, "", parts)


def parameters(walker: Walker, node: SgNode) -> list[Syntax]:
    """Each parameter, and an assignment for each that is taken apart."""
    lowered: list[Syntax] = []
    children = tokens(node)
    for previous, child in zip([None, *children], children, strict=False):
        if not child.is_named() or _MODIFIER.search(child.kind()) or child.kind() == "self_parameter":
            continue
        if previous and previous.kind() == "=" and lowered:
            lowered[-1].parts = [walker.value(child)]
        elif child.kind() in _PARAMETER_GROUPS:
            lowered += parameters(walker, child)
        else:
            lowered += parameter(walker, child)
    return lowered


def parameter(walker: Walker, node: SgNode) -> list[Syntax]:
    kind = node.kind()
    if "param" in kind or kind == "assignment_pattern":
        targets, types, _, default = _split(walker, node)
    else:
        targets, types, default = [], (), None
    targets = targets or walker.each([node] if "param" not in kind or node.is_leaf() else [])
    if not targets or targets[-1].form is Form.SELF:
        return []
    role = _RESTS.get(kind) or next((_RESTS[part.kind()] for part in named(node) if part.kind() in _RESTS), None)
    if _FIELD_MARKS.match(node.text()) and walker.language.name != "Swift":
        role = Role.FIELD
    lowered = []
    for target in targets if walker.language.name == "Go" else targets[-1:]:
        is_pattern = target.form in (Form.MAPPING, Form.LIST)
        name = f"({','.join(part.text for part in target.parts)})" if is_pattern else target.text
        declared = Syntax(Form.PARAMETER, name, [default] if default else [], role)
        declared.types, declared.label = types, targets[0].text
        lowered.append(declared)
        if is_pattern:
            lowered.append(_assigned(target, Syntax(Form.NAME, name), (), Role.DECLARATION))
    return lowered


def alias(walker: Walker, node: SgNode) -> Syntax | None:
    """Python's `with value as name`."""
    parts = walker.inside(node)
    return _assigned(parts[1], parts[0], (), None) if len(parts) == 2 else contents(walker, node)


def loop(walker: Walker, node: SgNode) -> Syntax | None:
    before: list[SgNode] = []
    after: list[SgNode] = []
    separator = ""
    for child in tokens(node):
        if not separator and child.kind() in ("in", "of", ":", "range", "as"):
            separator = child.kind()
        if child.is_named():
            (after if separator else before).append(child)
    if not before or not after:
        return Syntax(Form.OTHER, "", walker.inside(node))
    target, items = walker.value(before[-1]), walker.value(after[0])
    if separator == "as":
        target, items = items, target
    if target.form is Form.PAIR:  # PHP's `$key => $value`
        target = target.parts[0]
    elif separator == "range" and target.form is Form.LIST:
        target = target.parts[-1]
    each = _assigned(target, member(items, ANY_ITEM), (), Role.DECLARATION)
    return Syntax(Form.OTHER, "", [each, *walker.each(after[1:])])


HANDLERS: dict[str, Handler] = {
    "assignment": assignment,
    "declarator": declarator,
    "declarations": declarations,
    "alias": alias,
    "loop": loop,
}
