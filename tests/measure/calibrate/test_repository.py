"""With --threshold, a proposal is one that the real rules pass, or says what they will find."""

from dataclasses import replace

import pytest

from tests.support.bank import GROUPS, TODAY
from tests.support.systems import calibrate, simulate

RULES = ("8.3", "targets", "sample-size", "nist-800-63a", "nist-800-63b")


@pytest.fixture(scope="module")
def fair(tmp_path_factory):
    made = simulate(subjects=1280, genuine=20, impostor=100, groups=[(name, 2) for name in GROUPS], mean=0.44)
    return made.save(tmp_path_factory.mktemp("fair"), GROUPS)


@pytest.fixture
def draft(bank):
    bank["rationale"]["targets"] = {"fmr": "1%", "fnmr": "5%"}
    for key in [key for key in bank.documents if key[0] == "monitoring"]:
        bank.remove(key)
    return bank


def proposal(bank, *arguments):
    bank.save()
    return calibrate(*arguments, "--threshold", "login", "--as-of", TODAY, cwd=bank.root)


def findings_at(bank, mark, *arguments):
    bank["threshold"] |= {"pass_mark": mark, "review_floor": 0}
    assert bank.run("evaluate", *arguments, "--threshold", "login").code == 0
    found = bank.report("audit")["findings"]
    return {f"{one['rule']} {one['code']}" for one in found if one["rule"] in RULES and one["outcome"] != "pass"}


def test_the_rules_pass_the_proposal_and_not_the_next_mark(draft, fair):
    result = proposal(draft, *fair)
    mark = result["proposal"]["pass_mark"]
    assert len(result["groups"]) == 12 and not result["still_found"]
    assert "all between go to Fraud desk within 15 minutes" in result["proposal"]["policy"]
    assert findings_at(draft, mark, *fair) == set()
    assert findings_at(draft, round(mark - result["precision"], 6), *fair) == {"sample-size target-unsupported"}


def test_what_no_mark_can_mend_is_said(draft, fair):
    result = proposal(draft, *fair, "--by", "sex")
    said = {text.partition(":")[0] for text in result["still_found"]}
    assert said == findings_at(draft, result["proposal"]["pass_mark"], *fair, "--by", "sex") == {"8.3 group-omitted"}


def test_the_tighter_limit_applies_and_a_looser_option_is_noted(draft, fair):
    draft["rationale"]["max_disparity"] = {"fmr": 1.01, "fnmr": 2}
    assert not proposal(draft, *fair)["proposal"]
    result = proposal(draft, *fair, "--max-disparity", "fmr=2")
    assert result["proposal"]
    assert "FMR disparity limit is 1.01x" in result["notes"][-1]["message"]


def test_a_negligible_rate_lets_a_system_with_no_errors_through(draft, tmp_path):
    made = simulate(subjects=1280, genuine=2, impostor=100, groups=[(name, 2) for name in GROUPS], mean=0.44)
    clean = replace(made, score=made.score + 0.45 * (0.9 - made.score) * made.genuine).save(tmp_path, GROUPS)
    assert "no group has an error" in proposal(draft, *clean, "--target-fnmr=0.5%")["summary"]
    draft["governance"]["negligible_rate"] = {"fnmr": "0.5%"}
    assert findings_at(draft, proposal(draft, *clean)["proposal"]["pass_mark"], *clean) == set()


def test_a_profile_binds_and_is_never_offered_for_change(draft, fair):
    draft["governance"]["profiles"] = ["nist-800-63b"]
    result = proposal(draft, *fair)
    unmet = {(goal["kind"], goal["limit"]) for goal in result["goals"] if goal["profile"] and goal["result"] != "met"}
    assert unmet == {("overall", 0.0001), ("each-group", 0.0001)}
    assert result["shortfall"]["changes"] == []


def test_law_enforcement_reviews_every_match_and_caps_the_limit(draft, fair):
    draft["governance"] |= {"sector": "law-enforcement"}
    draft["governance"]["max_disparity"] |= {"fmr": 3}
    result = proposal(draft, *fair)
    assert [goal["limit"] for goal in result["goals"] if goal["kind"] == "disparity"] == [2, 2]
    assert result["proposal"]["review"]["share"] > 0.95
    assert findings_at(draft, result["proposal"]["pass_mark"], *fair) == {"8.3 limit-too-loose"}


def test_a_threshold_without_targets_asks_for_them(draft, fair):
    draft.remove("rationale")
    run = draft.run("calibrate", *fair, "--threshold", "login")
    assert run.code == 2 and "rationale of `login`" in run.text
    assert proposal(draft, *fair, "--target-fmr", "1%")["proposal"]


def test_plan_takes_its_goals_and_groups_from_the_repository(bank):
    planned = bank.run("plan", "--threshold", "login", "--format", "json").json
    typed = bank.run(
        "plan", "--target-fmr=0.1%", "--target-fnmr=3%", *(f"--groups={n}=2" for n in GROUPS), "--format=json"
    )
    assert planned["overall"] == typed.json["overall"]
    assert [(row["attribute"], row["group"]) for row in planned["groups"]] == [
        (name, group) for name, groups in GROUPS.items() for group in groups
    ]


def test_the_monthly_attempts_of_a_plan_are_enough_for_8_4_and_a_fifth_of_them_are_not(bank):
    planned = bank.run("plan", "--threshold", "login", "--expect-fnmr", "2%", "--format", "json").json["groups"][0]
    effective = round(planned["genuine"] / 1.9 / 50) * 50
    for validation in (bank["validation", "launch"], bank["validation", "annual"]):
        for row, scale in ((validation["overall"], 2), *((row, 1) for row in validation["groups"])):
            row |= {"genuine": effective * scale, "false_non_matches": effective * scale // 50}
    for key in [key for key in bank.documents if key[0] == "monitoring"][:-1]:
        bank.remove(key)

    def too_small(attempts):
        record, errors = bank["monitoring"], round(attempts / 50)
        for row, scale in ((record["overall"], 2), *((row, 1) for row in record["groups"])):
            for zone, size in (("accept", attempts - errors), ("review", 0), ("reject", errors)):
                row[zone] = dict.fromkeys(("attempts", "labelled", "genuine"), size * scale)
            row |= {"users": attempts * scale, "fallback_users": 0}
        return any(found["code"] == "group-too-small" for found in bank.report("audit")["findings"])

    assert not too_small(planned["monthly_attempts"])
    assert too_small(planned["monthly_attempts"] // 5)
