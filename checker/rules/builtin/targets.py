"""The measured error rates meet the rationale's targets."""

from collections.abc import Iterator

from checker.documents.counts import METRICS, TRIALS, Metric
from checker.findings import Category, Codes, Finding, Outcome
from checker.model.analysis import Analysis
from checker.model.case import Case
from checker.model.limits import assess_target
from checker.rules.rule import Result, Rule, Untested
from checker.wording import percent

CODES = Codes("targets", waivable=True)
FMR_TARGET = CODES.add("fmr-target", Outcome.FAIL, Category.FITNESS, "The measured FMR is above its target.")
FNMR_TARGET = CODES.add("fnmr-target", Outcome.FAIL, Category.FITNESS, "The measured FNMR is above its target.")
TARGET_UNMEASURED = CODES.add(
    "target-unmeasured",
    Outcome.INCONCLUSIVE,
    Category.FITNESS,
    "Inconclusive: a validation has no comparisons of one kind.",
)

TARGET_MISSED = {"fmr": FMR_TARGET, "fnmr": FNMR_TARGET}


def check(case: Case) -> Iterator[Result]:
    targeted = [metric for metric in METRICS if case.target(metric)]
    if not case.current or len(targeted) < len(METRICS):
        yield Untested()
    for analysis in case.current:
        for metric in targeted:
            yield from _target(case, analysis, metric)


def _target(case: Case, analysis: Analysis, metric: Metric) -> Iterator[Finding]:
    name, place = case.threshold.metric_name(metric), case.at(analysis.validation, "overall")
    result = assess_target(case, analysis, metric)
    if result is None:
        message = f"the validation has no {TRIALS[metric]} comparisons, so its {name} is unknown"
        yield TARGET_UNMEASURED.finding(message, "validate with some", place, subject=metric)
    elif not result.is_within:
        message = f"{name} is {percent(result.rate.rate, 4)}, above the target of {percent(result.criterion.limit, 4)}"
        yield TARGET_MISSED[metric].finding(message, case.better_mark(analysis.validation), place)


RULE = Rule(
    id=CODES.rule,
    title="Error rate targets",
    clause="AG-676 requirement 4.6",
    summary="The overall FMR and FNMR of every current validation are at or below the rationale's targets.",
    reading="Tests 8.1 to 8.8 ask that targets be written down, but never that they be met. This rule does.",
    remedy="Find another pass mark with `agcheck calibrate`, or have an authority approve other targets.",
    codes=tuple(CODES),
    check=check,
    reads=frozenset({"rationale", "validation"}),
)
