"""Test 8.5, with the events that call for a review and the days on which things fall due."""

from datetime import date

import pytest

from tests.support.bank import MODEL, MONTHS, found
from tests.support.rules import (
    ANNUAL,
    LAUNCH,
    MAY,
    add_review,
    add_validation,
    as_search,
    correct,
    edit,
    fails,
    judged,
    month_with,
    newly_live,
    open_review,
    outcome,
    passes,
    points_at,
    spread,
    traffic_of,
    waive,
)

NEW_MODEL = MODEL | {"version": "2.0"}


def reviewed_on(bank, day, **fields):
    bank.remove("recalibration")
    return add_review(bank, "only", day, **{"validation": "launch"} | fields)


def test_a_review_twelve_months_old_to_the_day(bank):
    review = reviewed_on(bank, date(2025, 6, 20))
    passes(bank)
    finding = fails(bank, "no-annual-review", review, "completed:", says="due by 2026-06-20", day=date(2026, 6, 21))
    assert finding["rule"] == "8.5"


def test_no_review(bank):
    bank.remove("recalibration")
    finding = fails(bank, "no-annual-review", "threshold", "live_since:", says="due by 2026-03-01")
    assert finding["remedy"].startswith("agcheck new recalibration")


def test_an_open_review_is_not_a_completed_one(bank):
    bank.remove("recalibration")
    open_review(bank, "scheduled")
    assert "complete the open review" in fails(bank, "no-annual-review", "threshold", "live_since:")["remedy"]


def test_an_unapproved_review_does_not_count(bank):
    del bank["recalibration"]["approval"]
    fails(bank, "no-annual-review", "threshold", "live_since:", also=["unapproved"])


def test_a_review_completed_tomorrow_does_not_count(bank):
    reviewed_on(bank, date(2026, 6, 21), validation="annual")
    fails(bank, "no-annual-review", "threshold", "live_since:")
    passes(bank, day=date(2026, 6, 21))


def test_not_due_in_the_first_year(bank):
    bank.remove("recalibration")
    bank["threshold"]["live_since"] = date(2025, 6, 20)
    [finding] = passes(bank, remarks=["review-not-due"])["findings"]
    assert points_at(bank, finding, "threshold", "live_since:")["outcome"] == "not-due"
    fails(bank, "no-annual-review", "threshold", "live_since:", day=date(2026, 6, 21))


def test_an_old_review_from_before_the_launch_is_no_pass(bank):
    reviewed_on(bank, date(2025, 3, 1))
    bank["threshold"]["live_since"] = date(2026, 1, 1)
    assert outcome(judged(bank), "8.5") == "not-due"


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"max_disparity": None}, "does not reconfirm `max_disparity`"),
        ({"max_disparity": {"fmr": 2.1, "fnmr": 2}}, "a looser one"),
        ({"max_disparity": {"fmr": 2, "fnmr": 2.1}}, "a looser one"),
        ({"validation": None}, "does not rest on a validation"),
        ({"validation": "launch"}, "from the 12 months before it"),
    ],
)
def test_an_incomplete_review(bank, fields, says):
    edit(bank, "recalibration", **fields)
    fails(bank, "review-incomplete", "recalibration", "completed:", says=says)


def test_its_validation_may_be_twelve_months_old_to_the_day(bank):
    reviewed_on(bank, date(2026, 2, 1))
    passes(bank)


def test_a_review_of_some_other_model(bank):
    add_validation(bank, "face", date(2026, 2, 1), model=MODEL | {"product": "another"})
    edit(bank, "recalibration", validation="face")
    fails(bank, "review-incomplete", "recalibration", "completed:", says="but of SpeechBrain another")


@pytest.mark.parametrize("day", [date(2026, 2, 15), date(2026, 6, 1)])
def test_tightening_the_limits_later_leaves_the_review_standing(bank, day):
    bank["governance"]["max_disparity"]["fmr"] = 1.8
    bank.approve("governance", day=day)
    passes(bank)


@pytest.mark.parametrize(
    ("plan", "says", "line"),
    [
        (None, "no reviewer or deadline", "status:"),
        ({"within": "30d"}, "no reviewer", "recalibration:"),
        ({"reviewer": "TBD", "within": "30d"}, "no reviewer", "recalibration:"),
        ({"reviewer": "Model risk lead"}, "no deadline", "recalibration:"),
    ],
)
def test_the_simulated_model_update(bank, plan, says, line):
    edit(bank, "threshold", recalibration=plan)
    fails(bank, "no-review-plan", "threshold", line, says=says)


def test_a_new_model_needs_a_completed_review(bank):
    add_validation(bank, "new", date(2026, 6, 10), model=NEW_MODEL)
    bank.replace("deploy/values.yaml", "1.1.2", "2.0")
    bank["rationale"]["validation"] = "new"
    edit(bank, "threshold", model=NEW_MODEL)
    open_review(bank, "model-update")
    fails(bank, "model-unreviewed", "threshold", "model:", says="1.1.2 to SpeechBrain spkrec-ecapa 2.0")
    add_review(bank, "update", date(2026, 6, 12), trigger="model-update", validation="new", decision="suspended")
    fails(bank, "model-unreviewed", "threshold", "model:", also=["not-suspended"])
    add_review(bank, "again", date(2026, 6, 13), trigger="model-update", validation="new")
    passes(bank)


def test_a_decision_to_suspend(bank):
    review = add_review(bank, "stop", date(2026, 6, 1), decision="suspended")
    fails(bank, "not-suspended", review, "decision: suspended")
    add_review(bank, "lift", date(2026, 6, 2))
    passes(bank)


@pytest.mark.parametrize(
    ("opened", "due"), [(date(2026, 6, 1), date(2026, 6, 20)), (date(2026, 5, 21), date(2027, 1, 1))]
)
def test_a_review_is_due_by_its_own_day_or_the_policys_thirty(bank, opened, due):
    review = open_review(bank, "regulation", opened, due)
    passes(bank)
    fails(bank, "review-overdue", review, "due:", says="due by 2026-06-20", day=date(2026, 6, 21))


def test_a_review_completed_late_is_no_longer_overdue(bank):
    add_review(bank, "late", date(2026, 6, 20), due=date(2026, 6, 11))
    passes(bank)


class TestAlerts:
    def test_an_alert_is_recomputed_from_the_counts(self, bank):
        month_with(bank, MAY, "age", "65+", 600)
        finding = fails(bank, "review-not-opened", MAY, "group: 65+", says="for age 65+ rose from")
        assert finding["remedy"].endswith("--trigger monitoring-alert")

    def test_a_records_own_list_is_ignored(self, bank):
        bank[MAY]["alerts"] = [{"attribute": "age", "group": "65+", "signal": "fnmr"}]
        passes(bank)

    @pytest.mark.parametrize("errors", [230, 50])
    def test_noise_and_a_fall_are_no_alert(self, bank, errors):
        month_with(bank, MAY, "age", "65+", errors)
        passes(bank)

    def test_false_matches_alert(self, bank):
        bank.row(MAY, "sex", "male")["accept"]["genuine"] -= 10
        fails(bank, "review-not-opened", MAY, "group: male", says="FMR for sex male rose from 0.05% to 9.09%")

    def test_the_share_not_accepted_alerts_without_labels(self, bank):
        month_with(bank, MAY, "age", "65+", 600)
        bank.row(MAY, "age", "65+")["accept"].update(labelled=0, genuine=0)
        says = "the share not accepted for age 65+ rose from 2.97% to 6.93%"
        fails(bank, "review-not-opened", MAY, "group: 65+", says=says, also=["too-few-labels"])

    def test_the_share_is_compared_at_the_same_values_only(self, bank):
        month_with(bank, MAY, "age", "65+", 600)
        bank[MAY]["pass_mark"] = 0.5
        assert outcome(judged(bank), "8.5") == "pass"

    def test_seeded_probes_alert(self, bank):
        as_search(bank)
        bank.row(MAY, "sex", "male")["probes"] = {"searches": 2000, "missed": 120}
        fails(bank, "review-not-opened", MAY, "group: male", says="FNIR for sex male rose from 2% to 6%")

    def test_the_baseline_is_the_latest_approved_validation(self, bank):
        spread(bank, "false_non_matches", 100, 100, add_validation(bank, "unreviewed", date(2026, 3, 1)))
        passes(bank)
        spread(bank, "false_non_matches", 100, 100, LAUNCH)
        edit(bank, "rationale", actual={"fmr": "0.05%", "fnmr": "1%"})
        passes(bank)
        spread(bank, "false_non_matches", 100, 100, ANNUAL)
        assert len(found(judged(bank), "review-not-opened")) == 4

    def test_it_needs_an_open_review_with_its_trigger(self, bank):
        month_with(bank, MAY, "age", "65+", 600)
        open_review(bank, "market")
        fails(bank, "review-not-opened", MAY, "group: 65+")
        open_review(bank, "monitoring-alert")
        passes(bank)

    @pytest.mark.parametrize(
        ("completed", "trigger", "result"),
        [(13, "scheduled", "pass"), (12, "scheduled", "fail"), (3, "monitoring-alert", "pass")]
        + [(day, "monitoring-alert", "fail") for day in (1, 2)],
    )
    def test_or_a_completed_one_that_could_have_seen_it(self, bank, completed, trigger, result):
        """The record is dated 3 June, and each review was opened ten days before its completion."""
        month_with(bank, MAY, "age", "65+", 600)
        add_review(bank, "second", date(2026, 6, completed), trigger=trigger)
        assert outcome(judged(bank), "8.5") == result


def test_another_model_version_in_production(bank):
    bank[MAY]["model_versions"].append("1.2")
    fails(bank, "review-not-opened", MAY, "model_versions:", says="model version 1.2 was in production")
    open_review(bank, "model-update")
    passes(bank)


def test_a_record_cannot_excuse_a_model_by_calling_it_the_policys(bank):
    april = ("monitoring", "2026-04")
    bank[april].update(model=NEW_MODEL, model_versions=["2.0"])
    fails(bank, "review-not-opened", april, "model:", says="2.0 was in production")


def test_a_gallery_outgrown(bank):
    as_search(bank)
    bank[MAY]["gallery_size"] = 1000
    passes(bank)
    bank[MAY]["gallery_size"] = 1001
    assert fails(bank, "review-not-opened", MAY, "gallery_size:")["remedy"].endswith("gallery-growth")


class TestPopulationShift:
    def moved(self, bank, female, earlier="population", id="later", day=date(2026, 6, 1)):
        version = correct(bank, earlier, id, day)
        bank[version]["attributes"]["sex"]["counts"] = {"female": female, "male": 100_000 - female}
        bank.approve(version)
        return version

    def test_just_under_a_factor_of_1_25(self, bank):
        self.moved(bank, 40_001)
        passes(bank)

    def test_a_factor_of_1_25(self, bank):
        version = self.moved(bank, 40_000)
        fails(bank, "review-not-opened", version, "female: 40000", says="sex female went from 50% to 40%")
        open_review(bank, "population-shift")
        passes(bank)

    def test_small_steps_add_up(self, bank):
        first = self.moved(bank, 45_000, id="first", day=date(2026, 5, 1))
        fails(bank, "review-not-opened", self.moved(bank, 40_000, first), "female: 40000")

    def test_a_review_between_the_steps_starts_again(self, bank):
        self.moved(bank, 40_000, self.moved(bank, 45_000, id="first", day=date(2026, 1, 1)))
        passes(bank)

    def test_a_threshold_may_name_the_newer_version(self, bank):
        version = self.moved(bank, 40_000)
        edit(bank, "threshold", population="later")
        fails(bank, "review-not-opened", version, "female: 40000")

    def test_a_shift_before_the_launch_is_no_event(self, bank):
        self.moved(bank, 40_000)
        newly_live(bank, date(2026, 6, 1))
        assert not judged(bank)["blocked"]


def test_the_audit_lists_what_falls_due(bank):
    open_review(bank, "market")
    reviewed_on(bank, date(2025, 9, 18))
    due = [(one["date"], one["what"]) for one in bank.report("audit")["due"]]
    assert due == [
        ("2026-07-01", "completing the review open"),
        ("2026-07-15", "the monitoring record for 2026-06"),
        ("2026-07-25", "the quarterly fallback review"),
        ("2026-08-15", "the monitoring record for 2026-07"),
        ("2026-09-15", "the monitoring record for 2026-08"),
        ("2026-09-18", "the annual recalibration review"),
    ]


def falling_due(bank, day):
    return [(one["date"], one["what"]) for one in bank.report("audit", day=day)["due"]]


def test_last_months_record_falls_due_only_until_it_is_filed(bank):
    may = ("2026-06-15", "the monitoring record for 2026-05")
    assert may not in falling_due(bank, date(2026, 6, 15))
    bank.remove(MAY)
    assert falling_due(bank, date(2026, 6, 15))[0] == may
    assert may not in falling_due(bank, date(2026, 6, 16))


def test_no_record_falls_due_for_a_month_before_the_launch(bank):
    newly_live(bank, date(2026, 7, 1))
    assert falling_due(bank, date(2026, 6, 10)) == [("2026-08-15", "the monitoring record for 2026-07")]


def test_a_waivers_last_day_falls_due(bank):
    waive(bank, "no-drill", expires=date(2026, 6, 30))
    assert falling_due(bank, date(2026, 6, 20))[0] == ("2026-06-30", "the last day of the waiver no-drill")


def test_a_month_before_any_validation_is_compared_with_the_first(bank):
    for document in (LAUNCH, ANNUAL):
        edit(bank, document, date=date(2026, 6, 1 if document == LAUNCH else 2))
    spread(bank, "false_non_matches", 100, 100, ANNUAL)
    passes(bank)


def test_the_usual_share_is_that_of_the_earlier_months(bank):
    """Six in 10,000 is far below the validated 2%, and far above none in 110,000."""
    for month in MONTHS:
        bank.row(("monitoring", month), "sex", "male").update(traffic_of(10_000, 0, 0, users=8000), fallback_users=40)
    bank.row(MAY, "sex", "male").update(traffic_of(9994, 6, 0, users=8000), fallback_users=40)
    fails(bank, "review-not-opened", MAY, "group: male", says="rose from 0% to 0.06%")


def test_the_last_review_is_the_last_completed_and_not_the_last_opened(bank):
    slow = add_review(bank, "slow", date(2026, 6, 5), decision="suspended", date=date(2026, 5, 10))
    add_review(bank, "quick", date(2026, 6, 1))
    fails(bank, "not-suspended", slow, "decision:")
