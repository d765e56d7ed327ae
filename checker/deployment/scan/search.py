"""The search of a whole tree for matcher calls. Few files are parsed: most are only searched for words."""

import hashlib
import posixpath
import re
from collections.abc import Collection, Sequence

from checker.deployment.config.bindings import MAX_SEARCHED, matcher_of
from checker.deployment.config.nodes import MAX_BYTES, ConfigError
from checker.deployment.config.readers import Cache
from checker.deployment.scan import syntax
from checker.deployment.scan.calls import Call, find_calls, is_policy
from checker.deployment.scan.origins import Module, Origin, client
from checker.deployment.scan.settings import with_settings
from checker.deployment.scan.sites import Certainty, Scan, Site, SiteKind, SiteValue, Unread
from checker.documents.vendor import KnownCall, VendorDefault
from checker.findings import Place
from checker.repository.tree import Link, Missing, Tree, Unreadable

_NOT_SOURCE = re.compile(
    r"(?:^|/)(?:(?:tests?|site-packages|dist-packages|node_modules)/|(?:test_[^/]*|[^/]*_test|conftest)\.py$)"
)
_ENVIRONMENT = re.compile(r"(.*/|)(?:pyvenv\.cfg|conda-meta/history)")
_WORDS = bytes(byte if byte > 127 or chr(byte).isalnum() or chr(byte) == "_" else 32 for byte in range(256))
_MAX_IMPORT_LENGTH = 500
_INSTALLED = ("bin/", "Scripts/", "lib/python", "lib64/python", "Lib/", "share/")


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


def _imports(head: bytes, stem: bytes) -> bool:
    statement = rb"\bfrom[ \t]+[\w.]*?\b%s\b|\bimport[ \t]+(?:[\w., \t]*?|\([^)]*?)\b%s\b"
    return re.search(statement % (re.escape(stem), re.escape(stem)), head) is not None


def _offered(module: Module, known: list[KnownCall]) -> dict[str, frozenset[Origin]]:
    """The names in a module that stand for a matcher or a `Policy`, with their origins."""
    roots = {name.split(".")[0] for call in known for name in call.modules}
    roots |= {client(call.client) for call in known if call.client}
    names = {
        name: frozenset(one for one in module.of_name(name, module.top) if one[0] in roots or is_policy(one))
        for name in module.top.names
    }
    return {name: origins for name, origins in names.items() if origins}


def scan(
    tree: Tree,
    files: Sequence[str],
    rows: tuple[VendorDefault, ...],
    exclude: Sequence[str] = (),
    callers: Collection[str] = (),
    cache: Cache | None = None,
    only: Collection[str] | None = None,
) -> Scan:
    """A file is parsed if it names a matcher's function, and names its package or imports it from one that does."""
    search = _Search(tree, rows, {} if cache is None else cache)
    sources = _sources([file for file in files if only is None or file in only], exclude, callers)
    for file in sources:
        search.glance_at(file, is_caller=file in callers)
    if search.providers:
        for file in search.heads:
            search.examine(file)
    code = Scan(
        tuple(map(_as_site, search.calls)),
        tuple(search.unscanned),
        {"Python": len(sources)},
        frozenset(search.involved),
    )
    wanted = [file for file in files if only is None or file in only]
    return with_settings(code, tree, wanted, rows, exclude, search.cache)


def _as_site(call: Call) -> Site:
    default = call.default.value if call.default else None
    values = {"nothing": (SiteValue(default, call.place, True),), "literal": (SiteValue(call.value, call.place),)}
    is_score = bool(call.policies) and not call.filters
    digest = hashlib.sha256(call.subject.removeprefix(call.file).encode()).hexdigest()[:12]
    return Site(
        place=call.place,
        language="Python",
        kind=SiteKind.FILTER if call.filters else SiteKind.SCORE if is_score else SiteKind.VERDICT,
        certainty=Certainty.KNOWN,
        name=call.name,
        expression=digest,
        definitions=digest,
        values=() if is_score else values.get(call.given, ()),
        is_followed=is_score or call.given != "expression",
        policies=call.policies,
        product=call.product,
        parameter=call.parameter,
        default=call.default,
        model=call.model,
    )


class _Search:
    """Two passes over the sources: a glance at each for words, then a parse of those that may call a matcher."""

    def __init__(self, tree: Tree, rows: tuple[VendorDefault, ...], cache: Cache) -> None:
        self.tree, self.rows, self.cache = tree, rows, cache
        self.known = [call for row in rows for call in row.calls]
        self.functions_by_mark = _functions_by_mark(self.known)
        self.heads: dict[str, bytes] = {}
        """Each file that was read, as far as its last import."""
        self.at_hand: dict[str, set[bytes]] = {}
        """For each file that names a matcher's package: the functions that it could call."""
        self.providers: dict[bytes, list[str]] = {}
        """The same files, by the name under which another module would import them."""
        self.offered: dict[str, dict[str, frozenset[Origin]]] = {}
        self.calls: list[Call] = []
        self.unscanned: list[Unread] = []
        self.involved: set[str] = set()

    def glance_at(self, file: str, *, is_caller: bool) -> None:
        try:
            content = self.tree.read(file, MAX_SEARCHED)
        except Missing:
            return
        except Unreadable as error:
            if is_caller or not isinstance(error, Link):  # A link's target is scanned where it lies.
                self.unscanned.append(Unread(Place(file, (), 1, 1), str(error)))
                self.involved.add(file)
            return
        self.heads[file] = content[: content.rfind(b"import ") + _MAX_IMPORT_LENGTH]
        marks = [mark for mark in self.functions_by_mark if _has_word(content, mark)]
        if marks:
            self.at_hand[file] = {function for mark in marks for function in self.functions_by_mark[mark]}
            self.providers.setdefault(_stem(file).encode(), []).append(file)

    def examine(self, file: str) -> None:
        imported = self._providers_imported_by(file)
        wanted = {function for source in (file, *imported) for function in self.at_hand.get(source, ())}
        if not wanted:
            return
        content = self.tree.read(file)
        named = {function for function in wanted if _has_word(content, function)}
        if not named:
            return
        exports = self._exports_used(content, imported)
        if not exports and named.isdisjoint(self.at_hand.get(file, ())):
            return
        self.involved.update([file], imported)
        try:
            self.calls += find_calls(file, _module(content, self.cache), self.rows, exports)
        except ConfigError as error:
            self.unscanned.append(Unread(Place(file, (), error.line, error.column), error.message))

    def _providers_imported_by(self, file: str) -> list[str]:
        head = self.heads[file]
        stems = [stem for stem in self.providers.keys() & head.translate(_WORDS).split() if _imports(head, stem)]
        return sorted(provider for stem in stems for provider in self.providers[stem] if provider != file)

    def _exports_used(self, content: bytes, providers: list[str]) -> dict[tuple[str, str], frozenset[Origin]]:
        exports: dict[tuple[str, str], frozenset[Origin]] = {}
        for provider in providers:
            for name, origins in self._offered_by(provider).items():
                if name.encode() in content:
                    key = _stem(provider), name
                    exports[key] = exports.get(key, frozenset()) | origins
        return exports

    def _offered_by(self, provider: str) -> dict[str, frozenset[Origin]]:
        if provider not in self.offered:
            try:
                self.offered[provider] = _offered(_module(self.tree.read(provider), self.cache), self.known)
            except ConfigError:
                self.offered[provider] = {}
        return self.offered[provider]
