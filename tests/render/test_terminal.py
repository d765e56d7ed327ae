from checker.render import terminal
from checker.render.terminal import StyledLine


def test_figures_are_set_right_and_words_left():
    rows = [["month", "attempts", ""], ["2026-05", "12", "filed, ALERT"], ["2026-06", "1,300", "filed"]]
    assert terminal.table(rows, words=1) == [
        "month    attempts",
        "2026-05        12  filed, ALERT",
        "2026-06     1,300  filed",
    ]


def test_a_wide_character_takes_two_columns():
    assert terminal.table([["Group", "FMR"], ["中文", "1%"]]) == ["Group  FMR", "中文    1%"]


def test_a_subheading_does_not_widen_the_names():
    rows = [["Group", "FMR"], ["a long attribute"], ["  old", "1%"]]
    assert terminal.table(rows, 80) == ["Group  FMR", "a long attribute", "  old   1%"]


def test_a_name_that_does_not_fit_loses_nothing():
    rows = [["Id", "Score"], ["phone-banking", "2"]]
    assert terminal.table(rows, 12) == ["Id     Score", "phone-banking", "           2"]
    assert terminal.table(rows, 12, fold=True) == ["Id     Score", "phone      2", "-bank", "ing"]
    assert terminal.table(rows, 4, fold=True) == ["Id", "  Score", "phone-banking", "      2"]


def test_the_rule_spans_the_table():
    assert terminal.table([["Test", "a"], ["8.1", "pass"]], words=1, ruled=True) == ["Test  a", "─" * 10, "8.1   pass"]


def test_empty_blocks_leave_no_gap():
    assert terminal.spaced([[], ["a", "b"], [], ["c"], []]) == ["a", "b", "", "c"]


def test_a_closing_command_is_kept_whole():
    command = "agcheck approve evidence/login/recalibration/annual.yaml --by NAME"
    assert terminal.next_step(f"complete it, then {command}", 40) == ["  = next: complete it, then", " " * 10 + command]


def test_colour_is_added_only_when_asked_and_commands_are_always_broken():
    lines = [StyledLine("::error::x", "red")]
    assert terminal.paint(lines, colour=False) == ": :error::x\n"
    assert terminal.paint(lines, colour=True) == "\x1b[31m: :error::x\x1b[0m\n"
