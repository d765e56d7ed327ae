"""`agcheck scan`."""

import shutil

import pytest

from tests.support.applications import WHO, Application, compare_faces
from tests.support.cli import agcheck, installed

KEYS = ("file", "line", "language", "matcher", "certainty", "value", "value_at", "vendor_default", "governed_by")


def rows(report, *keys):
    return [tuple(site[key] for key in keys) for site in report["sites"]]


@pytest.fixture
def app(tmp_path):
    files = {"door/own.py": compare_faces("tolerance=0.5"), "left_out.py": compare_faces()}
    return Application(tmp_path / "app", files)


def test_it_needs_neither_governance_nor_git(app):
    shutil.rmtree(app.root / ".git")
    before = app.contents()
    run = installed("scan", app.root, "--format", "json", env={"PATH": ""})
    assert (run.code, app.contents()) == (1, before)
    assert rows(run.json, *KEYS) == [
        ("door/own.py", 5, "Python", "face_recognition", "known", 0.5, "door/own.py:5", False, None),
        ("left_out.py", 5, "Python", "face_recognition", "known", 0.6, "left_out.py:5", True, None),
    ]
    assert (run.json["read"]["languages"], run.json["unread"]) == ({"Python": 2}, [])


def test_a_checkout_is_scanned_where_git_is_not_installed(app):
    run = installed("scan", app.root, "--format", "json", env={"PATH": ""})
    assert (run.code, run.err) == (1, "")
    assert len(run.json["sites"]) == 2


@pytest.mark.parametrize(
    ("argument", "value", "is_default"),
    [("tolerance=0.60", 0.6, True), ("tolerance=1", 1, False), ("tolerance=known.strictness()", None, False)],
)
def test_a_value_is_a_number_or_null(tmp_path, argument, value, is_default):
    report = Application(tmp_path, {"login.py": compare_faces(argument)}).scan()
    assert rows(report, "value", "vendor_default") == [(value, is_default)]


def test_the_text_gives_each_decision_then_what_was_read_then_the_next_step(app):
    text = app.run("scan").text
    parts = [
        "ungoverned[known] `face_recognition.compare_faces` decides at 0.5 --> door/own.py:5:",
        "decides at 0.6, the vendor's default --> left_out.py:5:",
        "Read 2 source files (2 Python)",
        "2 decisions are ungoverned; 1 runs at a vendor's default.",
        "agcheck adopt --organisation NAME --authority NAME",
    ]
    assert sorted(parts, key=text.index) == parts


@pytest.mark.parametrize("format", ["text", "json"])
def test_no_source_line_is_quoted(tmp_path, format):
    source = compare_faces("tolerance=lookup('hunter2')").replace("[0]", "[0]  # hunter2")
    app = Application(tmp_path, {"login.py": source, "broken.py": f"{source}\nkey = ('hunter2' def"})
    run = app.run("scan", "--format", format)
    assert (run.code, "login.py" in run.out, "hunter2" in run.out + run.err) == (1, True, False)


def test_it_passes_with_nothing_to_govern_and_says_what_it_could_not_read(tmp_path):
    app = Application(tmp_path, {"main.py": "print(1)\n", "lib/match.ex": "", "policies/post_policy.yaml": "a: 1\n"})
    run = app.run("scan")
    assert run.code == 0
    assert "1 source file in a language that the scan does not know (1 Elixir)" in run.text
    assert "invalid" not in run.text


def test_an_unread_file_is_no_pass(tmp_path):
    app = Application(tmp_path, {"login.py": compare_faces() + "# padding\n" * 1_000_000})
    run = app.run("scan", "--format", "json")
    assert (run.code, run.json["sites"], [entry["file"] for entry in run.json["unread"]]) == (1, [], ["login.py"])


@pytest.mark.parametrize("arguments", [("absent",), ("left_out.py",), ("--format", "sarif")])
def test_bad_usage_exits_two(app, arguments):
    run = app.run("scan", *arguments)
    assert (run.code, run.out) == (2, "")


def test_in_a_policy_repository_it_says_who_governs(app):
    app.adopt(*WHO)
    names = {threshold["callers"][0]: id for id, threshold in app.thresholds.items()}
    assert (app.run("scan").code, dict(rows(app.scan(), "file", "governed_by"))) == (0, names)

    app.replace("door/own.py", "0.5", "0.55")
    site = app.scan()["sites"][0]
    assert (app.run("scan").code, site["governed_by"], site["listed_by"]) == (1, None, names["door/own.py"])
    assert "the policy's pass mark is 0.5" in site["objection"]


def test_a_folder_of_a_policy_repository_gives_its_own_sites_with_paths_from_there(app):
    app.adopt(*WHO)
    app.write({"later.py": compare_faces()})
    run = agcheck("scan", app.root / "door", "--format", "json")
    assert (run.code, rows(run.json, "file", "value_at")) == (0, [("own.py", "own.py:5")])
    assert (run.json["read"]["sites"], run.json["read"]["governed"]) == (1, 1)


def test_a_folder_of_a_larger_checkout_counts_only_its_own_files(app):
    report = app.scan("door")
    assert (rows(report, "file"), report["read"]["source_files"]) == ([("own.py",)], 1)


def test_policies_in_one_folder_govern_the_whole_checkout(app):
    (app.root / "risk").mkdir()
    app.adopt(*WHO, "--root", "risk")
    assert [site["file"] for site in app.scan("risk")["sites"]] == ["../door/own.py", "../left_out.py"]
    assert [site["file"] for site in app.scan()["sites"]] == ["door/own.py", "left_out.py"]
    assert [app.run("scan", folder).code for folder in (".", "door", "risk")] == [0, 0, 0]


def test_it_takes_exclusions_and_catalogue_rows_from_governance(bank):
    call = {"function": "same_person", "modules": ["acme_faces"], "threshold": {"name": "cutoff"}}
    row = {"vendor": "Acme", "product": "Acme Faces", "default": 0.7, "source": "Its manual", "calls": [call]}
    bank["governance"] |= {"exclude": ["demos/"], "vendors": [row]}
    bank.write("demos/show.py", compare_faces())
    bank.write("door.py", "import acme_faces\n\nif acme_faces.same_person(a, b):\n    unlock()\n")
    bank.save()
    report = agcheck("scan", bank.root, "--format", "json").json
    assert rows(report, "file", "matcher", "value", "vendor_default") == [("door.py", "Acme Faces", 0.7, True)]
    assert report["excluded"] == ["demos/"]


def test_while_a_policy_is_invalid_nothing_counts_as_governed(app):
    app.adopt(*WHO)
    app.replace("policies/governance.yaml", "sector: other", "sector: shops")
    run = app.run("scan")
    assert (run.code, "2 decisions are ungoverned" in run.text, "agcheck validate" in run.text) == (1, True, True)
