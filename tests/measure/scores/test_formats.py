"""Every format, layout and habit of saving gives the counts of the clean file."""

import gzip
import json

import duckdb
import openpyxl
import pytest

from checker.measure.tables import text as text_files
from tests.support import score_files as sf

PEOPLE = sf.people()
ROWS = sf.comparisons(PEOPLE)
CLEAN = sf.text(ROWS)
EXPECTED = sf.plain_count(ROWS, PEOPLE)


def grouped(tmp_path, *arguments):
    subjects = sf.save_subjects(tmp_path / "people.csv", PEOPLE)
    run = sf.evaluate(*arguments, "--subjects", subjects, "--by", "sex", "--by", "age")
    assert run.code == 0, run.err
    return run.json


def labelled(genuine, impostor):
    return sf.text([(*row[:3], genuine if row[3] else impostor) for row in ROWS]).encode()


def noted(note):
    return sf.text([(note, *row) for row in ROWS], ("note", *sf.HEADER))


SAVED = {
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ",").encode(),
    "quoted decimal commas": sf.text([(p, r, f'"{s}"'.replace(".", ","), g) for p, r, s, g in ROWS]).encode(),
    "tabs": CLEAN.replace(",", "\t").encode(),
    "bars": CLEAN.replace(",", "|").encode(),
    "aligned with spaces": CLEAN.replace(",", "   ").replace("\n", " \n  ").encode(),
    "spaces after commas": CLEAN.replace(",", ", ").encode(),
    "gzip": gzip.compress(CLEAN.encode()),
    "byte-order mark and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "mixed line ends": CLEAN.replace("\n", "\r\n", 9).encode(),
    "big-endian UTF-16": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "Windows-1252": noted("café").encode("cp1252"),
    "Excel's title": f"Scores,,,\n,,,\n\n{CLEAN},,,\n".encode(),
    "a short title": f"Score\nrun 3, by the lab\n{CLEAN}".encode(),
    "headers in any case": sf.text(ROWS, ("Probe ID", "REFERENCE-ID", " Score", "Label")).encode(),
    "rows that start with a hash": noted("#1").encode(),
    "apostrophes": noted("'tis").encode(),
    "a header on two lines": CLEAN.replace("probe", '"A\ntitle",,,\n\n"probe\nid"').encode(),
    "UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "a quoted line end": noted('"two\nlines"').encode(),
    "no label": sf.text([row[:3] for row in ROWS], sf.HEADER[:3]).encode(),
    "JSON Lines": "".join(json.dumps(dict(zip(sf.HEADER, row, strict=True))) + "\n" for row in ROWS).encode(),
    **{
        pair: labelled(*pair.split("/"))
        for pair in ("True/False", "yes/no", "genuine/impostor", "target/nontarget", "same/different", "1.0/0.0")
    },
    "mated/non-mated": labelled("Mated", "Non-mated"),
}


@pytest.mark.parametrize("form", SAVED)
def test_saved_forms(tmp_path, form):
    (tmp_path / "it's [1].dat").write_bytes(SAVED[form])
    result = grouped(tmp_path, tmp_path / "it's [1].dat")
    assert sf.by_group(result) == EXPECTED
    assert (result["rows"]["total"], result["rows"]["set_aside"]) == (len(ROWS), {})


@pytest.mark.parametrize("form", ["byte-order mark and CRLF", "gzip", "Excel's title", "JSON Lines"])
def test_large_files_are_read_in_place(tmp_path, monkeypatch, form):
    monkeypatch.setattr(text_files, "_READ_IN_PLACE_FROM", 0)
    (tmp_path / "s[1]").write_bytes(SAVED[form])
    assert sf.by_group(grouped(tmp_path, tmp_path / "s[1]")) == EXPECTED


@pytest.mark.parametrize(
    ("footer", "reason"),
    [
        ("240 rows", "wrong number of fields"),
        ("Total,,,", "no label"),
        ("Total,,103.5,80", "not a comparison"),
        ("probe,reference,score,label", "not a comparison"),
        ("person001,person001,0.1,unusable", "unusable"),
        ("person001,,0.1,0", "no subject id"),
    ],
)
def test_other_rows_are_accounted_for(tmp_path, footer, reason):
    result = grouped(tmp_path, sf.save(tmp_path / "s.csv", f"{CLEAN}{footer}\n"))
    assert sf.by_group(result) == EXPECTED
    assert (result["rows"]["total"], result["rows"]["used"], result["rows"]["set_aside"]) == (241, 240, {reason: 1})
    assert "missing" not in str(result["notes"])


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["About this file"])
    sheet = book.create_sheet("Scores")
    for row in (["Title"], [], sf.HEADER, *ROWS):
        sheet.append(row)
    book.save(tmp_path / "s.xlsx")
    assert sf.by_group(grouped(tmp_path, tmp_path / "s.xlsx")) == EXPECTED


def test_a_glob_of_files_with_columns_in_different_orders(tmp_path):
    sf.save(tmp_path / "run1.csv", sf.text(ROWS[:100]))
    sf.save(tmp_path / "run2.csv", sf.text([row[::-1] for row in ROWS[100:]], sf.HEADER[::-1], ";"))
    assert sf.by_group(grouped(tmp_path, tmp_path / "run*.csv", tmp_path / "run1.csv")) == EXPECTED


def test_a_float32_score_is_on_its_mark(tmp_path):
    duckdb.sql("SELECT 0.7::FLOAT AS score, true AS label").write_parquet(str(tmp_path / "s.parquet"))
    for rule, errors in (("at-least", 0), ("above", 1), ("at-most", 0), ("below", 1)):
        result = sf.evaluate(tmp_path / "s.parquet", "--match-when", rule, mark="0.7").json
        assert result["overall"]["false_non_matches"] == errors


@pytest.mark.parametrize("name", ["s.csv", "s.jsonl"])
def test_types_do_not_come_from_the_first_rows(tmp_path, name):
    rows = [("7", "7", 1)] * 25_000 + [("007", "7", 0.6), ("1.10", "1.1", 0.4)]
    lines = "".join(json.dumps(dict(zip(sf.HEADER, row, strict=False))) + "\n" for row in rows)
    path = sf.save(tmp_path / name, sf.text(rows, sf.HEADER[:3]) if name == "s.csv" else lines)
    overall = sf.evaluate(path, mark="0.7").json["overall"]
    assert (overall["subjects"], sf.counts(overall)) == (4, (25_000, 0, 2, 0))


LAYOUTS = {
    "bob": [[(r, p, "x", s) for p, r, s, _ in ROWS]],
    "bob with models": [[(r, "m", p, "x", s) for p, r, s, _ in ROWS]],
    "wespeaker": [[(r, p, s, "target" if g else "nontarget") for p, r, s, g in ROWS]],
    "speechbrain": [[(r, p, g, s) for p, r, s, g in ROWS]],
    "kaldi": [
        [(r, f"{p}/{n}", s) for n, (p, r, s, _) in enumerate(ROWS)],
        [(r, f"{p}/{n}", "target" if g else "nontarget") for n, (p, r, _, g) in enumerate(ROWS)][::-1],
    ],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(tmp_path, layout):
    paths = [sf.save(tmp_path / f"{n}.txt", sf.text(rows, None, " ")) for n, rows in enumerate(LAYOUTS[layout])]
    result = grouped(tmp_path, *paths, "--layout", layout.split()[0], "--subject-pattern", "^([^/]+)")
    assert sf.by_group(result) == EXPECTED


def test_kaldi_trials_without_scores_and_scores_without_trials(tmp_path):
    scores = sf.save(tmp_path / "scores", "a a 0.9\na b 0.1\nb c 0.9\n")
    trials = sf.save(tmp_path / "trials", "a a target\na a target\na b nontarget\nb b target\n")
    result = sf.evaluate(scores, trials, "--layout", "kaldi").json
    assert (sf.counts(result["overall"]), result["overall"]["failed_to_acquire"]) == ((1, 0, 1, 0), 1)
    assert result["rows"]["set_aside"] == {"no label": 1}


def test_pyeer(tmp_path):
    genuine = sf.save(tmp_path / "g", sf.text([row[:3] for row in ROWS if row[3]], None, " "))
    impostor = sf.save(tmp_path / "i", sf.text([row[2:3] for row in ROWS if not row[3]], None).replace(".", ","))
    assert sf.counts(sf.evaluate(genuine, impostor, "--layout", "pyeer").json["overall"]) == EXPECTED[None]


def test_numbered_columns(tmp_path):
    columns = [f"--column={role}={place}" for place, role in enumerate(sf.HEADER, 1)]
    assert sf.by_group(grouped(tmp_path, sf.save(tmp_path / "s", sf.text(ROWS, None)), *columns)) == EXPECTED


@pytest.mark.parametrize("forms", [("probe_{}", "reference_{}"), ("probe_{}", "bio_ref_{}"), ("{}_1", "{}_2")])
def test_attributes_in_paired_columns(tmp_path, forms):
    header = [form.format(name) for form in forms for name in ("subject_id", "sex", "age")]
    rows = [(p, *PEOPLE[p].values(), r, *PEOPLE[r].values(), s) for p, r, s, _ in ROWS]
    path = sf.save(tmp_path / "s.csv", sf.text(rows, (*header, "score")))
    assert sf.by_group(sf.evaluate(path, "--by", "sex", "--by", "age").json) == EXPECTED


def test_attributes_in_one_column_go_by_the_probe_and_say_so(tmp_path):
    path = sf.save(
        tmp_path / "s.csv", sf.text([(*r, *PEOPLE[r[0]].values()) for r in ROWS], (*sf.HEADER, "sex", "age"))
    )
    run = sf.evaluate(path, "--by", "sex", "--by", "age")
    assert sf.by_group(run.json) == sf.plain_count(ROWS, PEOPLE, pairs="probe")
    assert run.json["impostor_pairs"] == "probe"
    assert "probe's groups alone" in run.text
    assert sf.by_group(sf.evaluate(path, "--by", "sex", "--by", "age", "--impostor-pairs", "matched").json) == EXPECTED


def test_renames_bands_and_spellings(tmp_path):
    said = {"f": ["W", "w ", "W"], "m": ["m", "M", "m"], "young": [18, 29.5, 20], "old": [30, 99, 64]}
    rows = [(said[g["sex"]][n % 3], id, said[g["age"]][n % 3]) for n, (id, g) in enumerate(PEOPLE.items())]
    subjects = sf.save(tmp_path / "p.csv", sf.text(rows, ("Gender", "Subject ID", "Age")))
    options = "--by sex --by age --rename Gender=sex --rename sex:w=f --band age=18,30"
    result = sf.evaluate(sf.save(tmp_path / "s.csv", CLEAN), "--subjects", subjects, *options.split()).json
    names = {("age", "young"): ("age", "18-29"), ("age", "old"): ("age", "30+")}
    assert sf.by_group(result) == {names.get(key, key): counts for key, counts in EXPECTED.items()}


def test_names_and_values_stay_text(tmp_path):
    name = "x'); DROP TABLE pairs; --"
    path = sf.save(tmp_path / "s.tsv", sf.text([(0.9, 1, "::error::\x1b[2J")], (name, "label", "g"), "\t"))
    run = sf.agcheck("evaluate", path, "--pass-mark", "0.5", "--column", f"score={name}", "--by", "g")
    assert run.code == 0
    assert "\x1b" not in run.out
    assert not any(line.strip().startswith("::") for line in run.out.splitlines())
