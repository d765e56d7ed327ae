"""The `deployments` of a drafted threshold: each key that holds its pass mark, floor or model version."""

from collections.abc import Collection
from decimal import Decimal

from checker.deployment.config.bindings import read_binding
from checker.deployment.config.readers import Cache
from checker.deployment.scan.sites import Site, SiteKind, SiteValue
from checker.documents.threshold import Binding
from checker.repository.tree import Tree
from checker.scaffold.adopt.grouping import SiteGroup


def bindings_of(group: SiteGroup, tree: Tree, taken: Collection[tuple[str, str]], cache: Cache) -> list[Binding]:
    """`taken` holds the files and keys that other thresholds bind already."""
    roles: dict[Decimal | None, str] = {group.pass_mark: "pass_mark"}
    if group.review_floor is not None:
        roles[group.review_floor] = "review_floor"
    bindings = []
    for site in group.sites:
        for value in site.values:
            role = "pass_mark" if value.number is None else roles.get(value.number)
            if role is None or value.key is None or (value.place.file, value.key) in taken:
                continue
            binding = Binding.model_validate({"file": value.place.file, role: value.key})
            if binding not in bindings and _is_readable(binding, site, value, tree, cache):
                bindings.append(binding)
    return bindings


def version_bindings(group: SiteGroup, version: str, tree: Tree, cache: Cache) -> list[Binding]:
    """The pin of its library, where that is what its model's version was taken from."""
    if group.pin is None:
        return []
    binding = Binding(file=group.pin.place.file, model_version=group.pin.package)
    holds_it = all(bound.value == version for bound in read_binding(tree, "", binding, cache, version))
    return [binding] if holds_it else []


def _is_readable(binding: Binding, site: Site, value: SiteValue, tree: Tree, cache: Cache) -> bool:
    """Whether a binding finds what the scan did. A product's setting is bound even while its key is missing."""
    if site.kind is SiteKind.SETTING:
        return True
    in_file = read_binding(tree, "", binding, cache)
    return all(bound.number is not None for bound in in_file) and any(bound.number == value.number for bound in in_file)
