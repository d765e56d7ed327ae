import subprocess

import pytest

from checker.documents.kinds import KINDS
from tests.support.cli import PROJECT, agcheck


def audit(root, *arguments):
    run = agcheck("audit", "--root", root, "--format", "json", *arguments)
    remarks = {finding["code"] for finding in run.json["findings"]} - {"history-unseen"}
    return run.code, run.json["score"], run.json["provisional"], remarks


def test_the_example_scores_two_today_and_recomputes_from_its_data(example):
    assert audit(example, "--data", example / "data") == (0, 2, False, set())
    assert len(list(example.glob("evidence/*/monitoring/*.yaml"))) == 2 * 13
    assert all(path.read_text().startswith("# Synthetic") for path in example.glob("[pe]*/**/*.yaml"))


@pytest.mark.parametrize("day", ["2028-02-29", "2029-03-01", "2031-12-31"])
def test_the_example_scores_two_on_any_day(tmp_path, day):
    assert agcheck("init", "--example", tmp_path, "--as-of", day).code == 0
    assert audit(tmp_path, "--as-of", day) == (0, 2, False, set())


def test_the_projects_own_copy_scores_two_on_its_date():
    run = agcheck("check", "--root", PROJECT, "--as-of", "2027-01-02", "--format", "json")
    assert (run.code, run.json["score"], run.json["findings"]) == (0, 2, [])


def test_the_projects_own_evidence_is_as_it_was_first_committed():
    assert audit(PROJECT, "--as-of", "2027-01-02")[:2] == (0, 2)


def test_the_example_never_mixes_with_real_documents(bank):
    before = sorted(bank.root.rglob("*"))
    assert agcheck("init", "--example", bank.root).code == 2
    assert sorted(bank.root.rglob("*")) == before


def test_init_again_refreshes_schemas_and_replaces_nothing_else(tmp_path):
    assert "policies/governance.yaml" in agcheck("init", cwd=tmp_path).out
    assert len(list(tmp_path.glob("schemas/*.schema.json"))) == len(KINDS)
    ours = [tmp_path / "policies/governance.yaml", tmp_path / ".github/workflows/agcheck.yml"]
    for path in (*ours, tmp_path / "schemas/waiver.schema.json"):
        path.write_text("edited")
    run = agcheck("init", "--owners", "@bank/risk", "--release", cwd=tmp_path)
    assert (run.code, [path.read_text() for path in ours]) == (0, ["edited", "edited"])
    assert (tmp_path / "schemas/waiver.schema.json").read_text() == agcheck("schema", "waiver").out
    assert "@bank/risk" in (tmp_path / ".github/CODEOWNERS").read_text()
    assert (tmp_path / ".github/workflows/agcheck-release.yml").exists()


def test_in_a_monorepo_the_workflow_goes_to_the_top_and_no_codeowners_is_shadowed(tmp_path):
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    (tmp_path / "CODEOWNERS").write_text("* @bank/all\n")
    run = agcheck("init", "risk/voice", "--owners", "@bank/risk", cwd=tmp_path)
    assert "CODEOWNERS was left alone" in run.text
    assert [path.name for path in (tmp_path / ".github").rglob("*.*")] == ["agcheck-risk-voice.yml"]


def test_a_package_name_is_not_a_place_to_install_from(tmp_path):
    assert agcheck("init", tmp_path, "--install-from", "agcheck").code == 2
    assert list(tmp_path.iterdir()) == []
