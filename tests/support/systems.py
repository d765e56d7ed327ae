"""Simulated matchers whose true error rates are known, and plain counts of their scores."""

import csv
from dataclasses import dataclass

import numpy as np
from scipy.stats import norm

from checker.documents.scale import MatchWhen
from checker.measure.scores.comparisons import Batch, Comparisons, GroupCoding, Summary
from checker.measure.tables.table import Tally
from tests.support.cli import agcheck

IMPOSTOR, GENUINE, SPREAD = 0.0, 0.5, 0.1
"""Scores are normal, with these means and this standard deviation."""


def true_fmr(mark):
    return norm.sf(mark, IMPOSTOR, SPREAD)


@dataclass
class Scores:
    probe: np.ndarray
    reference: np.ndarray
    score: np.ndarray
    groups: dict
    """By attribute, each subject's group as a number."""

    @property
    def genuine(self):
        return self.probe == self.reference

    def save(self, folder, names=None, decimals=3):
        """The arguments that read these scores."""
        with (folder / "scores.csv").open("w") as file:
            file.write("probe,reference,score\n")
            rows = zip(self.probe.tolist(), self.reference.tolist(), self.score.tolist(), strict=True)
            file.writelines(f"p{probe},p{other},{score:.{decimals}f}\n" for probe, other, score in rows)
        with (folder / "people.csv").open("w", newline="", encoding="utf-8") as file:
            table = csv.writer(file)
            table.writerow(["id", *self.groups])
            for person, codes in enumerate(zip(*self.groups.values(), strict=True)):
                named = ((names[name] if names else "abcdefgh")[n] for name, n in zip(self.groups, codes, strict=True))
                table.writerow([f"p{person}", *named])
        return [folder / "scores.csv", "--subjects", folder / "people.csv"]

    def comparisons(self, match_when=MatchWhen.AT_LEAST):
        """As if they had been read from a file, for simulations that need many."""
        codes, cell = np.unique(np.array(list(self.groups.values())), axis=1, return_inverse=True)
        cell = cell.ravel()
        batches = [
            Batch(kind, self.score[rows], self.probe[rows], self.reference[rows], cell[self.probe[rows]] + 1)
            for kind, rows in ((True, self.genuine), (False, ~self.genuine))
        ]
        overall = GroupCoding("", [""], np.zeros(codes.shape[1] + 1, int), np.zeros(len(cell), int))
        attributes = [
            GroupCoding(name, list("abcdefgh"[: own.max() + 1]), np.append(-1, row), own)
            for (name, own), row in zip(self.groups.items(), codes, strict=True)
        ]
        return Comparisons(
            batches=batches.__iter__,
            match_when=match_when,
            impostor_pairs="matched",
            subject_ids=list(map(str, range(len(cell)))),
            present=np.ones(len(cell), bool),
            paired=True,
            overall=overall,
            attributes=attributes,
            intersection=GroupCoding("", [], np.arange(-1, codes.shape[1]), cell),
            failed=np.zeros(codes.shape[1] + 1, int),
            summaries={batch.genuine: Summary.of(batch.score) for batch in batches},
            tally=Tally(),
        )


def simulate(seed=1, subjects=600, genuine=20, impostor=100, groups=(("sex", 2),), handicap=0.0, mean=GENUINE):
    """Some people score high against everyone, and some low against themselves. `handicap` is group b's."""
    rng, people, cells, codes = np.random.default_rng(seed), np.arange(subjects), 1, {}
    for name, count in groups:
        codes[name], cells = people // cells % count, cells * count
    probe = np.repeat(people, impostor)
    other = (probe + cells * rng.integers(1, subjects // cells, len(probe))) % subjects
    alike, unlike = rng.normal(size=(2, subjects))
    strangers = 0.3 * (alike[probe] + alike[other]) + 0.82**0.5 * rng.normal(size=len(probe))
    own = np.repeat(people, genuine)
    selves = 0.5 * unlike[own] + 0.75**0.5 * rng.normal(size=len(own))
    selves = mean + SPREAD * selves - handicap * (codes[groups[0][0]][own] == 1)
    scores = np.concatenate([selves, IMPOSTOR + SPREAD * strangers])
    return Scores(np.concatenate([own, probe]), np.concatenate([own, other]), scores, codes)


def calibrate(*arguments, **options):
    run = agcheck("calibrate", *arguments, "--format", "json", **options)
    assert run.code in (0, 1), run.err
    assert run.code == (run.json["proposal"] is None)
    return run.json
