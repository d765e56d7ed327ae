"""Running the rules over the facts."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from checker.documents.threshold import Threshold
from checker.findings import Finding, Outcome, worst
from checker.model.case import Case
from checker.model.facts import Facts
from checker.rules import waivers
from checker.rules.registry import RULES
from checker.rules.rule import Result, Rule, Untested


@dataclass(frozen=True)
class Results:
    """What the rules found. No gate has judged it yet, and nothing is scored."""

    facts: Facts
    cases: list[Case]
    findings: list[Finding]
    ran: dict[str, dict[str, Outcome]]
    """For each threshold, the rules that ran, with the outcome that each has before its findings are counted in.

    That is a pass, unless the rule was left with nothing to test.
    """


def run(facts: Facts, only: Collection[str] | None = None) -> Results:
    """Every rule, on the whole repository and on every threshold or `only` some."""
    rules = [rule for rule in RULES.values() if rule.applies(facts)]
    shared: dict[str | None, list[Finding]] = {None: []}
    for rule in rules:
        if not any(facts.index.has_invalid(kind) for kind in rule.reads):
            for finding in rule.check_repository(facts):
                shared.setdefault(finding.threshold, []).append(finding)

    cases, findings, ran = [], [], {}
    for threshold in sorted(facts.index.all(Threshold), key=lambda threshold: threshold.id):
        if only is None or threshold.id in only:
            case = Case(facts, threshold)
            own, ran[case.id] = _run_on(case, rules, shared.pop(case.id, []))
            cases.append(case)
            findings += own
    unowned = [finding for rest in shared.values() for finding in rest]
    return Results(facts, cases, unowned + findings, ran)


def _run_on(case: Case, rules: list[Rule], shared: list[Finding]) -> tuple[list[Finding], dict[str, Outcome]]:
    """`shared` is what the rules found about this threshold when they looked at the whole repository."""
    in_use = case.threshold.status in ("draft", "production")
    findings = list(shared)
    untested: dict[str, list[Untested]] = {}
    for rule in rules:
        if not (in_use or rule.always):
            continue
        untested[rule.id] = []
        for result in _results(case, rule):
            if isinstance(result, Untested):
                untested[rule.id].append(result)
            else:
                findings.append(replace(result, threshold=result.threshold or case.id))
    if in_use:
        findings = waivers.apply(case, findings, untested=[rule for rule, gaps in untested.items() if gaps])

    waived = {finding.rule for finding in findings if finding.outcome is Outcome.WAIVED}
    waived -= {finding.rule for finding in findings if finding.outcome.failed}
    ran = {
        rule: worst(Outcome.WAIVED if gap.unless_waived in waived else Outcome.INCONCLUSIVE for gap in gaps)
        for rule, gaps in untested.items()
    }
    return findings, ran


def _results(case: Case, rule: Rule) -> Iterable[Result]:
    return [Untested()] if _is_blind(case, rule) else rule.check(case)


def _is_blind(case: Case, rule: Rule) -> bool:
    """Whether an invalid file could be something that the rule needs, or the threshold whose evidence is inherited."""
    index, ours, forebear = case.facts.index, {member.id for member in case.lineage}, case.lineage[-1].replaces
    if rule.reads and forebear and index.has_invalid("threshold", id=forebear):
        return True
    return any(index.has_invalid(kind, thresholds=ours) for kind in rule.reads)
