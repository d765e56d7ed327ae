"""`agcheck init`: the files that a policy repository starts with."""

import os.path
from dataclasses import dataclass
from pathlib import Path

from checker import files
from checker.documents.kinds import KINDS, default_path
from checker.documents.schemas import schema_text
from checker.errors import CannotRun
from checker.repository.git import git_prefix, git_top
from checker.repository.loading import is_document
from checker.repository.tree import DOCUMENT_FOLDERS, WorkTree
from checker.scaffold import forms, github, policy_forms

GOVERNANCE = default_path("governance", "governance")
_CODEOWNERS = ("CODEOWNERS", ".github/CODEOWNERS", "docs/CODEOWNERS")
_ATTACHMENT_ATTRIBUTES = "# Records name these files by digest, so git must never change their line ends.\n* -text\n"


@dataclass(frozen=True)
class Workflows:
    install_from: str | None = None
    owners: str | None = None
    monitoring: bool = False
    release: bool = False


@dataclass(frozen=True)
class Started:
    written: list[str]
    kept: list[str]
    """Files that were there already, with other content."""
    notes: list[str]


def has_documents(root: Path) -> bool:
    return any(is_document(path) for folder in DOCUMENT_FOLDERS for path in WorkTree(root).files(folder))


def schema_files() -> dict[str, bytes]:
    return {f"schemas/{kind}.schema.json": schema_text(kind).encode() for kind in KINDS}


def support_files(root: Path, workflows: Workflows) -> tuple[dict[str, bytes], list[str]]:
    """Schemas and CI files by their path from `root`, and what the person must still see to."""
    top = git_top(root) or root
    owned = next((name for name in _CODEOWNERS if (top / name).exists()), None)
    texts = github.files(
        workflows.install_from,
        None if owned else workflows.owners,
        git_prefix(root),
        monitoring=workflows.monitoring,
        release=workflows.release,
    )
    notes = []
    if not workflows.install_from:
        notes.append(
            "The workflow installs agcheck from the repository variable AGCHECK_INSTALL_FROM. Set it in GitHub."
        )
    if owned:
        notes.append(f"{owned} was left alone. Make it cover .github/, itself, policies/ and schemas/house/.")
    elif not workflows.owners:
        notes.append("No CODEOWNERS was written. Run `agcheck init --owners @ORGANISATION/TEAM` to add one.")
    found = {Path(os.path.relpath(top / path, root)).as_posix(): text.encode() for path, text in texts.items()}
    return schema_files() | {"evidence/attachments/.gitattributes": _ATTACHMENT_ATTRIBUTES.encode()} | found, notes


def first_documents(root: Path) -> dict[str, bytes]:
    if has_documents(root):
        return {}
    return {GOVERNANCE: governance_form()}


def governance_form() -> bytes:
    return forms.text("governance", "governance", GOVERNANCE, policy_forms.governance()).encode()


def install(root: Path, contents: dict[str, bytes], notes: list[str]) -> Started:
    """Write what is missing. Only the generated schemas are ever replaced."""
    if root.exists() and not root.is_dir():
        raise CannotRun(f"{root} is not a folder")
    started = Started([], [], notes)
    for path, content in contents.items():
        target, generated = root / path, path.endswith(".schema.json")
        if target.is_file() and target.read_bytes() == content:
            continue
        if target.exists() and not generated:
            started.kept.append(path)
        else:
            files.write(target, content, overwrite=generated)
            started.written.append(path)
    return started
