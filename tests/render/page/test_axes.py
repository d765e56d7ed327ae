from hypothesis import given
from hypothesis import strategies as st

from checker.render.page import axes

NUMBERS = st.decimals(-(10**9), 10**9, places=6).map(float)


@given(st.lists(NUMBERS, min_size=1, max_size=4))
def test_a_linear_axis_takes_in_every_value_and_labels_each_tick_truly(values):
    axis = axes.linear("Score", values)
    slack = (axis.high - axis.low) * 1e-6
    assert axis.low - slack <= min(values) and max(values) <= axis.high + slack
    assert 2 <= len({label for _, label in axis.ticks}) == len(axis.ticks) <= 7
    assert all(abs(float(label) - value) <= slack for value, label in axis.ticks)


def test_a_logarithmic_axis_spaces_powers_evenly():
    axis = axes.logarithmic("Rate", [0, 0.0002, 0.05])
    assert [label for _, label in axis.ticks] == ["0.01%", "0.1%", "1%", "10%"]
    assert [round(axis.share(value), 3) for value in (0, 0.001, 0.01, 1)] == [0, 0.333, 0.667, 1]
