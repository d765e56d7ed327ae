"""The code in a file: all of it, a notebook's cells, or a page's scripts."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from checker.deployment.scan.languages import JAVASCRIPT, PHP, TEMPLATE_SUFFIXES, TYPESCRIPT, Language, suffix_of
from checker.deployment.scan.syntax import SourceError

_SCRIPT_START = re.compile(r"<script\b([^<>]{0,2000})>", re.IGNORECASE)
_SCRIPT_END = re.compile(r"</script", re.IGNORECASE)
_NOT_CODE = re.compile(r"""type\s*=\s*["']?[\w/+-]*(?:json|template|html|shader|importmap)""", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"\{\{.{0,300}?\}\}|\{!!.{0,300}?!!\}|<%[=-].{0,300}?%>|<\?(?:php|=).{0,300}?\?>")
_DIRECTIVE = re.compile(r"\{%.{0,300}?%\}|<%.{0,300}?%>")
_SOURCE_KEY = re.compile(r'(?<!\\)"source"\s*:\s*')
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_MAGIC = re.compile(r"(\s*)[%!][%\w]")


class SourceText(NamedTuple):
    language: Language
    text: str
    lines: tuple[int, ...] = ()
    """The file's line for each line of the text, where they differ."""


def code_in(file: str, content: bytes, language: Language) -> list[SourceText]:
    text = content.decode(json.detect_encoding(content), errors="replace")
    if "\0" in text:
        raise SourceError("is not text")
    suffix = suffix_of(file)
    if suffix == ".ipynb":
        return [_notebook(text, language)]
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if suffix in TEMPLATE_SUFFIXES:
        return _scripts(text)
    return [SourceText(language, text), *(_scripts(text) if language is PHP else [])]


def _scripts(page: str) -> list[SourceText]:
    """A page's scripts as one text, in which each keeps its lines."""
    pieces = []
    language, done = JAVASCRIPT, 0
    while start := _SCRIPT_START.search(page, done):
        end = _SCRIPT_END.search(page, start.end())
        stop = end.start() if end else len(page)
        script = page[start.end() : stop]
        if re.search(r"""lang\s*=\s*["']?ts""", start[1]):
            language = TYPESCRIPT
        pieces.append("\n" * page.count("\n", done, start.end()))
        pieces.append("\n" * script.count("\n") if _NOT_CODE.search(start[1]) else _without_placeholders(script) + ";")
        done = stop
    return [SourceText(language, "".join(pieces))] if pieces else []


def _without_placeholders(script: str) -> str:
    """What the server fills in becomes a name that nothing defines."""
    named = _PLACEHOLDER.sub(lambda placeholder: "_" + re.sub(r"\W", "_", placeholder[0]).strip("_"), script)
    return _DIRECTIVE.sub("", named)


def _notebook(text: str, language: Language) -> SourceText:
    lines: list[str] = []
    places: list[int] = []
    try:
        for place, line in _cell_lines(text):
            magic = _MAGIC.match(line)
            lines.append(f"{magic[1]}pass" if magic else line)
            places.append(place)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise SourceError("is not a valid notebook") from None
    return SourceText(language, "\n".join(lines).encode(errors="replace").decode(), tuple(places))


def _cell_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line of each code cell, with its line in the raw file."""
    keys = _SOURCE_KEY.finditer(text)
    place, counted = 1, 0
    for cell in json.loads(text)["cells"]:
        for key in keys:
            source, end = json.JSONDecoder().raw_decode(text, key.end())
            if source == cell["source"]:
                break
        else:
            raise ValueError
        if cell["cell_type"] != "code":
            continue
        for string in _JSON_STRING.finditer(text, key.end(), end):
            place, counted = place + text.count("\n", counted, string.start()), string.start()
            for line in json.loads(string[0]).splitlines():
                yield place, line
