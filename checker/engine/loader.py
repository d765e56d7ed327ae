"""All the reading that a run needs, done before any rule runs."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from checker.deployment.config.overrides import OverrideSearch
from checker.deployment.facts import Deployment, gather, override_search
from checker.documents.base import Approvable, Document
from checker.documents.governance import Governance
from checker.errors import CannotRun
from checker.model.facts import Facts
from checker.repository import attachments, change_history, history, house, signatures
from checker.repository.change_history import Proposal
from checker.repository.checked_out import CheckedOut
from checker.repository.git import Checkout, GitTree, git_top
from checker.repository.history import History
from checker.repository.index import Index
from checker.repository.loading import Parsed, load
from checker.repository.tree import Tree, WorkTree


@dataclass(frozen=True)
class Loader:
    """Reads any number of trees of one repository. What they share is parsed once, by its exact bytes."""

    root: Path
    today: date
    parsed: Parsed = field(default_factory=dict)
    sources: dict[Any, Any] = field(default_factory=dict)
    proposal: Proposal | None = None
    """Set when the trees are the two sides of a change that has yet to land."""

    def index(self, tree: Tree) -> Index:
        """The tree's documents. Having none is never a pass."""
        index = load(tree, self.parsed)
        if not index.found:
            raise CannotRun(f"nothing to check: {self.root} has no documents in policies/ or evidence/", "agcheck init")
        return index

    def facts(
        self,
        tree: Tree,
        index: Index,
        past: History | None = None,
        *,
        touched: Collection[str] = (),
        added: Collection[str] = (),
        base: Tree | None = None,
        head: Deployment | None = None,
    ) -> Facts:
        """JSON Schemas apply as `house.problems` says, the house schemas of `base` among them.

        When reading a base, `head` narrows its code scan to the files that hold the head's calls.
        """
        return Facts(
            index,
            self.today,
            self.deployment(tree, index, head),
            attachments.digests(tree, index),
            signed_documents(index, index.governance, retired_keys=True),
            house.problems(tree, index, touched, added, base),
            past,
        )

    def deployment(
        self, tree: Tree, index: Index, head: Deployment | None = None, *, with_ignored: bool = False
    ) -> Deployment:
        """In a monorepo, the workflows lie above the root."""
        return gather(tree, index, self.sources, self._above(tree), head=head, with_ignored=with_ignored)

    def overrides(self, tree: Tree, index: Index) -> OverrideSearch:
        return override_search(tree, index, self.sources)

    def _above(self, tree: Tree) -> Tree | None:
        if isinstance(tree, GitTree | CheckedOut):
            return tree.top if tree.checkout.prefix else None
        top = git_top(self.root)
        return WorkTree(top) if top and top != self.root else None

    def history(self, tree: Tree, index: Index) -> History:
        """What git shows to have been altered or removed on the way to this tree."""
        if isinstance(tree, GitTree):
            return history.of_main_line(tree.checkout, tree.commit, index, self.today, self.parsed)
        if git_top(self.root) is None:
            return History(unseen="this folder is not in git")
        try:
            checkout = Checkout(self.root)
            if (tip := checkout.resolve("HEAD")) is None:
                return History(unseen="nothing has been committed yet")
            return history.of_main_line(checkout, tip, index, self.today, self.parsed)
        except CannotRun as error:
            return History(unseen=error.message)

    def change_history(self, base_tree: GitTree, base: Index, head: Index) -> History:
        """What a change alters or removes, and what the rules need to know of its base."""
        return change_history.of_change(base_tree, base, head, self.today, self.parsed, self.proposal)


def signed_documents(
    documents: Iterable[Document], governance: Governance | None, *, retired_keys: bool
) -> frozenset[tuple[str, str]]:
    """The kind and id of each document whose approval is signed with a key that governance gives its approver."""
    if governance is None:
        return frozenset()
    signed = {}
    for document in documents:
        if isinstance(document, Approvable) and (approval := document.approval) and approval.signature:
            authority = governance.authority(approval.by)
            early = retired_keys and governance.approval is not None and approval.date <= governance.approval.date
            keys = (*authority.keys, *(authority.retired_keys if early else ())) if authority else ()
            signed[document.kind, document.id] = approval, keys
    verdicts = signatures.signed_with(list(signed.values())) if signed else []
    return frozenset(key for key, good in zip(signed, verdicts, strict=True) if good)
