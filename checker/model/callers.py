"""Which thresholds answer for a site."""

from collections.abc import Iterator

from checker.deployment.scan.sites import Site, SiteKind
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
        for file in {*threshold.callers, *(binding.file for binding in threshold.deployments)}:
            by_file.setdefault(file, []).append(threshold)
    for site in facts.deployment.sites:
        claimants = [threshold for threshold in by_file.get(site.file, ()) if _claims(threshold, site)]
        in_production = [threshold for threshold in claimants if threshold.status == "production"]
        once_live = [threshold for threshold in claimants if threshold.status != "draft"]
        yield site, in_production or once_live or [draft for draft in claimants if asks_policy(site, draft)]


def _claims(threshold: Threshold, site: Site) -> bool:
    """Code is claimed under `callers`, and a product's setting by a binding."""
    if site.kind is not SiteKind.SETTING:
        return site.file in threshold.callers
    keys = {value.key for value in site.values}
    bindings = (binding for binding in threshold.deployments if binding.file == site.file)
    return any(not keys.isdisjoint(filter(None, (binding.pass_mark, binding.review_floor))) for binding in bindings)


def default_of(site: Site) -> str:
    default = site.default
    return f"{default.value}, {default.name}" if default else f"the default of {site.product or 'its matcher'}"
