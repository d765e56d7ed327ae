"""Whether a change only writes down a system that was already live."""

from checker.changes.change_set import ChangeSet
from checker.changes.service import changed_sites, changed_values
from checker.documents.threshold import Threshold


def adopts(change: ChangeSet, threshold: Threshold) -> bool:
    """This is the first document of a system that governance names, and nothing about that system changes."""
    governance, before = change.governance, change.before(threshold)
    if governance is None or threshold.id not in governance.adopting:
        return False
    is_first_document = (before is None or not before.was_live) and threshold.replaces is None
    is_already_live = threshold.live_since is not None and threshold.live_since <= change.head.today
    return is_first_document and is_already_live and _service_is_untouched(change, threshold)


def _service_is_untouched(change: ChangeSet, threshold: Threshold) -> bool:
    """A key that is removed counts too, since that puts the vendor's default in force."""
    before = {(value.file, value.key, value.state) for value in change.bound_before.get(threshold.id, [])}
    after = {(value.file, value.key, value.state) for value in change.bound_after.get(threshold.id, [])}
    return before == after and not changed_values(change, threshold) and not changed_sites(change, threshold)
