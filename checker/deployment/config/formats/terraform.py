"""Terraform. A variable's default stands under its bare name, as in the .tfvars files that override it."""

from typing import Any

import hcl2
from lark import Tree
from lark.exceptions import LarkError

from checker.deployment.config.nodes import MAX_DEPTH, ConfigError, Node, scalar, too_deep


def read(text: str) -> list[Node]:
    try:
        tree = hcl2.parses_to_tree(text)
    except LarkError as error:
        line, column = (max(1, getattr(error, name, None) or 1) for name in ("line", "column"))
        raise ConfigError("is not valid Terraform", line, column) from None
    root = Node("mapping", 1)
    _fill(root, _parts(tree)[0], text, 0)
    variables = root.children.pop("variable", [])
    for name, blocks in (item for variable in variables for item in variable.children.items()):
        for default in (node for block in blocks for node in block.children.get("default", ())):
            root.add(name, default)
    return [root]


def _parts(tree: Any) -> list[Any]:
    return [child for child in tree.children if isinstance(child, Tree) and child.data != "new_line_or_comment"]


def _source(tree: Any, text: str) -> str:
    return text[tree.meta.start_pos : tree.meta.end_pos].strip()


def _fill(mapping: Node, body: Any, text: str, depth: int) -> None:
    for item in _parts(body):
        *names, value = _parts(item)
        keys = [_source(name, text).strip('"') for name in names]
        line, column = item.meta.line, item.meta.column
        if depth + len(keys) > MAX_DEPTH:
            raise too_deep(line)
        if item.data != "block":
            node = _value(value, text, depth + 1)
            node.line, node.column = line, column
            mapping.add(keys[0], node)
            continue
        block = mapping
        for key in keys:  # Blocks of one type add to each other.
            if key not in block.children:
                block.add(key, Node("mapping", line, column))
            block = block.children[key][-1]
        _fill(block, value, text, depth + len(keys))


def _value(tree: Any, text: str, depth: int) -> Node:
    while tree.data == "expr_term" and len(_parts(tree)) == 1:
        tree = _parts(tree)[0]
    source, line = _source(tree, text), tree.meta.line
    if depth > MAX_DEPTH:
        raise too_deep(line)
    if tree.data == "object":
        _fill(mapping := Node("mapping", line), tree, text, depth)
        return mapping
    if tree.data == "tuple":
        items = Node("list", line)
        for part in _parts(tree):
            items.append(_value(part, text, depth + 1))
        return items
    if tree.data == "string" and "${" not in source and "%{" not in source:
        return scalar(source[1:-1], line)
    if tree.data in ("int_lit", "float_lit", "literal_value") or source.removeprefix("-").replace(".", "").isdigit():
        return scalar(None if source == "null" else source, line)
    return Node("computed", line, 1, source)
