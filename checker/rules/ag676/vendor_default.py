"""Test 8.8: no threshold deploys on the vendor's word."""

from collections.abc import Iterator

from checker.findings import Category, Codes, Finding, Outcome
from checker.model.case import Case
from checker.rules.ag676 import defaults_in_force
from checker.rules.rule import Rule

CODES = Codes("8.8", waivable=False)
UNVALIDATED = CODES.add(
    "unvalidated",
    Outcome.FAIL,
    Category.FITNESS,
    "The rationale cites no validation of the present model and pass mark on a known dataset.",
)
VENDOR_DEFAULT = CODES.add(
    "vendor-default", Outcome.FAIL, Category.FITNESS, "The same, and the pass mark is a known vendor default."
)
VENDOR_DATA = CODES.add("vendor-data", Outcome.FAIL, Category.FITNESS, "The validation used the vendor's data.")
VENDOR_TESTED = CODES.add("vendor-tested", Outcome.FAIL, Category.FITNESS, "The vendor ran the validation.")


def check(case: Case) -> Iterator[Finding]:
    yield from _provenance(case)
    yield from defaults_in_force.check(case)


def _provenance(case: Case) -> Iterator[Finding]:
    threshold, cited = case.threshold, case.cited
    remedy = f"validate it on your own data: agcheck evaluate SCORES --threshold {case.id}"
    if cited is None or not any(validation is cited for validation in case.present_validations):
        default = defaults_in_force.known_default(case)
        if cited is None:
            reason = "no rationale cites a validation of it"
        elif (cited.model.key, cited.pass_mark) != (threshold.model.key, threshold.pass_mark):
            reason = f"the rationale's validation is of {cited.model} at {cited.pass_mark}"
        else:
            reason = f"the rationale's validation `{cited.id}` is superseded, set aside or for another `match_when`"
        if fresh := [v for v in case.present_validations if not case.vendor_ran(v) and not case.vendor_data(v)]:
            remedy = f"cite the validation `{fresh[-1].id}`: agcheck new rationale {case.id}"
        code = VENDOR_DEFAULT if default else UNVALIDATED
        yield code.finding(
            f"the pass mark {threshold.pass_mark} is {default or 'not independently validated'}: {reason}",
            remedy,
            case.locate("pass_mark"),
        )
        return
    dataset = case.dataset_of(cited)
    if dataset is None:
        message = f"nothing shows whose data the validation used: the dataset `{cited.dataset}` is not on record"
        yield UNVALIDATED.finding(message, f"agcheck new dataset {cited.dataset}", case.at(cited, "dataset"))
    elif case.vendor_data(cited):
        place = case.at(dataset, "origin" if dataset.origin == "vendor" else "supplier")
        yield VENDOR_DATA.finding(_only(case, "on the vendor's own data"), remedy, place)
    if case.vendor_ran(cited):
        yield VENDOR_TESTED.finding(_only(case, "by the vendor"), remedy, case.at(cited, "run_by"))


def _only(case: Case, how: str) -> str:
    default = defaults_in_force.known_default(case)
    return f"the pass mark {case.threshold.pass_mark} was validated only {how}" + (
        f", and is {default}" if default else ""
    )


RULE = Rule(
    id=CODES.rule,
    title="No vendor default",
    clause="AG-676 test 8.8, requirement 4.9",
    summary="The rationale cites a validation of the present model and pass mark, by neither the vendor nor on "
    "its data.",
    reading="Provenance decides, not the number. A default that was validated independently passes, and a value nudged "
    "off the default without a validation fails. A supplier or tester that bears the vendor's name is the vendor, "
    "whatever its `origin` or `party` says, unless the vendor is your own organisation. When the value is a known "
    "default, the finding says so and gives the source. A bound key or a matcher call that leaves the default in "
    "force fails here too.",
    remedy="Run `agcheck evaluate SCORES --threshold ID` on your own or a third party's data, and cite the result in "
    "the rationale.",
    codes=(*CODES, *defaults_in_force.CODES),
    check=check,
    check_repository=defaults_in_force.check_repository,
    reads=frozenset({"rationale", "validation", "dataset"}),
)
