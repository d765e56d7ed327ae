from datetime import timedelta
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checker.documents import quantities, yaml_reader, yaml_writer
from checker.documents.quantities import parse_duration, parse_rate, spell_duration

PARSERS = [getattr(quantities, name) for name in dir(quantities) if name.startswith("parse_")]
NEAR_MISSES = st.lists(
    st.sampled_from([*"0123456789.,:/%-+eE xMmhd_\u2212\u00a0\u0663", " in ", "2026-", "00"]), max_size=9
)


@settings(max_examples=1500)
@given(st.one_of(NEAR_MISSES.map("".join), st.text(max_size=12)))
def test_a_parser_gives_a_value_or_a_value_error(text):
    for parser in PARSERS:
        try:
            value = parser(text)
        except ValueError as error:
            assert str(error)
        else:
            assert parser is not parse_rate or value.least <= value.value <= min(value.most, 1)


@given(st.integers(0, 9999), st.integers(4, 12))
def test_spellings_of_a_rate_agree(digits, places):
    exact, number = Fraction(digits, 10**places), Decimal(digits).scaleb(-places)
    spellings = [f"{number:f}", f"{digits}e-{places}", f"{number * 100:f}%", f"{digits} in {10**places:,}"]
    assert {parse_rate(text).value for text in spellings} == {exact}


@pytest.mark.parametrize(
    ("text", "exact", "agrees"),
    [("2.1%", "0.0215", True), ("2.1%", "0.02151", False), ("2.10%", "0.0211", False), ("0", "0.0001", False),
     ("0.00%", "0.00001", False), ("1 in 2000", "1/2001", False), ("1 in 2000", "2/4001", True)],
)  # fmt: skip
def test_a_rate_agrees_to_the_digits_written(text, exact, agrees):
    assert parse_rate(text).agrees_with(Fraction(exact)) is agrees


@pytest.mark.parametrize(
    ("text", "seconds"), [("15m", 900), ("15 minutes", 900), ("1h30m", 5400), ("1.5 Hours", 5400), ("2w", 1_209_600)]
)
def test_durations(text, seconds):
    assert parse_duration(text) == timedelta(seconds=seconds)


@given(st.integers(1, 366 * 86_400))
def test_a_duration_reads_back(seconds):
    assert parse_duration(spell_duration(timedelta(seconds=seconds))).total_seconds() == seconds


@settings(max_examples=400)
@given(
    st.one_of(
        st.text(min_size=1), st.sampled_from(["NO", "~", "null", "1.10", "1:30", "<<", "a: b", "- a", "a, b", "x "])
    )
)
def test_any_text_that_is_written_reads_back_as_that_text(text):
    data = {"value": text, "rows": [{text: text}]}
    assert yaml_reader.load(yaml_writer.dump(data), typed=True) == data
