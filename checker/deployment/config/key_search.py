"""Every place where a tree sets a key, in any case and with any separators."""

import re
import string
from collections.abc import Iterable
from functools import cached_property

from checker.deployment.config import readers
from checker.deployment.config.key_names import KeyName, Likeness, likeness, name_of
from checker.deployment.config.nodes import ConfigError
from checker.deployment.config.readers import Cache
from checker.deployment.config.searched_files import is_searched
from checker.deployment.config.settings import Setting, settings_in
from checker.repository.tree import Tree, Unreadable

MAX_SEARCHED = 64 << 20
"""Files up to this size are searched for a key's words, to learn whether they need parsing."""

_TO_LOWER_CASE = bytes.maketrans(string.ascii_uppercase.encode(), string.ascii_lowercase.encode())
_NOT_LETTERS = bytes(set(range(256)) - set(string.ascii_letters.encode()))
_ESCAPED_LETTER = re.compile(rb"\\(?:u00|U000000|x)[4-7]")


class KeySearch:
    """Nothing is read until a key is asked for, and only the files that hold its words are parsed."""

    def __init__(self, tree: Tree, files: Iterable[str], cache: Cache | None = None) -> None:
        self._tree = tree
        self._files = files
        self._cache: Cache = {} if cache is None else cache
        self._parsed: set[str] = set()
        self._probed: set[frozenset[bytes]] = set()
        self._by_last_letters: dict[str, list[Setting]] = {}

    def settings_of(self, key: str) -> list[Setting]:
        """Where a key is set. It may be written `voice.pass_mark`, `Voice:PassMark` or `VOICE_PASS_MARK`."""
        name = name_of(readers.steps(key))
        return [setting for setting in self._candidates(name) if likeness(name, setting.name) > Likeness.DIFFERENT]

    def _candidates(self, name: KeyName) -> list[Setting]:
        probe = frozenset(_letters(word.encode()) for word in name.needed_words)
        if probe not in self._probed:
            self._probed.add(probe)
            for file, letters in self._letters_by_file.items():
                if file not in self._parsed and (letters is None or all(word in letters for word in probe)):
                    self._parse(file)
        return self._by_last_letters.get("".join(name.words)[-2:], [])

    @cached_property
    def _letters_by_file(self) -> dict[str, bytes | None]:
        """None for a file whose escapes could spell anything."""
        letters: dict[str, bytes | None] = {}
        for file in filter(is_searched, self._files):
            try:
                content = self._tree.read(file, MAX_SEARCHED)
            except Unreadable:
                continue
            letters[file] = None if _ESCAPED_LETTER.search(content) else _letters(content)
        return letters

    def _parse(self, file: str) -> None:
        self._parsed.add(file)
        try:
            documents = readers.documents(file, self._tree.read(file, MAX_SEARCHED), self._cache)
        except (ConfigError, Unreadable):
            return
        for setting in settings_in(file, documents):
            self._by_last_letters.setdefault("".join(setting.name.words)[-2:], []).append(setting)


def _letters(content: bytes) -> bytes:
    return content.translate(_TO_LOWER_CASE, _NOT_LETTERS)
