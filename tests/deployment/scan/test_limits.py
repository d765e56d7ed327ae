"""Files that are hard to read end in sites or in an unread file, and digests follow only what matters."""

import subprocess
import sys

import pytest

from tests.support.scan_cases import scan_of

DEEPFACE = "from deepface import DeepFace\n"
CALL = DEEPFACE + "DeepFace.verify(a, b, threshold=MARK)\n"


@pytest.mark.parametrize(
    ("file", "content", "reason"),
    [
        ("app.js", "new faceapi.FaceMatcher(a);" + "a=1;" * 5000, "minified"),
        ("app.py", DEEPFACE + "\0\1\2" * 100, "not text"),
        ("app.py", CALL + "x = 1\n" * 200_000, "more code"),
        ("app.py", CALL + "x = " + "[" * 5000 + "]" * 5000, "nests"),
        ("app.java", "class A { int faceEmbedding = " + "1 + " * 5000 + "1; }", "nests"),
        ("app.ipynb", '{"cells": [{"source": "import deepface"', "notebook"),
        ("app.ipynb", '{"deepface": ' + "[" * 100_000, "notebook"),
        ("app.kt", "fun verifyFace( { ] similarity > 0.8 ] }} if (", "not valid Kotlin"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_past_a_limit_is_unread(file, content, reason):
    (unread,) = scan_of({file: content}).unread
    assert (unread.place.file, reason in unread.reason) == (file, True)


def test_a_file_that_names_no_matcher_is_never_unread():
    assert scan_of({"app.js": "a=1;" * 5000, "app.py": b"\0\xff" * 99, "app.go": "((("}).unread == ()


def test_copies_of_a_matchers_own_library_are_not_the_application():
    functions = "".join(f"\ndef {name}(a, b): pass" for name in ("face_distance", "face_encodings", "compare_faces"))
    files = {
        "static/face-api.min.js": "new faceapi.FaceMatcher(a);" + "a=1;" * 5000,
        "lib/face_recognition/api.py": f"{functions}\nface_distance(a, b) <= 0.6",
        "app.py": "import face_recognition\nface_recognition.compare_faces(a, b)",
    }
    result = scan_of(files)
    assert ([site.file for site in result.sites], result.unread) == (["app.py"], ())


@pytest.mark.parametrize(
    "definitions",
    [
        "MARK = OTHER\nOTHER = MARK\n",
        "def f():\n  return f()\nMARK = f()\n",
        "class A(B): pass\nclass B(A): pass\nMARK = A().mark\n",
        "from app import MARK\n",
        "M0 = 0.5\n" + "".join(f"M{n + 1} = M{n}\n" for n in range(3000)) + "MARK = M3000\n",
        "M0 = 1\n" + "".join(f"M{n + 1} = M{n} + M{n}\n" for n in range(80)) + "MARK = M80\n",
    ],
    ids=lambda value: value[:20],
)
def test_a_cycle_or_a_long_chain_is_not_followed(definitions):
    (site,) = scan_of({"app.py": definitions + CALL}).sites
    assert not site.is_followed


MARKS = (
    "BASE = 0.5\ndef mark(hour):\n    step = 0.1\n    if hour > 18:\n        step = 0.2\n    return tune(BASE, step)\n"
)


def definitions_with(marks, file="marks.py"):
    source = f"from {file.removesuffix('.py')} import mark\nMARK = mark(now())\n{CALL}"
    (site,) = scan_of({"app.py": source, file: marks}).sites
    assert not site.is_followed
    return site.definitions


@pytest.mark.parametrize(("old", "new"), [("0.5", "0.6"), ("0.2", "0.3"), ("18", "6"), ("tune", "loosen")])
def test_an_edit_to_what_a_value_depends_on_changes_its_definitions(old, new):
    assert definitions_with(MARKS.replace(old, new)) != definitions_with(MARKS)


@pytest.mark.parametrize(
    ("old", "new"),
    [("BASE =", "# Usual.\n\nBASE ="), ("    return", "    log.info(step)\n    return"), ("0.5", "0.50")],
)
def test_a_comment_a_log_line_or_a_spelling_does_not(old, new):
    assert definitions_with(MARKS.replace(old, new)) == definitions_with(MARKS)


def test_a_moved_file_does_not():
    assert definitions_with(MARKS, "limits.py") == definitions_with(MARKS)


def test_no_parser_is_loaded_for_a_tree_without_a_matcher():
    script = (
        "import sys; from tests.support.scan_cases import scan_of\n"
        "assert scan_of({'app.py': 'score > 0.5'}).read == {'Python': 1}\n"
        "assert 'ast_grep_py' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
