"""The values that a pass mark or a floor may take."""

import math
from decimal import Decimal

from checker.documents.scale import Scale
from checker.errors import CannotRun
from checker.measure.scores.comparisons import Comparisons

_USUAL_STEPS = 500
_MAX_MARKS = 50_000
_MAX_COUNTS = 20_000_000
"""Marks times combinations of groups."""


def candidates(comparisons: Comparisons, scale: Scale | None, step: Decimal | None) -> list[Decimal]:
    """Multiples of the step from strict to lenient, reaching past the scores as far as the scale allows."""
    scores = comparisons.scores
    span, size = scores.most - scores.least, max(abs(scores.most), abs(scores.least))
    if not (max(size * 1e-10, 1e-20) < span and size < 1e15):
        raise CannotRun(
            f"the scores run from {scores.least:g} to {scores.most:g}, where no pass mark can be placed",
            "check --column score=NAME, and declare a value that marks a failure with --failure-value",
        )
    if step is not None and step <= 0:
        raise CannotRun(f"--precision {step} is not above 0", "give the step between marks, such as 0.001")
    step = step or Decimal(10) ** math.floor(math.log10(span / _USUAL_STEPS))
    first = math.ceil(Decimal(repr(scores.least)) / step) - 2
    last = math.floor(Decimal(repr(scores.most)) / step) + 2
    if scale:
        first, last = max(first, math.ceil(scale.min / step)), min(last, math.floor(scale.max / step))
    if last - first > (most := min(_MAX_MARKS, _MAX_COUNTS // comparisons.profiles)):
        message = f"a step of {step:f} gives {last - first:,} marks to try, and the most here is {most:,}"
        raise CannotRun(message, "give a larger --precision")
    if last - first < 2:
        raise CannotRun(f"a step of {step:f} leaves no room for a mark and a floor", "give a smaller --precision")
    return [Decimal(f"{place * step:f}") for place in range(first, last + 1)][:: -comparisons.match_when.sign]
