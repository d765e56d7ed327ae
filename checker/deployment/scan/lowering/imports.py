"""The lowering of imports. Each becomes the assignment of a module, or of one of its members, to a name."""

import re

from ast_grep_py import SgNode

from checker.deployment.scan.lowering.walker import Handler, Walker, named, placed, tokens
from checker.deployment.scan.syntax import Form, Role, Syntax, member

_QUALIFIED = re.compile(r"(?:import|use)\s+(?:static\s+|function\s+|const\s+)?\\?([\w.:\\]+)(?:\s+as\s+(\w+))?\s*;?\s*")
_QUOTED = re.compile(r"""(?:(\w+)[ \t]+)?["']([^"'\n]+)["'](?:\s+as\s+(\w+))?""")


def _bound(name: str, module: str, step: str = "") -> Syntax:
    imported = Syntax(Form.IMPORT, module)
    value = member(imported, step) if step else imported
    return Syntax(Form.ASSIGNMENT, "", [Syntax(Form.NAME, name), value], Role.DECLARATION)


def _everything(module: str) -> Syntax:
    return Syntax(Form.IMPORT, module, role=Role.EVERYTHING)


def _name_and_alias(node: SgNode) -> tuple[str, str]:
    words = node.text().split()
    return (words[-3], words[-1]) if len(words) > 2 else ("".join(words[-1:]), "")


def python_import(_: Walker, node: SgNode) -> Syntax:
    children = named(node)
    source = children.pop(0).text() if node.kind() == "import_from_statement" and children else ""
    parts = []
    for child in children:
        name, alias = _name_and_alias(child)
        if name == "*":
            parts.append(_everything(source))
        elif source:
            parts.append(_bound(alias or name, source, name))
        else:
            package = name.partition(".")[0]
            parts.append(_bound(alias, name) if alias else _bound(package, package))
    return placed(Syntax(Form.OTHER, "", parts), node)


def script_import(_: Walker, node: SgNode) -> Syntax | None:
    source = node.field("source") or node.find(kind="string")
    if source is None:
        return None
    module = source.text()[1:-1]
    parts = []
    for clause in named(node):
        for child in named(clause) if clause.kind().endswith("_clause") else [clause]:
            if child.kind() == "identifier":
                parts.append(_bound(child.text(), module, "default"))
            elif child.kind() in ("namespace_import", "namespace_export"):
                parts.append(_bound(child.text().split()[-1], module))
            elif child.kind() in ("named_imports", "export_specifier"):
                specifiers = named(child) if child.kind() == "named_imports" else [child]
                parts += [_bound(alias or name, module, name) for name, alias in map(_name_and_alias, specifiers)]
    return placed(Syntax(Form.OTHER, "", parts or [_everything(module)]), node)


def script_export(walker: Walker, node: SgNode) -> Syntax | None:
    if node.field("source"):
        return script_import(walker, node)
    parts = []
    for child in named(node):
        if child.kind() == "export_clause":
            renamed = [(name, alias) for name, alias in map(_name_and_alias, named(child)) if alias]
            parts += [_exported(alias, Syntax(Form.NAME, name)) for name, alias in renamed]
        else:
            parts += walker.each([child])
    if parts and any(token.kind() == "default" for token in tokens(node)):
        parts[-1] = _exported("default", parts[-1])
    return Syntax(Form.OTHER, "", parts)


def _exported(name: str, value: Syntax) -> Syntax:
    return Syntax(Form.ASSIGNMENT, "", [Syntax(Form.NAME, name), value], Role.DECLARATION)


def named_import(walker: Walker, node: SgNode) -> Syntax | None:
    """In the other languages an import only shortens a name, or gives a package one."""
    text = node.text()
    parts = []
    if qualified := _QUALIFIED.fullmatch(text):
        *package, name = re.split(r"\.|::|\\", qualified[1])
        if package and name:
            parts.append(_bound(qualified[2] or name, ".".join(package), name))
    for before, path, after in _QUOTED.findall(text):
        if walker.language.name == "Go":
            parts.append(_bound(before if before not in ("", "import") else path.rpartition("/")[2], path))
        elif after:
            parts.append(_bound(after, path))
    return placed(Syntax(Form.OTHER, "", parts), node)


HANDLERS: dict[str, Handler] = {
    "python_import": python_import,
    "script_import": script_import,
    "script_export": script_export,
    "import": named_import,
}
