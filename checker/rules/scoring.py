"""The standard's conformance score, from 0 to 3, and its maturity model."""

from collections.abc import Mapping
from typing import NamedTuple

from checker.documents.counts import METRICS
from checker.documents.names import fold
from checker.documents.reviews import AUDIT_AREAS, ExternalAudit
from checker.documents.validation import Validation
from checker.findings import Outcome
from checker.model import deadlines
from checker.model.case import Case
from checker.model.limits import is_within_disparity_limit
from checker.rules.ag676.fallback import has_fallback
from checker.rules.registry import TESTS
from checker.wording import join_words

SCORED = (*(rule.id for rule in TESTS), "approval", "deployment", "targets", "retention")
"""The rules that a score of 2 needs. The others can close a gate, but leave the score alone."""

CONFORMING = 2
"""The score at which every mandatory requirement is met."""

MATURITY = ("below basic", "basic", "intermediate", "advanced")
"""A threshold is at most at the level whose position here is its score."""

_BASIC = ("8.1", "8.2", "8.3", "8.8")


class Score(NamedTuple):
    level: int
    provisional: bool
    """Whether the level rests on something that has not yet fallen due."""
    next_steps: tuple[str, ...]
    """What the next level needs."""


def _holds(outcome: Outcome) -> bool:
    return not outcome.failed and outcome is not Outcome.WAIVED


def score(case: Case, outcomes: Mapping[str, Outcome]) -> Score:
    """The highest level that the threshold fully meets."""
    if steps := _for_one(case):
        return Score(0, False, steps)
    if unmet := [rule for rule in SCORED if rule in outcomes and not _holds(outcomes[rule])]:
        return Score(1, False, (f"pass {join_words(unmet)}, with nothing waived",))
    steps = _for_three(case)
    provisional = any(outcomes.get(rule) is Outcome.NOT_DUE for rule in SCORED)
    return Score(CONFORMING if steps else 3, provisional, steps)


def _for_one(case: Case) -> tuple[str, ...]:
    named = [*case.present_validations, *case.records(Validation), case.cited]
    in_force = [validation for validation in named if validation and case.facts.in_force(validation)]
    analysed = any(
        len(case.analysis(validation).rows) > 1 and not case.vendor_data(validation) for validation in in_force
    )
    needs = {
        "write a rationale": case.rationale is not None,
        "measure error rates by group, on data that is not the vendor's": analysed,
        "offer a fallback that is not biometric": has_fallback(case.threshold),
    }
    return tuple(step for step, met in needs.items() if not met)


def external_audits(case: Case) -> list[ExternalAudit]:
    """Outsiders' audits of this threshold in the last 12 months, whose reports are on file."""
    return [
        audit
        for audit in case.facts.index.all(ExternalAudit)
        if case.facts.in_force(audit)
        and audit.date + deadlines.YEAR >= case.today
        and case.facts.attachments.get(audit.report.file) == audit.report.sha256
        and _covers(case, audit)
        and _is_independent(case, audit)
    ]


def _covers(case: Case, audit: ExternalAudit) -> bool:
    """An audit that names no thresholds covers those that were live on its day."""
    if audit.thresholds:
        return any(member.id in audit.thresholds for member in case.lineage)
    return audit.date >= (case.live_since or case.today)


def _is_independent(case: Case, audit: ExternalAudit) -> bool:
    in_house = case.governance is not None and fold(audit.auditor) == fold(case.governance.organisation)
    return not in_house and not case.is_vendor(audit.auditor, case.threshold.model)


def _for_three(case: Case) -> tuple[str, ...]:
    steps = []
    audits = external_audits(case)
    if not any(set(AUDIT_AREAS) <= set(audit.areas) for audit in audits):
        steps.append(f"file an external audit from the last 12 months that covers {join_words(AUDIT_AREAS)}")
    cycles = [case.facts.resolve(Validation, review.validation) for review in case.completed_reviews[-2:]]
    if len({validation.scores for validation in cycles if validation and _within_limits(case, validation)}) < 2:
        steps.append("complete two successive reviews, each on its own scores and within the disparity limits")
    return tuple(steps)


def _within_limits(case: Case, validation: Validation) -> bool:
    return all(is_within_disparity_limit(case, case.analysis(validation), metric) for metric in METRICS)


def maturity(level: int, outcomes: Mapping[str, Outcome]) -> str:
    """The maturity of a threshold that has this score."""
    if level >= CONFORMING and outcomes["4.12"] is Outcome.PASS:
        return MATURITY[level]
    is_basic = level > 0 and all(_holds(outcomes[rule]) for rule in _BASIC)
    return MATURITY[1] if is_basic else MATURITY[0]
