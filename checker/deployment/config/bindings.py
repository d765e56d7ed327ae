"""The values at a threshold's bound keys, as the bound file gives them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from checker.deployment.config import readers, versions
from checker.deployment.config.nodes import ConfigError, Node
from checker.deployment.config.readers import Cache
from checker.documents.quantities import parse_number
from checker.documents.threshold import VALUE_ROLES, Binding
from checker.findings import Place
from checker.repository.tree import Missing, Tree, Unreadable

ROLES = (*VALUE_ROLES, "enabled")
MAX_SEARCHED = 64 << 20
"""Files up to this size are searched for a word, to learn whether they need parsing."""

State = Literal["set", "missing", "computed", "unreadable"]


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
    is_override: bool = False
    """Whether it was found by the search, and not at the file and key that the binding names."""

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
    tree: Tree, threshold_id: str, binding: Binding, cache: Cache | None = None, version: str = ""
) -> list[BoundValue]:
    """At least one value for each bound key. `version` is the policy's, which may name an image whole or by its tag."""
    cache = {} if cache is None else cache
    values = [
        BoundValue(threshold_id, role, binding.file, key, value, place, state, detail)
        for role in ROLES
        if (key := getattr(binding, role))
        for state, value, detail, place in _values(tree, binding.file, key, role, version, cache)
    ]
    return list(dict.fromkeys(values))


def _values(
    tree: Tree, file: str, key: str, role: str, version: str, cache: Cache
) -> Iterator[tuple[State, str | None, str, Place]]:
    top = Place(file, (), 1, 1)
    nodes: list[Node]
    try:
        content = tree.read(file, MAX_SEARCHED)
        if role == "model_version":
            nodes = versions.at_key(file, content, key, version, cache).nodes
        else:
            nodes = readers.find(readers.documents(file, content, cache), readers.steps(key))
    except Unreadable as error:
        yield "missing" if isinstance(error, Missing) else "unreadable", None, str(error), top
        return
    except ConfigError as error:
        yield "unreadable", None, error.message, Place(file, (), error.line, error.column)
        return
    if not nodes:
        yield "missing", None, "", top
    for node in nodes:
        place = Place(file, (), node.line, node.column)
        if node.kind == "text":
            yield "set", node.text.strip(), "", place
        elif node.kind == "null":
            yield "missing", None, "", place
        else:
            yield "computed", None, node.text.strip() or f"a {node.kind}", place
