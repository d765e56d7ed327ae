"""The application's files as modules, each parsed when it is first needed, and how one reaches another."""

import posixpath
import re
from collections.abc import Iterable
from functools import cached_property

from checker.deployment.config.readers import Cache
from checker.deployment.scan.embedded import SourceText, code_in
from checker.deployment.scan.languages import SQL, Language
from checker.deployment.scan.scopes import Module, Scope, Variable
from checker.deployment.scan.sources import SourceFiles, stem_word, whole_word
from checker.deployment.scan.survey import is_bundle, is_minified
from checker.deployment.scan.syntax import Form, SourceError, Syntax

MAX_PARSED = 1 << 20
MAX_FILES = 40
"""The most files that are parsed to learn about one name."""

_ALIAS = re.compile(r"^(?:@|~|\$lib|#)/?")
_MAX_MENTIONS = 500
"""The definition of a name that more files mention is sought only in files that are near, or are named after it."""
_DEFINERS = frozenset(
    b"class struct object enum interface record module trait impl extension type def fun func fn function #define "
    b"define(' define(\" const val let self. )".split()
)
"""What stands before a name where it is defined."""
_LONGEST_DEFINER = 16
_AFTER_DEFINED = re.compile(
    rb"[ \t]*(?::[^=\n]{1,40}|[\w.]{1,20}[ \t]*)?=[^=]|::|[ \t]*\([^;()]{0,300}\)[\w\s,]{0,80}[{=]"
)


class Program:
    def __init__(self, sources: SourceFiles, cache: Cache) -> None:
        self.sources, self._cache = sources, cache
        self._modules: dict[str, list[Module]] = {}
        self._imports: dict[tuple[str, str], list[Module]] = {}
        self._defining: dict[tuple[str, str, str | None], list[str]] = {}
        self._bundles: dict[str, bool] = {}
        self.faults: dict[str, SourceError] = {}

    def modules(self, file: str) -> list[Module]:
        """None for a file that cannot be parsed, which is then among `faults`."""
        if file not in self._modules:
            try:
                self._modules[file] = self._parse(file)
            except SourceError as error:
                self._modules[file], self.faults[file] = [], error
        return self._modules[file]

    def _parse(self, file: str) -> list[Module]:
        content = self.sources.read(file)
        if is_minified(file, content):
            raise SourceError("is minified")
        if ("scan", file, content) not in self._cache:
            texts = code_in(file, content, self.sources.languages[file])
            self._cache["scan", file, content] = [_module(file, text) for text in texts]
        modules: list[Module] = self._cache["scan", file, content]
        return modules

    def _is_bundle(self, file: str) -> bool:
        if file not in self._bundles:
            self._bundles[file] = is_bundle(file, self.sources.read(file))
        return self._bundles[file]

    def modules_of(self, files: Iterable[str], language: Language) -> list[Module]:
        return [module for file in files for module in self.modules(file) if module.language.kin == language.kin]

    def users_of(self, name: str, home: Module, owner: str = "") -> tuple[list[Module], bool]:
        """The modules that may use a name, and whether those are all. A common one needs its owner to be named too."""
        files = self.sources.mentioning(name, home.language)
        if len(files) > MAX_FILES:
            owners = filter(None, (owner, stem_word(home.file)))
            near = {file for word in owners for file in self.sources.mentioning(word, home.language)}
            files = [file for file in files if file in near]
        others = [file for file in files if file != home.file and not self._is_bundle(file)]
        modules = self.modules_of(others[:MAX_FILES], home.language)
        return [home, *modules], len(others) <= MAX_FILES and not any(file in self.faults for file in others)

    def defining(self, name: str, near: Module) -> list[Module]:
        """The modules that seem to define a name, or the nearest of them if there are too many."""
        files = self.sources.mentioning(name, near.language) if name.isidentifier() else []
        folder = posixpath.dirname(near.file) if len(files) > _MAX_MENTIONS else None
        key = name, near.language.kin, folder
        if key not in self._defining:
            if folder is not None:
                files = [file for file in files if file.rpartition("/")[0] == folder or name in file]
            own = (file for file in files if not self._is_bundle(file))
            self._defining[key] = [file for file in own if _seems_to_define(self.sources.read(file), name)]
        files = self._defining[key]
        if len(files) > MAX_FILES:
            files = _nearest(files, near.file)
        return self.modules_of(files if len(files) <= MAX_FILES else [], near.language)

    def globals_named(self, name: str, near: Module) -> list[Variable]:
        """What a bare name may stand for in other files."""
        variables = []
        for module in self.defining(name, near):
            if name in module.top.variables and module is not near:
                variables.append(module.top.variables[name])
            nested = (scope.parent for scope in module.classes.get(name, []) if scope.parent is not module.top)
            variables += [scope.variables[name] for scope in nested if scope and name in scope.variables]
        nearest = _nearest([variable.scope.module.file for variable in variables], near.file)
        return [variable for variable in variables if variable.scope.module.file in nearest or not variable.is_declared]

    def parts_of(self, owner: Scope) -> list[Scope]:
        """A class, with what is added to it elsewhere."""
        module, name = owner.module, owner.node.text
        is_spread_out = module.language.name in ("C++", "Go", "Swift", "C#", "Rust")
        others = [other for other in self.defining(name, module) if other is not module] if is_spread_out else []
        return [scope for holder in (module, *others) for scope in holder.classes.get(name, [])] if name else [owner]

    def imported(self, name: str, importer: Module) -> list[Module]:
        """The application's own modules that an import may mean."""
        key = name, importer.file
        if key not in self._imports:
            style = importer.language.imports
            files = (
                self._python_files(name, importer.file)
                if style == "modules"
                else self._script_files(name, importer.file)
            )
            self._imports[key] = self.modules_of(files[:MAX_FILES], importer.language)
        return self._imports[key]

    def _python_files(self, name: str, importer: str) -> list[str]:
        dots = len(name) - len(name.lstrip("."))
        path = name[dots:].replace(".", "/")
        if dots:
            return self._at(posixpath.join(posixpath.dirname(importer), *[".."] * (dots - 1), path))
        return _nearest([file for file in self._ending_in(path) if file != importer], importer)

    def _script_files(self, name: str, importer: str) -> list[str]:
        name = re.sub(r"\.(?:[cm]?[jt]sx?|vue|svelte)$", "", name).removesuffix("/index")
        if name.startswith("."):
            return self._at(posixpath.join(posixpath.dirname(importer), name))
        return _nearest(self._ending_in(_ALIAS.sub("", name)), importer) if "/" in name else []

    def _at(self, path: str) -> list[str]:
        path = posixpath.normpath(path)
        return [file for own, file in self._by_last_name.get(posixpath.basename(path), []) if own == path]

    def _ending_in(self, path: str) -> list[str]:
        candidates = self._by_last_name.get(posixpath.basename(path), [])
        return [file for own, file in candidates if f"/{own}".endswith(f"/{path}")]

    @cached_property
    def _by_last_name(self) -> dict[str, list[tuple[str, str]]]:
        """Each file, with the path by which it is imported."""
        paths: dict[str, list[tuple[str, str]]] = {}
        for file, language in self.sources.languages.items():
            if language.imports != "names":
                path = posixpath.splitext(file)[0]
                if posixpath.basename(path) == ("__init__" if language.imports == "modules" else "index"):
                    path = posixpath.dirname(path) or "."
                paths.setdefault(posixpath.basename(path), []).append((path, file))
        return paths


def _module(file: str, source: SourceText) -> Module:
    if len(source.text) > MAX_PARSED:
        raise SourceError(f"holds more code than the limit of {MAX_PARSED >> 20} MiB")
    if source.language is SQL:
        return Module(file, source, Syntax(Form.BLOCK, "", [Syntax(Form.TEXT, source.text)]), frozenset())
    from checker.deployment.scan.lowering.parser import parse

    return Module(file, source, *parse(source.text, source.language))


def _seems_to_define(content: bytes, name: str) -> bool:
    for mention in whole_word(name).finditer(content):
        before = content[max(0, mention.start() - _LONGEST_DEFINER) : mention.start()].split()
        if (before and before[-1] in _DEFINERS) or _AFTER_DEFINED.match(content, mention.end()):
            return True
    return False


def _nearest(files: list[str], home: str) -> list[str]:
    """Those that share the most folders with a file."""
    shared = {file: posixpath.commonprefix([file, home]).count("/") for file in files}
    most = max(shared.values(), default=0)
    return [file for file in shared if shared[file] == most]
