"""Constants in Python: module names, class attributes, and the keys of dictionaries. Nothing is run."""

import ast
from collections.abc import Iterator

from checker.deployment.config.formats.python_syntax import FUNCTIONS, last_name, literal, parse
from checker.deployment.config.nodes import MAX_DEPTH, Node, scalar, too_deep

_MUTATORS = {"update", "pop", "clear", "popitem", "insert", "reverse", "sort", "remove", "__setitem__"}


def read(text: str) -> list[Node]:
    module = parse(text)
    root = Node("mapping", 1)
    _assign(root, module, text.encode().split(b"\n"), 0, None)
    return [root]


def _assign(scope: Node, block: ast.AST, lines: list[bytes], depth: int, shared: set[str] | None) -> None:
    """Record whatever gives a name a value. In a function, only the `shared` names are the module's."""
    if depth > MAX_DEPTH:
        raise too_deep(getattr(block, "lineno", 1))
    values: dict[ast.AST, ast.expr | None] = {}
    functions: list[ast.AST] = []
    spread: tuple[int, Node] | None = None
    for node in _statements(block):
        if isinstance(node, ast.Assign | ast.AnnAssign):
            values |= dict.fromkeys(node.targets if isinstance(node, ast.Assign) else [node.target], node.value)
        elif isinstance(node, FUNCTIONS):
            functions.append(node)
        elif isinstance(node, ast.ClassDef) and shared is None:
            scope.add(node.name, members := Node("mapping", node.lineno, node.col_offset + 1))
            members.bases = _ancestors(node, scope)
            _assign(members, node, lines, depth + 1, None)
        elif isinstance(node, ast.alias) and shared is None:
            imported = Node("computed", node.lineno, 1, f"import {node.name}")
            if node.name == "*":
                spread = len(scope.children), imported
            else:
                scope.add(node.asname or node.name, imported)
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in _MUTATORS:
            _store(scope, _keys(node.func.value), _computed(node, lines), fresh=False)
        elif isinstance(getattr(node, "ctx", None), ast.Store | ast.Del) and isinstance(node, ast.expr):
            if node in values and values[node] is None:
                continue  # An annotation alone.
            given = values.get(node)
            value = _value(given, lines, depth + 1) if given else _computed(node, lines)
            value.line, value.column = node.lineno, node.col_offset + 1
            if not isinstance(node, ast.Name) or shared is None or node.id in shared:
                _store(scope, _keys(node), value, fresh=isinstance(node, ast.Name))
    _override(scope, spread)
    for function in functions:  # They run after the statements around them.
        names = {name for inner in _statements(function) if isinstance(inner, ast.Global) for name in inner.names}
        _assign(scope, function, lines, depth + 1, names)


def _ancestors(definition: ast.ClassDef, scope: Node) -> tuple[str, ...]:
    names = [last_name(base) for base in definition.bases]
    further = [name for base in names for known in scope.children.get(base, ()) for name in known.bases]
    return tuple(dict.fromkeys((*names, *further)))


def _override(mapping: Node, spread: tuple[int, Node] | None) -> None:
    """`import *` and `**more` may replace any of the so many keys that came before them."""
    if spread:
        for name in list(mapping.children)[: spread[0]]:
            mapping.add(name, spread[1])


def _statements(block: ast.AST) -> Iterator[ast.AST]:
    """Everything in one scope, in the order written."""
    waiting = list(ast.iter_child_nodes(block))[::-1]
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.comprehension)):
            waiting += list(ast.iter_child_nodes(node))[::-1]


def _keys(target: ast.expr) -> list[str]:
    """The keys that lead to an assignment's target, as far as they are written out."""
    keys: list[str] = []
    while isinstance(target, ast.Attribute | ast.Subscript):
        key = target.attr if isinstance(target, ast.Attribute) else literal(target.slice)
        keys, target = [key, *keys] if key else [""], target.value
    return [target.id, *keys] if isinstance(target, ast.Name) else []


def _store(scope: Node, keys: list[str], value: Node, fresh: bool) -> None:
    if keys and not keys[-1]:
        keys, value = keys[:-1], Node("computed", value.line, value.column, "a key chosen as it runs")
    if not keys or not (fresh or keys[0] in scope.children):
        return
    for key in keys[:-1]:
        if key not in scope.children:
            scope.add(key, Node("mapping", value.line, value.column))
        scope = scope.children[key][-1]
    scope.add(keys[-1], value)


def _computed(node: ast.expr, lines: list[bytes]) -> Node:
    """Only the start of the expression is kept, as its arguments may be secrets."""
    end = node.end_col_offset if node.end_lineno == node.lineno else None
    start, bracket, _ = lines[node.lineno - 1][node.col_offset : end][:200].decode(errors="ignore").partition("(")
    return Node("computed", node.lineno, node.col_offset + 1, start + "(...)" * bool(bracket))


def _value(value: ast.expr, lines: list[bytes], depth: int) -> Node:
    line, column = value.lineno, value.col_offset + 1
    if depth > MAX_DEPTH:
        raise too_deep(line)
    if (text := literal(value)) is not None:
        if isinstance(value, ast.Constant) and isinstance(value.value, float):  # 1.10 is a version, and is not 1.1.
            text = lines[line - 1][value.col_offset : value.end_col_offset].decode().replace("_", "")
        return scalar(text, line, column)
    pairs: list[tuple[str | None, ast.expr]]
    if isinstance(value, ast.Dict):
        pairs = [(literal(key) if key else None, item) for key, item in zip(value.keys, value.values, strict=True)]
    elif isinstance(value, ast.List | ast.Tuple) and not any(isinstance(item, ast.Starred) for item in value.elts):
        pairs = [(str(position), item) for position, item in enumerate(value.elts)]
    elif isinstance(value, ast.Call) and value.keywords and not value.args:
        pairs = [(keyword.arg, keyword.value) for keyword in value.keywords]
    else:
        return _computed(value, lines)
    mapping = Node("mapping", line, column)
    spread = None
    for key, item in pairs:
        if key is None:
            spread = len(mapping.children), _computed(item, lines)
        else:
            mapping.add(key, _value(item, lines, depth + 1))
    _override(mapping, spread)
    return mapping
