"""SQL that turns the cells of a log into small numbers, whichever of the usual ways they are written."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from checker.measure.tables.table import Column, first_of
from checker.wording import join_words

UNREADABLE = -1
ACCEPT, REVIEW, REJECT = range(3)
VERDICTS = ("accept", "review", "reject")
IMPOSTOR, GENUINE = range(2)
RANDOM, PROBE, COMPLAINT, FRAUD_REPORT = range(4)
SECOND = 10**6
MINUTE = 60 * SECOND
DAY = 24 * 60 * MINUTE
"""Times are kept in microseconds."""

Vocabulary = Mapping[int, tuple[str, ...]]
"""Each code's words, the usual one first."""

_ACCEPTS = ("accept", "accepted", "approve", "approved", "allow", "allowed", "pass", "passed", "match", "auto")
_REJECTS = ("reject", "rejected", "decline", "declined", "deny", "denied", "fail", "failed", "no-match", "non-match")
_REVIEWS = ("review", "manual-review", "manual", "refer", "referred", "escalate", "escalated", "step-up")
_YES, _NO = ("true", "1", "yes", "1.0", "y", "t"), ("false", "0", "no", "0.0", "n", "f")

WORDS: dict[str, Vocabulary] = {
    "verdict": {ACCEPT: _ACCEPTS, REVIEW: _REVIEWS, REJECT: _REJECTS},
    "resolution": {ACCEPT: _ACCEPTS, REJECT: _REJECTS, REVIEW: ("pending", "open", "abandoned")},
    "truth": {
        GENUINE: ("genuine", "target", "same", "mated", *_YES),
        IMPOSTOR: ("impostor", "imposter", "nontarget", "non-target", "different", "non-mated", *_NO),
    },
    "truth_source": {
        RANDOM: ("audit", "review", "random-audit"),
        PROBE: ("probe", "seeded-probe", "seeded"),
        COMPLAINT: ("complaint", "appeal"),
        FRAUD_REPORT: ("fraud-report", "fraud"),
    },
    "fallback_offered": {0: _NO, 1: _YES},
    "fallback_used": {0: _NO, 1: _YES},
}
_BLANKS = "('na', 'n/a', 'nan', 'nat', 'none', 'null', 'unknown', '\\n')"
_FIRST_SECOND, _LAST_SECOND = 631_152_000, 7_258_118_400  # 1990 and 2200


@dataclass
class Values:
    """Users' text for one query."""

    items: list[object] = field(default_factory=list)

    def __call__(self, value: object) -> str:
        self.items.append(value)
        return f"${len(self.items)}"


def word(text: str) -> str:
    return text.strip().lower().replace(" ", "-").replace("_", "-")


def _unless_blank(column: Column) -> str:
    return f"CASE WHEN lower({column.text}) NOT IN {_BLANKS} THEN {UNREADABLE} END"


def code_of(role: str, text: str) -> int | None:
    return next((code for code, words in WORDS[role].items() if word(text) in words), None)


def choices(role: str) -> str:
    return join_words([words[0] for words in WORDS[role].values()], "or")


def coded(column: Column, role: str, theirs: Mapping[str, int], value: Values) -> str:
    """A word's code: NULL if blank, or UNREADABLE. The usual spellings are tried first, as they cost least."""
    codes = {text: code for code, words in WORDS[role].items() for text in words}
    codes |= {word(text): code for text, code in theirs.items()}
    usual = [words[place] for place in (0, 1) for words in WORDS[role].values()]
    quick = " ".join(f"WHEN {column.raw} = '{text}' THEN {codes[text]}" for text in usual)
    found = f"{list(codes.values())}[list_position({value(list(codes))}, translate(lower({column.text}), ' _', '--'))]"
    rest = first_of(found, _unless_blank(column))
    return f"(CASE WHEN {column.raw} IS NULL THEN NULL {quick} ELSE {rest} END)::TINYINT"


def whole(column: Column) -> str:
    """A count: NULL if blank, or UNREADABLE."""
    number = first_of(f"TRY_CAST({column.raw} AS INTEGER)", _unless_blank(column))
    return f"CASE WHEN {column.raw} IS NOT NULL THEN {number} END"


def microseconds(column: Column) -> str:
    """A time in ISO 8601, or in seconds or milliseconds since 1970: NULL if blank, or UNREADABLE."""
    spaced = f"regexp_replace({column.text}, ' +([+-][0-9:]+)$', '\\1')"
    number = f"TRY_CAST({column.text} AS DOUBLE)"
    unusual = f"""coalesce(
        TRY_CAST({number} * CASE WHEN {number} > {_LAST_SECOND} THEN 1e3 ELSE 1e6 END AS BIGINT),
        epoch_us(TRY_CAST({spaced} AS TIMESTAMPTZ)),
        {_unless_blank(column)})"""
    instant = first_of(f"epoch_us(TRY_CAST({column.raw} AS TIMESTAMPTZ))", unusual)
    # A time that says it is UTC needs no calendar of time zones, which is the dearest part of reading a log.
    in_utc = f"(ends_with({column.raw}, 'Z') OR ends_with({column.raw}, '+00:00')) AND NOT contains({column.raw}, ' ')"
    utc = f"coalesce(epoch_us(TRY_CAST({column.raw} AS TIMESTAMP)), {UNREADABLE})"
    return f"CASE WHEN {in_utc} THEN {utc} WHEN {column.raw} IS NOT NULL THEN {instant} END"


def is_a_time(microseconds: str) -> str:
    """`03-04-26` parses as the year 3, and a bare `20260304` as a day in 1970."""
    return f"{microseconds} BETWEEN {_FIRST_SECOND * SECOND} AND {_LAST_SECOND * SECOND}"


def interval(number: str, cuts: Iterable[float]) -> str:
    """Where a number lies among sorted cuts: 0 below the first, 1 on it, 2 between it and the next, and so on."""
    points = list(cuts)
    cases = " ".join(
        f"WHEN {number} < '{cut!r}'::DOUBLE THEN {2 * place} WHEN {number} = '{cut!r}'::DOUBLE THEN {2 * place + 1}"
        for place, cut in enumerate(points)
    )
    return f"CASE {cases} WHEN isfinite({number}) THEN {2 * len(points)} END"


def inside(place: int | None, cuts: list[float]) -> float:
    """A number in that `interval`. Every policy treats all numbers there alike."""
    if place is None:
        return float("nan")
    ends = [cuts[0] - 1 - abs(cuts[0]), *cuts, cuts[-1] + 1 + abs(cuts[-1])]
    return (ends[(place + 1) // 2] + ends[place // 2 + 1]) / 2
