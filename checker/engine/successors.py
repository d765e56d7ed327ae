"""Keys that take the place of a threshold's own as it goes out of production.

Retiring a threshold ends the checks on its keys. The same change must not set a new mark under another name.
"""

from collections.abc import Iterator
from dataclasses import replace

from checker.deployment.config.bindings import BoundValue, as_number
from checker.deployment.config.key_names import BIOMETRIC_WORDS, name_of
from checker.deployment.config.key_search import KeySearch
from checker.deployment.config.readers import steps
from checker.deployment.config.settings import Setting
from checker.documents.threshold import Threshold
from checker.engine.loader import Loader
from checker.model.facts import Facts
from checker.repository.tree import Tree

_MARK_WORDS = ("mark", "thresh", "cutoff", "tolerance", "similarity", "distance", "score", "confidence")


def with_successors(head: Facts, tree: Tree, base: Facts, base_tree: Tree, loader: Loader) -> Facts:
    leaving = _leaving(base, head)
    if not leaving:
        return head
    before, after = loader.overrides(base_tree, base.index).key_search, loader.overrides(tree, head.index).key_search
    values = [value for threshold in leaving for value in _successors(threshold, head, before, after)]
    return replace(head, formerly_bound=(*head.formerly_bound, *values))


def _leaving(base: Facts, head: Facts) -> list[Threshold]:
    """The thresholds, as the base has them, that a change takes out of production or whose keys it then removes.

    One that is replaced is left out, since its heir answers for the service.
    """
    replaced = {heir.replaces for heir in head.index.all(Threshold) if heir.status == "production"}
    thresholds = []
    for before in base.index.all(Threshold):
        after = head.index.get(Threshold, before.id)
        if after and after.status in ("suspended", "retired") and after.id not in replaced and _marks(base, before):
            is_taken_out = len(_marks(head, after)) < len(_marks(base, before))
            if before.status == "production" or is_taken_out:
                thresholds.append(before)
    return thresholds


def _successors(threshold: Threshold, head: Facts, before: KeySearch, after: KeySearch) -> Iterator[BoundValue]:
    """Each key that is new in `after`, looks like a mark on this scale, and answers to no live threshold."""
    live = {other.id for other in head.index.all(Threshold) if other.was_live}
    held = {(value.file, value.place.line, value.value) for value in head.deployment.bound if value.threshold in live}
    files = [binding.file for binding in threshold.deployments]
    files += (file for word in _MARK_WORDS for file in after.files_with([word]))
    for file in dict.fromkeys(files):
        if after.content(file) == before.content(file):
            continue
        known = {setting.key for setting in before.settings_in(file)}
        for setting in after.settings_in(file):
            is_new = setting.key not in known and (file, setting.line, setting.text) not in held
            if is_new and _is_another_mark(threshold, setting):
                yield BoundValue(
                    threshold.id, "pass_mark", file, setting.key, setting.text, setting.place, "set", "", True
                )


def _marks(facts: Facts, threshold: Threshold) -> list[BoundValue]:
    values = facts.deployment.bound_to(threshold.id)
    return [value for value in values if value.role == "pass_mark" and value.state == "set" and not value.is_override]


def _is_another_mark(threshold: Threshold, setting: Setting) -> bool:
    number, name = as_number(setting.text or ""), setting.name
    if number is None or number in (threshold.pass_mark, threshold.floor) or name.is_of_a_detector:
        return False
    if not threshold.score.min <= number <= threshold.score.max:
        return False
    is_in_a_bound_file = any(binding.file == setting.file for binding in threshold.deployments)
    is_biometric = not BIOMETRIC_WORDS.isdisjoint(name.words)
    if any(word in "".join(name.leaf) for word in _MARK_WORDS):
        own_leaves = {name_of(steps(binding.pass_mark)).leaf for binding in threshold.deployments if binding.pass_mark}
        return is_in_a_bound_file or is_biometric or name.leaf in own_leaves
    return is_in_a_bound_file and is_biometric and number != number.to_integral_value()
