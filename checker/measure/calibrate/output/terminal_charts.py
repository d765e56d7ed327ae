"""Histograms and error curves in characters, on one axis of scores, with no colour."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from checker.documents.counts import METRICS
from checker.measure.calibrate.output.views import histograms, score_range
from checker.measure.calibrate.run import Calibration
from checker.measure.evaluate.output.text import WORDS
from checker.render.terminal import cell_width, padded
from checker.wording import percent, printable, wrapped

_BLOCKS = " ▁▂▃▄▅▆▇█"
_HISTOGRAM_ROWS = 3
_MAX_NAME = 22


def charts(result: Calibration, width: int) -> Iterator[str]:
    names = [printable(str(group)) for curve in result.curves.values() for group in curve.groups]
    margin = min(max([9, *map(cell_width, names)]), _MAX_NAME, width // 3) + 2
    columns, (low, high) = width - margin - 2, score_range(result)
    marks = [result.mark, *([] if result.shortfall or result.floor is None else [result.floor])]
    cuts = sorted(round((float(mark) - low) / (high - low) * columns) for mark in marks)
    if len(cuts) == 2 and cuts[0] == cuts[1]:
        cuts = [cuts[0], cuts[0] + 1] if cuts[0] < columns else [columns - 1, columns]

    def rows(name: str, lines: Sequence[str]) -> Iterator[str]:
        if cell_width(name) > margin - 1:
            yield name
            name = ""
        for line in lines:
            pieces = (line[start:end] for start, end in zip([0, *cuts], [*cuts, columns], strict=True))
            yield (padded(name, margin) + "│".join(pieces)).rstrip()
            name = ""

    yield from wrapped(f"Scores, each kind to its own peak. {_key(result)}", width)
    for genuine, counts in histograms(result, columns).items():
        bins, name = counts.sum(axis=0), WORDS[result.goals.searches, "fnmr" if genuine else "fmr"][2]
        yield from rows(name, _bars((bins / bins.max()).tolist(), _HISTOGRAM_ROWS))
    ends = [str(mark) for mark in sorted((result.marks[0], result.marks[-1]))]
    yield from rows("", ["─" * columns])
    yield " " * margin + ends[0] + ends[1].rjust(columns + len(cuts) - len(ends[0]))
    last = len(result.marks) - 1
    places = np.rint((np.arange(columns) + 0.5) / columns * last).astype(int)[:: -result.comparisons.match_when.sign]
    for metric in METRICS:
        curve = result.curves[metric]
        decades = 1 + max(1, math.ceil(-math.log10(curve.rates[0, result.place] or 1 / curve.trials[0])))
        yield ""
        yield from wrapped(
            f"{result.goals.name(metric)} by mark, on a log scale from {percent(10**-decades)} to 100%.", width
        )
        for name, rates in zip(["overall", *map(str, curve.groups)], curve.rates[:, places].tolist(), strict=True):
            heights = [max(1 + math.log10(rate) / decades, 1e-9) if rate else 0 for rate in rates]
            yield from rows(printable(name), _bars(heights, 1))


def _key(result: Calibration) -> str:
    if result.shortfall or result.floor is None:
        return f"The line is the nearest mark, {result.mark}."
    low, high = sorted((result.floor, result.mark))
    return f"The review band, {low} to {high}, is between the lines."


def _bars(heights: Sequence[float], rows: int) -> list[str]:
    """Heights are from 0 to 1, and anything above 0 shows."""
    eighths = [math.ceil(height * 8 * rows) for height in heights]
    return ["".join(_BLOCKS[min(max(size - 8 * row, 0), 8)] for size in eighths) for row in reversed(range(rows))]
