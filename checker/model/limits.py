"""The criteria that a threshold is held to: its targets, its disparity limits and the figures of a profile."""

from fractions import Fraction

from checker.documents.counts import METRICS, Metric
from checker.documents.names import GroupKey
from checker.model.analysis import Analysis
from checker.model.case import Case
from checker.model.criteria import Criterion, CriterionKind, DisparityResult, RateResult

LAW_ENFORCEMENT_FMR_LIMIT = Fraction(2)
_NEGLIGIBLE_SHARE_OF_TARGET = Fraction(1, 10)

NIST_PROOFING = "nist-800-63a"
NIST_AUTHENTICATION = "nist-800-63b"
NIST_ADVISED_FNMR = Fraction(5, 100)
"""Authentication should stay under this. It is advice, and so no criterion."""
_NIST_MAX_FMR = Fraction(1, 10_000)
_NIST_MAX_FPIR = Fraction(1, 1000)
_NIST_MAX_FNMR = Fraction(1, 100)
_NIST_MAX_OVER_OVERALL = Fraction(5, 4)


def target_criterion(case: Case, metric: Metric) -> Criterion | None:
    """None where the rationale gives no target."""
    target = case.target(metric)
    return Criterion(CriterionKind.OVERALL, metric, target.value) if target else None


def disparity_criterion(case: Case, metric: Metric) -> Criterion | None:
    """None where there is no governance to give a limit."""
    limit = case.limit(metric)
    if limit is None:
        return None
    return disparity_within(Fraction(limit), metric, case, is_law_enforcement=case.is_law_enforcement)


def disparity_within(limit: Fraction, metric: Metric, case: Case | None, *, is_law_enforcement: bool) -> Criterion:
    """The criterion for any disparity limit, such as one that is given as an option."""
    negligible_rate = _negligible_rate(case, metric) if case else None
    return Criterion(
        CriterionKind.DISPARITY, metric, limit, negligible_rate=negligible_rate, needs_bound=is_law_enforcement
    )


def _negligible_rate(case: Case, metric: Metric) -> Fraction | None:
    """Governance's negligible rate, where it is at most a tenth of this threshold's target."""
    if case.governance is None or case.governance.negligible_rate is None:
        return None
    rate, target = getattr(case.governance.negligible_rate, metric), case.target(metric)
    if rate and target and rate.value <= target.value * _NEGLIGIBLE_SHARE_OF_TARGET:
        return Fraction(rate.value)
    return None


def is_too_loose(limit: Fraction | float, metric: Metric, *, is_law_enforcement: bool) -> bool:
    """Whether a disparity limit is above the most that the sector may set."""
    return is_law_enforcement and metric == "fmr" and limit > LAW_ENFORCEMENT_FMR_LIMIT


def profile_criteria(profile: str, *, searches: bool) -> list[Criterion]:
    if profile == NIST_PROOFING:
        return [
            Criterion(CriterionKind.OVERALL, "fmr", _NIST_MAX_FPIR if searches else _NIST_MAX_FMR, profile),
            Criterion(CriterionKind.OVERALL, "fnmr", _NIST_MAX_FNMR, profile),
            *(Criterion(CriterionKind.OVER_OVERALL, metric, _NIST_MAX_OVER_OVERALL, profile) for metric in METRICS),
        ]
    if profile == NIST_AUTHENTICATION:
        return [
            Criterion(CriterionKind.OVERALL, "fmr", _NIST_MAX_FMR, profile),
            Criterion(CriterionKind.EACH_GROUP, "fmr", _NIST_MAX_FMR, profile),
        ]
    raise ValueError(f"there is no profile `{profile}`")


def assess_target(case: Case, analysis: Analysis, metric: Metric) -> RateResult[GroupKey] | None:
    """A validation's overall rate against the target. None where there is no target, or no such rate."""
    criterion, rate = target_criterion(case, metric), analysis.overall(metric)
    return RateResult(criterion, rate) if criterion and rate else None


def assess_disparity(case: Case, analysis: Analysis, metric: Metric) -> DisparityResult[GroupKey] | None:
    """A validation's groups against the limit, or None where there is none. `Analysis.unrated` groups are left out."""

    def assessed() -> DisparityResult[GroupKey] | None:
        criterion = disparity_criterion(case, metric)
        return DisparityResult(criterion, analysis.rates[metric]) if criterion else None

    return case.once((DisparityResult, analysis.validation.id, metric), assessed)


def is_within_disparity_limit(case: Case, analysis: Analysis, metric: Metric) -> bool:
    """Whether every group has this rate, and the ratio between them is within the limit or negligible."""
    result = assess_disparity(case, analysis, metric)
    return result is not None and result.is_within and not analysis.unrated(metric)
