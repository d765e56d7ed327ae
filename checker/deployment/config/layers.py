"""Files that are read over a bound one, as `values-prod.yaml` is over `values.yaml`.

In such a file even a null, or a parent that is replaced whole, takes the bound value away.
"""

import posixpath
import re
from collections.abc import Iterator, Sequence

from checker.deployment.config import readers
from checker.deployment.config.key_names import words_of
from checker.deployment.config.key_search import KeySearch
from checker.deployment.config.nodes import ConfigError
from checker.deployment.config.searched_files import is_deployed
from checker.deployment.config.settings import Setting, setting_at
from checker.deployment.config.sought import SoughtKey, first_word


class Layers:
    def __init__(self, files: Sequence[str], search: KeySearch, claimed: frozenset[tuple[str, str]]) -> None:
        self._search = search
        self._claimed = claimed
        self._by_folder: dict[str, list[str]] = {}
        for file in files:
            self._by_folder.setdefault(file.rpartition("/")[0], []).append(file)
        bound_files = {file for file, _ in claimed}
        self._by_first_word: dict[tuple[str, ...], list[str]] = {}
        for file in search.searched:
            if file not in bound_files:
                self._by_first_word.setdefault(first_word(file), []).append(file)
        self._of_bound_file: dict[str, list[str]] = {}

    def settings_of(self, sought: SoughtKey) -> Iterator[Setting]:
        bound = sought.binding.file
        if bound not in self._of_bound_file:
            self._of_bound_file[bound] = self._layers_of(sought)
        for file in self._of_bound_file[bound]:
            if (file, sought.key) in self._claimed or not sought.could_be_set_in(file):
                continue
            if not self._search.may_hold(file, words_of(sought.path[0])):
                continue
            try:
                nodes = readers.find(self._search.documents(file), sought.path)
            except ConfigError as error:
                self._search.unread[file] = error
                continue
            is_beside = posixpath.dirname(file) == posixpath.dirname(bound)
            for node in nodes:
                if is_beside or node.kind == "null":  # Values further off go to the nearest threshold, by their names.
                    yield setting_at(file, node, sought.path, sought.path)

    def _layers_of(self, sought: SoughtKey) -> list[str]:
        bound = sought.binding.file
        beside = [
            file
            for file in self._by_folder.get(posixpath.dirname(bound), ())
            if readers.format_of(file) not in (None, "shell")
            and is_deployed(posixpath.basename(file))
            and file.endswith(".py") == bound.endswith(".py")
            and (not file.endswith(".py") or builds_on(file, self._search.content(file), bound))
        ]
        namesakes = [file for file in self._by_first_word.get(first_word(bound), ()) if sought.is_related_to(file)]
        return [file for file in dict.fromkeys((*beside, *namesakes)) if file != bound]


def builds_on(file: str, content: bytes, bound: str) -> bool:
    """A Python module overrides another if it is named after it, or imports all of it."""
    stem = bound.removesuffix(".py")
    star = re.escape(posixpath.basename(stem).encode()) + rb"\s+import\s+\*"
    return file.startswith(stem) or re.search(star, content) is not None
