"""The emergency path of the release gate: a hotfix may go out past failures, if it decides as what runs now does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from checker.changes.change_set import ChangeSet
from checker.changes.diff import Diff
from checker.changes.service import changed_values
from checker.documents.governance import Governance
from checker.documents.names import fold
from checker.documents.threshold import Threshold
from checker.findings import Category, Finding, Place
from checker.gates import merge
from checker.gates.blocking import BLOCKS
from checker.gates.release import Emergency, home
from checker.model.facts import Facts
from checker.rules.builtin.release import EMERGENCY, EMERGENCY_DEPLOYS, EMERGENCY_UNAUTHORISED
from checker.rules.runner import run
from checker.wording import join_words, pluralise, suggestion

_WITHOUT_IT = "make the hotfix on the deployed revision without this change, or release it through the ordinary gate"


def judge(diff: Diff, emergency: Emergency, findings: Sequence[Finding]) -> list[Finding]:
    """`findings` are the ordinary gate's, and the base of the diff is the deployed revision."""
    change = diff.change
    refusals = [*_unauthorised(change, emergency.by), *_decides_otherwise(diff)]
    refusals = refusals or list(_own_failures(diff))
    if refusals:
        return [*findings, *(replace(refusal, blocking=True) for refusal in refusals)]

    excused = {finding for finding in findings if finding.blocking and BLOCKS[finding.category].emergency_excuses}
    declared = EMERGENCY.finding(
        f"{emergency.by} declared an emergency, which lets {pluralise(len(excused), 'failure')} through: "
        f"{emergency.reason}",
        "put the failures right before the next release" if excused else "",
        home(change.head),
        label=f"no new threshold value is deployed {_since(change)}",
    )
    return [*(replace(finding, blocking=False) if finding in excused else finding for finding in findings), declared]


def _since(change: ChangeSet) -> str:
    return f"since {change.revision[:12]}"


def _refusal(message: str, place: Place, threshold: str | None = None) -> Finding:
    return EMERGENCY_DEPLOYS.finding(message, _WITHOUT_IT, place, threshold=threshold)


def _unauthorised(change: ChangeSet, name: str) -> Iterator[Finding]:
    """The release can neither appoint its own authority, nor use one that it shows to have left."""
    then, now = change.base.index.governance, change.head.index.governance
    active = _active(then, change.head)
    if now is not None:
        remaining = set(map(fold, _active(now, change.head)))
        active = [authority for authority in active if fold(authority) in remaining]
    if fold(name) in map(fold, active):
        return
    was_listed = then is not None and then.authority(name) is not None
    state = "is no longer an authority" if was_listed else f"is not an authority at {change.revision[:12]}"
    remedy = f"it can be declared by {join_words(active, 'or')}" if active else "release through the ordinary gate"
    yield EMERGENCY_UNAUTHORISED.finding(f"{name} {state}{suggestion(name, active)}", remedy, home(change.head))


def _active(governance: Governance | None, facts: Facts) -> list[str]:
    if governance is None:
        return []
    return [authority.name for authority in governance.authorities if authority.active_on(facts.today)]


def _decides_otherwise(diff: Diff) -> Iterator[Finding]:
    change = diff.change
    base, head, since = change.base, change.head, _since(change)
    if head.index.has_invalid("threshold"):
        yield _refusal(f"an invalid document may be a threshold, so what has changed {since} is unknown", home(head))
        return
    for threshold in filter(diff.deploys, head.index.all(Threshold)):
        values = changed_values(change, threshold)
        place = values[0].place if values else head.index.place(threshold, "id")
        yield _refusal(f"an emergency cannot change what is decided, and this has changed {since}", place, threshold.id)
    for threshold in base.index.all(Threshold):
        if threshold.was_live and change.after(threshold) is None:
            yield _refusal(f"the threshold `{threshold.id}` has been deleted {since}", home(head))
    known = {site.identity for site in base.deployment.sites}
    hidden = change.under_base_settings.deployment.sites if change.under_base_settings else ()
    for site in dict.fromkeys((*head.deployment.sites, *hidden)):
        if site.identity not in known:
            yield _refusal(f"this use of `{site.name}` is new or changed {since}", site.place)


def _own_failures(diff: Diff) -> Iterator[Finding]:
    """An emergency excuses what was already wrong, or has expired. It excuses nothing that the hotfix brings."""
    _, judged = merge.judge(diff, run(diff.change.head))
    for finding in judged:
        if finding.blocking and finding.category is not Category.DOCUMENT:
            message = f"{_since(diff.change)}, and no emergency excuses it: {finding.message}"
            yield _refusal(message, finding.place, finding.threshold)
