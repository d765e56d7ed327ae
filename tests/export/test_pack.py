import csv
import hashlib
import io
import json
import random
import shutil
import subprocess
import warnings
import zipfile
from datetime import date

import pytest

from tests.support.bank import CHIEF, ID, MONTHS, TODAY, Bank, validation
from tests.support.cli import agcheck, installed

MINUTES = b"%PDF-1.7 \xff minutes"
FIRST_REASON = "An impostor costs more than a second attempt does."


def export(bank, path, *arguments):
    run = bank.run("audit", "--export", path, *arguments)
    assert run.code in (0, 1), run.err
    return run


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rezipped(path, files, method=zipfile.ZIP_STORED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def table(files, name, **wanted):
    rows = csv.DictReader(io.StringIO(files[f"tables/{name}.csv"].decode("utf-8-sig"), newline=""))
    return [row for row in rows if all(row[column] == value for column, value in wanted.items())]


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    """A bank with an attachment, a superseded validation and a rewritten rationale, and its pack."""
    bank = Bank.build(tmp_path_factory.mktemp("exported") / "bank")
    attachment = {"file": "evidence/attachments/minutes.pdf", "sha256": hashlib.sha256(MINUTES).hexdigest()}
    bank.write(attachment["file"], MINUTES)
    bank.write("deploy/values.yaml", bank.read("deploy/values.yaml") + "token: kept-out-of-packs\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GIT_COMMITTER_DATE", "2026-06-05T12:00:00Z")
        bank.commit("Go live")
        bank["rationale"]["justification"] = "Fraud has risen."
        bank.approve("rationale")
        corrected = validation(TODAY, supersedes="annual", reason="A miscount.", attachments=[attachment])
        bank.add("validation", "corrected", corrected)
        bank.row(("validation", "corrected"), "age", "65+")["false_non_matches"] = 250
        bank.row(("validation", "corrected"), "age", "18-64")["false_non_matches"] = 150
        bank.approve(("validation", "corrected"))
        patch.setenv("GIT_COMMITTER_DATE", "2026-06-20T12:00:00Z")
        bank.commit("Correct")
    path = bank.root.parent / "pack.zip"
    assert export(bank, path).code == 0
    return bank, path, contents(path)


def test_the_pack_holds_the_documents_as_they_are_and_no_configuration(exported):
    bank, _, files = exported
    tracked = bank.git("ls-files", "policies", "evidence").splitlines()
    held = {name.removeprefix("repository/"): data for name, data in files.items() if name.startswith("repository/")}
    assert held == {path: (bank.root / path).read_bytes() for path in tracked}
    assert MINUTES in held.values()
    assert not any(b"kept-out-of-packs" in content for content in files.values())
    assert json.loads(files["report.json"])["score"] == 2
    assert b"Synthetic Bank" in files["report.html"]


def test_earlier_versions_and_first_commits(exported):
    bank, _, files = exported
    first, second = bank.git("rev-list", "--reverse", "HEAD").split()
    [old] = [name for name in files if name.startswith("history/")]
    assert old == f"history/rationale/{ID}/001-2026-06-05-{first[:12]}.yaml"
    assert FIRST_REASON.encode() in files[old]
    [rationale] = table(files, "documents", kind="rationale", standing="current")
    assert (rationale["first_commit"], rationale["version_commit"]) == (first, second)
    rows = table(files, "documents", kind="validation")
    assert {row["id"]: (row["standing"], row["first_committed"]) for row in rows} == {
        "launch": ("in force", "2026-06-05"),
        "annual": ("superseded by corrected", "2026-06-05"),
        "corrected": ("in force", "2026-06-20"),
    }


def test_the_eight_kinds_of_evidence(exported):
    files = exported[2]

    def cells(name, columns, **wanted):
        [row] = table(files, name, **wanted)
        return [row[column] for column in columns.split()]

    assert cells("1-rationales", "pass_mark target_fmr actual_fnmr approved_by") == ["0.41", "0.001", "0.02", CHIEF]
    assert cells("2-error-rates", "fnmr fmr figures", validation="corrected", group="65+") == [
        "0.025",
        "0.0005",
        "reported",
    ]
    low, high = map(float, cells("2-error-rates", "fnmr_low fnmr_high", validation="corrected", group="65+"))
    assert (low, high) == pytest.approx((0.02203, 0.02825), abs=1e-5)  # Clopper-Pearson for 250 in 10,000
    ratio = cells("2-disparity", "highest ratio limit within_limit", validation="corrected", metric="fnmr", among="age")
    assert ratio == ["age 65+", "1.666666667", "2", "yes"]
    assert cells("3-composition", "subjects share population_share ratio", group="darker") == [
        "10000",
        "0.5",
        "0.5",
        "1",
    ]
    assert [row["kind"] for row in table(files, "4-disparity-limits", fmr_limit="2")] == ["governance", "recalibration"]
    assert [row["record"] for row in table(files, "5-monitoring", group="female", fnmr="0.02", alerts="")] == MONTHS
    assert cells("6-recalibrations", "trigger decision approved_on") == ["scheduled", "unchanged", "2026-02-15"]
    assert cells("7-fallback-use", "needed among times_overall", record="2026-05", group="male") == ["40", "8000", "1"]
    assert cells("7-fallback-reviews", "conclusion") == ["Use is even."]
    assert cells("8-escalations", "escalated accepted median_seconds", record="2026-05") == ["380", "360", "240"]
    for name in (name for name in files if name.endswith(".csv")):
        assert len({len(row) for row in csv.reader(io.StringIO(files[name].decode(), newline=""))}) == 1, name


def test_the_same_inputs_give_the_same_bytes(exported, tmp_path):
    bank, path, _ = exported
    subprocess.run(["git", "clone", "-q", bank.root, tmp_path / "clone"], check=True)
    elsewhere = {"PYTHONHASHSEED": "7", "TZ": "Pacific/Kiritimati", "COLUMNS": "50", "LC_ALL": "C"}
    run = installed("audit", "--as-of", TODAY, "--export", "../again.zip", cwd=tmp_path / "clone", env=elsewhere)
    assert (tmp_path / "again.zip").read_bytes() == path.read_bytes()
    assert hashlib.sha256(path.read_bytes()).hexdigest() in run.err


def test_it_verifies_with_no_repository(exported, tmp_path):
    path = shutil.copy(exported[1], tmp_path / "evidence")
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    run = agcheck("verify", "evidence", cwd=tmp_path)
    assert (run.code, digest in run.out, "does not show who made the pack" in run.text) == (0, True, True)
    assert agcheck("verify", path, "--digest", digest).code == 0
    assert agcheck("verify", path, "--key", "someone.pub").code == 2


@pytest.mark.tools("sha256sum")
def test_sha256sum_checks_it_once_unpacked(exported, tmp_path):
    shutil.unpack_archive(exported[1], tmp_path)
    done = subprocess.run(["sha256sum", "-c", "SHA256SUMS"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout.count(": OK")) == (0, len(exported[2]) - 2)


def test_any_one_file_changed_removed_or_added_is_named(exported, tmp_path):
    files = exported[2]
    assert agcheck("verify", rezipped(tmp_path / "same.zip", files | {"tables/": b""})).code == 0
    for name, content in files.items():
        middle = len(content) // 2
        cases = {
            f"{name} was changed": files
            | {name: content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]},
            f"{name} was removed": {other: files[other] for other in files if other != name},
            f"{name}.bak was added": files | {f"{name}.bak": content},
        }
        for problem, altered in cases.items():
            run = agcheck("verify", rezipped(tmp_path / "altered.zip", altered))
            assert (run.code, problem in run.text, run.out.count("error:")) == (1, True, 1), problem


@pytest.mark.parametrize(("old", "new"), [(b'"score": 2', b'"score": 3'), (b"\n}", b"}"), (b'"files"', b'"lines"')])
def test_the_manifest_covers_itself(exported, tmp_path, old, new):
    files = exported[2]
    altered = files | {"manifest.json": files["manifest.json"].replace(old, new)}
    assert "manifest.json was changed" in agcheck("verify", rezipped(tmp_path / "altered.zip", altered)).text


def test_a_whole_new_pack_fails_against_the_recorded_digest(exported, bank, tmp_path):
    export(bank, tmp_path / "other.zip")
    recorded = hashlib.sha256(exported[1].read_bytes()).hexdigest()
    assert [agcheck("verify", tmp_path / "other.zip", *more).code for more in ((), ("--digest", recorded))] == [0, 1]


def test_a_second_entry_of_one_name(exported, tmp_path):
    path = shutil.copy(exported[1], tmp_path / "twice.zip")
    with zipfile.ZipFile(path, "a") as archive, warnings.catch_warnings(action="ignore"):
        archive.writestr("report.json", exported[2]["report.json"])
    run = agcheck("verify", path)
    assert (run.code, "report.json is in the pack more than once" in run.text) == (1, True)


def test_an_archive_that_would_swell_is_refused(exported, tmp_path):
    swollen = rezipped(tmp_path / "swollen.zip", exported[2] | {"zeros": bytes(80 << 20)}, zipfile.ZIP_DEFLATED)
    other_method = rezipped(tmp_path / "bzip.zip", {"manifest.json": b"{}"}, zipfile.ZIP_BZIP2)
    for path, words in ((swollen, "would unpack to 80 MiB"), (other_method, "other than deflate")):
        run = agcheck("verify", path)
        assert (run.code, words in run.text) == (2, True)


def test_a_damaged_copy(exported, tmp_path):
    good, path = exported[1].read_bytes(), tmp_path / "damaged.zip"
    path.write_bytes(good[: len(good) // 2])
    assert "not a whole ZIP file" in agcheck("verify", path).text
    path.write_bytes(good[:100] + bytes(20) + good[120:])
    assert "README.txt was changed" in agcheck("verify", path).text


def test_any_damage_is_answered_without_a_traceback(exported, tmp_path):
    good, path, rng = exported[1].read_bytes(), tmp_path / "damaged.zip", random.Random(6)
    recorded, directory = hashlib.sha256(good).hexdigest(), good.index(b"PK\x01\x02")
    for _ in range(60):
        damaged = bytearray(good)
        damaged[rng.randrange(rng.choice([0, directory, len(good) - 22]), len(good))] ^= rng.randrange(1, 256)
        path.write_bytes(damaged)
        assert agcheck("verify", path, "--digest", recorded).code in (1, 2)


def test_it_is_written_when_the_audit_fails(bank, tmp_path):
    bank.commit()
    deleted = bank.read(bank.path(("monitoring", "2026-05")))
    bank.remove(("monitoring", "2026-05"))
    bank.write(bank.path("dataset"), "kind: dataset\nid: [\n")
    assert export(bank, tmp_path / "pack.zip").code == 1
    files = contents(tmp_path / "pack.zip")
    assert files[f"repository/{bank.path('dataset')}"] == b"kind: dataset\nid: [\n"
    assert files[table(files, "documents", id="2026-05")[0]["file"]].decode() == deleted
    assert table(files, "findings", code="record-removed", blocking="yes")
    run = agcheck("verify", tmp_path / "pack.zip")
    assert (run.code, "blocked as of" in run.text, "uncommitted changes" in run.text) == (0, True, True)


@pytest.mark.parametrize("text", ["=1+1", "+1+1", "-1+1", "@SUM(A1)", "fine;=1+1", 'fine\n=1+1,"=2'])
def test_cells_stay_text(bank, tmp_path, text):
    bank["rationale"]["justification"] = bank["dataset"]["supplier"] = bank["fallback-review"]["conclusion"] = text
    bank["threshold"]["review_floor"] = -0.2
    export(bank, tmp_path / "pack.zip")
    files = contents(tmp_path / "pack.zip")
    [row] = table(files, "1-rationales")
    assert (row["justification"].replace("'", "").split(), row["review_floor"]) == (text.split(), "-0.2")
    for name in (name for name in files if name.endswith(".csv")):
        for separator in ",;":
            rows = csv.reader(io.StringIO(files[name].decode("utf-8-sig"), newline=""), delimiter=separator)
            assert {cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))} <= {"-0.2"}


def test_a_record_cannot_pull_in_a_file_that_it_cannot_name_by_digest(bank, tmp_path):
    bank.write(".env", "TOKEN=kept-out-of-packs\n")
    bank["dataset"]["attachments"] = [{"file": ".env", "sha256": "0" * 64}]
    export(bank, tmp_path / "pack.zip")
    assert "repository/.env" not in contents(tmp_path / "pack.zip")


def test_odd_file_names_unpack_anywhere(bank, tmp_path):
    (bank.root / bank.path("dataset")).rename(bank.root / "evidence/x..\\café: a\nb.yaml")
    assert export(bank, tmp_path / "pack.zip").code == 0
    assert "repository/evidence/x..%5Ccafé%3A a%0Ab.yaml" in contents(tmp_path / "pack.zip")
    assert agcheck("verify", tmp_path / "pack.zip").code == 0


def test_a_shallow_clone_claims_no_first_commits(exported, tmp_path):
    subprocess.run(["git", "clone", "-q", "--depth=1", exported[0].root.as_uri(), tmp_path / "clone"], check=True)
    agcheck("audit", "--as-of", TODAY, "--export", "../pack.zip", cwd=tmp_path / "clone")
    files = contents(tmp_path / "pack.zip")
    assert {row["first_committed"] for row in table(files, "documents")} == {""}
    assert b"shallow" in files["README.txt"]


def test_a_pack_of_the_past_holds_nothing_later(exported, tmp_path):
    agcheck("audit", "--at", date(2026, 6, 10), "--export", tmp_path / "then.zip", cwd=exported[0].root)
    files = contents(tmp_path / "then.zip")
    assert table(files, "1-rationales")[0]["justification"] == FIRST_REASON
    assert not any(b"Fraud has risen" in content or b"A miscount" in content for content in files.values())
