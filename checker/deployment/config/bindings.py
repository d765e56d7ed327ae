"""The values at a threshold's bound keys, in the bound file and in its siblings."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from checker.deployment.config import readers
from checker.deployment.config.nodes import ConfigError
from checker.deployment.config.readers import Cache
from checker.documents.quantities import parse_number
from checker.documents.threshold import VALUE_ROLES, Binding
from checker.findings import Place
from checker.repository.tree import Missing, Tree, Unreadable

ROLES = (*VALUE_ROLES, "enabled")
MAX_SEARCHED = 64 << 20
"""Files up to this size are searched for a word, to learn whether they need parsing."""

State = Literal["set", "missing", "computed", "unreadable"]

_SAMPLES = (".example", ".sample", ".template", ".dist")


@dataclass(frozen=True, slots=True)
class BoundValue:
    """One value given to a bound key. A repeated key gives several."""

    threshold: str
    role: str
    """One of ROLES."""
    file: str
    key: str
    value: str | None
    """The text written, when the state is `set`."""
    place: Place
    state: State = "set"
    detail: str = ""
    """The expression that is `computed`, or the end of "the file ..." for one that is `unreadable` or absent."""
    sibling: bool = False

    @property
    def number(self) -> Decimal | None:
        return as_number(self.value or "")

    @property
    def is_literal(self) -> bool:
        """Whether it is a value, and not a reference such as `${MARK}` or `{{ .Values.model }}`."""
        if self.role == "model_version":
            return self.value is not None and not re.search(r"[${]", self.value)
        return self.number is not None

    @property
    def meaning(self) -> Decimal | str:
        """0.5 and 0.50 are one pass mark, but versions 1.1 and 1.10 are two."""
        if self.role != "model_version" and (number := self.number) is not None:
            return number
        return self.value or self.detail

    @property
    def is_off(self) -> bool:
        return (self.value or "").lower() in ("false", "no", "off", "0")


def switched_off(values: Sequence[BoundValue]) -> bool:
    """Whether a threshold has an `enabled` key, and it is false wherever it is set."""
    switches = [value for value in values if value.role == "enabled"]
    return bool(switches) and all(switch.is_off for switch in switches)


def as_number(text: str) -> Decimal | None:
    try:
        return parse_number(text.strip().removeprefix("+")) if text.isascii() else None
    except ValueError:
        return None


def matcher_of(patterns: Sequence[str]) -> Callable[[str], bool]:
    """The test of a path against .gitignore patterns. As in git, a malformed pattern matches nothing."""
    if not patterns:
        return lambda _: False
    from pathspec import GitIgnoreSpec

    def is_valid(pattern: str) -> bool:
        try:
            GitIgnoreSpec.from_lines([pattern])
        except (ValueError, re.error):
            return False
        return True

    return GitIgnoreSpec.from_lines(filter(is_valid, patterns)).match_file


def read_binding(
    tree: Tree,
    threshold_id: str,
    binding: Binding,
    cache: Cache | None = None,
    claimed: Collection[tuple[str, str]] = (),
    files: Sequence[str] | None = None,
) -> list[BoundValue]:
    """At least one value for each bound key. `claimed` holds the files and keys that have a threshold of their own.

    `files` is a listing that includes the binding's folder, if the caller has one.
    """
    cache = {} if cache is None else cache
    keys = {role: key for role in ROLES if (key := getattr(binding, role))}
    siblings = _siblings(tree.files(posixpath.dirname(binding.file)) if files is None else files, binding)
    found: list[BoundValue] = []
    for role, key in keys.items():
        for file in (binding.file, *(file for file in siblings if (file, key) not in claimed)):
            found += (
                BoundValue(threshold_id, role, file, key, value, place, state, detail, file != binding.file)
                for state, value, detail, place in _values(tree, file, key, binding.file, cache)
            )
    return list(dict.fromkeys(found))


def _siblings(files: Sequence[str], binding: Binding) -> list[str]:
    """The other configuration files in the folder. Python goes only with Python."""
    folder = binding.file[: binding.file.rfind("/") + 1]
    excluded = matcher_of(binding.exclude)
    return [
        file
        for file in files
        if file.startswith(folder)
        and "/" not in file[len(folder) :]
        and file != binding.file
        and file.endswith(".py") == binding.file.endswith(".py")
        and readers.format_of(file)
        and not file.endswith(_SAMPLES)
        and not (excluded(file) or excluded(file[len(folder) :]))
    ]


def _values(
    tree: Tree, file: str, key: str, bound: str, cache: Cache
) -> Iterator[tuple[State, str | None, str, Place]]:
    path, top = readers.steps(key), Place(file, (), 1, 1)
    content = b""
    try:
        content = tree.read(file, MAX_SEARCHED)
        if file != bound and not _may_override(file, content, path[0], bound):
            return
        nodes = readers.find(readers.documents(file, content, cache), path)
    except Unreadable as error:
        yield "missing" if isinstance(error, Missing) else "unreadable", None, str(error), top
        return
    except ConfigError as error:
        if file == bound or _mentions(content, path[-1]):
            yield "unreadable", None, error.message, Place(file, (), error.line, error.column)
        return
    if not nodes and file == bound:
        yield "missing", None, "", top
    for node in nodes:
        place = Place(file, (), node.line, node.column)
        if node.kind == "text":
            yield "set", node.text.strip(), "", place
        elif node.kind == "null":
            yield "missing", None, "", place
        else:
            yield "computed", None, node.text.strip() or f"a {node.kind}", place


def _mentions(content: bytes, word: str) -> bool:
    """Whether a file could spell the word: plainly, in UTF-16, or with escapes."""
    plain = word.encode() in content.replace(b"\0", b"")
    return plain or not word.isascii() or bool(re.search(rb"\\(?:u00|U000000|x)[3-7]", content))


def _may_override(file: str, content: bytes, first_step: str, bound: str) -> bool:
    """A Python module overrides another only if it is named after it, or imports all of it."""
    if file.endswith(".py"):
        stem = bound.removesuffix(".py")
        star = re.escape(posixpath.basename(stem).encode()) + rb"\s+import\s+\*"
        if not (file.startswith(stem) or re.search(star, content)):
            return False
    return _mentions(content, first_step)
