"""Every file is a valid document, and the documents fit together."""

from collections.abc import Iterator
from datetime import timedelta

from checker.documents.base import Attachment, Document, Record
from checker.documents.dataset import Dataset
from checker.documents.kinds import KINDS
from checker.documents.parsing import Problem
from checker.documents.reviews import ExternalAudit
from checker.documents.validation import Validation
from checker.findings import Finding, KeyPath, Place
from checker.model.case import Case
from checker.model.facts import Facts
from checker.repository.attachments import attachments_of
from checker.repository.index import Index, threshold_of
from checker.rules.rule import Rule, fail, warn
from checker.wording import suggestion

FURTHEST_LAUNCH = timedelta(days=90)
_REFERENCES = {
    "threshold": "threshold",
    "replaces": "threshold",
    "thresholds": "threshold",
    "population": "population",
    "dataset": "dataset",
    "validation": "validation",
    "sets_aside": "validation",
}
_REFERRING = {
    kind: [(key, target) for key, target in (_REFERENCES | {"supersedes": kind}).items() if key in model.model_fields]
    for kind, model in KINDS.items()
}


def invalid_file(path: str, problem: Problem, threshold: str | None) -> Finding:
    code, message, remedy, keys, line, column = problem
    subject = f"{path} {'.'.join(map(str, keys))}"
    return fail(code, message, remedy, Place(path, keys, line, column), threshold=threshold, subject=subject)


def check_repository(facts: Facts) -> Iterator[Finding]:
    index = facts.index
    for path, invalid in index.invalid.items():
        owner = invalid.id if invalid.kind == "threshold" else invalid.threshold
        yield from (invalid_file(path, problem, owner) for problem in invalid.problems)
    for path, problems in facts.schema_problems.items():
        owner = threshold_of(index.documents[path]) if path in index.documents else None
        yield from (invalid_file(path, problem, owner) for problem in problems)
    for path in index.strays:
        remedy = "give a document the ending .yaml; keep other files under evidence/attachments/"
        yield warn("stray-file", "this file is not read", remedy, Place(path, (), 1, 1), subject=path)
    if index.governance is None and index.documents and not index.has_invalid("governance"):
        message = "there is no governance document, so nobody can approve and there are no disparity limits"
        yield fail("no-governance", message, "agcheck new governance governance", Place(next(iter(index.documents))))
    for document in index:
        for code, message, remedy, keys in _faults(facts, document):
            place, subject = index.place(document, *keys), f"{document.kind} {document.id} {keys}"
            report = warn if code == "future-record" else fail
            yield report(code, message, remedy, place, threshold=threshold_of(document), subject=subject)


_Fault = tuple[str, str, str, KeyPath]


def _faults(facts: Facts, document: Document) -> Iterator[_Fault]:
    yield from _dangling(facts.index, document)
    if isinstance(document, Record):
        if document.date > facts.today:
            message = f"the record is dated {document.date}, so it does not count yet"
            yield "future-record", message, "correct the date if it is wrong", ("date",)
        if document.supersedes:
            yield from _misdirected(facts.index, document)
        if document.attachments or isinstance(document, ExternalAudit):
            for keys, attachment in attachments_of(document):
                yield from _attachment(facts, keys, attachment)
    if isinstance(document, Validation) and (dataset := facts.index.get(Dataset, document.dataset)):
        yield from _more_than_dataset(document, dataset)


def _dangling(index: Index, document: Document) -> Iterator[_Fault]:
    for key, kind in _REFERRING[document.kind]:
        value = getattr(document, key)
        for position, id in enumerate(value if isinstance(value, tuple) else [value] if value else []):
            if index.get(KINDS[kind], id) is None and not index.has_invalid(kind, id=id):
                near = suggestion(id, [other.id for other in index.all(KINDS[kind])])
                keys = (key, position) if isinstance(value, tuple) else (key,)
                remedy = f"correct the id, or run `agcheck new {kind} {id}`"
                yield "unknown-reference", f"there is no {kind} `{id}`{near}", remedy, keys


def _misdirected(index: Index, record: Record) -> Iterator[_Fault]:
    chain = [record]
    while (earlier := index.get(type(record), chain[-1].supersedes)) and earlier not in chain:
        chain.append(earlier)
    if earlier is record:
        yield "bad-correction", "these records supersede each other in a circle", "remove one link", ("supersedes",)
    elif len(chain) > 1 and chain[1].date > record.date:
        message = f"the record that it supersedes is newer, dated {chain[1].date}"
        yield "bad-correction", message, "date a correction on the day that it is made", ("supersedes",)


def _attachment(facts: Facts, keys: KeyPath, attachment: Attachment) -> Iterator[_Fault]:
    found = facts.attachments[attachment.file]
    if found != attachment.sha256:
        state = found if " " in found else f"has the digest {found}"
        remedy = "put the original file there; if git changes its line ends, mark it `-text` in .gitattributes"
        yield "attachment-differs", f"the attachment {attachment.file} {state}", remedy, keys


def _more_than_dataset(validation: Validation, dataset: Dataset) -> Iterator[_Fault]:
    claims: list[tuple[int, int, KeyPath]] = [(validation.overall.subjects or 0, dataset.subjects, ("overall",))]
    for position, row in enumerate(validation.groups):
        claims.append((row.subjects or 0, dataset.counts.get(row.key, dataset.subjects), ("groups", position)))
    for tested, held, keys in claims:
        if tested > held:
            message = f"it counts {tested:,} subjects where its dataset `{dataset.id}` has {held:,}"
            yield "counts-differ", message, "correct whichever is wrong", (*keys, "subjects")


def check(case: Case) -> Iterator[Finding]:
    threshold, population = case.threshold, case.population
    if threshold.live_since and threshold.was_live and threshold.live_since > case.today + FURTHEST_LAUNCH:
        message = f"`live_since` is more than {FURTHEST_LAUNCH.days} days away, which would put off all monitoring"
        yield fail("launch-too-far", message, "keep it a draft until then", case.locate("live_since"))
    if threshold.status != "draft" and len(case.lineage) > 1 and case.lineage[1].status != "retired":
        message = f"it replaces `{threshold.replaces}`, which is not retired"
        yield fail("replaced-not-retired", message, "retire that one in the same change", case.locate("replaces"))
    if population is None:
        return
    for position, name in enumerate(threshold.indicators or ()):
        if name not in population.attributes:
            message = f"the population has no attribute `{name}`{suggestion(name, population.attributes)}"
            yield fail(
                "unknown-reference", message, "correct the name", case.locate("indicators", position), subject=name
            )
    for name, keys in threshold.context_keys():
        if name in population.attributes:
            message = f"decisions may not depend on `{name}`, an attribute of the population"
            yield fail("demographic-condition", message, "remove the condition", case.locate(*keys), subject=name)


RULE = Rule(
    id="documents",
    title="Valid documents",
    clause="agcheck's own",
    summary="Every file parses and is valid, ids are unique, references resolve and counts add up.",
    reading="An invalid document is reported at its field and then counts as absent. The rules that need it are "
    "inconclusive until it is mended, without findings of their own. A record dated after today counts as absent. So "
    "does one that an approved correction supersedes; references to it lead to the correction. Whatever a "
    "threshold's status, a failure here blocks.",
    remedy="Correct the line that the finding shows. `agcheck schema KIND` describes every field.",
    codes={
        "unreadable-file": "The file is a link, too large, or could not be read.",
        "invalid-yaml": "The file is not one plain YAML document within the limits.",
        "unknown-kind": "`kind` is not a kind of document.",
        "newer-format": "`format` is newer than this release reads.",
        "unknown-key": "A key is not in the schema.",
        "missing-field": "A required key is missing or blank.",
        "invalid-value": "A value is of the wrong form, or contradicts another.",
        "schema": "The document breaks a JSON Schema, ours or a house schema.",
        "duplicate-id": "Two documents have one kind and id, or there is a second governance or rationale.",
        "unknown-reference": "An id or attribute names nothing.",
        "no-governance": "There is no governance document.",
        "bad-correction": "A correction is older than what it supersedes, or they form a circle.",
        "attachment-differs": "An attachment is missing, or has another digest.",
        "counts-differ": "A validation counts more subjects than its dataset has.",
        "not-reproduced": "With `audit --data`: a record differs from its data, or the data is not there.",
        "launch-too-far": "A production threshold goes live more than 90 days from now.",
        "replaced-not-retired": "A threshold replaces one that is not retired.",
        "demographic-condition": "A routing condition tests an attribute of the population.",
        "waiver-invalid": "A waiver names no waivable code, or lasts more than 12 months.",
        "waiver-expired": "Warning: a waiver has expired.",
        "waiver-unused": "Warning: a waiver matches no finding.",
        "future-record": "Warning: a record is dated after today.",
        "stray-file": "Warning: a file under policies/ or evidence/ is not read.",
    },
    check=check,
    check_repository=check_repository,
    waivable=False,
    always=True,
)
