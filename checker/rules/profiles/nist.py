"""The biometric performance figures of NIST SP 800-63A and 800-63B, for organisations that opt in."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from checker.documents.counts import METRICS, Metric
from checker.documents.names import GroupKey
from checker.findings import Category, Code, Codes, Finding, Outcome
from checker.model.analysis import Analysis
from checker.model.case import Case
from checker.model.facts import Facts
from checker.rules.rule import Result, Rule, Untested
from checker.wording import percent, ratio_text

PROOFING_CODES = Codes("nist-800-63a", waivable=True)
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

AUTHENTICATION_CODES = Codes("nist-800-63b", waivable=True)
AUTHENTICATION_FMR = AUTHENTICATION_CODES.add(
    "63b-fmr", Outcome.FAIL, Category.FITNESS, "FMR is above 1 in 10,000, overall or in a group."
)
AUTHENTICATION_FNMR = AUTHENTICATION_CODES.add(
    "63b-fnmr", Outcome.WARNING, Category.FITNESS, "Warning: FNMR is 5% or more."
)
AUTHENTICATION_VOICE = AUTHENTICATION_CODES.add(
    "63b-voice", Outcome.FAIL, Category.FITNESS, "The threshold compares voices."
)


MAX_FMR, MAX_FPIR = Fraction(1, 10_000), Fraction(1, 1000)
MAX_FNMR_PROOFING, ADVISED_FNMR = Fraction(1, 100), Fraction(5, 100)
MAX_OVER_OVERALL = Fraction(5, 4)


def _chosen(profile: str) -> Callable[[Facts], bool]:
    return lambda facts: facts.index.governance is not None and profile in facts.index.governance.profiles


def _at_most(
    case: Case, analysis: Analysis, code: Code, metric: Metric, most: Fraction, group: GroupKey | None = None
) -> Iterator[Finding]:
    rate = analysis.rates[metric].get(group) if group else analysis.overall(metric)
    if rate is None or rate.high > most:
        place = case.at(analysis.validation, *(analysis.keys_of(group) if group else ("overall",)))
        name = case.threshold.metric_name(metric) + (f" for {analysis.rows[group].name}" if group else "")
        if rate and rate.rate > most:
            message = f"{name} is {percent(rate.rate, 4)}, above the profile's {percent(most)}"
            yield code.finding(message, case.better_mark(analysis.validation), place, group=group)
        else:
            message = f"{name} could be {percent(rate.high if rate else 1)}, above the profile's {percent(most)}"
            yield code.finding(
                message, "collect more data; `agcheck plan` sizes it", place, group=group, outcome=Outcome.INCONCLUSIVE
            )


def _proofing(case: Case) -> Iterator[Result]:
    threshold = case.threshold
    if not case.current:
        yield Untested()
    for analysis in case.current:
        yield from _at_most(case, analysis, PROOFING_FMR, "fmr", MAX_FPIR if threshold.searches else MAX_FMR)
        yield from _at_most(case, analysis, PROOFING_FNMR, "fnmr", MAX_FNMR_PROOFING)
        for metric in METRICS:
            yield from _groups_near_overall(case, analysis, metric)
    if threshold.searches and not threshold.review_all:
        message = "a search can lead to a decline without a person reviewing its match"
        yield PROOFING_REVIEW.finding(message, "set `review_all: true` under `escalation`", case.locate("escalation"))
    tested = (analysis.validation for analysis in case.current)
    if case.current and not any(v.run_by.party == "third-party" and not case.vendor_ran(v) for v in tested):
        place = case.at(case.current[0].validation, "run_by")
        yield PROOFING_TESTER.finding(
            "no current validation was run by a third party", "have a laboratory test it", place
        )


def _groups_near_overall(case: Case, analysis: Analysis, metric: Metric) -> Iterator[Finding]:
    """The overall rate is over the same pairs as the groups', since unmatched impostor pairs are easier."""
    rates = analysis.rates[metric]
    for key, rate in rates.items():
        peers = [peer for other, peer in rates.items() if other.attribute == key.attribute]
        overall = Fraction(sum(peer.errors for peer in peers), sum(peer.trials for peer in peers))
        if rate.rate > MAX_OVER_OVERALL * overall:
            yield PROOFING_GROUP.finding(
                f"{case.threshold.metric_name(metric)} for {analysis.rows[key].name} is "
                f"{ratio_text(rate.rate / overall, MAX_OVER_OVERALL)} the overall rate; the profile allows 1.25x",
                "improve the capture or the model for this group",
                case.at(analysis.validation, *analysis.keys_of(key)),
                group=key,
                subject=metric,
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
        for group in (None, *analysis.rows):
            yield from _at_most(case, analysis, AUTHENTICATION_FMR, "fmr", MAX_FMR, group)
        if (fnmr := analysis.overall("fnmr")) and fnmr.rate >= ADVISED_FNMR:
            message = f"FNMR is {percent(fnmr.rate)}; the profile advises under 5%"
            yield AUTHENTICATION_FNMR.finding(
                message, "improve the capture or the model", case.at(analysis.validation, "overall")
            )


_SHARED = (
    "A rate above its figure fails, and one whose upper bound is above it is inconclusive. A profile closes gates "
)
_SHARED += "and leaves the score alone. It covers these figures only, not the rest of the guideline."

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
    applies=_chosen("nist-800-63a"),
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
    applies=_chosen("nist-800-63b"),
)
