"""Edits that several tests of the merge gate make."""

from datetime import timedelta

from tests.support.bank import ID, TODAY, blocking, drill, review, validation

VALUES = "deploy/values.yaml"
YESTERDAY = TODAY - timedelta(days=1)


def judged(bank, **options):
    return bank.report("check", "--base", "HEAD", **options)


def blocks(bank):
    return blocking(judged(bank))


def merge(bank):
    """Commit the change, which the gate must allow."""
    report = judged(bank)
    assert blocking(report) == []
    bank.commit()
    return report


def failing(report):
    return {finding["code"] for finding in report["findings"] if finding["outcome"] in ("fail", "inconclusive")}


def add_bad_validation(bank, id="bad", **fields):
    """Three times the FNMR for the old: 300 and 100 errors in 10,000 each."""
    bank.add("validation", id, validation(YESTERDAY, **fields))
    bank.row(("validation", id), "age", "65+")["false_non_matches"] = 300
    bank.row(("validation", id), "age", "18-64")["false_non_matches"] = 100


def move_pass_mark(bank, mark="0.45"):
    """Everything that an honest change of pass mark takes."""
    bank.add("validation", "moved", validation(YESTERDAY, pass_mark=float(mark)))
    bank.add("drill", "moved", drill(YESTERDAY, mark))
    bank["threshold"]["pass_mark"] = float(mark)
    bank["rationale"] |= {"pass_mark": float(mark), "validation": "moved"}
    bank.replace(VALUES, "0.41", mark)
    bank.approve("rationale")


def upgrade_model(bank, reviewed=True):
    model = bank["threshold"]["model"] | {"version": "2.0"}
    bank.add("validation", "upgrade", validation(YESTERDAY, model=model))
    bank["threshold"]["model"] = model
    bank["rationale"]["validation"] = "upgrade"
    bank.replace(VALUES, "1.1.2", "2.0")
    bank.approve("rationale")
    if reviewed:
        bank.add("recalibration", "upgrade", review(TODAY, trigger="model-update", validation="upgrade"))
        bank.approve(("recalibration", "upgrade"))


def retire(bank):
    bank["threshold"] |= {"status": "retired", "retired_on": TODAY}


def add_successor(bank, id="login-2", **fields):
    """The same threshold, rationale and drill under another id."""
    copy = {key: value for key, value in bank[("threshold", ID)].items() if key not in ("id", "retired_on")}
    bank.add("threshold", id, copy | {"status": "production", "live_since": TODAY} | fields)
    reasons = {key: value for key, value in bank[("rationale", ID)].items() if key not in ("id", "approval")}
    bank.add("rationale", id, reasons | {"threshold": id})
    bank.add("drill", id, drill(YESTERDAY, threshold=id))
    bank.approve(("rationale", id))


def add_waiver(bank, code, **fields):
    bank.add("waiver", "waiver", {"threshold": ID, "code": code, "reason": "Under repair", "expires": TODAY} | fields)
