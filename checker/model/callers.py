"""Which thresholds answer for a site."""

from collections.abc import Iterator

from checker.deployment.config import readers
from checker.deployment.config.bindings import BoundValue
from checker.deployment.scan.sites import Site, SiteKind, SiteValue
from checker.deployment.standing import asks_policy
from checker.documents.threshold import Threshold
from checker.model.facts import Facts


def sites_with_owners(facts: Facts) -> Iterator[tuple[Site, list[Threshold]]]:
    """Each site, with the thresholds that claim it: those in production, or failing that the others.

    A draft answers only for a score that goes to `Policy`, which sends all that a draft decides to a person.
    """
    index = facts.index
    if not facts.deployment.sites or index.has_invalid("threshold") or index.has_invalid("governance"):
        return
    by_file: dict[str, list[Threshold]] = {}
    for threshold in sorted(index.all(Threshold), key=lambda threshold: threshold.id):
        for file in {*threshold.callers, *(value.file for value in facts.deployment.bound_to(threshold.id))}:
            by_file.setdefault(file, []).append(threshold)
    for site in facts.deployment.sites:
        files = {site.file, *(value.place.file for value in site.values)}
        near = {threshold.id: threshold for file in sorted(files) for threshold in by_file.get(file, ())}
        claimants = [threshold for threshold in near.values() if _claims(facts, threshold, site)]
        in_production = [threshold for threshold in claimants if threshold.status == "production"]
        once_live = [threshold for threshold in claimants if threshold.status != "draft"]
        yield site, in_production or once_live or [draft for draft in claimants if asks_policy(site, draft)]


def _claims(facts: Facts, threshold: Threshold, site: Site) -> bool:
    """Code is claimed under `callers`. A product's setting is claimed by a binding, and so is each override of it."""
    if site.kind is not SiteKind.SETTING:
        return site.file in threshold.callers
    marks = [one for one in facts.deployment.bound_to(threshold.id) if one.role in ("pass_mark", "review_floor")]
    return any(_is_at(bound, value) for bound in marks for value in site.values)


def _is_at(bound: BoundValue, value: SiteValue) -> bool:
    if bound.file != value.place.file:
        return False
    has_the_key = value.key is not None and readers.steps(value.key) == readers.steps(bound.key)
    return has_the_key or (bound.state == "set" and bound.place == value.place)


def default_of(site: Site) -> str:
    default = site.default
    return f"{default.value}, {default.name}" if default else f"the default of {site.product or 'its matcher'}"
