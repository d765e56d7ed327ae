"""What `agcheck adopt` drafts, asks and refuses."""

import os
import pty
import resource
import subprocess
from datetime import UTC, datetime

import pytest

from tests.support.applications import AUTHORITY, WHO, Application, compare_faces
from tests.support.cli import AGCHECK, agcheck, installed

UNFOLLOWED = compare_faces("tolerance=known.strictness()")


@pytest.fixture
def app(tmp_path):
    return Application(tmp_path / "app", {"login.py": compare_faces("tolerance=0.5")})


def only_threshold(app):
    (threshold,) = app.thresholds.values()
    return threshold


def test_it_drafts_everything_and_approves_nothing(app, tmp_path):
    run = app.adopt(*WHO)
    governance, threshold = app.governance, only_threshold(app)
    assert (governance["adopting"], "approval" in governance) == ([threshold["id"]], False)
    assert (threshold["status"], threshold["pass_mark"], threshold["callers"]) == ("production", "0.5", ["login.py"])
    assert run.text.count("agcheck approve") == 1
    assert run.text.endswith(f"agcheck approve policies/governance.yaml --by '{AUTHORITY}'")
    assert app.blocking() == ["unapproved-change"]

    agcheck("init", tmp_path / "started")
    workflow = ".github/workflows/agcheck.yml"
    assert (app.root / workflow).read_text() == (tmp_path / "started" / workflow).read_text()


def test_what_it_cannot_know_is_written_and_shown_as_unknown(app):
    run = app.adopt(*WHO)
    threshold = only_threshold(app)
    assert (threshold["model"]["version"], threshold["live_since"]) == ("unknown", str(datetime.now(UTC).date()))
    assert app.governance["max_disparity"]["justification"].startswith("A starting point")
    written = " ".join(path.read_text() for path in app.root.glob("policies/**/*.yaml"))
    for words in ("The sector is unknown", "The launch day is unknown", "The model's version is unknown"):
        assert (words in run.text, words in written) == (True, True)


def test_options_answer_every_question(app):
    options = ("--sector", "healthcare", "--live-since", "2024-03-01", "--model-version", "1.10")
    options += ("--gallery-size", "500", "--scale", "login.py:5=0..1.5", "--match-when", "login.py:5=below")
    run = app.adopt(*WHO, *options, "--modality", "login.py:5=face")
    threshold = only_threshold(app)
    assert (app.governance["sector"], threshold["live_since"]) == ("healthcare", "2024-03-01")
    assert (threshold["model"]["version"], threshold["mode"]) == ("1.10", "identification")
    assert threshold["score"] == {"min": "0", "max": "1.5", "match_when": "below"}
    assert "unknown" not in run.text
    app.merge()


def test_at_a_terminal_it_asks_and_asks_again_after_a_wrong_answer(app):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, f"{AUTHORITY}\nshops\nhealthcare\n2024-03-01\n".encode() + b"\n" * 10)
    command = [AGCHECK, "adopt", "--organisation", "Example Storage"]
    done = subprocess.run(command, cwd=app.root, stdin=terminal, stderr=terminal, stdout=subprocess.PIPE, timeout=60)
    asked = os.read(keyboard, 1 << 16).decode()
    os.close(keyboard)
    os.close(terminal)
    assert (done.returncode, app.governance["authorities"][0]["name"]) == (0, AUTHORITY)
    assert (app.governance["sector"], only_threshold(app)["live_since"]) == ("healthcare", "2024-03-01")
    assert ("`shops` is not" in asked, "Which organisation" in asked, "At what value" in asked) == (True, False, False)


def test_a_value_is_never_made_up(tmp_path):
    app = Application(tmp_path, {"login.py": UNFOLLOWED})
    run = app.adopt(*WHO)
    assert (app.thresholds, "--value login.py:5=NUMBER" in run.text) == ({}, True)
    app.adopt("--value", "login.py:5=0.45")
    assert only_threshold(app)["pass_mark"] == "0.45"
    app.merge()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ((), "--organisation is needed"),
        (WHO[:2], "--authority is needed"),
        ((*WHO[:3], "TBD"), "placeholder"),
        ((*WHO, "--sector", "shops"), "--sector: `shops` is not"),
        ((*WHO, "--live-since", "3/4/24"), "--live-since"),
        ((*WHO, "--live-since", "2999-01-01"), "has not come yet"),
        ((*WHO, "--value", "login.py:5=0.4"), "decides at 0.5, and not at 0.4"),
        ((*WHO, "--value", "login.py:4=0.5"), "give login.py:5"),
        ((*WHO, "--scale", "1..0"), "not a range"),
        ((*WHO, "--scale", "login.py:5=10..20"), "outside the scale"),
        ((*WHO, "--model-version", "1", "--model-version", "2"), "both 1 and 2"),
        ((*WHO, "--dismiss", "login.py:5", "--reason", "It is a demo."), "cannot be dismissed"),
        ((*WHO, "--install-from", "agcheck"), "--install-from"),
        ((*WHO, "--base", "absent"), "`absent` is not in this clone"),
        ((*WHO, "--root", "absent"), "is not a folder"),
    ],
)
def test_bad_usage_writes_nothing(app, arguments, complaint):
    before = app.contents()
    run = app.run("adopt", *arguments)
    assert (run.code, app.contents()) == (2, before)
    assert complaint in run.text


def test_a_file_in_the_way_or_a_full_disk_leaves_nothing_behind(app):
    before = app.contents()
    run = installed(
        "adopt", *WHO, cwd=app.root, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000,) * 2)
    )
    assert (run.code, "could not write" in run.err, app.contents()) == (2, True, before)

    app.write({"policies": "A file of the application's own."})
    before = app.contents()
    assert (app.run("adopt", *WHO).code, app.contents()) == (2, before)


def test_it_overwrites_nothing_but_the_blank_form_of_init(app):
    app.run("init")
    ours = {".github/workflows/agcheck.yml": "name: ours\n", "schemas/waiver.schema.json": "{}"}
    app.write(ours)
    assert "was left as it is" in app.adopt(*WHO).text
    assert {path: (app.root / path).read_text() for path in ours} == ours
    assert app.governance["organisation"] == "Example Storage"


def test_it_says_when_git_would_leave_out_the_workflow(app):
    app.write({".gitignore": ".github/\n"})
    text = app.adopt(*WHO).text
    assert (text.count("Git ignores"), "Git ignores .github/workflows/agcheck.yml" in text) == (1, True)


def test_a_half_filled_form_is_left_alone(app):
    app.run("init")
    app.replace("policies/governance.yaml", "organisation:", "organisation: Ours")
    before = app.contents()
    assert (app.run("adopt", *WHO).code, app.contents()) == (2, before)


def test_run_again_it_changes_nothing(app):
    app.adopt(*WHO)
    app.merge()
    before = app.contents()
    run = app.adopt(*WHO)
    assert (app.contents(), "Nothing was written" in run.text, "agcheck approve" in run.text) == (before, True, False)


def test_once_the_base_has_governance_adopting_merges_first(app):
    app.write({"kiosk.py": UNFOLLOWED})
    app.commit()
    app.adopt(*WHO)
    app.merge()
    first = app.thresholds

    assert "run this command again" in app.adopt("--value", "0.45").text
    assert (app.thresholds, len(app.governance["adopting"])) == (first, 2)
    app.git("switch", "-qc", "adopting")
    app.merge()
    app.adopt("--value", "0.45")
    assert app.thresholds == first, "it is committed, but the main branch does not have it"

    app.git("switch", "-qC", "main")
    assert "agcheck approve" not in app.adopt("--value", "0.45").text
    assert sorted(app.thresholds) == sorted(app.governance["adopting"])
    assert (app.blocking(), app.run("scan").code) == ([], 0)


def test_adoption_is_no_way_to_change_a_value(app):
    app.adopt(*WHO)
    app.merge()
    app.replace("login.py", "0.5", "0.7")
    app.adopt()
    app.approve()
    assert "call-differs" in app.blocking()

    app.git("commit", "-qm", "Governance alone", "policies")
    app.adopt()
    assert len(app.thresholds) == 2
    assert app.blocking() != []


def test_in_a_folder_of_a_larger_repository_or_outside_git(tmp_path):
    app = Application(tmp_path / "all", {"services/door/login.py": compare_faces()})
    assert app.adopt(*WHO, "--root", "services/door").text.endswith("--root services/door")
    assert app.run("approve", "policies/governance.yaml", "--by", AUTHORITY, "--root", "services/door").code == 0
    assert app.run("check", "--base", "HEAD", "--root", "services/door").code == 0
    assert (app.root / ".github/workflows/agcheck-services-door.yml").exists()

    (tmp_path / "loose").mkdir()
    (tmp_path / "loose/login.py").write_text(compare_faces())
    assert agcheck("adopt", *WHO, cwd=tmp_path / "loose").code == 0
    assert agcheck("scan", tmp_path / "loose").code == 0
