from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import ndtri

from checker.measure.scores import clustering, comparisons, pairs, rows
from checker.measure.scores.counting import by_group, count
from checker.measure.scores.options import ScoreFiles, ScoreOptions
from checker.measure.scores.reading import read
from checker.measure.scores.sweep import errors_at
from checker.measure.tables.workspace import workspace
from tests.support import score_files as sf

PEOPLE = sf.people(9)
IDS = st.sampled_from(sorted(PEOPLE))


def agrees_with_plain_count(folder, table, subjects, match_when, impostor_pairs):
    files = ScoreFiles((sf.save(folder / "s.csv", sf.text(table)),), sf.save_subjects(folder / "p.csv", subjects))
    with workspace() as work:
        found = read(work, files, ScoreOptions(by=("sex", "age"), match_when=match_when, impostor_pairs=impostor_pairs))
        measured = count(found, Decimal("0.5"))
        swept = {kind: errors_at(found, [0.6, 0.5, 0.1], genuine=kind)[1] for kind in (True, False)}
    expected = sf.plain_cells(table, subjects, 0.5, match_when, impostor_pairs)
    got = {None: measured.overall} | {(row.attribute, row.group): row for row in measured.groups}
    assert set(got) == set(expected)
    for key, row in got.items():
        for genuine, rate in ((True, row.fnmr), (False, row.fmr)):
            if plain := expected[key][genuine]:
                assert (rate.trials, rate.errors) == (sum(map(len, plain.values())), sum(map(sum, plain.values())))
                assert rate.clustering == pytest.approx(sf.plain_clustering(plain))
            else:
                assert rate is None
    for place, mark in enumerate([0.6, 0.5, 0.1]):
        plain = sf.plain_count(table, subjects, mark, match_when, impostor_pairs)
        sexes = found.attributes[0]
        for sex, misses, matches in zip(sexes.groups, *(by_group(sexes, e) for e in swept.values()), strict=True):
            assert (misses[place], matches[place]) == plain.get(("sex", sex), (0,) * 4)[1::2]


@pytest.mark.parametrize("impostor_pairs", ["matched", "probe", "reference"])
@pytest.mark.parametrize("match_when", sf.MATCHES)
@settings(max_examples=6)
@given(drawn=st.lists(st.tuples(IDS, IDS, st.sampled_from([0.1, 0.4, 0.5, 0.6])), min_size=12, max_size=90))
def test_counts_and_clustering_equal_a_plain_count(tmp_path_factory, match_when, impostor_pairs, drawn):
    table = [(probe, reference, score, int(probe == reference)) for probe, reference, score in drawn]
    agrees_with_plain_count(tmp_path_factory.mktemp("drawn"), table, PEOPLE, match_when, impostor_pairs)


@pytest.mark.parametrize("impostor_pairs", ["matched", "probe"])
def test_the_paths_for_huge_files_count_the_same(tmp_path, monkeypatch, impostor_pairs):
    monkeypatch.setattr(rows, "_SAMPLED_FROM", 0)
    monkeypatch.setattr(pairs, "BATCH_ROWS", 170)
    monkeypatch.setattr(comparisons, "_KEPT_IN_MEMORY", 5000)
    for name, size in (("_DENSE", 16), ("_KEYS_AT_ONCE", 400), ("_SLICE", 37)):
        monkeypatch.setattr(clustering, name, size)
    subjects = sf.people(40)
    agrees_with_plain_count(tmp_path, sf.comparisons(subjects, 1500), subjects, "at-least", impostor_pairs)


def test_a_worked_example(tmp_path):
    met = ["01", "10", "02", "03", "12", "14", "23", "35", "45", "54"]
    table = [(*pair, 0.9 if place < 3 else 0.1, 0) for place, pair in enumerate(met)]
    fmr = sf.evaluate(sf.save(tmp_path / "s.csv", sf.text(table))).json["overall"]["fmr"]
    assert fmr == pytest.approx({"rate": 0.3, "low": 0.00947, "high": 0.8586}, abs=5e-5)


def test_intervals_cover_the_true_rate_on_clustered_scores(tmp_path):
    """Each of 600 groups is one trial, in which 60 people each pull their own scores up or down."""
    import duckdb

    rng, trials, size, each = np.random.default_rng(676), 600, 60, 10
    probe = np.repeat(np.arange(trials * size), each)
    other = probe // size * size + (probe + rng.integers(1, size, len(probe))) % size
    own, shared = rng.normal(size=(2, trials * size))
    genuine = 0.6 * own[probe] + 0.8 * rng.normal(size=len(probe)) - ndtri(0.05)
    impostor = 0.5 * (shared[probe] + shared[other]) + 0.5**0.5 * rng.normal(size=len(probe)) + ndtri(0.03)
    columns = {"probe": np.tile(probe, 2), "reference": np.append(probe, other), "score": np.append(genuine, impostor)}
    with duckdb.connect() as db:
        db.register("drawn", columns)
        db.sql(f"SELECT *, probe // {size} AS trial_1, reference // {size} AS trial_2 FROM drawn").write_parquet(
            str(tmp_path / "s.parquet")
        )
    groups = sf.evaluate(tmp_path / "s.parquet", "--by", "trial", mark="0").json["groups"]
    assert len(groups) == trials
    for metric, truth in (("fmr", 0.03), ("fnmr", 0.05)):
        assert np.mean([row[metric]["low"] <= truth <= row[metric]["high"] for row in groups]) >= 0.93
        naive = 1.96 * (truth * (1 - truth) / (size * each)) ** 0.5
        assert np.mean([abs(row[metric]["rate"] - truth) <= naive for row in groups]) < 0.9
