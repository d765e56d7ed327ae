"""Real counts: a speaker verification model on VoxCeleb1-H, by gender and nationality."""

import csv
from datetime import date

import pytest

from tests.support.bank import MODEL, Bank, found
from tests.support.cli import OUTSIDE
from tests.support.rules import judged, outcome

pytestmark = pytest.mark.outside_data

COLUMNS = {"subjects": "reference_subjects", "genuine": "genuine_pairs", "impostor": "impostor_pairs"}
COLUMNS |= {"false_non_matches": "false_non_matches", "false_matches": "false_matches"}


def repository(folder, bank, mark):
    with (OUTSIDE / "data/voxceleb/expected.csv").open() as file:
        overall, *rows = (row for row in csv.DictReader(file) if row["threshold"] == mark)

    def counts(row):
        return {name: int(row[column]) for name, column in COLUMNS.items()}

    people = {}
    for row in rows:
        people.setdefault(row["attribute"], {})[row["group"]] = int(row["reference_subjects"])
    day, real = {"date": date(2026, 1, 1)}, Bank(folder / "voxceleb")
    real.add("governance", "governance", bank["governance"])
    scale = {"min": -2, "max": 0, "match_when": "at-least"}
    values = {"pass_mark": float(mark), "review_floor": -1.2, "score": scale, "deployments": []}
    real.add("threshold", "login", bank["threshold"] | values)
    attributes = {name: {"source": "VoxCeleb1", "counts": groups} for name, groups in people.items()}
    real.add("population", "customers", day | {"attributes": attributes})
    real.add("dataset", "vox", day | {"origin": "third-party", "supplier": "VGG", "subjects": 1190, "groups": people})
    groups = [{"attribute": row["attribute"], "group": row["group"], **counts(row)} for row in rows]
    test = {"model": MODEL, "pass_mark": float(mark), "dataset": "vox", "run_by": {"name": "Lab", "party": "own"}}
    real.add("validation", "vox", day | test | {"overall": counts(overall), "groups": groups})
    return real


def test_at_minus_1_1(tmp_path, bank):
    real = repository(tmp_path, bank, "-1.1")
    report = judged(real)
    [finding] = found(report, "fmr-disparity")
    assert "FMR differs 65.07x" in finding["message"]
    assert "11.5% for nationality Italy, against 0.177% for nationality Mexico" in finding["message"]
    assert "group: Italy" in real.line_of(finding)
    small = {"australia", "canada", "germany", "india", "ireland", "italy", "mexico", "new zealand", "norway"}
    assert sorted(one["group"] for one in found(report, "too-few-subjects")) == sorted(small)


def test_at_minus_1_0(tmp_path, bank):
    report = judged(repository(tmp_path, bank, "-1.0"))
    [finding] = found(report, "fmr-unbounded")
    assert "no false match for nationality Germany and nationality Mexico" in finding["message"]
    assert "will not clear it" in finding["message"]
    assert outcome(report, "8.3") == "fail"
