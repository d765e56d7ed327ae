import pytest

from tests.support.bank import found
from tests.support.rules import ANNUAL, edit, fails, judged, outcome, points_at, spread


@pytest.mark.parametrize(
    ("metric", "field", "half", "says"),
    [
        ("fmr", "false_matches", 200, "FMR is 0.1003%, above the target of 0.1%"),
        ("fnmr", "false_non_matches", 300, "FNMR is 3.005%, above the target of 3%"),
    ],
)
def test_one_error_over_the_target(bank, metric, field, half, says):
    spread(bank, field, half, half)
    assert outcome(judged(bank), "targets") == "pass"
    spread(bank, field, half, half + 1)
    assert fails(bank, f"{metric}-target", ANNUAL, "overall:", says=says)["rule"] == "targets"


def test_a_rate_that_was_not_measured(bank):
    spread(bank, "false_matches", 0, 0)
    spread(bank, "impostor", 0, 0)
    [finding] = found(judged(bank), "target-unmeasured")
    assert points_at(bank, finding, ANNUAL, "overall:")["outcome"] == "inconclusive"


def test_a_missing_target_is_no_pass(bank):
    edit(bank, "rationale", targets={"fmr": "0.1%"})
    assert outcome(judged(bank), "targets") == "inconclusive"
