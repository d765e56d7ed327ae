"""A threshold's terms, and each test's outcome with what it rests on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from checker.documents.base import Document
from checker.documents.monitoring import Monitoring
from checker.documents.threshold import Condition, Test, Threshold
from checker.findings import Finding, Outcome
from checker.report import Assessment
from checker.report.page import Basis, Chapter, PageDetail
from checker.wording import join_words, pluralise


class EvidenceSource(NamedTuple):
    """One file, or the monitoring records taken together."""

    name: str
    basis: Basis


class TestVerdict(NamedTuple):
    rule: str
    outcome: Outcome
    evidence: list[str]
    sources: list[EvidenceSource]
    findings: list[Finding]


def together(findings: Iterable[Finding]) -> list[list[Finding]]:
    """Findings that have one cause and one remedy, such as each of twelve missing months."""
    grouped: dict[object, list[Finding]] = {}
    for finding in findings:
        cause = finding.code, finding.threshold, finding.remedy, finding.blocking, finding.place.file
        grouped.setdefault(cause, []).append(finding)
    return list(grouped.values())


def of(page: PageDetail, assessment: Assessment) -> list[TestVerdict]:
    documents = page.chapters[assessment.threshold.id].sources
    return [
        TestVerdict(
            rule,
            outcome,
            [line.text for line in assessment.evidence if line.rule == rule],
            _sources(page, documents.get(rule, ())),
            [finding for finding in assessment.findings if finding.rule == rule],
        )
        for rule, outcome in assessment.outcomes.items()
    ]


def _sources(page: PageDetail, documents: Sequence[Document]) -> list[EvidenceSource]:
    files: list[EvidenceSource] = []
    months: Counter[Basis] = Counter()
    for document in documents:
        standing = page.standing(document)
        if isinstance(document, Monitoring):
            months[standing.basis] += 1
        else:
            files.append(EvidenceSource(standing.file, standing.basis))
    return files + [EvidenceSource(pluralise(count, "monitoring record"), basis) for basis, count in months.items()]


def particulars(threshold: Threshold, chapter: Chapter) -> dict[str, str]:
    """The policy's other terms, by name."""
    gallery = threshold.gallery_size
    use = f"identification (1:N) among {gallery:,} people" if gallery else "verification (1:1)"
    targets = [f"{threshold.metric_name(metric)} at most {rate}" for metric, rate in chapter.targets.items() if rate]
    terms = {
        "Status": _status(threshold, chapter),
        "Use": f"{threshold.modality.capitalize()} {use}",
        "Model": f"{threshold.model}; scores from {threshold.score.min} to {threshold.score.max}",
        "Applies when": _condition(threshold.applies_when or {}),
        "Always reviewed when": "; or ".join(map(_condition, threshold.always_review_when)),
        "Targets": join_words(targets),
        "Fallback": _fallback(threshold),
        "Deployed through": join_words(chapter.bound_files),
        "Justification": chapter.rationale.justification if chapter.rationale else None,
    }
    return {name: text for name, text in terms.items() if text}


def _status(threshold: Threshold, chapter: Chapter) -> str:
    text = threshold.status.capitalize()
    if chapter.live_since:
        text += f", live since {chapter.live_since}"
    if threshold.retired_on:
        text += f", retired on {threshold.retired_on}"
    if threshold.replaces:
        text += f"; replaces {threshold.replaces}"
    return text


def _fallback(threshold: Threshold) -> str:
    fallback = threshold.fallback
    if not (fallback and fallback.methods):
        return ""
    methods = join_words((method.name for method in fallback.methods), "or")
    return f"{methods}, after {pluralise(fallback.after_failures, 'failure')} in a row"


def _condition(tests: Condition) -> str:
    return join_words(f"{name} is {_test(test)}" for name, test in tests.items())


def _test(test: Test) -> str:
    if test.any_of:
        return join_words(test.any_of, "or")
    limits = {"at least": test.at_least, "below": test.below}
    return join_words(f"{words} {limit}" for words, limit in limits.items() if limit is not None)
