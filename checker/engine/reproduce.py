"""`audit --data` and `verify RECORD`: computing records again from the files that they name by digest."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from checker.documents.dataset import Dataset
from checker.documents.monitoring import Monitoring
from checker.documents.source import Source
from checker.documents.validation import Validation
from checker.errors import CannotRun
from checker.findings import Finding, KeyPath, Outcome, Place
from checker.measure.evaluate import recompute as validations
from checker.measure.monitor import recompute as months
from checker.measure.tables.paths import find_by_digest
from checker.model.case import Case
from checker.model.facts import Facts
from checker.repository.index import Index
from checker.rules.builtin.documents import NOT_REPRODUCED
from checker.rules.runner import Results
from checker.wording import join_words, pluralise

Measured = Validation | Monitoring

_TEST_OF = {"validation": "8.3", "monitoring": "8.4"}
_MAX_NAMES_SHOWN = 6


@dataclass(frozen=True)
class Reproduction:
    record: Measured
    missing: tuple[str, ...] = ()
    """The names of files whose digest no file has. Nothing was then compared."""
    differences: tuple[str, ...] = ()
    keys: KeyPath = ("source",)
    """Where in the record the first difference is."""

    @property
    def confirmed(self) -> bool:
        return not (self.missing or self.differences)


def locate(records: list[Measured], data: Path) -> dict[str, Path]:
    return find_by_digest([file for record in records if record.source for file in record.source.files], data)


def reproduce(
    record: Measured, source: Source, found: Mapping[str, Path], dataset: Dataset | None, root: Path, index: Index
) -> Reproduction:
    """`source` is the record's, and `found` is what `locate` found."""
    if missing := tuple(file.name for file in source.files if file.sha256 not in found):
        return Reproduction(record, missing)
    if isinstance(record, Monitoring):
        try:
            differences = months.recompute(record, source, found, root, index)
        except CannotRun as error:
            return Reproduction(record, differences=(f"its log cannot be counted: {error.message}",))
        return Reproduction(record, differences=tuple(map(months.describe, differences)))
    in_validation, in_dataset = validations.recompute(record, source, found, dataset)
    described = [validations.describe(difference) for difference in in_validation]
    described += [f"in its dataset, {validations.describe(difference)}" for difference in in_dataset]
    keys = in_validation[0].keys if in_validation else ("dataset",)
    return Reproduction(record, differences=tuple(described), keys=keys)


def with_recomputed(found_by_rules: Results, root: Path, data: Path) -> tuple[Results, frozenset[tuple[str, str]], str]:
    """A record that differs from its data is no evidence, so the test that rests on it is inconclusive."""
    facts, index = found_by_rules.facts, found_by_rules.facts.index
    records: list[Measured] = [*index.all(Validation), *index.all(Monitoring)]
    records = list(filter(facts.in_force, records))
    results = _reproduce_all(records, facts, root, data)

    findings: list[Finding] = []
    ran = dict(found_by_rules.ran)
    claimed: set[tuple[str, str]] = set()
    for case in found_by_rules.cases:
        used = _used_by(case)
        claimed |= used
        own = [result for result in results if _key(result.record) in used]
        findings += _findings(index, own, case.id, needed=case.threshold.status == "production")
        ran[case.id] = _without_refuted(ran[case.id], own)
    unclaimed = [result for result in results if _key(result.record) not in claimed]
    findings += _findings(index, unclaimed, None, needed=False)
    if not results:
        findings.append(_nothing_to_recompute(index, records))

    updated = replace(found_by_rules, findings=[*found_by_rules.findings, *findings], ran=ran)
    confirmed = frozenset(_key(result.record) for result in results if result.confirmed)
    return updated, confirmed, _tally(results, len(confirmed), len(records) - len(results))


def _reproduce_all(records: list[Measured], facts: Facts, root: Path, data: Path) -> list[Reproduction]:
    """Those of the records that name their data."""
    found = locate(records, data)
    results = []
    for record in records:
        if record.source:
            dataset = facts.resolve(Dataset, record.dataset) if isinstance(record, Validation) else None
            results.append(reproduce(record, record.source, found, dataset, root, facts.index))
    return results


def _without_refuted(outcomes: Mapping[str, Outcome], results: list[Reproduction]) -> dict[str, Outcome]:
    refuted = {_TEST_OF[result.record.kind] for result in results if result.differences}
    return {rule: Outcome.INCONCLUSIVE if rule in refuted else outcome for rule, outcome in outcomes.items()}


def _nothing_to_recompute(index: Index, records: list[Measured]) -> Finding:
    message = "no record names the data that it was computed from, so nothing could be recomputed"
    remedy = "leave out --data, or file evidence with `evaluate`"
    place = index.place(records[0]) if records else Place(next(iter(index.found)))
    return NOT_REPRODUCED.finding(message, remedy, place, outcome=Outcome.INCONCLUSIVE)


def _key(record: Measured) -> tuple[str, str]:
    return record.kind, record.id


def _used_by(case: Case) -> set[tuple[str, str]]:
    reviewed = (case.facts.resolve(Validation, review.validation) for review in case.reviews)
    named = [case.cited, *case.present_validations, *case.records(Validation), *reviewed]
    return {*map(_key, filter(None, named)), *map(_key, case.monitoring)}


def _findings(index: Index, results: list[Reproduction], threshold: str | None, *, needed: bool) -> Iterator[Finding]:
    """Absent data blocks where it is `needed`: for a threshold in production."""
    for result in results:
        if result.differences:
            label, *others = result.differences
            if others:
                label += f", with {pluralise(len(others), 'more difference')}"
            yield NOT_REPRODUCED.finding(
                f"the {result.record.kind} `{result.record.id}` is not what its data gives",
                "file the right figures in a record that `supersedes` it; "
                f"`agcheck verify {index.file(result.record)} --data DIR` lists the differences",
                index.place(result.record, *result.keys),
                label=label,
                threshold=threshold,
            )
    for kind in _TEST_OF:
        if absent := [result for result in results if result.missing and result.record.kind == kind]:
            names = list(dict.fromkeys(name for result in absent for name in result.missing))
            if len(names) > _MAX_NAMES_SHOWN:
                shown = names[: _MAX_NAMES_SHOWN - 1]
                names = [*shown, f"{len(names) - len(shown)} more"]
            yield NOT_REPRODUCED.finding(
                f"{pluralise(len(absent), f'{kind} record')} could not be recomputed: "
                f"no file under --data has the recorded digest of {join_words(names, 'or')}",
                "put the original files in that folder, under any names",
                index.place(absent[0].record, "source", "files"),
                threshold=threshold,
                outcome=Outcome.INCONCLUSIVE if needed else Outcome.WARNING,
            )


def _tally(results: list[Reproduction], confirmed: int, reported: int) -> str:
    others = {
        "different from the data": sum(bool(result.differences) for result in results),
        "with data not found": sum(bool(result.missing) for result in results),
        "with reported figures, which name no data": reported,
    }
    rest = "".join(f"; {count:,} {state}" for state, count in others.items() if count)
    return f"Recomputed from data: {pluralise(confirmed, 'record')} confirmed{rest}."
