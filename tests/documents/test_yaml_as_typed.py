"""The YAML that people really bring: each spelling gives the clean file's result, or an error at its line."""

import os
from fractions import Fraction

import pytest

from checker.documents import yaml_reader
from checker.documents.parsing import parse
from tests.support.bank import blocking, found
from tests.support.cli import agcheck

CLEAN = ("validation", "annual")


def only_error(bank, command="validate"):
    (finding,) = [finding for finding in bank.report(command)["findings"] if finding["outcome"] == "fail"]
    return finding


@pytest.mark.parametrize(
    "typed", ["0.001", "1e-3", "1E-03", ".001", "0.1%", "0.10 %", "1:1000", "1 in 1,000", "1/1 000"]
)
def test_every_spelling_of_a_rate_keeps_the_approval(bank, typed):
    bank.replace(bank.path("rationale"), "targets: {fmr: 0.1%, fnmr: 3%}", f"targets:\n  fmr: {typed}\n  fnmr: 3%")
    assert parse(bank.read(bank.path("rationale")).encode()).targets.fmr.value == Fraction(1, 1000)
    assert bank.report()["findings"] == []


@pytest.mark.parametrize("typed", ["2", "2.0", "2:1", "2 :1", "2x", '"2"'])
def test_every_spelling_of_a_limit(bank, typed):
    bank.replace(bank.path("governance"), "  fmr: 2\n", f"  fmr: {typed}\n")
    assert bank.report()["findings"] == []


def test_a_ratio_inside_braces_which_only_yaml_1_2_allows(bank):
    bank.replace(bank.path("recalibration"), "{fmr: 2, fnmr: 2}", "{fmr: 2:1, fnmr: 2:1}")
    assert bank.report()["findings"] == []


@pytest.mark.parametrize(
    "typed", ["1.10", "25921e05", "NO", "65+", "18-29", "010", "0x1F", "true", "2026-01-01", ".nan"]
)
def test_text_stays_as_typed(tmp_path, typed):
    text = f"kind: dataset\nformat: 1\nid: d\ndate: 2026-01-01\norigin: own\nsupplier: {typed}\nsubjects: 5\n"
    text += f"groups:\n  age:\n    {typed}: 5\n"
    document = parse(text.encode())
    assert (document.supplier, list(document.groups["age"])) == (typed, [typed])
    (tmp_path / "dataset.yaml").write_text(text)
    assert agcheck("validate", tmp_path / "dataset.yaml").code == 0


def test_groups_and_attributes_match_across_spellings(bank):
    bank.replace(bank.path("dataset"), "female", "Female")
    bank.replace(bank.path("dataset"), "skin_tone", "Skin Tone")
    bank.replace(bank.path("population"), "female", '"female "')
    bank.replace(bank.path(CLEAN), "18-64", "18\u201364")
    assert bank.report()["findings"] == []


def test_one_group_in_two_spellings_is_refused(bank):
    bank.replace(bank.path("dataset"), " male:", " FEMALE:")
    assert "twice" in only_error(bank)["message"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: f"---\n{text}...\n".encode(),
        lambda text: f"%YAML 1.2\n---\n{text}".encode(),
        lambda text: f"# Çà et là, 声紋\n{text}".rstrip().encode(),
    ],
    ids=["bom", "crlf", "utf-16", "markers", "directive", "accents"],
)
def test_files_as_saved_can_be_checked_and_approved(bank, save):
    clean = bank.report()
    for key in bank.documents:
        bank.write(bank.path(key), save(bank.read(bank.path(key))))
    assert bank.report() == clean
    assert bank.run("approve", bank.path("rationale"), "--by", "Head of compliance").code == 0
    assert bank.report() == clean


def test_any_script_and_either_ending(bank):
    bank["threshold"]["title"] = "تسجيل الدخول 声紋 Ünï"
    bank.save()
    (bank.root / bank.path("threshold")).rename(bank.root / "policies/вход.YML")
    assert "声紋 Ünï" in bank.run("audit").out


def test_anchors_and_merge_keys(bank):
    counts = "subjects: 10000, genuine: 10000, false_non_matches: 200, impostor: 200000, false_matches: 100"
    text = bank.read(bank.path(CLEAN)).replace(counts, "<<: *even")
    bank.write(bank.path(CLEAN), text.replace("<<: *even", f"<<: &even {{{counts}}}", 1))
    assert bank.read(bank.path(CLEAN)).count("*even") == 11
    assert bank.report()["findings"] == []


@pytest.mark.parametrize(
    ("key", "old", "new", "said"),
    [
        ("threshold", "live_since: 2025-03-01", "live_since: 2026-02-30", "not a day"),
        ("threshold", "live_since: 2025-03-01", "live_since: 03/04/2026", "year-month-day"),
        ("threshold", "pass_mark: 0.41", "pass_mark: .nan", "not a number"),
        ("threshold", "pass_mark: 0.41", "pass_mark: 0,41", "not a comma"),
        ("threshold", "pass_mark: 0.41", "pass_mark: 41", "outside the scale"),
        ("threshold", "pass_mark: 0.41", "pass_mark: [0.41]", "single value"),
        ("threshold", "pass_mark: 0.41", "pass_mark:", "blank"),
        ("threshold", 'within: "15m"}', "within: 1M}", "length of time"),
        ("rationale", "fnmr: 3%}", "fnmr: 5}", "`5%`"),
        ("rationale", "fnmr: 3%}", "fnmr: 1}", "`1%`"),
        ("rationale", "fnmr: 3%}", "fnmr: 1 in 10.000}", "thousands"),
        ("rationale", "fnmr: 3%}", "fnmr: 1 in 10,000}", "comma"),
        ("rationale", "fnmr: 3%}", "fnmr: 9,2%}", "comma"),
        ("rationale", "{fmr: 0.1%,", "{fmr: 0.1,", "`0.1%` or `10%`"),
        ("rationale", "fnmr: 3%}", "frr: 3%}", "did you mean `fnmr`"),
        ("validation", "false_matches: 200", "fmr: 0.0%", "may hide errors"),
        ("validation", "false_matches: 200", "false_matches: 0.05%", "not a count"),
        (
            "validation",
            "darker, subjects: 10000, genuine: 10000, false_non_matches: 200",
            "darker, genuine: 10000, fnmr: 0.9",
            "darker alone",
        ),
        ("governance", "role: Risk", "role: <role>", "placeholder"),
        ("dataset", "subjects: 20000", "subjects: 20.000", "whole number"),
        ("threshold", "mode: verification", "modality: face", "twice"),
        ("threshold", "title: Voice login", "title: !!python/object:os.system x", "tag"),
        ("threshold", "title: Voice login", "title: !Ref other", "tag"),
        ("threshold", "mode: verification", "--- # A second", "second document"),
        ("threshold", "title: Voice login", "title: *nowhere", "anchor"),
        ("threshold", "title: Voice login", "title: Login: voice", "not valid YAML"),
        ("threshold", "  after_failures: 3", "\tafter_failures: 3", "not valid YAML"),
        ("threshold", "title: Voice login", "title: a\x07b", "forbids"),
        ("threshold", "pass_mark: 0.41", "pas_mark: 0.41", "did you mean `pass_mark`"),
        ("threshold", "kind: threshold", "kind: treshold", "did you mean `threshold`"),
        ("threshold", "status: production", "status: Production", "did you mean `production`"),
        ("threshold", "population: customers", "population: costumers", "did you mean `customers`"),
        ("threshold", "file: deploy/values.yaml", "file: deploy/../..", "leaves the repository"),
        ("threshold", "file: deploy/values.yaml", "file: /etc/hostname", "leaves the repository"),
        ("threshold", "format: 1", "format: 2", "newer"),
    ],
)
def test_an_error_is_at_its_line_and_names_the_cause(bank, key, old, new, said):
    bank.replace(bank.path(key), old, new)
    finding = only_error(bank)
    assert said in finding["message"]
    assert (finding["file"], new in bank.line_of(finding)) == (bank.path(key), True)


def test_a_newer_format_says_only_to_upgrade(bank):
    bank.write("policies/new.yaml", "kind: hologram\nformat: 2\nid: a\nshiny: true\n")
    assert only_error(bank)["remedy"] == "Upgrade agcheck"


@pytest.mark.parametrize("text", ["", "# Only a comment\n", "---\n", "- a list\n", "words\n"])
def test_a_file_without_a_document(bank, text):
    bank.write("evidence/nothing.yaml", text)
    finding = only_error(bank, "check")
    assert (finding["file"], finding["line"]) == ("evidence/nothing.yaml", 1)


def test_windows_1252_is_named_as_the_cause(bank):
    bank.write(bank.path("threshold"), bank.read(bank.path("threshold")).replace("Voice", "Voïce").encode("cp1252"))
    finding = only_error(bank)
    assert ("UTF-8" in finding["message"], finding["line"]) == (True, 4)


@pytest.mark.parametrize("name", ["evidence/link.yaml", "evidence/folder", "evidence"])
def test_links_are_refused_and_not_read(bank, tmp_path, name):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "secret.yaml").write_text("kind: a-secret-word\n")
    if name == "evidence":
        (bank.root / name).rename(tmp_path / "elsewhere")
    (bank.root / name).symlink_to(outside / "secret.yaml" if name.endswith("yaml") else outside)
    run = bank.run("check", "--format", "json")
    assert (run.code, found(run.json, "unreadable-file")[0]["file"]) == (1, name)
    assert "a-secret-word" not in run.out


def test_a_pipe_is_not_waited_for(bank):
    os.mkfifo(bank.root / "evidence/pipe.yaml")
    assert blocking(bank.report()) == ["unreadable-file"]


def test_the_limits_leave_room_right_up_to_them(bank):
    path = bank.path("threshold")
    nested = "{a: " * (yaml_reader.MAX_DEPTH - 1) + "1" + "}" * (yaml_reader.MAX_DEPTH - 1)
    text = bank.read(path) + f"extra: {nested}\n#"
    bank.write(path, text.ljust(yaml_reader.MAX_BYTES, "."))
    assert bank.report()["findings"] == []


@pytest.mark.parametrize("command", ["validate", "check", "audit"])
@pytest.mark.parametrize("folders", [(), ("policies", "evidence")])
def test_nothing_to_check_exits_two(tmp_path, command, folders):
    for folder in (".git", *folders):
        (tmp_path / folder).mkdir()
    run = agcheck(command, cwd=tmp_path)
    assert (run.code, "nothing to check" in run.err, "agcheck init" in run.text) == (2, True, True)
