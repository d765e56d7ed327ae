"""`agcheck new`: a form for a new document, or a rationale brought up to date."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from checker import files
from checker.documents.base import Record
from checker.documents.fields import Id
from checker.documents.kinds import KINDS, default_path, known_kind
from checker.documents.parsing import Invalid, parse
from checker.documents.rationale import Rationale
from checker.documents.reviews import TO_COMPLETE, Recalibration
from checker.documents.splicing import spliced
from checker.errors import CannotRun
from checker.model.approvals import approve_command
from checker.repository import attachments, writing
from checker.repository.index import threshold_of
from checker.repository.loading import ATTACHMENTS
from checker.scaffold import evidence_forms, forms, policy_forms
from checker.scaffold.forms import Form
from checker.scaffold.request import FormRequest

FORMS: dict[str, Callable[[FormRequest], Form]] = {
    "governance": policy_forms.governance,
    "threshold": policy_forms.threshold,
    "rationale": policy_forms.rationale,
    "waiver": policy_forms.waiver,
    "population": evidence_forms.population,
    "dataset": evidence_forms.dataset,
    "validation": evidence_forms.validation,
    "monitoring": evidence_forms.monitoring,
    "fallback-review": evidence_forms.fallback_review,
    "recalibration": evidence_forms.recalibration,
    "external-audit": evidence_forms.external_audit,
}


@dataclass(frozen=True)
class Made:
    path: str
    updated: bool
    has_blanks: bool
    then: str


def new(root: Path, kind: str, request: FormRequest, attach: Path | None = None) -> Made:
    index = request.facts.index
    if known_kind(kind) not in FORMS:
        raise CannotRun("a drill is a system's own answers, so it is never typed", "agcheck drill THRESHOLD -- COMMAND")
    try:
        id = TypeAdapter(Id).validate_python(request.id)
    except ValidationError as error:
        raise CannotRun(f"ID: {error.errors()[0]['msg'].removeprefix('Value error, ')}") from None
    if request.supersedes and not issubclass(KINDS[kind], Record):
        raise CannotRun(f"a {kind} is policy, which is edited and not superseded", "leave out --supersedes")
    if kind == "rationale" and request.case.rationale:
        return _refreshed(root, request, request.case.rationale)
    if existing := index.governance if kind == "governance" else index.get(KINDS[kind], id):
        remedy = (
            f"to correct it: agcheck new {kind} NEW_ID --supersedes {id}" if isinstance(existing, Record) else "edit it"
        )
        if isinstance(existing, Recalibration) and not existing.completed:
            remedy = f"to complete it, add {TO_COMPLETE}, and approve it"
        raise CannotRun(f"{index.file(existing)} is already the {kind} `{existing.id}`", remedy)
    if request.supersedes:
        return _correction(root, kind, id, request, request.supersedes)

    form = FORMS[kind](request)
    path = default_path(kind, id, form.fields.get("threshold"))
    if attach:
        form = _with_attachment(root, kind, form, attach)
    text = forms.text(kind, id, path, form)
    writing.create(root, path, text)
    blanks = kind == "rationale" or isinstance(parse(text.encode()), Invalid)
    return Made(path, False, blanks, form.then.replace(policy_forms.APPROVE, approve_command(index, path)))


def _with_attachment(root: Path, kind: str, form: Form, source: Path) -> Form:
    if not issubclass(KINDS[kind], Record):
        raise CannotRun(f"a {kind} is policy, and only evidence has attachments", "leave out --attach")
    if not source.is_file() or source.stat().st_size > attachments.MAX_BYTES:
        raise CannotRun(f"{source} is not a file of at most {attachments.MAX_BYTES >> 20} MiB")
    content = source.read_bytes()
    digest = hashlib.sha256(content).hexdigest()
    named = {"file": f"{ATTACHMENTS}{digest[:12]}-{source.name}", "sha256": digest}
    if not (root / named["file"]).exists():
        writing.create(root, named["file"], content)
    added = {"report": named} if kind == "external-audit" else {"attachments": [named]}
    return replace(form, fields={**form.fields, **added})


def _correction(root: Path, kind: str, id: str, request: FormRequest, superseded: str) -> Made:
    """A copy of a record, without its approval, with whatever was counted afresh."""
    index = request.facts.index
    original = index.require(KINDS[kind], superseded)
    content = spliced((root / index.file(original)).read_bytes(), "approval", [])
    fields = {"id": id, "date": request.facts.today, **request.counted, "supersedes": superseded, "reason": None}
    for key, value in fields.items():
        content = spliced(content, key, list(forms.block(kind, (key,), value)))
    path = writing.create(root, default_path(kind, id, threshold_of(original)), content)
    return Made(path, False, False, f"make the correction, give the `reason`, then {approve_command(index, path)}")


def _refreshed(root: Path, request: FormRequest, rationale: Rationale) -> Made:
    """Only the measured fields change. The approval stays, and stands only if they were already right."""
    case, path = request.case, request.facts.index.file(rationale)
    measured = policy_forms.measured_fields(case, request.validation)
    if measured["validation"] is None:
        message = f"no validation is at the present model and pass mark, so {path} was left as it is"
        raise CannotRun(message, f"agcheck evaluate SCORES --threshold {case.id}")
    content = (root / path).read_bytes()
    for key, value in measured.items():
        content = spliced(content, key, list(forms.block("rationale", (key,), value)))
    result = parse(content)
    if not isinstance(result, Rationale) or any(result.__dict__[k] != v for k, v in rationale if k not in measured):
        raise CannotRun(f"{path} cannot be updated as it is laid out", "put each top key on its own line")
    files.write(root / path, content)
    then = f"it cites `{measured['validation']}`; check that its `justification` still holds, "
    then += f"then {approve_command(request.facts.index, rationale)}"
    return Made(path, True, False, then)
