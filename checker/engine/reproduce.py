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
from checker.repository.index import Index
from checker.rules.builtin.documents import NOT_REPRODUCED
from checker.rules.runner import Results
from checker.wording import join_words, pluralise

Measured = Validation | Monitoring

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


def with_recomputed(found_by_rules: Results, root: Path, data: Path) -> tuple[Results, frozenset[tuple[str, str]], str]:
    """A record that differs from its data is no evidence, so the test that rests on it is inconclusive."""
    facts, index = found_by_rules.facts, found_by_rules.facts.index
    records: list[Measured] = [*index.all(Validation), *index.all(Monitoring)]
    records = list(filter(facts.in_force, records))
    computed = [record for record in records if record.source]
    found = locate(computed, data)
    results = [
        reproduce(record, facts.resolve(Dataset, getattr(record, "dataset", None)), root, index, data, found)
        for record in computed
    ]
    confirmed = frozenset((one.record.kind, one.record.id) for one in results if not (one.missing or one.differences))

    findings: list[Finding] = []
    ran, unclaimed = dict(found_by_rules.ran), {_key(one.record): one for one in results}
    for case in found_by_rules.cases:
        used = _used_by(case)
        own = [one for one in results if _key(one.record) in used]
        findings += _findings(index, own, case.id, needed=case.threshold.status == "production")
        refuted = {_TEST_OF[one.record.kind] for one in own if one.differences}
        ran[case.id] = {
            rule: Outcome.INCONCLUSIVE if rule in refuted else outcome for rule, outcome in ran[case.id].items()
        }
        unclaimed = {key: one for key, one in unclaimed.items() if key not in used}
    findings += _findings(index, list(unclaimed.values()), None, needed=False)
    if not computed:
        message = "no record names the data that it was computed from, so nothing could be recomputed"
        remedy = "leave out --data, or file evidence with `evaluate`"
        place = index.place(records[0]) if records else Place(next(iter(index.found)))
        findings.append(NOT_REPRODUCED.finding(message, remedy, place, outcome=Outcome.INCONCLUSIVE))

    updated = replace(found_by_rules, findings=[*found_by_rules.findings, *findings], ran=ran)
    return updated, confirmed, _tally(results, len(confirmed), len(records) - len(computed))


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
            yield NOT_REPRODUCED.finding(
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
            yield NOT_REPRODUCED.finding(
                f"{pluralise(len(absent), f'{kind} record')} could not be recomputed: "
                f"no file under --data has the recorded digest of {join_words(shown, 'or')}",
                "put the original files in that folder, under any names",
                index.place(absent[0].record, "source", "files"),
                threshold=threshold,
                outcome=Outcome.INCONCLUSIVE if needed else Outcome.WARNING,
            )


def _tally(results: list[Reproduction], confirmed: int, reported: int) -> str:
    others = {
        "different from the data": sum(bool(one.differences) for one in results),
        "with data not found": sum(bool(one.missing) for one in results),
        "with reported figures, which name no data": reported,
    }
    rest = "".join(f"; {count:,} {state}" for state, count in others.items() if count)
    return f"Recomputed from data: {pluralise(confirmed, 'record')} confirmed{rest}."
