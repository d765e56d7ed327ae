import json
import subprocess

import pytest

from tests.support.cli import AGCHECK, agcheck
from tests.support.policies import threshold


@pytest.fixture
def root(tmp_path):
    return threshold(tmp_path, always_review_when=[{"channel": "voip"}])


def test_one_score(root):
    assert agcheck("decide", "login", "0.7", "--context", "channel=app", cwd=root).out == "accept\n"
    assert (
        agcheck("decide", "login", "-0.3", "--consecutive-failures", 2, cwd=root).out
        == "reject and offer the fallback\n"
    )
    lacking = agcheck("decide", "login", "0.7", cwd=root)
    assert (lacking.code, lacking.out) == (0, "review\n")
    assert "--context for: channel" in lacking.err
    answer = agcheck("decide", "login", "nan", "--format", "json", cwd=root).json
    assert (answer["verdict"], answer["reason"], answer["score"]) == ("review", "unusable-score", None)


@pytest.mark.parametrize(
    "words", [["logon", "1"], ["login", "high"], ["login", "1", "--context", "voip"], ["login", "1", "--contxt", "a=b"]]
)
def test_bad_usage_gives_no_verdict(root, words):
    run = agcheck("decide", *words, cwd=root)
    assert (run.code, run.out) == (2, "")


def test_bad_requests_get_review_and_the_rest_are_still_answered(root):
    good = '{"id": "a", "score": 1, "context": {"channel": "app"}}'
    bad = ["{", "[]", "[" * 100_000, good.replace("context", "contxt"), '{"score": 1, "consecutive_failures": "2"}']
    run = agcheck("decide", "login", cwd=root, stdin="\ufeff" + "\r\n".join([good, *bad, "", good]))
    answers = [json.loads(line) for line in run.out.splitlines()]
    assert answers[0] == answers[-1] == {"id": "a", "verdict": "accept", "offer_fallback": False}
    assert [(each["verdict"], "error" in each) for each in answers[1:-1]] == [("review", True)] * len(bad)
    assert run.code == 2
    assert "line 5" in run.err


def test_each_answer_comes_before_the_next_request(root):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([AGCHECK, "decide", "login"], cwd=root, **pipes) as process:
        for score, verdict in ((0.5, "review"), (0, "reject")):
            print(json.dumps({"id": 1, "score": score}), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["verdict"] == verdict
    assert process.returncode == 0
