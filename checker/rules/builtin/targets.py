"""The measured error rates meet the rationale's targets."""

from collections.abc import Iterator

from checker.documents.counts import METRICS, TRIALS
from checker.findings import Category, Codes, Outcome
from checker.model.case import Case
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
    if not case.current or not all(map(case.target, METRICS)):
        yield Untested()
    for analysis in case.current:
        for metric in METRICS:
            target, measured, name = case.target(metric), analysis.overall(metric), case.threshold.metric_name(metric)
            place = case.at(analysis.validation, "overall")
            if target and measured is None:
                message = f"the validation has no {TRIALS[metric]} comparisons, so its {name} is unknown"
                yield TARGET_UNMEASURED.finding(message, "validate with some", place, subject=metric)
            elif target and measured and measured.rate > target.value:
                message = f"{name} is {percent(measured.rate, 4)}, above the target of {percent(target.value, 4)}"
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
