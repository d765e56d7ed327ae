"""What a change does, as before and after, for the top of a report."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from checker.changes.diff import Diff, DocumentDiff
from checker.changes.edits import Edit
from checker.documents.counts import METRICS, Metric
from checker.documents.field_table.row import Direction, FieldClass
from checker.documents.field_table.spellings import NOTHING, joined
from checker.documents.field_table.table import POPULATION
from checker.documents.rationale import Rationale
from checker.documents.threshold import Threshold
from checker.model.case import Case
from checker.repository.index import threshold_of
from checker.wording import percent


@dataclass(frozen=True)
class Difference:
    threshold: str | None
    what: str
    before: str
    after: str
    loosens: bool = False


@dataclass(frozen=True)
class ChangeSummary:
    base: str
    deploys: tuple[str, ...]
    """The thresholds that it deploys."""
    adopts: tuple[str, ...]
    differences: tuple[Difference, ...]
    """Loosenings first."""
    own_governance: bool
    """Whether the base has no governance, so that the change's own applied."""


def summarise(diff: Diff, deploys: Collection[str], adopts: Collection[str]) -> ChangeSummary:
    change = diff.change
    differences = sorted(_merged(_differences(diff)), key=lambda difference: not difference.loosens)
    own_governance = change.base.index.governance is None
    return ChangeSummary(
        change.revision, tuple(sorted(deploys)), tuple(sorted(adopts)), tuple(differences), own_governance
    )


def _differences(diff: Diff) -> Iterator[Difference]:
    base, head = diff.change.base.index, diff.change.head.index
    if head.governance:
        yield from (_shown(None, edit) for edit in diff.edits_of(head.governance))
    for threshold in head.all(Threshold):
        yield from _of_threshold(diff, threshold)
    for differs in diff.documents.values():
        if differs.document.kind == "waiver" or differs.after is None:
            yield from _of_waiver_or_removal(differs)
    for record in head.corrections:
        if not base.get(type(record), record.id):
            yield Difference(None, f"{record.kind} superseded", record.supersedes or "", record.id)


def _merged(differences: Iterator[Difference]) -> list[Difference]:
    """Several fields can share one line, as those of a waiver do. It loosens if any of them does."""
    lines: dict[Difference, bool] = {}
    for difference in differences:
        line = replace(difference, loosens=False)
        lines[line] = lines.get(line, False) or difference.loosens
    return [replace(line, loosens=loosens) for line, loosens in lines.items()]


def _shown(threshold: str | None, edit: Edit, *, is_live: bool = True) -> Difference:
    """What has never been live protects nobody yet, so no edit of it is called a loosening."""
    return Difference(threshold, edit.name, edit.before, edit.after, is_live and edit.direction is Direction.LOOSER)


def _of_waiver_or_removal(differs: DocumentDiff) -> Iterator[Difference]:
    document = differs.document
    if document.kind == "waiver":
        yield from (_shown(threshold_of(document), edit) for edit in differs.edits)
    else:
        yield Difference(threshold_of(document), document.kind, document.id, NOTHING)


def _of_threshold(diff: Diff, threshold: Threshold) -> Iterator[Difference]:
    change, before = diff.change, diff.change.before(threshold)
    old, new = Case(change.base, before) if before else None, Case(change.head, threshold)
    is_live = before is not None and before.was_live
    own_edits = differs.edits if (differs := diff.of(threshold)) else []
    for edit in own_edits:
        difference = _shown(threshold.id, edit, is_live=is_live)
        yield _with_dropped_groups(difference, old, new) if old and edit.row is POPULATION else difference
    for old_path, new_path in diff.moves.get(threshold.id, {}).items():
        yield Difference(threshold.id, "moved file", old_path, new_path)
    yield from (_shown(threshold.id, edit) for edit in diff.service.get(threshold.id, []))
    yield from _error_rates(old, new)
    for edit in _rationale_edits(diff, new.rationale, own_edits):
        yield _shown(threshold.id, edit, is_live=is_live)


def _with_dropped_groups(difference: Difference, old: Case, new: Case) -> Difference:
    kept = new.population.shares if new.population else {}
    groups = old.population.shares if old.population else {}
    dropped = [old.group_name(key) for key in groups if key not in kept]
    return replace(difference, after=f"{difference.after}, without {joined(dropped)}") if dropped else difference


def _error_rates(old: Case | None, new: Case) -> Iterator[Difference]:
    """The overall rates of the validations that count, where those are others than before."""
    earlier = [analysis.validation for analysis in old.current] if old else []
    if earlier == [analysis.validation for analysis in new.current]:
        return
    for metric in METRICS:
        before, after = _overall(old, metric), _overall(new, metric)
        if before != after:
            yield Difference(new.id, new.threshold.metric_name(metric), before, after)


def _overall(case: Case | None, metric: Metric) -> str:
    rates = [analysis.overall(metric) for analysis in case.current] if case else []
    return joined(percent(rate.rate) for rate in rates if rate)


def _rationale_edits(diff: Diff, rationale: Rationale | None, threshold_edits: list[Edit]) -> list[Edit]:
    """Beside new values of the threshold, the fields that only follow them would be noise."""
    differs = diff.of(rationale) if rationale else None
    if differs is None:
        return []
    if any(edit.field_class is FieldClass.DECIDES for edit in threshold_edits):
        return [edit for edit in differs.edits if not (edit.row and edit.row.follows_threshold)]
    return differs.edits
