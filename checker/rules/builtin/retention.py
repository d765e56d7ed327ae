"""Nothing is altered or removed while it must be kept."""

from collections.abc import Iterator
from datetime import date

from dateutil.relativedelta import relativedelta

from checker.documents.base import Document, Record
from checker.documents.governance import Sector
from checker.documents.threshold import Threshold
from checker.documents.validation import Validation
from checker.findings import Category, Codes, Finding, Outcome, Place
from checker.model.facts import Facts
from checker.repository.index import threshold_of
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
    years = max(
        history.retention_years, (index.governance.sector if index.governance else Sector.OTHER).retention_years
    )
    for loss in history.losses:
        start = _retention_start(loss.original, thresholds)
        kept = start is None or (start != date.min and loss.day <= start + relativedelta(years=years))
        if kept and not index.has_invalid(loss.original.kind, id=loss.original.id):
            yield _finding(facts, loss, anchor)


def _retention_start(document: Document, thresholds: dict[str, Threshold]) -> date | None:
    """The day from which its years count: None while it is in use, and `date.min` if it need not be kept."""
    owner = thresholds.get(threshold_of(document) or "")
    if owner:
        users = [owner]
        while heirs := [t for t in thresholds.values() if t.replaces in {u.id for u in users} and t not in users]:
            users += heirs
    elif isinstance(document, Validation):
        users = [threshold for threshold in thresholds.values() if threshold.model.key == document.model.key]
    else:
        users = []
    users = [threshold for threshold in users if threshold.was_live]
    if any(threshold.retired_on is None for threshold in users):
        return None
    made = document.date if isinstance(document, Record) else date.min
    return max([made, *(threshold.retired_on for threshold in users if threshold.retired_on)])


def _finding(facts: Facts, loss: Loss, anchor: Place) -> Finding:
    original, index = loss.original, facts.index
    now, owner = index.get(type(original), original.id), index.get(Threshold, threshold_of(original))
    place = index.place(now, *loss.keys) if now else index.place(owner, "id") if owner else anchor
    what, threshold = f"the {original.kind} `{original.id}`", owner.id if owner else None
    subject = f"{original.kind} {original.id}"
    if loss.restored:
        message = f"{what} was altered or removed {loss.when}, and has been restored"
        return RECORD_RESTORED.finding(message, "", place, threshold=threshold, subject=subject)
    restore = f"restore it with `git restore --source={loss.source} -- {loss.path}`"
    if now:
        remedy = f"{restore}, and put the correction in a new record with `supersedes` and `reason`"
        return RECORD_ALTERED.finding(
            f"{what} was altered {loss.when}", remedy, place, threshold=threshold, subject=subject
        )
    if loss.path in index.found:
        restore = f"save `git show {loss.source}:./{loss.path}` as a new file, since another record has its path"
    message = f"{what} was removed {loss.when}, inside its retention period"
    return RECORD_REMOVED.finding(message, restore, place, threshold=threshold, subject=subject)


RULE = Rule(
    id=CODES.rule,
    title="Evidence is kept",
    clause="AG-676 requirement 4.10 and section 7",
    summary="No evidence was altered, and no evidence, once-live threshold or rationale removed, inside its retention.",
    reading="The period is 7 years in law enforcement and financial services, 5 in other regulated sectors and 3 "
    "otherwise, counted from the retirement of the threshold and its replacements, or from the record's date if it "
    "served no live threshold. A record is what its first valid commit on the main line says. Moving it, "
    "reformatting it, giving it its first approval and completing an open review are not alterations. `audit` and "
    "`gate` read git history for this; `check` compares with its base, and without one leaves the rule out. A "
    "restored record clears the failure and stays in the report.",
    remedy="Restore the record from git. Put a correction in a new record with `supersedes`, a `reason` and an "
    "approval.",
    codes=tuple(CODES),
    check_repository=check_repository,
    always=True,
    applies=lambda facts: facts.history is not None,
)
