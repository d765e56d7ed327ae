"""Which reader a file needs, and every value that the file gives to a key."""

import importlib
import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from checker.deployment.config.nodes import MAX_BYTES, ConfigError, Node, scalar, too_deep
from checker.documents import yaml_reader
from checker.wording import join_words

FORMATS = {
    ".yaml": "yaml",
    ".yml": "yaml",
    ".json": "json",
    ".jsonc": "json",
    ".toml": "toml",
    ".properties": "properties",
    ".tf": "terraform",
    ".tfvars": "terraform",
    ".hcl": "terraform",
    ".py": "python",
    ".env": "dotenv",
    ".ini": "ini",
    ".cfg": "ini",
    ".conf": "ini",
    ".xml": "xml",
    ".config": "xml",
    ".plist": "xml",
    ".sh": "shell",
}
_OTHER_SCRIPTS = re.compile(
    r"(?:docker|container|make|gnumake|just|proc|jenkins|earth)file(?:[.-].*)?|\.envrc|crontab|env"
    r"|.*\.(?:bash|zsh|ksh|fish|ps1|bat|cmd|mk|dockerfile|service|container)"
)

Cache = dict[Any, Any]
"""What was parsed, by the file's exact bytes. Share one between trees."""

Steps = tuple[str, ...]


def format_of(path: str) -> str | None:
    name = posixpath.basename(path).lower()
    if "." in name and (format := FORMATS.get(name[name.rindex(".") :])):
        return format
    if _OTHER_SCRIPTS.fullmatch(name):
        return "shell"
    return "dotenv" if name.startswith(".env") else None


def documents(file: str, content: bytes, cache: Cache, format: str | None = None) -> list[Node]:
    """The documents of a file, by default in the format that its name gives. Raises ConfigError."""
    format = format or format_of(file)
    if format is None:
        raise ConfigError(f"is of a type that cannot be bound; use {join_words(FORMATS, 'or')}")
    if (format, content) not in cache:
        try:
            cache[format, content] = parse(format, content)
        except ConfigError as error:
            cache[format, content] = error
    parsed: list[Node] | ConfigError = cache[format, content]
    if isinstance(parsed, ConfigError):
        raise parsed
    return parsed


def parse(format: str, content: bytes) -> list[Node]:
    """The documents of a file. Raises ConfigError."""
    if len(content) > MAX_BYTES:
        raise ConfigError(f"is larger than the limit of {MAX_BYTES >> 20} MiB")
    try:
        text = content.decode("latin-1") if format == "properties" else yaml_reader.decode(content)
    except yaml_reader.YamlError as error:
        raise ConfigError("is not UTF-8 text", error.line) from None
    reader = importlib.import_module(f"checker.deployment.config.formats.{format}")
    try:
        nodes: list[Node] = reader.read(re.sub(r"\r\n?", "\n", text.removeprefix("\xef\xbb\xbf")))
    except RecursionError:
        raise too_deep() from None
    return nodes


def steps(key: str) -> Steps:
    """A JSON Pointer or a dotted key, where `a[0]` is `a.0`. A key's own dots are found again in `find`."""
    if key.startswith("/"):
        return tuple(step.replace("~1", "/").replace("~0", "~") for step in key[1:].split("/"))
    return tuple(re.sub(r"\[(\d+)\]", r".\1", key).split("."))


def find(documents: list[Node], path: Steps) -> list[Node]:
    """Every value that a service could take the key to have, whichever of two repeated keys its parser keeps.

    A null or computed parent stands for the key, and so does a repeated parent that leaves the key out.
    """
    seen: dict[tuple[int, int], list[Node]] = {}
    kept: list[Node] = []  # Holds each node whose id is in `seen`.

    def below(node: Node, start: int) -> list[Node]:
        if start == len(path) or node.kind == "computed" or (node.kind == "null" and start):
            return [node]
        if node.kind == "text":
            return []
        if (id(node.children), start) not in seen:  # Aliases share their children, which are searched once.
            kept.append(node)
            found: list[Node] = []
            for end in range(start + 1, len(path) + 1):
                name = ".".join(path[start:end])
                repeats = _named(node, name)
                results = [_inside(child, name, path[end:]) or below(child, end) for child in repeats]
                if any(results):
                    for child, result in zip(repeats, results, strict=True):
                        found += result or [Node("null", child.line, child.column)]
            seen[id(node.children), start] = list(dict.fromkeys(found))
        return seen[id(node.children), start]

    return [node for document in documents for node in below(document, 0)]


def _named(parent: Node, name: str) -> list[Node]:
    """A key's values. A list's item also goes by its `name`, or by the NAME of `NAME=value`."""
    if parent.kind != "list":
        return parent.children.get(name) or parent.children.get(re.sub(r"\.(\d+)(?=\.|$)", r"[\1]", name), [])
    if item := parent.get(name):  # Another item of the same name may override the one at this position.
        label = item.get("name")
        twins = _items_named(parent, label.text) if label and label.text else ()
        return list(dict.fromkeys((item, *twins)))
    return list(_items_named(parent, name))


def _items_named(items: Node, name: str) -> Iterator[Node]:
    for item in items.values:
        if item.text.startswith(f"{name}="):
            yield scalar(item.text.partition("=")[2], item.line, item.column)
        elif any(label.text == name for label in item.children.get("name", ())):
            yield item


def _inside(node: Node, name: str, path: Steps) -> list[Node]:
    """A key in a whole file that is held as text under its name, as in a Kubernetes ConfigMap."""
    if not path or node.kind != "text" or not (format := format_of(name)):
        return []
    try:
        inner = find(parse(format, node.text.encode(errors="replace")), path)
    except ConfigError as error:
        raise ConfigError(f"holds a `{name}` that {error.message}", node.line) from None
    return [replace(value, line=node.line + value.line * ("\n" in node.text), column=node.column) for value in inner]
