"""Test 8.1: every production threshold has a complete and current rationale."""

from collections.abc import Iterator
from fractions import Fraction

from checker.documents.counts import METRICS
from checker.documents.dataset import Dataset
from checker.documents.names import GroupKey
from checker.documents.rationale import Rationale
from checker.documents.threshold import Threshold
from checker.documents.validation import Validation
from checker.findings import Category, Codes, Finding, Outcome
from checker.model.approvals import approve_command
from checker.model.case import Case
from checker.repository.index import Index
from checker.rules.rule import Rule
from checker.wording import percent

CODES = Codes("8.1", waivable=False)
NO_RATIONALE = CODES.add("no-rationale", Outcome.FAIL, Category.FITNESS, "The threshold has no rationale.")
RATIONALE_INCOMPLETE = CODES.add(
    "rationale-incomplete", Outcome.FAIL, Category.FITNESS, "A required field is missing, blank or a placeholder."
)
RATIONALE_OUTDATED = CODES.add(
    "rationale-outdated", Outcome.FAIL, Category.FITNESS, "Its pass mark or review floor is not the threshold's."
)
CITES_WITHDRAWN = CODES.add(
    "cites-withdrawn", Outcome.FAIL, Category.FITNESS, "It cites a record that is superseded or dated in the future."
)
DATASET_DIFFERS = CODES.add(
    "dataset-differs", Outcome.FAIL, Category.FITNESS, "It names another dataset than its validation used."
)
ACTUAL_DIFFERS = CODES.add(
    "actual-differs", Outcome.FAIL, Category.FITNESS, "An `actual` rate is not the validation's."
)
COMPOSITION_DIFFERS = CODES.add(
    "composition-differs", Outcome.FAIL, Category.FITNESS, "`composition` is not the dataset's."
)


REQUIRED = {
    ("pass_mark",): "the threshold's pass mark",
    ("review_floor",): "the threshold's review floor",
    ("targets", "fmr"): "the highest false match rate that you accept, such as 0.1%",
    ("targets", "fnmr"): "the highest false non-match rate that you accept, such as 3%",
    ("actual", "fmr"): "the validation's overall false match rate",
    ("actual", "fnmr"): "the validation's overall false non-match rate",
    ("dataset",): "the id of the dataset that it was validated on",
    ("composition",): "the dataset's subjects by attribute and group",
    ("validation",): "the id of the validation that it rests on",
    ("justification",): "why this balance of false matches and false non-matches suits this use",
}


def check(case: Case) -> Iterator[Finding]:
    rationale = case.rationale
    if rationale is None:
        remedy = f"agcheck new rationale {case.id}"
        yield NO_RATIONALE.finding("there is no rationale for this threshold", remedy, case.locate())
        return
    yield from missing_fields(case, rationale)
    yield from _other_values(case, rationale)
    yield from _withdrawn_evidence(case, rationale)
    if case.cited:
        yield from _other_results(case, rationale, case.cited)
    for dataset in case.datasets if rationale.composition else ():
        yield from _other_composition(case, rationale, dataset)


def blanks(rationale: Rationale, index: Index) -> Iterator[tuple[str, ...]]:
    """The required fields that it lacks. It needs a review floor only if its threshold has one."""
    threshold = index.get(Threshold, rationale.threshold)
    for keys in REQUIRED:
        value: object = rationale
        for key in keys:
            value = getattr(value, key, None)
        if value in (None, {}) and (keys != ("review_floor",) or (threshold and threshold.review_floor is not None)):
            yield keys


def missing_fields(case: Case, rationale: Rationale) -> Iterator[Finding]:
    for keys in blanks(rationale, case.facts.index):
        name = ".".join(keys)
        message, remedy = f"the rationale has no `{name}`", f"fill in `{name}`: {REQUIRED[keys]}"
        yield RATIONALE_INCOMPLETE.finding(message, remedy, case.at(rationale, *keys), subject=name)
    if rationale.approval is None:
        remedy = approve_command(case.facts.index, rationale)
        message = "the rationale names no approving authority"
        yield RATIONALE_INCOMPLETE.finding(message, remedy, case.at(rationale), subject="approval")
    cited = case.cited
    if cited and cited.impostor_pairs != "matched" and not cited.searches and not rationale.impostor_pairs_reason:
        yield RATIONALE_INCOMPLETE.finding(
            f"the validation groups impostor pairs by their {cited.impostor_pairs} alone, which dilutes disparity",
            "say why under `impostor_pairs_reason`, or validate on matched pairs (`agcheck plan` lists them)",
            case.at(rationale, "validation"),
            subject="impostor_pairs_reason",
        )


def _how_to_refresh(case: Case, rationale: Rationale) -> str:
    approve = approve_command(case.facts.index, rationale)
    return f"bring it up to date with `agcheck new rationale {case.id}`, then: {approve}"


def _other_values(case: Case, rationale: Rationale) -> Iterator[Finding]:
    for key in ("pass_mark", "review_floor"):
        stated, real = getattr(rationale, key), getattr(case.threshold, key)
        if stated is not None and stated != real:
            yield RATIONALE_OUTDATED.finding(
                f"the rationale explains a {key.replace('_', ' ')} of {stated}, but the threshold "
                + ("has none" if real is None else f"has {real}"),
                _how_to_refresh(case, rationale),
                case.at(rationale, key),
                subject=key,
            )


def _withdrawn_evidence(case: Case, rationale: Rationale) -> Iterator[Finding]:
    index = case.facts.index
    for record in (index.get(Validation, rationale.validation), index.get(Dataset, rationale.dataset)):
        if record and not case.facts.in_force(record):
            successor = case.facts.successors.get((record.kind, record.id))
            state = f"is superseded by `{successor.id}`" if successor else f"is dated in the future, {record.date}"
            yield CITES_WITHDRAWN.finding(
                f"the rationale cites the {record.kind} `{record.id}`, which {state}",
                _how_to_refresh(case, rationale),
                case.at(rationale, record.kind),
                subject=record.kind,
            )


def _other_results(case: Case, rationale: Rationale, cited: Validation) -> Iterator[Finding]:
    dataset = case.dataset_of(cited)
    if dataset and rationale.dataset not in (None, cited.dataset, dataset.id):
        message = f"the rationale names the dataset `{rationale.dataset}`, but its validation used `{dataset.id}`"
        yield DATASET_DIFFERS.finding(message, f"write `dataset: {dataset.id}`", case.at(rationale, "dataset"))
    for metric in METRICS:
        stated, measured = getattr(rationale.actual, metric, None), case.analysis(cited).overall(metric)
        if stated is not None and (measured is None or not stated.agrees_with(measured.rate)):
            real = percent(measured.rate if measured else None, 4)
            yield ACTUAL_DIFFERS.finding(
                f"the rationale gives {case.threshold.metric_name(metric)} as {stated}, but its validation has {real}",
                f"write `{metric}: {real}`" if measured else "cite a validation that measures it",
                case.at(rationale, "actual", metric),
                subject=metric,
            )


def _other_composition(case: Case, rationale: Rationale, dataset: Dataset) -> Iterator[Finding]:
    stated = {
        GroupKey.of(attribute, group): (group, size)
        for attribute, groups in (rationale.composition or {}).items()
        for group, size in groups.items()
    }
    for key in {**dataset.counts, **stated}:
        count = dataset.counts.get(key, 0)
        group, size = stated.get(key, (key.group, 0))
        shares = dataset.share(key), Fraction(count, dataset.subjects)
        if key.known and not (size == count if isinstance(size, int) else any(map(size.agrees_with, shares))):
            said = f"gives {size} for" if key in stated else "leaves out"
            yield COMPOSITION_DIFFERS.finding(
                f"the rationale {said} {key.attribute} {group}; the dataset has {count:,} ({percent(shares[0])})",
                f"copy `groups` from {case.at(dataset).file} into `composition`",
                case.at(rationale, "composition", key.attribute, group),
                group=key,
            )


RULE = Rule(
    id=CODES.rule,
    title="Rationale",
    clause="AG-676 test 8.1, requirement 4.1",
    summary="Every production threshold has an approved rationale with every required field.",
    reading="Blank text and placeholders such as TODO, TBD and n/a are missing. The rationale's pass mark and review "
    "floor are the threshold's. Its `actual` rates and `composition` agree with the validation and dataset that it "
    "cites, to the digits written, and a written zero means exactly zero. It may not cite a superseded record. If "
    "its validation's impostor pairs are not matched, it says why.",
    remedy="`agcheck new rationale ID` fills in all that the repository knows. Add targets and a justification, then "
    "run `agcheck approve`.",
    codes=tuple(CODES),
    check=check,
    reads=frozenset({"rationale", "validation", "dataset"}),
)
