"""Errors at many marks at once, without intervals, and scores in bins."""

from collections.abc import Sequence

import numpy as np

from checker.measure.scores.comparisons import Batch, Comparisons, Floats, Integers, in_parallel


def _binned(comparisons: Comparisons, edges: Floats, *, genuine: bool, sign: int, upward: bool) -> Integers:
    """Counts by profile and by how many rising edges a score is past. `upward` puts a score on an edge past it."""
    width = len(edges) + 1

    def binned(batch: Batch) -> Integers:
        passed = np.searchsorted(edges, sign * batch.score, "right" if upward else "left")
        return np.bincount(batch.profile * np.int64(width) + passed, minlength=comparisons.profiles * width)

    counts = np.zeros(comparisons.profiles * width, np.int64)
    for found in in_parallel(binned, (batch for batch in comparisons.batches() if batch.genuine == genuine)):
        counts += found
    return counts.reshape(-1, width)


def errors_at(comparisons: Comparisons, marks: Sequence[float], *, genuine: bool) -> tuple[Integers, Integers]:
    """Trials by profile, and errors by profile and mark. `counting.by_group` turns either into groups."""
    rule = comparisons.match_when
    edges, places = np.unique(rule.sign * np.array(marks, np.float64), return_inverse=True)
    counts = _binned(comparisons, edges, genuine=genuine, sign=rule.sign, upward=rule.inclusive)
    trials, unmatched = counts.sum(axis=1), counts.cumsum(axis=1)[:, places]
    return trials, unmatched if genuine else trials[:, None] - unmatched


def histogram(comparisons: Comparisons, edges: Sequence[float], *, genuine: bool) -> Integers:
    """Counts by profile and bin. Scores beyond the outer edges are in the end bins."""
    return _binned(comparisons, np.array(edges[1:-1], np.float64), genuine=genuine, sign=1, upward=True)
