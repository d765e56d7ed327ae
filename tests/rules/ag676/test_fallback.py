"""Test 8.7."""

from datetime import date

import pytest

from tests.support.bank import found
from tests.support.rules import MAY, as_search, edit, fails, judged, passes, points_at, traffic_of, warns

PLAN = {"attribute": "age", "group": "65+", "plan": "The access lead adds a call-back by September."}


def needing(bank, count, document=MAY):
    """Of 1,000 older users. Overall, 80 of 16,000 need the fallback, so three times as many is 15."""
    bank.row(document, "age", "65+").update(users=1000, fallback_users=count)
    bank.row(document, "age", "18-64").update(users=15_000, fallback_users=80 - count)


@pytest.mark.parametrize(
    ("fallback", "line"),
    [
        (None, "status:"),
        ({"after_failures": 3, "methods": []}, "fallback:"),
        ({"after_failures": 3, "methods": [{"name": "Face match", "remote": True, "biometric": True}]}, "fallback:"),
    ],
)
def test_no_fallback(bank, fallback, line):
    edit(bank, "threshold", fallback=fallback)
    assert fails(bank, "no-fallback", "threshold", line)["rule"] == "8.7"


def test_after_four_failures(bank):
    bank["threshold"]["fallback"]["after_failures"] = 4
    bank.approve("rationale")
    fails(bank, "fallback-late", "threshold", "after_failures: 4")


def test_only_in_person(bank):
    methods = [{"name": "Branch visit"}, {"name": "Face match", "remote": True, "biometric": True}]
    bank["threshold"]["fallback"]["methods"] = methods
    bank.approve("rationale")
    warns(bank, "fallback-in-person", "threshold", "methods:")


def test_the_drill_got_no_offer_at_the_third_failure(bank):
    bank["drill"]["stimuli"][-1]["offer_fallback"] = False
    fails(bank, "fallback-not-offered", "drill", "consecutive_failures: 2", says="at failure 3")


def test_the_drill_is_held_to_the_policys_own_number(bank):
    bank["threshold"]["fallback"]["after_failures"] = 2
    bank.approve("rationale")
    fails(bank, "fallback-not-offered", "drill", "consecutive_failures: 1", says="at failure 2")


def test_an_early_offer_is_fine(bank):
    bank["drill"]["stimuli"][-2]["offer_fallback"] = True
    passes(bank)


def test_the_drill_tests_only_a_fourth_failure(bank):
    bank["drill"]["stimuli"][-1]["consecutive_failures"] = 3
    fails(bank, "fallback-undrilled", "drill", "stimuli:", says="by failure 3")


def test_without_a_band_the_offer_still_needs_a_drill(bank):
    bank["threshold"]["review_floor"] = 0.41
    points_at(bank, found(judged(bank), "fallback-undrilled")[0], "threshold", "fallback:")


def test_one_offer_withheld_in_production(bank):
    bank[MAY]["fallback"]["offered"] = 79
    fails(bank, "fallback-withheld", MAY, "fallback: {", says="79 of 80")


@pytest.mark.parametrize("lacking", ["offers", "overall", "group", "users"])
def test_use_is_not_recorded_by_group(bank, lacking):
    row = bank[MAY]["overall"] if lacking == "overall" else bank.row(MAY, "sex", "male")
    if lacking == "offers":
        del bank[MAY]["fallback"]
    elif lacking == "users":
        row.update(users=0, fallback_users=0)
    else:
        del row["fallback_users"]
    fails(bank, "fallback-unrecorded", MAY, "groups:")


def test_a_group_without_traffic_has_no_use_to_record(bank):
    bank[MAY]["groups"].append({"attribute": "sex", "group": "other"})
    passes(bank)


def test_the_review_is_due_after_three_months_and_fifteen_days(bank):
    bank["fallback-review"]["date"] = date(2026, 3, 5)
    passes(bank)
    fails(bank, "fallback-unreviewed", "fallback-review", "date:", says="due by 2026-06-20", day=date(2026, 6, 21))


def test_never_reviewed(bank):
    bank.remove("fallback-review")
    fails(bank, "fallback-unreviewed", "threshold", "live_since:")
    bank["threshold"]["live_since"] = date(2026, 3, 5)
    [finding] = passes(bank, remarks=["fallback-not-due"])["findings"]
    assert points_at(bank, finding, "threshold", "fallback:")["outcome"] == "not-due"


def test_exactly_three_times_the_overall_share_only_warns(bank):
    needing(bank, 15)
    warns(bank, "fallback-skewed", MAY, "group: 65+", says="1.5% of age 65+ needed the fallback, against 0.433%")


def test_more_than_three_times_needs_a_plan(bank):
    needing(bank, 16)
    assert fails(bank, "fallback-reliance", MAY, "group: 65+", says="against 0.5% overall: 3.2x")["group"] == "65+"
    bank["fallback-review"]["mitigations"] = [PLAN | {"group": "18-64"}]
    fails(bank, "fallback-reliance", MAY, "group: 65+")
    bank["fallback-review"]["mitigations"] = [PLAN]
    passes(bank)


def test_a_plan_lasts_twelve_months(bank):
    needing(bank, 16)
    old = bank["fallback-review"] | {"id": "old", "date": date(2025, 6, 20), "mitigations": [PLAN]}
    bank.add("fallback-review", "old", old)
    passes(bank)
    fails(bank, "fallback-reliance", MAY, "group: 65+", day=date(2026, 6, 21))


def test_reliance_is_judged_over_the_latest_quarter(bank):
    needing(bank, 16, ("monitoring", "2026-02"))
    passes(bank)
    needing(bank, 16, march := ("monitoring", "2026-03"))
    needing(bank, 15)
    fails(bank, "fallback-reliance", march, "group: 65+")
    needing(bank, 17)
    fails(bank, "fallback-reliance", MAY, "group: 65+")


@pytest.mark.parametrize(("women", "warned"), [(60, False), (61, True), (80, True)])
def test_a_large_group_is_compared_with_everyone_else(bank, women, warned):
    bank.row(MAY, "sex", "female")["fallback_users"], bank.row(MAY, "sex", "male")["fallback_users"] = women, 80 - women
    warns(bank, "fallback-skewed", MAY, "group: female") if warned else passes(bank)


def test_for_a_search_human_review_is_the_fallback(bank):
    as_search(bank)
    edit(bank, "threshold", fallback=None)
    del bank[MAY]["fallback"]
    passes(bank)
    edit(bank, "threshold", escalation={"within": "15m"})
    fails(bank, "no-fallback", "threshold", "status:", also=["no-escalation"])


def test_for_a_search_reliance_is_the_share_sent_to_review(bank):
    as_search(bank)
    edit(bank, "threshold", fallback=None)
    bank.row(MAY, "sex", "male").update(traffic_of(900, 100, 0))
    fails(bank, "fallback-reliance", MAY, "group: male", says="10% of sex male", also=["review-not-opened"])
