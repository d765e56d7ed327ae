from collections import Counter
from decimal import Decimal
from operator import ge, gt, le, lt

from hypothesis import given
from hypothesis import strategies as st

from checker.decisions.stimuli import stimuli
from checker.decisions.verdicts import expected_answer
from checker.documents.threshold import Threshold
from tests.support.policies import LOGIN

COMPARE = {"at-least": (ge, ge), "above": (gt, ge), "at-most": (le, le), "below": (lt, le)}


def made(**changes):
    return Threshold.model_validate({"kind": "threshold", "format": 1, "id": "login"} | LOGIN | changes)


@given(
    st.lists(st.integers(-999, 999), min_size=4, max_size=4, unique=True),
    st.integers(-6, 3),
    st.sampled_from([*COMPARE]),
)
def test_fifty_scores_fall_in_their_zones_on_any_scale(points, exponent, match_when):
    least, low, high, most = (Decimal(point).scaleb(exponent) for point in sorted(points))
    mark, floor, best = (high, low, most) if match_when in ("at-least", "above") else (low, high, least)
    threshold = made(score={"min": least, "max": most, "match_when": match_when}, pass_mark=mark, review_floor=floor)
    matches, reaches = COMPARE[match_when]
    zones = {
        each.score: "accept" if matches(each.score, mark) else "review" if reaches(each.score, floor) else "reject"
        for each in stimuli(threshold)[:50]
    }
    assert Counter(zones.values()) == {"accept": 15, "review": 20, "reject": 15}
    assert {mark, floor, best} <= set(zones)
    assert all(expected_answer(threshold, score, {}, 0) == (zone, False) for score, zone in zones.items())


def test_the_scores_meet_no_condition_and_each_condition_is_met_once_a_value():
    threshold = made(
        family="pay",
        applies_when={"channel": ["voip", "app"]},
        always_review_when=[{"channel": "voip"}, {"noise": {"at_least": 40}}, {"capture": ["print", "screen"]}],
    )
    asked = stimuli(threshold)
    ordinary = {"channel": "app", "noise": "39", "capture": "other"}
    assert [each.context for each in asked[:54]] == [ordinary] * 54
    assert [each.consecutive_failures for each in asked[50:54]] == [0, 1, 2, 3]
    changes = [{"channel": "voip"}, {"noise": "40"}, {"capture": "print"}, {"capture": "screen"}]
    assert [(each.score, each.context) for each in asked[54:]] == [(s, ordinary | c) for c in changes for s in (1, -1)]
