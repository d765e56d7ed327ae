import enum
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone
from decimal import Decimal

import numpy as np
import pytest

from checker import Policy, PolicyError
from tests.support.policies import DISTANCE, LOGIN, REVIEW_ALL, threshold, write

SEARCH = {"mode": "identification", "gallery_size": 1000}
ROUTED = {"always_review_when": [{"capture": "printed photo"}, {"quality": {"below": 0.3}, "masked": True}]}


def policy(root, **changes):
    return Policy.load("login", root=threshold(root, **changes))


def verdicts(policy, *scores, context=None):
    return " ".join(policy.decide(score, context).verdict for score in scores)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, "reject reject review review accept accept accept"),
        ({"score": LOGIN["score"] | {"match_when": "above"}}, "reject reject review review review accept accept"),
        (DISTANCE, "accept accept accept review review reject reject"),
        (
            DISTANCE | {"score": DISTANCE["score"] | {"match_when": "below"}},
            "accept accept review review review reject reject",
        ),
        (REVIEW_ALL, "reject reject review review review review review"),
        ({"review_floor": None}, "reject reject reject reject accept accept accept"),
        ({"status": "draft"}, "review review review review review review review"),
        ({"status": "suspended"}, "review review review review review review review"),
    ],
)
def test_verdicts_on_and_around_each_mark(tmp_path, changes, expected):
    assert verdicts(policy(tmp_path, **changes), 0, 0.3999, 0.4, 0.6999, 0.7, 0.7001, 1) == expected


@pytest.mark.parametrize("changes", [{}, DISTANCE])
def test_what_is_no_score_goes_to_a_person(tmp_path, changes):
    loaded = policy(tmp_path, **changes)
    for score in (None, float("nan"), float("inf"), -float("inf"), 87, -1.5, True, False, np.True_, "", [0.9], 10**400):
        decision = loaded.decide(score)
        assert (decision.verdict, decision.reason) == ("review", "unusable-score"), score
        json.dumps(decision.record(), allow_nan=False)


def test_a_score_is_compared_as_it_prints(tmp_path):
    assert verdicts(policy(tmp_path), np.float32(0.7), np.float64(0.7), Decimal("0.7")) == "accept accept accept"


def test_context_routing_in_any_spelling(tmp_path):
    loaded = policy(tmp_path, **ROUTED)
    live = {"capture": "live", "quality": 0.3, "masked": True}
    assert verdicts(loaded, 1, 0, context=live) == "accept reject"
    assert verdicts(loaded, 1, 0, context={"Capture": " Printed  Photo"}) == "review review"
    for masked in (True, "yes", "TRUE", 1):
        assert loaded.decide(1, live | {"quality": "0.29", "masked": masked}).reason == "context"


def test_context_that_leaves_a_condition_open_never_accepts(tmp_path):
    loaded = policy(tmp_path, **ROUTED)
    assert verdicts(loaded, 1, 0.5, 0) == "review review reject"
    for capture in (None, "", float("nan"), ["printed photo"], enum.Enum("Capture", "PRINTED").PRINTED):
        assert loaded.decide(1, {"capture": capture, "masked": False}).reason == "context-missing"
    assert loaded.decide(1, {"capture": "live", "quality": "poor", "masked": True}).reason == "context-missing"
    assert loaded.decide(1, {"capture": "live", "masked": False}).verdict == "accept"


def test_the_third_reject_carries_the_offer(tmp_path):
    loaded = policy(tmp_path)
    offers = {
        score: [loaded.decide(score, None, before).offer_fallback for before in range(4)] for score in (0, 0.5, 1)
    }
    assert offers == {0: [False, False, True, True], 0.5: [False, False, False, True], 1: [False] * 4}
    message = loaded.decide(0.123, None, 2).public_message
    assert "another way" in message
    assert not any(map(str.isdigit, message))


def test_a_decision_is_not_a_truth_value(tmp_path):
    with pytest.raises(TypeError, match="three outcomes"):
        bool(policy(tmp_path).decide(0))


def test_a_family_needs_exactly_one_member(tmp_path):
    threshold(tmp_path, "small", family="pay", applies_when={"amount": {"below": 100}})
    threshold(tmp_path, "large", family="pay", applies_when={"amount": {"at_least": 90, "below": 900}}, pass_mark=0.9)
    threshold(tmp_path, "trial", family="pay", applies_when={"amount": {"below": 1000}}, status="draft")
    threshold(
        tmp_path, "old", family="pay", applies_when={"amount": {"below": 50}}, status="retired", retired_on="2026-01-01"
    )
    family = Policy.load("pay", tmp_path)
    answers = [family.decide(0.8, {"amount": amount}) for amount in (10, 95, 100, 950, 5000, None)]
    assert [(each.threshold, each.verdict, each.reason) for each in answers] == [
        ("small", "accept", "match"),
        ("pay", "review", "not-applicable"),
        ("large", "review", "band"),
        ("trial", "review", "not-in-production"),
        ("pay", "review", "not-applicable"),
        ("pay", "review", "not-applicable"),
    ]
    small = Policy.load("small", tmp_path)
    assert [small.decide(1, {"amount": amount}).verdict for amount in (10, 95, 100)] == ["accept", "review", "review"]

    path = tmp_path / "policies/large.yaml"
    path.write_text(path.read_text() + "oops: 1\n")
    with pytest.raises(PolicyError, match=r"large\.yaml is invalid"):
        Policy.load("small", tmp_path)


def test_triage(tmp_path):
    scores = {"a": 0.9, "b": 0.4, "c": 0.39, "d": None}
    assert policy(tmp_path, **SEARCH).triage(scores) == {"a": "auto", "b": "review", "d": "review"}
    assert policy(tmp_path, **SEARCH, **REVIEW_ALL).triage(scores) == dict.fromkeys("abd", "review")
    printed = policy(tmp_path, **SEARCH, **ROUTED).triage(scores, {"capture": "printed photo"})
    assert printed == dict.fromkeys("abd", "review")
    assert policy(tmp_path, **SEARCH, status="draft").triage(scores) == dict.fromkeys("abcd", "review")
    with pytest.raises(PolicyError, match="one-to-one"):
        policy(tmp_path).triage(scores)


def test_an_override_stands_beside_the_verdict(tmp_path):
    decision = policy(tmp_path, **ROUTED).decide(0.1, {"capture": "live", "name": "private"}, 1)
    when = datetime(2026, 3, 1, 1, tzinfo=timezone(timedelta(hours=2)))
    row = decision.record("u1", {"Skin Tone": "dark"}, resolution="accept", resolved_at=when)
    wanted = {"verdict": "reject", "resolution": "accept", "attempt": 2, "skin_tone": "dark", "context_capture": "live"}
    assert row.items() >= (wanted | {"resolved_at": "2026-02-28T23:00:00.000+00:00"}).items()
    assert "private" not in json.dumps(row)
    with pytest.raises(ValueError, match="column of the log"):
        decision.record("u1", {"verdict": "accept"})


@pytest.mark.parametrize(
    ("path", "old", "new", "message"),
    [
        ("login", "pass_mark: 0.7", "pass_mark: 0.5", "changed or gone missing since it was approved"),
        ("login", "at-least", "at-most", "since it was approved"),
        ("login", "pass_mark", "passmark", "login.yaml is invalid"),
        ("login", "status: production", "status: retired\nretired_on: 2026-01-01", "is retired"),
        ("login", "id: login", "id: logon", "did you mean `logon`"),
        ("why-login", "threshold: login", "threshold: other", "without a rationale"),
        ("why-login", "approval:", "extra:", "not approved"),
    ],
)
def test_load_refuses(tmp_path, path, old, new, message):
    file = threshold(tmp_path) / f"policies/{path}.yaml"
    file.write_text(file.read_text().replace(old, new))
    with pytest.raises(PolicyError, match=message):
        Policy.load("login", tmp_path)


def test_load_refuses_two_thresholds_of_one_id(tmp_path):
    write(threshold(tmp_path), "policies/z.yaml", "threshold", "login", **LOGIN | {"pass_mark": 0.5})
    with pytest.raises(PolicyError, match="already"):
        Policy.load("login", tmp_path)


def test_load_finds_documents_however_saved_and_ignores_others(tmp_path):
    file = threshold(tmp_path) / "policies/login.yaml"
    file.write_bytes(("# A comment\n" + file.read_text()).replace("\n", "\r\n").encode("utf-16"))
    file.rename(tmp_path / "policies/anything.yml")
    write(tmp_path, "evidence/broken.yaml", "monitoring", "x", threshold="login")
    assert Policy.load("login", tmp_path).decide(0.7).verdict == "accept"


def test_threads_share_one_policy(tmp_path):
    loaded, scores = policy(tmp_path), [step / 1000 for step in range(1000)]
    with ThreadPoolExecutor(8) as pool:
        answers = [decision.verdict for decision in pool.map(loaded.decide, scores)]
    assert answers == ["reject"] * 400 + ["review"] * 300 + ["accept"] * 300


def test_the_library_stays_light_and_starts_no_process(tmp_path):
    program = """if 1:
        import sys, checker
        assert "pydantic" not in sys.modules
        sys.addaudithook(lambda event, _: event.startswith(("subprocess", "socket", "os.exec")) and print(event))
        checker.Policy.load("login").decide(0.5)
        print(*{"numpy", "scipy", "duckdb", "git", "rich", "typer", "jsonschema"} & set(sys.modules))"""
    done = subprocess.run([sys.executable, "-c", program], cwd=threshold(tmp_path), capture_output=True, text=True)
    assert (done.returncode, done.stdout.strip(), done.stderr) == (0, "", "")
