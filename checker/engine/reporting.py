"""Making the `Report`, once a gate has judged the findings. Every outcome and score is settled here."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from checker.documents.waiver import Waiver
from checker.engine.coverage import coverage
from checker.engine.detail.evidence import evidence_lines
from checker.engine.locations import with_locations
from checker.findings import Finding
from checker.model import deadlines
from checker.model.case import Case
from checker.model.facts import Facts
from checker.report import DAYS_AHEAD, Assessment, Detail, Report, Section
from checker.repository.git import git_prefix
from checker.repository.tree import Tree
from checker.rules import scoring
from checker.rules.assessment import further_outcome, repository_outcomes, rule_outcomes, threshold_outcomes
from checker.rules.runner import Results

_ByThreshold = dict[str | None, list[Finding]]


def build_report(
    command: str,
    results: Results,
    judged: Iterable[Finding],
    tree: Tree,
    root: Path,
    detail: Detail = Detail.EVIDENCE,
    recomputed: frozenset[tuple[str, str]] = frozenset(),
) -> Report:
    """A command adds what is particular to it, such as its notes, with `dataclasses.replace`."""
    facts, findings = results.facts, with_locations(judged, tree)
    by_threshold = _by_threshold(findings)
    assessments = tuple(_assess(case, results, by_threshold, detail, recomputed) for case in results.cases)
    others = tuple(finding for finding in findings if finding.threshold not in results.ran)
    score = _score(command, facts, assessments)
    conforms = score is not None and score >= scoring.CONFORMING
    blocking_rules = tuple(dict.fromkeys(finding.rule for finding in findings if finding.blocking))
    waived_by = {finding.waiver for finding in findings}

    page = pack = None
    if detail >= Detail.PAGE:
        from checker.engine.detail.page import page_detail

        page = page_detail(results, assessments, findings, recomputed)
    if detail >= Detail.PACK:
        from checker.engine.detail.pack import pack_detail

        pack = pack_detail(results, recomputed)

    return Report(
        command=command,
        as_of=facts.today,
        detail=detail,
        governance=facts.index.governance,
        blocked=bool(blocking_rules),
        score=score,
        provisional=conforms and any(assessment.score.provisional for assessment in assessments if assessment.score),
        blocked_despite_score=blocking_rules if conforms else (),
        maturity=_maturity(score, assessments),
        findings=findings,
        assessments=assessments,
        repository=Section(others, repository_outcomes(others)),
        unassessed=_sections(others),
        waivers={waiver.id: waiver for waiver in facts.index.all(Waiver) if waiver.id in waived_by},
        due=_due(results.cases) if detail >= Detail.EVIDENCE else (),
        checked=len(facts.index.found),
        coverage=None if command == "validate" else coverage(facts),
        inputs=_inputs(facts),
        prefix=git_prefix(root),
        recomputed=recomputed,
        page=page,
        pack=pack,
    )


def _by_threshold(findings: Iterable[Finding]) -> _ByThreshold:
    """Those about the whole repository are under None, which comes first."""
    grouped: _ByThreshold = {None: []}
    for finding in findings:
        grouped.setdefault(finding.threshold, []).append(finding)
    return grouped


def _assess(
    case: Case, results: Results, by_threshold: _ByThreshold, detail: Detail, recomputed: frozenset[tuple[str, str]]
) -> Assessment:
    own = tuple(by_threshold.get(case.id, ()))
    outcomes = threshold_outcomes(results.ran[case.id], own, by_threshold[None])
    score = scoring.score(case, outcomes) if case.threshold.status == "production" else None
    return Assessment(
        findings=own,
        outcomes=outcomes,
        threshold=case.threshold,
        further=further_outcome(outcomes),
        score=score,
        maturity=scoring.maturity(score.level, outcomes) if score else None,
        evidence=tuple(evidence_lines(case, recomputed)) if detail >= Detail.EVIDENCE else (),
    )


def _sections(findings: Iterable[Finding]) -> dict[str | None, Section]:
    return {
        threshold: Section(tuple(own), rule_outcomes(own, {}) if threshold else repository_outcomes(own))
        for threshold, own in _by_threshold(findings).items()
    }


def _score(command: str, facts: Facts, assessments: Sequence[Assessment]) -> int | None:
    """An invalid threshold could be in production, and scores 0."""
    if command != "validate" and facts.index.has_invalid("threshold"):
        return 0
    return min((assessment.score.level for assessment in assessments if assessment.score), default=None)


def _maturity(score: int | None, assessments: Sequence[Assessment]) -> str | None:
    """That of the least mature production threshold, and never more than the score allows."""
    levels = [assessment.maturity for assessment in assessments if assessment.maturity]
    if score is None or not levels:
        return None
    return min(*levels, scoring.MATURITY[score], key=scoring.MATURITY.index)


def _due(cases: Iterable[Case]) -> tuple[deadlines.Deadline, ...]:
    live = (case for case in cases if case.threshold.status == "production")
    return tuple(sorted(deadline for case in live for deadline in deadlines.upcoming(case, DAYS_AHEAD)))


def _inputs(facts: Facts) -> frozenset[str]:
    configuration = (value.file for value in facts.deployment.bound)
    code = facts.deployment.involved
    return frozenset({*facts.index.found, *facts.attachments, *configuration, *code})
