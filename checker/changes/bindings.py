"""Edits to a threshold's `deployments`, judged by what they do to the keys that are read.

The field table sees only the document. Whether a binding that comes or goes hides a value depends on the files.
"""

from dataclasses import replace

from checker.changes.change_set import ChangeSet
from checker.changes.edits import Edit
from checker.deployment.config.bindings import BoundValue
from checker.deployment.config.key_names import Likeness, likeness, name_of
from checker.deployment.config.readers import steps
from checker.documents.field_table.items import BoundKey
from checker.documents.field_table.row import Direction
from checker.documents.field_table.spellings import NOTHING
from checker.documents.field_table.table import BINDING
from checker.documents.threshold import Threshold


def unread_values(change: ChangeSet, threshold: Threshold) -> list[BoundValue]:
    """What the head holds at keys that the base read for this threshold, and the head does not.

    A key that a replacement has taken is not among them. Out of production, nor is one that has been taken out.
    """
    still_read = {(value.file, value.key) for value in change.head.deployment.bound_to(threshold.id)}
    unread = (value for value in change.bound_after.get(threshold.id, []) if (value.file, value.key) not in still_read)
    return [value for value in unread if value.state != "missing" or threshold.status == "production"]


def with_their_effects(change: ChangeSet, threshold: Threshold, edits: list[Edit], moved: set[str]) -> list[Edit]:
    """A threshold's edits with those of its bindings corrected, and one more for each override that goes unread."""
    unread = {(value.file, value.key) for value in unread_values(change, threshold) if value.file not in moved}
    corrected = []
    for edit in edits:
        if not isinstance(edit.item, BoundKey):
            corrected.append(edit)
        elif edit.after == NOTHING:
            hides_a_value = (edit.item.file, edit.item.key) in unread
            unread.discard((edit.item.file, edit.item.key))
            corrected.append(edit if hides_a_value else replace(edit, direction=Direction.TIGHTER))
        elif _claims_an_override(change, threshold, edit.item):
            corrected.append(replace(edit, direction=Direction.LOOSER))
        else:
            corrected.append(edit)
    for file, key in sorted(unread):
        corrected.append(
            Edit(BINDING.name, f"{key} in {file}", NOTHING, BINDING.field_class, Direction.LOOSER, BINDING)
        )
    return corrected


def _claims_an_override(change: ChangeSet, threshold: Threshold, bound: BoundKey) -> bool:
    """What one threshold binds is not held to another, so binding a key like another's hides a value from it."""
    name = name_of(steps(bound.key))
    keys = {value.key for value in change.head.deployment.bound if value.threshold != threshold.id}
    return any(likeness(name_of(steps(key)), name) > Likeness.DIFFERENT for key in keys)
