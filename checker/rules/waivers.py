"""Waivers: which findings they let through, and what is wrong with the waivers themselves."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import date

from checker.documents.names import fold
from checker.documents.waiver import Waiver
from checker.findings import Finding, Outcome
from checker.model.case import Case
from checker.model.deadlines import YEAR
from checker.rules.builtin.documents import WAIVER_EXPIRED, WAIVER_INVALID, WAIVER_UNUSED
from checker.rules.registry import CODES, RULES
from checker.wording import suggestion


def _covers(waiver: Waiver, finding: Finding) -> bool:
    return (
        finding.outcome.failed
        and finding.code is CODES.get(waiver.code)
        and waiver.attribute in (None, finding.attribute or finding.subject)
        and (waiver.group is None or fold(waiver.group) == finding.group)
    )


def invalidity(waiver: Waiver, today: date) -> tuple[str, str] | None:
    """The key at fault, and why."""
    code = CODES.get(waiver.code)
    if code is None:
        return "code", f"no finding has the code `{waiver.code}`{suggestion(waiver.code, CODES)}"
    if not code.waivable:
        return "code", f"`{waiver.code}` belongs to the rule {code.rule}, which cannot be waived"
    latest = _latest_expiry(waiver, today)
    return ("expires", f"a waiver lasts at most 12 months, here until {latest}") if waiver.expires > latest else None


def _latest_expiry(waiver: Waiver, today: date) -> date:
    return (waiver.approval.date if waiver.approval else today) + YEAR


def apply(case: Case, findings: list[Finding], untested: Collection[str] = ()) -> list[Finding]:
    """The findings with waivers applied, and those about the waivers. `untested` rules had nothing to test."""
    waivers = case.facts.index.about(case.id, Waiver)
    remarks = [remark for waiver in waivers for remark in _remarks(case, waiver, findings, untested)]
    for waiver in waivers:
        if _is_in_force(case, waiver):
            findings = [_waived(finding, waiver) if _covers(waiver, finding) else finding for finding in findings]
    return [*findings, *(replace(remark, threshold=case.id) for remark in remarks)]


def _is_in_force(case: Case, waiver: Waiver) -> bool:
    return waiver.expires >= case.today and not invalidity(waiver, case.today) and not case.facts.approval_error(waiver)


def _waived(finding: Finding, waiver: Waiver) -> Finding:
    remedy = f"waived through {waiver.expires} by the waiver `{waiver.id}`"
    return replace(finding, outcome=Outcome.WAIVED, remedy=remedy, waiver=waiver.id)


def _remarks(case: Case, waiver: Waiver, findings: list[Finding], untested: Collection[str]) -> Iterator[Finding]:
    name = f"the waiver `{waiver.id}`"
    if fault := invalidity(waiver, case.today):
        key, message = fault
        correct = "correct `code`"
        if key == "expires":
            correct = f"set `expires` to {_latest_expiry(waiver, case.today)} or earlier"
        yield WAIVER_INVALID.finding(message, f"{correct}, or delete it", case.at(waiver, key), subject=waiver.id)
        return
    rule = RULES[CODES[waiver.code].rule]
    was_tested = rule.applies(case.facts) and rule.id not in untested
    if waiver.expires < case.today:
        message, remedy = f"{name} expired after {waiver.expires}", "delete it, or renew and approve it"
        yield WAIVER_EXPIRED.finding(message, remedy, case.at(waiver, "expires"), subject=waiver.id)
    elif was_tested and not any(_covers(waiver, finding) for finding in findings):
        message = f"{name} matches no finding"
        yield WAIVER_UNUSED.finding(message, "delete it", case.at(waiver, "code"), subject=waiver.id)
