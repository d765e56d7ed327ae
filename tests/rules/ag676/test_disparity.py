"""Test 8.3."""

from datetime import date

import pytest

from tests.support.bank import MODEL, blocking, found
from tests.support.rules import (
    ANNUAL,
    LAUNCH,
    add_review,
    add_validation,
    as_distance,
    as_search,
    correct,
    edit,
    fails,
    in_law_enforcement,
    judged,
    outcome,
    passes,
    points_at,
    spread,
    unsure,
)

JUNE = date(2026, 6, 10)
ERRORS = {"fmr": "false_matches", "fnmr": "false_non_matches"}


def limits(bank, **limit):
    edit(bank, "governance", max_disparity=bank["governance"]["max_disparity"] | limit)


def unfair(bank, id, day=JUNE, **fields):
    document = add_validation(bank, id, day, **fields)
    spread(bank, "false_non_matches", 300, 100, document)
    return document


@pytest.mark.parametrize("metric", ERRORS)
def test_exactly_the_limit_passes(bank, metric):
    spread(bank, ERRORS[metric], 200, 100, add_validation(bank, "new", JUNE))
    passes(bank)


@pytest.mark.parametrize("metric", ERRORS)
def test_one_error_over_the_limit(bank, metric):
    spread(bank, ERRORS[metric], 100, 201, new := add_validation(bank, "new", JUNE))
    says = f"{metric.upper()} differs 2.01x between groups; the limit is 2x"
    finding = fails(bank, f"{metric}-disparity", new, "group: male", says=says)
    assert (finding["rule"], finding["attribute"], finding["group"]) == ("8.3", "sex", "male")
    assert "for sex female (within attributes: skin_tone 1.01x, age 1.01x, sex 2.01x," in finding["message"]


@pytest.mark.parametrize(("worst", "result"), [("0.033", "pass"), ("3.3%", "pass"), ("0.0330001", "fail")])
def test_0_033_against_0_011_is_exactly_three(bank, worst, result):
    limits(bank, fnmr="3:1")
    spread(bank, "false_non_matches", 330, 110)
    for group, rate in (("female", worst), ("male", "0.011")):
        row = bank.row(ANNUAL, "sex", group)
        del row["false_non_matches"]
        row["fnmr"] = rate
    del bank[ANNUAL]["overall"]["false_non_matches"]
    bank[ANNUAL]["overall"]["fnmr"] = "2.2%"
    assert outcome(judged(bank), "8.3") == result


def test_the_ratio_runs_across_attributes(bank):
    """No attribute's own ratio is above 2."""
    new = add_validation(bank, "new", JUNE)
    for attribute, groups, counts in (
        ("sex", ("female", "male"), ((2000, 70), (18_000, 330))),
        ("age", ("65+", "18-64"), ((5000, 60), (15_000, 340))),
    ):
        for group, (genuine, errors) in zip(groups, counts, strict=True):
            bank.row(new, attribute, group).update(genuine=genuine, false_non_matches=errors)
    fails(bank, "fnmr-disparity", new, "group: female", says="3.5% for sex female, against 1.2% for age 65+")


def test_each_metric_has_its_own_limit(bank):
    limits(bank, fmr=3)
    spread(bank, "false_matches", 150, 50, new := unfair(bank, "new"))
    fails(bank, "fnmr-disparity", new, "group: female")


def test_a_rationale_can_tighten_the_limit_and_never_loosen_it(bank):
    new = unfair(bank, "new")
    edit(bank, "rationale", max_disparity={"fmr": 4, "fnmr": 4})
    fails(bank, "fnmr-disparity", new, "group: female", says="the limit is 2x")
    limits(bank, fnmr=4)
    passes(bank)
    edit(bank, "rationale", max_disparity={"fmr": 2, "fnmr": 2.5})
    fails(bank, "fnmr-disparity", new, "group: female", says="the limit is 2.5x")


def test_an_omitted_group(bank):
    bank[ANNUAL]["groups"].remove(bank.row(ANNUAL, "age", "65+"))
    assert fails(bank, "group-omitted", ANNUAL, "groups:", says="leaves out age 65+")["group"] == "65+"


def test_an_omitted_group_that_only_the_dataset_has(bank):
    bank["dataset"]["groups"]["handset"] = bank["rationale"]["composition"]["handset"] = {"landline": 300}
    bank.approve("rationale")
    fails(bank, "group-omitted", ANNUAL, "groups:", says="handset landline")


@pytest.mark.parametrize("rows", [0, 1])
def test_not_disaggregated(bank, rows):
    new = add_validation(bank, "new", JUNE)
    del bank[new]["groups"][rows:]
    fails(bank, "not-disaggregated", new, "groups:")


def test_two_groups_are_compared(bank):
    new = unfair(bank, "new")
    bank[new]["groups"] = bank[new]["groups"][4:6]
    fails(bank, "fnmr-disparity", new, "group: female", also=["group-omitted"])


def test_the_unknown_group_is_in_no_ratio(bank):
    bank[ANNUAL]["groups"].append({"attribute": "sex", "group": "Unknown", "genuine": 10, "false_non_matches": 10})
    bank[ANNUAL]["overall"].update(genuine=20_010, false_non_matches=410)
    passes(bank)


@pytest.mark.parametrize(
    ("worst", "outlook", "remedy"),
    [(7, "could clear it", "agcheck plan"), (8, "unlikely to clear it", "agcheck calibrate")],
)
def test_a_zero_beside_a_positive_rate(bank, worst, outlook, remedy):
    """No error in 200,000 leaves room for 3.69, and twice that is between 7 and 8."""
    spread(bank, "false_matches", worst, 0, new := add_validation(bank, "new", JUNE))
    for row in bank[new]["groups"]:
        if row["attribute"] != "sex":
            row.update(impostor=100_000, false_matches=3)
    finding = fails(bank, "fmr-unbounded", new, "group: male", says="no false match for sex male; more data")
    assert outlook in finding["message"]
    assert remedy in finding["remedy"]


def test_a_zero_beside_a_ratio_that_fails_anyway(bank):
    spread(bank, "false_non_matches", 400, 0, new := add_validation(bank, "new", JUNE))
    fails(bank, "fnmr-unbounded", new, "group: male", says="no false non-match for sex male; more data is unlikely")
    spread(bank, "false_non_matches", 401, 0, new)
    fails(bank, "fnmr-unbounded", new, "group: male", says="will not clear it, as the other groups differ 2")


def test_no_error_anywhere_is_inconclusive(bank):
    spread(bank, "false_matches", 0, 0, new := add_validation(bank, "new", JUNE))
    unsure(bank, "no-errors", new, "groups:", says="FMR")


def test_a_group_with_no_comparisons_is_inconclusive(bank):
    bank.row(ANNUAL, "sex", "male").update(impostor=0, false_matches=0)
    unsure(bank, "no-comparisons", ANNUAL, "group: male", says="no impostor comparisons")


@pytest.mark.parametrize(
    ("rate", "errors", "code"),
    [
        ("0.01%", (0, 0), None),
        ("0.01%", (5, 0), None),
        ("0.01%", (27, 1), None),
        ("0.01%", (2, 2), None),
        ("0.01%", (28, 1), "fmr-disparity"),
        ("0.0101%", (0, 0), "no-errors"),
        ("0.0009%", (0, 0), "no-errors"),
    ],
)
def test_a_negligible_rate(bank, rate, errors, code):
    """The target is 0.1%. In 200,000 trials, 0.02% is 40 errors; 27 could be 39.3, and 28 could be 40.5."""
    edit(bank, "governance", negligible_rate={"fmr": rate})
    spread(bank, "false_matches", *errors, add_validation(bank, "new", JUNE))
    report = judged(bank)
    assert blocking(report) == ([code] if code else [])
    notes = [finding["outcome"] for finding in found(report, "negligible")]
    assert notes == ([] if code or errors == (2, 2) else ["pass"])


def test_law_enforcement_limits_fmr_to_two(bank):
    in_law_enforcement(bank)
    limits(bank, fnmr=3)
    passes(bank)
    limits(bank, fmr=2.01)
    fails(bank, "limit-too-loose", "governance", "fmr: 2.01")


def test_no_validation_at_the_present_values(bank):
    edit(bank, LAUNCH, pass_mark=0.42)
    bank[ANNUAL]["model"] = MODEL | {"version": "1.1.1"}
    report = judged(bank)
    points_at(bank, found(report, "no-analysis")[0], "threshold", "pass_mark: 0.41")
    assert [outcome(report, rule) for rule in ("targets", "sample-size", "4.12")] == ["inconclusive"] * 3


class TestCurrentValidations:
    def test_a_fresh_good_one_needs_no_approval(self, bank):
        unfair(bank, "bad")
        add_validation(bank, "good", date(2026, 6, 11))
        passes(bank)

    @pytest.mark.parametrize("id", ["a", "z"])
    def test_on_a_tie_the_worse_counts(self, bank, id):
        add_validation(bank, "m", JUNE)
        fails(bank, "fnmr-disparity", unfair(bank, id), "group: female")

    def test_another_dataset_does_not_displace(self, bank):
        bank.add("dataset", "hard", bank["dataset"] | {"id": "hard"})
        fails(bank, "fnmr-disparity", unfair(bank, "bad", date(2025, 5, 1), dataset="hard"), "group: female")

    def test_a_corrected_dataset_is_the_same_dataset(self, bank):
        unfair(bank, "bad")
        bank.approve(correct(bank, "dataset"))
        add_validation(bank, "good", date(2026, 6, 11), dataset="corrected")
        edit(bank, "rationale", dataset="corrected")
        passes(bank)

    @pytest.mark.parametrize("easier", [{"run_by": {"name": "Lab", "party": "vendor"}}, {"impostor_pairs": "probe"}])
    def test_an_easier_test_does_not_displace(self, bank, easier):
        bad = unfair(bank, "bad")
        add_validation(bank, "good", date(2026, 6, 11), **easier)
        fails(bank, "fnmr-disparity", bad, "group: female")

    @pytest.mark.parametrize("easier", [{"run_by": {"name": "Lab", "party": "vendor"}}, {"impostor_pairs": "probe"}])
    @pytest.mark.parametrize("alike", [True, False])
    def test_an_easier_test_is_displaced(self, bank, easier, alike):
        unfair(bank, "bad", **easier)
        add_validation(bank, "good", date(2026, 6, 11), **(easier if alike else {}))
        passes(bank)

    def test_a_future_one_does_not_displace(self, bank):
        bad = unfair(bank, "bad")
        add_validation(bank, "good", date(2026, 6, 21))
        fails(bank, "fnmr-disparity", bad, "group: female")
        passes(bank, day=date(2026, 6, 21))

    @pytest.mark.parametrize(
        "other",
        [{"pass_mark": 0.5}, {"model": MODEL | {"version": "2"}}, {"match_when": "above"}, {"gallery_size": 10}],
    )
    def test_one_of_something_else_does_not_count(self, bank, other):
        unfair(bank, "bad", **other)
        passes(bank)

    def test_only_an_approved_review_sets_one_aside(self, bank):
        bad = unfair(bank, "bad")
        review = add_review(bank, "second", date(2026, 6, 12), sets_aside=["bad"], notes="The line was faulty.")
        passes(bank)
        del bank[review]["approval"]
        fails(bank, "fnmr-disparity", bad, "group: female", also=["unapproved"])


def test_a_distance(bank):
    as_distance(bank)
    passes(bank)
    fails(bank, "fnmr-disparity", unfair(bank, "bad", match_when="at-most"), "group: female")


class TestSearches:
    def test_the_rates_are_fpir_and_fnir(self, bank):
        as_search(bank)
        passes(bank)
        spread(bank, "false_matches", 150, 50)
        fails(bank, "fmr-disparity", ANNUAL, "group: female", says="FPIR differs 3x")

    def test_nine_tenths_of_the_gallery(self, bank):
        as_search(bank)
        bank[ANNUAL]["gallery_size"] = 900
        passes(bank)
        bank[ANNUAL]["gallery_size"] = 899
        fails(bank, "gallery-too-small", ANNUAL, "gallery_size: 899")

    def test_pairs_are_no_test_of_a_search(self, bank):
        edit(bank, "threshold", mode="identification", gallery_size=1000)
        fails(bank, "gallery-too-small", LAUNCH, "kind:", says="1:1 comparisons")

    def test_searches_are_no_test_of_pairs(self, bank):
        as_search(bank)
        bank.remove(ANNUAL)
        edit(bank, "threshold", mode="verification", gallery_size=None)
        points_at(bank, found(judged(bank), "wrong-mode")[0], LAUNCH, "gallery_size:")


def test_one_group_with_comparisons_gives_no_ratio(bank):
    for row in bank[ANNUAL]["groups"][1:]:
        row.update(impostor=0, false_matches=0)
    report = judged(bank)
    assert (blocking(report), len(found(report, "no-comparisons"))) == (["no-comparisons"], 11)
