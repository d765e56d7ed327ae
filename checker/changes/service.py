"""What a change does to a threshold's service: the values at its bound keys, and the sites in its callers."""

from collections import Counter
from collections.abc import Mapping
from decimal import Decimal

from checker.changes.change_set import ChangeSet
from checker.changes.edits import Edit
from checker.deployment.config.bindings import BoundValue, switched_off
from checker.deployment.facts import Deployment
from checker.deployment.scan.sites import Site, SiteKind
from checker.deployment.standing import asks_policy, number_at, sites_of, standing_items
from checker.documents.field_table.orders import same_scores
from checker.documents.field_table.row import Direction, FieldClass
from checker.documents.field_table.spellings import NOTHING, joined
from checker.documents.threshold import Threshold


def changed_values(change: ChangeSet, threshold: Threshold) -> list[BoundValue]:
    """The values at its bound keys that the base did not hold there. Removing a key deploys no value."""
    known = {(value.file, value.key, value.meaning) for value in change.bound_before.get(threshold.id, [])}
    present = (value for value in change.bound_after.get(threshold.id, []) if value.state != "missing")
    return [value for value in present if (value.file, value.key, value.meaning) not in known]


def changed_sites(change: ChangeSet, threshold: Threshold) -> list[Site]:
    """The sites in its callers that the base does not hold, to the letter."""
    if not threshold.callers:
        return []
    known = {site.identity for site in change.base.deployment.sites}
    return [site for site in sites_of(change.head.deployment, threshold) if site.identity not in known]


def is_stopped(change: ChangeSet, threshold: Threshold) -> bool:
    """Whether it is out of production, and its matcher is switched off."""
    return threshold.status != "production" and switched_off(change.bound_after.get(threshold.id, []))


def service_edits(change: ChangeSet, threshold: Threshold, moves: Mapping[str, str]) -> list[Edit]:
    values = [value for value in changed_values(change, threshold) if value.file not in moves.values()]
    if _is_switched_on(change, threshold):  # Taking the switch out switches it on too.
        after = change.bound_after[threshold.id]
        values += [value for value in after if value.role == "enabled" and value.state == "missing"]
    edits = [_value_edit(change, threshold, value) for value in values]
    if threshold.callers and threshold.status != "draft":  # A draft answers for no site that decides.
        edits += _site_edits(change, threshold, moves)
        edits += _standing_edits(change, threshold)
    return edits


# Bound values


def _value_edit(change: ChangeSet, threshold: Threshold, value: BoundValue) -> Edit:
    before = joined(old.value for old in _earlier(change, value) if old.value)
    after = value.value or value.detail or NOTHING
    direction = _direction(change, threshold, value)
    return Edit(f"{value.key} in {value.file}", before, after, FieldClass.DECIDES, direction, place=value.place)


def _earlier(change: ChangeSet, value: BoundValue) -> list[BoundValue]:
    """What the base holds at the same key of the same file."""
    held = (old for old in change.bound_before.get(value.threshold, []) if old.state != "missing")
    return [old for old in held if (old.file, old.key) == (value.file, value.key)]


def _direction(change: ChangeSet, threshold: Threshold, value: BoundValue) -> Direction:
    if value.role == "enabled":
        return Direction.NEITHER if _is_switched_on(change, threshold) else Direction.TIGHTER
    if _repeats_what_runs(change, value):
        return Direction.TIGHTER
    policy = change.before(threshold) or threshold
    if value.role == "model_version" or value.number is None or not same_scores(policy, threshold):
        return Direction.NEITHER
    stricter = threshold.score.match_when.stricter
    if value.role == "pass_mark":
        return Direction.LOOSER if stricter(policy.pass_mark, value.number) else Direction.NEITHER
    if not any(stricter(value.number, floor) for floor in _running_floors(change, threshold)):
        return Direction.TIGHTER
    return Direction.LOOSER if stricter(value.number, policy.floor) else Direction.NEITHER


def _is_switched_on(change: ChangeSet, threshold: Threshold) -> bool:
    before, after = change.bound_before.get(threshold.id, []), change.bound_after.get(threshold.id, [])
    return switched_off(before) and not switched_off(after) and any(value.state != "missing" for value in after)


def _repeats_what_runs(change: ChangeSet, value: BoundValue) -> bool:
    """Whether a key that was not set takes a value that the threshold already runs at, as in a new overlay."""
    running = change.base.deployment.bound_to(value.threshold)
    is_running = any((old.role, old.meaning) == (value.role, value.meaning) for old in running)
    return is_running and not _earlier(change, value)


def _running_floors(change: ChangeSet, threshold: Threshold) -> list[Decimal]:
    """A service with no floor has no band, as if the floor were the pass mark."""
    before = (value for value in change.bound_before.get(threshold.id, []) if value.role == "review_floor")
    return [value.number for value in before if value.number is not None] or [threshold.pass_mark]


# Sites


def _site_edits(change: ChangeSet, threshold: Threshold, moves: Mapping[str, str]) -> list[Edit]:
    """Each site that starts to decide at this threshold's values. One at any other value is a finding.

    A site that is only rewritten, and decides as it did, is no edit. One that leaves its value for that of another site
    in its file is.
    """
    edits = []
    for site in changed_sites(change, threshold):
        cuts = _cuts(change.head.deployment, site, threshold)
        is_inert = threshold.status != "production" and asks_policy(site, threshold)  # `Policy` asks a person.
        in_file = [old for old in change.base.deployment.sites if moves.get(old.file, old.file) == site.file]
        is_at_its_values = cuts <= {threshold.pass_mark, threshold.floor}
        if is_inert or not (is_at_its_values or _leaves_pass_mark(change, threshold, site, in_file)):
            continue
        earlier = Counter((_cuts(change.base.deployment, old, threshold), old.model) for old in in_file)
        beside = (other for other in change.head.deployment.sites if other.file == site.file)
        now = Counter((_cuts(change.head.deployment, other, threshold), other.model) for other in beside)
        has_changed_sides = (cuts, site.model) in now - earlier and bool(earlier - now)
        if (cuts, site.model) not in earlier or has_changed_sides:
            before, after = joined(_spelt(*old) for old in earlier), _spelt(cuts, site.model)
            name = f"{site.name} in {site.file}"
            edits.append(Edit(name, before, after, FieldClass.DECIDES, Direction.NEITHER, place=site.place))
    return edits


def _leaves_pass_mark(change: ChangeSet, threshold: Threshold, site: Site, before: list[Site]) -> bool:
    """A looser filter is no finding, though other code may rely on its having dropped all below the pass mark."""
    filters = (old for old in before if old.kind is SiteKind.FILTER and old.name == site.name)
    was_at_mark = any(_cuts(change.base.deployment, old, threshold) == {threshold.pass_mark} for old in filters)
    return site.kind is SiteKind.FILTER and was_at_mark


def _cuts(deployment: Deployment, site: Site, threshold: Threshold) -> frozenset[Decimal | None]:
    """The values at which a site decides. One that has none in sight is taken to decide at the pass mark."""
    numbers = frozenset(number_at(deployment, threshold, value) for value in site.values)
    return numbers or frozenset([threshold.pass_mark])


def _spelt(cuts: frozenset[Decimal | None], model: str | None) -> str:
    values = " or ".join(sorted("the default" if cut is None else str(cut) for cut in cuts))
    return f"{values} with {model}" if model else values


def _standing_edits(change: ChangeSet, threshold: Threshold) -> list[Edit]:
    """Each option, library version and unfollowed site that differs from the base's."""
    before = change.head.service_in_base.get(threshold.id)
    if before is None:
        return []
    edits = []
    for item in standing_items(change.head.deployment, threshold):
        if not item.is_within(before):
            earlier, place = joined(before.get(item.name, ())), item.place
            edits.append(Edit(item.name, earlier, item.value, FieldClass.DECIDES, Direction.NEITHER, place=place))
    return edits
