"""Which files are the application's source code, and which of them hold a word. Nothing here parses."""

import posixpath
import re
from collections import Counter
from collections.abc import Collection, Sequence

from checker.deployment.config.bindings import MAX_SEARCHED, matcher_of
from checker.deployment.scan.languages import Language, language_of, language_of_script
from checker.documents.vendor import VendorDefault
from checker.repository.tree import Missing, Tree, Unreadable

_MAX_KEPT = 64 << 20
"""So many bytes of source are kept in memory. The rest is read again if it is needed."""
_MAX_SCRIPT = 1 << 20
_BUCKETS = 1 << 17

_NOT_SOURCE = re.compile(
    r"(?:^|/)(?:tests?|__tests__|__mocks__|androidTest|testdata|[\w.]+\.Tests?|site-packages|dist-packages"
    r"|node_modules|bower_components|Pods|\.ipynb_checkpoints|\.git)/"
    r"|_test\.go$|_spec\.rb$|\.(?:test|spec)\.[cm]?[jt]sx?$|\.d\.ts$|(?:^|/)conftest\.py$"
)
_NAMED_AS_TEST = re.compile(r"(?:^|/)(?:test_[^/]*|[^/]*_test|tests)\.py$|Tests?\.(?:java|kt|cs|swift|php)$")
_HOLDS_TESTS = re.compile(
    rb"^[ \t]*(?:(?:async )?def test|(?:import|from) (?:pytest|unittest)\b|@Test\b|\[(?:Fact|Test)|import XCTest)"
    rb"|\bTestCase\b",
    re.MULTILINE,
)
_ENVIRONMENT = re.compile(r"(.*/|)(?:pyvenv\.cfg|conda-meta/history)")
_ENVIRONMENT_FOLDERS = ("bin/", "Scripts/", "lib/python", "lib64/python", "Lib/", "share/")
_PACKAGE_LISTS = ("vendor/autoload.php", "vendor/modules.txt")
_WORD_BYTES = bytes(byte if byte > 127 or chr(byte).isalnum() or chr(byte) == "_" else 32 for byte in range(256))


def words_in(content: bytes) -> set[bytes]:
    return set(content.translate(_WORD_BYTES).split())


def whole_word(word: str) -> re.Pattern[bytes]:
    """It starts with the word, and looks behind afterwards, because a search for fixed letters is far faster."""
    letters = word.encode(errors="replace")
    return re.compile(rb"%s(?!\w)(?<!\w.{%d})" % (re.escape(letters), len(letters)))


def _stem_of(file: str) -> str:
    """The last name by which other files import this one."""
    folder, name = posixpath.split(file)
    stem = name.partition(".")[0] if name.endswith(".blade.php") else posixpath.splitext(name)[0]
    return posixpath.basename(folder) if stem in ("__init__", "index", "mod") and folder else stem


def stem_word(file: str) -> str:
    """`face-auth.service.ts` is looked for as the longest of its words."""
    return max(re.split(r"\W", _stem_of(file)), key=len)


class SourceFiles:
    def __init__(
        self,
        tree: Tree,
        files: Sequence[str],
        rows: Sequence[VendorDefault],
        exclude: Sequence[str],
        callers: Collection[str],
    ) -> None:
        self._tree = tree
        self._kept: dict[str, bytes] = {}
        self._kept_size = 0
        self._indexes: dict[str, list[list[str]]] = {}
        self._mentions: dict[tuple[str, str], list[str]] = {}
        self.faults: dict[str, Unreadable] = {}
        self.languages: dict[str, Language] = {}
        installed, is_excluded = _installed_folders(files) + self._library_copies(files, rows), matcher_of(exclude)
        for file in files:
            is_own = not (_NOT_SOURCE.search(file) or file.startswith(installed) or is_excluded(file))
            if is_own and file not in callers and not self._is_test(file):
                self._add(file)
        for file in callers:
            self._add(file)

    def _add(self, file: str) -> None:
        language = language_of(file)
        if language is None and "." not in posixpath.basename(file):
            try:
                language = language_of_script(self._tree.read(file, _MAX_SCRIPT))
            except Unreadable:
                return
        if language:
            self.languages[file] = language

    def _is_test(self, file: str) -> bool:
        return bool(_NAMED_AS_TEST.search(file) and _HOLDS_TESTS.search(self.read(file)))

    def _library_copies(self, files: Sequence[str], rows: Sequence[VendorDefault]) -> tuple[str, ...]:
        """The folders in which a module of a matcher's own library defines all that the catalogue says it does."""
        functions: dict[str, set[str]] = {}
        for call in (call for row in rows for call in row.calls):
            for module in (module for module in call.modules if "." in module):
                functions.setdefault(f"/{module.replace('.', '/')}.py", set()).add(call.function)
        endings = tuple(functions)
        folders = []
        for file in (file for file in files if f"/{file}".endswith(endings)):
            ending = next(ending for ending in endings if f"/{file}".endswith(ending))
            if all(f"\ndef {function}(".encode() in self.read(file) for function in functions[ending]):
                folders.append(f"{file.removesuffix(ending[1:])}{ending.split('/')[1]}/")
        return tuple(folders)

    def read(self, file: str) -> bytes:
        """Empty for a file that cannot be read, which is then among `faults` unless it does not exist."""
        if file in self._kept:
            return self._kept[file]
        try:
            content = self._tree.read(file, MAX_SEARCHED)
        except Unreadable as error:
            if not isinstance(error, Missing):
                self.faults[file] = error
            return b""
        if self._kept_size + len(content) <= _MAX_KEPT:
            self._kept[file] = content
            self._kept_size += len(content)
        return content

    def count_by_language(self, files: Collection[str]) -> dict[str, int]:
        return dict(Counter(self.languages[file].name for file in files))

    def mentioning(self, word: str, language: Language) -> list[str]:
        """The files that hold a word, among those that can use this language's definitions."""
        key = word, language.kin
        if key not in self._mentions:
            candidates = dict.fromkeys(self._index(language.kin)[hash(word.encode(errors="replace")) % _BUCKETS])
            pattern = whole_word(word)
            self._mentions[key] = [file for file in candidates if pattern.search(self.read(file))]
        return self._mentions[key]

    def _index(self, kin: str) -> list[list[str]]:
        """Files by the hashes of their words, which takes far less memory than the words would."""
        if kin not in self._indexes:
            buckets: list[list[str]] = [[] for _ in range(_BUCKETS)]
            for file, language in self.languages.items():
                if language.kin == kin:
                    for word in words_in(self.read(file)):
                        buckets[hash(word) % _BUCKETS].append(file)
            self._indexes[kin] = buckets
        return self._indexes[kin]


def _installed_folders(files: Sequence[str]) -> tuple[str, ...]:
    folders = []
    for file in files:
        if file.endswith(("pyvenv.cfg", "conda-meta/history")) and (environment := _ENVIRONMENT.fullmatch(file)):
            folders += [environment[1] + folder for folder in _ENVIRONMENT_FOLDERS]
        elif file.endswith(_PACKAGE_LISTS):
            folders.append(f"{posixpath.dirname(file)}/")
    return tuple(folders)
