"""The biometric performance figures of NIST SP 800-63A and 800-63B, for organisations that opt in."""

from collections.abc import Callable, Iterator

from checker.documents.names import GroupKey
from checker.findings import Category, Code, Codes, Finding, Outcome
from checker.model.analysis import Analysis
from checker.model.case import Case
from checker.model.criteria import Criterion, CriterionKind, CriterionState, RateResult, over_overall
from checker.model.facts import Facts
from checker.model.limits import NIST_ADVISED_FNMR, NIST_AUTHENTICATION, NIST_PROOFING, profile_criteria
from checker.rules.rule import Result, Rule, Untested
from checker.wording import percent, ratio_text

PROOFING_CODES = Codes(NIST_PROOFING, waivable=True)
PROOFING_FMR = PROOFING_CODES.add(
    "63a-fmr", Outcome.FAIL, Category.FITNESS, "FMR is above 1 in 10,000, or FPIR above 1 in 1,000."
)
PROOFING_FNMR = PROOFING_CODES.add("63a-fnmr", Outcome.FAIL, Category.FITNESS, "FNMR is above 1%.")
PROOFING_GROUP = PROOFING_CODES.add(
    "63a-group", Outcome.FAIL, Category.FITNESS, "A group's rate is above 1.25 times the overall rate."
)
PROOFING_REVIEW = PROOFING_CODES.add(
    "63a-review", Outcome.FAIL, Category.FITNESS, "A search's match is not reviewed by a person."
)
PROOFING_TESTER = PROOFING_CODES.add(
    "63a-tester", Outcome.FAIL, Category.FITNESS, "No third party ran a current validation."
)

AUTHENTICATION_CODES = Codes(NIST_AUTHENTICATION, waivable=True)
AUTHENTICATION_FMR = AUTHENTICATION_CODES.add(
    "63b-fmr", Outcome.FAIL, Category.FITNESS, "FMR is above 1 in 10,000, overall or in a group."
)
AUTHENTICATION_FNMR = AUTHENTICATION_CODES.add(
    "63b-fnmr", Outcome.WARNING, Category.FITNESS, "Warning: FNMR is 5% or more."
)
AUTHENTICATION_VOICE = AUTHENTICATION_CODES.add(
    "63b-voice", Outcome.FAIL, Category.FITNESS, "The threshold compares voices."
)

PROOFING_RATE = {"fmr": PROOFING_FMR, "fnmr": PROOFING_FNMR}


def _chosen(profile: str) -> Callable[[Facts], bool]:
    return lambda facts: facts.index.governance is not None and profile in facts.index.governance.profiles


def _proofing(case: Case) -> Iterator[Result]:
    threshold = case.threshold
    if not case.current:
        yield Untested()
    for analysis in case.current:
        for criterion in profile_criteria(NIST_PROOFING, searches=threshold.searches):
            if criterion.is_rate:
                yield from _rates(case, analysis, criterion, PROOFING_RATE[criterion.metric])
            else:
                yield from _groups_near_overall(case, analysis, criterion)
    if threshold.searches and not threshold.review_all:
        message = "a search can lead to a decline without a person reviewing its match"
        yield PROOFING_REVIEW.finding(message, "set `review_all: true` under `escalation`", case.locate("escalation"))
    if case.current and not any(_is_by_third_party(case, analysis) for analysis in case.current):
        place = case.at(case.current[0].validation, "run_by")
        yield PROOFING_TESTER.finding(
            "no current validation was run by a third party", "have a laboratory test it", place
        )


def _authentication(case: Case) -> Iterator[Result]:
    if "voice" in case.threshold.modality:
        message = "the profile does not allow voice comparison for authentication"
        yield AUTHENTICATION_VOICE.finding(
            message, "use another factor, or leave this profile", case.locate("modality")
        )
    if not case.current:
        yield Untested()
    for analysis in case.current:
        for criterion in profile_criteria(NIST_AUTHENTICATION, searches=case.threshold.searches):
            yield from _rates(case, analysis, criterion, AUTHENTICATION_FMR)
        fnmr = analysis.overall("fnmr")
        if fnmr and fnmr.rate >= NIST_ADVISED_FNMR:
            message = f"FNMR is {percent(fnmr.rate)}; the profile advises under {percent(NIST_ADVISED_FNMR)}"
            yield AUTHENTICATION_FNMR.finding(
                message, "improve the capture or the model", case.at(analysis.validation, "overall")
            )


def _is_by_third_party(case: Case, analysis: Analysis) -> bool:
    return analysis.validation.run_by.party == "third-party" and not case.vendor_ran(analysis.validation)


def _rates(case: Case, analysis: Analysis, criterion: Criterion, code: Code) -> Iterator[Finding]:
    if criterion.kind is CriterionKind.EACH_GROUP:
        for group in analysis.rows:
            yield from _rate(case, analysis, criterion, code, group)
    else:
        yield from _rate(case, analysis, criterion, code, None)


def _rate(
    case: Case, analysis: Analysis, criterion: Criterion, code: Code, group: GroupKey | None
) -> Iterator[Finding]:
    """One group's rate, or everyone's. With no comparisons, it could be anything."""
    name = case.threshold.metric_name(criterion.metric)
    if group:
        name += f" for {analysis.rows[group].name}"
        rate = analysis.rates[criterion.metric].get(group)
        place = case.at(analysis.validation, *analysis.keys_of(group))
    else:
        rate = analysis.overall(criterion.metric)
        place = case.at(analysis.validation, "overall")

    result = RateResult(criterion, rate, group) if rate else None
    above = f"above the profile's {percent(criterion.limit)}"
    if result is None or result.state is CriterionState.UNPROVEN:
        message = f"{name} could be {percent(result.needed if result else 1)}, {above}"
        remedy = "collect more data; `agcheck plan` sizes it"
        yield code.finding(message, remedy, place, group=group, outcome=Outcome.INCONCLUSIVE)
    elif result.state is CriterionState.MISSED:
        message = f"{name} is {percent(result.rate.rate, 4)}, {above}"
        yield code.finding(message, case.better_mark(analysis.validation), place, group=group)


def _groups_near_overall(case: Case, analysis: Analysis, criterion: Criterion) -> Iterator[Finding]:
    metric, limit = criterion.metric, criterion.limit
    for result in over_overall(criterion, analysis.rates[metric]):
        if result.group and result.state is CriterionState.MISSED:
            yield PROOFING_GROUP.finding(
                f"{case.threshold.metric_name(metric)} for {analysis.rows[result.group].name} is "
                f"{ratio_text(result.ratio, limit)} the overall rate; the profile allows {ratio_text(limit)}",
                "improve the capture or the model for this group",
                case.at(analysis.validation, *analysis.keys_of(result.group)),
                group=result.group,
                subject=metric,
            )


_SHARED = (
    "A rate above its figure fails, and one whose upper bound is above it is inconclusive. A profile closes gates "
    "and leaves the score alone. It covers these figures only, not the rest of the guideline."
)

PROOFING = Rule(
    id=PROOFING_CODES.rule,
    title="NIST identity proofing",
    clause="NIST SP 800-63A-4, when governance lists it under `profiles`",
    summary="FMR is at most 1 in 10,000, FNMR at most 1%, and no group is more than 25% worse than overall.",
    reading="A third party runs the test. For identification, FPIR is at most 1 in 1,000, and a person reviews a match "
    f"before anyone is declined. Groups are compared with the overall rate on the same pairs. {_SHARED}",
    remedy="Find a pass mark with `agcheck calibrate`, and have a laboratory confirm it.",
    codes=tuple(PROOFING_CODES),
    check=_proofing,
    reads=frozenset({"validation"}),
    applies=_chosen(NIST_PROOFING),
)

AUTHENTICATION = Rule(
    id=AUTHENTICATION_CODES.rule,
    title="NIST authentication",
    clause="NIST SP 800-63B-4, when governance lists it under `profiles`",
    summary="FMR is at most 1 in 10,000 in every group, and voice is not used.",
    reading=f"An FNMR of 5% or more gives a warning. {_SHARED}",
    remedy="Find a pass mark with `agcheck calibrate`.",
    codes=tuple(AUTHENTICATION_CODES),
    check=_authentication,
    reads=frozenset({"validation"}),
    applies=_chosen(NIST_AUTHENTICATION),
)
