"""Published scores, against counts made with other tools."""

import csv

import pytest

from tests.support import score_files as sf
from tests.support.cli import OUTSIDE, agcheck

pytestmark = pytest.mark.outside_data
DATA = OUTSIDE / "data"
VOXCELEB = [DATA / "voxceleb/scores.csv.gz", "--subjects", DATA / "voxceleb/speakers.csv", "--by=Gender"]
VOXCELEB += ["--by=Nationality", "--column=score=sc", "--column=label=lab", "--column=reference=ref_file"]
VOXCELEB += ["--column=probe=com_file", "--subject-pattern=^([^/]+)"]
GOVERNANCE = """\
kind: governance
format: 1
id: governance
organisation: Example Bank
sector: law-enforcement
authorities: [{name: Risk lead, role: Model risk}]
max_disparity: {fmr: 2, fnmr: 2, justification: The limit that the board agreed.}
"""


@pytest.mark.parametrize(("mark", "ratio"), [("-1.1", pytest.approx(65.07, abs=0.005)), ("-1.0", None)])
def test_voxceleb(mark, ratio):
    result = sf.evaluate(*VOXCELEB, mark=mark).json
    with (DATA / "voxceleb/expected.csv").open() as file:
        rows = [row for row in csv.reader(file) if row[0] == mark]
    keys = ("subjects", "impostor", "false_matches", "genuine", "false_non_matches")
    assert {
        (row.get("attribute", "all"), row.get("group", "all")): [row[key] for key in keys]
        for row in (result["overall"], *result["groups"])
    } == {(row[1].lower(), row[2]): list(map(int, row[3:])) for row in rows}
    assert result["disparity"]["fmr"]["ratio"] == ratio


def test_voxceleb_becomes_evidence_that_blocks(tmp_path):
    policy = sf.THRESHOLD.replace("min: 0, max: 1", "min: -2, max: 0").replace("0.5", "-1.1").replace("0.45", "-1.2")
    sf.save(tmp_path / "policies/login.yaml", policy)
    sf.save(tmp_path / "policies/governance.yaml", GOVERNANCE)
    counted = agcheck("new", "population", "users", "--from", DATA / "voxceleb/speakers.csv", cwd=tmp_path)
    assert counted.code == 0, counted.err
    written = agcheck("evaluate", *VOXCELEB, "--threshold", "login", "--format", "json", cwd=tmp_path).json["written"]
    dataset, validation = ((tmp_path / path).read_text() for path in written)
    assert "subjects: 1190" in dataset
    assert "false_matches: 7309" in validation
    assert "id1" not in dataset + validation
    agcheck("new", "rationale", "login", cwd=tmp_path)
    check = agcheck("check", "--format", "json", cwd=tmp_path)
    assert check.code == 1
    assert "65.07x" in next(found for found in check.json["findings"] if found["code"] == "fmr-disparity")["message"]


@pytest.mark.parametrize("name", ["dev-4col.txt", "dev-5col.txt"])
def test_bob_pairs(name):
    assert sf.counts(sf.evaluate(DATA / "bob" / name, "--layout", "bob", mark="0").json["overall"])[::2] == (390, 520)


def test_bob_searches():
    closed = sf.evaluate(DATA / "bob/scores-cmc-4col.txt", "--layout", "bob", "--searches", mark="-1500").json
    assert (closed["ranks"][:5], closed["overall"]["genuine"]) == ([76, 89, 96, 98, 100], 100)
    open_set = sf.evaluate(DATA / "bob/scores-cmc-4col-open-set-two-errors.txt", "--layout", "bob", "--searches").json
    assert (sf.counts(open_set["overall"]), open_set["ranks"][0]) == ((7, 1, 2, 1), 6)


def test_bob_distances_that_do_not_say_so():
    run = sf.evaluate(DATA / "bob/scores-nonorm-dev", "--layout", "bob", mark="4000")
    assert run.code == 2
    assert "--match-when" in run.text


@pytest.mark.parametrize(("mark", "counts"), [("0.40", (140, 2, 140, 5)), ("0.68", (140, 0, 140, 80))])
def test_deepface(mark, counts):
    options = "--column=score=VGG-Face_cosine", "--column=label=decision", "--match-when=at-most"
    result = sf.evaluate(DATA / "deepface/face-recognition-pivot.csv", *options, mark=mark).json
    assert sf.counts(result["overall"]) == counts
