"""Numbers, rates, limits, durations and dates, read exactly from the text that a person typed."""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

_NUMBER = r"(?:[0-9]{1,20}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})(?:[eE][-+]?[0-9]{1,2})?"
_GROUPED = r"[0-9]{1,3}(?:[, _\u00a0\u202f][0-9]{3}){1,4}"
_UNITS = {
    timedelta(weeks=1): ("w", "week", "weeks"),
    timedelta(days=1): ("d", "day", "days"),
    timedelta(hours=1): ("h", "hr", "hrs", "hour", "hours"),
    timedelta(minutes=1): ("m", "min", "mins", "minute", "minutes"),
    timedelta(seconds=1): ("s", "sec", "secs", "second", "seconds"),
}
_LONGEST = timedelta(days=366)

# These also stand in the JSON Schemas, so they keep to what ECMA-262 and Python share.
NUMBER = rf"[-+\u2212]?{_NUMBER}"
COUNT = rf"[0-9]{{1,15}}|{_GROUPED}"
RATE = rf"({_NUMBER})(?:\s*(%)|\s*(?::|/|[iI][nN])\s*({_GROUPED}|{_NUMBER}))?"
LIMIT = rf"({_NUMBER})\s*(?::\s*1|[xX\u00d7])?"
DURATION = r"(?:[0-9]{1,8}(?:\.[0-9]{1,3})?\s*[A-Za-z]{1,7}\s*){1,5}"
DATE = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"
MONTH = r"[0-9]{4}-[0-9]{2}"


def _match(pattern: str, text: str, wanted: str) -> re.Match[str]:
    found = re.fullmatch(pattern, text)
    if found:
        return found
    cause = "; use a point, not a comma, for decimals" if re.fullmatch(r"-?\d+,\d+ ?%?", text) else ""
    raise ValueError(f"`{text[:60]}` is not {wanted}{cause}")


def parse_number(text: str) -> Decimal:
    return Decimal(_match(NUMBER, text, "a number such as 0.41")[0].replace("\u2212", "-"))


def plain(number: Decimal) -> str:
    """The one spelling of a number: no exponent and no trailing zeros."""
    text = f"{number:f}" if number else "0"
    return text.rstrip("0").rstrip(".") if "." in text else text


def parse_count(text: str) -> int:
    return int(re.sub(r"\D", "", _match(COUNT, text, "a whole number such as 4000")[0]))


@dataclass(frozen=True, slots=True)
class Rate:
    """An exact rate, with the range of true values that would be printed the same way."""

    value: Fraction
    text: str = field(compare=False)
    least: Fraction = field(compare=False)
    most: Fraction = field(compare=False)

    def agrees_with(self, exact: Fraction) -> bool:
        return self.least <= exact <= self.most

    def __str__(self) -> str:
        return self.text


def _rounded(text: str) -> tuple[Fraction, Fraction]:
    """A number, and half a unit of its last digit. Zero is never taken as rounded."""
    number = Decimal(text)
    exponent = int(number.as_tuple().exponent)
    return Fraction(number), Fraction(10) ** exponent / 2 if number else Fraction(0)


@lru_cache(maxsize=4096)
def parse_rate(text: str) -> Rate:
    number, percent, out_of = _match(RATE, text, "a rate such as 0.001, 0.1% or 1 in 1000").groups()
    value, slack = _rounded(number)
    if out_of:
        if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", out_of):
            raise ValueError(f"`{out_of}` may or may not mean thousands; write it without the point")
        trials, slack = _rounded(re.sub(r"[,\s_]", "", out_of))
        if not trials:
            raise ValueError(f"`{text}` divides by zero")
        rate = Rate(value / trials, text, value / (trials + slack), value / (trials - slack))
    elif percent:
        rate = Rate(value / 100, text, (value - slack) / 100, (value + slack) / 100)
    elif value >= 1:
        raise ValueError(f"a rate lies between 0 and 1; for {text} percent, write `{text}%`")
    else:
        rate = Rate(value, text, value - slack, value + slack)
    if rate.value > 1:
        raise ValueError(f"`{text}` is more than 100%")
    return rate


def parse_limit(text: str) -> Decimal:
    limit = Decimal(_match(LIMIT, text, "a ratio such as 2 or 2:1")[1])
    if limit < 1:
        raise ValueError(f"the highest rate over the lowest is at least 1, so a limit of {text} cannot be met")
    return limit


def parse_duration(text: str) -> timedelta:
    wanted = "a length of time such as 15m, 4h or 30d"
    _match(DURATION, text, wanted)
    seconds = Decimal(0)
    for number, word in re.findall(r"([0-9.]+)\s*([A-Za-z]+)", text):
        unit = next((unit for unit, names in _UNITS.items() if word.lower() in names), None)
        if unit is None or word == "M":  # A capital M may be minutes or months.
            raise ValueError(f"`{text}` is not {wanted}")
        seconds += Decimal(number) * int(unit.total_seconds())
    if not 1 <= seconds <= _LONGEST.total_seconds():
        raise ValueError(f"`{text}` is not between a second and a year")
    return timedelta(seconds=round(seconds))


def spell_duration(duration: timedelta) -> str:
    """In the largest unit that divides it, days at most: `15 minutes`."""
    unit, names = next(item for item in list(_UNITS.items())[1:] if not duration % item[0])
    count = duration // unit
    return f"{count} {names[-2] if count == 1 else names[-1]}"


def parse_date(text: str) -> date:
    _match(DATE, text, "a date written year-month-day, such as 2026-04-03")
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"`{text}` is not a day in the calendar") from None
    if not 1900 <= day.year <= 2999:
        raise ValueError(f"`{text}` is not between the years 1900 and 2999")
    return day


def parse_month(text: str) -> str:
    _match(MONTH, text, "a month written year-month, such as 2026-04")
    if not ("1900" <= text[:4] <= "2999" and "01" <= text[5:] <= "12"):
        raise ValueError(f"`{text}` is not a month in the calendar")
    return text
