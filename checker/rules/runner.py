"""Running the rules over the facts."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from checker.documents.threshold import Threshold
from checker.findings import Finding, Outcome
from checker.model.case import Case
from checker.model.facts import Facts
from checker.rules import waivers
from checker.rules.registry import RULES
from checker.rules.rule import UNTESTED, Rule
from checker.rules.scoring import Score, score


@dataclass(frozen=True)
class Assessment:
    """One threshold's result."""

    case: Case
    outcomes: dict[str, Outcome]
    """Each rule's worst outcome, with findings about the whole repository counted in."""
    score: Score | None
    """None unless it is in production."""

    @property
    def threshold(self) -> Threshold:
        return self.case.threshold


def run(facts: Facts, only: Collection[str] | None = None) -> tuple[list[Assessment], list[Finding]]:
    """Every rule, on the whole repository and on every threshold or `only` some."""
    rules = [rule for rule in RULES.values() if rule.applies(facts)]
    shared: dict[str | None, list[Finding]] = {None: []}
    for rule in rules:
        if not any(facts.index.has_invalid(kind) for kind in rule.reads):
            for finding in _stamped(rule, rule.check_repository(facts), None):
                shared.setdefault(finding.threshold, []).append(finding)
    assessments, findings = [], []
    for threshold in sorted(facts.index.all(Threshold), key=lambda threshold: threshold.id):
        if only is None or threshold.id in only:
            assessment, own = _assess(Case(facts, threshold), rules, shared.pop(threshold.id, []), shared[None])
            assessments.append(assessment)
            findings += own
    return assessments, [finding for rest in shared.values() for finding in rest] + findings


def _stamped(rule: Rule, findings: Iterable[Finding], threshold: str | None) -> list[Finding]:
    stamped = []
    for finding in findings:
        if finding.code and finding.code not in rule.codes:
            raise LookupError(f"the rule {rule.id} does not list the code {finding.code}")
        stamped.append(replace(finding, rule=rule.id, threshold=finding.threshold or threshold))
    return stamped


def _is_blind(case: Case, rule: Rule) -> bool:
    """Whether an invalid file could be something that the rule needs, or the threshold whose evidence is inherited."""
    index, ours, forebear = case.facts.index, {member.id for member in case.lineage}, case.lineage[-1].replaces
    if rule.reads and forebear and index.has_invalid("threshold", id=forebear):
        return True
    return any(index.has_invalid(kind, thresholds=ours) for kind in rule.reads)


def _assess(
    case: Case, rules: list[Rule], found: list[Finding], common: list[Finding]
) -> tuple[Assessment, list[Finding]]:
    in_use = case.threshold.status in ("draft", "production")
    outcomes = {rule.id: Outcome.PASS for rule in rules if in_use or rule.always}
    for rule in rules:
        if rule.id in outcomes:
            found += _stamped(rule, [UNTESTED] if _is_blind(case, rule) else rule.check(case), case.id)
    found = waivers.apply(case, found) if in_use else found
    for finding in (*found, *common):
        if finding.rule in outcomes and finding.outcome.rank < outcomes[finding.rule].rank:
            outcomes[finding.rule] = finding.outcome
    level = score(case, outcomes) if case.threshold.status == "production" else None
    return Assessment(case, outcomes, level), [finding for finding in found if finding.code]
