"""Waivers: which findings they let through, and what is wrong with the waivers themselves."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from checker.documents.names import fold
from checker.documents.waiver import Waiver
from checker.findings import Finding, Outcome
from checker.model.case import Case
from checker.model.deadlines import YEAR
from checker.rules.registry import RULE_OF_CODE
from checker.rules.rule import fail, warn
from checker.wording import suggestion


def _covers(waiver: Waiver, finding: Finding) -> bool:
    return (
        finding.outcome.failed
        and finding.code == waiver.code
        and waiver.attribute in (None, finding.attribute or finding.subject)
        and (waiver.group is None or fold(waiver.group) == finding.group)
    )


def invalidity(waiver: Waiver, today: date) -> tuple[str, str] | None:
    """The key at fault, and why."""
    rule = RULE_OF_CODE.get(waiver.code)
    if rule is None:
        return "code", f"no finding has the code `{waiver.code}`{suggestion(waiver.code, RULE_OF_CODE)}"
    if not rule.waivable:
        return "code", f"`{waiver.code}` belongs to the rule {rule.id}, which cannot be waived"
    latest = (waiver.approval.date if waiver.approval else today) + YEAR
    return ("expires", f"a waiver lasts at most 12 months, here until {latest}") if waiver.expires > latest else None


def apply(case: Case, findings: list[Finding]) -> list[Finding]:
    """The findings with waivers applied, and those about the waivers."""
    waivers = case.facts.index.about(case.id, Waiver)
    remarks = [replace(r, rule="documents", threshold=case.id) for w in waivers for r in _remarks(case, w, findings)]
    for waiver in waivers:
        if (
            waiver.expires >= case.today
            and not invalidity(waiver, case.today)
            and not case.facts.approval_error(waiver)
        ):
            remedy = f"waived through {waiver.expires} by the waiver `{waiver.id}`"
            findings = [
                replace(f, outcome=Outcome.WAIVED, remedy=remedy) if _covers(waiver, f) else f for f in findings
            ]
    waived = {f.rule for f in findings if f.outcome is Outcome.WAIVED}
    waived -= {f.rule for f in findings if f.code and f.outcome.failed}
    followed = (replace(f, outcome=Outcome.WAIVED) if not f.code and f.subject in waived else f for f in findings)
    return [*followed, *remarks]


def _was_tested(case: Case, waiver: Waiver, findings: list[Finding]) -> bool:
    rule = RULE_OF_CODE[waiver.code]
    return rule.applies(case.facts) and all(finding.code for finding in findings if finding.rule == rule.id)


def _remarks(case: Case, waiver: Waiver, findings: list[Finding]) -> Iterator[Finding]:
    name = f"the waiver `{waiver.id}`"
    if fault := invalidity(waiver, case.today):
        key, message = fault
        yield fail("waiver-invalid", message, "correct it, or delete it", case.at(waiver, key), subject=waiver.id)
    elif waiver.expires < case.today:
        message, remedy = f"{name} expired after {waiver.expires}", "delete it, or renew and approve it"
        yield warn("waiver-expired", message, remedy, case.at(waiver, "expires"), subject=waiver.id)
    elif _was_tested(case, waiver, findings) and not any(_covers(waiver, finding) for finding in findings):
        yield warn(
            "waiver-unused", f"{name} matches no finding", "delete it", case.at(waiver, "code"), subject=waiver.id
        )
