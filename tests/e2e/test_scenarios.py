"""The three scenarios of AG-676 section 3 fail for the reasons that it gives."""

import re

import pytest

from tests.support.bank import blocking, found
from tests.support.cli import PROJECT, agcheck

REASONS = {
    "a": {"vendor-default", "under-represented", "not-disaggregated", "fmr-disparity", "no-rationale"}
    | {"no-annual-review", "no-review-plan"},
    "b": {"vendor-data", "under-represented", "not-disaggregated", "fnmr-disparity", "rationale-incomplete"}
    | {"no-fallback", "month-missing"},
    "c": {"not-disaggregated", "fnmr-disparity", "no-rationale", "month-missing"},
}


def audit(scenario, day="2025-03-20"):
    run = agcheck("audit", "--root", PROJECT / f"examples/scenario-{scenario}", "--as-of", day, "--format", "json")
    assert run.code == 1, run.err
    return run.json


@pytest.mark.parametrize("day", ["2025-03-20", "2041-07-01"])
@pytest.mark.parametrize("scenario", REASONS)
def test_it_fails_for_the_standards_reasons(scenario, day):
    report = audit(scenario, day)
    assert REASONS[scenario] <= set(blocking(report))
    assert report["score"] == 0
    assert report["thresholds"][0]["rules"]["documents"] == "pass"


@pytest.mark.parametrize(
    ("scenario", "code", "ratio", "worst", "best"),
    [
        ("a", "fmr-disparity", 10.6, "8.5% for ethnicity_and_sex black-men", "0.8% for ethnicity_and_sex white-men"),
        ("b", "fnmr-disparity", 10.1, "12.1% for caller speech-condition", "1.2% for caller native-25-45"),
        ("c", "fnmr-disparity", 7.0, "14.7% for traveller women-in-hijab", "2.1% for traveller european-20-50"),
    ],
)
def test_the_ratio_is_the_standards(scenario, code, ratio, worst, best):
    [finding] = found(audit(scenario), code)
    assert round(float(re.search(r"differs ([\d.]+)x", finding["message"])[1]), 1) == ratio
    assert f"{worst}, against {best}" in finding["message"]


def test_every_file_says_what_is_illustrative():
    files = list((PROJECT / "examples").glob("scenario-*/**/*.yaml"))
    assert len(files) == 22
    for file in files:
        assert "illustrative" in file.read_text().partition("\nkind:")[0].lower(), file
