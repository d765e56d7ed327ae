"""Faults that other tools let through: each is refused, or counted and reported."""

import gzip
import random

import pytest

from tests.support import score_files as sf

PEOPLE = sf.people()
ROWS = sf.comparisons(PEOPLE)
CLEAN = sf.text(ROWS)


def rescored(change):
    return sf.text([(p, r, change(s), g) for p, r, s, g in ROWS])


REFUSED = {
    "distances as similarities": (rescored(lambda s: 1 - s), "", "--match-when at-most"),
    "similarities as distances": (CLEAN, "--match-when below", "--match-when at-least"),
    "0-100 against a mark of 0-1": (rescored(lambda s: s * 100), "", "--scale"),
    "0-100 against a scale of 0-1": (rescored(lambda s: s * 100), "--scale 0:1", "outside the scale of 0 to 1"),
    "0-1 against a mark of 0-100": (CLEAN, "--pass-mark 50", "another scale"),
    "0-1 against a scale of 0-100": (CLEAN, "--scale 0:100 --pass-mark 50", "the scale is 0 to 100"),
    "four columns and no header": (sf.text(ROWS, None, " "), "", "--layout"),
    "four columns of CSV and no header": (sf.text(ROWS, None), "", "--layout"),
    "the wrong layout": (sf.text([row[:3] for row in ROWS], None, " "), "--layout bob", "3 fields a line"),
    "a word for a score": (CLEAN + "a,b,timeout,0\n", "", "data row 241: the score `timeout`"),
    "an unknown label": (CLEAN + "a,b,0.3,maybe\n", "", "the label `maybe`"),
    "reversed labels": (sf.text([(*row[:3], 1 - row[3]) for row in ROWS]), "", "contradicts"),
    "an unclosed quote": (CLEAN.replace("\nperson003", '\n"person003', 1), "", "quotation mark"),
    "unquoted decimal commas": (CLEAN.replace(".", ",", 50), "", "50 rows without 4 fields"),
    "thousands or decimals": ('score,label\n"1,234",1\n987,0\n', "--pass-mark 1000", "decimals or thousands"),
    "nothing": ("", "", "is empty"),
    "only a header": (sf.text([]), "", "no rows"),
    "two score columns": ("score,Score,label\n1,1,1\n", "", "2 columns named `score`"),
    "a misspelt column": (CLEAN, "--column score=scor", "did you mean `score`"),
    "a misspelt role": (CLEAN, "--column scor=score", "ROLE=NAME"),
    "an absent attribute": (CLEAN, "--by sex", "--subjects"),
    "grouping by id": (CLEAN, "--by probe", "who someone is"),
    "a broken pattern": (CLEAN, "--subject-pattern (", "--subject-pattern cannot be used"),
    "a pattern with no group": (CLEAN, "--subject-pattern person", "first group"),
    "a pattern that never fits": (CLEAN, "--subject-pattern (x)", "check --subject-pattern"),
    "a floor above the mark": (CLEAN, "--review-floor 0.6", "stricter than the pass mark"),
    "an unknown encoding": (CLEAN, "--encoding klingon", "not an encoding"),
    "broken JSON": ('{"score": 1, "label": 1}\n{"score": \n', "", "cannot be read"),
    "a cut gzip file": (gzip.compress(CLEAN.encode())[:200], "", "cannot be read"),
    "a broken workbook": (b"PK\x03\x04 nothing", "", "workbook"),
    "broken Parquet": (b"PAR1 nothing", "", "cannot be read"),
    "bytes": (random.Random(1).randbytes(5000), "", "s.csv "),
    "a NUL in text": (CLEAN.replace("person", "\0", 1), "", "NUL"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_refusals(tmp_path, fault):
    content, options, words = REFUSED[fault]
    (tmp_path / "s.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    run = sf.agcheck("evaluate", tmp_path / "s.csv", "--pass-mark", "0.5", *options.split())
    assert (run.code, run.out) == (2, "")
    assert words in run.text


def run_on(tmp_path, rows, *options, subjects=PEOPLE, more=""):
    table = sf.save_subjects(tmp_path / "p.csv", subjects)
    sf.save(table, table.read_text() + more)
    return sf.evaluate(sf.save(tmp_path / "s.csv", sf.text(rows)), "--subjects", table, "--by", "sex", *options).json


@pytest.mark.parametrize(
    ("keep", "absent"),
    [(lambda row: row[3], "fmr"), (lambda row: not row[3], "fnmr"), (lambda row: row[:2] == ("person000",) * 2, "fmr")],
)
def test_no_data_is_never_zero(tmp_path, keep, absent):
    result = run_on(tmp_path, list(filter(keep, ROWS)))
    assert result["overall"][absent] is None
    assert result["disparity"][absent]["ratio"] is None
    assert "no data" in sf.agcheck("evaluate", tmp_path / "s.csv", "--pass-mark", "0.5").out


def test_failures_to_acquire_are_counted_by_group(tmp_path):
    failed = [("person000", "person000", score, 1) for score in ("", "NaN", "inf", "-1.00", "NA", "Timeout")]
    failed.append(("person001", "person000", "nan", 0))
    result = run_on(tmp_path, ROWS + failed, "--failure-value", "-1", "--failure-value", "timeout")
    assert sf.counts(result["overall"]) == sf.plain_count(ROWS, PEOPLE)[None]
    assert [row["failed_to_acquire"] for row in (result["overall"], *result["groups"])] == [7, 6, 1]


def test_only_failures(tmp_path):
    overall = run_on(tmp_path, [("person000", "person000", "", 1)])["overall"]
    assert (overall["fmr"], overall["fnmr"], overall["failed_to_acquire"]) == (None, None, 1)


def test_a_label_that_contradicts_the_ids(tmp_path):
    result = run_on(tmp_path, [*ROWS, ("person000", "person001", 0.9, 1), ("person000", "person000", 0.9, 0)])
    assert result["rows"]["set_aside"] == {"label contradicts the ids": 2}
    assert result["rows"]["first"]["label contradicts the ids"] == ["s.csv data row 241", "s.csv data row 242"]


def test_subjects_missing_or_in_two_groups(tmp_path):
    listed = {id: groups for id, groups in PEOPLE.items() if id != "person003"}
    result = run_on(tmp_path, ROWS, subjects=listed, more="person000,m,old\nperson002,F,old\n")
    assert [note["examples"] for note in result["notes"][:2]] == [["person003"], ["person000"]]
    truth = {id: {"sex": "unknown" if id in ("person000", "person003") else g["sex"]} for id, g in PEOPLE.items()}
    assert sf.by_group(result) == sf.plain_count(ROWS, truth)
    assert "unknown" not in str(result["disparity"])


def test_names_of_samples_are_not_taken_for_subjects(tmp_path):
    rows = [(f"{p}/{n}.jpg", f"{r}/enrolled.jpg", s, g) for n, (p, r, s, g) in enumerate(ROWS)]
    run = sf.evaluate(sf.save(tmp_path / "s.csv", sf.text(rows)))
    assert (run.json["overall"]["subjects"], sf.counts(run.json["overall"])) == (
        None,
        sf.plain_count(ROWS, PEOPLE)[None],
    )
    assert "no subject ids" in run.text
    assert sf.evaluate(tmp_path / "s.csv", "--subject-pattern", "^(.*)/").json["overall"]["subjects"] == 12


def smooth():
    rng = random.Random(2)
    return [(round(rng.gauss(0.7 if n % 2 else 0.3, 0.12), 4), n % 2) for n in range(4000)]


@pytest.mark.parametrize(("cut", "said"), [(-9, False), (0.4, True), (0.5, True)])
def test_a_log_cut_off_at_the_vendors_threshold(tmp_path, cut, said):
    path = sf.save(tmp_path / "s.csv", sf.text([row for row in smooth() if row[0] >= cut], ("score", "label")))
    assert ("cut off" in sf.evaluate(path).text) == said


@pytest.mark.parametrize(("known", "said"), [(lambda s: 0.4 < s < 0.55, True), (lambda s: s * 1e4 % 2 < 1, False)])
def test_labels_only_inside_the_review_band(tmp_path, known, said):
    path = sf.save(tmp_path / "s.csv", sf.text([(s, g if known(s) else "") for s, g in smooth()], ("score", "label")))
    assert ("review band" in sf.evaluate(path).text) == said


def test_few_matched_pairs_point_to_plan(tmp_path):
    assert "agcheck plan" in run_on(tmp_path, ROWS, "--by", "age")["notes"][0]["message"]
