"""Every key that one file sets, those in its command lines, patches and embedded files among them."""

import base64
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from checker.deployment.config import readers
from checker.deployment.config.key_names import KeyName, name_of
from checker.deployment.config.nodes import MAX_DEPTH, ConfigError, Node
from checker.deployment.config.readers import Steps
from checker.deployment.config.searched_files import names_a_test
from checker.findings import Place

_PROSE_KEYS = frozenset(
    {"description", "summary", "title", "name", "help", "message", "comment", "note", "notes", "doc", "docs", "body"}
    | {"example", "examples", "placeholder", "label", "text", "reason", "usage", "//", "_comment", "$comment"}
)
_COMMAND_KEYS = frozenset({"run", "script", "before_script", "after_script", "command", "commands", "cmd", "cmds"})
_LABELS = ("name", "key", "Name", "Key", "ParameterKey", "OptionName", "option_name")
_VALUES = ("value", "Value", "ParameterValue")
_DOCUMENT = re.compile(r"\s*[\[{]|(?:.*\n)*?[ \t-]*[\w./-]+:\s")
_MAY_EMBED = re.compile(r"=|--|\$\{|:[\s\"\d]|<")
_OPTION = re.compile(r"--[\w.:-]+")
_MAX_EMBEDDING = 3
_MAX_STEPS = 2 * MAX_DEPTH
_MAX_REPEATED = 50_000
_VARIABLE = "env"
"""A step that makes what follows it a name of its own."""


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
    inherits: tuple[str, ...] = ()
    """The classes or sections that its parent inherits from."""

    @property
    def place(self) -> Place:
        return Place(self.file, (), self.line, self.column)


def settings_in(file: str, documents: list[Node]) -> list[Setting]:
    walk = _Walk(file, 0)
    decoded = [_decoded(document) for document in documents]  # All are kept, since the walk knows a node by its id.
    return [setting for document in decoded for setting in walk.below(document, (), ())]


def setting_at(file: str, node: Node, key: Steps, meaning: Steps, inherits: Steps = ()) -> Setting:
    text = node.text.strip() if node.kind == "text" else None
    expression = "" if node.kind in ("text", "null") else node.text.strip() or f"a {node.kind}"
    return Setting(file, ".".join(key), text, node.line, node.column, name_of(meaning), True, expression, inherits)


class _Walk:
    """`key` leads to a node, and `meaning` is the same way in the words that name the setting."""

    def __init__(self, file: str, depth: int) -> None:
        self._file = file
        self._depth = depth
        self._seen: dict[int, set[Steps]] = {}
        self._repeated = 0

    def below(self, node: Node, key: Steps, meaning: Steps, inherits: Steps = ()) -> Iterator[Setting]:
        if node.kind not in ("mapping", "list"):
            yield setting_at(self._file, node, key, meaning, inherits)
            yield from self._embedded(node, key, meaning)
            return
        if (key and names_a_test(key[-1])) or len(key) > _MAX_STEPS or not self._is_due_a_visit(node, key):
            return
        if node.kind == "list":
            yield from self._items(node, key, meaning)
        elif "op" in node.children and (path := node.get("path")):
            yield from self._operation(node, path)
        elif pairs := _named_values(node):
            for label, value_key, value in pairs:
                yield from self.below(value, (*key, value_key), (*meaning[:-1], _VARIABLE, label))
        else:
            for step, children in node.children.items():
                is_module = key == ("module",)  # Terraform hands a module its variables.
                for child in children:
                    yield from self.below(child, (*key, step), (*meaning, _VARIABLE if is_module else step), node.bases)

    def _is_due_a_visit(self, node: Node, key: Steps) -> bool:
        """Aliases could multiply to no end, so a section is read once under each name, and only so much is repeated."""
        names = self._seen.setdefault(id(node.children), set())
        if key[-1:] in names or (names and self._repeated > _MAX_REPEATED):
            return False
        self._repeated += len(node.children) if names else 0
        names.add(key[-1:])
        return True

    def _items(self, items: Node, key: Steps, meaning: Steps) -> Iterator[Setting]:
        option = None
        for position, item in enumerate(items.values):
            label = item.get("name")
            if option and item.kind == "text" and not item.text.startswith("--"):
                yield setting_at(self._file, item, (*key, str(position)), (*meaning, _VARIABLE, option))
            if label and label.text:
                yield from self.below(item, (*key, label.text), (*meaning, label.text))
            elif variable := re.fullmatch(r"([\w.:]+)=(\S*)", item.text):
                value = replace(item, text=variable[2])
                yield from self.below(value, (*key, variable[1]), (*meaning, _VARIABLE, variable[1]))
            else:
                yield from self.below(item, (*key, str(position)), (*meaning, str(position)))
            option = item.text if _OPTION.fullmatch(item.text) else None

    def _operation(self, operation: Node, path: Node) -> Iterator[Setting]:
        """One step of a JSON Patch."""
        value = value_of_operation(operation)
        if value:
            pointer = readers.steps(path.text)
            for setting in self.below(value, pointer, pointer):
                yield replace(setting, is_bindable=False)

    def _embedded(self, node: Node, key: Steps, meaning: Steps) -> Iterator[Setting]:
        """A text may be a whole file, as in a ConfigMap, or a patch, or a command."""
        if node.kind != "text" or self._depth >= _MAX_EMBEDDING or not _MAY_EMBED.search(node.text):
            return
        holder = next((step for step in reversed(key) if not step.isdigit()), "")
        if holder.lower() in _PROSE_KEYS or names_a_test(holder):
            return
        named_format = readers.format_of(holder) if "." in holder else None
        documents = structures_in(named_format, node.text) if named_format else []
        is_a_file = bool(documents)
        if not documents and holder.lower() not in _COMMAND_KEYS and _DOCUMENT.match(node.text):
            documents = structures_in("yaml", node.text)
        walk = _Walk(self._file, self._depth + 1)
        for document in documents or structures_in("shell", node.text):
            for inner in walk.below(document, (), (*meaning[:-1], _VARIABLE)):
                yield replace(
                    inner,
                    key=".".join((*key, inner.key)) if is_a_file else inner.key,
                    line=node.line + inner.line * ("\n" in node.text),
                    column=node.column,
                    is_bindable=inner.is_bindable and is_a_file,
                )


def value_of_operation(operation: Node) -> Node | None:
    """What a step of a JSON Patch leaves at its path. A removal leaves the word null, as Helm's `--set` would."""
    kind = operation.get("op")
    if kind and kind.text == "remove":
        return Node("text", kind.line, kind.column, "null")
    return operation.get("value") if kind and kind.text in ("add", "replace") else None


def structures_in(format: str, text: str) -> list[Node]:
    try:
        documents = readers.parse(format, text.encode(errors="replace"))
    except ConfigError:
        return []
    return [document for document in documents if document.kind in ("mapping", "list")]


def _named_values(mapping: Node) -> list[tuple[str, str, Node]]:
    """For `{name: MARK, value: 0.5}`: the name, the key of the value, and the value. Terraform's blocks repeat them."""
    labels = next((mapping.children[key] for key in _LABELS if key in mapping.children), None)
    if not labels or labels[-1].kind != "text":
        return []
    if source := mapping.get("valueFrom"):
        return [(labels[-1].text, "valueFrom", _value_from(source))]
    value_key = next((key for key in _VALUES if key in mapping.children), "")
    values = mapping.children.get(value_key, [])
    if len(labels) != len(values):
        labels = labels[-1:] * len(values)
    return [(label.text, value_key, value) for label, value in zip(labels, values, strict=True)]


def _value_from(source: Node) -> Node:
    """Kubernetes takes the value from a key of a ConfigMap or of a Secret."""
    for kind, reference in source.children.items():
        if key := reference[-1].get("key"):
            origin = "secrets." if kind == "secretKeyRef" else ""
            return Node("computed", source.line, source.column, f"{origin}{key.text}")
    return Node("computed", source.line, source.column, "valueFrom")


def _decoded(document: Node) -> Node:
    """A Kubernetes Secret holds its data in base64."""
    kind, data = document.get("kind"), document.get("data")
    if not (kind and data and kind.text == "Secret"):
        return document
    plain = Node("mapping", data.line, data.column)
    for name, (*_, value) in data.children.items():
        try:
            plain.add(name, replace(value, text=base64.b64decode(value.text.strip(), validate=True).decode()))
        except ValueError:
            plain.add(name, value)
    return replace(document, children=document.children | {"data": [plain]})
