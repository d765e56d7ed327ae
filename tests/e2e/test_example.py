"""The synthetic example, at the real date: from its data to a verified release."""

import json
import re
import shutil
import subprocess
import zipfile

import pytest

from tests.support.bank import blocking, found
from tests.support.cli import agcheck, installed

ID = "phone-banking"


def document(root, kind):
    """The threshold's last record of a kind, by name."""
    return max((root / "evidence" / ID / kind).iterdir())


@pytest.fixture
def small(example, tmp_path):
    """The example with two records that name data: a validation and a month. The others are as reported."""
    root = shutil.copytree(example, tmp_path / "example")
    kept = min((root / "evidence" / ID / "validation").iterdir()), document(root, "monitoring")
    for path in root.glob("evidence/*/monitoring/*.yaml"):
        if path not in kept:
            path.write_text(re.sub(r"(?m)^source:.*\n(?: .*\n)*", "", path.read_text()))
    return root, dict(zip(("validation", "monitoring"), kept, strict=True))


def audit(root, *arguments):
    run = agcheck("audit", "--root", root, "--format", "json", *arguments)
    assert run.code == int(run.json["blocked"]), run.err
    return run.json


def nudge(path, key):
    """Lower the last figure of that name by one, which leaves the record valid and conforming."""
    *_, last = re.finditer(rf"\b{key}: (\d+)", text := path.read_text())
    path.write_text(text[: last.start(1)] + str(int(last[1]) - 1) + text[last.end(1) :])
    return int(last[1])


def test_a_signed_release(example, keys, tmp_path):
    root = shutil.copytree(example, tmp_path / "example")
    for command in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "Go live"]):
        subprocess.run(["git", *command], cwd=root, check=True)
    run = installed("gate", "--attest", "release.json", "--key", keys / "pipeline", cwd=root)
    assert run.code == 0, run.text
    assert installed("verify", "release.json", "--key", keys / "pipeline.pub", cwd=root).code == 0
    assert agcheck("gate", cwd=root).code == 0


def test_the_data_confirms_the_records(small, tmp_path):
    root, records = small
    (root / "data").rename(tmp_path / "elsewhere")
    for number, path in enumerate(list((tmp_path / "elsewhere").iterdir())):
        path.rename(path.with_stem(f"renamed-{number}"))
    report = audit(root, "--data", tmp_path / "elsewhere", "--export", tmp_path / "pack.zip")
    assert (blocking(report), report["score"]) == ([], 2)
    assert "5 records confirmed" in report["notes"][-1]
    with zipfile.ZipFile(tmp_path / "pack.zip") as pack:
        assert b",recomputed," in pack.read("tables/2-error-rates.csv")
        assert json.loads(pack.read("manifest.json"))["commit"] is None
    for path in records.values():
        assert agcheck("verify", path, "--data", tmp_path / "elsewhere").code == 0


@pytest.mark.parametrize(("kind", "key", "test"), [("validation", "impostor", "8.3"), ("monitoring", "users", "8.4")])
def test_a_figure_that_differs_blocks_and_costs_the_score(small, kind, key, test):
    root, records = small
    right = nudge(records[kind], key)
    assert audit(root)["score"] == 2
    report = audit(root, "--data", root / "data")
    [finding] = found(report, "not-reproduced")
    assert (finding["blocking"], finding["threshold"], root / finding["file"]) == (True, ID, records[kind])
    assert str(right) in finding["message"]
    assert [(one["score"], one["rules"][test]) for one in report["thresholds"]] == [(1, "inconclusive"), (2, "pass")]
    run = agcheck("verify", records[kind], "--data", root / "data")
    assert (run.code, str(right) in run.text) == (1, True)


def test_data_that_is_not_there_is_no_pass(small, tmp_path):
    root, records = small
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / f"{ID}-log.parquet").write_text("another file of the same name")
    report = audit(root, "--data", tmp_path / "data")
    assert (blocking(report), report["score"]) == (["not-reproduced"], 2)
    assert any(f"{ID}-log.parquet" in finding["message"] for finding in found(report, "not-reproduced"))
    assert [agcheck("verify", path, "--data", tmp_path / "data").code for path in records.values()] == [1, 1]
    assert agcheck("audit", "--root", root, "--data", tmp_path / "absent").code == 2


def test_a_validation_is_checked_without_its_repository(small, tmp_path):
    root, records = small
    run = agcheck("verify", shutil.copy(records["validation"], tmp_path), "--data", root / "data")
    assert (run.code, "was not compared" in run.text) == (0, True)


def test_reported_figures_cannot_be_recomputed(bank, tmp_path):
    assert blocking(bank.report("audit", "--data", tmp_path)) == ["not-reproduced"]
    for kind, words in (("validation", "reported figures"), ("threshold", "only validations")):
        run = agcheck("verify", bank.root / bank.path(kind), "--data", tmp_path)
        assert (run.code, words in run.text) == (2, True)
