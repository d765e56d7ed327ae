"""Every key that one file sets, those in its command lines, patches and embedded files among them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from checker.deployment.config import readers
from checker.deployment.config.key_names import KeyName, name_of
from checker.deployment.config.nodes import ConfigError, Node
from checker.deployment.config.readers import Steps
from checker.findings import Place

_PROSE_KEYS = frozenset(
    {"description", "summary", "title", "name", "help", "message", "comment", "note", "notes", "doc", "docs", "body"}
    | {"example", "examples", "placeholder", "label", "text", "reason", "usage", "//", "_comment", "$comment"}
)
_LABELS = ("name", "key", "Name", "Key", "ParameterKey", "OptionName", "option_name")
_VALUES = ("value", "Value", "ParameterValue")
_DOCUMENT = re.compile(r"\s*[\[{]|[\s\S]*?:\s")
_OPTION = re.compile(r"--[\w.:-]+")
_MAX_EMBEDDING = 3


@dataclass(frozen=True, slots=True)
class Setting:
    """One place that gives a key a value."""

    file: str
    key: str
    """What a binding of the file would call it. Where it cannot be bound, the key as it is written."""
    text: str | None
    """None if the value is null or computed."""
    line: int
    column: int
    name: KeyName
    is_bindable: bool = True
    expression: str = ""
    """The start of a value that is computed."""

    @property
    def place(self) -> Place:
        return Place(self.file, (), self.line, self.column)


def settings_in(file: str, documents: list[Node]) -> list[Setting]:
    walk = _Walk(file, 0)
    return [setting for document in documents for setting in walk.below(document, (), ())]


class _Walk:
    def __init__(self, file: str, depth: int) -> None:
        self._file = file
        self._depth = depth
        self._seen: set[tuple[int, Steps]] = set()

    def below(self, node: Node, key: Steps, meaning: Steps) -> Iterator[Setting]:
        """`key` leads to the node, and `meaning` is the part of that which names the setting."""
        if node.kind not in ("mapping", "list"):
            yield from self._leaf(node, key, meaning)
            return
        visit = id(node.children), key[-1:]
        if visit in self._seen:  # Aliases share their children, and could be nested to no end.
            return
        self._seen.add(visit)
        if node.kind == "list":
            yield from self._items(node, key, meaning)
        elif pair := _named_value(node):
            label, value_key = pair
            for value in node.children[value_key]:
                yield from self.below(value, (*key, value_key), (label,))
        else:
            for step, children in node.children.items():
                for child in children:
                    yield from self.below(child, (*key, step), (*meaning, step))

    def _items(self, items: Node, key: Steps, meaning: Steps) -> Iterator[Setting]:
        option = None
        for position, item in enumerate(items.values):
            label = item.get("name")
            if option and item.kind == "text" and not item.text.startswith("--"):
                yield self._setting(item, (*key, str(position)), (option,))
            if label and label.text:
                yield from self.below(item, (*key, label.text), (*meaning, label.text))
            elif variable := re.fullmatch(r"([\w.:]+)=(\S*)", item.text):
                yield from self._leaf(replace(item, text=variable[2]), (*key, variable[1]), (variable[1],))
            else:
                yield from self.below(item, (*key, str(position)), (*meaning, str(position)))
            option = item.text if _OPTION.fullmatch(item.text) else None

    def _leaf(self, node: Node, key: Steps, meaning: Steps) -> Iterator[Setting]:
        yield self._setting(node, key, meaning)
        if node.kind == "text" and key and key[-1].lower() not in _PROSE_KEYS and self._depth < _MAX_EMBEDDING:
            yield from self._embedded(node, key)

    def _setting(self, node: Node, key: Steps, meaning: Steps) -> Setting:
        text = node.text.strip() if node.kind == "text" else None
        expression = node.text.strip() if node.kind == "computed" else ""
        return Setting(self._file, ".".join(key), text, node.line, node.column, name_of(meaning), True, expression)

    def _embedded(self, node: Node, key: Steps) -> Iterator[Setting]:
        """A text may be a whole file, as in a ConfigMap, or a patch, or a command."""
        named_format = readers.format_of(key[-1])
        formats = [named_format] if named_format else []
        if not named_format and _DOCUMENT.match(node.text):
            formats.append("yaml")
        if not named_format and ("=" in node.text or "--" in node.text):
            formats.append("shell")
        for format in formats:
            try:
                documents = readers.parse(format, node.text.encode(errors="replace"))
            except ConfigError:
                continue
            walk = _Walk(self._file, self._depth + 1)
            for document in documents:
                if document.kind not in ("mapping", "list"):
                    continue
                for inner in walk.below(document, (), ()):
                    yield replace(
                        inner,
                        key=".".join((*key, inner.key)) if named_format else inner.key,
                        line=node.line + inner.line * ("\n" in node.text),
                        column=node.column,
                        is_bindable=inner.is_bindable and named_format is not None,
                    )


def _named_value(mapping: Node) -> tuple[str, str] | None:
    """For `{name: MARK, value: 0.5}` and for a JSON Patch operation: the setting's name, and the key of its value."""
    value_key = next((key for key in _VALUES if key in mapping.children), None)
    labels = ("path",) if "op" in mapping.children else _LABELS
    label = next((node.text for key in labels if (node := mapping.get(key)) and node.kind == "text"), None)
    return (label, value_key) if label and value_key else None
