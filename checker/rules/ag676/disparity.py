"""Test 8.3: no group's error rate is too many times another's."""

from collections.abc import Iterator
from fractions import Fraction

from checker.documents.counts import METRICS, TRIALS, Metric
from checker.documents.names import GroupKey
from checker.findings import Category, Codes, Finding, Outcome
from checker.model.analysis import Analysis
from checker.model.case import Case
from checker.model.criteria import DisparityReason, DisparityResult
from checker.model.limits import LAW_ENFORCEMENT_FMR_LIMIT, assess_disparity, disparity_criterion, is_too_loose
from checker.rules.rule import Result, Rule, Untested
from checker.stats.disparity import Disparity
from checker.wording import join_words, percent, ratio_text

CODES = Codes("8.3", waivable=False)
NO_ANALYSIS = CODES.add(
    "no-analysis", Outcome.FAIL, Category.FITNESS, "No validation is at the present model and pass mark."
)
NOT_DISAGGREGATED = CODES.add(
    "not-disaggregated", Outcome.FAIL, Category.FITNESS, "A validation has fewer than two groups."
)
GROUP_OMITTED = CODES.add(
    "group-omitted",
    Outcome.FAIL,
    Category.FITNESS,
    "A validation leaves out a group of its dataset or of the population.",
)
FMR_DISPARITY = CODES.add("fmr-disparity", Outcome.FAIL, Category.FITNESS, "The FMR ratio is above the limit.")
FNMR_DISPARITY = CODES.add("fnmr-disparity", Outcome.FAIL, Category.FITNESS, "The FNMR ratio is above the limit.")
FMR_UNBOUNDED = CODES.add(
    "fmr-unbounded", Outcome.FAIL, Category.FITNESS, "One group has no false match and another has some."
)
FNMR_UNBOUNDED = CODES.add(
    "fnmr-unbounded", Outcome.FAIL, Category.FITNESS, "One group has no false non-match and another has some."
)
NO_COMPARISONS = CODES.add(
    "no-comparisons",
    Outcome.INCONCLUSIVE,
    Category.FITNESS,
    "Inconclusive: a group has no genuine, or no impostor, comparisons.",
)
NO_ERRORS = CODES.add("no-errors", Outcome.INCONCLUSIVE, Category.FITNESS, "Inconclusive: no group has any error.")
NEGLIGIBLE = CODES.add("negligible", Outcome.PASS, Category.FITNESS, "Note: the metric passed by `negligible_rate`.")
LIMIT_TOO_LOOSE = CODES.add(
    "limit-too-loose", Outcome.FAIL, Category.FITNESS, "The FMR limit is above 2 in law enforcement."
)
GALLERY_TOO_SMALL = CODES.add(
    "gallery-too-small", Outcome.FAIL, Category.FITNESS, "Searches were measured on under 90% of the declared gallery."
)
WRONG_MODE = CODES.add("wrong-mode", Outcome.FAIL, Category.FITNESS, "A 1:1 threshold rests on a test of searches.")


DISPARITY = {"fmr": FMR_DISPARITY, "fnmr": FNMR_DISPARITY}
UNBOUNDED = {"fmr": FMR_UNBOUNDED, "fnmr": FNMR_UNBOUNDED}

SMALLEST_GALLERY = Fraction(9, 10)


def check(case: Case) -> Iterator[Result]:
    yield from _settings(case)
    if not case.current:
        yield NO_ANALYSIS.finding(
            f"no validation gives error rates for {case.threshold.model} at a pass mark of {case.threshold.pass_mark}",
            f"agcheck evaluate SCORES --threshold {case.id}, or for a laboratory's figures: agcheck new validation ID",
            case.locate("pass_mark"),
        )
    for analysis in case.current:
        yield from _gallery(case, analysis)
        yield from _omitted_groups(case, analysis)
        if len(analysis.rows) > 1:
            for metric in METRICS:
                yield from compare_groups(case, analysis, metric)


def _settings(case: Case) -> Iterator[Finding]:
    criterion = disparity_criterion(case, "fmr")
    if case.governance is None or criterion is None:
        return
    if is_too_loose(criterion.limit, "fmr", is_law_enforcement=case.is_law_enforcement):
        yield LIMIT_TOO_LOOSE.finding(
            f"the FMR disparity limit is {case.limit('fmr')}, "
            f"and in law enforcement the most is {LAW_ENFORCEMENT_FMR_LIMIT}",
            f"lower it to {LAW_ENFORCEMENT_FMR_LIMIT} or less, and approve governance again",
            case.at(case.governance, "max_disparity", "fmr"),
        )


def _gallery(case: Case, analysis: Analysis) -> Iterator[Finding]:
    validation, declared = analysis.validation, case.threshold.gallery_size
    place = case.at(validation, "gallery_size")
    if declared and (validation.gallery_size or 1) < declared * SMALLEST_GALLERY:
        measured = f"a gallery of {validation.gallery_size:,}" if validation.gallery_size else "1:1 comparisons"
        message = f"the rates were measured on {measured}, and the threshold searches {declared:,} people"
        yield GALLERY_TOO_SMALL.finding(message, "measure searches of at least 90% of that gallery", place)
    elif validation.searches and not declared:
        message = "the rates were measured on searches, and the threshold makes 1:1 comparisons"
        yield WRONG_MODE.finding(message, "validate on 1:1 comparisons", place)


def _omitted_groups(case: Case, analysis: Analysis) -> Iterator[Finding]:
    validation, dataset = analysis.validation, case.dataset_of(analysis.validation)
    place = case.at(validation, "groups")
    if len(analysis.rows) < 2:
        message = f"the validation `{validation.id}` does not break its error rates down by group"
        yield NOT_DISAGGREGATED.finding(message, "give counts for every group under `groups`", place)
        return
    expected = {**(dataset.counts if dataset else {}), **(case.population.shares if case.population else {})}
    for key in expected:
        if key not in analysis.rows:
            message = f"the validation `{validation.id}` leaves out {case.group_name(key)}"
            remedy = "add this group's counts under `groups`, or spell it the same way in every document"
            yield GROUP_OMITTED.finding(message, remedy, place, group=key)


def compare_groups(case: Case, analysis: Analysis, metric: Metric) -> Iterator[Result]:
    """One metric of one validation against the limit."""
    validation, name = analysis.validation, case.threshold.metric_name(metric)
    for key in analysis.unrated(metric):
        message = f"{analysis.rows[key].name} has no {TRIALS[metric]} comparisons, so its {name} is unknown"
        place = case.at(validation, *analysis.keys_of(key))
        yield NO_COMPARISONS.finding(message, "add some for this group", place, group=key, subject=metric)

    result = assess_disparity(case, analysis, metric)
    if result is None or result.disparity is None:
        yield Untested()
    elif result.reason is DisparityReason.NEGLIGIBLE:
        bound = f"{case.limit(metric)}x of {percent(result.criterion.negligible_rate)}"
        message = f"{name} passes as negligible: every group's upper bound is within {bound}"
        yield NEGLIGIBLE.finding(message, "", case.at(validation, "groups"), subject=metric)
    elif result.reason is DisparityReason.NO_ERRORS:
        message = f"no group has a single error, so the {name} ratio cannot be computed"
        remedy = "collect more comparisons, or set `negligible_rate` in governance, at most a tenth of the target"
        yield NO_ERRORS.finding(message, remedy, case.at(validation, "groups"), subject=metric)
    elif result.reason is DisparityReason.UNBOUNDED:
        yield _unbounded(case, analysis, result, result.disparity.highest)
    elif not result.is_within:
        yield _above_limit(case, analysis, metric, result.disparity)


def _above_limit(case: Case, analysis: Analysis, metric: Metric, disparity: Disparity[GroupKey]) -> Finding:
    name, limit = case.threshold.metric_name(metric), case.limit(metric)
    label = f"{_rate_for(analysis, metric, disparity.highest)}, against {_rate_for(analysis, metric, disparity.lowest)}"
    within = [f"{attribute} {ratio_text(own.ratio)}" for attribute, own in analysis.by_attribute(metric).items()]
    if within:
        label += f" (within attributes: {join_words(within)})"
    return DISPARITY[metric].finding(
        f"{name} differs {ratio_text(disparity.ratio, limit)} between groups; the limit is {ratio_text(limit)}",
        case.better_mark(analysis.validation),
        case.at(analysis.validation, *analysis.keys_of(disparity.highest)),
        label=label,
        group=disparity.highest,
    )


def _unbounded(case: Case, analysis: Analysis, result: DisparityResult[GroupKey], highest: GroupKey) -> Finding:
    """Some groups have no errors. The remedy is more data only where that could bring the ratio within the limit."""
    criterion, rates, metric = result.criterion, result.rates, result.criterion.metric
    errorless = [key for key, rate in rates.items() if not rate.errors]
    others = DisparityResult(criterion, {key: rate for key, rate in rates.items() if rate.errors})
    remedy = case.better_mark(analysis.validation)
    if others.ratio is not None and not criterion.allows(others.ratio):
        outlook = f"more data for them will not clear it, as the other groups differ {ratio_text(others.ratio)}"
    elif all(rates[key].high * criterion.limit >= rates[highest].rate for key in errorless):
        outlook = "more data for them could clear it"
        remedy = f"agcheck plan --threshold {case.id}"
    else:
        outlook = "more data is unlikely to clear it, as even their upper bound is too low"
    error = "false match" if metric == "fmr" else "false non-match"
    return UNBOUNDED[metric].finding(
        f"the {case.threshold.metric_name(metric)} ratio has no bound: there is no {error} for "
        f"{join_words(analysis.rows[key].name for key in errorless)}; {outlook}",
        remedy,
        case.at(analysis.validation, *analysis.keys_of(errorless[0])),
        label=f"0%, against {_rate_for(analysis, metric, highest)}",
        group=errorless[0],
    )


def _rate_for(analysis: Analysis, metric: Metric, key: GroupKey) -> str:
    return f"{percent(analysis.rates[metric][key].rate)} for {analysis.rows[key].name}"


RULE = Rule(
    id=CODES.rule,
    title="Disparity between groups",
    clause="AG-676 test 8.3, requirements 4.3 and 4.4",
    summary="The highest group's FMR over the lowest group's is at or below the limit, and so is FNMR.",
    reading="The ratio is taken across all groups of all attributes, exactly: 0.033 against 0.011 passes a limit of 3. "
    "It judges every current validation, meaning the newest on each dataset at the threshold's present model and pass "
    "mark (all of them on a tie), until an approved review sets one aside. Weaker evidence displaces nothing "
    "stronger: the vendor's test no one else's, unmatched impostor pairs no matched ones, and old scores counted again "
    "nothing newer than they are. Typed figures displace a computed or cited validation only once a rationale or "
    "review rests on them. So a worse result cannot be hidden behind an easier one. "
    "A rate of zero beside a positive one fails. Where governance sets a `negligible_rate` of at "
    "most a tenth of the target, a metric passes when every group's upper bound is within the limit times that rate. "
    "Identification uses FPIR and FNIR, measured on at least 90% of the declared gallery. In law enforcement the FMR "
    "limit is at most 2.",
    remedy="`agcheck calibrate` looks for a pass mark that meets the limits. If there is none, the capture or the "
    "model must improve: never use a pass mark for each group.",
    codes=tuple(CODES),
    check=check,
    reads=frozenset({"validation", "dataset", "population", "governance"}),
)
