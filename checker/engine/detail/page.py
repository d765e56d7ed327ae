"""Working out what the HTML page shows."""

from collections.abc import Container, Iterator, Sequence

from checker.documents.base import Approvable, Document
from checker.documents.counts import METRICS
from checker.documents.drill import Drill
from checker.documents.monitoring import Monitoring
from checker.documents.reviews import ExternalAudit, FallbackReview
from checker.documents.validation import Validation
from checker.documents.waiver import Waiver
from checker.engine.detail import production, validations
from checker.findings import Finding, Outcome
from checker.model import deadlines
from checker.model.approvals import needs_approval
from checker.model.case import Case
from checker.model.facts import Facts
from checker.report import Assessment
from checker.report.page import Basis, Chapter, DocumentStanding, PageDetail, WaiverRow, WaiverStanding
from checker.rules import regulations, scoring
from checker.rules.ag676.fallback import quarter
from checker.rules.ag676.representativeness import HIGHEST_RATIO, LOWEST_RATIO
from checker.rules.assessment import outcome_across
from checker.rules.builtin.documents import NOT_REPRODUCED, WAIVER_EXPIRED, WAIVER_INVALID, WAIVER_UNUSED
from checker.rules.registry import RULES
from checker.rules.runner import Results

_WAIVER_REMARKS = {
    WAIVER_INVALID: WaiverStanding.INVALID,
    WAIVER_EXPIRED: WaiverStanding.EXPIRED,
    WAIVER_UNUSED: WaiverStanding.UNUSED,
}


def page_detail(
    results: Results,
    assessments: Sequence[Assessment],
    findings: Sequence[Finding],
    recomputed: Container[tuple[str, str]],
) -> PageDetail:
    facts = results.facts
    assessed = list(zip(results.cases, assessments, strict=True))
    return PageDetail(
        chapters={case.id: _chapter(case, assessment.findings) for case, assessment in assessed},
        documents=_standings(facts, findings, recomputed),
        share_limits=(LOWEST_RATIO, HIGHEST_RATIO),
        waivers=[row for case, assessment in assessed for row in _waivers(case, assessment.findings)],
        external_audits=_external_audits([case for case, assessment in assessed if assessment.score]),
        provisions=_provisions(facts, assessments),
        history_unseen=facts.history.unseen if facts.history else None,
    )


def _chapter(case: Case, findings: Sequence[Finding]) -> Chapter:
    bound = (
        value for value in case.facts.deployment.bound_to(case.id) if value.state == "set" and not value.is_override
    )
    months = production.months(case)
    return Chapter(
        lineage=[member.id for member in case.lineage],
        live_since=case.live_since,
        rationale=case.rationale,
        population=case.population,
        targets={metric: case.target(metric) for metric in METRICS},
        limits={metric: case.limit(metric) for metric in METRICS},
        bound_files=list(dict.fromkeys(value.file for value in bound)),
        sources=_sources(case),
        validations=validations.current_rates(case),
        datasets=[validations.shares(case, dataset, findings) for dataset in case.datasets],
        swept=validations.swept(case),
        cycles=validations.cycles(case),
        reviews=case.reviews,
        months=months,
        has_earlier_months=bool(months) and case.monitoring[0].period < months[0].period,
        fallback=production.fallback_table(case, findings),
        fallback_reviews=production.fallback_reviews(case),
    )


def _sources(case: Case) -> dict[str, list[Document]]:
    months = deadlines.monitored_months(case)
    sources: dict[str, Sequence[Document | None]] = {
        "8.1": [case.rationale],
        "8.2": [*case.datasets, case.population],
        "8.3": [analysis.validation for analysis in case.current],
        "8.4": [record for record in case.monitoring if record.period in months],
        "8.5": case.completed_reviews[-1:],
        "8.6": [case.drill, *case.latest_month],
        "8.7": [*case.records(FallbackReview)[-1:], *quarter(case)],
        "8.8": [case.cited],
    }
    return {rule: [document for document in documents if document] for rule, documents in sources.items()}


def _standings(
    facts: Facts, findings: Sequence[Finding], recomputed: Container[tuple[str, str]]
) -> dict[tuple[str, str], DocumentStanding]:
    contradicted = {
        finding.place.file for finding in findings if finding.code is NOT_REPRODUCED and finding.outcome is Outcome.FAIL
    }
    standings = {}
    for file, document in facts.index.documents.items():
        key = document.kind, document.id
        if key in recomputed:
            basis = Basis.RECOMPUTED
        elif not _is_computed(document):
            basis = Basis.REPORTED
        else:
            basis = Basis.CONTRADICTED if file in contradicted else Basis.COMPUTED
        standings[key] = DocumentStanding(file, basis, _approval_error(facts, document))
    return standings


def _is_computed(document: Document) -> bool:
    if isinstance(document, Validation | Monitoring):
        return document.source is not None
    return isinstance(document, Drill)


def _approval_error(facts: Facts, document: Document) -> str | None:
    if isinstance(document, Approvable) and needs_approval(document) and (error := facts.approval_error(document)):
        return error.message
    return None


def _waivers(case: Case, findings: Sequence[Finding]) -> Iterator[WaiverRow]:
    """Each of a threshold's waivers, with what the rules made of it."""
    remarks = {
        finding.subject: _WAIVER_REMARKS[finding.code] for finding in findings if finding.code in _WAIVER_REMARKS
    }
    for waiver in case.facts.index.about(case.id, Waiver):
        if waiver.id in remarks:
            yield WaiverRow(waiver, remarks[waiver.id])
        elif case.facts.approval_error(waiver):
            yield WaiverRow(waiver, WaiverStanding.VOID)
        elif case.threshold.status in ("draft", "production"):
            yield WaiverRow(waiver, WaiverStanding.IN_FORCE)
        else:
            yield WaiverRow(waiver, WaiverStanding.NOT_IN_USE)


def _external_audits(live: Sequence[Case]) -> list[ExternalAudit]:
    by_id = {audit.id: audit for case in live for audit in scoring.external_audits(case)}
    return list(by_id.values())


def _provisions(
    facts: Facts, assessments: Sequence[Assessment]
) -> dict[regulations.Provision, dict[str, Outcome | None]]:
    outcomes = [assessment.outcomes for assessment in assessments if assessment.score]
    if facts.index.has_invalid("threshold"):  # One that cannot be read may be in production.
        outcomes.append(dict.fromkeys(RULES, Outcome.INCONCLUSIVE))
    return {
        provision: {rule: outcome_across(rule, outcomes) for rule in provision.rules}
        for provision in regulations.PROVISIONS
    }
