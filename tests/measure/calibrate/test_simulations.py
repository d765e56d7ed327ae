"""Seeded simulations of the promises that `calibrate` and `plan` make."""

import csv
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from checker.measure.calibrate.band import Review
from checker.measure.calibrate.marks import candidates
from checker.measure.calibrate.run import calibrate
from checker.measure.goals import Asked, gather
from checker.measure.scores.counting import count
from checker.stats.disparity import disparity, unsupported_pairs
from tests.support.cli import agcheck
from tests.support.systems import Scores, simulate, true_fmr


def passes(measured, fmr, fnmr, limit=2, strict=False):
    """The conditions of 8.3, `targets` and `sample-size`, on what `evaluate` counts."""
    for metric, target in (("fmr", fmr), ("fnmr", fnmr)):
        rates = {row.name: row.rate(metric) for row in measured.groups}
        ratio = disparity(rates).ratio
        if measured.overall.rate(metric).high > target or ratio is None or ratio > limit:
            return False
        if unsupported_pairs(rates, Fraction(limit), strict=strict):
            return False
    return True


def test_the_mark_meets_its_fmr_target_at_least_93_times_in_100_where_a_quantile_does_not():
    target, met, plain = Fraction(2, 1000), [], []
    goals = gather(Asked({"fmr": target}, {}), None, searches=False)
    for seed in range(300):
        scores = simulate(seed, subjects=300, genuine=1, impostor=80, groups=(("all", 1),))
        result = calibrate(scores.comparisons(), goals, Review(), step=Decimal("0.002"))
        assert not result.shortfall
        met.append(true_fmr(float(result.mark)))
        plain.append(true_fmr(np.quantile(scores.score[~scores.genuine], 1 - float(target))))
    assert np.mean(np.array(met) <= target) >= 0.93
    assert np.median(met) > target / 2, "a mark far too strict would also meet the target"
    assert np.mean(np.array(plain) <= target) < 0.65


@pytest.mark.parametrize("seed", range(12))
def test_the_search_finds_the_mark_that_measuring_every_mark_finds(seed):
    fmr, fnmr, step = Fraction(1, 100), Fraction(8, 100), Decimal("0.005")
    comparisons = simulate(seed, 240, 25, 40, (("sex", 2), ("age", 2)), mean=0.44).comparisons()
    expected = None
    for mark in (mark for mark in candidates(comparisons, None, step) if mark < 0.4):
        measured = count(comparisons, mark)
        if measured.overall.fmr.high > fmr:
            break
        expected = mark if passes(measured, fmr, fnmr) else expected
    goals = gather(Asked({"fmr": fmr, "fnmr": fnmr}, {}), None, searches=False)
    result = calibrate(comparisons, goals, Review(), step=step)
    assert (None if result.shortfall else result.mark) == expected


def planned_pairs(folder, shares, *options):
    """A subjects table of the size that `plan` asks for, and the pairs that it then lists."""
    groups = [f"--groups={name}={','.join(map(str, sizes))}" for name, sizes in shares.items()]
    subjects = agcheck("plan", *options, *groups, "--format", "json").json["overall"]["subjects"]
    rng = np.random.default_rng(0)
    codes = {
        name: rng.permutation(np.searchsorted(np.cumsum(sizes) * subjects, np.arange(subjects) + 0.5))
        for name, sizes in shares.items()
    }
    _, *table = Scores(*np.zeros((3, 0), int), codes).save(folder)
    run = agcheck("plan", *options, *table, *(f"--by={name}" for name in shares), "--pairs", folder / "pairs.csv")
    assert run.code == 0, run.err
    with (folder / "pairs.csv").open() as file:
        probe, reference = np.array([(int(row[0][1:]), int(row[1][1:])) for row in list(csv.reader(file))[1:]]).T
    return Scores(probe, reference, np.zeros(len(probe)), codes)


def fair_errors(pairs, rng, fmr, fnmr):
    """Scores of 0 and 1, from a system as clustered as `plan` says it assumes, and the same for every group."""
    subjects, genuine = pairs.probe.max() + 1, pairs.genuine
    misses = rng.beta(9 * fnmr, 9 * (1 - fnmr), subjects)  # A correlation of 0.1
    wolves = rng.gamma(1 / 2, 2, subjects)  # A mean of 1 and a variance of 2
    low, high = np.sort([pairs.probe, pairs.reference], axis=0)
    _, pair = np.unique(low * subjects + high, return_inverse=True)
    luck = np.where(rng.random(len(pair)) < 0.2**0.5, rng.random(pair.max() + 1)[pair], rng.random(len(pair)))
    matched = np.where(genuine, rng.random(len(pair)) >= misses[low], luck < fmr * wolves[low] * wolves[high])
    return replace(pairs, score=matched.astype(float))


@pytest.mark.parametrize(
    ("shares", "strict"),
    [({"sex": (0.5, 0.5), "age": (0.2, 0.3, 0.5)}, False), ({"sex": (0.5, 0.5)}, True)],
    ids=["five groups", "law enforcement"],
)
def test_data_sized_by_plan_passes_as_often_as_promised_and_a_third_of_it_does_not(tmp_path, shares, strict):
    options = ["--target-fmr=3%", "--target-fnmr=6%", *["--law-enforcement"] * strict]
    pairs, rng = planned_pairs(tmp_path, shares, *options), np.random.default_rng(1)

    def pass_rate(pairs, trials):
        systems = (fair_errors(pairs, rng, 0.015, 0.03).comparisons() for _ in range(trials))
        return np.mean([passes(count(one, Decimal("0.5")), 0.03, 0.06, strict=strict) for one in systems])

    assert pass_rate(pairs, 100) >= 0.9
    few = np.maximum(pairs.probe, pairs.reference) < (pairs.probe.max() + 1) / 3
    assert pass_rate(Scores(pairs.probe[few], pairs.reference[few], pairs.score[few], pairs.groups), 30) < 0.6
