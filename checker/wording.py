"""How numbers, lists and users' text appear in messages, the same way everywhere."""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_RUNNER_COMMAND = re.compile(r"^([^\S\n]*:)(?=:)|(##)(?=\[|vso\[)", re.MULTILINE)


def significant(value: float | Fraction, digits: int = 3) -> str:
    """A number to so many significant digits, never with an exponent."""
    return f"{Decimal(f'{float(value):.{digits}g}'):f}"


def percent(rate: float | Fraction | None, digits: int = 3) -> str:
    return "no data" if rate is None else f"{significant(rate * 100, digits)}%"


def metric_name(metric: str, searches: bool) -> str:
    """What `fmr` and `fnmr` are called. They have other names where a matcher searches a gallery."""
    return {"fmr": "FPIR", "fnmr": "FNIR"}[metric] if searches else metric.upper()


def times(ratio: float | Fraction) -> str:
    """A ratio to two decimals at most: 10.08x, 7x."""
    return f"{float(ratio):.2f}".rstrip("0").rstrip(".") + "x"


def ratio_text(ratio: float | Fraction | Decimal | None, limit: float | Fraction | Decimal | None = None) -> str:
    """A ratio as `times` gives it, with more decimals where it would look the same as the limit that it exceeds."""
    if ratio is None:
        return "unbounded"
    if limit is not None and times(float(ratio)) == times(float(limit)):
        return f"{significant(float(ratio), 7)}x"
    return times(float(ratio))


def pluralise(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def join_words(items: Iterable[str], last: str = "and") -> str:
    words = list(items)
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this may be a misspelling of."""
    from difflib import get_close_matches

    spellings = {name.casefold(): name for name in known}
    near = get_close_matches(word.casefold()[:100], spellings, n=1)
    return spellings[near[0]] if near else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The clause that offers the nearest known word, or nothing when none is near."""
    near = nearest(word, known)
    return "" if near is None else f"; did you mean `{near}`?"


def printable(text: str) -> str:
    """One line of users' text, with control characters shown as escapes."""
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def wrapped(text: str, width: int, first: str = "", rest: str | None = None) -> list[str]:
    """Printable lines that never split a word, a path or an option. By default, later lines hang under the first."""
    import textwrap

    indent = " " * len(first) if rest is None else rest
    wrapper = textwrap.TextWrapper(width, first, indent, break_long_words=False, break_on_hyphens=False)
    return wrapper.wrap(printable(text))


def spreadsheet_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, also after a `;` that it takes for a separator."""
    return re.sub(r"(^|;)(?=\s*[=+@-])", r"\1'", printable(cell))


def json_text(data: object) -> str:
    """JSON in which no text can spell a command to a CI runner."""
    import json

    return json.dumps(data, indent=2).replace("##", "#\\u0023") + "\n"


def escape_ci_commands(output: str) -> str:
    """Break up whatever a CI runner would obey in a log: a leading `::`, and `##[` anywhere."""
    return _RUNNER_COMMAND.sub(lambda found: found[0] + " ", output)
