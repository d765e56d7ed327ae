"""An external audit and two good cycles score 3. Without any one condition, the score is lower."""

import hashlib
from datetime import date

import pytest

from tests.support import bank as banks

AUDIT, EARLIER, LATER = "external-audit", ("recalibration", "autumn"), ("recalibration", "annual")
AREAS = ["dataset", "method", "monitoring", "recalibration", "score-normalisation"]
REPORT = "evidence/attachments/audit.pdf"


@pytest.fixture
def audited(bank):
    bank.write(REPORT, b"%PDF synthetic")
    report = {"file": REPORT, "sha256": hashlib.sha256(b"%PDF synthetic").hexdigest()}
    bank.add(
        AUDIT, "audit", {"date": date(2025, 6, 20), "auditor": "Synthetic Audit", "areas": AREAS, "report": report}
    )
    bank.add("validation", "autumn", banks.validation(date(2025, 9, 1)))
    bank.add(*EARLIER, banks.review(date(2025, 9, 15), validation="autumn"))
    bank.approve(EARLIER, day=date(2025, 9, 15))
    return bank


def test_it_scores_three_to_the_audits_anniversary(audited):
    report = audited.report("audit")
    assert (report["score"], report["maturity"], report["blocked"]) == (3, "advanced", False)
    page = audited.run("audit", "--format", "html").out
    assert '<dd id="score">3 of 3' in page and "Advanced (current)" in page and "by Synthetic Audit" in page


def _skewed(bank, id):
    bank.row(("validation", id), "age", "65+")["false_non_matches"] = 300
    bank.row(("validation", id), "age", "18-64")["false_non_matches"] = 100


def _one_validation_for_both(bank):
    bank[LATER]["validation"] = "autumn"
    bank.approve(LATER, day=date(2026, 2, 15))


def _a_bad_cycle_between(bank):
    bank.add("validation", "winter", banks.validation(date(2025, 12, 1)))
    _skewed(bank, "winter")
    bank.add("recalibration", "winter", banks.review(date(2025, 12, 15), validation="winter"))
    bank.approve(("recalibration", "winter"), day=date(2025, 12, 15))


def _a_waived_failure(bank):
    bank.remove(("monitoring", "2026-01"))
    waiver = {"threshold": banks.ID, "code": "month-missing", "reason": "The log was lost.", "expires": banks.TODAY}
    bank.add("waiver", "january", waiver)
    bank.approve("waiver")


def _for_another_threshold(bank):
    bank.add("threshold", "other", bank["threshold"] | {"id": "other", "status": "draft", "deployments": []})
    bank[AUDIT]["thresholds"] = ["other"]


LOSSES = {
    "no audit": (2, lambda bank: bank.remove(AUDIT)),
    "audit a day too old": (2, lambda bank: bank[AUDIT].update(date=date(2025, 6, 19))),
    "audit in the future": (2, lambda bank: bank[AUDIT].update(date=date(2026, 6, 21))),
    "audit by ourselves": (2, lambda bank: bank[AUDIT].update(auditor="synthetic bank")),
    "audit by the vendor": (2, lambda bank: bank[AUDIT].update(auditor="SpeechBrain Ltd")),
    "audit of another threshold": (2, _for_another_threshold),
    **{f"no {area}": (2, lambda bank, area=area: bank[AUDIT]["areas"].remove(area)) for area in AREAS},
    "report altered": (2, lambda bank: bank.write(REPORT, b"%PDF other")),
    "report missing": (2, lambda bank: (bank.root / REPORT).unlink()),
    "one cycle": (2, lambda bank: bank.remove(EARLIER)),
    "one validation for both cycles": (2, _one_validation_for_both),
    "earlier cycle over the limit": (2, lambda bank: _skewed(bank, "autumn")),
    "a bad cycle between": (2, _a_bad_cycle_between),
    "earlier cycle unapproved": (1, lambda bank: bank[EARLIER].pop("approval")),
    "later cycle over the limit": (1, lambda bank: _skewed(bank, "annual")),
    "a test fails": (1, lambda bank: bank.remove(("monitoring", "2026-01"))),
    "a test is waived": (1, _a_waived_failure),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_it_loses_three_when_one_condition_goes(audited, loss):
    score, change = LOSSES[loss]
    change(audited)
    report = audited.report("audit")
    assert report["score"] == score
    assert next(one for one in report["thresholds"] if one["id"] == banks.ID)["next_score_needs"]
