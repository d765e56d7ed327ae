"""The lowering of functions, classes and blocks."""

import re

from ast_grep_py import SgNode

from checker.deployment.scan.lowering.declarations import parameter, parameters
from checker.deployment.scan.lowering.walker import Handler, Walker, named, placed, tokens, type_names
from checker.deployment.scan.syntax import Form, Role, Syntax, member

_PARAMETER_LISTS = frozenset(
    [
        "parameters",
        "formal_parameters",
        "parameter_list",
        "function_value_parameters",
        "formal_parameter_list",
        "lambda_parameters",
        "method_parameters",
        "block_parameters",
        "closure_parameters",
        "inferred_parameters",
        "lambda_function_type",
        "primary_constructor",
    ]
)
_SIGNATURES = frozenset(
    [
        "method_signature",
        "function_signature",
        "getter_signature",
        "constructor_signature",
        "factory_constructor_signature",
        "function_declarator",
        "abstract_function_declarator",
        "pointer_declarator",
        "reference_declarator",
    ]
)
_NAMES = frozenset(
    [
        "identifier",
        "simple_identifier",
        "property_identifier",
        "private_property_identifier",
        "field_identifier",
        "name",
        "constant",
        "qualified_identifier",
    ]
)
_BASES = frozenset(
    [
        "argument_list",
        "class_heritage",
        "superclass",
        "super_interfaces",
        "delegation_specifier",
        "base_list",
        "inheritance_specifier",
        "base_clause",
        "base_class_clause",
    ]
)
_BODIES = ("statements", "block", "arrow_expression_clause")
_CONSTRUCTORS = ("__init__", "constructor", "__construct", "initialize")
_ROUTE = re.compile(r"@\w+\.(?:get|post|put|patch|route|websocket|api_route)\(")
_GETTER = re.compile(r"@(?:\w+\.)?(?:cached_)?property\b")


def _signature(node: SgNode) -> list[SgNode]:
    """A function's children, with those of its signature in the signature's place."""
    children = []
    for child in tokens(node):
        children += _signature(child) if child.kind() in _SIGNATURES else [child]
    return children


def function(walker: Walker, node: SgNode, role: Role | None = None) -> Syntax:
    lowered = placed(Syntax(Form.FUNCTION, "", [], role), node)
    children = _signature(node)
    body = node.field("body") or next((child for child in children[::-1] if "body" in child.kind()), None)
    body = body or next((child for child in children if child.kind() in _BODIES), None)
    head_end = body.range().start.index if body else None
    lists: list[list[Syntax]] = []
    others: list[Syntax] = []
    for at, child in enumerate(children):
        kind = child.kind()
        if head_end is not None and child.range().start.index >= head_end:
            break
        if kind in _PARAMETER_LISTS:
            lists.append(parameters(walker, child))
        elif kind == "parameter":
            lowered.parts += parameter(walker, child)
        elif at and children[at - 1].kind() == "=" and lowered.parts:
            lowered.parts[-1].parts = [walker.value(child)]
        elif role is Role.LAMBDA and kind in ("identifier", "implicit_parameter") and node.field("name") is None:
            lowered.parts += parameter(walker, child)
        elif kind in _NAMES and not lowered.parts and (not lists or walker.language.name == "Go"):
            lowered.text = child.text()
        elif kind == "get":
            lowered.role = Role.GETTER
        elif "type" in kind and child.is_named():
            lowered.types += type_names(child.text())
        elif kind == "field_initializer_list":
            others += map(_field_assignment, walker.inside(child))
        elif kind in ("modifiers", "attribute_list", "initializers"):
            others += walker.inside(child)
    owner, _, lowered.text = lowered.text.rpartition("::")
    if walker.language.name == "Go" and node.kind() == "method_declaration" and lists and lists[0]:
        receiver = lists.pop(0)[0]
        owner = receiver.types[0] if receiver.types else ""
        others.append(
            Syntax(Form.ASSIGNMENT, "", [Syntax(Form.NAME, receiver.text), Syntax(Form.SELF)], Role.DECLARATION)
        )
    lowered.parts += lists[0] if lists else []
    if role is Role.LAMBDA and not lowered.parts and walker.language.implicit_parameter:
        lowered.parts.append(Syntax(Form.PARAMETER, walker.language.implicit_parameter))
    if lowered.text in _CONSTRUCTORS:
        lowered.role = Role.CONSTRUCTOR
    elif walker.language.name == "Ruby" and role is None and not lowered.parts:
        lowered.role = Role.GETTER
    lowered.parts += others + _body(walker, body, role)
    return Syntax(Form.CLASS, owner.rpartition("::")[2], [lowered], Role.EXTENSION) if owner else lowered


def _field_assignment(initialiser: Syntax) -> Syntax:
    """C++'s `: name(value)`."""
    if initialiser.form is not Form.PAIR:
        return initialiser
    return Syntax(Form.ASSIGNMENT, "", [member(Syntax(Form.SELF), initialiser.text), initialiser.parts[0]])


def _body(walker: Walker, node: SgNode | None, role: Role | None) -> list[Syntax]:
    body = walker.lower(node) if node else None
    if body is None:
        return []
    language = walker.language
    is_value = language.returns_last_value or (role is Role.LAMBDA and language.implicit_parameter)
    return [Syntax(Form.RETURN, "", [body]) if is_value or body.form is not Form.BLOCK else body]


def constructor(walker: Walker, node: SgNode) -> Syntax:
    return function(walker, node, Role.CONSTRUCTOR)


def anonymous(walker: Walker, node: SgNode) -> Syntax:
    return function(walker, node, Role.LAMBDA)


def decorated(walker: Walker, node: SgNode) -> Syntax | None:
    *decorators, definition = named(node)
    lowered = walker.value(definition)
    text = " ".join(decorator.text() for decorator in decorators)
    if lowered.form is Form.FUNCTION and _GETTER.search(text):
        lowered.role = Role.GETTER
    elif lowered.form is Form.FUNCTION and _ROUTE.search(text):
        lowered.role = Role.ENDPOINT
    return Syntax(Form.OTHER, "", [*walker.each(decorators), lowered])


def class_(walker: Walker, node: SgNode, role: Role | None = None) -> Syntax:
    lowered = placed(Syntax(Form.CLASS, "", [], role), node)
    for child in named(node):
        kind = child.kind()
        if kind in _BASES:
            lowered.types += type_names(child.text().partition("(")[0] or child.text())
        elif kind in _PARAMETER_LISTS:
            fields = parameters(walker, child)
            for field in fields:
                field.role = Role.FIELD if field.form is Form.PARAMETER else field.role
            lowered.parts.append(Syntax(Form.FUNCTION, "", fields, Role.CONSTRUCTOR))
        elif kind in (*_NAMES, "type_identifier", "user_type", "generic_type", "scope_resolution"):
            lowered.text = re.split(r"::|\.", child.text().partition("<")[0])[-1]
        else:
            lowered.parts += walker.each([child])
    return lowered


def extension(walker: Walker, node: SgNode) -> Syntax:
    return class_(walker, node, Role.EXTENSION)


def return_(walker: Walker, node: SgNode) -> Syntax:
    parts = walker.inside(node)
    if node.text().startswith("throw"):
        return Syntax(Form.OTHER, "throw", parts)
    return Syntax(Form.RETURN, "", parts[-1:])


def block(walker: Walker, node: SgNode) -> Syntax:
    return Syntax(Form.BLOCK, "", walker.inside(node))


def outer(walker: Walker, node: SgNode) -> Syntax:
    return Syntax(Form.OUTER, "nonlocal" if node.kind() == "nonlocal_statement" else "global", walker.inside(node))


HANDLERS: dict[str, Handler] = {
    "function": function,
    "constructor": constructor,
    "lambda": anonymous,
    "decorated": decorated,
    "class": class_,
    "extension": extension,
    "return": return_,
    "block": block,
    "outer": outer,
    "nothing": lambda _walker, _node: None,
}
