"""The totals that subject-aware intervals need: by subject, and over pairs of subjects who meet repeatedly."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from checker.errors import CannotRun
from checker.measure.scores.comparisons import Batch, Comparisons, Floats, GroupCoding, Integers, in_parallel

_DENSE = 1 << 21
_KEYS_AT_ONCE = 1 << 25
_SLICE = 1 << 19


class ClusterTotals(NamedTuple):
    """Trials and errors under each distinct key."""

    keys: Integers
    trials: Floats
    errors: Floats


def summed(keys: Integers, trials: Floats, errors: Floats) -> ClusterTotals:
    """Add up the entries that share a key."""
    order = np.argsort(keys, kind="stable")
    keys = keys[order]
    starts = _starts(keys)
    return ClusterTotals(keys[starts], np.add.reduceat(trials[order], starts), np.add.reduceat(errors[order], starts))


def _starts(ordered: Integers) -> Integers:
    return np.flatnonzero(np.concatenate([np.ones(min(len(ordered), 1), np.bool_), ordered[1:] != ordered[:-1]]))


def _from_flagged(flagged: Integers, counts: Integers) -> ClusterTotals:
    """From counts of keys whose last bit says whether the comparison was an error."""
    return summed(flagged >> 1, counts.astype(np.float64), (counts * (flagged & 1)).astype(np.float64))


def by_subject(comparisons: Comparisons, mark: float, *, genuine: bool) -> ClusterTotals:
    """Under the key `subject * profiles + profile`. A pair counts once for each of its two people."""
    profiles = comparisons.profiles
    size = 2 * profiles * max(len(comparisons.subject_ids), 1)

    def keys(batch: Batch) -> Integers:
        low = batch.profile * 2 + comparisons.errors(batch, mark)
        people = [batch.probe, batch.reference] if comparisons.paired and not genuine else [batch.probe]
        return np.concatenate([subject * np.int64(2 * profiles) + low for subject in people])

    batches = (batch for batch in comparisons.batches() if batch.genuine == genuine)
    if size <= _DENSE:
        counts = np.zeros(size, np.int64)
        for found in in_parallel(lambda batch: np.bincount(keys(batch), minlength=size), batches):
            counts += found
        return _from_flagged(np.flatnonzero(counts), counts[counts > 0])
    parts = [ClusterTotals(np.zeros(0, np.int64), np.zeros(0), np.zeros(0))]
    for part in in_parallel(lambda batch: _from_flagged(*np.unique(keys(batch), return_counts=True)), batches):
        parts.append(part)
        if sum(len(part.keys) for part in parts[1:]) > max(len(parts[0].keys), _DENSE):
            parts = [summed(*map(np.concatenate, zip(*parts, strict=True)))]
    return summed(*map(np.concatenate, zip(*parts, strict=True)))


def repeats(comparisons: Comparisons, mark: float, breakdowns: Sequence[GroupCoding]) -> list[Floats]:
    """For each breakdown, three rows by group: the sums over impostor cells of n(n-1), x(n-1) and x(x-1).

    A pair that meets only once adds nothing to these, so most comparisons are done with after one sort.
    """
    bits = (2 * comparisons.profiles - 1).bit_length()

    def extras(keys: Integers) -> list[Floats]:
        again = (keys[1:] >> bits) == (keys[:-1] >> bits)
        keys = keys[np.append(again, False) | np.append(False, again)]
        starts = _starts(keys)
        cells = _from_flagged(keys[starts], np.diff(starts, append=len(keys)))
        pair, profile = cells.keys >> (bits - 1), cells.keys & ((1 << (bits - 1)) - 1)
        split = bool((pair[1:] == pair[:-1]).any())
        found: list[Floats] = []
        for breakdown in breakdowns:
            size = len(breakdown.groups) + 1
            group, n, x = breakdown.of_profile[profile] + 1, cells.trials, cells.errors
            if split:
                joined, n, x = summed(pair * size + group, n, x)
                group = joined % size
            found.append(np.array([np.bincount(group, w, size)[1:] for w in (n * (n - 1), x * (n - 1), x * (x - 1))]))
        return found

    totals = [np.zeros((3, len(breakdown.groups))) for breakdown in breakdowns]
    for found in in_parallel(extras, _sorted_pairs(comparisons, mark, bits)):
        for total, extra in zip(totals, found, strict=True):
            total += extra
    return totals


def _sorted_pairs(comparisons: Comparisons, mark: float, bits: int) -> Iterator[Integers]:
    """Keys of pair, profile and error, in sorted slices that never part one pair's keys."""
    subjects, count = len(comparisons.subject_ids), comparisons.summaries[False].count
    if subjects**2 << (bits + 1) >= 1 << 63:
        raise CannotRun("there are too many subjects and combinations of groups", "analyse fewer attributes at once")
    passes = -(-count // _KEYS_AT_ONCE)
    for turn in range(passes):

        def keys(batch: Batch, turn: int = turn) -> Integers:
            low, high = np.minimum(batch.probe, batch.reference), np.maximum(batch.probe, batch.reference)
            found = (low * np.int64(subjects) + high) << bits
            found += batch.profile * 2 + comparisons.errors(batch, mark)
            return found if passes == 1 else found[(low + high) % passes == turn]

        ordered, filled = np.empty(count, np.int64), 0  # Memory is taken only as it is filled.
        for found in in_parallel(keys, (batch for batch in comparisons.batches() if not batch.genuine)):
            ordered[filled : filled + len(found)] = found
            filled += len(found)
        ordered = ordered[:filled]
        ordered.sort()
        cuts = np.unique(np.searchsorted(ordered, ordered[_SLICE::_SLICE] >> bits << bits))
        yield from (piece.copy() for piece in np.split(ordered, cuts) if len(piece))
        del ordered
