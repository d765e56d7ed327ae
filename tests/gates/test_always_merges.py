"""Honest work, bad news included, always merges."""

from datetime import date, timedelta

import pytest

from tests.support.bank import ID, TODAY, blocking, by_group, drill, monitoring, review, validation
from tests.support.changes import (
    VALUES,
    YESTERDAY,
    add_bad_validation,
    add_successor,
    blocks,
    failing,
    judged,
    merge,
    move_pass_mark,
    retire,
    upgrade_model,
)


def test_no_change(repo):
    change = merge(repo)["change"]
    assert (change["deploys"], change["differences"]) == ([], [])


def test_a_failing_validation(repo):
    add_bad_validation(repo)
    assert failing(merge(repo)) == {"fnmr-disparity"}
    assert blocking(repo.report()) == ["fnmr-disparity"]


def test_a_failing_drill_and_a_bad_month(repo):
    repo.add("drill", "bad", drill(YESTERDAY))["stimuli"][20]["verdict"] = "accept"
    repo.add("monitoring", "june", monitoring("2026-06", date=TODAY, last_day=YESTERDAY, wrong_verdicts=9))
    assert failing(merge(repo)) == {"drill-wrong", "wrong-verdicts"}


def test_bad_news_beside_a_harmless_edit(repo):
    add_bad_validation(repo)
    repo["threshold"]["title"] = "Telephone login"
    assert failing(merge(repo)) == {"fnmr-disparity"}


def test_an_approved_tightening_of_governance(repo):
    repo["governance"]["max_disparity"]["fmr"] = 1
    repo["governance"]["profiles"] = ["nist-800-63b"]
    repo.row(("validation", "annual"), "sex", "male")["false_matches"] = 110
    repo.row(("validation", "annual"), "sex", "female")["false_matches"] = 90
    repo.save()
    repo.git("commit", "-q", "-m", "Uneven", "evidence")
    repo.approve("governance")
    assert {"fmr-disparity", "63b-voice"} <= failing(merge(repo))


def test_an_approved_tightening_of_a_target(repo):
    repo["rationale"]["targets"]["fnmr"] = "1%"
    repo.approve("rationale")
    assert failing(merge(repo)) == {"fnmr-target"}


@pytest.mark.parametrize("how", ["supersedes", "new id"])
def test_an_approved_population_update(repo, how):
    attributes = {name: {"source": "Census", "counts": groups} for name, groups in by_group(50).items()}
    attributes["age"]["counts"] = {"18-64": 90, "65+": 10}
    repo.add("population", "census", {"date": YESTERDAY, "attributes": attributes})
    if how == "supersedes":
        repo[("population", "census")] |= {"supersedes": "customers", "reason": "A new census"}
        repo.approve(("population", "census"))
    else:
        repo["threshold"]["population"] = "census"
        repo.approve("rationale")
    assert "over-represented" in failing(merge(repo))


@pytest.mark.parametrize("edit", [{"status": "suspended"}, {"status": "retired", "retired_on": TODAY}])
def test_suspending_or_retiring_a_failing_threshold(repo, edit):
    add_bad_validation(repo)
    merge(repo)
    repo["threshold"] |= edit
    assert merge(repo)["change"]["deploys"] == []
    assert not repo.report()["blocked"]


def test_retiring_and_taking_the_configuration_out(repo):
    retire(repo)
    del repo["threshold"]["deployments"]
    (repo.root / VALUES).unlink()
    merge(repo)


def test_a_repair_that_widens_the_band(repo):
    add_bad_validation(repo)
    merge(repo)
    repo["threshold"]["review_floor"] = 0.2
    repo.replace(VALUES, "0.29", "0.2")
    report = merge(repo)
    assert report["change"]["deploys"] == []
    assert failing(report) == {"fnmr-disparity", "no-drill", "rationale-outdated", "stale-approval"}


@pytest.mark.parametrize("repair", ["review_all", "condition", "fallback", "sooner"])
def test_other_repairs(repo, repair):
    add_bad_validation(repo)
    fallback = repo["threshold"].pop("fallback") if repair == "fallback" else None
    repo[("drill", "launch")]["stimuli"][-1]["offer_fallback"] = repair != "fallback"
    repo.commit()
    {
        "review_all": lambda: repo["threshold"]["escalation"].update(review_all=True),
        "condition": lambda: repo["threshold"].update(always_review_when=[{"channel": "voip"}]),
        "fallback": lambda: repo["threshold"].update(fallback=fallback),
        "sooner": lambda: repo["threshold"]["fallback"].update(after_failures=1),
    }[repair]()
    assert failing(merge(repo)) > {"fnmr-disparity"}


def test_unrelated_work_while_a_threshold_fails_and_its_evidence_expires(repo):
    add_bad_validation(repo)
    repo.commit()
    repo.write("service/health.py", "print('well')\n")
    repo.replace(VALUES, "voice:", "replicas: 3\nvoice:")
    report = judged(repo, day=date(2028, 1, 1))
    assert not report["blocked"]
    assert {"month-missing", "no-annual-review", "fnmr-disparity"} <= failing(report)


def test_moving_and_reformatting_evidence(repo):
    old = repo.path(("validation", "launch"))
    repo.write(
        "evidence/archive/first.yml", "# Moved.\r\n" + repo.read(old).replace("0.41", "0.410").replace("\n", "\r\n")
    )
    (repo.root / old).unlink()
    assert merge(repo)["findings"] == []


def test_completing_an_open_review(repo):
    repo.add("recalibration", "open", review(TODAY, completed=None, decision=None, validation=None))
    merge(repo)
    repo[("recalibration", "open")] |= {"completed": TODAY, "decision": "unchanged", "validation": "annual"}
    assert blocks(repo) == ["unapproved-change"]
    repo.approve(("recalibration", "open"))
    merge(repo)


def test_an_approved_correction(repo):
    add_bad_validation(repo)
    merge(repo)
    repo.add("validation", "mended", validation(TODAY, supersedes="bad", reason="The labels were shifted by a row"))
    repo.approve(("validation", "mended"))
    assert failing(merge(repo)) == set()


def test_a_validated_pass_mark_deploys_and_is_shown(repo):
    move_pass_mark(repo)
    change = merge(repo)["change"]
    assert change["deploys"] == [ID]
    assert [(one["what"], one["before"], one["after"], one["loosens"]) for one in change["differences"]] == [
        ("pass mark", "0.41", "0.45", False),
        ("voice.passMark in deploy/values.yaml", "0.41", "0.45", False),
    ]


def test_a_fix_deploys_although_monitoring_is_late(repo):
    move_pass_mark(repo)
    report = judged(repo, day=TODAY + timedelta(days=60))
    assert not report["blocked"]
    assert "month-missing" in failing(report)


def test_a_reviewed_model_upgrade(repo):
    upgrade_model(repo)
    merge(repo)


def test_resuming_after_a_suspension_with_months_missing(repo):
    repo["threshold"]["status"] = "suspended"
    merge(repo)
    repo["threshold"]["status"] = "production"
    report = judged(repo, day=TODAY + timedelta(days=60))
    assert (report["blocked"], report["change"]["deploys"]) == (False, [ID])


def test_a_replacement_inherits_evidence_and_open_findings(repo):
    repo.remove(("monitoring", "2025-09"))
    repo.commit()
    retire(repo)
    add_successor(repo, replaces=ID)
    report = merge(repo)
    assert [(f["threshold"], f["code"]) for f in report["findings"] if f["outcome"] == "fail"] == [
        ("login-2", "month-missing")
    ]


def test_a_replacement_may_bring_a_validated_value(repo):
    retire(repo)
    add_successor(repo, replaces=ID, pass_mark=0.45)
    repo.add("validation", "moved", validation(YESTERDAY, pass_mark=0.45))
    repo[("drill", "login-2")].update(drill(YESTERDAY, "0.45", threshold="login-2"))
    repo[("rationale", "login-2")] |= {"pass_mark": 0.45, "validation": "moved"}
    repo.approve(("rationale", "login-2"))
    repo.replace(VALUES, "0.41", "0.45")
    assert merge(repo)["change"]["deploys"] == ["login-2"]


def test_a_draft_may_be_added_edited_and_deleted(repo):
    fields = {key: value for key, value in repo["threshold"].items() if key not in ("id", "live_since", "deployments")}
    repo.add("threshold", "next", fields | {"status": "draft", "pass_mark": 0.5})
    assert "no-rationale" in failing(merge(repo))
    repo[("threshold", "next")]["pass_mark"] = 0.6
    merge(repo)
    repo.remove(("threshold", "next"))
    merge(repo)


def test_a_launch_day_may_move_until_it_comes(repo):
    add_successor(repo, deployments=[], live_since=TODAY + timedelta(days=1))
    merge(repo)
    repo[("threshold", "login-2")]["live_since"] = TODAY + timedelta(days=9)
    merge(repo)


def test_a_second_threshold_may_share_a_callers_file(repo):
    repo["threshold"]["callers"] = ["service/login.py"]
    repo.approve("rationale")
    merge(repo)
    add_successor(repo, deployments=[])
    merge(repo)


@pytest.mark.parametrize(
    ("condition", "repairs"),
    [
        ({"channel": ["VoIP", "relay"], "amount": {"at_least": 100, "below": 900}}, True),
        ({"channel": "voip", "amount": {"at_least": 50}}, True),
        ({"amount": {"below": 900}}, True),
        ({"channel": "relay"}, False),
        ({"amount": {"at_least": 101}}, False),
        ({"amount": {"below": 899}}, False),
        ({"amount": "100"}, False),
        ({"channel": {"below": 5}}, False),
        ({"channel": "voip", "hour": "night"}, False),
    ],
)
def test_widening_a_condition_is_a_repair_and_narrowing_it_deploys(repo, condition, repairs):
    repo["threshold"]["always_review_when"] = [{"channel": "voip", "amount": {"at_least": 100, "below": 900}}]
    repo.commit()
    repo["threshold"]["always_review_when"] = [condition]
    assert judged(repo)["change"]["deploys"] == ([] if repairs else [ID])


def test_moving_a_failing_thresholds_configuration_deploys_nothing(repo):
    add_bad_validation(repo)
    merge(repo)
    repo.git("mv", VALUES, "deploy/prod.yaml")
    repo["threshold"]["deployments"][0]["file"] = "deploy/prod.yaml"
    repo.approve("rationale")
    assert merge(repo)["change"]["deploys"] == []


def test_a_retirement_day_may_move_until_it_comes(repo):
    repo["threshold"] |= {"status": "retired", "retired_on": date(2030, 12, 2)}
    merge(repo)
    repo["threshold"]["retired_on"] = date(2025, 3, 2)
    assert blocks(repo) == ["history-rewritten"]
    repo["threshold"]["retired_on"] = TODAY
    merge(repo)
