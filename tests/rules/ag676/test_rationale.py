"""Test 8.1."""

from datetime import date

import pytest

from tests.support.bank import blocking, by_group, found
from tests.support.rules import LAUNCH, correct, edit, fails, judged, outcome, passes, points_at, spread


def test_the_bank_conforms(bank):
    report = passes(bank)
    assert set(report["thresholds"][0]["rules"].values()) == {"pass"}
    assert (report["score"], report["provisional"]) == (2, False)


def test_no_rationale(bank):
    bank.remove("rationale")
    finding = fails(bank, "no-rationale", "threshold", "status: production", also=["unvalidated"])
    assert (finding["rule"], finding["remedy"]) == ("8.1", "agcheck new rationale login")


@pytest.mark.parametrize("field", ["pass_mark", "review_floor", "dataset", "composition", "justification"])
def test_a_missing_field(bank, field):
    edit(bank, "rationale", **{field: None})
    assert fails(bank, "rationale-incomplete", "rationale", "kind:", says=f"no `{field}`")["rule"] == "8.1"


def test_no_validation_is_cited(bank):
    edit(bank, "rationale", validation=None)
    fails(bank, "rationale-incomplete", "rationale", "kind:", says="no `validation`", also=["unvalidated"])


@pytest.mark.parametrize("metric", ["fmr", "fnmr"])
@pytest.mark.parametrize("field", ["targets", "actual"])
def test_a_missing_rate(bank, field, metric):
    del bank["rationale"][field][metric]
    bank.approve("rationale")
    fails(bank, "rationale-incomplete", "rationale", f"{field}:", says=f"no `{field}.{metric}`")


@pytest.mark.parametrize("text", ["", "  ", "TODO", "tbd", "n/a", "TODO: write this"])
def test_a_placeholder_is_missing(bank, text):
    edit(bank, "rationale", justification=text)
    fails(bank, "rationale-incomplete", "rationale", "justification:")


def test_an_empty_composition_is_missing(bank):
    edit(bank, "rationale", composition={})
    fails(bank, "rationale-incomplete", "rationale", "composition:")


def test_no_approving_authority_is_reported_once(bank):
    del bank["rationale"]["approval"]
    fails(bank, "rationale-incomplete", "rationale", "kind:", says="no approving authority")
    assert outcome(judged(bank), "approval") == "inconclusive"


@pytest.mark.parametrize(("field", "real"), [("pass_mark", "0.41"), ("review_floor", "0.29")])
def test_another_value(bank, field, real):
    edit(bank, "rationale", **{field: 0.4})
    fails(bank, "rationale-outdated", "rationale", f"{field}: 0.4", says=f"of 0.4, but the threshold has {real}")


def test_trailing_zeros_are_the_same_value(bank):
    bank.replace(bank.path("rationale"), "pass_mark: 0.41", "pass_mark: 0.4100")
    passes(bank)


def test_a_floor_that_the_threshold_lacks(bank):
    edit(bank, "threshold", review_floor=None)
    assert "the threshold has none" in found(judged(bank), "rationale-outdated")[0]["message"]
    edit(bank, "rationale", review_floor=None)
    assert outcome(judged(bank), "8.1") == "pass"


@pytest.mark.parametrize(
    ("written", "agrees"),
    [("2.035%", True), ("2.0%", True), ("2%", True), ("0.02", True), ("1 in 49", True)]
    + [(wrong, False) for wrong in ("2.00%", "2.1%", "2.036%", "0", "1 in 50")],
)
def test_actual_agrees_to_the_digits_written(bank, written, agrees):
    spread(bank, "false_non_matches", 204, 203, LAUNCH)
    edit(bank, "rationale", actual={"fmr": "0.05%", "fnmr": written})
    if agrees:
        passes(bank)
    else:
        assert fails(bank, "actual-differs", "rationale", "actual:")["remedy"] == "write `fnmr: 2.035%`"


def test_an_actual_rate_that_was_never_measured(bank):
    spread(bank, "false_matches", 0, 0, LAUNCH)
    spread(bank, "impostor", 0, 0, LAUNCH)
    bank.approve("rationale")
    fails(bank, "actual-differs", "rationale", "actual:", says="FMR as 0.05%, but its validation has no data")


@pytest.mark.parametrize(
    ("groups", "says"),
    [
        ({"female": 10_001, "male": 10_000}, "gives 10001 for sex female"),
        ({"female": "51%", "male": "50%"}, "gives 51% for sex female"),
        ({"male": 10_000}, "leaves out sex female"),
        ({"female": 10_000, "male": 10_000, "other": 5}, "gives 5 for sex other; the dataset has 0"),
    ],
)
def test_another_composition(bank, groups, says):
    edit(bank, "rationale", composition=by_group(10_000) | {"sex": groups})
    fails(bank, "composition-differs", "rationale", "  sex:", says=says)


def test_a_composition_in_shares_and_other_spellings(bank):
    edit(bank, "rationale", composition=by_group("50%") | {"sex": {"Female": "50.0%", "MALE": 10_000, "unknown": 3}})
    passes(bank)


def test_another_dataset(bank):
    bank.add("dataset", "other", bank["dataset"] | {"id": "other"})
    edit(bank, "rationale", dataset="other")
    fails(bank, "dataset-differs", "rationale", "dataset: other")


def test_citing_a_superseded_validation(bank):
    bank.approve(correct(bank, LAUNCH))
    fails(bank, "cites-withdrawn", "rationale", "validation:", says="superseded by `corrected`", also=["unvalidated"])
    edit(bank, "rationale", validation="corrected")
    passes(bank)


def test_citing_a_superseded_dataset(bank):
    bank.approve(correct(bank, "dataset"))
    fails(bank, "cites-withdrawn", "rationale", "dataset: callers")
    edit(bank, "rationale", dataset="corrected")
    passes(bank)


def test_citing_the_future(bank):
    edit(bank, LAUNCH, date=date(2026, 6, 21))
    report = judged(bank)
    assert blocking(report) == ["cites-withdrawn", "unvalidated"]
    assert "in the future" in points_at(bank, found(report, "cites-withdrawn")[0], "rationale", "launch")["message"]


def test_unmatched_impostor_pairs_need_a_reason(bank):
    edit(bank, LAUNCH, impostor_pairs="probe")
    fails(bank, "rationale-incomplete", "rationale", "validation:", says="dilutes")
    edit(bank, "rationale", impostor_pairs_reason="Only the caller's groups are known.")
    passes(bank)


def test_a_record_counts_from_its_own_day(bank):
    edit(bank, "dataset", date=date(2026, 6, 20))
    passes(bank)
