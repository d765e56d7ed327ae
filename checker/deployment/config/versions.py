"""A model's version as a key gives it, as the pin of a library, or as the tag of a container image."""

import re
from typing import NamedTuple

from checker.deployment.config import readers
from checker.deployment.config.manifests import is_exact, manifest_reader
from checker.deployment.config.nodes import Node, mappings_in
from checker.deployment.config.readers import Cache

_IMAGE = re.compile(r"(?P<name>(?:[\w.-]+:\d+/)?[^\s:@]+)(?::(?P<tag>[^\s@]+))?(?:@(?P<digest>\S+))?")
_USES_AN_IMAGE = re.compile(r"(?i)^\s*FROM\s|image|\b(?:docker|podman)\s+(?:run|pull|create)\b")
_COMMENT = re.compile(r"(?:^|\s)#.*")
_WORD = re.compile(r"""(?:\$\{[^}]*\}|[^\s"'=,\[\]{}])+""")
_DEPENDENCY_TABLE = re.compile(r"(?i)^(?:.*?[./])?(?:\w*dependencies|packages)[./]")


class Versions(NamedTuple):
    nodes: list[Node]
    package: str | None = None
    """Set if they are a library's pins."""
    image: str | None = None
    """Set if they are an image's tags."""


def at_key(file: str, content: bytes, key: str, wanted: str, cache: Cache) -> Versions:
    """The key may also be the name of a package or of an image. Raises ConfigError."""
    read_manifest = manifest_reader(file)
    if read_manifest:
        package = _DEPENDENCY_TABLE.sub("", key).replace("~1", "/")
        requirements = read_manifest(content.decode(errors="replace").replace("\0", ""))
        if pins := [as_pin(pin.version, pin.line) for pin in requirements if pin.is_of(package)]:
            return Versions(pins, package=package)
        if readers.format_of(file) is None:
            return Versions([], package=package)
    documents, path = readers.documents(file, content, cache), readers.steps(key)
    nodes = readers.find(documents, path)
    if not nodes:
        tags = tags_of(key, content, documents, wanted)
        return Versions(tags, image=key if tags else None)
    image = _IMAGE.fullmatch(nodes[0].text.strip())
    if image and nodes[0].kind == "text" and path[-1].lower().endswith(("image", "from")) and _is_tagged(image):
        return Versions([_tag(node, wanted) for node in nodes], image=image["name"])
    return Versions(nodes)


def as_pin(version: str, line: int) -> Node:
    """A range leaves the version to whoever installs it."""
    return Node("text" if is_exact(version) else "computed", line, 1, version)


def tags_of(image: str, content: bytes, documents: list[Node], wanted: str) -> list[Node]:
    """Where a file runs or builds on an image, under any registry."""
    tags = [tag for mapping in mappings_in(documents) for tag in _tags_beside(image, mapping)]
    lines = content.decode(errors="replace").replace("\\\n", " \0").split("\n")
    number = 1
    for command in lines:
        is_use = _USES_AN_IMAGE.search(command) is not None
        for line in command.split("\0"):
            for word in _WORD.findall(_COMMENT.sub("", line)) if is_use else ():
                reference = _IMAGE.fullmatch(word)
                is_whole = re.match(rf"\s*(?:FROM|-?\s*image:)\s+[\"']?{re.escape(word)}", line)
                if reference and _is_named(reference["name"], image) and (is_whole or _is_tagged(reference)):
                    tags.append(_tag(Node("text", number, 1, word), wanted))
            number += 1
    return tags


def _is_tagged(reference: re.Match[str]) -> bool:
    return bool(reference["tag"] or reference["digest"])


def _is_named(name: str, image: str) -> bool:
    return f"/{name}".endswith(f"/{image}") or ("/" in name and f"/{image}".endswith(f"/{name}"))


def _tag(node: Node, wanted: str) -> Node:
    """A policy may give the whole reference or the digest in place of the tag."""
    reference = _IMAGE.fullmatch(node.text.strip())
    if reference is None or node.kind != "text":
        return node
    tag = reference["tag"] or reference["digest"] or "latest"
    return Node("text", node.line, node.column, wanted if wanted in (reference[0], reference["digest"]) else tag)


def _tags_beside(image: str, mapping: Node) -> list[Node]:
    """Kustomize and Helm give an image's name and its tag under two keys."""
    names = (name.text for key in ("name", "newName", "repository", "image") if (name := mapping.get(key)))
    if not any(_is_named(name, image) for name in names):
        return []
    return [tag for key in ("newTag", "tag") if (tag := mapping.get(key)) and tag.kind == "text"]
