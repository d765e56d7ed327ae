"""The last pages: waivers and maturity."""

from collections import Counter

from checker.report import Report
from checker.report.page import PageDetail, WaiverRow, WaiverStanding

MATURITY = {
    "below basic": "Something that the basic level needs is missing.",
    "basic": "Each threshold has a rationale, representative data that is not the vendor's, error rates by group "
    "within the limits, and a fallback.",
    "intermediate": "Every mandatory requirement is met, and a sweep of other pass marks is on record.",
    "advanced": "An external audit is on file too, and two successive reviews were within the disparity limits.",
}


def waivers_in_force(page: PageDetail) -> int:
    return sum(row.standing is WaiverStanding.IN_FORCE for row in page.waivers)


def waiver_standing(page: PageDetail, row: WaiverRow) -> str:
    if row.standing is WaiverStanding.VOID:
        return f"{row.standing}: it {page.standing(row.waiver).approval_error}"
    return row.standing


def maturities(report: Report) -> Counter[str]:
    """How many production thresholds are at each level."""
    return Counter(assessment.maturity for assessment in report.assessments if assessment.maturity)
