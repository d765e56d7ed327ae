"""Logged verdicts against the policy in force at the time."""

import json
import subprocess
from datetime import date

import pytest

from checker import Policy
from tests.support.bank import found
from tests.support.cli import agcheck
from tests.support.logs import TODAY, filed, monitor, row, save


def deploy(bank, monkeypatch, when, **changes):
    bank["threshold"].update(changes)
    bank.approve("rationale")
    monkeypatch.setenv("GIT_COMMITTER_DATE", f"{when}T12:00:00Z")
    bank.commit()
    return Policy.load("login", bank.root)


def decided(policy, day, score, context=None):
    record = policy.decide(score, context).record(f"p{day}-{score}", {"sex": "male", "age": "65+"})
    return record | {"time": f"2026-06-{day:02}T13:00:00Z"}


@pytest.mark.parametrize("with_digests", [True, False])
def test_a_month_splits_where_the_policy_changed_and_was_rolled_back(live, monkeypatch, with_digests):
    old = deploy(live, monkeypatch, "2026-01-01")
    new = deploy(live, monkeypatch, "2026-06-10", pass_mark=0.5)
    deploy(live, monkeypatch, "2026-06-20", pass_mark=0.41)
    rows = [decided(policy, day, 0.45) for policy, day in ((old, 3), (new, 12), (new, 18), (old, 25))]
    rows.append(decided(new, 15, 0.45) | {"verdict": "accept"})
    log = live.root.parent / "log.jsonl"
    log.write_text(
        "".join(json.dumps(each if with_digests else each | {"policy_digest": None}) + "\n" for each in rows)
    )
    assert live.run("monitor", "login", log, day=TODAY).code == 1  # One verdict is wrong.
    parts = [
        (
            str(part.pass_mark),
            part.start.day,
            part.end.day,
            [zone.attempts for zone in part.overall.zones],
            part.wrong_verdicts,
        )
        for part in filed(live)
    ]
    assert parts == [("0.41", 1, 30, [2, 0, 0], 0), ("0.5", 12, 18, [0, 3, 0], 1)]
    assert not found(live.report(day=date(2026, 7, 20)), "month-missing")


def test_a_shallow_clone_is_refused(live, monkeypatch):
    deploy(live, monkeypatch, "2026-01-01")
    deploy(live, monkeypatch, "2026-07-01", pass_mark=0.5)
    clone = live.root.parent / "clone"
    subprocess.run(["git", "clone", "-q", "--depth=1", live.root.as_uri(), clone], check=True)
    run = agcheck("monitor", "login", save(live.root.parent / "log.csv", [row()]), "--as-of", TODAY, cwd=clone)
    assert run.code == 2
    assert "fetch-depth" in run.text


def test_context_routing_is_replayed_and_zones_go_by_score(live, monkeypatch):
    policy = deploy(live, monkeypatch, "2026-01-01", always_review_when=[{"channel": "voip"}, {"snr": {"below": 9}}])
    contexts = [{"channel": "app", "snr": 9}, {"channel": "VoIP", "snr": 20}, {"channel": "app", "snr": 8.5}, {}]
    rows = [decided(policy, day, 0.9, context) for day, context in enumerate(contexts, 1)]
    rows.append(decided(policy, 9, 0.9, contexts[1]) | {"verdict": "accept"})
    monitor(live, rows)
    (record,) = filed(live)
    assert (record.overall.accept.attempts, record.wrong_verdicts) == (5, 1)
    assert (record.escalations.escalated, record.escalations.decided_automatically) == (3, 1)


def test_another_model_version_opens_a_review(live):
    run = monitor(live, [row(model_version="1.1.2"), row(subject="b", model_version="1.10")], "--format", "json")
    assert (run.code, run.json["open_reviews"]) == (1, ["login-2026-06-model-update"])
    assert filed(live)[0].model_versions == ("1.1.2", "1.10")


def test_a_stray_value_under_model_version_is_not_written_down(live, monkeypatch):
    policy = deploy(live, monkeypatch, "2026-01-01")
    rows = [decided(policy, day, 0.9) for day in range(1, 31)]
    rows[3]["model_version"], rows[4]["model_version"] = "ann@example.com", "customer-81"
    log = live.root.parent / "log.jsonl"
    log.write_text("".join(json.dumps(row) + "\n" for row in rows))
    assert live.run("monitor", "login", log, day=TODAY).code == 1
    written = "".join(path.read_text() for path in (live.root / "evidence").rglob("*.yaml"))
    assert ("(withheld)" in written, "ann@" in written, "customer-81" in written) == (True, False, False)


@pytest.mark.parametrize("printed", ["null", "None", "undefined", "NaN"])
def test_a_missing_context_value_never_accepts_however_it_was_printed(live, monkeypatch, printed):
    policy = deploy(live, monkeypatch, "2026-01-01", always_review_when=[{"capture": "print"}])
    assert [policy.decide(0.9, {"capture": value}).verdict for value in (printed, "chip")] == ["review", "accept"]
