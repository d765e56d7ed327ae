"""Lists split into the entries that the field table compares one by one."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from checker.documents.governance import Authority, Dismissal
from checker.documents.names import fold
from checker.documents.threshold import VALUE_ROLES, Binding


class BoundKey(NamedTuple):
    file: str
    key: str
    role: str


def authorities(listed: Sequence[Authority]) -> dict[Hashable, Authority]:
    return {fold(authority.name): authority for authority in listed}


def dismissals(listed: Sequence[Dismissal]) -> dict[Hashable, Dismissal]:
    return {(dismissal.file, dismissal.site): dismissal for dismissal in listed}


def value_keys(bindings: Sequence[Binding]) -> dict[Hashable, BoundKey]:
    return _keys(bindings, VALUE_ROLES)


def off_switches(bindings: Sequence[Binding]) -> dict[Hashable, BoundKey]:
    return _keys(bindings, ["enabled"])


def _keys(bindings: Sequence[Binding], roles: Sequence[str]) -> dict[Hashable, BoundKey]:
    keys = [BoundKey(binding.file, getattr(binding, role), role) for binding in bindings for role in roles]
    return {bound: bound for bound in keys if bound.key}


def exclusions(bindings: Sequence[Binding]) -> dict[Hashable, tuple[str, ...]]:
    """By bound key, since a pattern that moves to another binding hides other values."""
    excluded: dict[Hashable, tuple[str, ...]] = {}
    for binding in bindings:
        for bound in _keys([binding], [*VALUE_ROLES, "enabled"]):
            if binding.exclude:
                excluded[bound] = (*excluded.get(bound, ()), *binding.exclude)
    return excluded
