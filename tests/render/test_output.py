"""What holds of the HTML and OSCAL reports as files."""

import shutil

import pytest

from checker.rules.registry import RULES
from checker.rules.regulations import PROVISIONS
from tests.support.bank import TODAY
from tests.support.cli import agcheck, installed


def test_the_same_inputs_give_the_same_bytes_anywhere(bank, tmp_path):
    bank.remove(("monitoring", "2026-01"))
    bank.commit()
    written = []
    for seed, zone in (("1", "Pacific/Auckland"), ("2", "America/Lima")):
        root = shutil.copytree(bank.root, tmp_path / seed)
        formats = ("--format", "html", "--output", "oscal=oscal.json")
        run = installed("audit", "--as-of", TODAY, *formats, cwd=root, env={"PYTHONHASHSEED": seed, "TZ": zone})
        written.append((run.out, (root / "oscal.json").read_bytes()))
    assert written[0] == written[1]
    assert "Regulatory mapping" in written[0][0]


@pytest.mark.parametrize("command", ["validate", "check", "check --base HEAD", "gate"])
def test_every_command_can_write_both(bank, command):
    bank.commit()
    bank["threshold"]["review_floor"] = 0.35
    expected = agcheck(*command.split(), "--format", "json", cwd=bank.root)
    run = agcheck(*command.split(), "--format", "html", "--output", "oscal=oscal.json", cwd=bank.root)
    assert run.code == expected.code
    assert ('class="verdict bad"' in run.out) == expected.json["blocked"]
    for finding in expected.json["findings"]:
        assert f"<code>{finding['code']}</code>" in run.out
        assert f'"{finding["code"]}"' in bank.read("oscal.json")


def test_evidence_is_called_recomputed_only_when_its_data_agrees(example, tmp_path):
    root = shutil.copytree(example, tmp_path / "example")
    record = next(root.glob("evidence/phone-banking/validation/*annual*"))
    record.write_text(record.read_text().replace("overall:", "ranks: [1]\noverall:", 1))
    for file in (root / "data").rglob("*.*"):
        if file.name not in record.read_text() + record.with_name(record.name.replace("annual", "launch")).read_text():
            file.unlink()
    page = agcheck("audit", "--format", "html", "--data", root / "data", cwd=root).out
    assert "<b>Computed:</b> 12 monitoring records" in page
    assert f"<b>Contradicted:</b> {record.relative_to(root)}" in page
    assert f"<b>Recomputed:</b> {record.relative_to(root)}".replace("annual", "launch") in page


def test_the_mapping_names_real_rules():
    assert {rule for provision in PROVISIONS for rule in provision.rules} <= RULES.keys()
