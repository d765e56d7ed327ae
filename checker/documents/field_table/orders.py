"""Which way an edit goes. Each order is given two values that are known to differ."""

from collections.abc import Mapping, Sequence

from checker.documents.field_table.row import Direction, Sides
from checker.documents.governance import Sector
from checker.documents.names import fold
from checker.documents.threshold import Test, Threshold
from checker.documents.vendor import VendorDefault


def _tighter_if(condition: bool) -> Direction:
    return Direction.TIGHTER if condition else Direction.LOOSER


# Orders for any field


def neither(_: Sides) -> Direction:
    return Direction.NEITHER


def filled_in(sides: Sides) -> Direction:
    """Filling in a blank is tighter. No other value can be known to be as good as the one that it replaces."""
    return _tighter_if(sides.old is None)


def lower(sides: Sides) -> Direction:
    """For a limit or a deadline, where none at all is the loosest."""
    if sides.old is None or sides.new is None:
        return _tighter_if(sides.old is None)
    return _tighter_if(sides.new < sides.old)


def lower_rate(sides: Sides) -> Direction:
    return lower(sides._replace(old=sides.old and sides.old.value, new=sides.new and sides.new.value))


def switched_on(sides: Sides) -> Direction:
    return _tighter_if(bool(sides.new))


def more(sides: Sides) -> Direction:
    """For a list in which each entry asks for something more."""
    old, new = set(sides.old), set(sides.new)
    return Direction.NEITHER if old == new else _tighter_if(new > old)


def fewer(sides: Sides) -> Direction:
    """For a list in which each entry permits something."""
    return more(sides._replace(old=sides.new, new=sides.old))


def fewer_excluded(sides: Sides) -> Direction:
    """For .gitignore patterns, where `!` takes a path back in and a later pattern overrules an earlier one."""
    old, new = sides.old or (), sides.new or ()
    kept = [pattern for pattern in old if pattern in new or pattern.startswith("!")]
    not_added = [pattern for pattern in new if pattern in old or not pattern.startswith("!")]
    return _tighter_if(kept == not_added)


# Thresholds


def out_of_service(sides: Sides) -> Direction:
    return Direction.TIGHTER if sides.new in ("suspended", "retired") else Direction.NEITHER


def same_scores(before: Threshold, after: Threshold) -> bool:
    """Whether a number means the same under both. Another model, or another scale, gives other scores."""
    return (
        before.model.key == after.model.key
        and before.model.has_metric(after.model.metric)
        and before.score == after.score
    )


def pass_mark(sides: Sides) -> Direction:
    """None is tighter, since a stricter mark locks people out."""
    before, after = sides.old_document, sides.new_document
    if same_scores(before, after) and after.score.match_when.stricter(sides.old, sides.new):
        return Direction.LOOSER
    return Direction.NEITHER


def wider_band(sides: Sides) -> Direction:
    before, after = sides.old_document, sides.new_document
    if not same_scores(before, after):
        return Direction.NEITHER
    return _tighter_if(not after.score.match_when.stricter(after.floor, before.floor))


def more_contexts(sides: Sides) -> Direction:
    """Every context that went to a person must still do so."""
    return _tighter_if(all(any(_takes_in(new, old) for new in sides.new) for old in sides.old))


def _takes_in(new: Mapping[str, Test], old: Mapping[str, Test]) -> bool:
    """Whether a condition holds in every context in which an older one did."""
    return all(name in old and _is_as_wide(test, old[name]) for name, test in new.items())


def _is_as_wide(wide: Test, narrow: Test) -> bool:
    if wide.any_of or narrow.any_of:
        return bool(narrow.any_of) and set(map(fold, narrow.any_of)) <= set(map(fold, wide.any_of))
    starts_no_later = wide.at_least is None or (narrow.at_least is not None and wide.at_least <= narrow.at_least)
    ends_no_sooner = wide.below is None or (narrow.below is not None and wide.below >= narrow.below)
    return starts_no_later and ends_no_sooner


def larger_gallery(sides: Sides) -> Direction:
    """A larger one asks more of the validation. One that comes or goes is part of a change of mode."""
    if not sides.old or not sides.new:
        return Direction.NEITHER
    return _tighter_if(sides.new > sides.old)


def better_fallback(sides: Sides) -> Direction:
    """It comes no later, and keeps every method as it was."""
    old, new = sides.old, sides.new
    if old is None or new is None:
        return _tighter_if(old is None)
    return _tighter_if(new.after_failures <= old.after_failures and set(old.methods) <= set(new.methods))


def more_indicators(sides: Sides) -> Direction:
    """None listed means all of the population's attributes."""
    if sides.old is None or sides.new is None:
        return _tighter_if(sides.new is None)
    return more(sides)


# Rationales


def first_citation(sides: Sides) -> Direction:
    return Direction.TIGHTER if sides.old is None else Direction.NEITHER


# Governance


def stricter_sector(sides: Sides) -> Direction:
    """Law enforcement has rules of its own. The other sectors differ in how long evidence is kept."""
    old, new = ((sector is Sector.LAW_ENFORCEMENT, sector.retention_years) for sector in (sides.old, sides.new))
    return Direction.NEITHER if old == new else _tighter_if(new > old)


def less_negligible(sides: Sides) -> Direction:
    """With none set, no rate is negligible."""
    if sides.old is None or sides.new is None:
        return _tighter_if(sides.new is None)
    return lower_rate(sides)


def less_authority(sides: Sides) -> Direction:
    """Only an earlier last day is tighter. Removing a person or a key voids past approvals, which `until` does not."""
    old, new = sides.old, sides.new
    if old is None:
        return Direction.LOOSER
    if old.keys and not sides.new_document.signs:
        return Direction.LOOSER
    if new is None:
        return Direction.NEITHER
    gains_a_key = not (set(new.keys) <= set(old.keys) and set(new.retired_keys) <= {*old.keys, *old.retired_keys})
    if gains_a_key:
        return Direction.LOOSER
    if new.until == old.until:
        return Direction.NEITHER
    return lower(sides._replace(old=old.until, new=new.until))


def withdrawn(sides: Sides) -> Direction:
    if sides.old is None or sides.new is None:
        return _tighter_if(sides.new is None)
    return Direction.NEITHER


def more_vendors(sides: Sides) -> Direction:
    return _tighter_if(all(_is_kept(row, sides.new) for row in sides.old))


def _is_kept(old: VendorDefault, rows: Sequence[VendorDefault]) -> bool:
    """Whether some row still says all that an older one did."""
    return any(all(_says_as_much(old, new, name) for name in VendorDefault.model_fields) for new in rows)


def _says_as_much(old: VendorDefault, new: VendorDefault, name: str) -> bool:
    """A list of things to look for may grow. More fields of a result may excuse a call, so those stay as they are."""
    if name in ("variants", "marks", "packages", "calls", "requests", "settings"):
        return set(getattr(new, name)) >= set(getattr(old, name))
    return name == "source" or bool(getattr(new, name) == getattr(old, name))
