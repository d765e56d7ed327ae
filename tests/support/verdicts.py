"""Runs of the bank that between them give every outcome, each with the verdict that it must get."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from tests.support import changes, rules
from tests.support.bank import CHIEF, ID

CALL = "from deepface import DeepFace\nDeepFace.verify(a, b)\n"
EMERGENCY = ("gate", "--emergency", "The login page is down", "--deployed", "HEAD", "--by", CHIEF)


def nothing(bank):
    pass


def failing(bank):
    rules.spread(bank, "false_non_matches", 300, 100)


def inconclusive(bank):
    rules.spread(bank, "false_matches", 0, 0)


def overdue(bank):
    bank.remove(("monitoring", "2026-01"))


def waived(bank):
    overdue(bank)
    rules.waive(bank, "month-missing")


def not_due(bank):
    rules.newly_live(bank, date(2026, 6, 10))


def with_draft(bank):
    copied = {key: value for key, value in bank["threshold"].items() if key not in ("id", "live_since", "deployments")}
    bank.add("threshold", "kiosk", copied | {"status": "draft"})


def with_two_drafts(bank):
    with_draft(bank)
    bank.add("threshold", "branch-counter", bank["threshold", "kiosk"] | {"id": "branch-counter"})


def suspended(bank):
    bank["threshold"]["status"] = "suspended"


def with_retired_still_running(bank):
    """The threshold in production is sound, and the release is not."""
    binding = {"file": "deploy/old.yaml", "pass_mark": "mark"}
    changes.add_successor(bank, "old", status="retired", live_since=date(2025, 3, 1), retired_on=date(2025, 4, 1))
    bank["threshold", "old"]["deployments"] = [binding]
    bank.remove(("drill", "old"))
    bank.write("deploy/old.yaml", "mark: 0.41\n")


def invalid_record(bank):
    bank["drill"]["date"] = "soon"


def invalid_threshold(bank):
    bank["threshold"]["pass_mark"] = "high"


def unreadable(bank):
    bank.write("policies/broken.yaml", "kind: [")


def ungoverned_call(bank):
    bank.write("kiosk.py", CALL)


def unbound(bank):
    rules.edit(bank, "threshold", deployments=None)


def history_moved(bank):
    bank["threshold"]["live_since"] = date(2025, 3, 2)


def evidence_deleted(bank):
    bank.remove("fallback-review")


def threshold_deleted(bank):
    bank.remove("threshold")


def commented(bank):
    bank.write(bank.path("governance"), bank.read(bank.path("governance")) + "# A remark\n")


def self_appointed(bank):
    bank["governance"]["authorities"].append({"name": "Engineer", "role": "Engineering"})
    bank.approve("governance", by="Engineer")


class Scenario(NamedTuple):
    command: tuple[str, ...]
    blocked: bool
    score: int | None
    outcomes: dict[tuple[str | None, str], str]
    """Some that it must have, by threshold and rule."""
    committed: Callable = nothing
    edited: Callable = nothing

    def prepare(self, bank):
        self.committed(bank)
        bank.commit()
        self.edited(bank)
        bank.save()


VALIDATE, CHECK, CHANGE, AUDIT, GATE = ("validate",), ("check",), ("check", "--base", "HEAD"), ("audit",), ("gate",)
GIVEN = (*GATE, ID, "--pass-mark", "0.41", "--review-floor", "0.29", "--model-version", "1.1.2")

SCENARIOS = {
    "validate passing": Scenario(VALIDATE, False, None, {(None, "documents"): "pass"}),
    "validate invalid record": Scenario(VALIDATE, True, None, {(None, "documents"): "fail"}, invalid_record),
    "validate invalid threshold": Scenario(VALIDATE, True, None, {(None, "documents"): "fail"}, invalid_threshold),
    "check passing": Scenario(CHECK, False, 2, {(ID, "8.3"): "pass"}),
    "check failing": Scenario(CHECK, True, 1, {(ID, "8.3"): "fail"}, failing),
    "check not due": Scenario(CHECK, False, 2, {(ID, "8.4"): "not-due"}, not_due),
    "check draft": Scenario(CHECK, False, 2, {("kiosk", "8.1"): "fail", (ID, "8.1"): "pass"}, with_draft),
    "check unbound": Scenario(CHECK, False, 2, {(ID, "deployment"): "warning"}, unbound),
    "check unreadable": Scenario(CHECK, True, 0, {(None, "documents"): "fail"}, unreadable),
    "change passing": Scenario(CHANGE, False, 2, {(ID, "retention"): "pass"}, edited=changes.move_pass_mark),
    "change of bad news": Scenario(CHANGE, False, 1, {(ID, "8.3"): "fail"}, edited=changes.add_bad_validation),
    "change of history": Scenario(CHANGE, True, 2, {(ID, "merge"): "fail"}, edited=history_moved),
    "change of authority": Scenario(
        CHANGE, True, 2, {(None, "merge"): "fail", (ID, "merge"): "fail"}, edited=self_appointed
    ),
    "change deletes evidence": Scenario(CHANGE, True, 1, {(ID, "retention"): "fail"}, edited=evidence_deleted),
    "change deletes threshold": Scenario(CHANGE, True, None, {(None, "retention"): "fail"}, edited=threshold_deleted),
    "audit passing": Scenario(AUDIT, False, 2, {(ID, "8.8"): "pass"}),
    "audit failing": Scenario(AUDIT, True, 1, {(ID, "8.3"): "fail"}, failing),
    "audit inconclusive": Scenario(AUDIT, True, 1, {(ID, "8.3"): "inconclusive"}, inconclusive),
    "audit waived": Scenario(AUDIT, False, 1, {(ID, "8.4"): "waived"}, waived),
    "audit not due": Scenario(AUDIT, False, 2, {(ID, "8.4"): "not-due"}, not_due),
    "audit drafts": Scenario(AUDIT, False, 2, {("kiosk", "8.1"): "fail"}, with_two_drafts),
    "audit suspended": Scenario(AUDIT, False, None, {(ID, "documents"): "pass"}, suspended),
    "audit invalid record": Scenario(AUDIT, True, 1, {(ID, "8.6"): "inconclusive"}, invalid_record),
    "audit invalid threshold": Scenario(AUDIT, True, 0, {(None, "documents"): "fail"}, invalid_threshold),
    "audit ungoverned call": Scenario(AUDIT, True, 1, {(None, "8.8"): "fail", (ID, "8.8"): "fail"}, ungoverned_call),
    "gate passing": Scenario(GATE, False, 2, {(ID, "deployment"): "pass"}),
    "gate failing": Scenario(GATE, True, 1, {(ID, "8.4"): "fail"}, overdue),
    "gate unbound": Scenario(GATE, True, 1, {(ID, "deployment"): "fail"}, unbound),
    "gate unbound with values": Scenario(GIVEN, False, 2, {(ID, "deployment"): "pass"}, unbound),
    "gate wrong value": Scenario((*GATE, ID, "--pass-mark", "0.1"), True, 2, {(ID, "release"): "fail"}),
    "gate uncommitted": Scenario(GATE, True, 2, {(None, "release"): "fail", (ID, "release"): "fail"}, edited=commented),
    "gate names a draft": Scenario((*GATE, "kiosk"), True, 2, {("kiosk", "release"): "fail"}, with_two_drafts),
    "gate suspended": Scenario(GATE, True, None, {(ID, "deployment"): "fail"}, suspended),
    "gate retired": Scenario(GATE, True, 2, {("old", "deployment"): "fail"}, with_retired_still_running),
    "gate emergency": Scenario(EMERGENCY, False, 1, {(ID, "8.4"): "fail", (None, "release"): "warning"}, overdue),
}
