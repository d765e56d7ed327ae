"""Each logged verdict against the policy in force at the time, and the record that it belongs in.

Rows are gathered into situations that every policy treats alike, and the library's own judge answers each.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from math import inf
from typing import Any, NamedTuple

from checker.decisions.conditions import Context, holds
from checker.decisions.verdicts import Judge
from checker.documents.threshold import Threshold
from checker.measure.monitor import sql
from checker.measure.monitor.history import Policies, day_of
from checker.measure.monitor.reading import Log

UNSCORED = 3
"""A fourth zone, for failures to acquire."""
_DEPLOYS_WITHIN = timedelta(days=1)
_EPOCH = date(1970, 1, 1)


@dataclass
class Span:
    """The decisions of one month at one model, pass mark and floor."""

    number: int
    period: str
    policy: Threshold
    days: Counter[date] = field(default_factory=Counter)
    """Rows on each day."""
    unknown_digests: int = 0
    undated: bool = False
    """Whether a row without a digest is older than the history at hand."""


class Ruling(NamedTuple):
    """What the policy says of every row in one situation."""

    situation: int
    span: int
    zone: int
    wrong: bool
    needs_person: bool
    after_failures: float
    within: float
    """The seconds that a person has to resolve an escalation."""


class Replay(NamedTuple):
    spans: list[Span]
    rulings: list[Ruling]
    situation: str
    """SQL for a row's situation."""


class _Situation(NamedTuple):
    """Rows that every policy treats alike."""

    id: int
    rows: int
    day: date
    stamp: int | None
    """The version whose digest the rows carry, UNREADABLE for another digest, or None for no digest."""
    era: int
    """Where in the policy's timeline the rows fall."""
    score: float
    verdict: str
    context: Context

    @property
    def stamped_version(self) -> int | None:
        return None if self.stamp == sql.UNREADABLE else self.stamp


def replay(log: Log, policies: Policies) -> Replay:
    """Rows that were not this threshold's to decide get no ruling, and are set aside."""
    judges = [Judge(version) for version in policies.versions]
    cuts = _score_cuts(policies)
    keys = _situation_keys(log, policies, cuts)
    spans: dict[tuple[object, ...], Span] = {}
    rulings = []
    for situation in _situations(log, keys, cuts):
        version = situation.stamped_version
        if version is None:
            version = policies.timeline[situation.era][1]
        policy, judge = policies.versions[version], judges[version]
        if reason := _left_out(policies.versions[0], policy, judge, situation.day, situation.context):
            log.tally.put_aside(reason, situation.rows)
            continue

        period = f"{situation.day:%Y-%m}"
        values = period, policy.model.key, policy.pass_mark, policy.review_floor
        span = spans.setdefault(values, Span(len(spans), period, policy))
        _add_rows(span, situation, policies)

        right = _right_verdicts(policy, judge, situation.score, situation.context)
        if _may_precede_deployment(situation, policies):
            earlier = policies.timeline[situation.era - 1][1]
            right |= _right_verdicts(policies.versions[earlier], judges[earlier], situation.score, situation.context)
        rulings.append(_ruling(situation, span, policy, judge, right))
    return Replay(list(spans.values()), rulings, f"hash({', '.join(keys)})")


def _score_cuts(policies: Policies) -> list[float]:
    """The scores at which any version's verdict can change."""
    marks = set()
    for version in policies.versions:
        marks |= {version.score.min, version.score.max, version.pass_mark, version.floor}
    return sorted(set(map(float, marks)))


def _situation_keys(log: Log, policies: Policies, cuts: list[float]) -> list[str]:
    """SQL for all that a ruling depends on."""
    day = f"(time // {sql.DAY})::INTEGER"
    changes_passed = [f"(time >= {second * sql.SECOND})::INTEGER" for second, _ in policies.timeline[1:]]
    era = " + ".join(["0", *changes_passed])
    context = [f"c{position}" for position in range(len(log.context))]
    return [day, "stamp", era, sql.interval("score", cuts), "verdict", *context]


def _situations(log: Log, keys: list[str], cuts: list[float]) -> Iterator[_Situation]:
    names = ", ".join(f"k{position}" for position in range(len(keys)))
    for id, rows, days, stamp, era, interval, verdict, *cells in log.work.rows(
        f"""SELECT hash({names}), count(*), {names} FROM (SELECT {", ".join(keys)} FROM {log.view}) AS rows({names})
            GROUP BY {names} ORDER BY {names}"""
    ):
        day, score = _EPOCH + timedelta(days), sql.inside(interval, cuts)
        yield _Situation(id, rows, day, stamp, era, score, sql.VERDICTS[verdict], _context(log, cells))


def _context(log: Log, cells: list[Any]) -> Context:
    pairs = zip(log.context.items(), cells, strict=True)
    return {name: sql.inside(cell, cuts) if cuts else cell for (name, cuts), cell in pairs}


def _add_rows(span: Span, situation: _Situation, policies: Policies) -> None:
    span.days[situation.day] += situation.rows
    if situation.stamp == sql.UNREADABLE:
        span.unknown_digests += situation.rows
    if situation.stamped_version is None and situation.day < policies.shallow_until:
        span.undated = True


def _may_precede_deployment(situation: _Situation, policies: Policies) -> bool:
    """Just after a change is committed, a row with no digest may still have met the policy before it."""
    if situation.stamp is not None or situation.era == 0:
        return False
    return situation.day <= day_of(policies.timeline[situation.era][0]) + _DEPLOYS_WITHIN


def _ruling(situation: _Situation, span: Span, policy: Threshold, judge: Judge, right: set[str]) -> Ruling:
    zone = judge.zone(situation.score)
    within = policy.escalation and policy.escalation.within
    return Ruling(
        situation=situation.id,
        span=span.number,
        zone=sql.VERDICTS.index(zone) if zone else UNSCORED,
        wrong=situation.verdict not in right,
        needs_person=right == {"review"},
        after_failures=judge.after_failures,
        within=within.total_seconds() if within else inf,
    )


def _left_out(current: Threshold, policy: Threshold, judge: Judge, day: date, context: Context) -> str | None:
    if policy.status == "draft" or day < (current.live_since or day):
        return "before it went live"
    if day > (current.retired_on or day):
        return "after it was retired"
    return "another member of the family" if holds(judge.applies_when, context) is False else None


def _right_verdicts(policy: Threshold, judge: Judge, score: float, context: Context) -> set[str]:
    """More than one only where the log lacks what the policy went by, or the matcher gave no score."""
    if policy.status == "suspended":
        return {"review"}
    verdict, reason = judge.verdict(score, context)
    zone = judge.zone(score)
    if zone is None:
        return {"review", "reject"}
    if reason != "context" and any(name not in context for name, _ in policy.context_keys()):
        return {"review", "review" if zone == "accept" and policy.review_all else zone}
    if reason == "below-floor" and any(holds(each, context) is None for each in judge.always_review_when):
        return {"review", "reject"}
    return {verdict}
