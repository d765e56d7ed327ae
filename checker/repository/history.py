"""What the rules know of the past: of the main line for `audit` and `gate`, and of the base for a change."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from checker.documents.base import Matcher
from checker.documents.threshold import Threshold
from checker.repository.commits import main_line
from checker.repository.git import Checkout
from checker.repository.index import Index
from checker.repository.loading import Parsed
from checker.repository.losses import Ledger, Loss, is_lost, settled, successor
from checker.repository.walk import Walker


@dataclass(frozen=True)
class History:
    losses: tuple[Loss, ...] = ()
    unseen: str = ""
    """Why the past could not be read in full."""
    deployed_models: Mapping[str, Matcher] = field(default_factory=dict)
    """In a pull request: the model that each once-live threshold has in the base."""
    retention_years: int = 0
    """In a pull request: the period that the base's sector sets."""


def of_change(base: Index, head: Index, source: str, today: date) -> History:
    lost = (
        Loss(document, path, source, "by this change", today)
        for path, document in base.documents.items()
        if is_lost(document, successor(head, document))
    )
    return History(
        settled(lost, head),
        deployed_models={threshold.id: threshold.model for threshold in base.all(Threshold) if threshold.was_live},
        retention_years=base.governance.sector.retention_years if base.governance else 0,
    )


def of_main_line(checkout: Checkout, tip: str, index: Index, today: date, parsed: Parsed) -> History:
    """All that was lost on the way to `index`: the documents at `tip`, or in the work tree above it."""
    walker, ledger = Walker(checkout, parsed), Ledger()
    for commit in main_line(checkout, tip):
        for edit in walker.apply(commit):
            ledger.note_edit(edit)
    for version in walker.current.values():
        if is_lost(version.document, successor(index, version.document)):
            ledger.note(Loss(version.document, version.path, version.commit.sha[:12], "since the last commit", today))
    return History(ledger.settle(index), "this clone is shallow" if checkout.shallow else "")
