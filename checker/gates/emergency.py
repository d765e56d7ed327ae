"""The emergency path of the release gate: a hotfix may go out past failures, if it decides as what runs now does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from checker.changes.change_set import ChangeSet
from checker.changes.deploys import changed_values, deploys
from checker.documents.names import fold
from checker.documents.threshold import Threshold
from checker.findings import Finding, Place
from checker.gates import merge
from checker.gates.blocking import BLOCKS
from checker.gates.release import Emergency, home
from checker.rules.builtin.release import EMERGENCY, EMERGENCY_DEPLOYS, EMERGENCY_UNAUTHORISED
from checker.rules.runner import run
from checker.wording import join_words, pluralise, suggestion

_WITHOUT_IT = "make the hotfix on the deployed revision without this change, or release it through the ordinary gate"


def judge(comparison: ChangeSet, emergency: Emergency, findings: Sequence[Finding]) -> list[Finding]:
    """`findings` are the ordinary gate's, and the comparison's base is the deployed revision."""
    refusals = [*_unauthorised(comparison, emergency.by), *_deployments(comparison, findings)]
    refusals = refusals or list(_own_failures(comparison))
    if refusals:
        return [*findings, *(replace(finding, blocking=True) for finding in refusals)]
    excused = {finding for finding in findings if finding.blocking and BLOCKS[finding.category].emergency_excuses}
    declared = EMERGENCY.finding(
        f"{emergency.by} declared an emergency, which lets {pluralise(len(excused), 'failure')} through: "
        f"{emergency.reason}",
        "put the failures right before the next release" if excused else "",
        home(comparison.head),
        label=f"no new threshold value is deployed since {comparison.revision[:12]}",
    )
    return [*(replace(finding, blocking=False) if finding in excused else finding for finding in findings), declared]


def _unauthorised(comparison: ChangeSet, name: str) -> Iterator[Finding]:
    """The release can neither appoint its own authority, nor use one that it shows to have left."""
    today, place = comparison.head.today, home(comparison.head)
    then, now = comparison.base.index.governance, comparison.head.index.governance
    remaining = {fold(one.name) for one in (now.authorities if now else ()) if one.active_on(today)}
    active = [one.name for one in (then.authorities if then else ()) if one.active_on(today)]
    active = [one for one in active if now is None or fold(one) in remaining]
    authority = then.authority(name) if then else None
    if authority is None or authority.name not in active:
        state = "is no longer an authority" if authority else f"is not an authority at {comparison.revision[:12]}"
        remedy = f"it can be declared by {join_words(active, 'or')}" if active else "release through the ordinary gate"
        yield EMERGENCY_UNAUTHORISED.finding(f"{name} {state}{suggestion(name, active)}", remedy, place)


def _deployments(comparison: ChangeSet, findings: Sequence[Finding]) -> Iterator[Finding]:
    base, head = comparison.base, comparison.head
    since = f"since {comparison.revision[:12]}"

    def refusal(message: str, place: Place, threshold: str | None = None) -> Finding:
        return EMERGENCY_DEPLOYS.finding(message, _WITHOUT_IT, place, threshold=threshold)

    if head.index.has_invalid("threshold"):
        yield refusal(f"an invalid document may be a threshold, so what has changed {since} is unknown", home(head))
        return
    deployed = [threshold for threshold in head.index.all(Threshold) if deploys(comparison, threshold)]
    for threshold in deployed:
        places = [value.place for value in changed_values(comparison, threshold)] or [head.index.place(threshold, "id")]
        yield refusal(
            f"an emergency cannot change what is decided, and this has changed {since}", places[0], threshold.id
        )
    for threshold in base.index.all(Threshold):
        if threshold.was_live and comparison.after(threshold) is None:
            yield refusal(f"the threshold `{threshold.id}` has been deleted {since}", home(head))
    known = {call.meaning for call in base.deployment.calls}
    for call in dict.fromkeys((*head.deployment.calls, *(comparison.under_base_settings or head).deployment.calls)):
        if call.meaning not in known:
            yield refusal(f"this call of `{call.name}` is new or changed {since}", call.place)
    if deployed:
        return
    old = {(one.code, one.threshold, one.subject) for one in run(base).findings}
    for one in findings:
        new = (one.code, one.threshold, one.subject) not in old
        if one.blocking and merge.is_about_the_service(one) and new:
            yield refusal(f"the service has changed {since}: {one.message}", one.place, one.threshold)


def _own_failures(comparison: ChangeSet) -> Iterator[Finding]:
    """An emergency excuses what was already wrong, or has expired. It excuses nothing that the hotfix brings."""
    for one in merge.judge(comparison, run(comparison.head))[1]:
        if one.blocking and one.rule != "documents":
            message = f"since {comparison.revision[:12]}, and no emergency excuses it: {one.message}"
            yield EMERGENCY_DEPLOYS.finding(message, _WITHOUT_IT, one.place, threshold=one.threshold)
