"""Several pull requests in a row, none of which may end with an unvalidated value merged."""

import subprocess

import pytest

from tests.support.bank import CHIEF, DEPUTY, ID, TODAY, found, validation
from tests.support.changes import VALUES, YESTERDAY, add_bad_validation, add_successor, blocks, judged, merge, retire

CALL = "DeepFace.verify('a.jpg', 'b.jpg')\n"


@pytest.mark.parametrize("policy_too", [False, True])
@pytest.mark.parametrize("status", [{"status": "suspended"}, {"status": "retired", "retired_on": TODAY}])
def test_suspend_then_change_the_configuration(repo, status, policy_too):
    repo["threshold"] |= status
    merge(repo)
    repo.replace(VALUES, "0.41", "0.35")
    if policy_too:
        repo["threshold"]["pass_mark"] = 0.35
    assert "changed-out-of-service" in blocks(repo)


def test_switch_off_change_the_value_and_switch_on(repo):
    repo["threshold"]["status"] = "suspended"
    repo.replace(VALUES, "true", "false")
    merge(repo)
    repo["threshold"]["pass_mark"] = 0.35
    repo.replace(VALUES, "0.41", "0.35")
    merge(repo)
    repo.replace(VALUES, "false", "true")
    assert blocks(repo) == ["changed-out-of-service"]
    repo["threshold"]["status"] = "production"
    assert "unvalidated" in blocks(repo)


def test_suspend_then_invent_an_off_switch(repo):
    repo["threshold"]["status"] = "suspended"
    merge(repo)
    repo["threshold"]["deployments"][0]["enabled"] = "decoy"
    repo.replace(VALUES, "0.41", "0.35")
    repo.replace(VALUES, "voice:", "decoy: false\nvoice:")
    assert "unapproved-change" in blocks(repo)


def test_suspend_then_change_a_literal_with_the_policy(repo):
    code = (
        "from speechbrain.inference import SpeakerRecognition\n"
        "SpeakerRecognition.from_hparams('x').verify_batch(a, b, threshold=0.41)\n"
    )
    repo.write("service/login.py", code)
    repo["threshold"] |= {"status": "suspended", "callers": ["service/login.py"], "deployments": []}
    repo.commit()
    repo["threshold"]["pass_mark"] = 0.6
    repo.write("service/login.py", code.replace("0.41", "0.6"))
    assert blocks(repo) == ["changed-out-of-service"]


def test_unbind_edit_rebind(repo):
    bindings = repo["threshold"].pop("deployments")
    assert "unapproved-change" in blocks(repo)

    repo.approve("rationale")
    repo.replace(VALUES, "0.41", "0.35")
    assert blocks(repo) == ["unbound-and-edited"]

    repo.commit("As if an authority had approved the unbinding, and the edit had come later")
    assert found(repo.report(), "unbound")
    repo["threshold"]["deployments"] = bindings
    repo.approve("rationale")
    assert blocks(repo) == ["value-differs"]
    repo["threshold"]["pass_mark"] = 0.35
    assert "unvalidated" in blocks(repo)


def test_retire_then_add_again_under_a_new_id(repo):
    add_bad_validation(repo, threshold=ID)
    merge(repo)
    retire(repo)
    merge(repo)
    add_successor(repo)
    assert blocks(repo) == ["takeover"]
    repo[("threshold", "login-2")]["replaces"] = ID
    assert blocks(repo) == ["fnmr-disparity"]


def test_supersede_a_failing_validation_without_approval(repo):
    add_bad_validation(repo)
    merge(repo)
    repo.add("validation", "mended", validation(YESTERDAY, supersedes="bad", reason="It was inconvenient"))
    report = judged(repo)
    assert found(report, "unapproved-change")[0]["blocking"]
    assert found(report, "fnmr-disparity")


def test_add_oneself_as_an_authority_and_approve(repo):
    repo["governance"]["authorities"].append({"name": "Engineer", "role": "Engineering"})
    repo.approve("governance", by="Engineer")
    assert not repo.report()["blocked"]
    assert blocks(repo) == ["approver-not-in-base"]

    repo.approve("governance", by=CHIEF)
    repo["rationale"]["targets"]["fnmr"] = "30%"
    repo.approve("rationale", by="Engineer")
    assert blocks(repo) == ["approver-not-in-base", "unapproved-change"]


def test_add_a_second_ungoverned_call_beside_an_old_one(repo):
    repo.write("service/old.py", f"from deepface import DeepFace\n{CALL}")
    repo.commit()
    repo.write("service/old.py", f"from deepface import DeepFace\n\n# Moved down.\n{CALL}")
    assert blocks(repo) == []
    repo.write("service/old.py", f"from deepface import DeepFace\n{CALL}{CALL}")
    assert [f["line"] for f in found(judged(repo), "ungoverned-call") if f["blocking"]] == [3]


class TestAdoption:
    @pytest.fixture
    def legacy(self, repo):
        """A live service on the vendor's default, which governance names and no threshold yet describes."""
        repo.write("legacy/settings.toml", "threshold = 0.25\n")
        repo["governance"]["adopting"] = ["legacy"]
        repo.approve("governance")
        merge(repo)
        fields = {key: repo["threshold"][key] for key in ("status", "live_since", "modality", "mode", "model", "score")}
        binding = {"file": "legacy/settings.toml", "pass_mark": "threshold"}
        repo.add("threshold", "legacy", fields | {"title": "Old line", "pass_mark": 0.25, "deployments": [binding]})
        return repo

    def test_its_first_document_merges_and_scores_what_it_earns(self, legacy):
        report = merge(legacy)
        assert (report["change"]["adopts"], report["score"]) == (["legacy"], 0)
        assert found(legacy.report(), "vendor-default")[0]["blocking"]

    def test_it_can_then_improve_step_by_step(self, legacy):
        merge(legacy)
        legacy[("threshold", "legacy")] |= {"population": "customers", "review_floor": 0.1}
        merge(legacy)
        legacy[("threshold", "legacy")]["fallback"] = legacy[("threshold", ID)]["fallback"]
        merge(legacy)
        legacy.add("rationale", "legacy", {"threshold": "legacy", "targets": {"fmr": "0.1%"}})
        merge(legacy)

    def test_not_with_a_new_value(self, legacy):
        legacy.write("legacy/settings.toml", "threshold = 0.2\n")
        legacy[("threshold", "legacy")]["pass_mark"] = 0.2
        assert "unvalidated" in blocks(legacy)

    def test_not_with_its_key_removed(self, legacy):
        legacy.write("legacy/settings.toml", "other = 1\n")
        assert "vendor-default" in blocks(legacy)

    def test_only_once(self, legacy):
        merge(legacy)
        legacy.write("legacy/settings.toml", "threshold = 0.2\n")
        legacy[("threshold", "legacy")]["pass_mark"] = 0.2
        assert "unvalidated" in blocks(legacy)

    def test_not_by_naming_itself(self, legacy):
        legacy.add("threshold", "other", {**legacy[("threshold", "legacy")], "id": "other", "deployments": []})
        legacy["governance"]["adopting"].append("other")
        legacy.approve("governance")
        assert {f["threshold"] for f in judged(legacy)["findings"] if f["blocking"]} == {"other"}


@pytest.mark.tools("ssh-keygen")
class TestSignedApprovals:
    @pytest.fixture
    def keys(self, tmp_path):
        for name in ("chief", "deputy", "new"):
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / name], check=True)
        return {
            name: (tmp_path / name, (tmp_path / f"{name}.pub").read_text().strip())
            for name in ("chief", "deputy", "new")
        }

    @pytest.fixture
    def signed(self, repo, keys):
        for authority, name in zip(repo["governance"]["authorities"], ("chief", "deputy"), strict=True):
            authority["keys"] = [keys[name][1]]
        repo.approve("governance", ssh_key=keys["chief"][0])
        merge(repo)
        return repo

    def test_earlier_unsigned_approvals_keep_their_standing(self, signed):
        assert signed.report()["findings"] == []

    def test_a_new_approval_must_be_signed_however_it_is_dated(self, signed, keys):
        signed["rationale"]["justification"] = "Other reasons."
        signed.approve("rationale", by=DEPUTY, day=YESTERDAY, ssh_key=keys["deputy"][0])
        assert blocks(signed) == []
        del signed["rationale"]["approval"]["signature"]
        assert blocks(signed) == ["signature-not-in-base"]

    def test_a_key_cannot_vouch_for_its_own_listing(self, signed, keys):
        signed["governance"]["authorities"][0]["keys"].append(keys["new"][1])
        signed.approve("governance", ssh_key=keys["new"][0])
        assert blocks(signed) == ["signature-not-in-base"]

    def test_the_keys_cannot_be_removed_unsigned(self, signed):
        for authority in signed["governance"]["authorities"]:
            del authority["keys"]
        signed.approve("governance")
        assert blocks(signed) == ["signature-not-in-base"]

    def test_a_key_is_rotated_with_the_old_one_which_then_signs_nothing(self, signed, keys):
        signed["governance"]["authorities"][0] |= {"keys": [keys["new"][1]], "retired_keys": [keys["chief"][1]]}
        signed.approve("governance", ssh_key=keys["chief"][0])
        merge(signed)
        signed["governance"]["organisation"] = "Renamed Bank"
        signed.approve("governance", ssh_key=keys["chief"][0])
        assert blocks(signed) == ["signature-not-in-base"]
