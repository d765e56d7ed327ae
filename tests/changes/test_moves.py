"""Moving a bound file or a caller."""

import pytest

from tests.support.bank import ID, blocking, found
from tests.support.changes import VALUES, add_bad_validation, blocks, judged, merge

CALLER = "service/login.py"
CODE = """\
from speechbrain.inference import SpeakerRecognition
SpeakerRecognition.from_hparams("x").verify_batch(known, voice, threshold=0.41)
"""


def move_values(repo, path):
    (repo.root / path).parent.mkdir(exist_ok=True)
    (repo.root / VALUES).rename(repo.root / path)
    repo["threshold"]["deployments"][0]["file"] = path


def move_caller(repo, path):
    repo.write(path, repo.read(CALLER))
    (repo.root / CALLER).unlink()
    repo["threshold"]["callers"] = [path]


@pytest.fixture
def calling(repo):
    repo.write(CALLER, CODE)
    repo["threshold"]["callers"] = [CALLER]
    repo.approve("rationale", day=repo["rationale"]["approval"]["date"])
    repo.commit()
    return repo


@pytest.mark.parametrize(
    ("move", "old", "new"),
    [
        (move_values, VALUES, "deploy/prod.yaml"),
        (move_values, VALUES, "helm/values.yaml"),
        (move_caller, CALLER, "app/in.py"),
    ],
)
def test_a_move_merges_and_is_approved_again_before_release(calling, gate, move, old, new):
    move(calling, new)
    report = merge(calling)
    moved = {"threshold": ID, "what": "moved file", "before": old, "after": new, "loosens": False}
    assert (report["change"]["differences"], report["change"]["deploys"]) == ([moved], [])
    assert "approve it again before release" in found(report, "stale-approval")[0]["remedy"]
    assert blocking(gate().json) == ["stale-approval"]
    calling.approve("rationale")
    merge(calling)
    assert gate().code == 0


def test_a_failing_threshold_moves_with_its_failures(calling):
    add_bad_validation(calling)
    calling.replace(VALUES, "0.41", "0.3")
    calling.write(CALLER, CODE.replace(", threshold=0.41", ""))
    calling.commit()
    move_values(calling, "helm/values.yaml")
    move_caller(calling, "app/in.py")
    assert {"value-differs", "default-in-call"} <= {finding["code"] for finding in merge(calling)["findings"]}


def test_a_copy_is_no_move(calling):
    calling.write("decoy/values.yaml", calling.read(VALUES))
    calling["threshold"]["deployments"][0]["file"] = "decoy/values.yaml"
    assert "unapproved-change" in blocks(calling)


def test_nor_is_binding_a_file_that_was_there_already(calling):
    calling.write("decoy/values.yaml", calling.read(VALUES))
    calling.commit()
    move_values(calling, "decoy/values.yaml")
    assert "unapproved-change" in blocks(calling)


def test_a_value_cannot_change_on_the_way(calling):
    move_values(calling, "helm/values.yaml")
    calling.replace("helm/values.yaml", "0.41", "0.3")
    assert {"unapproved-change", "value-differs"} <= set(blocks(calling))


def test_nor_can_a_call(calling):
    move_caller(calling, "app/in.py")
    calling.replace("app/in.py", "0.41", "mark")
    assert "unapproved-change" in blocks(calling)


def test_an_overlay_that_is_left_behind_is_still_read(calling):
    calling.write("deploy/values-prod.yaml", "voice: {passMark: 0.41}\n")
    calling.commit()
    move_values(calling, "helm/values.yaml")
    merge(calling)
    calling.replace("deploy/values-prod.yaml", "0.41", "0.25")
    assert found(judged(calling), "value-differs")[0]["blocking"]


def test_an_overlay_that_a_move_leaves_unread_needs_approval(calling):
    """So common a key is looked for only in files about the same service."""
    calling["threshold"]["deployments"] = [{"file": "login/values.yaml", "pass_mark": "threshold"}]
    calling.write("login/values.yaml", "threshold: 0.41\n")
    calling.write("login/values-prod.yaml", "threshold: 0.41\n")
    calling.approve("rationale")
    calling.commit()
    calling.git("mv", "login/values.yaml", "values.yaml")
    calling["threshold"]["deployments"][0]["file"] = "values.yaml"
    [finding] = found(judged(calling), "unapproved-change")
    assert "threshold in login/values-prod.yaml becomes none" in finding["message"]


def test_a_whole_folder_moves_with_its_overlays(calling):
    calling.write("deploy/values-prod.yaml", "voice: {passMark: 0.41}\n")
    calling.commit()
    calling.git("mv", "deploy", "helm")
    calling["threshold"]["deployments"][0]["file"] = "helm/values.yaml"
    assert merge(calling)["change"]["deploys"] == []
