import hashlib
import re
import shutil

import pytest

from checker.documents.parsing import parse
from checker.engine.reproduce import locate
from checker.measure.evaluate.recompute import recompute
from tests.support import score_files as sf
from tests.support.cli import agcheck

PEOPLE = sf.people()
ROWS = sf.comparisons(PEOPLE)
VALIDATION = "evidence/login/validation/login-2026-06-01.yaml"
DATASET = "evidence/datasets/login-2026-06-01-data.yaml"


def prepare(root):
    sf.save(root / "policies/login.yaml", sf.THRESHOLD)
    sf.save(root / "evidence/users.yaml", sf.POPULATION)
    rows = [(f"/home/lab/{p}/take.wav", f"/home/lab/{r}/enrol.wav", s, g) for p, r, s, g in ROWS]
    sf.save(root / "data/scores.csv", sf.text([*rows, (*rows[0][:2], -1, 1), (*rows[0][:3], 0)]))
    sf.save_subjects(root / "data/people.csv", PEOPLE)
    return root


def record(root, *options, scores="scores.csv"):
    reading = "--subjects", root / "data/people.csv", "--subject-pattern", "([^/]+)/[^/]+$", "--failure-value", "-1"
    return agcheck(
        "evaluate", root / "data" / scores, *reading, "--threshold=login", "--as-of=2026-06-01", *options, cwd=root
    )


def evidence(root):
    return {path: path.read_text() for path in (root / "evidence").rglob("*") if path.is_file()}


@pytest.fixture
def root(tmp_path):
    return prepare(tmp_path)


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    root = prepare(tmp_path_factory.mktemp("recorded"))
    run = record(root, "--intersections")
    assert run.code == 0, run.err
    assert run.out.endswith("next: agcheck new rationale login --validation login-2026-06-01\n")
    assert max(map(len, run.out.splitlines())) <= 80
    return root


def test_the_documents_hold_the_plain_counts(recorded):
    validation, dataset = (parse((recorded / path).read_bytes()) for path in (VALIDATION, DATASET))
    rows = {None: validation.overall} | {(row.attribute, row.group): row for row in validation.groups}
    counts = {key: (r.genuine, r.false_non_matches or 0, r.impostor, r.false_matches or 0) for key, r in rows.items()}
    assert counts == sf.plain_count(ROWS, PEOPLE)
    assert validation.overall.auto_rejected == sum(score < 0.45 for _, _, score, genuine in ROWS if genuine)
    assert (validation.overall.failed_to_acquire, validation.source.rows, validation.model.version) == (1, 242, "1.10")
    assert (sum(validation.histogram.genuine), sum(validation.histogram.impostor)) == (80, 160)
    assert [row.genuine for row in validation.intersections if row.group == "f & old"] == [
        sum(genuine for probe, _, _, genuine in ROWS if PEOPLE[probe] == {"sex": "f", "age": "old"})
    ]
    assert len(validation.sweep) == 11
    for point in validation.sweep:
        _, _, impostor, false_matches = sf.plain_count(ROWS, PEOPLE, float(point.mark))[None]
        assert float(point.fmr.value) == pytest.approx(false_matches / impostor, rel=0.006)
    assert validation.source.files[0].sha256 == hashlib.sha256((recorded / "data/scores.csv").read_bytes()).hexdigest()
    assert (dataset.subjects, dataset.groups) == (12, {"sex": {"f": 6, "m": 6}, "age": {"old": 6, "young": 6}})


def test_the_documents_name_nobody_and_no_folder(root):
    shutil.copy(root / "data/scores.csv", root / "data/scores_person003.csv")
    sf.save_subjects(root / "data/people.csv", dict(list(PEOPLE.items())[1:]))
    assert "person000" in record(root, scores="scores_person003.csv").out
    assert not re.search(rf"person\d|\.wav|home|{root.name}", "".join(evidence(root).values()))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--subject-pattern", "/home/lab/([^/]+)"], "names a folder"),
        (["--subject-pattern", r"(person003|\w+\d)"], "or a subject"),
        (["--rename", "person003=f"], "--rename names a subject"),
        (["--by", "name"], "could name them"),
        (["--match-when", "above"], "declares the scale"),
        (["--searches"], "is for verification"),
        (["--origin", "vendor"], "--supplier"),
        (["--id", "../x"], "is not an id"),
        (["--threshold", "logn"], "did you mean `login`"),
    ],
)
def test_refusals_write_nothing(root, options, words):
    table = [(id, g["sex"], f"Name {n}") for n, (id, g) in enumerate(PEOPLE.items())]
    sf.save(root / "data/people.csv", sf.text(table, ("id", "sex", "name")))
    before, run = evidence(root), record(root, *options)
    assert (run.code, evidence(root)) == (2, before)
    assert words in run.text


def test_evidence_is_never_replaced(root):
    record(root)
    before = evidence(root)
    assert record(root, "--id", "login-2026-06-01").code == 2
    sf.save(root / "evidence/login/validation/taken.yaml", "not a document")
    assert record(root, "--id", "taken").code == 2
    assert len(evidence(root)) == len(before) + 1
    assert "login-2026-06-01-2.yaml" in record(root).out
    assert before.items() <= evidence(root).items()


def test_a_dataset_is_reused_only_for_the_same_people(root):
    record(root, "--dataset", "panel")
    assert record(root, "--dataset", "panel", "--pass-mark", "0.6").out.count("wrote ") == 1
    sf.save_subjects(root / "data/people.csv", PEOPLE | {"person000": {"sex": "m", "age": "young"}})
    assert "`groups.sex.f` is 6, and the scores give 5" in record(root, "--dataset", "panel").text


def test_scores_without_ids_need_a_described_dataset(root):
    path = sf.save(root / "bare.csv", sf.text([row[2:] for row in ROWS], sf.HEADER[2:]))
    assert "--subjects TABLE" in agcheck("evaluate", path, "--threshold=login", cwd=root).text
    assert "no subject ids" in agcheck("evaluate", path, "--threshold=login", "--dataset=new", cwd=root).text
    record(root, "--dataset", "panel")
    run = agcheck("evaluate", path, "--threshold=login", "--dataset=panel", "--format=json", cwd=root)
    assert "clustering" not in (root / run.json["written"][0]).read_text()
    sf.save(path, sf.text([row[1:] for row in ROWS], ("who", *sf.HEADER[2:])))
    assert (
        "could name them" in agcheck("evaluate", path, "--threshold=login", "--dataset=panel", "--by=who", cwd=root).err
    )


def test_searches_become_evidence_only_where_mates_are_known(root):
    sf.save(root / "policies/login.yaml", sf.THRESHOLD.replace("verification", "identification\ngallery_size: 900"))
    rows = [("ann", "ann", 0.9, 1), ("bob", "ann", 0.2, 1), ("cyd", "bob", 0.6, 0)]
    path = sf.save(root / "lists.csv", sf.text([row[:3] for row in rows], sf.HEADER[:3]))
    assert "--column mated=NAME" in agcheck("evaluate", path, "--threshold=login", cwd=root).err
    sf.save(path, sf.text(rows, (*sf.HEADER[:3], "mated")))
    written = agcheck("evaluate", path, "--threshold=login", "--dataset=d", "--format=json", cwd=root).json["written"]
    dataset, validation = (parse((root / name).read_bytes()) for name in written)
    assert (validation.gallery_size, validation.ranks, validation.overall.false_non_matches) == (2, (1, 1), 1)
    assert recompute(validation, validation.source, locate([validation], root), dataset) == ([], [])


def recomputed(root, old="", new="", file=VALIDATION):
    texts = {path: (root / path).read_text() for path in (VALIDATION, DATASET)}
    texts[file], changes = re.subn(old, new, texts[file], count=1)
    assert changes
    validation, dataset = parse(texts[VALIDATION].encode()), parse(texts[DATASET].encode())
    return recompute(validation, validation.source, locate([validation], root / "data"), dataset)


def test_files_are_found_by_digest(recorded, tmp_path):
    shutil.copytree(recorded / "data", tmp_path / "deep")
    (tmp_path / "deep/scores.csv").rename(tmp_path / "renamed")
    assert agcheck("verify", recorded / VALIDATION, "--data", tmp_path).code == 0
    sf.save(tmp_path / "renamed", (tmp_path / "renamed").read_text().replace("0.4", "0.5", 1))
    run = agcheck("verify", recorded / VALIDATION, "--data", tmp_path)
    assert (run.code, run.text.count("error:")) == (1, 1)
    assert "has the recorded digest of scores.csv" in run.text


@pytest.mark.parametrize(
    ("old", "new", "keys"),
    [
        (
            r"  false_matches: (\d+)",
            lambda found: f"  false_matches: {int(found[1]) - 1}",
            ("overall", "false_matches"),
        ),
        (r"(fmr_clustering: \{d: )[\d.]+", r"\g<1>99", ("overall", "fmr_clustering", "d")),
        (r"  fnmr_clustering: .*\n", "", ("overall", "fnmr_clustering")),
        (r"  - \{attribute: age.*\n  - \{attribute: age.*\n", "", ("groups", 2)),
        ("pass_mark: 0.5", "pass_mark: 0.6", ("overall", "false_matches")),
        ("impostor_pairs: matched", "impostor_pairs: probe", ("impostor_pairs",)),
        ("match_when: at-least", "match_when: above", ("match_when",)),
        ("rows: 242", "rows: 241", ("source", "rows")),
        (r"failure_value: .*", "failure_value: []", ("overall", "failed_to_acquire")),
        ("failure_value:", "skip_rows:", ("source",)),
        ("role: subjects", "role: notes", ("source",)),
    ],
)
def test_a_doctored_validation_differs(recorded, old, new, keys):
    result = recomputed(recorded, old=old, new=new)
    assert keys in [difference.keys for difference in result.in_validation]


def test_a_doctored_dataset_differs(recorded):
    result = recomputed(recorded, old="f: 6, m: 6", new="f: 7, m: 5", file=DATASET)
    assert result == ([], [(("groups", "sex", "f"), 7, 6), (("groups", "sex", "m"), 5, 6)])


def test_groups_that_the_population_does_not_know_are_not_filed(root):
    before = evidence(root)
    run = record(root, "--rename", "sex:f=women", "--rename", "sex:m=men")
    assert (run.code, "none of the population's" in run.text, evidence(root)) == (2, True, before)


def test_candidate_lists_are_not_taken_for_pairs(root):
    path = sf.save(root / "lists.csv", "search_id,probe,candidate,score\n1,ann,ann,0.9\n1,ann,bob,0.2\n")
    assert "--searches" in agcheck("evaluate", path, "--pass-mark", "0.5").text
    assert agcheck("evaluate", path, "--pass-mark", "0.5", "--column", "score=score").code == 0


def test_kaldi_files_in_the_wrong_order(root):
    files = sf.save(root / "trials", "a a target\na b nontarget\n"), sf.save(root / "scores", "a a 0.9\na b 0.1\n")
    assert "SCORES TRIALS" in agcheck("evaluate", *files, "--layout", "kaldi", "--pass-mark", "0.5").text
