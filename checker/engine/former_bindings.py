"""Keys that a threshold once bound. While no other key holds that value, the service may well still read them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from checker.deployment.config.bindings import BoundValue, read_binding
from checker.documents.threshold import Binding, Threshold
from checker.engine.loader import Loader
from checker.model.case import Case
from checker.model.facts import Facts
from checker.repository.git import GitTree
from checker.repository.tree import Tree
from checker.repository.walk import Version, past_thresholds

FormerBindings = Mapping[tuple[str, str], Sequence[Binding]]
"""By threshold and role: the last bindings that held a value which is now unbound."""


def past_for(facts: Facts, tip: GitTree, loader: Loader) -> FormerBindings:
    """From the history up to `tip`, which is read only if some value in production is unbound."""
    lacking = [one for one in facts.index.all(Threshold) if one.status == "production" and one.unbound_roles]
    if not lacking:
        return {}
    past = past_thresholds(tip.checkout, tip.commit, loader.parsed)
    former = {}
    for threshold in lacking:
        lineage = Case(facts, threshold).lineage
        newest_first = [version for member in lineage for version in reversed(past.get(member.id, ()))]
        for role in threshold.unbound_roles:
            held = (list(_holding(version, role, tip, loader)) for version in newest_first)
            former[threshold.id, role] = next(filter(None, held), [])
    return former


def _holding(version: Version, role: str, tip: GitTree, loader: Loader) -> Iterator[Binding]:
    """A key that held some other value on the day that it was bound was bound by mistake."""
    threshold = version.document
    if not isinstance(threshold, Threshold) or not threshold.was_live:
        return
    for binding in threshold.deployments:
        if getattr(binding, role):
            then = tip.checkout.tree(version.commit.sha)
            values = read_binding(then, threshold.id, binding, loader.sources, threshold.model.version)
            own = [one.meaning for one in values if one.role == role and one.is_literal]
            if not own or threshold.value_of(role) in own:
                yield binding


def with_former_values(
    facts: Facts, tree: Tree, former: FormerBindings, loader: Loader, still_bound: Collection[tuple[str, str]] = ()
) -> Facts:
    """`still_bound` holds files and keys to leave out, beside those that some threshold of `facts` binds."""
    if not any(former.values()):
        return facts
    search = loader.overrides(tree, facts.index)
    claimed = {*facts.deployment.claimed, *still_bound}
    values: list[BoundValue] = []
    for (threshold, role), bindings in former.items():
        owner = facts.index.get(Threshold, threshold)  # A base lacks a threshold that the change adds.
        read = search.values((owner, binding) for binding in bindings) if owner else []
        values += (one for one in read if one.role == role and (one.file, one.key) not in claimed)
    return replace(facts, formerly_bound=tuple(dict.fromkeys(values))) if values else facts
