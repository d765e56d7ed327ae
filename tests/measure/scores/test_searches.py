import random

import pytest

from tests.support import score_files as sf

HEADER = ("search", "probe", "candidate", "score", "mated")
PEOPLE = sf.people(14)
GALLERY = list(PEOPLE)[:8]


def searches(length, sign=1):
    """Each search's probe, and its best candidates with their scores."""
    rng = random.Random(3)
    for _ in range(90):
        probe = rng.choice(list(PEOPLE))
        scores = [(id, (rng.randint(3, 9) if id == probe else rng.randint(0, 5)) / 10) for id in GALLERY]
        yield probe, {id: sign * score for id, score in sorted(scores, key=lambda item: -item[1])[:length]}


def save(tmp_path, lists, columns=5):
    rows = [(n, p, id, s, int(p in GALLERY)) for n, (p, found) in enumerate(lists) for id, s in found.items()]
    return sf.save(tmp_path / "lists.csv", sf.text([row[:columns] for row in rows], HEADER[:columns]))


@pytest.mark.parametrize(("length", "columns"), [(8, 4), (2, 5)])
@pytest.mark.parametrize(("rule", "sign"), [("at-least", 1), ("above", 1), ("at-most", -1), ("below", -1)])
def test_searches_equal_a_plain_count(tmp_path, length, columns, rule, sign):
    lists, matches = list(searches(length, sign)), sf.MATCHES[rule]
    options = "--searches", "--match-when", rule, "--by", "sex", "--subjects", sf.save_subjects(tmp_path / "p", PEOPLE)
    result = sf.evaluate(save(tmp_path, lists, columns), *options, mark=sign * 0.5).json
    for row in (result["overall"], *result["groups"]):
        own = [(p, found) for p, found in lists if row.get("group") in (None, PEOPLE[p]["sex"])]
        missed = [p not in found or not matches(found[p], sign * 0.5) for p, found in own if p in GALLERY]
        alarms = [any(matches(s, sign * 0.5) for s in found.values()) for p, found in own if p not in GALLERY]
        assert sf.counts(row) == (len(missed), sum(missed), len(alarms), sum(alarms))
    ranks = [sum(sign * s >= sign * found[p] for s in found.values()) for p, found in lists if p in found]
    assert result["ranks"] == [sum(rank <= most for rank in ranks) for most in range(1, 9)]
    assert (result["gallery_size"], result["notes"]) == (8, [])


def test_partial_lists_that_do_not_say_which_are_mated(tmp_path):
    run = sf.agcheck("evaluate", save(tmp_path, searches(2), 4), "--pass-mark", "0.5", "--gallery-size", "500")
    assert all(words in run.text for words in ("FPIR", "FNIR", "gallery of 500", "--column mated=NAME"))


def test_empty_lists_and_failed_searches(tmp_path):
    rows = [(1, "a", "a", 0.9, 1), (2, "b", "", "", 1), (3, "c", "", "", 0), (4, "d", "", "NaN", 1)]
    overall = sf.evaluate(sf.save(tmp_path / "s.csv", sf.text(rows, HEADER)), "--searches").json["overall"]
    assert (sf.counts(overall), overall["failed_to_acquire"]) == ((2, 1, 1, 0), 1)


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        ("probe,candidate,score\na,a,0.9\na,a,0.1\n", [], "--column search=NAME"),
        ("probe,candidate,score,mated\na,a,0.9,0\n", [], "non-mated yet lists its own subject"),
        ("probe,candidate,score\na,a,0.9\na,b,0.1\n", ["--gallery-size", "1"], "cannot hold 1"),
        ("probe,candidate,score\n,a,0.9\n", [], "no subject id"),
    ],
)
def test_refusals(tmp_path, content, options, words):
    run = sf.evaluate(sf.save(tmp_path / "s.csv", content), "--searches", *options)
    assert run.code == 2
    assert words in run.text
