"""The calls to known matchers in one Python file, and the threshold that each is given."""

import ast
import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from checker.deployment.config.bindings import as_number
from checker.deployment.scan.origins import UNKNOWN, Module, Origin, Scope, client
from checker.deployment.scan.syntax import last_name, literal
from checker.deployment.vendors import Default, default_for
from checker.documents.quantities import plain
from checker.documents.vendor import KnownCall, Parameter, Selector, VendorDefault
from checker.findings import Place

Exports = Mapping[tuple[str, str], frozenset[Origin]]
"""The origins of names that the repository's own modules offer, by the module's last name and the name."""

ANY_POLICY = "*"

_RUNNERS = {"partial", "submit", "map", "to_thread", "run_in_executor", "run_in_threadpool", "run_sync"}
"""Functions that are handed a function, and then its arguments."""


@dataclass(frozen=True, slots=True)
class Call:
    file: str
    place: Place
    name: str
    """The function as a reader knows it, such as `DeepFace.verify`."""
    subject: str
    """Stays the same when lines move, and differs between two identical calls."""
    parameter: str | None
    """The keyword for the threshold, if the function has one."""
    given: Literal["nothing", "literal", "expression"]
    value: Decimal | None
    """The literal given."""
    default: Default | None
    """What applies when nothing is given, unless the model is chosen as the code runs."""
    product: str
    model: str | None
    """The model that the call chooses, where the vendor has several and the choice is written out."""
    filters: bool
    policies: frozenset[str]
    """The thresholds that the file loads with `Policy`; ANY_POLICY where the id is not written out."""

    @property
    def meaning(self) -> tuple[object, ...]:
        """Equal on two sides of a change when the call is the same, wherever its line has moved."""
        return self.file, self.subject, self.given, self.value, self.model

    def consults(self, threshold: str) -> bool:
        return bool(self.policies & {threshold, ANY_POLICY})


def _origins(module: Module, node: ast.expr, scope: Scope, exports: Exports) -> set[Origin]:
    origins = module.of(node, scope)
    return origins | {
        (*source, *origin[position + 2 :])
        for origin in origins
        for position in range(len(origin) - 1)
        for source in exports.get((origin[position], origin[position + 1]), ())
    }


def is_policy(origin: Origin) -> bool:
    return origin[0] == "checker" and "Policy" in origin


def _policies(module: Module, exports: Exports) -> frozenset[str]:
    loaded, used = set(), False
    for call, scope in module.calls:
        if any(map(is_policy, _origins(module, call.func, scope, exports))):
            used = True
            if last_name(call.func) == "load":
                loaded.add((module.constant(call.args[0], scope) if call.args else None) or ANY_POLICY)
    return frozenset(loaded or [ANY_POLICY] * used)


def _is(known: KnownCall, origin: Origin, packages: set[str]) -> bool:
    if origin[-1] != known.function:
        return False
    if known.client and origin[:-1] == (client(known.client),):
        return True
    path = ".".join(origin[:-1])
    if not known.method:
        return path in known.modules
    handed_in = origin[0] == UNKNOWN and any(module.partition(".")[0] in packages for module in known.modules)
    return handed_in or any(f"{path}.".startswith(f"{module}.") for module in known.modules)


def _invocations(module: Module) -> Iterator[tuple[ast.Call, Scope]]:
    for call, scope in module.calls:
        yield call, scope
        if last_name(call.func) in _RUNNERS:
            for position, function in enumerate(call.args[:2]):
                yield ast.copy_location(ast.Call(function, call.args[position + 1 :], call.keywords), call), scope


def _argument(call: ast.Call, parameter: Parameter | None) -> ast.expr | None:
    """The expression that gives a parameter its value, or the `*` or `**` that may."""
    if parameter is None:
        return None
    if named := [keyword.value for keyword in call.keywords if keyword.arg == parameter.name]:
        return named[0]
    if parameter.position is not None:
        for position, argument in enumerate(call.args):
            if position == parameter.position or isinstance(argument, ast.Starred):
                return argument
    return next((ast.Starred(keyword.value) for keyword in call.keywords if keyword.arg is None), None)


def find_calls(file: str, module: Module, rows: tuple[VendorDefault, ...], exports: Exports) -> tuple[Call, ...]:
    known_calls: dict[str, list[tuple[VendorDefault, KnownCall]]] = {}
    for row in rows:
        for known in (call for call in row.calls if call.returns == "verdict"):
            known_calls.setdefault(known.function, []).append((row, known))
    found: list[tuple[ast.Call, Scope, VendorDefault, KnownCall]] = []
    for call, scope in _invocations(module):
        origins = _origins(module, call.func, scope, exports)
        keywords = {keyword.arg for keyword in call.keywords}
        names = sorted({last_name(call.func), *(origin[-1] for origin in origins)})
        for row, known in (pair for name in names for pair in known_calls.get(name, ())):
            marked = known.keywords and keywords.issuperset(known.keywords)
            if marked or any(_is(known, origin, module.packages) for origin in origins):
                found.append((call, scope, row, known))
                break
    policies = _policies(module, exports) if found else frozenset[str]()
    seen: Counter[str] = Counter()
    found.sort(key=lambda item: (item[0].lineno, item[0].col_offset))
    return tuple(_describe(file, module, *item, policies, seen) for item in found)


def _word(node: ast.AST) -> str | None:
    if isinstance(node, ast.expr):
        return last_name(node) or literal(node)
    return node.arg if isinstance(node, ast.keyword) else None


def _describe(
    file: str,
    module: Module,
    call: ast.Call,
    scope: Scope,
    row: VendorDefault,
    known: KnownCall,
    policies: frozenset[str],
    seen: Counter[str],
) -> Call:
    def chosen(selector: Selector | None) -> str | None:
        argument = _argument(call, selector)
        return module.constant(argument, scope) if argument else selector.default if selector else None

    argument = _argument(call, known.threshold)
    text = module.constant(argument, scope) if argument else ""
    value = as_number(text or "")
    owner = known.client or (known.modules[0].rpartition(".")[2] if known.modules else "")
    name = f"{owner}.{known.function}" if owner and not known.method else known.function
    shape = [(type(node).__name__, _word(node)) for node in ast.walk(call)]
    meaning = (shape, text if value is None else plain(value), chosen(known.model), chosen(known.metric))
    identity = f"{file}:{name}:{hashlib.sha256(ascii(meaning).encode()).hexdigest()[:8]}"
    seen[identity] += 1
    return Call(
        file=file,
        place=Place(file, (), call.lineno, call.col_offset + 1),
        name=name,
        subject=f"{identity}#{seen[identity]}",
        parameter=known.threshold.name if known.threshold else None,
        given="nothing" if text == "" else "expression" if value is None else "literal",
        value=value,
        default=default_for(row, chosen(known.model), chosen(known.metric)),
        product=row.product,
        model=chosen(known.model),
        filters=known.filters,
        policies=policies,
    )
