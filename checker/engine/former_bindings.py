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
from checker.repository.walk import past_thresholds

PastThresholds = Mapping[str, Sequence[Threshold]]


def past_for(facts: Facts, tip: GitTree, loader: Loader) -> PastThresholds:
    """Every version of each threshold up to `tip`. History is read only if some value in production is unbound."""
    if not any(_lacks_a_key(threshold) for threshold in facts.index.all(Threshold)):
        return {}
    return past_thresholds(tip.checkout, tip.commit, loader.parsed)


def with_former_values(
    facts: Facts, tree: Tree, past: PastThresholds, loader: Loader, still_bound: Collection[tuple[str, str]] = ()
) -> Facts:
    """`still_bound` holds files and keys to leave out, beside those that some threshold of `facts` binds."""
    claimed = {*facts.deployment.claimed, *still_bound}
    values: list[BoundValue] = []
    for threshold in filter(_lacks_a_key, facts.index.all(Threshold)):
        for binding in _former_bindings(Case(facts, threshold), past):
            read = read_binding(tree, threshold.id, binding, loader.sources, claimed)
            values += (
                one for one in read if one.role in threshold.unbound_roles and (one.file, one.key) not in claimed
            )
    return replace(facts, formerly_bound=tuple(dict.fromkeys(values))) if values else facts


def _lacks_a_key(threshold: Threshold) -> bool:
    return threshold.status == "production" and bool(threshold.unbound_roles)


def _former_bindings(case: Case, past: PastThresholds) -> Iterator[Binding]:
    """For each value that it leaves unbound, the last bindings that held it, here or in one that it replaces."""
    newest_first = [version for member in case.lineage for version in reversed(past.get(member.id, ()))]
    for role in case.threshold.unbound_roles:
        for version in newest_first:
            bindings = [binding for binding in version.deployments if getattr(binding, role)]
            if version.was_live and bindings:
                yield from bindings
                break
