"""Adding a document to a repository."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from checker import files
from checker.documents import yaml_writer
from checker.documents.base import FORMAT, Document
from checker.documents.kinds import default_path
from checker.documents.parsing import Invalid, parse
from checker.errors import CannotRun


def render(kind: str, id: str, fields: Mapping[str, Any], comment: str = "") -> tuple[str, Document]:
    """A document's text, and the document as it reads back. Raises CannotRun if it would be invalid."""
    text = yaml_writer.dump({"kind": kind, "format": FORMAT, "id": id, **fields}, comment)
    document = parse(text.encode())
    if isinstance(document, Invalid):
        problem = document.problems[0]
        raise CannotRun(f"the {kind} `{id}` would be invalid: {problem.message}", problem.remedy)
    return text, document


def add(root: Path, kind: str, id: str, fields: Mapping[str, Any], comment: str = "") -> str:
    """Write a new, valid document in its usual place, never over another file, and give its path."""
    text, _ = render(kind, id, fields, comment)
    return create(root, default_path(kind, id, fields.get("threshold")), text)


def create(root: Path, path: str, text: str | bytes) -> str:
    target = root.resolve() / path
    if target.parent.resolve() != target.parent:
        raise CannotRun(f"{path} lies behind a link, and links are never followed")
    files.write(target, text, overwrite=False)
    return path
