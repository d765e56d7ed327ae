"""The cheap search that says which files are worth parsing, and how surely each is about matching people."""

import posixpath
import re
from collections.abc import Collection, Sequence
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from checker.deployment.scan import vocabulary
from checker.deployment.scan.sources import SourceFiles, stem_word, words_in
from checker.documents.vendor import VendorDefault

_IMPORT = re.compile(rb"(?:import|from|require)\b[^\n;(]{0,200}(?:\([^)]{0,500}\))?")
_MAX_LINKED = 300
"""A name that more files than this mention, such as `utils`, is searched for only on their lines of imports."""
_MAX_REEXPORTS = 3
_MAX_LINE = 5000
_LIBRARY_SIZE = 100_000
_MAX_NAME = 60
_SCORE_OR_LIMIT = rb"(?:sim|dist|score|conf|prob|match|thr|toler|cos|mark|umbral)"
_DECIDING = re.compile(
    rb"%s[^\n<>=]{0,60}[<>]=? *[\w$@(.]|[<>]=? *[\w$@.(\[\"'>-]{0,60}?%s|\.(?:decide|triage)\(|<[=#-]>"
    % (_SCORE_OR_LIMIT, _SCORE_OR_LIMIT)
)
_WITH_CONSTANT = re.compile(rb" [<>]=? (?:\d*\.\d|[\w.]{0,30}[A-Z]{3}\b)")
_BANNER = re.compile(rb"/\*!|@license|\(c\)|copyright", re.IGNORECASE)
_BINARY_RUN = re.compile(rb'"[\w+/=\\]{200,}+"')


class Relevance(IntEnum):
    NONE = 0
    LINKED = 1
    """It imports a file that is about matching, or is imported by one, or joins faces or voices with embeddings."""
    MATCHING = 2
    """It names a matcher, or speaks of matching faces or voices."""
    CALLER = 3
    """A threshold lists it under `callers`."""


class Glance(NamedTuple):
    relevance: Relevance
    marks: frozenset[str] = frozenset()
    subjects: frozenset[str] = frozenset()


_NOTHING = Glance(Relevance.NONE)


class Survey:
    def __init__(self, sources: SourceFiles, rows: Sequence[VendorDefault], callers: Collection[str]) -> None:
        self._sources, self._callers = sources, callers
        self._marks = {mark.encode() for row in rows for mark in marks_of(row)} | {b"policy.load"}
        self._gates = _shortest({*vocabulary.SUBJECT_MARKS, *self._marks})
        self._functions = [(marks_of(row), {vocabulary.fold(call.function) for call in row.calls}) for row in rows]
        self._glances: dict[str, Glance] = {}

    def glance(self, file: str) -> Glance:
        if file not in self._glances:
            glance = self._glance(file)
            self._glances[file] = glance._replace(relevance=Relevance.CALLER) if file in self._callers else glance
        return self._glances[file]

    def _glance(self, file: str) -> Glance:
        content = self._sources.read(file)
        if file.endswith(".ipynb"):  # Its pictures spell every short word by chance.
            content = _BINARY_RUN.sub(b"", content)
        lowered = content.replace(b"\0", b"").lower()
        with_name = b"%s %s" % (posixpath.basename(file).lower().encode(errors="replace"), lowered)
        if not any(map(with_name.__contains__, self._gates)):
            return _NOTHING
        marks = frozenset(mark.decode() for mark in self._marks if mark in lowered)
        spoken = vocabulary.without_lookalikes(with_name)
        subjects = vocabulary.subjects_in(spoken)
        if marks or vocabulary.speaks_of_matching(spoken):
            return Glance(Relevance.MATCHING, marks, subjects)
        if subjects and vocabulary.speaks_of_embeddings(spoken):
            return Glance(Relevance.LINKED, marks, subjects)
        return Glance(Relevance.NONE, marks, subjects)

    def relevance(self, file: str) -> Relevance:
        return self.glance(file).relevance or (Relevance.LINKED if file in self._links else Relevance.NONE)

    def marks_near(self, file: str) -> frozenset[str]:
        """Its own marks, and those of the files that it is linked with."""
        return self.glance(file).marks.union(*(self.glance(other).marks for other in self.linked_to(file)))

    def linked_to(self, file: str) -> list[str]:
        return self._links.get(file, [])

    @cached_property
    def _links(self) -> dict[str, list[str]]:
        """For each file, the files about matching that it imports or is imported by."""
        by_stem: dict[bytes, list[str]] = {}
        matching = [file for file in self._sources.languages if self.glance(file).relevance >= Relevance.MATCHING]
        for file in self._sources.languages if matching else ():
            by_stem.setdefault(stem_word(file).encode(errors="replace"), []).append(file)
        links: dict[str, list[str]] = {}
        for file in matching:
            if is_bundle(file, self._sources.read(file)):
                continue
            imported = [other for word in self._imported_words(file) for other in by_stem.get(word, [])[:_MAX_LINKED]]
            for other in {*imported, *self._importers(file, _MAX_REEXPORTS)} - {file}:
                if self._sources.languages[other].kin == self._sources.languages[file].kin:
                    links.setdefault(other, []).append(file)
        return links

    def _imported_words(self, file: str) -> set[bytes]:
        content = self._sources.read(file)
        if self._sources.languages[file].imports == "names":
            return words_in(content)
        return words_in(b" ".join(_IMPORT.findall(content)))

    def _importers(self, file: str, reexports: int) -> list[str]:
        stem, language = stem_word(file), self._sources.languages[file]
        importers = self._sources.mentioning(stem, language)
        if language.imports != "names":
            importers = [other for other in importers if stem.encode(errors="replace") in self._imported_words(other)]
        elif len(importers) > _MAX_LINKED:
            return []
        packages = [other for other in importers if reexports and other != file and _is_package(other)]
        return importers + [other for package in packages for other in self._importers(package, reexports - 1)]

    def may_decide(self, file: str) -> bool:
        """Whether a file that is only linked calls a function of a matcher nearby, or seems to compare a score."""
        content, marks = self._sources.read(file), self.marks_near(file)
        if _DECIDING.search(content.lower()) or (marks and _WITH_CONSTANT.search(content)):
            return True
        functions = {function for row_marks, names in self._functions if row_marks & marks for function in names}
        names = (word.decode(errors="replace") for word in words_in(content) if len(word) < _MAX_NAME)
        return bool(functions) and (any(vocabulary.fold(name) in functions for name in names) or self._has_alias(file))

    def _has_alias(self, file: str) -> bool:
        """Whether it is linked with a file that only re-exports, perhaps under another name."""
        return any(_is_package(other) and self.glance(other).marks for other in self.linked_to(file))


def marks_of(row: VendorDefault) -> frozenset[str]:
    """A row's marks, and the other words without which none of its calls or requests can be recognised."""
    marks = set(row.marks)
    for call in row.calls:
        marks.update(module.partition(".")[0] for module in call.modules if not row.marks)
        marks.update(call.made_by if not row.marks else ())
        marks.update(filter(None, [call.client]))
        marks.update([call.function] if call.keywords and not row.marks else ())
    marks.update(max(request.path.split("*"), key=len) for request in row.requests if not row.marks)
    return frozenset(mark.lower() for mark in marks)


def _shortest(marks: set[bytes]) -> list[bytes]:
    """A file that holds any of the marks holds one of these."""
    return sorted(mark for mark in marks if not any(other != mark and other in mark for other in marks))


def _is_package(file: str) -> bool:
    return posixpath.basename(file).partition(".")[0] in ("__init__", "index")


def is_minified(file: str, content: bytes) -> bool:
    """Whether most of a script is on very long lines."""
    if not file.endswith((".js", ".mjs", ".cjs")):
        return False
    return 2 * sum(len(line) for line in content.split(b"\n") if len(line) > _MAX_LINE) > len(content)


def is_bundle(file: str, content: bytes) -> bool:
    """Whether a script is built or published, and not written here. Nothing in the application depends on its names."""
    is_published = file.endswith(".js") and len(content) > _LIBRARY_SIZE and _BANNER.search(content, 0, 300) is not None
    return is_published or is_minified(file, content)


def is_library_copy(file: str, content: bytes, rows: Sequence[VendorDefault]) -> bool:
    """Whether a file is a build of a matcher's own library, as `face-api.min.js` is."""
    if len(content) < _LIBRARY_SIZE and not is_minified(file, content):
        return False
    name = posixpath.basename(file).lower().partition(".")[0]
    libraries = {
        posixpath.basename(mark).lower().partition(".")[0] for row in rows for mark in (*row.marks, *row.packages)
    }
    return name in libraries or name.startswith(("aws-sdk", "opencv"))
