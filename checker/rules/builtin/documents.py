"""Every file is a valid document, and the documents fit together."""

from collections.abc import Iterator
from datetime import timedelta

from checker.documents.base import Attachment, Document, Record
from checker.documents.dataset import Dataset
from checker.documents.kinds import KINDS
from checker.documents.parsing import Problem
from checker.documents.reviews import ExternalAudit
from checker.documents.validation import Validation
from checker.findings import Category, Code, Codes, Finding, KeyPath, Outcome, Place
from checker.model.case import Case
from checker.model.facts import Facts
from checker.repository.attachments import attachments_of
from checker.repository.index import Index, threshold_of
from checker.repository.tree import Unreadable
from checker.rules.rule import Rule
from checker.wording import suggestion

CODES = Codes("documents", waivable=False)
UNREADABLE_FILE = CODES.add(
    "unreadable-file", Outcome.FAIL, Category.DOCUMENT, "The file is a link, too large, or could not be read."
)
INVALID_YAML = CODES.add(
    "invalid-yaml", Outcome.FAIL, Category.DOCUMENT, "The file is not one plain YAML document within the limits."
)
UNKNOWN_KIND = CODES.add("unknown-kind", Outcome.FAIL, Category.DOCUMENT, "`kind` is not a kind of document.")
NEWER_FORMAT = CODES.add("newer-format", Outcome.FAIL, Category.DOCUMENT, "`format` is newer than this release reads.")
UNKNOWN_KEY = CODES.add("unknown-key", Outcome.FAIL, Category.DOCUMENT, "A key is not in the schema.")
MISSING_FIELD = CODES.add("missing-field", Outcome.FAIL, Category.DOCUMENT, "A required key is missing or blank.")
INVALID_VALUE = CODES.add(
    "invalid-value", Outcome.FAIL, Category.DOCUMENT, "A value is of the wrong form, or contradicts another."
)
SCHEMA = CODES.add(
    "schema", Outcome.FAIL, Category.DOCUMENT, "The document breaks a JSON Schema, ours or a house schema."
)
DUPLICATE_ID = CODES.add(
    "duplicate-id",
    Outcome.FAIL,
    Category.DOCUMENT,
    "Two documents have one kind and id, or there is a second governance or rationale.",
)
UNKNOWN_REFERENCE = CODES.add("unknown-reference", Outcome.FAIL, Category.DOCUMENT, "An id or attribute names nothing.")
NO_GOVERNANCE = CODES.add("no-governance", Outcome.FAIL, Category.DOCUMENT, "There is no governance document.")
BAD_CORRECTION = CODES.add(
    "bad-correction",
    Outcome.FAIL,
    Category.DOCUMENT,
    "A correction is older than what it supersedes, or they form a circle.",
)
ATTACHMENT_DIFFERS = CODES.add(
    "attachment-differs", Outcome.FAIL, Category.DOCUMENT, "An attachment is missing, or has another digest."
)
COUNTS_DIFFER = CODES.add(
    "counts-differ", Outcome.FAIL, Category.DOCUMENT, "A validation counts more subjects than its dataset has."
)
NOT_REPRODUCED = CODES.add(
    "not-reproduced",
    Outcome.FAIL,
    Category.DOCUMENT,
    "With `audit --data`: a record differs from its data, or the data is not there.",
)
LAUNCH_TOO_FAR = CODES.add(
    "launch-too-far", Outcome.FAIL, Category.DOCUMENT, "A production threshold goes live more than 90 days from now."
)
REPLACED_NOT_RETIRED = CODES.add(
    "replaced-not-retired", Outcome.FAIL, Category.DOCUMENT, "A threshold replaces one that is not retired."
)
DEMOGRAPHIC_CONDITION = CODES.add(
    "demographic-condition",
    Outcome.FAIL,
    Category.DOCUMENT,
    "A routing condition tests an attribute of the population.",
)
WAIVER_INVALID = CODES.add(
    "waiver-invalid", Outcome.FAIL, Category.DOCUMENT, "A waiver names no waivable code, or lasts more than 12 months."
)
WAIVER_EXPIRED = CODES.add("waiver-expired", Outcome.WARNING, Category.DOCUMENT, "Warning: a waiver has expired.")
WAIVER_UNUSED = CODES.add("waiver-unused", Outcome.WARNING, Category.DOCUMENT, "Warning: a waiver matches no finding.")
FUTURE_RECORD = CODES.add(
    "future-record", Outcome.WARNING, Category.DOCUMENT, "Warning: a record is dated after today."
)
STRAY_FILE = CODES.add(
    "stray-file", Outcome.WARNING, Category.DOCUMENT, "Warning: a file under policies/ or evidence/ is not read."
)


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
    return CODES[code].finding(message, remedy, Place(path, keys, line, column), threshold=threshold, subject=subject)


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
        yield STRAY_FILE.finding("this file is not read", remedy, Place(path, (), 1, 1), subject=path)
    if index.governance is None and index.documents and not index.has_invalid("governance"):
        message = "there is no governance document, so nobody can approve and there are no disparity limits"
        yield NO_GOVERNANCE.finding(message, "agcheck new governance governance", Place(next(iter(index.documents))))
    for document in index:
        for code, message, remedy, keys in _faults(facts, document):
            place, subject = index.place(document, *keys), f"{document.kind} {document.id} {keys}"
            yield code.finding(message, remedy, place, threshold=threshold_of(document), subject=subject)


_Fault = tuple[Code, str, str, KeyPath]


def _faults(facts: Facts, document: Document) -> Iterator[_Fault]:
    yield from _dangling(facts.index, document)
    if isinstance(document, Record):
        if document.date > facts.today:
            message = f"the record is dated {document.date}, so it does not count yet"
            yield FUTURE_RECORD, message, "correct the date if it is wrong", ("date",)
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
                yield UNKNOWN_REFERENCE, f"there is no {kind} `{id}`{near}", remedy, keys


def _misdirected(index: Index, record: Record) -> Iterator[_Fault]:
    chain = [record]
    while (earlier := index.get(type(record), chain[-1].supersedes)) and earlier not in chain:
        chain.append(earlier)
    if earlier is record:
        yield BAD_CORRECTION, "these records supersede each other in a circle", "remove one link", ("supersedes",)
    elif len(chain) > 1 and chain[1].date > record.date:
        message = f"the record that it supersedes is newer, dated {chain[1].date}"
        yield BAD_CORRECTION, message, "date a correction on the day that it is made", ("supersedes",)


def _attachment(facts: Facts, keys: KeyPath, attachment: Attachment) -> Iterator[_Fault]:
    found = facts.attachments[attachment.file]
    if found != attachment.sha256:
        state = str(found) if isinstance(found, Unreadable) else f"has the digest {found}"
        remedy = "put the original file there; if git changes its line ends, mark it `-text` in .gitattributes"
        yield ATTACHMENT_DIFFERS, f"the attachment {attachment.file} {state}", remedy, keys


def _more_than_dataset(validation: Validation, dataset: Dataset) -> Iterator[_Fault]:
    claims: list[tuple[int, int, KeyPath]] = [(validation.overall.subjects or 0, dataset.subjects, ("overall",))]
    for position, row in enumerate(validation.groups):
        claims.append((row.subjects or 0, dataset.counts.get(row.key, dataset.subjects), ("groups", position)))
    for tested, held, keys in claims:
        if tested > held:
            message = f"it counts {tested:,} subjects where its dataset `{dataset.id}` has {held:,}"
            yield COUNTS_DIFFER, message, "correct whichever is wrong", (*keys, "subjects")


def check(case: Case) -> Iterator[Finding]:
    threshold, population = case.threshold, case.population
    if threshold.live_since and threshold.was_live and threshold.live_since > case.today + FURTHEST_LAUNCH:
        message = f"`live_since` is more than {FURTHEST_LAUNCH.days} days away, which would put off all monitoring"
        remedy = (
            f"set `live_since` to {case.today + FURTHEST_LAUNCH} or earlier; "
            "or, if it is not yet merged as production, keep it a draft until then"
        )
        yield LAUNCH_TOO_FAR.finding(message, remedy, case.locate("live_since"))
    if threshold.status != "draft" and len(case.lineage) > 1 and case.lineage[1].status != "retired":
        message = f"it replaces `{threshold.replaces}`, which is not retired"
        yield REPLACED_NOT_RETIRED.finding(message, "retire that one in the same change", case.locate("replaces"))
    if population is None:
        return
    for position, name in enumerate(threshold.indicators or ()):
        if name not in population.attributes:
            message = f"the population has no attribute `{name}`{suggestion(name, population.attributes)}"
            yield UNKNOWN_REFERENCE.finding(
                message, "correct the name", case.locate("indicators", position), subject=name
            )
    for name, keys in threshold.context_keys():
        if name in population.attributes:
            message = f"decisions may not depend on `{name}`, an attribute of the population"
            yield DEMOGRAPHIC_CONDITION.finding(message, "remove the condition", case.locate(*keys), subject=name)


RULE = Rule(
    id=CODES.rule,
    title="Valid documents",
    clause="agcheck's own",
    summary="Every file parses and is valid, ids are unique, references resolve and counts add up.",
    reading="An invalid document is reported at its field and then counts as absent. The rules that need it are "
    "inconclusive until it is mended, without findings of their own. A record dated after today counts as absent. So "
    "does one that an approved correction supersedes; references to it lead to the correction. Whatever a "
    "threshold's status, a failure here blocks.",
    remedy="Correct the line that the finding shows. `agcheck schema KIND` describes every field.",
    codes=tuple(CODES),
    check=check,
    check_repository=check_repository,
    always=True,
)
