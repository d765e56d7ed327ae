"""What a change would lose on the main line, whether it lands by merge, squash or rebase."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from checker.documents.rationale import Rationale
from checker.documents.threshold import Threshold
from checker.repository.commits import Commit, as_one_commit, as_rebased
from checker.repository.git import Checkout, GitEntry, GitTree
from checker.repository.history import History
from checker.repository.index import Index, threshold_of
from checker.repository.loading import Parsed
from checker.repository.losses import Ledger, Loss, OriginalCopy, is_lost, lost_by, lost_from, successor
from checker.repository.walk import Version, Walker, key_of

_BY_THIS_CHANGE = "by this change"
_ORDINARY_FILE = "100644"


@dataclass(frozen=True)
class Proposal:
    """A change that has not landed yet. Git cannot tell rebased commits from direct ones, so each of its own counts."""

    checkout: Checkout
    base: GitTree
    base_history: History | None = None
    """Read only when the change has a loss to explain."""


def of_change(
    base_tree: GitTree, base: Index, head: Index, today: date, parsed: Parsed, proposal: Proposal | None
) -> History:
    """Without a proposal, only the two ends of the change are compared."""
    base_history = (proposal.base_history if proposal else None) or History()
    losses = _as_one_commit(base_tree, base, head, today, base_history)
    unseen = base_history.unseen
    commits = as_rebased(proposal.base) if proposal else []
    if commits is None:
        unseen = "this clone is too shallow to show the change's own commits"
    elif proposal and commits:
        losses = _either(losses, _commit_by_commit(proposal, commits, head, today, parsed, base_history))
    return History(
        tuple(_charged_to_the_change(loss, today) for loss in losses),
        unseen,
        root=(proposal or base_tree).checkout.prefix,
        deployed_models={threshold.id: threshold.model for threshold in base.all(Threshold) if threshold.was_live},
        retention_years=base.governance.sector.retention_years if base.governance else 0,
    )


def _as_one_commit(base_tree: GitTree, base: Index, head: Index, today: date, past: History) -> tuple[Loss, ...]:
    """As a merge or a squash would land it. A record that the base had lost and the change restores is shown too."""
    ledger = Ledger(past.losses)
    for loss in restored_by(head, past):
        ledger.note(loss)
    for loss in past.losses:
        if loss.pending:  # The base has it as an invalid file, so this change decides what becomes of it.
            ledger.note(loss)
    for path, document in base.documents.items():
        if is_lost(document, successor(head, document)):
            source = OriginalCopy(base_tree.commit, base_tree.checkout.prefix, path)
            ledger.note(Loss(document, source, _BY_THIS_CHANGE, today))
    return ledger.settle(head)


def _commit_by_commit(
    proposal: Proposal, commits: list[Commit], head: Index, today: date, parsed: Parsed, past: History
) -> tuple[Loss, ...]:
    """As a rebase would land it, with all that is not committed yet as one commit more."""
    base = proposal.base
    walker, ledger = Walker(proposal.checkout, parsed), Ledger(past.losses)
    edits = walker.follow([as_one_commit(base), *commits], base.checkout.prefix)
    lost: list[Version] = list(filter(None, map(lost_by, edits)))
    for version in (*lost, *lost_from(walker.current.values(), head)):
        loss = Loss(version.document, OriginalCopy.of(version), _BY_THIS_CHANGE, today)
        if version.commit.sha != base.commit:
            when = f"after this change committed it in {version.commit.sha[:12]}"
            loss = replace(loss, when=when, squash_onto=base.commit)
        ledger.note(loss)
    return ledger.settle(head)


def _either(squashed: Iterable[Loss], rebased: Iterable[Loss]) -> tuple[Loss, ...]:
    """One loss for each document. Where both landings lose it, restoring what the rebase lost satisfies both."""
    losses = {key_of(loss.original): loss for loss in squashed}
    for loss in rebased:
        key = key_of(loss.original)
        if key not in losses or losses[key].restored:
            losses[key] = loss
        elif not loss.restored:
            losses[key] = replace(loss, squash_onto=None)
    return tuple(losses.values())


def _charged_to_the_change(loss: Loss, today: date) -> Loss:
    """A record that the base had altered already is lost again if the change makes it anything but the original."""
    return loss if loss.restored or loss.squash_onto else replace(loss, when=_BY_THIS_CHANGE, day=today)


def restored_by(head: Index, base_history: History) -> list[Loss]:
    """The losses of the base that a change makes good."""
    standing = (loss for loss in base_history.losses if not loss.restored)
    return [loss for loss in standing if not is_lost(loss.original, successor(head, loss.original))]


def as_if_never_lost(base_tree: GitTree, base: Index, losses: Iterable[Loss]) -> GitTree:
    """The base with the originals in place, so that putting one back is no new approval and no new threshold."""
    checkout, listing = base_tree.checkout, dict(base_tree.listing)
    for loss in losses:
        owner = base.get(Threshold, threshold_of(loss.original))
        if isinstance(loss.original, Rationale) and owner and not owner.was_live:
            continue  # A draft's rationale may be withdrawn, so bringing it back is a new decision.
        if altered := successor(base, loss.original):
            listing.pop(checkout.prefix + base.file(altered), None)
        blob = checkout.run("rev-parse", str(loss.source))
        path = checkout.prefix + loss.source.path
        listing[f"{path}.{blob}.yaml" if path in listing else path] = GitEntry(_ORDINARY_FILE, blob)
    return GitTree(checkout, base_tree.commit, listing)
