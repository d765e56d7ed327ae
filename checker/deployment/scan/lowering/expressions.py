"""The lowering of expressions."""

import re
from decimal import Decimal

from ast_grep_py import SgNode

from checker.deployment.scan.lowering.walker import Handler, Walker, contents, named, placed, tokens
from checker.deployment.scan.syntax import ANY_ITEM, Form, Role, Syntax, member

_SPECIAL_NAMES = {
    **dict.fromkeys(("self", "this", "cls", "Self", "static"), Form.SELF),
    **dict.fromkeys(("None", "null", "nil", "NULL", "nullptr", "undefined"), Form.NULL),
    **dict.fromkeys(("true", "false", "True", "False"), Form.FLAG),
}
_NUMBER = re.compile(r"\(?([-+]?(?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:e[-+]?\d{1,3})?)(?:[fdmlu]{1,3}|[fiu]\d+)?\)?")
_OPERATORS = {
    **dict.fromkeys(("<", "<=", ">", ">="), Form.COMPARISON),
    **dict.fromkeys(("==", "!=", "===", "!==", "is", "is not"), Form.EQUALITY),
    **dict.fromkeys(("+", "-", "*", "/", "//", "%", "**", "@"), Form.ARITHMETIC),
    **dict.fromkeys(("and", "&&"), Form.BOTH),
    **dict.fromkeys(("or", "||", "??", "?:"), Form.FALLBACK),
    ".": Form.TEMPLATE,
}
_LOOSENESS = {Form.ARITHMETIC: 1, Form.COMPARISON: 2, Form.EQUALITY: 2, Form.BOTH: 3}
_ARGUMENT_LISTS = frozenset(
    [
        "argument_list",
        "arguments",
        "call_suffix",
        "value_arguments",
        "annotation_argument_list",
        "attribute_argument_list",
        "initializer_expression",
        "literal_value",
        "field_initializer_list",
    ]
)
_TEXT_PIECE = re.compile("content|fragment|_text$|_chars|escape_sequence|nowdoc_string")
_DELIMITER = re.compile("_start$|_end$|_quote$|delimiter")
_FIELD_SUFFIXES = ("navigation_suffix", "member_binding_expression")
_ITEM_SUFFIXES = ("indexing_suffix", "bracketed_argument_list", "subscript_argument_list", "element_binding_expression")
_SEPARATORS = (":", "=", "=>")


def name(_: Walker, node: SgNode) -> Syntax:
    text = node.text()
    text = text if text == "$0" else text.lstrip("$") or text
    form = _SPECIAL_NAMES.get(text, Form.NAME)
    if form is Form.NAME:
        return Syntax(form, text)
    return Syntax(form, text.lower() if form is Form.FLAG else "")


def field_of_self(_: Walker, node: SgNode) -> Syntax:
    return member(Syntax(Form.SELF), node.text().lstrip("@"))


def number(_: Walker, node: SgNode) -> Syntax:
    text = re.split("//|/\\*", node.text())[0].strip()
    if digits := _NUMBER.fullmatch(text.lower().replace("_", "").replace("'", "")):
        return Syntax(Form.NUMBER, f"{Decimal(digits[1]).normalize():f}", role=Role.WHOLE if text.isdigit() else None)
    if text.startswith('"'):  # What a `#define` stands for is not parsed.
        return Syntax(Form.TEXT, text.strip('"'))
    return Syntax(Form.NAME if text.isidentifier() else Form.OTHER, text)


def string(walker: Walker, node: SgNode) -> Syntax:
    pieces: list[Syntax] = []
    for child in named(node):
        kind = child.kind()
        if _TEXT_PIECE.search(kind):
            text = Syntax(Form.TEXT, child.text())
            pieces.append(placed(text, child) if pieces else text)
        elif not _DELIMITER.search(kind):
            pieces.append(walker.value(child))
    is_on_several_lines = node.kind() == "concatenated_string"
    if all(piece.form is Form.TEXT for piece in pieces) and not is_on_several_lines:
        return Syntax(Form.TEXT, "".join(piece.text for piece in pieces))
    return Syntax(Form.TEMPLATE, "", pieces)


def verbatim(_: Walker, node: SgNode) -> Syntax:
    return Syntax(Form.TEXT, node.text().strip(':@"'))


def first(walker: Walker, node: SgNode) -> Syntax | None:
    return next(filter(None, map(walker.lower, node.named_children())), None)


def last(walker: Walker, node: SgNode) -> Syntax | None:
    return next(filter(None, map(walker.lower, reversed(node.named_children()))), None)


def access(walker: Walker, node: SgNode) -> Syntax | None:
    """`a.b`, `a::b` and `a[b]`."""
    children = tokens(node)
    if not children:
        return None
    holder = walker.lower(children[0]) if children[0].is_named() else None
    if holder is None and children[0].kind() == "this":
        holder = Syntax(Form.SELF)
    is_index = False
    for child in children[1:]:
        kind = child.kind()
        if kind == "[":
            is_index = True
        elif child.is_named() and kind != "optional_chain":
            step = last(walker, child) if kind in _FIELD_SUFFIXES else walker.lower(child)
            if holder is None or step is None:
                holder = holder or step
            elif is_index or kind in _ITEM_SUFFIXES:
                holder = _item(holder, step)
            else:
                holder = _field(holder, step)
    if is_index and holder and len(named(node)) == 1:  # PHP's `$list[] = item`
        return member(holder, ANY_ITEM)
    return holder


def _item(holder: Syntax, key: Syntax) -> Syntax:
    if key.form in (Form.TEXT, Form.NUMBER):
        return member(holder, key.text)
    return Syntax(Form.MEMBER, ANY_ITEM, [holder, key])


def _field(holder: Syntax, step: Syntax) -> Syntax:
    if step.form is Form.MEMBER:  # C++ nests `a::b::c` to the right.
        return member(_field(holder, step.parts[0]), step.text)
    return member(holder, step.text)


def call(walker: Walker, node: SgNode) -> Syntax | None:
    callee: Syntax | None = None
    arguments: list[Syntax] = []
    children = named(node)
    for child in children:
        if child.kind() in _ARGUMENT_LISTS:
            arguments += arguments_in(walker, child)
        elif (part := walker.lower(child)) is None:
            continue
        elif callee is None:
            callee = part
        elif part.form is Form.NAME and not arguments:
            callee = member(callee, part.text)
        else:
            arguments.append(part)
    if callee is None:
        return Syntax(Form.CALL, "", [Syntax(Form.OTHER), *arguments])
    if walker.language.name == "Swift" and arguments and children[-1].text().startswith("["):
        return _item(callee, arguments[0])
    if node.kind() == "composite_literal" and callee.form is not Form.MEMBER and "[" in children[0].text():
        return _collected(arguments)
    return _called(walker, callee, arguments)


def _called(walker: Walker, callee: Syntax, arguments: list[Syntax]) -> Syntax:
    if callee.form in _LOOSENESS and walker.language.name == "Swift":  # Its grammar reads `a < f(b)` as `(a < f)(b)`.
        callee.parts[-1] = _called(walker, callee.parts[-1], arguments)
        return callee
    if callee.text in ("require", "import_module", "__import__") and arguments and arguments[0].form is Form.TEXT:
        module = arguments[0].text
        return Syntax(Form.IMPORT, module.partition(".")[0] if callee.text == "__import__" else module)
    if callee.text == "getattr" and len(arguments) in (2, 3) and arguments[1].form is Form.TEXT:
        field = member(arguments[0], arguments[1].text)
        return Syntax(Form.FALLBACK, "or", [field, arguments[2]]) if arguments[2:] else field
    if callee.text == "define" and len(arguments) == 2 and arguments[0].form is Form.TEXT:
        return Syntax(Form.ASSIGNMENT, "", [Syntax(Form.NAME, arguments[0].text), arguments[1]])
    return Syntax(Form.CALL, "", [callee, *arguments])


def arguments_in(walker: Walker, node: SgNode) -> list[Syntax]:
    arguments: list[Syntax] = []
    for child in named(node):
        if child.kind() == "value_arguments":
            arguments += arguments_in(walker, child)
        elif argument := walker.lower(child):
            arguments.append(_as_pair(argument) if node.kind() == "initializer_expression" else argument)
    return arguments


def _as_pair(node: Syntax) -> Syntax:
    if node.form is Form.ASSIGNMENT and len(node.parts) == 2:
        return Syntax(Form.PAIR, node.parts[0].text, node.parts[1:])
    return node


def message(walker: Walker, node: SgNode) -> Syntax | None:
    """In Ruby, reading a field and calling a method without arguments are one thing."""
    lowered = call(walker, node)
    if lowered is None or lowered.form is not Form.CALL:
        return lowered
    callee = lowered.parts[0]
    if callee.form is Form.MEMBER and callee.text == "new":
        lowered.parts[0] = callee.parts[0]
    elif not lowered.arguments and node.field("arguments") is None:
        return callee
    return lowered


def cascade(walker: Walker, node: SgNode) -> Syntax | None:
    """Dart's `..name = value`, which the declaration before it takes as a keyword."""
    setting = re.match(r"\??\.\.\s*(\w+)\s*=", node.text())
    if setting is None:
        return contents(walker, node)
    return Syntax(Form.PAIR, setting[1], [walker.value(named(node)[-1])])


def element(walker: Walker, node: SgNode) -> Syntax | None:
    """An argument or an item, with its keyword or key if it has one."""
    children = tokens(node)
    parts = [child for child in children if child.is_named()]
    if len(parts) < 2:
        return walker.lower(parts[0]) if parts else None
    key, value = walker.value(parts[0]), walker.value(parts[-1])
    if key.form in (Form.NAME, Form.TEXT, Form.NUMBER, Form.FLAG):
        is_computed = key.form is Form.NAME and node.kind() == "pair" and walker.language.name == "Python"
        if not is_computed:
            return Syntax(Form.PAIR, key.text, [value])
    return Syntax(Form.PAIR, ANY_ITEM, [value, key])


def shorthand(_: Walker, node: SgNode) -> Syntax:
    return Syntax(Form.PAIR, node.text(), [Syntax(Form.NAME, node.text())])


def spread(walker: Walker, node: SgNode) -> Syntax:
    return Syntax(Form.SPREAD, "", [last(walker, node) or Syntax(Form.OTHER)])


def keyword_spread(walker: Walker, node: SgNode) -> Syntax:
    return Syntax(Form.SPREAD, "", spread(walker, node).parts, Role.KEYWORDS)


def collection(walker: Walker, node: SgNode) -> Syntax:
    kind = node.kind()
    if kind == "anonymous_object_creation_expression":
        return alternating(walker, node)
    items = walker.inside(node)
    if kind in ("object", "object_pattern", "dictionary", "hash"):
        return Syntax(Form.MAPPING, "", [_method_as_pair(item) for item in items])
    return _collected([_as_pair(item) for item in items] if kind == "initializer_expression" else items)


def _method_as_pair(item: Syntax) -> Syntax:
    return Syntax(Form.PAIR, item.text, [item]) if item.form is Form.FUNCTION else item


def _collected(items: list[Syntax]) -> Syntax:
    return Syntax(Form.MAPPING if any(item.form is Form.PAIR for item in items) else Form.LIST, "", items)


def alternating(walker: Walker, node: SgNode) -> Syntax:
    """A mapping whose keys and values are not grouped in pairs."""
    items: list[Syntax] = []
    has_key = False
    for child in tokens(node):
        if child.kind() in _SEPARATORS:
            has_key = bool(items)
        elif child.is_named():
            value = walker.value(child)
            items.append(Syntax(Form.PAIR, items.pop().text if has_key else value.text, [value]))
            has_key = False
    return Syntax(Form.MAPPING, "", items)


def sequence(walker: Walker, node: SgNode) -> Syntax:
    items = walker.inside(node)
    return items[0] if len(items) == 1 and node.kind() != "tuple" else Syntax(Form.LIST, "", items)


def comprehension(walker: Walker, node: SgNode) -> Syntax:
    return Syntax(Form.COMPREHENSION, "", walker.inside(node) or [Syntax(Form.OTHER)])


def binary(walker: Walker, node: SgNode) -> Syntax | None:
    children = tokens(node)
    if len(children) < 3 or len(children) % 2 == 0:
        return contents(walker, node)
    left = _operand(walker, children[0])
    if len(children) > 3 and node.kind() == "comparison_operator":
        return _chain(walker, children)
    for operator, right in zip(children[1::2], children[2::2], strict=True):
        left = _operation(walker, operator.text(), left, _operand(walker, right))
    return left


def _operand(walker: Walker, node: SgNode) -> Syntax:
    return walker.value(node) if node.is_named() else name(walker, node)


def _chain(walker: Walker, children: list[SgNode]) -> Syntax:
    """Python's `a < b < c`."""
    links = []
    for at in range(1, len(children), 2):
        left = children[at - 1]
        link = _operation(walker, children[at].text(), _shared(walker, left, at), walker.value(children[at + 1]))
        links.append(placed(link, left))
    return Syntax(Form.BOTH, "", links)


def _shared(walker: Walker, operand: SgNode, at: int) -> Syntax:
    """The middle of a chain is lowered twice, which would double at every level if it held a chain itself."""
    if at > 1 and operand.find(kind="comparison_operator"):
        return Syntax(Form.OTHER)
    return walker.value(operand)


def _operation(walker: Walker, operator: str, left: Syntax, right: Syntax) -> Syntax:
    form = _OPERATORS.get(operator, Form.OTHER)
    if form is Form.COMPARISON and right.text == "0" and len(compared := _compared_by(left)) == 2:
        return Syntax(form, operator, compared)
    if operator == "to":  # Kotlin's pair
        return Syntax(Form.PAIR, left.text, [right])
    if walker.language.name == "Swift" and form in (Form.ARITHMETIC, Form.COMPARISON):
        # Its grammar ignores precedence, and reads `a < b && c` as `a < (b && c)`.
        if _binds_looser(right, form):
            right.parts[0] = _operation(walker, operator, left, right.parts[0])
            return right
        if _binds_looser(left, form):
            left.parts[-1] = _operation(walker, operator, left.parts[-1], right)
            return left
    if form is Form.TEMPLATE or (operator == "+" and {left.form, right.form} & {Form.TEXT, Form.TEMPLATE}):
        pieces = [piece for side in (left, right) for piece in (side.parts if side.form is Form.TEMPLATE else [side])]
        return Syntax(Form.TEMPLATE, "", pieces)
    return Syntax(form, operator, [left, right])


def _compared_by(call: Syntax) -> list[Syntax]:
    """The two sides of `a.compareTo(b)` or `Double.compare(a, b)`."""
    if call.form is not Form.CALL or call.receiver is None:
        return []
    if call.name in ("compareTo", "CompareTo"):
        return [call.receiver, *call.arguments]
    return call.arguments if call.name == "compare" and call.receiver.text in ("Double", "Float") else []


def _binds_looser(operand: Syntax, form: Form) -> bool:
    return operand.text == "||" or _LOOSENESS.get(operand.form, 0) > _LOOSENESS[form]


def pattern_test(walker: Walker, node: SgNode) -> Syntax | None:
    """C#'s `score is > 0.5`."""
    children = named(node)
    test = tokens(children[-1]) if children[-1].kind() == "relational_pattern" else []
    if len(test) != 2:
        return contents(walker, node)
    return _operation(walker, test[0].text(), walker.value(children[0]), walker.value(test[1]))


def unary(walker: Walker, node: SgNode) -> Syntax | None:
    children = tokens(node)
    operator = children[0].text() if len(children) == 2 else ""
    if operator not in ("-", "!", "not"):
        return contents(walker, node)
    operand = walker.value(children[1])
    if operator != "-":
        return Syntax(Form.NOT, "", [operand])
    if operand.form is Form.NUMBER:
        return Syntax(Form.NUMBER, f"{-Decimal(operand.text):f}")
    return Syntax(Form.ARITHMETIC, "-", [Syntax(Form.NUMBER, "0"), operand])


def choice(walker: Walker, node: SgNode) -> Syntax | None:
    parts: list[Syntax] = []
    is_bound = False
    for child in tokens(node):
        if child.kind() == "=":  # Swift's `if let name = value`
            is_bound = bool(parts)
        elif child.is_named() and (part := walker.lower(child)):
            parts.append(Syntax(Form.ASSIGNMENT, "", [parts.pop(), part], Role.DECLARATION) if is_bound else part)
            is_bound = False
    if node.kind() == "conditional_expression" and len(parts) == 2:  # PHP's `a ?: b`
        return Syntax(Form.FALLBACK, "?:", parts)
    return Syntax(Form.CHOICE, "", parts) if parts else None


def choice_between(walker: Walker, node: SgNode) -> Syntax | None:
    """Python's `a if condition else b`."""
    parts = walker.inside(node)
    return Syntax(Form.CHOICE, "", [*parts[1:2], *parts[:1], *parts[2:]]) if parts else None


def choice_after(walker: Walker, node: SgNode) -> Syntax | None:
    """Ruby's `a if condition`."""
    parts = walker.inside(node)
    return Syntax(Form.CHOICE, "", parts[::-1]) if parts else None


HANDLERS: dict[str, Handler] = {
    "name": name,
    "field_of_self": field_of_self,
    "number": number,
    "string": string,
    "verbatim": verbatim,
    "first": first,
    "last": last,
    "member": access,
    "call": call,
    "message": message,
    "cascade": cascade,
    "element": element,
    "shorthand": shorthand,
    "spread": spread,
    "keyword_spread": keyword_spread,
    "collection": collection,
    "alternating": alternating,
    "tuple": sequence,
    "comprehension": comprehension,
    "binary": binary,
    "pattern_test": pattern_test,
    "unary": unary,
    "choice": choice,
    "choice_between": choice_between,
    "choice_after": choice_after,
}
