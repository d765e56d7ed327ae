"""Requirements 4.11 and 4.12, which the standard recommends and does not demand. They only warn."""

from collections.abc import Iterator

from checker.documents.rationale import Rationale
from checker.documents.threshold import Threshold
from checker.findings import Category, Codes, Finding, Outcome
from checker.model.case import Case
from checker.rules.rule import Result, Rule, Untested

SEPARATE_MODES_CODES = Codes("4.11", waivable=True)
SHARED_VALIDATION = SEPARATE_MODES_CODES.add(
    "shared-validation", Outcome.WARNING, Category.FITNESS, "Warning: a 1:1 and a 1:N threshold cite one validation."
)

SWEEP_CODES = Codes("4.12", waivable=True)
NO_SWEEP = SWEEP_CODES.add("no-sweep", Outcome.WARNING, Category.FITNESS, "Warning: no sweep is on record.")


def _shared_validation(case: Case) -> Iterator[Finding]:
    index, rationale = case.facts.index, case.rationale
    for other in index.all(Rationale) if rationale and rationale.validation else ():
        if rationale and other.validation == rationale.validation:
            threshold = index.get(Threshold, other.threshold)
            if threshold and threshold.status != "retired" and threshold.mode != case.threshold.mode:
                message = f"it shares its validation with `{threshold.id}`, which is for {threshold.mode}"
                remedy = "validate 1:1 comparisons and 1:N searches separately"
                yield SHARED_VALIDATION.finding(message, remedy, case.at(rationale, "validation"), subject=threshold.id)


def _sweep(case: Case) -> Iterator[Result]:
    if not case.present_validations:
        yield Untested()
    elif not any(len(validation.sweep) > 1 for validation in case.present_validations):
        message = "no validation shows how the error rates and disparity move with the pass mark"
        remedy = f"agcheck evaluate SCORES --threshold {case.id}, which records one; a laboratory's goes under `sweep`"
        yield NO_SWEEP.finding(message, remedy, case.at(case.cited) if case.cited else case.locate("pass_mark"))


SEPARATE_MODES = Rule(
    id=SEPARATE_MODES_CODES.rule,
    title="Separate 1:1 and 1:N",
    clause="AG-676 requirement 4.11, a recommendation",
    summary="A verification threshold and an identification threshold do not share one validation.",
    reading="A search makes a comparison with everyone in the gallery, so rates for single pairs say little about it.",
    remedy="Validate each threshold in its own mode.",
    codes=tuple(SEPARATE_MODES_CODES),
    check=_shared_validation,
    reads=frozenset({"rationale"}),
)

SWEEP = Rule(
    id=SWEEP_CODES.rule,
    title="Sweep on record",
    clause="AG-676 requirement 4.12, a recommendation",
    summary="A validation records the error rates and disparity at other candidate pass marks.",
    reading="Any validation at the present model and pass mark with two or more points under `sweep` will do.",
    remedy="`agcheck evaluate SCORES --threshold ID` records one.",
    codes=tuple(SWEEP_CODES),
    check=_sweep,
    reads=frozenset({"validation"}),
)
