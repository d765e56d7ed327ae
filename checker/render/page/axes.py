"""Chart axes, with round ticks that are few enough for their labels not to meet."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor, log10

from checker.wording import percent, significant

_CHARACTERS = 44
"""What the labels of one axis may take up together, with two spaces after each."""


@dataclass(frozen=True)
class Axis:
    title: str
    low: float
    high: float
    ticks: tuple[tuple[float, str], ...]
    log: bool = False

    def share(self, value: float) -> float:
        """How far along a value lies, from 0 to 1. One beyond an end is drawn at that end."""
        value = min(max(value, self.low), self.high)
        if self.log:
            return (log10(value) - log10(self.low)) / (log10(self.high) - log10(self.low))
        return (value - self.low) / (self.high - self.low)


def _plain(value: float) -> str:
    return significant(value, 12)


def linear(title: str, values: Iterable[float], label: Callable[[float], str] = _plain, most: int = 7) -> Axis:
    """From a round number to a round number, taking in all the values. Include 0 to start there."""
    known = list(values) or [0.0]
    low, high = min(known), max(known)
    if high - low <= abs(high) * 1e-9:
        high = low + (abs(low) or 1)
    steps = (size * 10.0**power for power in count(floor(log10((high - low) / 10))) for size in (1, 2, 5))
    while True:
        step = next(steps)
        first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
        ticks = tuple((n * step, label(n * step)) for n in range(first, last + 1))
        if len(ticks) <= 3 or (len(ticks) <= most and sum(len(text) + 2 for _, text in ticks) <= _CHARACTERS):
            return Axis(title, first * step, last * step, ticks)


def logarithmic(title: str, values: Iterable[float], label: Callable[[float], str] = percent) -> Axis:
    """Whole powers of ten around the values above zero."""
    powers = [log10(value) for value in values if value > 0] or [-1.0]
    last = ceil(max(powers) - 1e-9)
    first = max(min(floor(min(powers) + 1e-9), last - 1), last - 8)
    ticks = tuple((10.0**power, label(10.0**power)) for power in range(first, last + 1))
    return Axis(title, 10.0**first, 10.0**last, ticks, log=True)


def categories(title: str, labels: Sequence[str]) -> Axis:
    """Labels at 0, 1, 2 and so on. Where all do not fit, the last and every nth before it."""
    every = ceil(sum(len(label) + 2 for label in labels) / (_CHARACTERS + 10))
    ticks = tuple((float(n), label) for n, label in enumerate(labels) if (len(labels) - 1 - n) % every == 0)
    return Axis(title, -0.5, len(labels) - 0.5, ticks)
