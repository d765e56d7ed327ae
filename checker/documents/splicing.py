"""Replacing one top-level key of a document, and leaving every other byte of its file as it was."""

import json
import re
from collections.abc import Sequence

from checker.documents import yaml_reader


def spliced(content: bytes, key: str, block: Sequence[str]) -> bytes:
    """The file with the lines of `key` replaced by `block`, which goes at the end if the key is not there.

    This suits any file with each top key on its own line. Callers parse the result to be sure.
    """
    encoding = json.detect_encoding(content)
    text = content.decode(encoding)
    newline = "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"
    lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)
    spots = yaml_reader.Positions(text).exact
    indent = " " * (spots[()][1] - 1)
    start = stop = next((number for number, line in enumerate(lines) if line.rstrip() == "..."), len(lines))
    if (key,) in spots:
        start = spots[(key,)][0] - 1
        stop = min((line - 1 for keys, (line, _) in spots.items() if len(keys) == 1 and line - 1 > start), default=stop)
        while stop > start + 1 and re.match(r"\s*(#|$)", lines[stop - 1]):
            stop -= 1
    head = "".join(lines[:start])
    head += newline if head and not head.endswith(("\r", "\n")) else ""
    return (head + "".join(indent + line + newline for line in block) + "".join(lines[stop:])).encode(encoding)
