"""Test 8.6."""

import sys
from datetime import date
from decimal import Decimal

import pytest

from tests.support.bank import ID, TODAY, blocking, drill, found
from tests.support.cli import PROJECT, agcheck
from tests.support.rules import (
    MAY,
    as_distance,
    edit,
    fails,
    in_law_enforcement,
    judged,
    newly_live,
    no_traffic,
    outcome,
    passes,
    points_at,
    review_all,
    warns,
)


def stimulus(bank, score):
    return next(one for one in bank["drill"]["stimuli"] if one["score"] == Decimal(score))


@pytest.mark.parametrize(
    ("floor", "line", "says"),
    [
        (None, "status:", "no review band"),
        (0.41, "review_floor:", "no review band"),
        (0.5, "review_floor:", "stricter"),
    ],
)
def test_no_band(bank, floor, line, says):
    bank["threshold"]["review_floor"] = floor
    [finding] = found(judged(bank), "no-band")
    assert points_at(bank, finding, "threshold", "review_floor:" if floor else line)["rule"] == "8.6"
    assert says in finding["message"]


@pytest.mark.parametrize(
    ("escalation", "line", "says"),
    [
        (None, "status:", "no `route` or `within`"),
        ({"within": "15m"}, "escalation:", "no `route`:"),
        ({"route": "TODO", "within": "15m"}, "escalation:", "no `route`:"),
        ({"route": "Fraud desk"}, "escalation:", "no `within`:"),
    ],
)
def test_a_route_and_a_time_are_named(bank, escalation, line, says):
    edit(bank, "threshold", escalation=escalation)
    fails(bank, "no-escalation", "threshold", line, says=says)


def test_no_drill(bank):
    bank.remove("drill")
    fails(bank, "no-drill", "threshold", "review_floor:")
    assert outcome(judged(bank), "8.7") == "inconclusive"


@pytest.mark.parametrize("other", [{"pass_mark": 0.42}, {"review_floor": 0.28}, {"match_when": "above"}])
def test_a_drill_at_other_values(bank, other):
    bank["drill"].update(other)
    fails(bank, "no-drill", "threshold", "review_floor:")


@pytest.mark.parametrize(
    ("score", "answer", "right"),
    [
        ("0.30", "accept", "review"),
        ("0.30", "reject", "review"),
        ("0.29", "reject", "review"),
        ("0.41", "review", "accept"),
        ("1", "review", "accept"),
        ("0.289", "review", "reject"),
        ("0.289", None, "reject"),
    ],
)
def test_one_wrong_answer(bank, score, answer, right):
    stimulus(bank, score)["verdict"] = answer
    says = f"must be `{right}`, and got `{answer or 'no answer'}`"
    assert "1 of the drill's 53" in fails(bank, "drill-wrong", "drill", f"score: {score}", says=says)["message"]


def test_a_system_that_died(bank):
    bank["drill"]["error"] = "exited with status 3"
    fails(bank, "drill-failed", "drill", "error:", says="status 3")


@pytest.mark.parametrize(
    ("scores", "says"),
    [
        (["0.415"], "1 of the 15 matching scores"),
        (["0.30"], "1 of the 20 scores in the band"),
        (["0.28", "0.281"], "1 of the 15 scores past the floor"),
    ],
)
def test_too_few_scores_in_a_zone(bank, scores, says):
    for score in scores:
        bank["drill"]["stimuli"].remove(stimulus(bank, score))
    fails(bank, "drill-incomplete", "drill", "stimuli:", says=says)


def test_a_repeated_score_counts_once(bank):
    stimulus(bank, "0.301")["score"] = Decimal("0.3")
    fails(bank, "drill-incomplete", "drill", "stimuli:", says="1 of the 20")


@pytest.mark.parametrize(
    ("score", "moved", "says"),
    [("0.41", 0.5, "the pass mark"), ("0.29", 0.35, "the review floor"), ("1", 0.9, "a perfect score")],
)
def test_a_boundary_left_out(bank, score, moved, says):
    stimulus(bank, score)["score"] = moved
    fails(bank, "drill-incomplete", "drill", "stimuli:", says=f"lacks {says}")


def test_scores_that_their_context_sends_to_review_do_not_test_their_zone(bank):
    edit(bank, "threshold", always_review_when=[{"channel": "voip"}])
    for one in bank["drill"]["stimuli"]:
        one["context"] = {"channel": "mobile"}
    passes(bank)
    stimulus(bank, "0.415").update(context={"channel": "voip"}, verdict="review")
    fails(bank, "drill-incomplete", "drill", "stimuli:", says="1 of the 15 matching")


def test_the_newest_drill_counts(bank):
    bank.add("drill", "second", drill(date(2026, 6, 1), error="timed out"))
    fails(bank, "drill-failed", ("drill", "second"), "error:")
    bank.add("drill", "second-02", drill(date(2026, 6, 1)))
    passes(bank)


def test_a_distance_is_mirrored(bank):
    as_distance(bank)
    stimulus(bank, "0.53")["verdict"] = "reject"
    fails(bank, "drill-wrong", "drill", "score: 0.53", says="must be `review`")
    bank["threshold"]["review_floor"] = 0.29
    assert found(judged(bank), "no-band")[0]["remedy"].startswith("set `review_floor` between 2 and")


def test_law_enforcement_reviews_every_match(bank):
    edit(bank, "governance", sector="law-enforcement")
    fails(bank, "review-all-required", "threshold", "escalation:")
    in_law_enforcement(bank)
    passes(bank)
    stimulus(bank, "1")["verdict"] = "accept"
    fails(bank, "drill-wrong", "drill", "score: 1,", says="must be `review`")


def test_a_stale_approval_does_not_date_review_all_back(bank):
    bank["threshold"]["escalation"]["review_all"] = True
    codes = {finding["code"] for finding in bank.report()["findings"]}
    assert "stale-approval" in codes
    assert "escalations-unrecorded" not in codes


def test_under_review_all_the_matches_are_escalated_too(bank):
    review_all(bank)
    bank.approve("rationale", day=date(2026, 5, 1))
    passes(bank)
    bank.approve("rationale", day=date(2026, 4, 30))
    fails(bank, "escalations-unrecorded", MAY, "escalations:", says="380 of the 19,980")
    bank[MAY]["escalations"].update(escalated=19_980, accepted=19_960)
    passes(bank)


def test_one_band_score_decided_automatically(bank):
    bank[MAY]["escalations"].update(escalated=379, accepted=359, decided_automatically=1)
    fails(bank, "band-automated", MAY, "decided_automatically: 1", says="decided 1 score meant")


def test_only_the_latest_month_with_traffic_is_judged(bank):
    april = ("monitoring", "2026-04")
    bank[april]["escalations"]["decided_automatically"] = 5
    warns(bank, "earlier-lapse", april, "period: ", says="5 times")
    no_traffic(bank, "2026-05")
    fails(bank, "band-automated", april, "decided_automatically: 5")


def test_wrong_verdicts_in_production(bank):
    bank[MAY]["wrong_verdicts"] = 1
    fails(bank, "wrong-verdicts", MAY, "wrong_verdicts: 1")


@pytest.mark.parametrize(
    "fields", [{"escalated": 379, "accepted": 359}, {"accepted": 0, "rejected": 0}, {"median_time": None}]
)
def test_escalations_unrecorded(bank, fields):
    bank[MAY]["escalations"].update(fields)
    fails(bank, "escalations-unrecorded", MAY, "escalations:")


def test_no_escalations_block(bank):
    del bank[MAY]["escalations"]
    fails(bank, "escalations-unrecorded", MAY, "kind:", says="0 of the 380")


def test_a_month_with_nothing_in_the_band_needs_no_escalations(bank):
    for row in (bank[MAY]["overall"], *bank[MAY]["groups"]):
        del row["review"]
    del bank[MAY]["escalations"]
    passes(bank)


def test_over_a_tenth_unresolved_warns(bank):
    bank[MAY]["escalations"]["accepted"] = 322
    passes(bank)
    bank[MAY]["escalations"]["accepted"] = 321
    warns(bank, "escalations-unresolved", MAY, "escalations:", says="39 of 380")


@pytest.mark.parametrize("late", [{"median_time": "901s"}, {"longest_time": "16m"}, {"late": 1}])
def test_late_escalations_warn(bank, late):
    bank[MAY]["escalations"].update(median_time="15m", longest_time="15m")
    passes(bank)
    bank[MAY]["escalations"].update(late)
    warns(bank, "escalations-late", MAY, "escalations:", says="of 380 escalations took over 15 minutes")


def test_escalations_are_not_due_and_then_untested_without_a_record(bank):
    newly_live(bank, date(2026, 5, 20))
    [finding] = found(judged(bank, date(2026, 6, 15)), "escalations-not-due")
    assert "2026-06-15" in points_at(bank, finding, "threshold", "escalation:")["message"]
    assert outcome(judged(bank, date(2026, 6, 16)), "8.6") == "inconclusive"


def test_a_drill_that_sent_no_context_is_out_of_date_for_a_family(bank):
    edit(bank, "threshold", family="voice", applies_when={"channel": "mobile"})
    fails(bank, "no-drill", "drill", "date:", says="out of date")


@pytest.mark.parametrize(
    "routing",
    [
        {"family": "voice", "applies_when": {"channel": "mobile"}},
        {"always_review_when": [{"channel": "voip"}]},
        {"escalation": {"route": "Fraud desk", "within": "15m", "review_all": True}},
        {"fallback": {"after_failures": 1, "methods": [{"name": "One-time code", "remote": True}]}},
    ],
    ids=lambda routing: next(iter(routing)),
)
def test_a_drill_of_an_earlier_routing_is_out_of_date_and_not_wrong(bank, routing):
    bank.write("service/login.py", (PROJECT / "checker/scaffold/example_files/login.py").read_text())
    drilling = ("drill", ID, "--as-of", TODAY, "--", sys.executable, "service/login.py", ID)
    assert agcheck(*drilling, cwd=bank.root).code == 0
    edit(bank, "threshold", escalation={"route": "Another desk", "within": "15m"})
    passes(bank)
    edit(bank, "threshold", **routing)
    [finding] = found(bank.report(), "no-drill")
    assert "out of date" in finding["message"]
    assert not {"drill-wrong", "fallback-not-offered"} & set(blocking(bank.report()))
    assert agcheck(*drilling, cwd=bank.root).code == 0
    assert outcome(bank.report(), "8.7") == "pass"
    assert not found(bank.report(), "no-drill")


def test_a_drill_says_nothing_of_a_context_that_was_routed_later(bank):
    bank.write("service/login.py", (PROJECT / "checker/scaffold/example_files/login.py").read_text())
    edit(bank, "threshold", always_review_when=[{"photo": "printed"}])
    assert agcheck("drill", ID, "--as-of", TODAY, "--", sys.executable, "service/login.py", ID, cwd=bank.root).code == 0
    edit(bank, "threshold", fallback={"after_failures": 3, "methods": [{"name": "A video call", "remote": True}]})
    passes(bank)
    edit(bank, "threshold", always_review_when=[{"photo": ["printed", "screen"]}])
    assert blocking(bank.report()) == ["no-drill"]
