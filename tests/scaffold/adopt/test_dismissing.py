"""`agcheck adopt --dismiss`."""

import pytest

from tests.support.applications import WHO, Application, compare_faces

DUPLICATES = """def is_duplicate(face_embedding, other_embedding):
    similarity = cosine_similarity(face_embedding, other_embedding)
    return similarity > 0.99
"""
REASON = "It finds a <photograph> that was uploaded twice."
DISMISS = ("--dismiss", "gallery.py:3", "--reason", REASON)


@pytest.fixture
def governed(tmp_path):
    app = Application(tmp_path, {"login.py": compare_faces("tolerance=0.5")})
    app.adopt(*WHO)
    app.merge()
    return app


def test_a_site_that_is_dismissed_while_adopting_gets_no_threshold_and_is_reported(tmp_path):
    app = Application(tmp_path, {"login.py": compare_faces("tolerance=0.5"), "gallery.py": DUPLICATES})
    app.adopt(*WHO, *DISMISS)
    assert [threshold["callers"] for threshold in app.thresholds.values()] == [["login.py"]]
    app.merge()
    assert app.run("scan").code == 0
    read = app.run("audit", "--format", "json").json["read"]
    assert (read["sites"], read["governed"]) == (2, 1)
    assert read["dismissed"] == [{"file": "gallery.py", "line": 3, "reason": REASON}]
    assert "2 match decisions (1 governed, 1 dismissed)" in app.run("check").text
    assert "It finds a &lt;photograph&gt; that was uploaded twice." in app.run("audit", "--format", "html").out


def test_a_later_dismissal_merges_with_its_site_once_it_is_approved(governed):
    governed.write({"gallery.py": DUPLICATES})
    assert governed.blocking() == ["ungoverned-call"]
    before = (governed.root / "policies/governance.yaml").read_text()
    governed.adopt(*DISMISS)
    assert (governed.root / "policies/governance.yaml").read_text().startswith(before)
    assert "unapproved-change" in governed.blocking()
    governed.merge()

    assert "Nothing was written" in governed.adopt(*DISMISS).text
    governed.replace("gallery.py", "0.99", "0.6")
    assert governed.blocking() == ["ungoverned-call"]


def test_a_dismissal_adopts_nothing_else(governed):
    governed.write({"gallery.py": DUPLICATES, "kiosk.py": compare_faces()})
    adopting = governed.governance["adopting"]
    assert "kiosk.py:5 has no threshold" in governed.adopt(*DISMISS).text
    assert (governed.governance["adopting"], len(governed.thresholds)) == (adopting, 1)


def test_an_unread_file_is_dismissed_until_it_changes(governed):
    governed.write({"bundle.py": compare_faces() + "# padding\n" * 1_000_000})
    assert governed.blocking() == ["unscanned-file"]
    governed.adopt("--dismiss", "bundle.py", "--reason", "It is generated, and never imported.")
    governed.merge()
    assert "did not read 1 dismissed file" in governed.run("check").text
    governed.replace("bundle.py", "def same", "def other")
    assert governed.blocking() == ["unscanned-file"]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (DISMISS[:2], "--reason is needed"),
        ((*DISMISS[:3], "n/a"), "placeholder"),
        (("--dismiss", "gallery.py:2", *DISMISS[2:]), "give gallery.py:3"),
        (("--dismiss", "gallery.py", *DISMISS[2:]), "give gallery.py:3"),
        (("--dismiss", "absent.py:3", *DISMISS[2:]), "no site at absent.py:3"),
    ],
)
def test_a_dismissal_needs_a_site_and_a_reason(governed, arguments, complaint):
    governed.write({"gallery.py": DUPLICATES})
    before = governed.contents()
    run = governed.run("adopt", *arguments)
    assert (run.code, complaint in run.text, governed.contents()) == (2, True, before)
