"""The release gate: may this commit be deployed today?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from checker.deployment.config.bindings import switched_off
from checker.deployment.standing import unseen_roles
from checker.documents.threshold import Threshold
from checker.findings import Finding, Outcome, Place
from checker.gates.blocking import BLOCKS, ReleaseScope
from checker.model.case import Case
from checker.model.facts import Facts
from checker.rules.builtin.deployment.bound_values import in_words
from checker.rules.builtin.deployment.codes import UNBOUND
from checker.rules.builtin.deployment.out_of_service import how_to_switch_off
from checker.rules.builtin.release import (
    DRAFT_IN_FORCE,
    GIVEN_VALUE_DIFFERS,
    NOT_IN_PRODUCTION,
    NOTHING_TO_RELEASE,
    UNCOMMITTED,
    UNKNOWN_THRESHOLD,
)
from checker.wording import join_words, pluralise, suggestion

MAX_FILES_SHOWN = 10


@dataclass(frozen=True)
class Emergency:
    deployed: str
    """The revision that runs now."""
    reason: str
    by: str


@dataclass(frozen=True)
class ReleaseRequest:
    thresholds: tuple[str, ...] = ()
    """None named means all that are in production."""
    values: dict[str, Decimal | str] = field(default_factory=dict)
    """What the pipeline will deploy for the one threshold named: pass_mark, review_floor and model_version."""
    emergency: Emergency | None = None


def released(facts: Facts, request: ReleaseRequest) -> list[Threshold]:
    """The production thresholds that are asked for. The members of an adaptive threshold go out together."""
    live = [threshold for threshold in facts.index.all(Threshold) if threshold.status == "production"]
    families = {threshold.family for threshold in live if threshold.id in request.thresholds and threshold.family}
    chosen = (one for one in live if not request.thresholds or one.id in request.thresholds or one.family in families)
    return sorted(chosen, key=lambda threshold: threshold.id)


def judge(facts: Facts, findings: Sequence[Finding], request: ReleaseRequest, edited: Sequence[str]) -> list[Finding]:
    """`edited` holds the files that the work tree has otherwise than the commit."""
    index = facts.index
    ours = {None, *(member.id for one in released(facts, request) for member in Case(facts, one).lineage)}
    drafts = {threshold.id for threshold in index.all(Threshold) if threshold.status == "draft"}

    def blocks(finding: Finding) -> bool:
        match BLOCKS[finding.category].release:
            case ReleaseScope.ALWAYS:
                return True
            case ReleaseScope.RELEASED:
                return finding.threshold in ours
            case ReleaseScope.RELEASED_OR_ALL:
                return finding.threshold in ours or not request.thresholds
            case ReleaseScope.SHIPPED:
                return finding.threshold not in drafts

    escalated = filter(None, (_escalated(facts, finding, request) for finding in findings))
    judged = [replace(one, blocking=True) if one.outcome.failed and blocks(one) else one for one in escalated]
    own = (*_uncommitted(edited), *_named(facts, request), *_given(facts, request), *_drafts_in_force(facts))
    return judged + [replace(finding, blocking=True) for finding in own]


def home(facts: Facts) -> Place:
    """Where a finding about the release as a whole is shown."""
    index = facts.index
    return index.place(index.governance) if index.governance else Place(next(iter(index.found)))


def _escalated(facts: Facts, finding: Finding, request: ReleaseRequest) -> Finding | None:
    """Some warnings are failures in a release. That of unbound values is answered by giving them."""
    if not BLOCKS[finding.category].warning_fails_release:
        return finding
    threshold = facts.index.get(Threshold, finding.threshold)
    if finding.code is not UNBOUND or threshold is None:
        return replace(finding, outcome=Outcome.FAIL)
    if request.thresholds and threshold.id not in request.thresholds:
        return finding
    lacking = [role for role in unseen_roles(facts.deployment, threshold) if role not in request.values]
    if not lacking:
        return None
    message = f"nothing shows what this release deploys as the {in_words(lacking)}"
    return replace(finding, outcome=Outcome.FAIL, message=message)


def _uncommitted(edited: Sequence[str]) -> Iterator[Finding]:
    for position, path in enumerate(edited[:MAX_FILES_SHOWN], 1):
        rest = len(edited) - position if position == MAX_FILES_SHOWN else 0
        others = f", nor {pluralise(rest, 'other file')}" if rest else ""
        yield UNCOMMITTED.finding(
            f"{path} is not as it was committed{others}",
            "commit it, undo the change, or run the gate in a fresh checkout; a git-ignored file counts too",
            Place(path, (), 1, 1),
            subject=path,
        )


def _named(facts: Facts, request: ReleaseRequest) -> Iterator[Finding]:
    index = facts.index
    live = [threshold.id for threshold in released(facts, ReleaseRequest())]
    for id in request.thresholds:
        if (threshold := index.get(Threshold, id)) is None:
            what = "valid threshold" if index.has_invalid("threshold", id=id) else "threshold"
            remedy = f"use {join_words(live[:20], 'or')}" if live else "put a threshold into production first"
            message = f"there is no {what} `{id}`{suggestion(id, live)}"
            yield UNKNOWN_THRESHOLD.finding(message, remedy, home(facts), subject=id)
        elif threshold.status != "production":
            state = "a draft" if threshold.status == "draft" else threshold.status
            remedy = "merge it with `status: production` first; to release the rest, do not name it"
            message = f"it is {state}, so it may not be released"
            yield NOT_IN_PRODUCTION.finding(message, remedy, index.place(threshold, "status"), threshold=id)
    if not request.thresholds and not any(threshold.was_live for threshold in index.all(Threshold)):
        remedy = "put a draft into production; `agcheck check` lists what each lacks"
        yield NOTHING_TO_RELEASE.finding("no threshold is in production", remedy, home(facts))


def _given(facts: Facts, request: ReleaseRequest) -> Iterator[Finding]:
    if not request.values or (threshold := facts.index.get(Threshold, request.thresholds[0])) is None:
        return
    for role, value in request.values.items():
        if value != (approved := threshold.value_of(role)):
            yield GIVEN_VALUE_DIFFERS.finding(
                f"the release deploys the {role.replace('_', ' ')} `{value}`, but the approved one is `{approved}`",
                f"deploy {approved}, or validate the new value and change the policy first",
                Case(facts, threshold).locate(*(("model", "version") if role == "model_version" else (role,))),
                subject=role,
                threshold=threshold.id,
            )


def _drafts_in_force(facts: Facts) -> Iterator[Finding]:
    for threshold in facts.index.all(Threshold):
        values = facts.deployment.bound_to(threshold.id)
        if threshold.status != "draft" or switched_off(values):
            continue
        marks = (value for value in values if value.role == "pass_mark" and value.state in ("set", "computed"))
        for mark in [mark for mark in marks if (mark.file, mark.key) not in facts.deployment.claimed][:1]:
            yield DRAFT_IN_FORCE.finding(
                f"`{mark.key}` is in force, though the threshold is a draft",
                f"put it into production, or {how_to_switch_off(facts, threshold)}",
                mark.place,
                threshold=threshold.id,
            )
