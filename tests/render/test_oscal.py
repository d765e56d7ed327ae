import json
import re
import subprocess
from datetime import date

import pytest
from markdown_it import MarkdownIt

from tests.support.bank import ID
from tests.support.cli import OUTSIDE, PROJECT, agcheck

OSCAL = ("audit", "--format", "oscal")
REASON = "*Soon* <b>{{ insert: param, x }}</b> [a](b)\n# On order"


@pytest.fixture
def troubled(bank):
    """8.3 fails, 8.4 is waived, and a file with an awkward name is invalid."""
    bank.row(("validation", "annual"), "age", "65+")["false_non_matches"] = 350
    bank.row(("validation", "annual"), "age", "18-64")["false_non_matches"] = 50
    waiver = {"threshold": ID, "code": "month-missing", "reason": REASON, "expires": date(2026, 8, 1)}
    bank.add("waiver", "age", waiver)
    bank.approve("waiver")
    bank.remove(("monitoring", "2026-01"))
    bank["threshold"]["title"] = "Line one\nline two"
    bank.write("policies/é 100%.yaml", "kind: external-audit\nformat: 1\nid: a\n")
    return bank.run(*OSCAL)


@pytest.fixture
def files(troubled, bank, example, tmp_path):
    runs = {
        "troubled": troubled,
        "documents": bank.run("validate", "--format", "oscal"),
        "example": agcheck(*OSCAL, "--root", example),
        "scenario": agcheck(*OSCAL, "--root", PROJECT / "examples/scenario-a"),
    }
    for name, run in runs.items():
        (tmp_path / f"{name}.json").write_text(run.out)
    return [tmp_path / f"{name}.json" for name in runs]


@pytest.mark.outside_data
@pytest.mark.tools("check-jsonschema")
def test_it_meets_nists_schema(files):
    schema = OUTSIDE / "contracts/oscal_assessment-results_schema-1.2.3.json"
    done = subprocess.run(["check-jsonschema", "--schemafile", schema, *files], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.tools("trestle")
def test_trestle_imports_it(troubled, tmp_path):
    (tmp_path / "report.json").write_text(troubled.out)
    (workspace := tmp_path / "workspace").mkdir()
    for command in (["init", "--local"], ["import", "-f", tmp_path / "report.json", "-o", "audit"]):
        done = subprocess.run(["trestle", *command], cwd=workspace, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
    imported = json.loads((workspace / "assessment-results/audit/assessment-results.json").read_text())
    assert states(imported) == states(troubled.json)


def states(document):
    targets = (finding["target"] for finding in document["assessment-results"]["results"][0]["findings"])
    return {target["target-id"]: target["status"]["state"] for target in targets}


def test_a_conforming_threshold_satisfies_all_eight_tests(bank):
    found = states(bank.run(*OSCAL).json)
    assert [found[f"ag-676-8.{n}"] for n in range(1, 9)] == ["satisfied"] * 8


def test_a_waiver_is_an_approved_deviation_and_satisfies_nothing(troubled):
    assert troubled.code == 1
    assert states(troubled.json)["ag-676-8.3"] == states(troubled.json)["ag-676-8.4"] == "not-satisfied"
    risks = {risk["title"]: risk for risk in troubled.json["assessment-results"]["results"][0]["risks"]}
    assert risks["8.3 fnmr-disparity"]["status"] == "open"
    waived = risks["8.4 month-missing"]
    assert (waived["status"], waived["deadline"]) == ("deviation-approved", "2026-08-01T23:59:59Z")
    reason = waived["remediations"][0]["description"]
    assert "{{" not in reason
    assert MarkdownIt().render(reason).startswith("<p>*Soon* &lt;b&gt;{{ insert: param, x }}&lt;/b&gt; [a](b)")


def test_uuids_are_unique_and_every_reference_resolves(troubled, bank):
    defined = re.findall(r'"uuid": "(.+?)"', troubled.out)
    used = set(re.findall(r'(?:-uuid": "|"href": "#)(.+?)"', troubled.out))
    assert len(set(defined)) == len(defined)
    assert used and used <= set(defined)
    assert not any(uuid in bank.run(*OSCAL, day=date(2026, 6, 21)).out for uuid in defined)
