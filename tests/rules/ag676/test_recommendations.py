"""Requirements 4.11 and 4.12."""

from datetime import date

import pytest

from tests.support.bank import ID, found
from tests.support.rules import ANNUAL, LAUNCH, edit, judged, passes, points_at, warns


@pytest.mark.parametrize(
    ("fields", "validation", "warned"),
    [
        ({"mode": "identification", "gallery_size": 100}, "launch", True),
        ({"mode": "identification", "gallery_size": 100}, "annual", False),
        (
            {"mode": "identification", "gallery_size": 9, "status": "retired", "retired_on": date(2026, 1, 1)},
            "launch",
            False,
        ),
        ({}, "launch", False),
    ],
)
def test_two_modes_on_one_validation(bank, fields, validation, warned):
    bank.add("threshold", "other", bank["threshold"] | {"id": "other", "status": "draft", "deployments": []} | fields)
    bank.add("rationale", "other", {"threshold": "other", "validation": validation})
    report = judged(bank)
    findings = [finding for finding in found(report, "shared-validation") if finding["threshold"] == ID]
    assert (len(findings), report["blocked"]) == (warned, False)
    for finding in findings:
        assert points_at(bank, finding, "rationale", "validation:")["rule"] == "4.11"


def test_a_sweep_has_two_points_in_some_validation(bank):
    edit(bank, LAUNCH, sweep=None)
    passes(bank)
    del bank[ANNUAL]["sweep"][1]
    assert warns(bank, "no-sweep", LAUNCH, "kind:")["rule"] == "4.12"
    report = judged(bank)
    assert (report["score"], report["maturity"]) == (2, "basic")


def test_citing_no_validation_is_not_sharing_one(bank):
    search = {"id": "other", "status": "draft", "deployments": [], "mode": "identification", "gallery_size": 100}
    bank.add("threshold", "other", bank["threshold"] | search)
    bank.add("rationale", "other", {"threshold": "other"})
    del bank["rationale"]["validation"]
    assert not found(judged(bank), "shared-validation")
