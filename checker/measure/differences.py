"""Where a stored record and the same record computed again from its data differ."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from checker.findings import KeyPath


class Mismatch(NamedTuple):
    keys: KeyPath
    recorded: Any
    recomputed: Any
    """Either is None where that side has nothing."""

    @property
    def name(self) -> str:
        return ".".join(map(str, self.keys))


def compare(recorded: Any, recomputed: Any, keys: KeyPath = (), *, absent_is_zero: bool = False) -> Iterator[Mismatch]:
    """Each difference between two pieces of plain data, as deep down as both sides go.

    `absent_is_zero` is for records that leave out the counts that are zero.
    """
    if absent_is_zero:
        recorded, recomputed = _or_zero(recorded, like=recomputed), _or_zero(recomputed, like=recorded)
    if isinstance(recorded, dict) and isinstance(recomputed, dict):
        for key in recorded | recomputed:
            yield from compare(recorded.get(key), recomputed.get(key), (*keys, key), absent_is_zero=absent_is_zero)
    elif isinstance(recorded, list) and isinstance(recomputed, list):
        for position, (stored, fresh) in enumerate(zip_longest(recorded, recomputed)):
            yield from compare(stored, fresh, (*keys, position))
    elif recorded != recomputed:
        yield Mismatch(keys, recorded, recomputed)


def _or_zero(value: Any, like: Any) -> Any:
    if value is not None:
        return value
    return {} if isinstance(like, dict) else 0
