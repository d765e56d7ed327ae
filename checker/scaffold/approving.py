"""Recording an approval in a document, and touching nothing else in its file."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from checker import files
from checker.deployment.facts import gather
from checker.deployment.standing import as_it_stands
from checker.documents import yaml_writer
from checker.documents.base import Approvable, Approval, Service
from checker.documents.digests import NEWEST_COVERS, canonical, digest
from checker.documents.parsing import parse
from checker.documents.rationale import Rationale
from checker.documents.reviews import TO_COMPLETE, Recalibration
from checker.documents.splicing import spliced
from checker.documents.threshold import Threshold
from checker.documents.waiver import Waiver
from checker.errors import CannotRun
from checker.model.approvals import needs_approval
from checker.repository import signatures
from checker.repository.checked_out import work_tree
from checker.repository.index import Index
from checker.repository.loading import Parsed, load
from checker.repository.tree import WorkTree
from checker.rules.waivers import invalidity
from checker.wording import join_words, suggestion


@dataclass(frozen=True)
class Approved:
    path: str
    document: Approvable
    approval: Approval
    index: Index


def approve(
    root: Path, file: Path, by: str, today: date, key: Path | None = None, parsed: Parsed | None = None
) -> Approved:
    with files.locked(root):
        tree = WorkTree(root)
        index = load(tree, parsed)
        path, document = _document(root, index, file)
        content = tree.read(path)
        if parse(content) != document:
            raise CannotRun(f"{path} changed while it was being read", "look at it again, then approve")
        approval = _approval(index, document, by, today, key, _service(root, index, document))
        if isinstance(document, Waiver) and (
            fault := invalidity(document.model_copy(update={"approval": None}), today)
        ):
            raise CannotRun(f"{path}: {fault[1]}", f"correct its `{fault[0]}`")
        if document.approval != approval:
            files.write(root / path, _with_approval(content, document, approval, path))
    return Approved(path, document, approval, index)


def _document(root: Path, index: Index, file: Path) -> tuple[str, Approvable]:
    candidates = (given.absolute().parent.resolve() / given.name for given in (file, root / file))
    path = next((c.relative_to(root).as_posix() for c in candidates if c.is_relative_to(root) and c.exists()), None)
    if path not in index.found or path is None:
        near = suggestion(file.as_posix(), index.found)
        raise CannotRun(f"{file} is not a document under policies/ or evidence/ in {root}{near}")
    if path in index.invalid:
        raise CannotRun(f"{path} is invalid: {index.invalid[path].problems[0].message}", f"agcheck validate {file}")
    document = index.documents[path]
    if isinstance(document, Threshold):
        rationale = index.rationale(document.id)
        remedy = (
            f"agcheck approve {index.file(rationale)} --by NAME"
            if rationale
            else f"agcheck new rationale {document.id}"
        )
        raise CannotRun("a threshold is approved through its rationale", remedy)
    if isinstance(document, Recalibration) and not needs_approval(document):
        raise CannotRun(f"{path} is still open", f"fill in {TO_COMPLETE}")
    assert isinstance(document, Approvable)
    for kind in ("threshold", "validation", "dataset") if document.kind in ("rationale", "waiver") else ():
        if (id := getattr(document, kind, None)) and all(other.kind != kind for other in index.covered(document)):
            raise CannotRun(f"{path} names the {kind} `{id}`, which is missing or invalid", "agcheck validate")
    return path, document


def _service(root: Path, index: Index, document: Approvable) -> Service | None:
    """What the approval of a rationale takes in of its threshold's callers."""
    threshold = index.get(Threshold, document.threshold) if isinstance(document, Rationale) else None
    if threshold is None or not threshold.callers:
        return None
    return as_it_stands(gather(work_tree(root), index), threshold) or None


def _approval(
    index: Index, document: Approvable, by: str, today: date, key: Path | None, service: Service | None
) -> Approval:
    governance = index.governance
    if governance is None:
        raise CannotRun("there is no valid governance document to say who may approve", "agcheck validate")
    authority, active = governance.authority(by), [one.name for one in governance.authorities if one.active_on(today)]
    if authority is None or not authority.active_on(today):
        remedy = f"use --by with {join_words(map(repr, active), 'or')}" if active else "list one in governance"
        raise CannotRun(f"{by} is not an active authority{suggestion(by, active)}", remedy)
    covers = NEWEST_COVERS if isinstance(document, Rationale) else None
    approved = digest(document, *index.covered(document), covers=covers, service=service)
    approval = Approval.model_validate(
        {"by": authority.name, "date": today, "digest": approved, "covers": covers, "service": service}
    )
    if key is None:
        if governance.signs:
            raise CannotRun("governance lists SSH keys, so approvals must be signed", "add --key with your private key")
        return approval
    message = signatures.approval_message(approval)
    signature = signatures.sign(message, key, signatures.APPROVAL_NAMESPACE)
    usable = (*authority.keys, *(authority.retired_keys if document is governance else ()))
    if not signatures.verifies(message, signature, usable, signatures.APPROVAL_NAMESPACE):
        remedy = "add the line in its .pub file to their `keys` in governance"
        raise CannotRun(f"{key} is not one of the keys of {authority.name}", remedy)
    return approval.model_copy(update={"signature": signature})


def _with_approval(content: bytes, document: Approvable, approval: Approval, path: str) -> bytes:
    block = yaml_writer.dump({"approval": {name: value for name, value in approval if value}}).splitlines()
    result = parse(content := spliced(content, "approval", block))
    if not isinstance(result, Approvable) or (canonical(result), result.approval) != (canonical(document), approval):
        raise CannotRun(f"the approval cannot be added to {path} as it is laid out", "put each top key on its own line")
    return content
