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
from checker.rules.ag676.disparity import compare_groups
from checker.rules.ag676.fallback import has_fallback
from checker.rules.registry import TESTS
from checker.rules.rule import Untested
from checker.wording import join_words

SCORED = (*(rule.id for rule in TESTS), "approval", "deployment", "targets", "retention")
"""The rules that a score of 2 needs. The others can close a gate, but leave the score alone."""

MEANINGS = (
    "no threshold governance",
    "documented, with gaps",
    "every mandatory requirement is met",
    "verified by an external audit",
)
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
    return Score(2 if steps else 3, any(outcomes.get(rule) is Outcome.NOT_DUE for rule in SCORED), steps)


def _for_one(case: Case) -> tuple[str, ...]:
    named = [*case.present_validations, *case.records(Validation), *filter(None, [case.cited])]
    analysed = any(
        len(case.analysis(v).rows) > 1 and not case.vendor_data(v) for v in filter(case.facts.in_force, named)
    )
    needs = {
        "write a rationale": case.rationale is not None,
        "measure error rates by group, on data that is not the vendor's": analysed,
        "offer a fallback that is not biometric": has_fallback(case.threshold),
    }
    return tuple(step for step, met in needs.items() if not met)


def external_audits(case: Case) -> list[ExternalAudit]:
    """Outsiders' audits of this threshold in the last 12 months, whose reports are on file."""
    ours = {member.id for member in case.lineage}
    return [
        audit
        for audit in filter(case.facts.in_force, case.facts.index.all(ExternalAudit))
        if audit.date + deadlines.YEAR >= case.today
        and (ours.intersection(audit.thresholds) if audit.thresholds else audit.date >= (case.live_since or case.today))
        and case.facts.attachments.get(audit.report.file) == audit.report.sha256
        and not case.is_vendor(audit.auditor, case.threshold.model)
        and not (case.governance and fold(audit.auditor) == fold(case.governance.organisation))
    ]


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
    results = (result for metric in METRICS for result in compare_groups(case, case.analysis(validation), metric))
    return not any(isinstance(result, Untested) or result.outcome.failed for result in results)


def maturity(level: int, outcomes: Mapping[str, Outcome]) -> int:
    """A threshold's place in MATURITY."""
    if level >= 2 and outcomes["4.12"] is Outcome.PASS:
        return level
    return 1 if level and all(_holds(outcomes[rule]) for rule in _BASIC) else 0


MATURITY = ("below basic", "basic", "intermediate", "advanced")
