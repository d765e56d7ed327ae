"""What each test's verdict rests on, and how far those figures have been checked."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from checker.documents.base import Document
from checker.documents.counts import METRICS
from checker.documents.drill import Drill
from checker.documents.names import GroupKey
from checker.documents.reviews import FallbackReview
from checker.documents.threshold import Condition, Test
from checker.findings import Finding, Outcome
from checker.model import deadlines
from checker.model.case import Case
from checker.render import phrases, sections
from checker.report import Report
from checker.rules.ag676.fallback import quarter
from checker.rules.assessment import Assessment
from checker.rules.builtin.documents import NOT_REPRODUCED
from checker.wording import join_words, pluralise


class EvidenceSource(NamedTuple):
    """One file, or the monitoring records taken together."""

    name: str
    basis: str


class TestVerdict(NamedTuple):
    rule: str
    outcome: Outcome
    evidence: list[str]
    sources: list[EvidenceSource]
    findings: list[Finding]


def together(findings: list[Finding]) -> list[list[Finding]]:
    """Findings that have one cause and one remedy, such as each of twelve missing months."""
    grouped: dict[object, list[Finding]] = {}
    for one in findings:
        grouped.setdefault((one.code, one.threshold, one.remedy, one.blocking, one.place.file), []).append(one)
    return list(grouped.values())


def flagged(findings: list[Finding], rule: str, file: str | None = None) -> dict[GroupKey, Outcome]:
    """The worst that a rule found about each group, anywhere or in one file."""
    about = [one for one in findings if one.rule == rule and file in (None, one.place.file)]
    about.sort(key=lambda one: -one.outcome.rank)
    return {GroupKey(one.attribute, one.group): one.outcome for one in about if one.attribute and one.group}


def basis(report: Report, record: Document) -> str:
    if (record.kind, record.id) in report.recomputed:
        return "recomputed"
    if not (isinstance(record, Drill) or getattr(record, "source", None)):
        return "reported"
    refuted = (one.place.file for one in report.findings if (one.code, one.outcome) == (NOT_REPRODUCED, Outcome.FAIL))
    return "contradicted" if report.facts.index.file(record) in refuted else "computed"


def of(report: Report, assessment: Assessment, findings: list[Finding]) -> list[TestVerdict]:
    evidence, documents = list(phrases.evidence(assessment.case, report.recomputed)), _documents(assessment.case)
    return [
        TestVerdict(
            rule,
            outcome,
            [text for about, text in evidence if about == rule],
            _sources(report, documents.get(rule, ())),
            [finding for finding in findings if finding.rule == rule],
        )
        for rule, outcome in sections.outcomes(assessment.outcomes, findings).items()
    ]


def _documents(case: Case) -> dict[str, Sequence[Document | None]]:
    months = deadlines.monitored_months(case)
    return {
        "8.1": [case.rationale],
        "8.2": [*case.datasets, case.population],
        "8.3": [analysis.validation for analysis in case.current],
        "8.4": [record for record in case.monitoring if record.period in months],
        "8.5": case.completed_reviews[-1:],
        "8.6": [case.drill, *case.latest_month],
        "8.7": [*case.records(FallbackReview)[-1:], *quarter(case)],
        "8.8": [case.cited],
    }


def _sources(report: Report, documents: Sequence[Document | None]) -> list[EvidenceSource]:
    known = list(filter(None, documents))
    sources = [
        EvidenceSource(report.facts.index.file(one), basis(report, one)) for one in known if one.kind != "monitoring"
    ]
    months = Counter(basis(report, one) for one in known if one.kind == "monitoring")
    return sources + [EvidenceSource(pluralise(count, "monitoring record"), word) for word, count in months.items()]


def particulars(case: Case) -> dict[str, str]:
    """The policy's other terms, by name."""
    threshold, rationale, fallback = case.threshold, case.rationale, case.threshold.fallback
    scale, gallery = threshold.score, threshold.gallery_size
    use = f"identification (1:N) among {gallery:,} people" if gallery else "verification (1:1)"
    targets = [f"{threshold.metric_name(m)} at most {rate}" for m in METRICS if (rate := case.target(m))]
    bound = [value for value in case.facts.deployment.bound_to(case.id) if value.state == "set" and not value.sibling]
    terms = {
        "Status": f"{threshold.status.capitalize()}"
        + (f", live since {case.live_since}" if case.live_since else "")
        + (f", retired on {threshold.retired_on}" if threshold.retired_on else "")
        + (f"; replaces {threshold.replaces}" if threshold.replaces else ""),
        "Use": f"{threshold.modality.capitalize()} {use}",
        "Model": f"{threshold.model}; scores from {scale.min} to {scale.max}",
        "Applies when": _condition(threshold.applies_when or {}),
        "Always reviewed when": "; or ".join(map(_condition, threshold.always_review_when)),
        "Targets": join_words(targets),
        "Fallback": f"{join_words((method.name for method in fallback.methods), 'or')}, after "
        f"{pluralise(fallback.after_failures, 'failure')} in a row"
        if fallback and fallback.methods
        else "",
        "Deployed through": join_words(dict.fromkeys(value.file for value in bound)),
        "Justification": (rationale and rationale.justification) or "",
    }
    return {name: text for name, text in terms.items() if text}


def _condition(tests: Condition) -> str:
    def spelt(test: Test) -> str:
        limits = (("at least", test.at_least), ("below", test.below))
        return join_words(test.any_of, "or") or join_words(
            f"{word} {limit}" for word, limit in limits if limit is not None
        )

    return join_words(f"{name} is {spelt(test)}" for name, test in tests.items())
