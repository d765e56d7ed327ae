"""The search of a whole tree for matcher calls. Only files that name a matcher's package are parsed."""

import posixpath
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from checker.deployment import syntax
from checker.deployment.bindings import MAX_SEARCHED, Cache, matcher_of
from checker.deployment.calls import Call, find_calls, is_policy
from checker.deployment.nodes import MAX_BYTES, ConfigError
from checker.deployment.origins import Module, Origin, client
from checker.documents.vendor import VendorDefault
from checker.findings import Place
from checker.repository.tree import Tree, Unreadable

_NOT_SOURCE = re.compile(
    r"(?:^|/)(?:(?:tests?|site-packages|dist-packages|node_modules)/|(?:test_[^/]*|[^/]*_test|conftest)\.py$)"
)
_ENVIRONMENT = re.compile(r"(.*/|)(?:pyvenv\.cfg|conda-meta/history)")
_INSTALLED = ("bin/", "Scripts/", "lib/python", "lib64/python", "Lib/", "share/")


@dataclass(frozen=True, slots=True)
class Unscanned:
    """A file that may call a matcher, and could not be read."""

    place: Place
    reason: str
    """Completes the sentence "the file ..."."""


@dataclass(frozen=True, slots=True)
class Scan:
    calls: tuple[Call, ...]
    unscanned: tuple[Unscanned, ...]
    files: int


def _sources(files: Sequence[str], exclude: Sequence[str], callers: Collection[str]) -> list[str]:
    """A listed caller is read wherever it lies."""
    marks = (file for file in files if file.endswith(("pyvenv.cfg", "conda-meta/history")))
    environments = [found[1] for found in map(_ENVIRONMENT.fullmatch, marks) if found]
    installed = tuple(environment + folder for environment in environments for folder in _INSTALLED)
    excluded = matcher_of(exclude)
    python = (file for file in files if file.endswith((".py", ".pyw")))
    own = (file for file in python if not (_NOT_SOURCE.search(file) or file.startswith(installed) or excluded(file)))
    return sorted({*own, *(file for file in callers if file.endswith((".py", ".pyw")))})


def _module(content: bytes, cache: Cache) -> Module:
    if len(content) > MAX_BYTES:
        raise ConfigError(f"is larger than the limit of {MAX_BYTES >> 20} MiB")
    if ("scan", content) not in cache:
        cache["scan", content] = Module(syntax.parse(content))
    module: Module = cache["scan", content]
    return module


def scan(
    tree: Tree,
    files: Sequence[str],
    rows: tuple[VendorDefault, ...],
    exclude: Sequence[str] = (),
    callers: Collection[str] = (),
    cache: Cache | None = None,
) -> Scan:
    """First the files that name a matcher's package, then those that import a matcher from one of them."""
    cache = {} if cache is None else cache
    known = [call for row in rows for call in row.calls]
    packages = {module.partition(".")[0] for call in known for module in call.modules}
    clients = {call.client for call in known if call.client}
    roots = packages | set(map(client, clients))
    words = [word.encode() for word in packages | clients | {call.keywords[0] for call in known if call.keywords}]
    functions = re.compile("|".join(rf"\b{call.function}\b" for call in known).encode())
    modules: dict[str, Module] = {}
    unscanned: list[Unscanned] = []
    imports: dict[str, bytes] = {}

    def read(file: str, wanted: bool) -> None:
        content = b""
        try:
            content = tree.read(file, MAX_SEARCHED)
            if wanted or any(word in content for word in words) or (b"Policy.load" in content):
                modules[file] = _module(content, cache)
            else:
                imports[file] = content[: content.rfind(b"import ") + 200]
        except Unreadable as error:
            if file in callers or "larger" in str(error):
                unscanned.append(Unscanned(Place(file, (), 1, 1), str(error)))
        except ConfigError as error:
            if file in callers or functions.search(content):
                unscanned.append(Unscanned(Place(file, (), error.line, error.column), error.message))

    sources = _sources(files, exclude, callers)
    for file in sources:
        read(file, file in callers)

    exports: dict[tuple[str, str], frozenset[Origin]] = {}
    for file, module in modules.items():
        stem = posixpath.basename(posixpath.splitext(file)[0].removesuffix("/__init__"))
        for name in module.top.names:
            origins = {one for one in module.of_name(name, module.top) if one[0] in roots or is_policy(one)}
            if origins:
                exports[stem, name] = exports.get((stem, name), frozenset()) | origins
    stems = {stem.encode() for stem, _ in exports}
    for file, head in imports.items() if stems else ():
        if any(stem in head for stem in stems) and functions.search(tree.read(file)):
            read(file, True)

    calls = [call for file in sorted(modules) for call in find_calls(file, modules[file], rows, exports)]
    return Scan(tuple(calls), tuple(unscanned), len(sources))
