"""Which edits to a service's code and bindings deploy its threshold."""

import pytest

from tests.support.bank import ID
from tests.support.changes import VALUES, add_bad_validation, add_successor, blocks, judged, merge

CALLER = "service/login.py"
CODE = """\
from speechbrain.inference import SpeakerRecognition
SpeakerRecognition.from_hparams("x").verify_batch(known, voice, threshold={})
"""


@pytest.fixture
def unfit(repo):
    add_bad_validation(repo)
    repo["threshold"]["callers"] = [CALLER]
    repo.approve("rationale")
    repo.commit()
    return repo


@pytest.mark.parametrize("before", ["", CODE.format(0.3)], ids=["no call", "another value"])
def test_a_call_that_starts_to_decide_at_the_pass_mark_deploys_it(unfit, before):
    unfit.write(CALLER, before)
    unfit.commit()
    unfit.write(CALLER, CODE.format(0.41))
    report = judged(unfit)
    assert (report["change"]["deploys"], blocks(unfit)) == ([ID], ["fnmr-disparity"])
    [shown] = report["change"]["differences"]
    assert (shown["what"], shown["after"]) == (f"verify_batch in {CALLER}", "0.41")


def test_a_call_that_is_only_rewritten_deploys_nothing(unfit):
    unfit.write(CALLER, CODE.format(0.41))
    unfit.commit()
    unfit.write(CALLER, "# Log in.\n" + CODE.format("0.410").replace("known", "enrolled"))
    assert merge(unfit)["change"]["deploys"] == []


def test_binding_one_more_key_merges(repo):
    repo.write("helm/values.yaml", "mark: 0.41\n")
    repo["threshold"]["deployments"].append({"file": "helm/values.yaml", "pass_mark": "mark"})
    assert merge(repo)["change"]["deploys"] == []


def test_unless_it_takes_an_overlay_from_another_threshold(repo):
    add_successor(repo, "kiosk", deployments=[])
    repo.approve(("rationale", "kiosk"), day=repo["rationale"]["approval"]["date"])
    repo.write("deploy/values-prod.yaml", "voice: {passMark: 0.41}\n")
    repo.commit()
    repo[("threshold", "kiosk")]["deployments"] = [{"file": "deploy/values-prod.yaml", "pass_mark": "voice.passMark"}]
    assert "unapproved-change" in blocks(repo)


def test_taking_out_the_off_switch_switches_the_matcher_on(repo):
    repo["threshold"]["status"] = "suspended"
    repo.replace(VALUES, "true", "false")
    merge(repo)
    repo.replace(VALUES, "  enabled: false\n", "")
    assert blocks(repo) == ["changed-out-of-service"]


@pytest.mark.parametrize(
    ("before", "after", "loosens"),
    [
        (["*.yaml", "!values-prod.yaml"], ["*.yaml"], True),
        (["*.yaml", "!values-prod.yaml"], ["!values-prod.yaml", "*.yaml"], True),
        (["*.yaml"], ["*.yaml", "!values-prod.yaml"], False),
    ],
)
def test_a_negated_pattern_takes_a_file_back_in(repo, before, after, loosens):
    repo["threshold"]["deployments"][0]["exclude"] = before
    repo.commit()
    repo["threshold"]["deployments"][0]["exclude"] = after
    assert [one["loosens"] for one in judged(repo)["change"]["differences"]] == [loosens]
