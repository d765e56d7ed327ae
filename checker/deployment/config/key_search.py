"""Every place where a tree sets a key, in any case and with any separators."""

import posixpath
import re
import string
from collections.abc import Iterable, Iterator
from functools import cached_property

from checker.deployment.config import readers
from checker.deployment.config.bindings import MAX_SEARCHED
from checker.deployment.config.key_names import KeyName, Likeness, likeness, name_of
from checker.deployment.config.nodes import MAX_BYTES, ConfigError, Node
from checker.deployment.config.readers import Cache
from checker.deployment.config.searched_files import is_searched, searched_format
from checker.deployment.config.settings import Setting, settings_in
from checker.repository.tree import Link, Missing, Tree, Unreadable

SMALL_FILES = "small configuration files"
"""The entry of the cache that gives the letters of each small file, by its bytes."""

_SMALL = 16 << 10
_MAX_LINKS = 8
_TO_LOWER_CASE = bytes.maketrans(string.ascii_uppercase.encode(), string.ascii_lowercase.encode())
_NOT_LETTERS = bytes(set(range(256)) - set(string.ascii_letters.encode()))
_ESCAPED_LETTER = re.compile(rb"\\(?:u00|U000000|x)([4-7][0-9a-fA-F])")
_TEMPLATE_ACTION = re.compile(rb"\{(?<!\$\{)[{%]|<%")


class KeySearch:
    """Nothing is read until a key is asked for, and only the files that hold its words are parsed."""

    def __init__(self, tree: Tree, files: Iterable[str], cache: Cache | None = None) -> None:
        self._tree = tree
        self._files = files
        self._cache: Cache = {} if cache is None else cache
        self._holding: dict[frozenset[bytes], list[str]] = {}
        self._settings: dict[str, list[Setting]] = {}
        self._by_ending: dict[str, list[Setting]] = {}
        self.unread: dict[str, ConfigError] = {}
        """The files that could not be read, and those that hold a key's words and could not be parsed."""

    def settings_of(self, key: str) -> list[Setting]:
        """Where a key is set. It may be written `voice.pass_mark`, `Voice:PassMark` or `VOICE_PASS_MARK`."""
        name = name_of(readers.steps(key))
        for file in self.files_with(name.needed_words):
            self.settings_in(file)
        candidates = self._by_ending.get(ending_of(name), [])
        return [setting for setting in candidates if likeness(name, setting.name) > Likeness.DIFFERENT]

    @property
    def searched(self) -> list[str]:
        return list(self._letters_by_file)

    def files_with(self, words: Iterable[str]) -> list[str]:
        """The files that may hold all of these words."""
        probe = frozenset(letters_of(word.encode()) for word in words)
        if probe not in self._holding:
            files = list(self._letters_by_file)
            for word in probe:
                files = [file for file in files if word in self._letters_by_file[file]]
            self._holding[probe] = files
        return self._holding[probe]

    def may_hold(self, file: str, words: Iterable[str]) -> bool:
        letters = self._letters_by_file.get(file)
        if letters is None:
            letters = letters_of(self.content(file))
        return all(letters_of(word.encode()) in letters for word in words)

    def settings_in(self, file: str) -> list[Setting]:
        if file not in self._settings:
            self._settings[file] = settings_in(file, self.documents(file))
            for setting in self._settings[file]:
                self._by_ending.setdefault(ending_of(setting.name), []).append(setting)
        return self._settings[file]

    def documents(self, file: str) -> list[Node]:
        """None at all for a file that does not parse, which is then among the `unread`."""
        content, format = self.content(file), searched_format(file)
        if not content or format is None:
            return []
        formats = ["template", format] if format == "yaml" and _TEMPLATE_ACTION.search(content) else [format]
        if format == "dotenv":
            formats.append("shell")  # Such a file is often a script that is sourced.
        for format in formats:
            try:
                return readers.documents(file, content, self._cache, format)
            except ConfigError as error:
                failure = error
        self.unread[file] = failure
        return []

    def content(self, file: str) -> bytes:
        """A link stands for its target, unless that is searched where it lies."""
        path = file
        for _ in range(_MAX_LINKS):
            try:
                return self._tree.read(path, MAX_SEARCHED)
            except Missing:
                return b""
            except Unreadable as error:
                target = self._tree.link_target(path) if isinstance(error, Link) else None
                if target is None or posixpath.isabs(target):
                    self.unread[file] = ConfigError(str(error))
                    return b""
            path = posixpath.normpath(posixpath.join(posixpath.dirname(path), target))
            if path in self._candidates:
                break
        return b""

    @cached_property
    def _candidates(self) -> dict[str, None]:
        return dict.fromkeys(filter(is_searched, self._files))

    @cached_property
    def _letters_by_file(self) -> dict[str, bytes]:
        return dict(self._read_all())

    def _read_all(self) -> Iterator[tuple[str, bytes]]:
        known: dict[bytes, bytes] = self._cache.setdefault(SMALL_FILES, {})
        for file in self._candidates:
            content = self.content(file)
            if file in self.unread:
                continue
            if len(content) > _SMALL:
                yield file, _distinct_letters(content) if len(content) > MAX_BYTES else letters_of(content)
                continue
            if content not in known:
                known[content] = letters_of(content)
            yield file, known[content]


def ending_of(name: KeyName) -> str:
    """What every spelling of a key has in common, to look it up by."""
    return name.letters[-2:]


def letters_of(content: bytes) -> bytes:
    """Only the letters, in lower case, so that neither separators nor UTF-16 nor escapes hide a word."""
    content = _ESCAPED_LETTER.sub(lambda escape: bytes.fromhex(escape[1].decode()), content)
    return content.translate(_TO_LOWER_CASE, _NOT_LETTERS)


def _distinct_letters(content: bytes) -> bytes:
    """A large file of data repeats its few keys, which need to be kept only once."""
    words: set[bytes] = set()
    for start in range(0, len(content), MAX_BYTES):
        piece = content[max(0, start - _SMALL) : start + MAX_BYTES]
        words.update(piece.translate(None, string.digits.encode()).split(b'"'))
    return letters_of(b"".join(words))
