"""Each rule's outcome, from the findings as a gate left them. Nothing else works one out."""

from collections.abc import Iterable, Mapping

from checker.documents.names import GroupKey
from checker.findings import Finding, Outcome, worst
from checker.rules.builtin import documents, merge, release
from checker.rules.registry import TESTS

_GATE_RULES = (merge.RULE.id, release.RULE.id)
"""They do not run on a threshold, so they have an outcome only where a gate has a finding."""


def rule_outcomes(findings: Iterable[Finding], before: Mapping[str, Outcome]) -> dict[str, Outcome]:
    """The outcomes `before`, each made as bad as its rule's worst finding. Other rules are added as they appear."""
    outcomes = dict(before)
    for finding in findings:
        outcomes[finding.rule] = worst((outcomes.get(finding.rule, Outcome.PASS), finding.outcome))
    return outcomes


def threshold_outcomes(
    ran: Mapping[str, Outcome], own: Iterable[Finding], shared: Iterable[Finding]
) -> dict[str, Outcome]:
    """A finding about the whole repository counts too, unless its rule does not apply to this threshold."""
    counted = [finding for finding in shared if finding.rule in ran or finding.rule in _GATE_RULES]
    return rule_outcomes([*own, *counted], ran)


def repository_outcomes(findings: Iterable[Finding]) -> dict[str, Outcome]:
    """Every command checks the documents."""
    return rule_outcomes(findings, {documents.RULE.id: Outcome.PASS})


def further_outcome(outcomes: Mapping[str, Outcome]) -> Outcome:
    """The worst outcome of the rules beyond the standard's eight tests."""
    tests = {rule.id for rule in TESTS}
    return worst(outcome for rule, outcome in outcomes.items() if rule not in tests)


def group_outcomes(findings: Iterable[Finding]) -> dict[GroupKey, Outcome]:
    """The worst finding about each group that has one."""
    outcomes: dict[GroupKey, Outcome] = {}
    for finding in findings:
        if finding.attribute and finding.group:
            group = GroupKey(finding.attribute, finding.group)
            outcomes[group] = worst((outcomes.get(group, Outcome.PASS), finding.outcome))
    return outcomes


def outcome_across(rule: str, thresholds: Iterable[Mapping[str, Outcome]]) -> Outcome | None:
    """A rule at its worst over some thresholds' outcomes. None where it ran on none of them."""
    outcomes = [each[rule] for each in thresholds if rule in each]
    return worst(outcomes) if outcomes else None
