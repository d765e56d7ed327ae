"""Where the names in one Python module come from, through imports, aliases, assignments and annotations.

An origin is a dotted path from an import, such as `("deepface", "DeepFace", "verify")`. Calling something
keeps its origin, so an object has its maker's. The order of statements is ignored: a name has every origin
that its scope gives it.
"""

import ast
from dataclasses import dataclass, field

from checker.deployment.scan.syntax import FUNCTIONS, last_name, literal

Origin = tuple[str, ...]

UNKNOWN = "?"
"""The start of an origin that lies outside the file, such as a parameter's."""

_BASES = "(bases)"
_MAX_STEPS = 40


def client(name: str) -> str:
    """The start of the origin of what `anything("name")` returns."""
    return f"'{name}'"


@dataclass(eq=False, slots=True)
class Scope:
    parent: "Scope | None" = None
    owner: "Scope | None" = None
    """The class whose attributes `self` has here."""
    names: dict[str, list[tuple[ast.expr | Origin, "Scope"]]] = field(default_factory=dict)

    def bind(self, name: str, source: ast.expr | Origin, where: "Scope | None" = None) -> None:
        self.names.setdefault(name, []).append((source, where or self))

    def holder(self, name: str) -> "Scope | None":
        scope: Scope | None = self
        while scope and (name not in scope.names or (scope.owner is scope and scope is not self)):
            scope = scope.parent
        return scope


class Module:
    def __init__(self, tree: ast.Module) -> None:
        self.top = Scope()
        self.calls: list[tuple[ast.Call, Scope]] = []
        self.packages: set[str] = set()
        self._stars: list[Origin] = []
        self._known: dict[tuple[Scope, str], set[Origin]] = {}
        self._shared: set[tuple[Scope, str]] = set()
        self._assigned: set[ast.AST] = set()
        waiting: list[tuple[ast.AST, Scope, str]] = [(tree, self.top, "")]
        while waiting:
            node, scope, function = waiting.pop()
            inner = self._visit(node, scope, function)
            function = getattr(node, "name", "") if inner is not scope else function
            waiting += [(child, inner, function) for child in ast.iter_child_nodes(node)][::-1]

    def _visit(self, node: ast.AST, scope: Scope, function: str) -> Scope:
        """Note what a node binds, and give the scope of what is inside it."""
        match node:
            case ast.Name(ctx=ast.Store()) if node not in self._assigned:
                self._assign(node, (UNKNOWN,), scope)
            case ast.Call():
                self.calls.append((node, scope))
            case ast.Import():
                for alias in node.names:
                    path = tuple(alias.name.split("."))
                    self._import(alias.asname or path[0], path if alias.asname else path[:1], scope)
            case ast.ImportFrom():
                module = ("",) * bool(node.level) + tuple(filter(None, (node.module or "").split(".")))
                for alias in node.names:
                    self._import(alias.asname or alias.name, (*module, alias.name), scope)
            case ast.Global():
                self._shared.update((scope, name) for name in node.names)
            case ast.Assign():
                for target in node.targets:
                    self._assign(target, node.value, scope)
            case ast.AnnAssign():
                if node.value:
                    self._assign(node.target, node.value, scope)
                is_field = scope.owner is scope  # Its value is only a default.
                if is_field or not node.value or literal(node.value) is None:
                    self._assign(node.target, _declared(node.annotation), scope)
            case ast.NamedExpr():
                self._assign(node.target, node.value, scope)
            case ast.withitem(optional_vars=ast.expr() as target):
                self._assign(target, node.context_expr, scope)
            case ast.Return(value=ast.expr() as value) if scope.parent:
                scope.parent.bind(function, value, scope)
            case ast.ClassDef():
                scope.bind(node.name, ast.Tuple(node.bases))
                members = Scope(scope)
                members.bind(_BASES, ast.Tuple(node.bases), scope)
                members.owner = members
                return members
            case _ if isinstance(node, FUNCTIONS):
                if not isinstance(node, ast.Lambda):
                    scope.bind(node.name, node.returns or ())
                inner = Scope(scope, scope.owner)
                for parameter in (*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs):
                    inner.bind(parameter.arg, _declared(parameter.annotation), scope)
                return inner
        return scope

    def _import(self, name: str, path: Origin, scope: Scope) -> None:
        self.packages.add(path[0])
        if name == "*":
            self._stars.append(path[:-1])
        else:
            (self.top if (scope, name) in self._shared else scope).bind(name, path)

    def _assign(self, target: ast.expr, source: ast.expr | Origin, scope: Scope) -> None:
        self._assigned.add(target)
        if isinstance(target, ast.Name):
            (self.top if (scope, target.id) in self._shared else scope).bind(target.id, source, scope)
        elif isinstance(target, ast.Attribute) and scope.owner and _is_self(target.value):
            scope.owner.bind(target.attr, source, scope)
        elif isinstance(target, ast.Attribute | ast.Subscript) and (holder := scope.holder(_root(target))):
            holder.bind(f"{_root(target)}.{last_name(target)}", source, scope)
        elif isinstance(target, ast.Tuple) and isinstance(source, ast.Tuple):
            for part, value in zip(target.elts, source.elts, strict=False):
                self._assign(part, value, scope)

    def of_name(self, name: str, scope: Scope, depth: int = 0) -> set[Origin]:
        if (scope, name) not in self._known:
            self._known[scope, name] = set()  # A name that is defined by itself adds nothing.
            found: set[Origin] = set()
            for source, where in scope.names.get(name, ()):
                found |= {source} if isinstance(source, tuple) else self.of(source, where, depth + 1)
            self._known[scope, name] = set(sorted(filter(None, found), key=lambda one: (len(one), one))[:_MAX_STEPS])
        return self._known[scope, name]

    def of(self, node: ast.expr, scope: Scope, depth: int = 0) -> set[Origin]:
        """The origins of an expression."""

        def of_all(*parts: ast.expr) -> set[Origin]:
            return {origin for part in parts for origin in self.of(part, scope, depth + 1)}

        def stored(target: ast.expr) -> set[Origin]:
            holder = scope.holder(_root(target))
            return self.of_name(f"{_root(target)}.{last_name(target)}", holder, depth) if holder else set()

        if depth > _MAX_STEPS:
            return set()
        match node:
            case ast.Name():
                holder = scope.holder(node.id)
                return self.of_name(node.id, holder, depth) if holder else {(*star, node.id) for star in self._stars}
            case ast.Attribute() if scope.owner and _is_self(node.value):
                if node.attr in scope.owner.names:
                    return self.of_name(node.attr, scope.owner, depth)
                return {(*origin, node.attr) for origin in self.of_name(_BASES, scope.owner, depth)}
            case ast.Attribute():
                return {(*origin, node.attr) for origin in of_all(node.value)} | stored(node)
            case ast.Call():
                return self._returned(node, of_all(node.func), scope, depth)
            case ast.Subscript() if last_name(node.value) in ("Optional", "Annotated", "Union"):
                return of_all(node.slice)
            case ast.Subscript():
                return stored(node)
            case ast.Await() | ast.NamedExpr():
                return of_all(node.value)
            case ast.IfExp():
                return of_all(node.body, node.orelse)
            case ast.BoolOp():
                return of_all(*node.values)
            case ast.BinOp(op=ast.BitOr()):
                return of_all(node.left, node.right)
            case ast.Tuple():
                return of_all(*node.elts)
        return set()

    def _returned(self, call: ast.Call, callee: set[Origin], scope: Scope, depth: int) -> set[Origin]:
        name = last_name(call.func)
        given = [*call.args, *(keyword.value for keyword in call.keywords if keyword.arg == "service_name")]
        texts = [self.constant(argument, scope) for argument in given[:2]]
        if name in ("import_module", "__import__") and texts and texts[0]:
            return {tuple(texts[0].split("."))[: 1 if name == "__import__" else None]}
        if name == "getattr" and len(texts) == 2 and texts[1]:
            return {(*origin, texts[1]) for origin in self.of(given[0], scope, depth + 1)}
        return callee | {(client(texts[0]),)} if texts and texts[0] else callee

    def constant(self, node: ast.expr, scope: Scope) -> str | None:
        """The text of a literal, or of a name that is given one literal and nothing else."""
        if isinstance(node, ast.Attribute) and _is_self(node.value) and scope.owner:
            sources = scope.owner.names.get(node.attr, [])
        elif isinstance(node, ast.Name) and (holder := scope.holder(node.id)):
            sources = holder.names[node.id]
        else:
            return literal(node)
        return literal(sources[0][0]) if len(sources) == 1 and not isinstance(sources[0][0], tuple) else None


def _declared(annotation: ast.expr | None) -> ast.expr | Origin:
    """What an annotation tells of a value's origin."""
    if annotation is None or isinstance(annotation, ast.Constant) or last_name(annotation) in ("Any", "object"):
        return (UNKNOWN,)
    return annotation


def _is_self(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id in ("self", "cls")


def _root(node: ast.expr) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""
