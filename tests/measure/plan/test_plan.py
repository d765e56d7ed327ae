import csv
from collections import Counter

import pytest

from tests.support.cli import agcheck

GOALS = ["--target-fmr", "2%", "--target-fnmr", "6%"]


def plan(*arguments):
    run = agcheck("plan", *arguments, "--format", "json")
    assert run.code == 0, run.err
    return run.json


def table(path, people):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("id", "sex", "age"), *((id, *groups) for id, groups in people.items())])
    return ["--subjects", path, "--by", "sex", "--by", "age"]


def rows(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_harder_goals_take_more_people():
    def subjects(*options):
        return plan(*GOALS, "--groups", "sex=2", *options)["overall"]["subjects"]

    usual = subjects()
    assert subjects("--max-disparity", "4") < usual
    for harder in ("--law-enforcement", "--groups=age=5%,95%", "--expect-fnmr=5.5%", "--per-subject=1", "--searches"):
        assert subjects(harder) > usual, harder
    assert subjects("--profile", "nist-800-63a") > 3 * usual


def test_every_group_has_the_hundred_subjects_of_8_2():
    result = plan("--target-fmr=40%", "--target-fnmr=60%", "--max-disparity=9", "--groups=age=10%,90%")
    assert [row["subjects"] for row in result["groups"]] == [100, 900]


@pytest.mark.parametrize("count", [23, 48, 1500])
def test_pairs_are_matched_distinct_and_evenly_shared(tmp_path, count):
    people = {f"p{n}": ("fm"[n % 2], ("young", "old", "")[n % 3]) for n in range(count)}
    asked = [*GOALS, *table(tmp_path / "people.csv", people), "--per-subject", 4]
    result, listed = plan(*asked, "--pairs", tmp_path / "pairs.csv"), rows(tmp_path / "pairs.csv")
    genuine, impostor = ([row for row in listed if row["label"] == label] for label in "10")
    assert (len(genuine), len(impostor)) == (4 * count, result["table"]["impostor"])
    assert all(row["probe"] == row["reference"] for row in genuine)
    assert all(r["probe"] != r["reference"] and people[r["probe"]] == people[r["reference"]] for r in impostor)
    assert len({tuple(row.values()) for row in listed}) == len(listed)
    assert {row["probe_sample"] for row in listed} == set("2345")
    cell = [row for row in impostor if people[row["probe"]] == ("f", "young")]
    meetings = Counter(frozenset((row["probe"], row["reference"])) for row in cell).values()
    appearances = Counter(row[side] for row in cell for side in ("probe", "reference")).values()
    assert max(meetings) - min(meetings) <= 1 and max(appearances) - min(appearances) <= 2
    assert count > 100 or result["table"]["chance"] < 0.1
    plan(*asked, "--pairs", tmp_path / "again.csv")
    assert rows(tmp_path / "again.csv") == listed


def test_a_scored_list_is_read_by_evaluate_with_every_pair_in_a_group(tmp_path):
    options = table(tmp_path / "people.csv", {f"{n:04}": ("fm"[n % 2], "ab"[n // 2 % 2]) for n in range(40)})
    planned = plan(*GOALS, *options, "--pairs", tmp_path / "pairs.csv")["table"]
    header, *lines = (tmp_path / "pairs.csv").read_text().splitlines()
    (tmp_path / "scores.csv").write_text("\n".join([f"{header},score", *(f"{line},{line[-1]}" for line in lines)]))
    found = agcheck("evaluate", tmp_path / "scores.csv", *options, "--pass-mark=0.5", "--format=json").json
    assert (found["overall"]["genuine"], found["grouped_impostor"]) == (planned["genuine"], planned["impostor"])


def test_ids_stay_text_in_a_spreadsheet(tmp_path):
    ids = ["=1+1", "+44 20", "@sum", "-2", "a;=2", 'Doe, "J"', "Zoë"]
    options = table(tmp_path / "people.csv", dict.fromkeys(ids, ("f", "old")))
    result = plan(*GOALS, *options, "--pairs", tmp_path / "pairs.csv")
    written = {row[side] for row in rows(tmp_path / "pairs.csv") for side in ("probe", "reference")}
    assert written == {"'=1+1", "'+44 20", "'@sum", "'-2", "a;'=2", 'Doe, "J"', "Zoë"}
    assert "5 ids escaped" in result["notes"][-1]["message"]


def test_a_total_row_is_nobody_and_an_empty_column_is_refused(tmp_path):
    people = {f"p{n}": ("f", "old") for n in range(9)}
    result = plan(*GOALS, *table(tmp_path / "people.csv", people | {"Total": ("", "9")}))
    assert result["table"]["subjects"] == 9
    assert any("1 row of the subjects table left out" in note["message"] for note in result["notes"])
    run = agcheck("plan", *GOALS, *table(tmp_path / "people.csv", dict.fromkeys(people, ("", "old"))))
    assert run.code == 2 and "nobody's sex" in run.text


def test_the_list_never_replaces_a_file(tmp_path):
    options = table(tmp_path / "people.csv", {f"p{n}": ("f", "old") for n in range(9)})
    before = (tmp_path / "people.csv").read_bytes()
    run = agcheck("plan", *GOALS, *options, "--pairs", tmp_path / "people.csv")
    assert run.code == 2 and "already exists" in run.text
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--target-fmr", "1%"], "add --target-fnmr"),
        ([*GOALS, "--expect-fmr", "2%"], "no amount of data"),
        ([*GOALS, "--groups", "sex=2", "--max-disparity", "1"], "more people than there are"),
        ([*GOALS, "--groups", "age=20%,30%"], "adds up to 50%"),
        ([*GOALS, "--groups", "age=0"], "someone in each group"),
        ([*GOALS, "--groups", "age"], "write --groups"),
        ([*GOALS, "--groups", "town=900"], "300 groups at most"),
        ([*GOALS, *(f"--groups=a{n}=10" for n in range(9))], "fewer attributes"),
        ([*GOALS, "--pairs", "pairs.csv"], "add --subjects"),
        ([*GOALS, "--subjects", "people.csv"], "add --by"),
        ([*GOALS, "--subjects", "people.csv", "--by", "sex", "--by", "height"], "height"),
        ([*GOALS, "--subjects", "absent.csv", "--by", "sex"], "absent.csv"),
        ([*GOALS, "--subjects", "people.csv", "--by", "sex", "--searches", "--pairs", "p.csv"], "no pairs to list"),
    ],
)
def test_bad_options_name_their_cause(tmp_path, options, message):
    table(tmp_path / "people.csv", {"a": ("f", "old"), "b": ("f", "old")})
    run = agcheck("plan", *options, cwd=tmp_path)
    assert (run.code, run.out) == (2, "")
    assert message in run.text
