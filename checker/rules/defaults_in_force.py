"""The part of test 8.8 that looks at configuration, code and workflows."""

from collections.abc import Iterable

from checker.deployment import catalogue
from checker.findings import Finding
from checker.rules.case import Case
from checker.rules.facts import Facts

CODES: dict[str, str] = {}


def known_default(case: Case) -> str | None:
    """Completes "the pass mark 0.25 is ...", when it is a vendor's default."""
    default = catalogue.known_default(case.facts.deployment.vendors, case.threshold.model, case.threshold.pass_mark)
    return f"the vendor's {default.basis} for {default.product} (source: {default.source})" if default else None


def check(case: Case) -> Iterable[Finding]:
    return ()


def check_repository(facts: Facts) -> Iterable[Finding]:
    return ()
