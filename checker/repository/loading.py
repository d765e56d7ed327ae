"""Reading every document of a tree."""

from collections.abc import Callable, Iterable

from checker.documents.base import Document
from checker.documents.foreign import is_foreign
from checker.documents.parallel import parse_many
from checker.documents.parsing import Invalid, Problem, parse
from checker.documents.yaml_reader import MAX_BYTES
from checker.repository.index import Index
from checker.repository.tree import DOCUMENT_FOLDERS, Tree, Unreadable

ATTACHMENTS = "evidence/attachments/"

Parsed = dict[bytes, Document | Invalid]
"""Documents by their exact bytes. Share one between trees, and what they have in common is parsed once."""


def is_among_documents(path: str) -> bool:
    return path.partition("/")[0] in DOCUMENT_FOLDERS and not path.startswith(ATTACHMENTS) and "/." not in path


def is_document(path: str) -> bool:
    return is_among_documents(path) and path.lower().endswith((".yaml", ".yml"))


def load(tree: Tree, parsed: Parsed | None = None) -> Index:
    paths = [path for folder in DOCUMENT_FOLDERS for path in tree.files(folder) if is_among_documents(path)]
    found = read_documents(tree, filter(is_document, paths), parsed, parse_many)
    foreign = {path for path, document in found.items() if isinstance(document, Invalid) and _is_foreign(tree, path)}
    found = {path: document for path, document in found.items() if path not in foreign}
    strays = []
    for path in paths:
        if path not in found and path not in foreign and not path.lower().endswith(".md"):
            try:
                tree.read(path)
                strays.append(path)
            except Unreadable as error:  # A link to a folder may hide any number of documents.
                found[path] = _unread(error)
    return Index(found, strays)


def _is_foreign(tree: Tree, path: str) -> bool:
    content = _content(tree, path)
    return path.startswith("policies/") and isinstance(content, bytes) and is_foreign(content)


def _in_this_process(contents: list[bytes]) -> Iterable[Document | Invalid]:
    return map(parse, contents)


def read_documents(
    tree: Tree,
    paths: Iterable[str],
    parsed: Parsed | None = None,
    parse_all: Callable[[list[bytes]], Iterable[Document | Invalid]] = _in_this_process,
) -> dict[str, Document | Invalid]:
    parsed = {} if parsed is None else parsed
    contents = {path: _content(tree, path) for path in paths}
    fresh = [one for one in dict.fromkeys(contents.values()) if isinstance(one, bytes) and one not in parsed]
    parsed.update(zip(fresh, parse_all(fresh), strict=True))
    return {path: parsed[one] if isinstance(one, bytes) else one for path, one in contents.items()}


def _content(tree: Tree, path: str) -> bytes | Invalid:
    try:
        return tree.read(path, MAX_BYTES)
    except Unreadable as error:
        return _unread(error)


def _unread(error: Unreadable) -> Invalid:
    remedy = "keep each document as an ordinary YAML file, and other sources under evidence/attachments/"
    return Invalid((Problem("unreadable-file", f"the file {error}", remedy, (), 1, 1),))
