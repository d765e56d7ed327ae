"""The `deployment` rule, and its part of test 8.8, through the command line."""

import pytest

from tests.support.bank import blocking, found

VALUES = "deploy/values.yaml"
POLICY = "from checker import Policy\npolicy = Policy.load('login')\n"
VOICE = "from speechbrain.inference import SpeakerRecognition\nmodel = SpeakerRecognition.from_hparams('x')\n"
AWS = "import boto3\nboto3.client('rekognition').compare_faces(SourceImage=a, TargetImage=b{})\n"


def call_from(bank, source, **changes):
    bank["threshold"].update(callers=["service/login.py"], **changes)
    bank.write("service/login.py", source)
    bank.approve("rationale")


@pytest.mark.parametrize(
    ("source", "default"),
    [
        ("from deepface import DeepFace\n\nDeepFace.verify(a, b)\n", "0.68"),
        ("import face_recognition\n\nface_recognition.compare_faces(known, x)\n", "0.6"),
        ("\n" + AWS.format(""), "80"),
    ],
)
def test_a_call_without_a_threshold_blocks_the_change_at_its_line(bank, source, default):
    bank.commit()
    bank.write("kiosk.py", source)
    report = bank.report("check", "--base", "HEAD")
    assert blocking(report) == ["default-in-call", "ungoverned-call"]
    for finding in report["findings"]:
        assert (finding["file"], finding["line"]) == ("kiosk.py", 3)
        assert f" {default}, the default of " in finding["message"]


@pytest.mark.parametrize(
    ("old", "new", "codes"),
    [
        ("0.41", '"0.410"', []),
        ("0.41", "0.25", ["value-differs"]),
        ("0.41", "0.41000000000000001", ["value-differs"]),
        ("0.41", "0,41", ["not-a-literal"]),
        ("0.41", "${MARK:0.41}", ["not-a-literal"]),
        ("0.41", "[0.41", ["unreadable-config"]),
        ("passMark", "passmark", ["default-in-config"]),
        ("0.29", "0.35", ["value-differs"]),
        ("reviewFloor", "floor", ["missing-key"]),
        ("1.1.2", "1.2.0", ["value-differs"]),
    ],
)
def test_bound_values(bank, old, new, codes):
    bank.replace(VALUES, old, new)
    report = bank.report()
    assert blocking(report) == codes
    assert len(report["findings"]) == len(codes)


def test_a_vendor_default_in_an_overlay_is_named_with_its_source(bank):
    bank.write("deploy/values-prod.yaml", "replicas: 3\nvoice:\n  passMark: 0.25\n")
    (finding,) = bank.report()["findings"]
    assert (finding["file"], bank.line_of(finding)) == ("deploy/values-prod.yaml", "  passMark: 0.25")
    assert "speechbrain/inference/speaker.py" in finding["message"]


def test_a_deleted_file_is_reported_at_the_binding(bank):
    (bank.root / VALUES).unlink()
    (finding,) = found(bank.report(), "default-in-config")
    assert bank.line_of(finding).startswith("deployments:")
    assert "default, 0.25, is in force" in finding["message"]


@pytest.mark.parametrize(
    ("source", "codes"),
    [
        (VOICE + "model.verify_batch(a, b, threshold=0.41)", []),
        (VOICE + "model.verify_batch(a, b, threshold=0.29)", ["call-differs"]),
        (VOICE + "MARK = 0.25\nmodel.verify_batch(a, b, threshold=MARK)", ["call-differs"]),
        (VOICE + "model.verify_batch(a, b, threshold=settings.mark)", []),
        (VOICE + "model.verify_batch(a, b)", ["default-in-call"]),
        (VOICE + "model.verify_files(a, b, threshold=0.41)", ["default-in-call"]),
        (VOICE + POLICY + "policy.decide(model.verify_files(a, b)[0])", []),
        (VOICE + POLICY.replace("login", "other") + "model.verify_files(a, b)", ["default-in-call"]),
        (VOICE + POLICY.replace("login", "other") + "policy.decide(model.verify_files(a, b)[0])", ["call-differs"]),
        (VOICE + "model.verify_files(a, b", ["unscanned-file"]),
    ],
)
def test_calls_in_a_listed_file(bank, source, codes):
    call_from(bank, source)
    assert blocking(bank.report()) == codes


@pytest.mark.parametrize(
    ("source", "codes"),
    [
        (VOICE + "model.verify_batch(a, b, threshold=settings.mark)", []),
        (VOICE + POLICY + "model.verify_batch(a, b, threshold=policy.threshold.pass_mark)", []),
        (AWS.format(", SimilarityThreshold=0.29"), ["call-differs"]),
    ],
)
def test_calls_of_an_unbound_threshold(bank, source, codes):
    call_from(bank, source, deployments=[])
    report = bank.report()
    assert blocking(report) == codes
    assert [finding["outcome"] for finding in found(report, "unbound")] == ["warning"]


def test_a_call_may_not_choose_another_model(bank):
    source = "from deepface import DeepFace\nDeepFace.verify(a, b, '{}', threshold=0.41)"
    call_from(bank, source.format("Facenet512"), model={"vendor": "DeepFace", "product": "Facenet512", "version": "1"})
    bank["threshold"].update(score={"min": 0, "max": 2, "match_when": "at-most"}, review_floor=0.5)
    assert not found(bank.report(), "call-differs")
    bank.write("service/login.py", source.format("Facenet"))
    assert found(bank.report(), "call-differs")


def test_a_draft_is_no_cover_for_a_call(bank):
    bank.commit()
    fields = {key: bank["threshold"][key] for key in ("title", "modality", "mode", "model", "score", "pass_mark")}
    bank.add("threshold", "trial", fields | {"status": "draft", "callers": ["trial.py"]})
    bank.write("trial.py", VOICE + "model.verify_batch(a, b, threshold=0.41)")
    assert blocking(bank.report("check", "--base", "HEAD")) == ["ungoverned-call"]
    bank.write("trial.py", VOICE + POLICY.replace("login", "trial") + "policy.decide(model.verify_batch(a, b)[0])")
    assert blocking(bank.report("check", "--base", "HEAD")) == []


@pytest.mark.parametrize("state", [{"status": "suspended"}, {"status": "retired", "retired_on": "2026-06-01"}])
def test_leaving_production_merges_and_is_no_cover_afterwards(bank, state):
    call_from(bank, VOICE + "model.verify_batch(a, b, threshold=0.41)\n")
    bank.commit()
    bank["threshold"].update(state)
    report = bank.report("check", "--base", "HEAD")
    assert blocking(report) == []
    assert {finding["file"] for finding in found(report, "still-in-force")} == {VALUES, "service/login.py"}
    bank.commit()
    bank.write("service/login.py", VOICE + "model.verify_batch(a, b)\n")
    assert "default-in-call" in blocking(bank.report("check", "--base", "HEAD"))
    bank.git("checkout", "--", ".")
    bank.replace(VALUES, "0.41", "0.25")
    assert "value-differs" in blocking(bank.report("check", "--base", "HEAD"))
    bank.replace(VALUES, "true", "false")
    assert blocking(bank.report("check", "--base", "HEAD")) == []


def test_an_organisation_adds_a_vendor(bank):
    bank.write("door.py", "from acme import match\nmatch.same_person(a, b)\n")
    assert blocking(bank.report()) == []
    call = {"function": "same_person", "modules": ["acme.match"], "threshold": {"name": "cutoff", "position": 2}}
    row = {"vendor": "Acme", "product": "Acme Match", "default": 0.5, "source": "Manual, page 17", "calls": [call]}
    bank["governance"]["vendors"] = [row]
    bank.approve("governance")
    (finding,) = found(bank.report(), "default-in-call")
    assert "0.5, the default of Acme Match" in finding["message"]


def test_a_missing_or_weak_workflow_warns(bank):
    workflow = ".github/workflows/agcheck.yml"
    bank.replace(workflow, "    steps:", "    continue-on-error: true\n    steps:")
    (finding,) = bank.report()["findings"]
    assert (finding["outcome"], bank.line_of(finding).strip()) == ("warning", "continue-on-error: true")
    (bank.root / workflow).unlink()
    assert [(one["code"], one["blocking"]) for one in bank.report()["findings"]] == [("no-workflow", False)]


def test_what_git_ignores_is_left_out_until_it_is_tracked(bank):
    bank.write(".gitignore", "build/\n*.local.yaml\n")
    bank.commit()
    bank.write("build/lib/login.py", VOICE + "model.verify_batch(a, b, threshold=0.41)")
    bank.write("deploy/values.local.yaml", "voice: {passMark: 0.1}")
    assert blocking(bank.report()) == []
    bank.git("add", "--force", ".")
    assert blocking(bank.report()) == ["ungoverned-call", "value-differs"]
