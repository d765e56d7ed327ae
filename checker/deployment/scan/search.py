"""The search of a whole tree for match decisions. Few files are parsed: most are only searched for words."""

import gc
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from checker.deployment.config.key_search import KeySearch
from checker.deployment.config.pins import PinSearch
from checker.deployment.config.readers import Cache
from checker.deployment.scan.settings import with_settings
from checker.deployment.scan.sites import Scan, Unread
from checker.deployment.scan.sources import SourceFiles
from checker.deployment.scan.survey import Relevance, Survey, is_bundle, is_library_copy
from checker.documents.vendor import VendorDefault
from checker.findings import Place
from checker.repository.tree import Link, Tree

_RECURSION_LIMIT = 20_000
"""A file may be parsed, to its own limit of depth, in the middle of following a value to another."""


def scan(
    tree: Tree,
    files: Sequence[str],
    rows: tuple[VendorDefault, ...],
    exclude: Sequence[str] = (),
    callers: Collection[str] = (),
    cache: Cache | None = None,
    only: Collection[str] | None = None,
) -> Scan:
    """With `only`, just those files' sites are reported. Their values are still followed through all files."""
    cache = {} if cache is None else cache
    wanted = [file for file in files if only is None or file in only]
    code = Scan()
    if only is None or only:
        with _room_to_work():
            code = _scan_code(tree, files, rows, SourceFiles(tree, files, rows, exclude, callers), callers, cache, only)
    return with_settings(code, tree, wanted, rows, exclude, cache)


@contextmanager
def _room_to_work() -> Iterator[None]:
    """The syntax trees live until the scan ends, so the garbage collector's passes over them are wasted."""
    limit, was_collecting = sys.getrecursionlimit(), gc.isenabled()
    sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
    gc.disable()
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        if was_collecting:
            gc.enable()


def _scan_code(
    tree: Tree,
    files: Sequence[str],
    rows: tuple[VendorDefault, ...],
    sources: SourceFiles,
    callers: Collection[str],
    cache: Cache,
    only: Collection[str] | None,
) -> Scan:
    survey = Survey(sources, rows, callers)
    wanted = [file for file in sources.languages if only is None or file in only]
    examined = [file for file in wanted if _is_worth_parsing(file, survey, sources, rows)]
    faults = {file: (str(sources.faults[file]), 1) for file in wanted if _is_unreadable(file, sources, callers)}
    found = Scan()
    if examined:
        from checker.deployment.scan.finder import Finder
        from checker.deployment.scan.program import Program

        finder = Finder(Program(sources, cache), survey, rows, KeySearch(tree, files, cache), PinSearch(tree, files))
        for file in examined:
            finder.examine(file)
        sites = tuple(site for site in finder.sites() if only is None or site.file in only)
        found = Scan(sites, involved=frozenset(finder.describer.involved))
        for file, fault in finder.faults.items():
            if survey.glance(file).relevance >= Relevance.MATCHING:
                faults[file] = fault.reason, fault.line
    unread = tuple(
        Unread.of_file(Place(file, (), line, 1), reason, sources.read(file))
        for file, (reason, line) in sorted(faults.items())
    )
    involved = found.involved.union(faults, (site.file for site in found.sites))
    return Scan(found.sites, unread, sources.count_by_language(wanted), involved)


def _is_worth_parsing(file: str, survey: Survey, sources: SourceFiles, rows: Sequence[VendorDefault]) -> bool:
    relevance = survey.relevance(file)
    if relevance in (Relevance.NONE, Relevance.CALLER):
        return relevance is Relevance.CALLER
    if is_library_copy(file, sources.read(file), rows):
        return False
    return relevance is Relevance.MATCHING or (not is_bundle(file, sources.read(file)) and survey.may_decide(file))


def _is_unreadable(file: str, sources: SourceFiles, callers: Collection[str]) -> bool:
    """A link's target is scanned where it lies."""
    return file in sources.faults and (file in callers or not isinstance(sources.faults[file], Link))
