"""Whatever the scores and goals, every format can be written, and each change that is offered does what it says."""

import json
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from checker.cli import goal_options
from checker.documents.scale import MatchWhen
from checker.errors import CannotRun
from checker.measure.calibrate.band import Review
from checker.measure.calibrate.output.html import as_html
from checker.measure.calibrate.output.json import as_json
from checker.measure.calibrate.output.text import as_text
from checker.measure.calibrate.run import calibrate
from checker.measure.goals import gather
from tests.support.systems import simulate


@pytest.mark.parametrize("seed", range(24))
def test_random_systems(seed):
    rng = np.random.default_rng(seed)

    def pick(*values):
        return values[rng.integers(len(values))]

    groups = pick([("all", 1)], [("sex", 2)], [("sex", 2), ("age", 3)])
    made = simulate(seed, pick(12, 60, 300), pick(1, 20), pick(2, 40), groups, pick(0, 0, 0.05), pick(0.3, 0.4, 0.9))
    rule, hold_out = pick(*MatchWhen), pick(None, None, Fraction(2, 5))
    comparisons = replace(made, score=rule.sign * pick(1, 100) * made.score.round(pick(1, 2, 9))).comparisons(rule)
    given = {
        "target_fmr": pick("0.5%", "5%", "20%"),
        "target_fnmr": pick(None, "3%", "30%"),
        "max_disparity": [pick("1.2", "2", "5")],
        "profile": pick([], [], [], ["nist-800-63a"], ["nist-800-63b"]),
        "law_enforcement": pick(False, False, True),
    }

    def run(*changes):
        options = given | {option[2:].replace("-", "_"): value for option, value, _ in changes}
        options["max_disparity"] = given["max_disparity"] + [v for option, v, _ in changes if "disparity" in option]
        goals = gather(goal_options.asked(options), None, searches=False)
        return calibrate(comparisons, goals, Review(), hold_out=hold_out)

    try:
        result = run()
    except CannotRun as error:
        assert "held out" in error.message
        return
    assert json.dumps(as_json(result), allow_nan=False) and as_text(result, 80)
    assert "nan" not in as_html(result, ["scores.csv"]).partition("</style>")[2]
    if not result.shortfall:
        assert rule.stricter(result.mark, result.floor)
    elif changes := result.shortfall.changes:
        for tried in [changes] if result.shortfall.together else [[change] for change in changes]:
            again = run(*tried)
            assert not again.shortfall or again.shortfall.cause == "not-confirmed", tried
