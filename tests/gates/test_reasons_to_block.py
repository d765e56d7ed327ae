"""Each reason to block, on a real git repository."""

from datetime import date, timedelta

import pytest

from tests.support.bank import CHIEF, DEPUTY, ID, TODAY, by_group, drill, found, review, validation
from tests.support.changes import (
    VALUES,
    YESTERDAY,
    add_bad_validation,
    add_successor,
    add_waiver,
    blocks,
    judged,
    merge,
    move_pass_mark,
    retire,
    upgrade_model,
)

UNGOVERNED = "from deepface import DeepFace\n\nDeepFace.verify('a.jpg', 'b.jpg')\n"


def test_integrity_an_invalid_document_blocks_even_in_a_draft(repo):
    repo.add("threshold", "next", {"status": "draft", "titel": "Next"})
    assert blocks(repo) == ["missing-field", "unknown-key"]


def test_integrity_an_invalid_document_blocks_although_the_base_had_it(repo):
    repo.write("evidence/broken.yaml", "kind: [")
    repo.commit()
    repo.write("README.md", "Unrelated")
    assert blocks(repo) == ["invalid-yaml"]


def test_fitness_the_vendors_default_cannot_be_deployed(repo):
    repo["threshold"] |= {"pass_mark": 0.25, "review_floor": 0.2}
    repo.replace(VALUES, "0.41", "0.25")
    repo.replace(VALUES, "0.29", "0.2")
    report = judged(repo)
    (finding,) = found(report, "vendor-default")
    assert finding["blocking"]
    assert repo.line_of(finding) == "pass_mark: 0.25"
    assert report["change"]["deploys"] == [ID]


@pytest.mark.parametrize(
    "edit",
    [
        {"review_floor": 0.3},
        {"score": {"min": 0, "max": 1, "match_when": "at-least"}},
        {"modality": "face"},
        {"always_review_when": []},
        {"escalation": {"route": "Fraud desk", "within": "15m"}},
    ],
    ids=lambda edit: next(iter(edit)),
)
def test_fitness_an_old_fitness_finding_blocks_whatever_deploys(repo, edit):
    repo["threshold"]["always_review_when"] = [{"channel": "voip"}]
    repo["threshold"]["escalation"]["review_all"] = True
    add_bad_validation(repo)
    repo.commit()
    repo["threshold"] |= edit
    repo.approve("rationale")
    assert "fnmr-disparity" in blocks(repo)


def test_fitness_a_draft_with_a_finding_cannot_go_live(repo):
    repo.remove(("drill", "launch"))
    repo["threshold"]["status"] = "draft"
    repo.commit()
    repo["threshold"]["status"] = "production"
    assert blocks(repo) == ["no-drill"]


def test_fitness_an_unapproved_governance_stops_a_deployment(repo):
    repo["governance"]["organisation"] = "Renamed Bank"
    repo.commit()
    move_pass_mark(repo)
    assert blocks(repo) == ["stale-approval"]


def test_fitness_a_new_model_needs_its_review_even_before_any_monitoring(repo):
    for key in [key for key in repo.documents if key[0] == "monitoring"]:
        repo.remove(key)
    repo.commit()
    upgrade_model(repo, reviewed=False)
    assert blocks(repo) == ["model-unreviewed"]


def test_fitness_switching_a_suspended_matcher_back_on_deploys_it(repo):
    repo["threshold"]["status"] = "suspended"
    repo.replace(VALUES, "true", "false")
    merge(repo)
    repo.replace(VALUES, "false", "true")
    assert blocks(repo) == ["changed-out-of-service"]


def test_fitness_a_draft_cannot_carry_a_new_value_into_a_service(repo):
    fields = {key: value for key, value in repo["threshold"].items() if key not in ("id", "live_since")}
    binding = {"file": "door/door.json", "pass_mark": "mark"}
    repo.add("threshold", "door", fields | {"status": "draft", "pass_mark": 0.5, "deployments": [binding]})
    repo.write("door/door.json", '{"mark": 0.5}')
    assert "unvalidated" in blocks(repo)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [("0.41", "0.4", "value-differs"), ("0.29", "0.2", "value-differs"), ("1.1.2", "1.1.3", "value-differs")],
)
def test_regression_a_bound_value_that_differs(repo, old, new, code):
    repo.replace(VALUES, old, new)
    report = judged(repo)
    (finding,) = found(report, code)
    assert finding["blocking"]
    assert new in repo.line_of(finding)
    assert [one["loosens"] for one in report["change"]["differences"]] == [old == "0.41"]


def test_regression_removing_a_bound_key_leaves_the_default_in_force(repo):
    repo.replace(VALUES, "  passMark: 0.41\n", "")
    assert [finding["rule"] for finding in judged(repo)["findings"] if finding["blocking"]] == ["8.8"]


def test_regression_an_override_in_a_sibling_file(repo):
    repo.write("deploy/values-prod.yaml", "voice: {passMark: 0.25}\n")
    assert blocks(repo) == ["value-differs"]


def test_regression_an_ungoverned_call(repo):
    repo.write("service/login.py", UNGOVERNED)
    assert "ungoverned-call" in blocks(repo)


def test_regression_a_policy_edit_that_fails_a_test(repo):
    repo["threshold"]["fallback"]["after_failures"] = 5
    assert "fallback-late" in blocks(repo)


def test_regression_an_approval_does_not_excuse_an_incomplete_rationale(repo):
    del repo["rationale"]["justification"]
    repo.approve("rationale")
    assert blocks(repo) == ["rationale-incomplete"]


def test_regression_bad_news_does_not_cover_an_edit_made_beside_it(repo):
    add_bad_validation(repo)
    del repo["threshold"]["fallback"]
    repo.approve("rationale")
    assert blocks(repo) == ["no-fallback"]


def test_regression_a_repair_does_not_cover_a_configuration_that_lags(repo):
    repo["threshold"]["review_floor"] = 0.2
    assert blocks(repo) == ["value-differs"]


def test_regression_an_unapproved_tightening_is_an_edit_like_any_other(repo):
    repo["rationale"]["targets"]["fnmr"] = "1%"
    assert blocks(repo) == ["fnmr-target", "stale-approval"]


def test_integrity_editing_evidence(repo):
    repo[("monitoring", "2025-09")]["overall"]["users"] += 1
    report = judged(repo)
    (finding,) = found(report, "record-altered")
    assert finding["blocking"]
    assert repo.line_of(finding) == "overall:"


@pytest.mark.parametrize("key", [("monitoring", "2025-06"), ("validation", "launch"), ("rationale", ID)])
def test_integrity_deleting_what_must_be_kept(repo, key):
    repo.remove(key)
    assert "record-removed" in blocks(repo)


def test_integrity_deleting_a_retired_threshold_with_all_its_evidence(repo):
    retire(repo)
    merge(repo)
    for key in [key for key in repo.documents if key[0] != "governance"]:
        repo.remove(key)
    assert blocks(repo) == ["record-removed"]
    assert judged(repo, day=date(2033, 6, 20))["blocked"]
    assert not judged(repo, day=date(2033, 6, 21))["blocked"]


def test_integrity_a_change_of_sector_does_not_shorten_its_own_retention(repo):
    retire(repo)
    merge(repo)
    later = date(2030, 1, 1)
    repo["governance"]["sector"] = "other"
    repo.approve("governance", day=later)
    repo.remove(("monitoring", "2025-06"))
    assert found(judged(repo, day=later), "record-removed")[0]["blocking"]


def test_integrity_future_evidence(repo):
    repo.add("drill", "tomorrow", drill(TODAY + timedelta(days=1)))
    assert blocks(repo) == ["future-evidence"]
    repo[("drill", "tomorrow")]["date"] = TODAY
    assert blocks(repo) == []


def test_integrity_a_completed_review_is_closed_to_edits(repo):
    repo["recalibration"]["decision"] = "adjusted"
    repo.approve("recalibration")
    assert blocks(repo) == ["record-altered"]


def test_integrity_an_open_review_cannot_move_its_due_day(repo):
    repo.add("recalibration", "open", review(TODAY, completed=None, decision=None))
    merge(repo)
    repo[("recalibration", "open")]["due"] += timedelta(days=1)
    assert blocks(repo) == ["record-altered"]


def test_integrity_an_approver_who_has_left_cannot_backdate(repo):
    repo["governance"]["authorities"][1]["until"] = YESTERDAY
    repo.approve("governance")
    merge(repo)
    repo["rationale"]["justification"] = "Other reasons."
    repo.approve("rationale", by=DEPUTY, day=YESTERDAY)
    assert blocks(repo) == ["approver-not-in-base"]


def test_authority_loosening_governance_without_an_approval(repo):
    repo["governance"]["max_disparity"]["fnmr"] = 5
    report = judged(repo)
    assert [finding["code"] for finding in report["findings"] if finding["blocking"]] == ["unapproved-change"]
    limit = {"threshold": None, "what": "FNMR disparity limit", "before": "2x", "after": "5x", "loosens": True}
    assert report["change"]["differences"] == [limit]


def test_authority_a_stale_approval_in_the_base_does_not_cover_more_loosening(repo):
    repo["governance"]["organisation"] = "Renamed Bank"
    repo.commit()
    repo["governance"]["max_disparity"]["fnmr"] = 5
    assert blocks(repo) == ["unapproved-change"]


def test_authority_an_old_approval_cannot_be_replayed(repo):
    loose = repo.read(repo.path("governance"))
    repo["governance"]["max_disparity"]["fnmr"] = 1.5
    repo.approve("governance")
    merge(repo)
    repo.write(repo.path("governance"), loose)
    assert "old-approval" in blocks(repo)


def test_authority_an_approval_dated_in_the_future_lets_no_old_one_back(repo):
    old = repo.read(repo.path("governance"))
    repo.approve("governance", day=TODAY + timedelta(days=30))
    repo.commit()
    repo.write(repo.path("governance"), old)
    assert blocks(repo) == ["old-approval"]


def test_authority_an_old_rationale_cannot_be_replayed(repo):
    loose = repo.read(repo.path("rationale"))
    repo["rationale"]["targets"]["fnmr"] = "2.5%"
    repo.approve("rationale")
    merge(repo)
    repo.write(repo.path("rationale"), loose)
    assert blocks(repo) == ["old-approval"]


def test_authority_a_waiver_without_an_approval(repo):
    add_waiver(repo, "no-drill")
    assert blocks(repo) == ["unapproved-change"]
    repo.approve("waiver")
    assert blocks(repo) == []


@pytest.mark.parametrize("status", ["production", "suspended"])
@pytest.mark.parametrize(
    "loosening", ["target", "no target", "limit", "binding", "population", "indicators", "exclude"]
)
def test_authority_loosening_a_threshold_needs_a_new_approval(repo, status, loosening):
    """The base's approval is stale already, so nothing but the loosening itself can block."""
    repo["threshold"]["status"] = status
    repo["rationale"]["max_disparity"] = {"fmr": 1.9, "fnmr": 1.9}
    fewer = {
        name: {"source": "Census", "counts": groups} for name, groups in by_group(5).items() if name != "disability"
    }
    repo.add("population", "fewer", {"date": YESTERDAY, "attributes": fewer})
    repo.commit()
    {
        "target": lambda: repo["rationale"]["targets"].update(fnmr="4%"),
        "no target": lambda: repo["rationale"]["targets"].pop("fnmr"),
        "limit": lambda: repo["rationale"].pop("max_disparity"),
        "binding": lambda: repo["threshold"].pop("deployments"),
        "population": lambda: repo["threshold"].update(population="fewer"),
        "indicators": lambda: repo["threshold"].update(indicators=["sex"]),
        "exclude": lambda: repo["threshold"]["deployments"][0].update(exclude=["*-prod.yaml"]),
    }[loosening]()
    report = judged(repo)
    assert found(report, "unapproved-change")[0]["blocking"]
    assert report["change"]["differences"][0]["loosens"]
    repo.approve("rationale")
    assert not found(judged(repo), "unapproved-change")


def test_authority_a_change_is_judged_by_the_limits_of_its_base(repo):
    move_pass_mark(repo)
    add_bad_validation(repo, "moved-again", pass_mark=0.45)
    repo["governance"]["max_disparity"]["fnmr"] = 4
    repo.approve("governance")
    assert not found(repo.report(), "fnmr-disparity")
    assert blocks(repo) == ["fnmr-disparity"]


def test_authority_a_change_cannot_exclude_its_own_call(repo):
    repo.write("service/login.py", UNGOVERNED)
    repo["governance"]["exclude"] = ["service/"]
    repo.approve("governance")
    assert "ungoverned-call" in blocks(repo)


def test_authority_a_change_cannot_drop_the_house_schema_that_it_breaks(repo):
    schema = "schemas/house/validation.json"
    repo.write(schema, '{"properties": {"extra": {"required": ["ticket"]}}}')
    merge(repo)
    (repo.root / schema).unlink()
    repo.add("validation", "fresh", validation(YESTERDAY))
    assert blocks(repo) == ["schema"]
    repo[("validation", "fresh")]["extra"] = {"ticket": "RISK-1"}
    assert blocks(repo) == []


@pytest.mark.parametrize(
    "edit",
    [{"live_since": date(2026, 6, 1)}, {"status": "draft"}, {"status": "retired", "retired_on": date(2025, 3, 2)}],
    ids=["live_since", "draft", "backdated retirement"],
)
def test_integrity_rewriting_history(repo, edit):
    repo["threshold"] |= edit
    assert "history-rewritten" in blocks(repo)


def test_integrity_a_retirement_day_is_final(repo):
    retire(repo)
    merge(repo)
    repo["threshold"]["retired_on"] = YESTERDAY
    assert blocks(repo) == ["history-rewritten"]


def test_integrity_replaces_cannot_be_dropped(repo):
    retire(repo)
    add_successor(repo, replaces=ID)
    merge(repo)
    del repo[("threshold", "login-2")]["replaces"]
    assert "history-rewritten" in blocks(repo)


def test_integrity_a_threshold_cannot_arrive_suspended(repo):
    add_successor(
        repo, status="suspended", deployments=[{"file": "deploy/values-prod.yaml", "pass_mark": "voice.passMark"}]
    )
    assert "history-rewritten" in blocks(repo)


def test_integrity_taking_over_a_caller(repo):
    repo["threshold"]["callers"] = ["service/login.py"]
    repo.commit()
    retire(repo)
    add_successor(repo, deployments=[])
    assert blocks(repo) == ["takeover"]


def test_without_governance_in_the_base_the_changes_own_applies(bank):
    bank.git("init", "-q")
    bank.git("commit", "-q", "--allow-empty", "-m", "Empty")
    report = judged(bank)
    assert not report["blocked"]
    assert "no governance" in report["notes"][0]
    bank["rationale"]["approval"]["by"] = f"Not the {CHIEF}"
    assert "approver-not-in-base" in blocks(bank)


def test_before_the_first_commit_everything_is_new(bank):
    bank.git("init", "-q")
    assert judged(bank)["change"]["deploys"] == [ID]


@pytest.mark.parametrize("stale", [False, True])
@pytest.mark.parametrize(
    "edit",
    [
        {"callers": ["service/new.py"]},
        {"population": "copy"},
        {"escalation": {"route": "Fraud desk", "within": "300d", "review_all": True}},
        {"recalibration": {"reviewer": "Model risk lead", "within": "365d"}},
    ],
    ids=lambda edit: next(iter(edit)),
)
def test_authority_the_approval_that_a_repair_voids_covers_nothing_else(repo, edit, stale):
    repo.add("population", "copy", {**repo["population"], "id": "copy"})
    repo["threshold"]["escalation"]["review_all"] = True
    if stale:
        merge(repo)
    repo["threshold"] |= edit
    assert blocks(repo) == ["unapproved-change"]


def test_authority_an_earlier_pass_mark_cannot_return_on_its_old_approval(repo):
    move_pass_mark(repo)
    merge(repo)
    repo.git("checkout", "HEAD~1", "--", "policies", "deploy")
    assert blocks(repo) == ["old-approval"]


def test_authority_a_revoked_waiver_cannot_be_restored(repo):
    add_waiver(repo, "no-drill", expires=TODAY + timedelta(days=90))
    repo.approve("waiver", day=YESTERDAY)
    merge(repo)
    repo["waiver"]["expires"] = YESTERDAY
    repo.approve("waiver")
    merge(repo)
    repo.git("checkout", "HEAD~1", "--", "policies")
    assert blocks(repo) == ["old-approval"]
