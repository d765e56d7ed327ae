"""Whether a change deploys a threshold: alters what it decides, other than by sending more cases to people."""

from collections.abc import Mapping
from decimal import Decimal

from checker.changes.change_set import ChangeSet
from checker.deployment.config.bindings import BoundValue, switched_off
from checker.documents.names import fold
from checker.documents.threshold import Test, Threshold

_DECIDING = ("mode", "modality", "score", "pass_mark", "family", "applies_when")


def deploys(comparison: ChangeSet, threshold: Threshold) -> bool:
    before = comparison.before(threshold)
    if threshold.status == "production" and (before is None or before.status != "production"):
        return True
    if runs_other_values(comparison, threshold):
        return True
    if before is None or threshold.status == "draft":
        return False
    wired = threshold.status == "production" or (bool(threshold.callers) and not _is_stopped(comparison, threshold))
    return wired and (
        before.model.key != threshold.model.key
        or any(getattr(before, name) != getattr(threshold, name) for name in _DECIDING)
        or fewer_to_people(before, threshold)
    )


def fewer_to_people(before: Threshold, after: Threshold) -> bool:
    return (
        after.score.match_when.stricter(after.floor, before.floor)
        or (before.review_all and not after.review_all)
        or not all(any(_covers(new, old) for new in after.always_review_when) for old in before.always_review_when)
    )


def _covers(new: Mapping[str, Test], old: Mapping[str, Test]) -> bool:
    """Whether a condition holds in every context in which an older one did."""

    def is_as_wide(wide: Test, narrow: Test) -> bool:
        if wide.any_of or narrow.any_of:
            return bool(narrow.any_of) and set(map(fold, narrow.any_of)) <= set(map(fold, wide.any_of))
        starts_no_later = wide.at_least is None or (narrow.at_least is not None and wide.at_least <= narrow.at_least)
        return starts_no_later and (wide.below is None or (narrow.below is not None and wide.below >= narrow.below))

    return all(name in old and is_as_wide(test, old[name]) for name, test in new.items())


def _is_stopped(comparison: ChangeSet, threshold: Threshold) -> bool:
    return threshold.status != "production" and switched_off(comparison.bound_after.get(threshold.id, []))


def meaning(value: BoundValue) -> tuple[str, str, Decimal | str]:
    """0.5 and 0.50 are one pass mark, but versions 1.1 and 1.10 are two."""
    number = None if value.role == "model_version" else value.number
    return value.file, value.key, value.value or value.detail if number is None else number


def changed_values(comparison: ChangeSet, threshold: Threshold) -> list[BoundValue]:
    """The values at its bound keys that the base did not hold there. Removing a key deploys no value."""
    known = set(map(meaning, comparison.bound_before.get(threshold.id, [])))
    after = comparison.bound_after.get(threshold.id, [])
    return [value for value in after if value.state != "missing" and meaning(value) not in known]


def runs_other_values(comparison: ChangeSet, threshold: Threshold) -> bool:
    """Whether the service's own configuration changes what it decides."""
    before, after = (side.get(threshold.id, []) for side in (comparison.bound_before, comparison.bound_after))
    if _is_stopped(comparison, threshold):
        return False
    if switched_off(before) and not switched_off(after) and any(value.state != "missing" for value in after):
        return True
    floors = [value.number for value in before if value.role == "review_floor" and value.number is not None]
    floors = floors or [threshold.pass_mark]
    stricter = threshold.score.match_when.stricter
    running = {(value.role, meaning(value)[2]) for value in comparison.base.deployment.bound_to(threshold.id)}
    held = {(value.file, value.key) for value in before if value.state != "missing"}
    return any(
        value.role != "review_floor" or value.number is None or any(stricter(value.number, floor) for floor in floors)
        for value in changed_values(comparison, threshold)
        if value.role != "enabled"
        and ((value.file, value.key) in held or (value.role, meaning(value)[2]) not in running)  # Else it only moved.
    )


def calls_changed(comparison: ChangeSet, threshold: Threshold) -> bool:
    """Whether its callers hold a matcher call that the base does not."""
    known = {call.meaning for call in comparison.base.deployment.calls}
    calls = (call for call in comparison.head.deployment.calls if call.file in threshold.callers)
    return any(call.meaning not in known for call in calls)
