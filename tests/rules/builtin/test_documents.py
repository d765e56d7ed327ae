"""The `documents` rule, and that an invalid document causes no cascade."""

import hashlib
import json
from datetime import date

import pytest

from tests.support.bank import blocking, found
from tests.support.rules import (
    ANNUAL,
    LAUNCH,
    MAY,
    add_review,
    add_validation,
    correct,
    edit,
    fails,
    judged,
    passes,
    waive,
    warns,
)

EVERY_KIND = ["governance", "threshold", "rationale", "population", "dataset", LAUNCH, ANNUAL, MAY]
EVERY_KIND += ["drill", "recalibration", "fallback-review"]


@pytest.mark.parametrize("document", EVERY_KIND, ids=str)
@pytest.mark.parametrize(("added", "code"), [("colour: red", "unknown-key"), ("\tcolour: red", "invalid-yaml")])
def test_an_invalid_document_is_the_only_finding(bank, document, added, code):
    bank.replace(bank.path(document), "format: 1\n", f"format: 1\n{added}\n")
    report = judged(bank)
    [finding] = report["findings"]
    assert (finding["rule"], finding["code"], finding["blocking"]) == ("documents", code, True)
    assert (finding["file"], finding["line"]) == (bank.path(document), 3)
    assert report["score"] < 2


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("kind: threshold", "kind: treshold", "unknown-kind", "kind:"),
        ("format: 1", "format: 2", "newer-format", "format:"),
        ("title: Voice login", "title:", "missing-field", "title:"),
        ("pass_mark: 0.41", "pass_mark: 41", "invalid-value", "pass_mark: 41"),
    ],
)
def test_what_is_wrong_with_a_field(bank, old, new, code, line):
    bank.replace(bank.path("threshold"), old, new)
    fails(bank, code, "threshold", line)


def test_counts_that_do_not_add_up(bank):
    bank.row(ANNUAL, "sex", "male")["false_matches"] += 1
    fails(bank, "invalid-value", ANNUAL, "  false_matches: 200", says="does not add up")


def test_a_house_schema(bank):
    bank.write("schemas/house/threshold.json", json.dumps({"properties": {"extra": {"required": ["owner"]}}}))
    assert fails(bank, "schema", "threshold", "kind:", says="owner")["threshold"] == "login"


def test_a_link(bank):
    (bank.root / "policies/link.yaml").symlink_to("governance.yaml")
    [finding] = judged(bank)["findings"]
    assert (finding["code"], finding["file"], finding["blocking"]) == ("unreadable-file", "policies/link.yaml", True)


@pytest.mark.parametrize(
    ("document", "old", "new", "line"),
    [
        (ANNUAL, "", "", "id:"),
        ("governance", "id: governance", "id: two", "kind:"),
        ("rationale", "id: login", "id: two", "threshold:"),
    ],
)
def test_a_second_of_something_unique(bank, document, old, new, line):
    copy = bank.path(document).replace(".yaml", "z.yaml")
    bank.write(copy, bank.read(bank.path(document)).replace(old, new))
    [finding] = judged(bank)["findings"]
    assert (finding["code"], finding["file"], finding["blocking"]) == ("duplicate-id", copy, True)
    assert bank.line_of(finding).startswith(line)


def test_an_unknown_reference(bank):
    bank[ANNUAL]["dataset"] = "caller"
    fails(bank, "unknown-reference", ANNUAL, "dataset: caller", says="did you mean `callers`")


def test_an_unknown_reference_in_a_list(bank):
    add_validation(bank, "old", date(2025, 1, 1))
    edit(bank, "recalibration", sets_aside=["old", "nothing"], notes="The line was faulty.")
    finding = fails(bank, "unknown-reference", "recalibration", "sets_aside:", says="no validation `nothing`")
    assert bank.line_of(finding)[finding["column"] - 1 :].startswith("nothing")


def test_a_system_is_named_for_adoption_before_it_has_a_threshold(bank):
    edit(bank, "governance", adopting=["legacy"])
    passes(bank)


def test_an_unknown_indicator(bank):
    edit(bank, "threshold", indicators=["sex", "aeg"])
    fails(bank, "unknown-reference", "threshold", "indicators:", says="no attribute `aeg`")


def test_no_governance(bank):
    bank.remove("governance")
    report = judged(bank)
    assert [finding["code"] for finding in report["findings"]] == ["no-governance"]
    assert report["blocked"]


def test_a_correction_older_than_its_original(bank):
    bank.approve(correction := correct(bank, "fallback-review", day=date(2026, 4, 10)))
    passes(bank)
    edit(bank, correction, date=date(2026, 4, 9))
    fails(bank, "bad-correction", correction, "supersedes:", says="newer")


def test_corrections_in_a_circle(bank):
    second = correct(bank, "fallback-review", day=date(2026, 4, 10))
    bank["fallback-review"].update(supersedes="corrected", reason="So was that one.")
    findings = found(judged(bank), "bad-correction")
    assert {finding["file"] for finding in findings} == {bank.path(second), bank.path("fallback-review")}


@pytest.mark.parametrize(("content", "says"), [(b"report", None), (b"edited", "has the digest"), (None, "report.pdf")])
def test_an_attachment(bank, content, says):
    file = "evidence/attachments/report.pdf"
    bank[ANNUAL]["attachments"] = [{"file": file, "sha256": hashlib.sha256(b"report").hexdigest()}]
    if content:
        bank.write(file, content)
    fails(bank, "attachment-differs", ANNUAL, "file:", says=says) if says else passes(bank)


def test_more_subjects_than_the_dataset_has(bank):
    bank[ANNUAL]["overall"]["subjects"] = 20_001
    fails(bank, "counts-differ", ANNUAL, "subjects: 20001")
    bank[ANNUAL]["overall"]["subjects"] = 20_000
    bank.row(ANNUAL, "sex", "female")["subjects"], bank.row(ANNUAL, "sex", "male")["subjects"] = 9999, 10_001
    fails(bank, "counts-differ", ANNUAL, "group: male", says="10,001 subjects where its dataset `callers` has 10,000")


def test_a_launch_at_most_ninety_days_away(bank):
    bank["threshold"]["live_since"] = date(2026, 9, 18)
    assert not judged(bank)["blocked"]
    bank["threshold"]["live_since"] = date(2026, 9, 19)
    fails(bank, "launch-too-far", "threshold", "live_since:")
    bank["threshold"]["status"] = "draft"
    assert not judged(bank)["blocked"]


def test_a_condition_on_an_attribute_of_the_population(bank):
    bank["population"]["attributes"]["region"] = {"source": "Enrolment", "counts": {"north": 1}}
    bank["threshold"]["always_review_when"] = [{"region": "north"}]
    [finding] = found(judged(bank), "demographic-condition")
    assert "region" in bank.line_of(finding)


def test_a_future_record_warns(bank):
    bank.add("fallback-review", "next", bank["fallback-review"] | {"id": "next", "date": date(2026, 6, 21)})
    warns(bank, "future-record", ("fallback-review", "next"), "date:")
    passes(bank, day=date(2026, 6, 21))


def test_a_stray_file_warns(bank):
    bank.write("policies/login.yaml.bak", "kind: threshold")
    [finding] = passes(bank, remarks=["stray-file"])["findings"]
    assert (finding["file"], finding["line"]) == ("policies/login.yaml.bak", 1)


def test_invalid_governance_does_not_undo_what_was_approved(bank):
    bank.add("validation", "bad", bank[ANNUAL] | {"id": "bad", "date": date(2026, 3, 1), "groups": []})
    bank["validation", "bad"]["overall"]["false_matches"] = 4000
    add_review(bank, "second", date(2026, 3, 20), sets_aside=["bad"], notes="The line was faulty.")
    bank.approve(correct(bank, MAY))
    bank[MAY]["wrong_verdicts"] = 3
    bank.remove(("monitoring", "2026-01"))
    waive(bank, "month-missing")
    assert not judged(bank)["blocked"]
    bank["governance"]["colour"] = "red"
    assert blocking(judged(bank)) == ["unknown-key"]
