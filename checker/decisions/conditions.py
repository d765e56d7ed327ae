"""Whether a decision's context meets a condition: yes, no, or not known."""

from collections.abc import Mapping
from functools import lru_cache
from math import inf, isfinite, nan
from typing import NamedTuple

from checker.documents.names import attribute_name, fold
from checker.documents.threshold import Test

Context = Mapping[str, object]

_NO_VALUE = frozenset({"", "null", "none", "nil", "nan", "undefined"})
"""What a missing value becomes when a program prints it."""
_FLAGS = {"yes": "true", "1": "true", "1.0": "true", "no": "false", "0": "false", "0.0": "false"}


def as_number(value: object) -> float:
    """A value as it prints, so that a float32 0.7 is 0.7. NaN for whatever is no number, True included."""
    try:
        return float(str(value))
    except ValueError:
        return nan


@lru_cache(maxsize=4096)
def as_word(text: str) -> str:
    word = fold(text)
    return _FLAGS.get(word, word)


class Check(NamedTuple):
    """One test of a condition, in the form that is quickest to apply."""

    name: str
    words: frozenset[str]
    at_least: float
    below: float

    def passes(self, value: object) -> bool | None:
        """None for a value that is missing, blank or of no use to this test."""
        if not self.words:
            number = value if type(value) is float else as_number(value)
            return self.at_least <= number < self.below if isfinite(number) else None
        if not isinstance(value, str):
            if not (isinstance(value, bool) or isfinite(as_number(value))):
                return None
            value = str(value).removesuffix(".0")
        word = as_word(value)
        return True if word in self.words else None if word in _NO_VALUE else False


def checks(condition: Mapping[str, Test]) -> tuple[Check, ...]:
    return tuple(
        Check(
            name,
            frozenset(map(as_word, test.any_of)),
            -inf if test.at_least is None else float(test.at_least),
            inf if test.below is None else float(test.below),
        )
        for name, test in condition.items()
    )


def value_of(name: str, context: Context) -> object:
    """A value under its name in any spelling: `Capture Method` is `capture_method`."""
    value = context.get(name)
    if value is None:
        for key, item in context.items():
            if attribute_name(str(key)) == name:
                return item
    return value


def holds(condition: tuple[Check, ...], context: Context) -> bool | None:
    """False as soon as one test fails; otherwise None if the context does not settle them all."""
    outcome: bool | None = True
    for check in condition:
        passed = check.passes(context.get(check.name))
        if passed is None:
            outcome = None
        elif not passed:
            return False
    return outcome
