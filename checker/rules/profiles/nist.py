"""The biometric performance figures of NIST SP 800-63A and 800-63B, for organisations that opt in."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from checker.documents.counts import METRICS, Metric
from checker.documents.names import GroupKey
from checker.findings import Finding
from checker.model.analysis import Analysis
from checker.model.case import Case
from checker.model.facts import Facts
from checker.rules.rule import UNTESTED, Rule, fail, inconclusive, warn
from checker.wording import percent, ratio_text

MAX_FMR, MAX_FPIR = Fraction(1, 10_000), Fraction(1, 1000)
MAX_FNMR_PROOFING, ADVISED_FNMR = Fraction(1, 100), Fraction(5, 100)
MAX_OVER_OVERALL = Fraction(5, 4)


def _chosen(profile: str) -> Callable[[Facts], bool]:
    return lambda facts: facts.index.governance is not None and profile in facts.index.governance.profiles


def _at_most(
    case: Case, analysis: Analysis, code: str, metric: Metric, most: Fraction, group: GroupKey | None = None
) -> Iterator[Finding]:
    rate = analysis.rates[metric].get(group) if group else analysis.overall(metric)
    if rate is None or rate.high > most:
        place = case.at(analysis.validation, *(analysis.keys_of(group) if group else ("overall",)))
        name = case.threshold.metric_name(metric) + (f" for {analysis.rows[group].name}" if group else "")
        if rate and rate.rate > most:
            message = f"{name} is {percent(rate.rate, 4)}, above the profile's {percent(most)}"
            yield fail(code, message, case.better_mark(analysis.validation), place, group=group)
        else:
            message = f"{name} could be {percent(rate.high if rate else 1)}, above the profile's {percent(most)}"
            yield inconclusive(code, message, "collect more data; `agcheck plan` sizes it", place, group=group)


def _proofing(case: Case) -> Iterator[Finding]:
    threshold = case.threshold
    if not case.current:
        yield UNTESTED
    for analysis in case.current:
        yield from _at_most(case, analysis, "63a-fmr", "fmr", MAX_FPIR if threshold.searches else MAX_FMR)
        yield from _at_most(case, analysis, "63a-fnmr", "fnmr", MAX_FNMR_PROOFING)
        for metric in METRICS:
            yield from _groups_near_overall(case, analysis, metric)
    if threshold.searches and not threshold.review_all:
        message = "a search can lead to a decline without a person reviewing its match"
        yield fail("63a-review", message, "set `review_all: true` under `escalation`", case.locate("escalation"))
    tested = (analysis.validation for analysis in case.current)
    if case.current and not any(v.run_by.party == "third-party" and not case.vendor_ran(v) for v in tested):
        place = case.at(case.current[0].validation, "run_by")
        yield fail("63a-tester", "no current validation was run by a third party", "have a laboratory test it", place)


def _groups_near_overall(case: Case, analysis: Analysis, metric: Metric) -> Iterator[Finding]:
    """The overall rate is over the same pairs as the groups', since unmatched impostor pairs are easier."""
    rates = analysis.rates[metric]
    for key, rate in rates.items():
        peers = [peer for other, peer in rates.items() if other.attribute == key.attribute]
        overall = Fraction(sum(peer.errors for peer in peers), sum(peer.trials for peer in peers))
        if rate.rate > MAX_OVER_OVERALL * overall:
            yield fail(
                "63a-group",
                f"{case.threshold.metric_name(metric)} for {analysis.rows[key].name} is "
                f"{ratio_text(rate.rate / overall, MAX_OVER_OVERALL)} the overall rate; the profile allows 1.25x",
                "improve the capture or the model for this group",
                case.at(analysis.validation, *analysis.keys_of(key)),
                group=key,
                subject=metric,
            )


def _authentication(case: Case) -> Iterator[Finding]:
    if "voice" in case.threshold.modality:
        message = "the profile does not allow voice comparison for authentication"
        yield fail("63b-voice", message, "use another factor, or leave this profile", case.locate("modality"))
    if not case.current:
        yield UNTESTED
    for analysis in case.current:
        for group in (None, *analysis.rows):
            yield from _at_most(case, analysis, "63b-fmr", "fmr", MAX_FMR, group)
        if (fnmr := analysis.overall("fnmr")) and fnmr.rate >= ADVISED_FNMR:
            message = f"FNMR is {percent(fnmr.rate)}; the profile advises under 5%"
            yield warn("63b-fnmr", message, "improve the capture or the model", case.at(analysis.validation, "overall"))


_SHARED = (
    "A rate above its figure fails, and one whose upper bound is above it is inconclusive. A profile closes gates "
)
_SHARED += "and leaves the score alone. It covers these figures only, not the rest of the guideline."

PROOFING = Rule(
    id="nist-800-63a",
    title="NIST identity proofing",
    clause="NIST SP 800-63A-4, when governance lists it under `profiles`",
    summary="FMR is at most 1 in 10,000, FNMR at most 1%, and no group is more than 25% worse than overall.",
    reading="A third party runs the test. For identification, FPIR is at most 1 in 1,000, and a person reviews a match "
    f"before anyone is declined. Groups are compared with the overall rate on the same pairs. {_SHARED}",
    remedy="Find a pass mark with `agcheck calibrate`, and have a laboratory confirm it.",
    codes={
        "63a-fmr": "FMR is above 1 in 10,000, or FPIR above 1 in 1,000.",
        "63a-fnmr": "FNMR is above 1%.",
        "63a-group": "A group's rate is above 1.25 times the overall rate.",
        "63a-review": "A search's match is not reviewed by a person.",
        "63a-tester": "No third party ran a current validation.",
    },
    check=_proofing,
    reads=frozenset({"validation"}),
    applies=_chosen("nist-800-63a"),
)

AUTHENTICATION = Rule(
    id="nist-800-63b",
    title="NIST authentication",
    clause="NIST SP 800-63B-4, when governance lists it under `profiles`",
    summary="FMR is at most 1 in 10,000 in every group, and voice is not used.",
    reading=f"An FNMR of 5% or more gives a warning. {_SHARED}",
    remedy="Find a pass mark with `agcheck calibrate`.",
    codes={
        "63b-fmr": "FMR is above 1 in 10,000, overall or in a group.",
        "63b-fnmr": "Warning: FNMR is 5% or more.",
        "63b-voice": "The threshold compares voices.",
    },
    check=_authentication,
    reads=frozenset({"validation"}),
    applies=_chosen("nist-800-63b"),
)
