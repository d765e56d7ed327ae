"""The last pages: waivers, maturity and the regulatory mapping."""

from collections import Counter
from typing import NamedTuple

from checker.documents.reviews import ExternalAudit
from checker.documents.waiver import Waiver
from checker.findings import Outcome
from checker.report import Report
from checker.rules import regulations, scoring
from checker.rules.builtin.documents import WAIVER_EXPIRED, WAIVER_INVALID, WAIVER_UNUSED
from checker.rules.registry import RULES
from checker.rules.regulations import Provision

MATURITY = {
    "below basic": "Something that the basic level needs is missing.",
    "basic": "Each threshold has a rationale, representative data that is not the vendor's, error rates by group "
    "within the limits, and a fallback.",
    "intermediate": "Every mandatory requirement is met, and a sweep of other pass marks is on record.",
    "advanced": "An external audit is on file too, and two successive reviews were within the disparity limits.",
}
_STANDINGS = {WAIVER_INVALID: "invalid", WAIVER_EXPIRED: "expired", WAIVER_UNUSED: "unused"}


class WaiverRow(NamedTuple):
    waiver: Waiver
    standing: str


def waivers(report: Report) -> list[WaiverRow]:
    """Each waiver of a threshold in this report, with what the rules made of it."""
    remarks = {one.subject: _STANDINGS[one.code] for one in report.findings if one.code in _STANDINGS}
    rows = []
    for one in report.assessments:
        for waiver in report.facts.index.about(one.threshold.id, Waiver):
            if remark := remarks.get(waiver.id):
                standing = remark
            elif flaw := report.facts.approval_error(waiver):
                standing = f"void: it {flaw.message}"
            else:
                standing = "in force" if one.threshold.status in ("draft", "production") else "not in use"
            rows.append(WaiverRow(waiver, standing))
    return rows


def maturities(report: Report) -> Counter[str]:
    """How many production thresholds are at each level."""
    levels = (scoring.maturity(one.score.level, one.outcomes) for one in report.assessments if one.score)
    return Counter(scoring.MATURITY[level] for level in levels)


def external_audits(report: Report) -> list[ExternalAudit]:
    """Those that count for some threshold."""
    audits = (audit for one in report.assessments if one.score for audit in scoring.external_audits(one.case))
    return list({audit.id: audit for audit in audits}.values())


def mapping(report: Report) -> dict[Provision, dict[str, Outcome | None]]:
    outcomes = [one.outcomes for one in report.assessments if one.score]
    if report.facts.index.has_invalid("threshold"):  # One that cannot be read may be in production.
        outcomes.append(dict.fromkeys(RULES, Outcome.INCONCLUSIVE))
    return {provision: regulations.standing(provision, outcomes) for provision in regulations.PROVISIONS}
