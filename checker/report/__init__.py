"""The result of a run, as plain data. `engine/reporting.py` works it out once, and every format is written from it."""

import copyreg
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from checker.changes.summary import ChangeSummary, Difference
from checker.changes.timeline import Timeline
from checker.documents.governance import Governance
from checker.documents.threshold import Threshold
from checker.documents.waiver import Waiver
from checker.findings import Code, Finding, Outcome
from checker.gates.release import ReleaseRequest
from checker.model.deadlines import Deadline
from checker.report.coverage import Coverage
from checker.report.pack import PackDetail
from checker.report.page import PageDetail
from checker.rules.registry import CODES
from checker.rules.scoring import Score

__all__ = ["DAYS_AHEAD", "Assessment", "ChangeSummary", "Detail", "Difference", "EvidenceLine", "Report", "Section"]
"""The types that a format may name. It imports nothing from the gates."""

DAYS_AHEAD = 90


class Detail(IntEnum):
    """How much a report holds beyond its verdict. Each level includes those before it, and takes longer."""

    VERDICT = 0
    EVIDENCE = 1
    """The evidence lines, and what is due."""
    PAGE = 2
    PACK = 3


class EvidenceLine(NamedTuple):
    """One thing that a rule's outcome rests on."""

    rule: str
    text: str


@dataclass(frozen=True)
class Section:
    """Some of a report's findings, with each rule's outcome."""

    findings: tuple[Finding, ...]
    outcomes: dict[str, Outcome]


@dataclass(frozen=True)
class Assessment(Section):
    """One threshold's result. Its outcomes count in the findings about the whole repository."""

    threshold: Threshold
    further: Outcome
    """The worst outcome of the rules beyond the standard's eight tests."""
    score: Score | None
    """None unless it is in production, as is its maturity."""
    maturity: str | None
    evidence: tuple[EvidenceLine, ...]


@dataclass(frozen=True, kw_only=True)
class Report:
    command: str
    """validate, check, audit or gate."""
    as_of: date
    detail: Detail
    governance: Governance | None

    blocked: bool
    score: int | None
    """The lowest of the production thresholds' scores. None if there are none."""
    provisional: bool
    """Whether the score rests on something that has not yet fallen due."""
    blocked_despite_score: tuple[str, ...]
    """When the score says that every requirement is met: the rules whose findings block all the same."""
    maturity: str | None
    findings: tuple[Finding, ...]
    """Blocking ones first, then the worst. Each has its line, column and quote."""
    assessments: tuple[Assessment, ...]
    repository: Section
    """The findings that belong to none of the assessments."""
    unassessed: dict[str | None, Section]
    """The same findings, by the threshold that each names: it is invalid or gone, or the command is `validate`."""
    waivers: dict[str, Waiver]
    """Those that let a finding through, by id."""
    due: tuple[Deadline, ...]
    """What falls due in the next DAYS_AHEAD days, soonest first."""

    checked: int
    """How many documents were read."""
    coverage: Coverage | None
    """What was read of the service. None for `validate`, which reads only documents."""
    inputs: frozenset[str]
    """The documents, their attachments, and the configuration and code that they govern."""
    prefix: str
    """What to put before a finding's file to name it from the top of the git checkout."""
    recomputed: frozenset[tuple[str, str]]
    """The kind and id of each record that this run computed again from its data, and found the same."""
    page: PageDetail | None
    pack: PackDetail | None

    change: ChangeSummary | None = None
    notes: tuple[str, ...] = ()
    """What a reader should know about how the verdict was reached."""
    commit: str | None = None
    """For `audit` and `gate`: the commit that was judged, or that the work tree rests on. None outside git."""
    uncommitted: bool = False
    """Whether something that was read differs from that commit."""
    timeline: Timeline | None = None
    """What git remembers. Read only for the page, and None outside git."""
    release: ReleaseRequest | None = None
    """What `gate` was asked, with the deployed revision as a commit."""
    released: tuple[str, ...] = ()
    """The thresholds that the verdict of `gate` covers."""


def _code_named(name: str) -> Code:
    return CODES[name]


# Codes are compared with `is`, so a report that crosses to another process must take up that process's own.
copyreg.pickle(Code, lambda code: (_code_named, (code.name,)))
