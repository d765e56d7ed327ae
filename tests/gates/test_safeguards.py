"""Edits that decide nothing by themselves, yet weaken what protects people."""

from datetime import date, timedelta

import pytest

from checker import Policy
from tests.support.bank import CHIEF, ID, TODAY, blocking, found
from tests.support.changes import VALUES, add_waiver, blocks, failing, judged, merge, retire
from tests.support.rules import as_search

FIRST_RELEASE = {
    "verification": "9f00992516d5b95586f3b779eb47f2e27010784226230b08936da36f969387e9",
    "identification": "0356e2a35f3285d4e95eb3419689fd84d0ce5b14a8dc3062b5a90d8a35fffc27",
}
"""The digests that the first release's `approve` wrote for the bank's rationale. They have no `covers`."""


def approved_by_the_first_release(bank):
    digest = FIRST_RELEASE[bank["threshold"]["mode"]]
    bank["rationale"]["approval"] = {"by": CHIEF, "date": date(2026, 6, 1), "digest": digest}


def shown(report):
    return {one["what"]: (one["before"], one["after"], one["loosens"]) for one in report["change"]["differences"]}


@pytest.mark.parametrize("searches", [False, True])
def test_an_approval_by_the_first_release_stands(bank, gate, searches):
    if searches:
        as_search(bank)
    approved_by_the_first_release(bank)
    bank.git("update-ref", "-d", "HEAD")
    bank.commit()
    assert (gate().code, gate().json["score"]) == (0, 2)
    assert Policy.load(ID, bank.root).decide(0.5).verdict == "accept"


@pytest.mark.parametrize("covers", [None, 2])
def test_an_approval_cannot_be_made_to_cover_more_or_less(bank, covers):
    if covers:
        approved_by_the_first_release(bank)
    bank["rationale"]["approval"]["covers"] = covers
    assert blocking(bank.report()) == ["stale-approval"]


@pytest.mark.parametrize("first_release", [False, True])
def test_lowering_the_gallery_to_what_was_validated_needs_approval(bank, first_release):
    as_search(bank, gallery=1000)
    bank["threshold"]["gallery_size"] = 1_000_000
    approved_by_the_first_release(bank) if first_release else bank.approve("rationale", day=date(2026, 6, 1))
    bank.commit()
    assert blocking(bank.report()) == ["gallery-too-small"]
    bank["threshold"]["gallery_size"] = 1000
    report = judged(bank)
    assert "unapproved-change" in blocking(report)
    assert shown(report)["gallery size"] == ("1000000", "1000", True)
    bank.approve("rationale")
    merge(bank)


def test_a_fresh_approval_covers_only_what_it_saw(repo):
    repo.approve("rationale")
    repo["threshold"]["fallback"]["methods"] = [{"name": "A letter", "remote": True}]
    assert "unapproved-change" in blocks(repo)
    approved_by_the_first_release(repo)
    assert blocks(repo) == ["unapproved-change"]


def test_approving_again_on_the_same_day_counts(repo):
    repo.approve("rationale")
    merge(repo)
    repo["threshold"]["escalation"]["within"] = "5m"
    merge(repo)
    repo["threshold"]["escalation"]["within"] = "15m"
    repo.approve("rationale")
    merge(repo)


@pytest.mark.parametrize("with_a_repair", [False, True])
def test_another_route_needs_approval(repo, with_a_repair):
    repo["threshold"]["escalation"]["route"] = "A chatbot"
    if with_a_repair:
        repo["threshold"]["review_floor"] = 0.289
        repo.replace(VALUES, "0.29", "0.289")
    report = judged(repo)
    assert "unapproved-change" in blocking(report)
    assert shown(report)["escalation route"] == ("Fraud desk", "A chatbot", True)


@pytest.mark.parametrize(
    ("edit", "after"),
    [({"methods": [{"name": "A branch"}]}, "A branch after 4"), ({"after_failures": 400}, "One-time code after 400")],
)
def test_a_weaker_fallback_needs_approval_even_if_it_fails_already(repo, edit, after):
    repo["threshold"]["fallback"]["after_failures"] = 4
    approved_by_the_first_release(repo)
    repo.commit()
    repo["threshold"]["fallback"] |= edit
    report = judged(repo)
    assert blocking(report) == ["unapproved-change"]
    assert shown(report)["fallback"] == ("One-time code after 4", after, True)
    repo.approve("rationale")
    merge(repo)


def test_a_difference_that_the_short_form_hides_is_spelt_out(repo):
    repo["threshold"]["fallback"]["methods"][0]["remote"] = False
    before, after, _ = shown(judged(repo))["fallback"]
    assert ("remote: True" in before, "remote: True" in after) == (True, False)


@pytest.mark.parametrize(("until", "loosens"), [(date(2040, 1, 1), True), (None, True), (date(2027, 1, 1), False)])
def test_an_authoritys_last_day(repo, until, loosens):
    repo["governance"]["authorities"][0]["until"] = date(2030, 1, 1)
    repo.commit()
    repo["governance"]["authorities"][0]["until"] = until
    assert shown(judged(repo))[f"authority {CHIEF}"][2] is loosens


@pytest.mark.parametrize("emptied", [True, False])
def test_a_vendors_calls(repo, emptied):
    row = {"vendor": "Acme", "product": "Match", "default": 0.5, "source": "Its manual"}
    calls = [{"function": "match", "modules": ["acme"]}]
    repo["governance"]["vendors"] = [row | {"calls": calls if emptied else []}]
    repo.commit()
    repo["governance"]["vendors"] = [row | {"calls": [] if emptied else calls}]
    before, after, loosens = shown(judged(repo))["vendors"]
    assert ("acme" in before, "acme" in after, loosens) == (emptied, not emptied, emptied)


@pytest.mark.parametrize(
    ("old", "new", "loosens"),
    [
        ("other", "financial-services", False),
        ("financial-services", "law-enforcement", False),
        ("healthcare", "border-control", False),
        ("financial-services", "healthcare", True),
        ("law-enforcement", "financial-services", True),
    ],
)
def test_a_sector(repo, old, new, loosens):
    repo["governance"]["sector"] = old
    repo.commit()
    repo["governance"]["sector"] = new
    assert shown(judged(repo))["sector"] == (old, new, loosens)


@pytest.mark.parametrize(
    ("edit", "loosens"),
    [
        ({"expires": TODAY}, False),
        ({"group": "female"}, False),
        ({"expires": TODAY + timedelta(days=60)}, True),
        ({"expires": TODAY, "attribute": None}, True),
    ],
)
def test_a_waiver(repo, edit, loosens):
    add_waiver(repo, "too-few-subjects", attribute="sex", expires=TODAY + timedelta(days=30))
    assert shown(judged(repo))["waiver waiver"][::2] == ("none", True)
    repo.commit()
    repo["waiver"] |= edit
    assert [one["loosens"] for one in judged(repo)["change"]["differences"]] == [loosens]


def test_a_floor_on_another_models_scale_is_no_loosening(repo):
    repo["threshold"] |= {
        "pass_mark": 80,
        "review_floor": 70,
        "score": {"min": 0, "max": 100, "match_when": "at-least"},
    }
    repo["threshold"]["model"]["version"] = "2.0"
    repo.write(VALUES, "voice: {enabled: true, passMark: 80, reviewFloor: 70, model: '2.0'}\n")
    report = judged(repo)
    assert {"review floor", f"voice.reviewFloor in {VALUES}"} <= shown(report).keys()
    assert [what for what, (_, _, loosens) in shown(report).items() if loosens] == []
    assert report["change"]["deploys"] == [ID]


@pytest.mark.parametrize("approved", [True, False])
def test_another_indicator_merges_with_the_months_that_lack_it(repo, approved):
    repo["threshold"]["indicators"] = ["sex"]
    for key in [key for key in repo.documents if key[0] == "monitoring"]:
        repo[key]["groups"] = [row for row in repo[key]["groups"] if row["attribute"] == "sex"]
    repo.approve("rationale", day=date(2026, 6, 1))
    repo.commit()
    repo["threshold"]["indicators"] = ["sex", "age"]
    if approved:
        repo.approve("rationale")
    assert "month-not-disaggregated" in failing(merge(repo))


def test_a_shorter_review_time_merges_with_the_review_that_it_makes_overdue(repo):
    opened = {"threshold": ID, "date": TODAY - timedelta(days=10), "trigger": "market", "reviewer": "Model risk lead"}
    repo.add("recalibration", "open", opened | {"due": TODAY + timedelta(days=10)})
    merge(repo)
    repo["threshold"]["recalibration"]["within"] = "5d"
    repo.approve("rationale")
    assert failing(merge(repo)) == {"review-overdue"}


def test_what_a_replaced_threshold_lacked_excuses_no_later_edit(repo):
    fields = {key: repo["threshold"][key] for key in ("title", "modality", "mode", "model", "score", "pass_mark")}
    repo.add("threshold", "old", fields | {"status": "retired", "live_since": date(2025, 3, 1), "retired_on": TODAY})
    repo["threshold"]["replaces"] = "old"
    repo.commit()
    del repo["threshold"]["recalibration"]
    repo.approve("rationale")
    assert blocks(repo) == ["no-review-plan"]


@pytest.mark.parametrize("out_of_service", [lambda bank: bank["threshold"].update(status="suspended"), retire])
def test_suspending_alone_merges_and_warns_that_a_new_switch_needs_approval(repo, gate, out_of_service):
    del repo["threshold"]["deployments"][0]["enabled"]
    repo.approve("rationale", day=date(2026, 6, 1))
    repo.commit()
    out_of_service(repo)
    [warning] = found(merge(repo), "still-in-force")
    assert f"a new switch needs an approval: agcheck approve {repo.path('rationale')} --by NAME" in warning["remedy"]
    assert found(gate().json, "still-in-force")[0]["remedy"] == warning["remedy"]

    repo["threshold"]["deployments"][0]["enabled"] = "voice.enabled"
    repo.replace(VALUES, "true", "false")
    assert blocks(repo) == ["unapproved-change"]
    repo.approve("rationale")
    merge(repo)
    assert gate().code == 0
