"""Which sites share a threshold: those of one matcher that decide at one value."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from checker.deployment.config.manifests import is_exact
from checker.deployment.config.pins import Pin
from checker.deployment.scan.sites import Site, SiteKind
from checker.engine.scan import likeliest_first
from checker.errors import CannotRun
from checker.scaffold.adopt import questions
from checker.scaffold.adopt.answers import Answers
from checker.scaffold.adopt.places import place_of
from checker.wording import join_words

_BAND_LINES = 8
"""Two comparisons of one score that lie this close are taken for the branches of one decision."""


class MatcherKey(NamedTuple):
    """What makes two sites' scores mean the same."""

    vendor: str | None
    product: str | None
    model: str | None
    metric: str | None
    modality: str | None
    higher_is_closer: bool | None


class _Valued(NamedTuple):
    site: Site
    matcher: MatcherKey
    number: Decimal


@dataclass
class SiteGroup:
    matcher: MatcherKey
    pass_mark: Decimal
    review_floor: Decimal | None = None
    sites: list[Site] = field(default_factory=list)
    """The first decides at the pass mark."""

    @property
    def pin(self) -> Pin | None:
        """The version of the library that holds its model, if the manifests agree on an exact one."""
        pins = [pin for site in self.sites for pin in site.pins]
        agree = len({(pin.package, pin.version) for pin in pins}) == 1
        return pins[0] if agree and is_exact(pins[0].version) else None


def group_sites(sites: Sequence[Site], answers: Answers) -> list[SiteGroup]:
    """A site whose value nobody knows is in no group, since a pass mark is never made up."""
    valued = []
    for site in sorted(sites, key=lambda site: (site.file, site.place.line, site.place.column)):
        if _can_be_claimed(site) and (number := _number(site, answers)) is not None:
            valued.append(_Valued(site, _matcher(site, answers), number))
    floors = _floors(valued)
    filters = [entry for entry in valued if entry.site.kind is SiteKind.FILTER]

    groups: list[SiteGroup] = []
    for entry in valued:
        if entry not in floors and entry not in filters:
            _group_at(groups, entry).sites.append(entry.site)
    for floor, pass_mark in floors.items():
        group = _group_at(groups, pass_mark)
        if group.review_floor in (None, floor.number):
            group.review_floor = floor.number
        else:
            group = _group_at(groups, floor)
        group.sites.append(floor.site)
    for entry in filters:
        served = next((group for group in groups if _feeds(entry, group)), None)
        (served or _group_at(groups, entry)).sites.append(entry.site)
    return groups


def _can_be_claimed(site: Site) -> bool:
    """A score that goes to `Policy` needs the threshold that it names, and a setting needs a key to bind."""
    if site.kind is SiteKind.SETTING:
        return any(value.key for value in site.values)
    return site.kind is not SiteKind.SCORE


def _number(site: Site, answers: Answers) -> Decimal | None:
    numbers = [value.number for value in likeliest_first(site) if value.number is not None]
    if not numbers:
        return answers.given_or_asked(questions.VALUE, [site], f"`{site.name}` ({place_of(site)})")
    chosen = answers.correction(questions.VALUE, [site])
    if chosen is None:
        return numbers[0]
    if site.is_followed and chosen not in numbers:
        running = join_words(dict.fromkeys(map(str, numbers)), "or")
        raise CannotRun(
            f"--value: {place_of(site)} decides at {running}, and not at {chosen}",
            "adopt what runs today, and change the value in a later pull request",
        )
    return chosen


def _matcher(site: Site, answers: Answers) -> MatcherKey:
    return MatcherKey(
        vendor=answers.correction(questions.VENDOR, [site]),
        product=answers.correction(questions.PRODUCT, [site]) or site.product,
        model=site.model,
        metric=site.metric,
        modality=site.modality,
        higher_is_closer=site.higher_is_closer,
    )


def _group_at(groups: list[SiteGroup], entry: _Valued) -> SiteGroup:
    """The group of this matcher and value, which is added if it is the first."""
    for group in groups:
        if (group.matcher, group.pass_mark) == (entry.matcher, entry.number):
            return group
    groups.append(SiteGroup(entry.matcher, entry.number))
    return groups[-1]


def _is_stricter(matcher: MatcherKey, number: Decimal, other: Decimal) -> bool:
    return number < other if matcher.higher_is_closer is False else number > other


def _floors(valued: Sequence[_Valued]) -> dict[_Valued, _Valued]:
    """Where one score is compared with just two values: the looser comparison, with the stricter."""
    comparisons = [entry for entry in valued if entry.site.kind is SiteKind.COMPARISON]
    floors = {}
    for entry in comparisons:
        others = [other for other in comparisons if _are_branches(entry, other) and other.number != entry.number]
        if len({other.number for other in others}) == 1 and _is_stricter(entry.matcher, others[0].number, entry.number):
            floors[entry] = others[0]
    return {floor: pass_mark for floor, pass_mark in floors.items() if pass_mark not in floors}


def _are_branches(entry: _Valued, other: _Valued) -> bool:
    if (entry.site.file, entry.site.name, entry.matcher) != (other.site.file, other.site.name, other.matcher):
        return False
    return abs(entry.site.place.line - other.site.place.line) <= _BAND_LINES


def _feeds(entry: _Valued, group: SiteGroup) -> bool:
    """Whether a filter only narrows the results that the group's comparison then decides on."""
    compares = any(site.kind is SiteKind.COMPARISON for site in group.sites)
    floor = group.pass_mark if group.review_floor is None else group.review_floor
    return compares and group.matcher == entry.matcher and not _is_stricter(group.matcher, entry.number, floor)
