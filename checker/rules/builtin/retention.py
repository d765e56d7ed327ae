"""Nothing is altered or removed while it must be kept."""

import posixpath
import shlex
from collections.abc import Iterator

from dateutil.relativedelta import relativedelta

from checker.documents.base import Document, Record
from checker.documents.governance import Sector
from checker.documents.threshold import Threshold
from checker.documents.validation import Validation
from checker.findings import Category, Codes, Finding, Outcome, Place
from checker.model.facts import Facts
from checker.repository.index import Index, threshold_of
from checker.repository.losses import Loss
from checker.rules.rule import Rule

CODES = Codes("retention", waivable=True)
RECORD_ALTERED = CODES.add("record-altered", Outcome.FAIL, Category.RETENTION, "A record's meaning was changed.")
RECORD_REMOVED = CODES.add(
    "record-removed", Outcome.FAIL, Category.RETENTION, "A record, a once-live threshold or its rationale was deleted."
)
RECORD_RESTORED = CODES.add(
    "record-restored", Outcome.WARNING, Category.RETENTION, "Warning: a record was altered or removed, and is back."
)
HISTORY_UNSEEN = CODES.add(
    "history-unseen", Outcome.WARNING, Category.UNSEEN, "Warning: there is no git history, or only part of it."
)


def check_repository(facts: Facts) -> Iterator[Finding]:
    history, index = facts.history, facts.index
    if history is None:
        return
    anchor = index.place(index.governance) if index.governance else Place(next(iter(index.found), "policies"))
    if history.unseen:
        message = f"{history.unseen}, so earlier edits and deletions of evidence cannot be seen"
        yield HISTORY_UNSEEN.finding(message, "run in a full git clone (`fetch-depth: 0` in Actions)", anchor)
    thresholds = {loss.original.id: loss.original for loss in history.losses if isinstance(loss.original, Threshold)}
    thresholds |= {threshold.id: threshold for threshold in index.all(Threshold)}
    sector = index.governance.sector if index.governance else Sector.OTHER
    years = max(history.retention_years, sector.retention_years)
    for loss in history.losses:
        may_only_be_invalid = index.has_invalid(loss.original.kind, id=loss.original.id)
        if _is_within_retention(loss, thresholds, years) and not may_only_be_invalid:
            yield _finding(loss, index, history.root, anchor)


def _is_within_retention(loss: Loss, thresholds: dict[str, Threshold], years: int) -> bool:
    """The years count from the last retirement of a threshold that it served, or from a record's date if later."""
    starts = [loss.original.date] if isinstance(loss.original, Record) else []
    for threshold in _served_by(loss.original, thresholds):
        if not threshold.was_live:
            continue
        if threshold.retired_on is None:
            return True
        starts.append(threshold.retired_on)
    return bool(starts) and loss.day <= max(starts) + relativedelta(years=years)


def _served_by(document: Document, thresholds: dict[str, Threshold]) -> list[Threshold]:
    """A document's threshold and all that replace it. A validation names none, and serves those of its model."""
    owner = thresholds.get(threshold_of(document) or "")
    if owner is None:
        if isinstance(document, Validation):
            return [threshold for threshold in thresholds.values() if threshold.model.key == document.model.key]
        return []
    served = {owner.id: owner}
    while heirs := [heir for heir in thresholds.values() if heir.replaces in served and heir.id not in served]:
        served |= {heir.id: heir for heir in heirs}
    return list(served.values())


def _finding(loss: Loss, index: Index, root: str, anchor: Place) -> Finding:
    original = loss.original
    now, owner = index.get(type(original), original.id), index.get(Threshold, threshold_of(original))
    place = anchor
    if now:
        place = index.place(now, *loss.keys)
    elif owner:
        place = index.place(owner, "id")

    what = f"the {original.kind} `{original.id}`"
    if loss.restored:
        code, message, remedy = RECORD_RESTORED, f"{what} was altered or removed {loss.when}, and has been restored", ""
    elif now:
        code, message = RECORD_ALTERED, f"{what} was altered {loss.when}"
        restore = _how_to_restore(loss, root, index.file(now))
        remedy = f"{restore}, and put the correction in a new record with `supersedes` and `reason`"
    else:
        code, message = RECORD_REMOVED, f"{what} was removed {loss.when}, inside its retention period"
        remedy = _how_to_restore(loss, root, None if loss.source.path in index.found else loss.source.path)
    if loss.squash_onto and not loss.restored:
        squash = f"git reset --soft $(git merge-base {loss.squash_onto[:12]} HEAD)"
        remedy = f"squash the change's commits, which a rebase would keep, with `{squash}` and a commit; or {remedy}"
    subject = f"{original.kind} {original.id}"
    return code.finding(message, remedy, place, threshold=owner.id if owner else None, subject=subject)


def _how_to_restore(loss: Loss, root: str, path: str | None) -> str:
    """`path` is where the original belongs today. It is None if another document has taken its place."""
    source = loss.source
    show = f"git show {shlex.quote(str(source))}"
    if path is None:
        return f"save `{show}` as a new file, since another record has its path"
    if (source.root, source.path) == (root, path):
        from_anywhere = f":/{root}{path}" if root else path
        return f"restore it with `git restore --source={source.commit[:12]} -- {shlex.quote(from_anywhere)}`"
    command = f"mkdir -p {shlex.quote(posixpath.dirname(path))} && {show} > {shlex.quote(path)}"
    return f"restore it with `{command}` in {root or 'the top folder'}"


RULE = Rule(
    id=CODES.rule,
    title="Evidence is kept",
    clause="AG-676 requirement 4.10 and section 7",
    summary="No evidence was altered, and no evidence, once-live threshold or rationale removed, inside its retention.",
    reading="The period is 7 years in law enforcement and financial services, 5 in other regulated sectors and 3 "
    "otherwise, counted from the retirement of the threshold and its replacements, or from the record's date if it "
    "served no live threshold. A record is what its first valid commit on the main line says. Moving it, "
    "reformatting it, giving it its first approval and completing an open review are not alterations. `audit` and "
    "`gate` read git history for this; `check` compares with its base, and without one leaves the rule out. It also "
    "reads the change's own commits, since a rebase would put each of them on the main line. A restored record clears "
    "the failure and stays in the report.",
    remedy="Restore the record from git. Put a correction in a new record with `supersedes`, a `reason` and an "
    "approval.",
    codes=tuple(CODES),
    check_repository=check_repository,
    always=True,
    applies=lambda facts: facts.history is not None,
)
