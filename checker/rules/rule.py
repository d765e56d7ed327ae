"""What a rule is, and the words with which it reports."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from checker.documents.names import GroupKey
from checker.findings import Finding, Outcome, Place
from checker.model.case import Case
from checker.model.facts import Facts


@dataclass(frozen=True)
class Rule:
    """One entry of the catalogue that feeds `agcheck explain`, SARIF help and the docs."""

    id: str
    title: str
    clause: str
    """Where it comes from."""
    summary: str
    """What must hold, in one sentence."""
    reading: str
    """How agcheck reads the clause, and why."""
    remedy: str
    codes: Mapping[str, str]
    """Each finding's code, with what it means."""
    check: Callable[[Case], Iterable[Finding]] = lambda _: ()
    """Run on each threshold."""
    check_repository: Callable[[Facts], Iterable[Finding]] = lambda _: ()
    """Run once, for what belongs to no one threshold."""
    reads: frozenset[str] = frozenset()
    """Kinds of document without which it cannot judge. While one is invalid, the rule is inconclusive."""
    operational: frozenset[str] = frozenset()
    """Codes about running a threshold. The rest are about fitness: whether it may be used at all."""
    waivable: bool = True
    always: bool = False
    """Whether it also applies to suspended and retired thresholds."""
    applies: Callable[[Facts], bool] = lambda _: True


def _finding(
    outcome: Outcome,
    code: str,
    message: str,
    remedy: str,
    place: Place,
    *,
    label: str = "",
    group: GroupKey | None = None,
    subject: str = "",
    threshold: str | None = None,
) -> Finding:
    """The rule's id, and the threshold of a `check`, are filled in by whoever runs the rule."""
    attribute, name = group or (None, None)
    return Finding("", code, outcome, message, remedy, place, threshold, label, attribute, name, subject)


fail = partial(_finding, Outcome.FAIL)
inconclusive = partial(_finding, Outcome.INCONCLUSIVE)
not_due = partial(_finding, Outcome.NOT_DUE)
warn = partial(_finding, Outcome.WARNING)
note = partial(_finding, Outcome.PASS)

UNTESTED = inconclusive("", "", "", Place(""))
"""Yielded when a failure that cannot be waived leaves nothing to test. It is never shown."""


def untested_for(rule: str) -> Finding:
    """The same, for a failure of a rule that can be waived. Waiving that failure waives this too."""
    return replace(UNTESTED, subject=rule)
