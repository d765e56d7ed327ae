"""Edits to an approved caller whose threshold is 0.59, through the command line."""

import pytest

from tests.support.bank import blocking, found

CALLER = "service/login.py"
HEAD = "import os\nimport face_recognition\nfrom checker import Policy\nfrom deepface import DeepFace\n"
APPROVED = "DeepFace.verify(a, b, threshold=0.59)"
NEMO = "from nemo.collections.asr.models import EncDecSpeakerLabelModel as M\n"


@pytest.fixture
def approved(bank):
    bank["threshold"].update(
        callers=[CALLER],
        model={"vendor": "DeepFace", "product": "VGG-Face", "version": "1.1.2"},
        score={"min": 0, "max": 2, "match_when": "at-most"},
        pass_mark=0.59,
        review_floor=0.65,
    )
    bank["validation"].update(model=bank["threshold"]["model"], pass_mark=0.59)
    bank.write("deploy/values.yaml", "voice:\n  enabled: true\n  passMark: 0.59\n  reviewFloor: 0.65\n  model: 1.1.2\n")
    bank.write("requirements.txt", "deepface==0.0.95\n")
    bank.write("service/marks.py", "LOOSE = 0.8\nMARK = 0.59\n")
    bank.write(CALLER, HEAD + APPROVED)
    bank.approve("rationale")
    bank.commit()
    return bank


def after(bank, source, file=CALLER):
    bank.write(file, source)
    return bank.report("check", "--base", "HEAD")


def given(threshold):
    return f"DeepFace.verify(a, b, threshold={threshold})"


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (given('float(os.getenv("MARK", 0.8))'), "call-differs"),
        ("MARK = 0.59\n" + given("MARK + 0.2"), "call-differs"),
        (given("80 / 100"), "call-differs"),
        ("MARK = 0.59\nMARK = 0.8\n" + given("MARK"), "call-differs"),
        ("from service.marks import LOOSE\n" + given("LOOSE"), "call-differs"),
        ("def admit(a, b, mark=0.8):\n    " + given("mark"), "call-differs"),
        (given("None"), "default-in-call"),
        ("DeepFace.verify(a, b, **options)", "unbound-call"),
        ('MARKS = {"login": 0.59}\n' + given('MARKS.get("misspelt")'), "default-in-call"),
        (given('config.get("misspelt")'), "unbound-call"),
        (given('0.59, distance_metric="euclidean_l2"'), "service-unapproved"),
        (given('0.59, detector_backend="skip"'), "service-unapproved"),
        ("client.compare_faces(SourceImage=a, TargetImage=b, SimilarityThreshold=80)", "call-differs"),
        ('policy = Policy.load("login")\nDeepFace.verify(a, b)["verified"]', "default-in-call"),
        ('Policy.load(name="another").decide(DeepFace.verify(a, b)["distance"])', "call-differs"),
        (NEMO + 'Policy.load("login").decide(M.from_pretrained("t").verify_speakers(a, b))', "default-in-call"),
        ('DeepFace.verify(a, b)["distance"] < 0.8', "call-differs"),
        ("face_recognition.face_distance(known, probe) < 0.6", "call-differs"),
    ],
)
def test_an_edit_that_changes_the_decision_is_blocked(approved, source, code):
    assert code in blocking(after(approved, HEAD + source))


def test_a_bump_of_the_library_is_blocked(approved):
    assert "service-unapproved" in blocking(after(approved, "deepface==0.0.96\n", "requirements.txt"))


def test_a_distance_under_a_policy_for_similarities_differs(bank):
    bank["threshold"].update(callers=[CALLER])
    bank.write(CALLER, HEAD + given("0.41"))
    bank.approve("rationale")
    (finding,) = found(bank.report(), "call-differs")
    assert "gives a distance" in finding["message"]


@pytest.mark.parametrize(
    "source",
    [
        "# Checks one face.\n\n" + APPROVED,
        f'result = {APPROVED}\nlog.info("close: %s", result["distance"] < 0.3)',
        "from service.marks import MARK\n" + given("MARK"),
        APPROVED + "\nDeepFace.find(a, people, similarity_search=True)",
    ],
)
def test_an_edit_that_leaves_the_decision_alone_merges(approved, source):
    assert blocking(after(approved, HEAD + source)) == []


@pytest.mark.parametrize(
    ("file", "source"),
    [
        ("kiosk.py", "from deepface import DeepFace\nGate(check=DeepFace.verify)"),
        ("bin/kiosk", "#!/usr/bin/env python3\nfrom deepface import DeepFace\nDeepFace.verify(a, b)"),
        ("service/liveness_test.py", "from deepface import DeepFace\nDeepFace.verify(a, b)"),
        ("kiosk.py", "from service.login import DeepFace\nDeepFace.verify(a, b)"),
        (
            "kiosk.ipynb",
            '{"cells": [{"cell_type": "code", "source": "from deepface import DeepFace\\nDeepFace.verify(a, b)"}]}',
        ),
        ("kiosk.py", "from azure.ai.vision.face import FaceClient\nFaceClient().verify_face_to_face(a, b)"),
        ("kiosk.py", 'boto3.client("rekognition").create_stream_processor(Settings={"FaceSearch": {}})'),
    ],
)
def test_a_new_call_is_blocked_wherever_it_is(approved, file, source):
    report = after(approved, source, file)
    assert "ungoverned-call" in blocking(report)
    assert [finding["file"] for finding in found(report, "ungoverned-call")] == [file]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("face_recognition.compare_faces(a, b, tolerance=0.6)", "0.6, the default of face_recognition"),
        ('DeepFace.search(a, search_method="ann")', "1.17, the default of DeepFace (VGG-Face, euclidean)"),
        ('DeepFace.find(a, db, "VGG-Face", "cosine", True, "opencv", True, 0, 0.3)', "runs at 0.3"),
    ],
)
def test_a_finding_says_what_runs(bank, source, words):
    bank.write("kiosk.py", HEAD + source)
    (finding,) = found(bank.report(), "ungoverned-call")
    assert words in finding["message"]
