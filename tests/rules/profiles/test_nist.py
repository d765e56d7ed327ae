"""The two NIST profiles."""

from datetime import date

import pytest

from tests.support.bank import blocking, found
from tests.support.rules import (
    add_validation,
    as_search,
    edit,
    fails,
    judged,
    outcome,
    passes,
    points_at,
    review_all,
    spread,
    unsure,
)

LAB = {"name": "Test laboratory", "party": "third-party"}


@pytest.fixture
def lab(bank):
    """A laboratory's test of faces, with FMR 1 in 20,000 and FNMR 0.5%."""
    document = add_validation(bank, "lab", date(2026, 6, 10), run_by=LAB)
    spread(bank, "impostor", 2_000_000, 2_000_000, document)
    spread(bank, "false_non_matches", 50, 50, document)
    edit(bank, "threshold", modality="face")
    return document


def test_a_profile_applies_only_when_listed(bank):
    assert not any(rule.startswith("nist") for rule in judged(bank)["thresholds"][0]["rules"])


class TestProofing:
    @pytest.fixture(autouse=True)
    def _profile(self, bank):
        edit(bank, "governance", profiles=["nist-800-63a"])

    def test_it_can_be_met(self, bank, lab):
        assert outcome(passes(bank), "nist-800-63a") == "pass"

    def test_it_closes_the_gate_and_leaves_the_score(self, bank):
        report = judged(bank)
        assert (blocking(report), report["score"]) == (["63a-fmr", "63a-fnmr", "63a-tester"], 2)

    @pytest.mark.parametrize(
        ("field", "half", "code"), [("false_matches", 200, "63a-fmr"), ("false_non_matches", 100, "63a-fnmr")]
    )
    def test_on_the_figure_is_unsure_and_over_it_fails(self, bank, lab, field, half, code):
        spread(bank, field, half, half, lab)
        unsure(bank, code, lab, "overall:", says="could be")
        spread(bank, field, half, half + 1, lab)
        fails(bank, code, lab, "overall:")

    def test_a_quarter_worse_than_overall(self, bank, lab):
        spread(bank, "false_matches", 125, 75, lab)
        passes(bank)
        spread(bank, "false_matches", 126, 74, lab)
        fails(bank, "63a-group", lab, "group: female", says="1.26x the overall rate")

    def test_groups_are_compared_on_the_same_pairs(self, bank, lab):
        bank[lab]["overall"]["impostor"] = 40_000_000
        passes(bank)

    @pytest.mark.parametrize("tester", [LAB | {"party": "own"}, LAB | {"name": "SpeechBrain laboratory"}])
    def test_a_third_party_tests(self, bank, lab, tester):
        bank[lab]["run_by"] = tester
        [finding] = found(judged(bank), "63a-tester")
        assert "run_by:" in bank.line_of(finding)

    def test_a_search_has_its_own_figure_and_needs_review(self, bank):
        as_search(bank)
        report = judged(bank)
        assert "FPIR is 1%, above the profile's 0.1%" in found(report, "63a-fmr")[0]["message"]
        points_at(bank, found(report, "63a-review")[0], "threshold", "escalation:")
        review_all(bank)
        assert not found(judged(bank), "63a-review")


class TestAuthentication:
    @pytest.fixture(autouse=True)
    def _profile(self, bank):
        edit(bank, "governance", profiles=["nist-800-63b"])

    @pytest.mark.parametrize("modality", ["voice", "face+voice"])
    def test_voice_is_not_allowed(self, bank, lab, modality):
        assert outcome(passes(bank), "nist-800-63b") == "pass"
        edit(bank, "threshold", modality=modality)
        fails(bank, "63b-voice", "threshold", "modality:")

    def test_every_group_meets_the_figure(self, bank, lab):
        spread(bank, "false_matches", 201, 101, lab)
        fails(bank, "63b-fmr", lab, "group: female", says="FMR for sex female is 0.01005%")

    def test_an_fnmr_of_five_percent_warns(self, bank, lab):
        edit(bank, "rationale", targets={"fmr": "0.1%", "fnmr": "6%"})
        spread(bank, "false_non_matches", 500, 499, lab)
        passes(bank)
        spread(bank, "false_non_matches", 500, 500, lab)
        points_at(bank, passes(bank, remarks=["63b-fnmr"])["findings"][0], lab, "overall:")


def test_with_no_validation_neither_passes(bank, lab):
    edit(bank, "governance", profiles=["nist-800-63a", "nist-800-63b"])
    bank["threshold"]["pass_mark"] = 0.5
    report = judged(bank)
    assert [outcome(report, f"nist-800-63{part}") for part in "ab"] == ["inconclusive"] * 2
