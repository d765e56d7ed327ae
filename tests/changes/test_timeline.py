from datetime import date

from checker.changes import timeline
from checker.repository.git import Checkout
from tests.support.bank import CHIEF, DEPUTY, ID, TODAY


def since(bank, commit):
    """What happened after a commit."""
    tip = bank.commit()
    events = timeline.read(Checkout(bank.root), tip, {}).events
    return [event for event in events if event.commit != commit]


def test_the_first_commit_gives_the_policies_and_the_approvals_but_no_plain_evidence(bank):
    events = since(bank, None)
    assert [(one.kind, one.action, one.approval and one.approval.by) for one in events] == [
        ("governance", "added", CHIEF),
        ("rationale", "added", CHIEF),
        ("recalibration", "added", CHIEF),
        ("threshold", "added", None),
    ]
    assert ("pass mark", None, "0.41") in events[-1].values


def test_moving_a_file_or_respelling_a_value_is_no_event(bank):
    start = bank.commit()
    bank.replace(bank.path("threshold"), "pass_mark: 0.41", "pass_mark: 0.410  # As approved.")
    bank.replace(bank.path("rationale"), "3%", "0.03")
    bank.git("mv", bank.path("threshold"), "policies/moved.yaml")
    assert since(bank, start) == []


def test_a_change_made_while_the_file_was_invalid_is_not_lost(bank):
    start = bank.commit()
    bank.replace(bank.path("threshold"), "pass_mark: 0.41", "pass_mrk: 0.35")
    bank.commit()
    bank.replace(bank.path("threshold"), "pass_mrk", "pass_mark")
    bank.replace(bank.path("threshold"), "after_failures: 3", "after_failures: 2")
    (event,) = since(bank, start)
    assert (event.action, event.values, event.fields) == ("changed", (("pass mark", "0.41", "0.35"),), ("fallback",))


def test_a_merged_branch_is_one_event_on_the_day_of_its_merge(bank, monkeypatch):
    start = bank.commit()
    bank.git("switch", "-qc", "tighter")
    for limit in (1.8, 1.5):
        bank["governance"]["max_disparity"]["fmr"] = limit
        bank.approve("governance", by=DEPUTY)
        bank.commit()
    bank.git("switch", "-q", "main")
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2026-07-01T23:30:00-05:00")
    bank.git("merge", "--no-ff", "-qm", "Merge", "tighter")
    (event,) = since(bank, start)
    assert (event.day, event.threshold, event.approval.by) == (date(2026, 7, 2), None, DEPUTY)
    assert event.values == (("FMR disparity limit", "2x", "1.5x"),)


def test_a_deleted_waiver_stays_in_the_history(bank):
    start = bank.commit()
    bank.add("waiver", "band", {"threshold": ID, "code": "no-band", "reason": "Being built.", "expires": TODAY})
    bank.commit()
    bank.remove("waiver")
    assert [(one.threshold, one.id, one.action) for one in since(bank, start)] == [
        (ID, "band", "added"),
        (ID, "band", "removed"),
    ]
