"""The versions at which a tree's manifests hold a package."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from checker.deployment.config.manifests import manifest_reader, package_name
from checker.deployment.config.searched_files import is_deployed
from checker.findings import Place
from checker.repository.tree import Tree, Unreadable

_MAX_MANIFEST = 32 << 20


class Pin(NamedTuple):
    package: str
    version: str
    """`1.2.3` for an exact pin, and a range such as `>=1.2` or `^1.2.3` as it is written."""
    place: Place


class PinSearch:
    """Nothing is read until a package is asked for, and only the manifests that name it are parsed."""

    def __init__(self, tree: Tree, files: Iterable[str]) -> None:
        self._tree = tree
        self._files = files
        self._pins: dict[str, list[Pin]] = {}

    def versions_of(self, package: str) -> list[Pin]:
        if package not in self._pins:
            self._pins[package] = self._search(package)
        return self._pins[package]

    def _search(self, package: str) -> list[Pin]:
        longest_word = max(re.split(r"[-:]", package_name(package)), key=len)
        pins = []
        for file, text in self._manifests.items():
            read = manifest_reader(file)
            if read is None or longest_word not in text.lower():
                continue
            for requirement in read(text):
                if requirement.is_of(package):
                    pins.append(Pin(package, requirement.version, Place(file, (), requirement.line, 1)))
        return list(dict.fromkeys(pins))

    @cached_property
    def _manifests(self) -> dict[str, str]:
        manifests = {}
        for file in self._files:
            if manifest_reader(file) and is_deployed(file):
                try:
                    manifests[file] = self._tree.read(file, _MAX_MANIFEST).decode(errors="replace").replace("\0", "")
                except Unreadable:
                    continue
        return manifests
