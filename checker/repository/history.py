"""What the rules know of the past: of the main line for `audit` and `gate`, and of the base for a change."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from checker.documents.base import Matcher
from checker.repository.commits import main_line
from checker.repository.git import Checkout
from checker.repository.index import Index
from checker.repository.loading import Parsed
from checker.repository.losses import Ledger, Loss, OriginalCopy, lost_by, lost_from
from checker.repository.walk import Walker


@dataclass(frozen=True)
class History:
    losses: tuple[Loss, ...] = ()
    unseen: str = ""
    """Why the past could not be read in full."""
    root: str = ""
    """The folder that holds policies/ today, from the top of the checkout."""
    deployed_models: Mapping[str, Matcher] = field(default_factory=dict)
    """In a pull request: the model that each once-live threshold has in the base."""
    retention_years: int = 0
    """In a pull request: the period that the base's sector sets."""


def of_main_line(checkout: Checkout, tip: str, index: Index, today: date, parsed: Parsed) -> History:
    """All that was lost on the way to `index`: the documents at `tip`, or in the work tree above it."""
    walker, ledger = Walker(checkout, parsed), Ledger()
    for edit in walker.follow(main_line(checkout, tip)):
        if lost := lost_by(edit):
            when = f"on {edit.commit.day} (commit {edit.commit.sha[:12]})"
            ledger.note(Loss(lost.document, OriginalCopy.of(lost), when, edit.commit.day))
    for lost in lost_from(walker.current.values(), index):
        if lost.root == checkout.prefix:
            ledger.note(Loss(lost.document, OriginalCopy.of(lost), "since the last commit", today, pending=True))
        else:
            ledger.note(Loss(lost.document, OriginalCopy.of(lost), "as the policies moved", today))
    return History(ledger.settle(index), "this clone is shallow" if checkout.shallow else "", checkout.prefix)
