"""Test 8.8, as far as it rests on documents."""

from datetime import date

import pytest

from tests.support.bank import MODEL, blocking, found
from tests.support.rules import LAUNCH, add_review, edit, fails, judged, outcome, passes, points_at


def make_default(bank, value=0.41):
    row = {"vendor": "SpeechBrain", "product": "spkrec-ecapa", "default": value, "source": "The vendor's manual"}
    edit(bank, "governance", vendors=[row])


def test_a_default_that_was_validated_passes(bank):
    make_default(bank)
    passes(bank)


def test_an_unvalidated_default_is_named_with_its_source(bank):
    make_default(bank)
    bank.remove("rationale")
    finding = fails(
        bank, "vendor-default", "threshold", "pass_mark: 0.41", says="vendor's manual", also=["no-rationale"]
    )
    assert finding["rule"] == "8.8"
    assert finding["remedy"].startswith("cite the validation `annual`")


def test_the_catalogues_default(bank):
    edit(bank, "threshold", pass_mark=0.25, review_floor=0.2)
    [finding] = found(judged(bank), "vendor-default")
    assert "agcheck evaluate" in points_at(bank, finding, "threshold", "pass_mark: 0.25")["remedy"]


def test_a_value_nudged_off_the_default(bank):
    make_default(bank, 0.4)
    edit(bank, LAUNCH, pass_mark=0.4)
    fails(bank, "unvalidated", "threshold", "pass_mark: 0.41", says="1.1.2 at 0.4")


def test_a_validation_of_another_version(bank):
    edit(bank, LAUNCH, model=MODEL | {"version": "1.1"})
    fails(bank, "unvalidated", "threshold", "pass_mark: 0.41", says="spkrec-ecapa 1.1 at 0.41")


def test_a_validation_in_the_other_direction(bank):
    edit(bank, LAUNCH, match_when="at-most")
    fails(bank, "unvalidated", "threshold", "pass_mark: 0.41", says="`match_when`")


def test_a_validation_that_was_set_aside(bank):
    add_review(bank, "second", date(2026, 6, 1), sets_aside=["launch"], notes="The labels were wrong.")
    fails(bank, "unvalidated", "threshold", "pass_mark: 0.41", says="set aside")


@pytest.mark.parametrize(
    ("fields", "line"), [({"origin": "vendor"}, "origin: vendor"), ({"supplier": "speechbrain Ltd"}, "supplier:")]
)
def test_the_vendors_data(bank, fields, line):
    edit(bank, "dataset", **fields)
    fails(bank, "vendor-data", "dataset", line)


def test_the_vendors_data_at_its_default(bank):
    make_default(bank)
    edit(bank, "dataset", origin="vendor")
    fails(bank, "vendor-data", "dataset", "origin:", says="vendor's manual")


@pytest.mark.parametrize("tester", [{"name": "Lab", "party": "vendor"}, {"name": "SpeechBrain QA", "party": "own"}])
def test_the_vendors_test(bank, tester):
    edit(bank, LAUNCH, run_by=tester)
    fails(bank, "vendor-tested", LAUNCH, "run_by:")


def test_a_third_party_with_a_longer_name_is_not_the_vendor(bank):
    edit(bank, "dataset", origin="third-party", supplier="SpeechBrainers")
    edit(bank, LAUNCH, run_by={"name": "NotSpeechBrain", "party": "third-party"})
    passes(bank)


def test_your_own_model_has_no_vendor(bank):
    edit(bank, "governance", organisation="SpeechBrain")
    edit(bank, LAUNCH, run_by={"name": "SpeechBrain model risk", "party": "own"})
    passes(bank)


def test_a_missing_dataset_is_not_called_the_vendors(bank):
    bank["dataset"]["date"] = date(2026, 6, 21)
    report = judged(bank)
    assert "vendor-data" not in blocking(report)
    assert outcome(report, "8.8") == "fail"
    points_at(bank, found(report, "unvalidated")[0], LAUNCH, "dataset: callers")


def test_a_bound_key_that_is_missing_leaves_the_default_in_force(bank):
    bank.replace("deploy/values.yaml", "  passMark: 0.41\n", "")
    report = judged(bank)
    assert {finding["rule"] for finding in report["findings"] if finding["blocking"]} == {"8.8"}


def test_the_remedy_never_offers_the_vendors_validation(bank):
    bank.remove("rationale")
    bank["validation", "annual"]["run_by"]["party"] = "vendor"
    assert found(judged(bank), "unvalidated")[0]["remedy"].startswith("cite the validation `launch`")
