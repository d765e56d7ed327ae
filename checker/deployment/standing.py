"""How a threshold's sites stand: the values that they decide at, and what about them no policy states.

An approval of the threshold's rationale records the second part, so that a later edit of it needs another.
"""

from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from checker.deployment.config import readers
from checker.deployment.config.key_names import words_of
from checker.deployment.config.sought import SoughtKey
from checker.deployment.facts import Deployment
from checker.deployment.scan.sites import ANY_POLICY, Site, SiteKind, SiteValue
from checker.documents.base import Service
from checker.documents.threshold import Threshold
from checker.findings import Place

UNFOLLOWED = "unfollowed sites"


class ItemKind(Enum):
    UNFOLLOWED_SITE = auto()
    OPTIONS = auto()
    LIBRARY = auto()


class StandingItem(NamedTuple):
    kind: ItemKind
    name: str
    value: str
    is_usual: bool
    """Whether it needs no approval while nothing else was approved under its name, as default options do not."""
    site: Site
    place: Place

    def is_within(self, service: Service) -> bool:
        return self.value in service[self.name] if self.name in service else self.is_usual


def sites_of(deployment: Deployment, threshold: Threshold) -> list[Site]:
    return [site for site in deployment.sites if site.file in threshold.callers] if threshold.callers else []


def asks_policy(site: Site, threshold: Threshold) -> bool:
    """Whether only `Policy` decides on the site's score: this threshold's, or one that is chosen as the code runs."""
    is_left_to_policy = site.kind in (SiteKind.SCORE, SiteKind.FILTER)
    return is_left_to_policy and not site.policies.isdisjoint((threshold.id, threshold.family, ANY_POLICY))


def number_at(deployment: Deployment, threshold: Threshold, value: SiteValue) -> Decimal | None:
    """A read of a bound key stands for the policy's value, since the binding holds every setting of that key to it."""
    for role, number in (("pass_mark", threshold.pass_mark), ("review_floor", threshold.floor)):
        bound = {(one.file, one.key) for one in deployment.bound_to(threshold.id) if one.role == role}
        if (value.place.file, value.key) in bound or _is_excluded_setting(threshold, role, value):
            return number
    return value.number


def _is_excluded_setting(threshold: Threshold, role: str, value: SiteValue) -> bool:
    """Whether a value is that of a bound key, in a file that its binding says is never deployed."""
    if value.key is None:
        return False
    for binding in threshold.deployments:
        if key := getattr(binding, role):
            leaf = words_of(readers.steps(key)[-1])
            is_the_key = words_of(value.key)[-len(leaf) :] == leaf
            if is_the_key and SoughtKey(threshold, binding, role, ()).excludes(value.place.file, value.key):
                return True
    return False


def unseen_roles(deployment: Deployment, threshold: Threshold) -> list[str]:
    """The values that no key holds, less those that its callers have written into their code."""
    sites = sites_of(deployment, threshold)
    if not all(site.is_followed and not site.reads_settings for site in sites):
        return threshold.unbound_roles
    written = {value.number for site in sites for value in site.values if not value.is_left_out}
    return [role for role in threshold.unbound_roles if threshold.value_of(role) not in written]


def standing_items(deployment: Deployment, threshold: Threshold) -> list[StandingItem]:
    items: dict[tuple[str, str], StandingItem] = {}
    for site in sites_of(deployment, threshold):
        for item in _items_of(site):
            items.setdefault((item.name, item.value), item)
    return list(items.values())


def _items_of(site: Site) -> list[StandingItem]:
    items = []
    if not site.is_followed or ANY_POLICY in site.policies:
        value = f"{site.name} {site.definitions}"
        items.append(StandingItem(ItemKind.UNFOLLOWED_SITE, UNFOLLOWED, value, False, site, site.place))
    if site.options:
        chosen = ", ".join(f"{option.name}={option.value}" for option in sorted(site.options) if not option.is_default)
        name = f"options of {site.product}"
        items.append(StandingItem(ItemKind.OPTIONS, name, chosen or "its defaults", not chosen, site, site.place))
    for pin in site.pins:
        items.append(StandingItem(ItemKind.LIBRARY, f"version of {pin.package}", pin.version, True, site, pin.place))
    return items


def as_it_stands(deployment: Deployment, threshold: Threshold) -> Service:
    service: dict[str, set[str]] = {}
    for item in standing_items(deployment, threshold):
        service.setdefault(item.name, set()).add(item.value)
    return {name: tuple(sorted(values)) for name, values in sorted(service.items())}
