"""Sparse checkouts and submodules: `check`, `check --base` and `gate` see the same files."""

import shutil

import pytest

from tests.support.bank import VALUES, blocking
from tests.support.changes import add_bad_validation
from tests.support.checkouts import audit, check, clone
from tests.support.runner import git

CALLER = (
    "from speechbrain.inference import SpeakerRecognition\n"
    "SpeakerRecognition.from_hparams('x').verify_batch(a, b, threshold=0.41)\n"
)
LOCAL = ("-c", "protocol.file.allow=always")


@pytest.mark.parametrize("shown", [["policies"], ["deploy"], ["--sparse-index", "policies"]])
@pytest.mark.parametrize("failing", [True, False])
def test_a_sparse_checkout_gives_the_verdicts_of_a_full_one(bank, gate, shown, failing):
    if failing:
        add_bad_validation(bank)
        bank.commit()

    def verdicts():
        changes = check(bank.root, "--base", "HEAD"), check(bank.root, "--staged")
        return [run.json for run in (check(bank.root), audit(bank.root), gate(), *changes)]

    full = verdicts()
    assert [report["blocked"] for report in full] == [failing] * 3 + [False] * 2
    bank.git("sparse-checkout", "set", *shown)
    assert not (bank.root / "evidence").exists()
    assert verdicts() == full


@pytest.fixture(params=["bound file", "caller"])
def service(request, bank, gate, tmp_path):
    """The bank with a submodule `service`. Returns the file in it that matters, and a version that must not pass."""
    upstream = tmp_path / "service"
    (upstream / "config").mkdir(parents=True)
    if request.param == "caller":
        path, good = "service/login.py", CALLER
        bad = "from deepface import DeepFace\n\nDeepFace.verify('a', 'b', threshold=0.1)\n"
        bank["threshold"]["callers"] = [path]
    else:
        path, good, bad = "service/config/values.yaml", VALUES, VALUES.replace("0.41", "0.1")
        bank["threshold"]["deployments"][0]["file"] = path
    (tmp_path / path).write_text(good)
    (upstream / "README.md").write_text("The service.")
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]):
        git(upstream, *command)
    bank.git(*LOCAL, "submodule", "add", "-q", upstream.as_uri(), "service")
    bank.approve("rationale")
    bank.commit()
    return path, bad


def bump(bank, path, text):
    bank.write(path, text)
    git(bank.root / "service", "commit", "-qam", "Change")
    git(bank.root / "service", "push", "-q", "origin", "HEAD:refs/heads/next")
    bank.commit()


def exit_codes(folder, gate, base="HEAD"):
    return [run.code for run in (check(folder), check(folder, "--base", base), gate(cwd=folder))]


def test_a_clean_submodule_and_a_harmless_bump_pass(bank, gate, service):
    assert exit_codes(bank.root, gate) == [0, 0, 0]
    bump(bank, "service/README.md", "Reworded.")
    bank.write("service/build.log", "Untracked.")
    assert exit_codes(bank.root, gate, "HEAD~1") == [0, 0, 0]
    assert check(bank.root, "--base", "HEAD~1").json["change"]["deploys"] == []


def test_a_bump_that_changes_the_value_is_blocked(bank, gate, service):
    bump(bank, *service)
    runs = (
        check(bank.root),
        check(bank.root, "--base", "HEAD~1"),
        check(bank.root, "--staged", "--base", "HEAD~1"),
        gate(),
    )
    assert all({"value-differs", "call-differs"} & set(blocking(run.json)) for run in runs)


@pytest.mark.parametrize("state", ["not checked out", "left at the old commit", "repaired but not committed"])
def test_a_bad_bump_cannot_hide_in_the_submodules_state(bank, gate, service, state, tmp_path):
    path, good, folder = service[0], bank.read(service[0]), bank.root
    bump(bank, *service)
    if state == "not checked out":
        folder = clone(bank, tmp_path, "main")
    elif state == "left at the old commit":
        git(bank.root / "service", "checkout", "-q", "HEAD~1")
    else:
        bank.write(path, good)
    assert 0 not in exit_codes(folder, gate, "HEAD~1")


def test_a_dirty_submodule_is_no_pass(bank, gate, service):
    bank.write("service/README.md", "Edited.")
    assert exit_codes(bank.root, gate) == [1, 1, 1]


def test_a_submodule_that_lacks_a_pinned_commit_is_no_pass(bank, gate, service, tmp_path):
    bump(bank, "service/README.md", "Reworded.")
    shutil.rmtree(bank.root / "service")
    git(bank.root, "clone", "-q", "--depth=1", "--branch=next", (tmp_path / "service").as_uri())
    run = check(bank.root, "--base", "HEAD~1")
    assert (run.code, "lacks the commit" in run.text, "submodules: recursive" in run.text) == (2, True, True)

    bank.git("checkout", "-q", "HEAD~1")
    assert 0 not in exit_codes(bank.root, gate)


def test_evidence_in_a_submodule_is_not_released(bank, gate, tmp_path):
    upstream = shutil.move(bank.root / "evidence", tmp_path / "evidence")
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]):
        git(upstream, *command)
    bank.commit()
    bank.git(*LOCAL, "submodule", "add", "-q", upstream.as_uri(), "evidence")
    bank.commit()
    assert "unreadable-file" in blocking(gate().json)
