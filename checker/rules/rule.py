"""What a rule is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from checker.findings import Code, Finding
from checker.model.case import Case
from checker.model.facts import Facts


@dataclass(frozen=True)
class Untested:
    """Yielded when another failure leaves a rule nothing to test. The rule is inconclusive, with no finding."""

    unless_waived: str | None = None
    """The id of the rule that has that failure, if it can be waived. Waiving it waives this too."""


Result = Finding | Untested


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
    codes: tuple[Code, ...]
    check: Callable[[Case], Iterable[Result]] = lambda _: ()
    """Run on each threshold."""
    check_repository: Callable[[Facts], Iterable[Finding]] = lambda _: ()
    """Run once, for what belongs to no one threshold."""
    reads: frozenset[str] = frozenset()
    """Kinds of document without which it cannot judge. While one is invalid, the rule is inconclusive."""
    always: bool = False
    """Whether it also applies to suspended and retired thresholds."""
    applies: Callable[[Facts], bool] = lambda _: True

    @property
    def waivable(self) -> bool:
        return any(code.waivable for code in self.codes)
