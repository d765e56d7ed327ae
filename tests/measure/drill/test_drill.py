"""The services here are written without the library, as a deployer's would be."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from checker.documents.drill import Drill
from checker.repository.loading import load
from checker.repository.tree import WorkTree
from tests.support.cli import AGCHECK, PROJECT, agcheck
from tests.support.policies import DISTANCE, REVIEW_ALL, threshold

SERVICE = """
import json, sys, time
print("starting up")
for line in sys.stdin:
    request = json.loads(line)
    s, context, failures = request["score"], request["context"], request["consecutive_failures"]
    verdict = {verdict}
    print(json.dumps(dict(id=request["id"], verdict=verdict, offer_fallback={offer})), flush=True)
    {then}
{finally}
"""
RIGHT = {
    "verdict": '"accept" if s >= 0.7 else "review" if s >= 0.4 else "reject"',
    "offer": 'verdict == "reject" and failures >= 2',
    "then": "",
    "finally": "",
}


def drill(root, *options, **changes):
    (root / "service.py").write_text(SERVICE.format(**RIGHT | changes))
    command = sys.executable, "-S", "service.py", "--token=hunter2"
    return agcheck("drill", "login", "--as-of", "2026-05-04", *options, "--", *command, cwd=root)


def records(root):
    index = load(WorkTree(root))
    assert not index.invalid
    return sorted(index.all(Drill), key=lambda record: record.id)


def test_a_right_service_passes_and_each_run_is_recorded(tmp_path):
    root = threshold(tmp_path)
    assert drill(root).code == 0
    assert drill(root, "--system", "Early offers", offer='verdict == "reject"').code == 0
    first, second = records(root)
    assert (first.id, second.id) == ("login-drill-2026-05-04", "login-drill-2026-05-04-02")
    assert (first.system.split()[1:], second.system) == (["service.py"], "Early offers")
    assert [each.verdict for each in first.stimuli] == ["accept"] * 15 + ["review"] * 20 + ["reject"] * 19
    assert [each.offer_fallback for each in first.stimuli] == [False] * 52 + [True] * 2


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ({"verdict": '"accept" if s >= 0.7 else "reject"'}, "no review band"),
        ({"verdict": '"review" if s >= 0.4 else "accept" if s >= 0.7 else "reject"'}, "no upper bound"),
        ({"verdict": RIGHT["verdict"].replace(">= 0.7", "> 0.7")}, "score 0.7: expected accept, got review"),
        ({"verdict": RIGHT["verdict"].replace(">= 0.4", "> 0.4")}, "check > against >="),
        ({"verdict": RIGHT["verdict"].replace("0.7", "0.8")}, "does not use the pass mark 0.7"),
        ({"verdict": RIGHT["verdict"].replace("0.7", "0.699")}, "score 0.699: expected review, got accept"),
        ({"verdict": RIGHT["verdict"].replace("s >= 0.7", "0.7 <= s < 1")}, "score 1: expected accept"),
        ({"offer": "False"}, "failure 3 in a row: the fallback was not offered"),
        ({"offer": "failures >= 3"}, "the fallback was not offered"),
        ({"offer": '"false"'}, "neither true nor false"),
        ({"verdict": '"allow"'}, "not accept, review or reject"),
        ({"then": "sys.exit('out of memory')"}, "exited with status 1 | out of memory"),
        ({"then": "break"}, "53 unanswered"),
        ({"finally": "sys.exit(3)"}, "exited with status 3"),
        ({"finally": """print('{"id": 1, "verdict": "reject"}')"""}, "two different answers"),
        ({"finally": "while True: print('x' * 99999)"}, "more than 16 MiB"),
    ],
)
def test_faults_are_caught_and_filed(tmp_path, fault, said):
    run = drill(threshold(tmp_path), **fault)
    assert run.code == 1
    assert said in run.text
    assert len(records(tmp_path)) == 1


def test_a_service_that_hangs_is_stopped(tmp_path):
    run = drill(threshold(tmp_path), "--timeout", 0.5, then="time.sleep(600)")
    assert (run.code, records(tmp_path)[0].error) == (1, "it had not finished after 0.5 s")


def test_a_distance_read_as_a_similarity(tmp_path):
    run = drill(threshold(tmp_path, **DISTANCE))
    assert run.code == 1
    assert "the comparison is reversed" in run.text
    assert drill(tmp_path, verdict='"accept" if s <= 0.4 else "review" if s <= 0.7 else "reject"').code == 0


def test_review_all(tmp_path):
    assert "no match may be accepted" in drill(threshold(tmp_path, **REVIEW_ALL)).text
    assert drill(tmp_path, verdict='"review" if s >= 0.4 else "reject"').code == 0


def test_context_routing(tmp_path):
    root = threshold(tmp_path, always_review_when=[{"printed": True}, {"quality": {"below": 30}}, {"channel": "voip"}])
    assert "printed true" in drill(root).text
    routed = 'context["printed"] or context["quality"] < 30 or {"voip": True, "app": False}[context["channel"]]'
    assert drill(root, "--context", "channel=app", verdict=f'"review" if {routed} else {RIGHT["verdict"]}').code == 0
    assert drill(root, "--context", "channel=voip", verdict='"review"').code == 2


def test_nothing_is_filed_when_nothing_was_tested(tmp_path):
    assert agcheck("drill", "login", "--", "./absent", cwd=threshold(tmp_path)).code == 2
    assert "review_floor" in drill(threshold(tmp_path, review_floor=None)).text
    assert "status: production" in drill(threshold(tmp_path, status="draft"), verdict='"review"').text
    assert not records(tmp_path)


def test_the_example_service_and_decide_both_pass(tmp_path):
    root = threshold(tmp_path, always_review_when=[{"channel": "voip"}])
    (root / "service").mkdir()
    shutil.copy(PROJECT / "checker/scaffold/example_files/login.py", root / "service")
    for command in ([sys.executable, "service/login.py", "login"], [AGCHECK, "decide", "login"]):
        assert "passed, 56 of 56" in agcheck("drill", "login", "--", *command, cwd=root).text


@pytest.mark.parametrize("setting", [{}, {"OPENBLAS_NUM_THREADS": "1"}, {"OPENBLAS_NUM_THREADS": "7"}])
def test_the_service_gets_the_callers_environment(tmp_path, setting):
    root = threshold(tmp_path)
    report = 'import os; json.dump(dict(os.environ), open("environment.json", "w"))'
    (root / "service.py").write_text(SERVICE.format(**RIGHT | {"finally": report}))
    given = {name: value for name, value in os.environ.items() if name != "OPENBLAS_NUM_THREADS"}
    given |= {"LC_ALL": "C.UTF-8", **setting}
    subprocess.run([AGCHECK, "drill", "login", "--", sys.executable, "service.py"], cwd=root, env=given, check=True)
    assert json.loads((root / "environment.json").read_text()) == given
