"""`audit --data` and `verify RECORD`: computing records again from the files that they name by digest."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from checker.documents.dataset import Dataset
from checker.documents.monitoring import Monitoring
from checker.documents.validation import Validation
from checker.errors import CannotRun
from checker.findings import Finding, KeyPath, Outcome, Place
from checker.measure.evaluate import recompute as validations
from checker.measure.monitor import recompute as months
from checker.measure.tables.paths import find_by_digest
from checker.model.case import Case
from checker.report import Report
from checker.repository.index import Index
from checker.rules import scoring
from checker.rules.rule import fail, inconclusive, warn
from checker.rules.runner import Assessment
from checker.wording import join_words, pluralise

Measured = Validation | Monitoring

_CODE = "not-reproduced"
_TEST_OF = {"validation": "8.3", "monitoring": "8.4"}


@dataclass(frozen=True)
class Reproduction:
    record: Measured
    missing: tuple[str, ...] = ()
    """The names of files whose digest no file has. Nothing was then compared."""
    differences: tuple[str, ...] = ()
    keys: KeyPath = ("source",)
    """Where in the record the first difference is."""


def locate(records: list[Measured], data: Path) -> dict[str, Path]:
    return find_by_digest([file for record in records if record.source for file in record.source.files], data)


def reproduce(
    record: Measured, dataset: Dataset | None, root: Path, index: Index, data: Path, found: Mapping[str, Path]
) -> Reproduction:
    """`found` is what `locate` found in `data`."""
    files = record.source.files if record.source else ()
    if missing := tuple(file.name for file in files if file.sha256 not in found):
        return Reproduction(record, missing)
    if isinstance(record, Monitoring):
        try:
            differing = months.recompute(root, index, record, [found[file.sha256] for file in files])
        except CannotRun as error:
            differing = [f"its log cannot be counted: {error.message}"]
        return Reproduction(record, differences=tuple(differing))
    result = validations.recompute(record, data, dataset)
    return Reproduction(
        record,
        tuple(file.name for file in result.missing),
        tuple(f"{'in its dataset, ' * one.in_dataset}{one}" for one in result.differences),
        next((one.keys for one in result.differences if not one.in_dataset), ("dataset",)),
    )


def with_recomputed(report: Report, root: Path, data: Path) -> Report:
    """A record that differs from its data is no evidence, so the test that rests on it is inconclusive."""
    facts, index = report.facts, report.facts.index
    records: list[Measured] = [*index.all(Validation), *index.all(Monitoring)]
    records = list(filter(facts.in_force, records))
    computed = [record for record in records if record.source]
    found = locate(computed, data)
    results = [
        reproduce(record, facts.resolve(Dataset, getattr(record, "dataset", None)), root, index, data, found)
        for record in computed
    ]
    confirmed = frozenset((one.record.kind, one.record.id) for one in results if not (one.missing or one.differences))

    assessments, findings, unclaimed = [], [], {_key(one.record): one for one in results}
    for assessment in report.assessments:
        used = _used_by(assessment.case)
        own = [one for one in results if _key(one.record) in used]
        found_here = list(_findings(index, own, assessment.case.id, needed=assessment.score is not None))
        assessments.append(_rescored(assessment, own, found_here))
        findings += found_here
        unclaimed = {key: one for key, one in unclaimed.items() if key not in used}
    findings += _findings(index, list(unclaimed.values()), None, needed=False)
    if not computed:
        message = "no record names the data that it was computed from, so nothing could be recomputed"
        place = index.place(records[0]) if records else Place(next(iter(index.found)))
        findings.append(inconclusive(_CODE, message, "leave out --data, or file evidence with `evaluate`", place))

    return replace(
        report,
        assessments=tuple(assessments),
        findings=(*report.findings, *(replace(finding, rule="documents") for finding in findings)),
        notes=(*report.notes, _tally(results, len(confirmed), len(records) - len(computed))),
        recomputed=confirmed,
    )


def _key(record: Measured) -> tuple[str, str]:
    return record.kind, record.id


def _used_by(case: Case) -> set[tuple[str, str]]:
    reviewed = (case.facts.resolve(Validation, review.validation) for review in case.reviews)
    named = [case.cited, *case.present_validations, *case.records(Validation), *reviewed]
    return {*map(_key, filter(None, named)), *map(_key, case.monitoring)}


def _findings(index: Index, results: list[Reproduction], threshold: str | None, *, needed: bool) -> Iterator[Finding]:
    """Absent data blocks where it is `needed`: for a threshold in production."""
    for one in results:
        if one.differences:
            more = f", with {pluralise(len(one.differences) - 1, 'more difference')}" * (len(one.differences) > 1)
            yield fail(
                _CODE,
                f"the {one.record.kind} `{one.record.id}` is not what its data gives",
                "file the right figures in a record that `supersedes` it; "
                f"`agcheck verify {index.file(one.record)} --data DIR` lists the differences",
                index.place(one.record, *one.keys),
                label=one.differences[0] + more,
                threshold=threshold,
            )
    for kind in _TEST_OF:
        if absent := [one for one in results if one.missing and one.record.kind == kind]:
            names = list(dict.fromkeys(name for one in absent for name in one.missing))
            shown = names if len(names) <= 6 else [*names[:5], f"{len(names) - 5} more"]
            yield (inconclusive if needed else warn)(
                _CODE,
                f"{pluralise(len(absent), f'{kind} record')} could not be recomputed: "
                f"no file under --data has the recorded digest of {join_words(shown, 'or')}",
                "put the original files in that folder, under any names",
                index.place(absent[0].record, "source", "files"),
                threshold=threshold,
            )


def _rescored(assessment: Assessment, results: list[Reproduction], findings: list[Finding]) -> Assessment:
    worse = [("documents", finding.outcome) for finding in findings]
    worse += [(_TEST_OF[one.record.kind], Outcome.INCONCLUSIVE) for one in results if one.differences]
    outcomes = dict(assessment.outcomes)
    for rule, outcome in worse:
        if rule in outcomes and outcome.rank < outcomes[rule].rank:
            outcomes[rule] = outcome
    return Assessment(assessment.case, outcomes, assessment.score and scoring.score(assessment.case, outcomes))


def _tally(results: list[Reproduction], confirmed: int, reported: int) -> str:
    others = {
        "different from the data": sum(bool(one.differences) for one in results),
        "with data not found": sum(bool(one.missing) for one in results),
        "with reported figures, which name no data": reported,
    }
    rest = "".join(f"; {count:,} {state}" for state, count in others.items() if count)
    return f"Recomputed from data: {pluralise(confirmed, 'record')} confirmed{rest}."
