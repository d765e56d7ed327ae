"""The search of a whole tree for matcher calls. Few files are parsed: most are only searched for words."""

import posixpath
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

from checker.deployment import syntax
from checker.deployment.bindings import MAX_SEARCHED, Cache, matcher_of
from checker.deployment.calls import Call, Exports, find_calls, is_policy
from checker.deployment.nodes import MAX_BYTES, ConfigError
from checker.deployment.origins import Module, Origin, client
from checker.documents.vendor import KnownCall, VendorDefault
from checker.findings import Place
from checker.repository.tree import Missing, Tree, Unreadable

_NOT_SOURCE = re.compile(
    r"(?:^|/)(?:(?:tests?|site-packages|dist-packages|node_modules)/|(?:test_[^/]*|[^/]*_test|conftest)\.py$)"
)
_ENVIRONMENT = re.compile(r"(.*/|)(?:pyvenv\.cfg|conda-meta/history)")
_WORDS = bytes(byte if byte > 127 or chr(byte).isalnum() or chr(byte) == "_" else 32 for byte in range(256))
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


def _has_word(content: bytes, word: bytes) -> bool:
    return word in content and re.search(rb"\b%s\b" % re.escape(word), content) is not None


def _stem(file: str) -> str:
    """The last name of the module that a file is."""
    return posixpath.basename(posixpath.splitext(file)[0].removesuffix("/__init__"))


def _functions_by_mark(known: list[KnownCall]) -> dict[bytes, set[bytes]]:
    """For each word that shows a matcher to be at hand, the functions to look for."""
    functions: dict[bytes, set[bytes]] = {b"Policy.load": set()}
    for call in known:
        for mark in filter(None, (call.client, *call.keywords[:1], *(name.split(".")[0] for name in call.modules))):
            functions.setdefault(mark.encode(), set()).add(call.function.encode())
    return functions


def _exports(modules: dict[str, Module], known: list[KnownCall]) -> Exports:
    roots = {name.split(".")[0] for call in known for name in call.modules}
    roots |= {client(call.client) for call in known if call.client}
    exports: dict[tuple[str, str], frozenset[Origin]] = {}
    for file, module in modules.items():
        for name in module.top.names:
            origins = {one for one in module.of_name(name, module.top) if one[0] in roots or is_policy(one)}
            exports[_stem(file), name] = exports.get((_stem(file), name), frozenset()) | origins
    return exports


def scan(
    tree: Tree,
    files: Sequence[str],
    rows: tuple[VendorDefault, ...],
    exclude: Sequence[str] = (),
    callers: Collection[str] = (),
    cache: Cache | None = None,
) -> Scan:
    """A file is parsed if it names a matcher's function, and names its package or imports a file that does."""
    cache = {} if cache is None else cache
    known = [call for row in rows for call in row.calls]
    functions = _functions_by_mark(known)
    sources = _sources(files, exclude, callers)
    unscanned: list[Unscanned] = []
    heads: dict[str, bytes] = {}
    at_hand: dict[str, set[bytes]] = {}
    providers: dict[bytes, list[str]] = {}
    for file in sources:
        try:
            content = tree.read(file, MAX_SEARCHED)
        except Unreadable as error:  # A link's target is scanned where it lies.
            if not isinstance(error, Missing) and (file in callers or "is a link" not in str(error)):
                unscanned.append(Unscanned(Place(file, (), 1, 1), str(error)))
            continue
        heads[file] = content[: content.rfind(b"import ") + 200]
        if marks := [mark for mark in functions if _has_word(content, mark)]:
            at_hand[file] = {function for mark in marks for function in functions[mark]}
            providers.setdefault(_stem(file).encode(), []).append(file)

    modules: dict[str, Module] = {}
    suspects: list[str] = []
    for file, head in heads.items() if providers else ():
        imported = [one for stem in providers.keys() & head.translate(_WORDS).split() for one in providers[stem]]
        wanted = {function for one in (file, *imported) for function in at_hand.get(one, ())}
        content = tree.read(file) if wanted else b""
        if not any(_has_word(content, function) for function in wanted):
            continue
        try:
            modules[file] = _module(content, cache)
            suspects.append(file)
        except ConfigError as error:
            unscanned.append(Unscanned(Place(file, (), error.line, error.column), error.message))
        for provider in sorted(set(imported) - modules.keys()):
            with suppress(ConfigError):
                modules[provider] = _module(tree.read(provider), cache)

    exports = _exports(modules, known)
    calls = [call for file in suspects for call in find_calls(file, modules[file], rows, exports)]
    return Scan(tuple(calls), tuple(unscanned), len(sources))
