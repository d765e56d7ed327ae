"""The one immutable result of a run, from which every format is written."""

from dataclasses import dataclass
from datetime import date

from checker.changes.timeline import Timeline
from checker.findings import Finding
from checker.gates.merge import ChangeSummary
from checker.gates.release import ReleaseRequest
from checker.model import deadlines
from checker.model.facts import Facts
from checker.rules import scoring
from checker.rules.assessment import Assessment

DAYS_AHEAD = 90


@dataclass(frozen=True)
class Report:
    command: str
    """validate, check, audit or gate."""
    facts: Facts
    assessments: tuple[Assessment, ...]
    findings: tuple[Finding, ...]
    """Blocking ones first, then the worst. Each has its line, column and quote."""
    checked: int
    """How many documents were read."""
    prefix: str = ""
    """What to put before a finding's file to name it from the top of the git checkout."""
    change: ChangeSummary | None = None
    notes: tuple[str, ...] = ()
    """What a reader should know about how the verdict was reached."""
    commit: str | None = None
    """For `audit` and `gate`: the commit that was judged, or that the work tree rests on. None outside git."""
    uncommitted: bool = False
    """Whether something that was read differs from that commit."""
    recomputed: frozenset[tuple[str, str]] = frozenset()
    """The kind and id of each record that this run computed again from its data, and found the same."""
    timeline: Timeline | None = None
    """What git remembers. Read only when the HTML report is asked for, and None outside git."""
    release: ReleaseRequest | None = None
    """What `gate` was asked, with the deployed revision as a commit."""

    @property
    def as_of(self) -> date:
        return self.facts.today

    @property
    def blocked(self) -> bool:
        return any(finding.blocking for finding in self.findings)

    @property
    def scores(self) -> list[scoring.Score]:
        return [assessment.score for assessment in self.assessments if assessment.score]

    @property
    def score(self) -> int | None:
        """The lowest of the production thresholds' scores. An invalid threshold could be one, and scores 0."""
        if self.command != "validate" and self.facts.index.has_invalid("threshold"):
            return 0
        return min((score.level for score in self.scores), default=None)

    @property
    def provisional(self) -> bool:
        return (self.score or 0) >= 2 and any(score.provisional for score in self.scores)

    @property
    def maturity(self) -> str | None:
        levels = [scoring.maturity(one.score.level, one.outcomes) for one in self.assessments if one.score]
        return scoring.MATURITY[min(*levels, self.score or 0)] if levels else None

    @property
    def due(self) -> list[deadlines.Deadline]:
        """What falls due in the next DAYS_AHEAD days, soonest first."""
        return sorted(day for one in self.assessments if one.score for day in deadlines.upcoming(one.case, DAYS_AHEAD))
