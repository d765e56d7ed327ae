"""Small score files, and a plain count of them that shares no code with the product."""

import operator
import random
from collections import Counter, defaultdict

from tests.support.cli import agcheck

MATCHES = {"at-least": operator.ge, "above": operator.gt, "at-most": operator.le, "below": operator.lt}
HEADER = ("probe", "reference", "score", "label")


def people(count=12):
    return {f"person{n:03}": {"sex": "fm"[n % 2], "age": ("young", "old")[n // 2 % 2]} for n in range(count)}


def comparisons(subjects, count=240, seed=1):
    """Scores of one decimal, so that many tie."""
    rng, ids, rows = random.Random(seed), list(subjects), []
    for n in range(count):
        probe, other = rng.sample(ids, 2)
        genuine = n % 3 == 0
        score = rng.randint(4, 9) if genuine else rng.randint(0, 6)
        rows.append((probe, probe if genuine else other, score / 10, int(genuine)))
    return rows


def text(rows, header=HEADER, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in ([header] if header else []) + list(rows))


def save(path, content, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode(encoding))
    return path


def save_subjects(path, subjects):
    return save(path, text([(id, *groups.values()) for id, groups in subjects.items()], ("id", "sex", "age")))


def evaluate(*arguments, mark="0.5"):
    return agcheck("evaluate", *arguments, "--pass-mark", mark, "--format", "json")


def counts(row):
    return row["genuine"], row["false_non_matches"], row["impostor"], row["false_matches"]


def by_group(result):
    return {None: counts(result["overall"])} | {(r["attribute"], r["group"]): counts(r) for r in result["groups"]}


def plain_cells(rows, subjects, mark=0.5, match_when="at-least", pairs="matched"):
    """For everyone (None) and each group, and each class: the errors of each pair of subjects."""
    cells = defaultdict(lambda: {True: defaultdict(list), False: defaultdict(list)})
    for probe, reference, score, label in rows:
        groups = subjects[reference if pairs == "reference" else probe].items()
        if pairs == "matched" and subjects[probe] != subjects[reference]:
            groups = ()
        for key in (None, *groups):
            cells[key][bool(label)][frozenset((probe, reference))].append(MATCHES[match_when](score, mark) != label)
    return cells


def plain_count(*arguments, **options):
    def totals(cells):
        return sum(map(len, cells.values())), sum(map(sum, cells.values()))

    return {key: (*totals(c[True]), *totals(c[False])) for key, c in plain_cells(*arguments, **options).items()}


def plain_clustering(cells):
    """d, w and nu, straight from their definitions."""
    n, x = sum(map(len, cells.values())), sum(map(sum, cells.values()))
    p, by_subject, squares = x / n, Counter(), 0
    for cell, errors in cells.items():
        residual = (sum(errors) * n - x * len(errors)) / n
        squares += residual**2
        by_subject.update(dict.fromkeys(cell, residual))
    second, fourth = (sum(round(total, 12) ** power for total in by_subject.values()) for power in (2, 4))
    w = sum(len(errors) ** 2 for errors in cells.values()) / n
    variance = max(second - squares, squares) * len(by_subject) / max(len(by_subject) - 1, 1)
    d = w if x in (0, n) or len(cells) == 1 else max(1, variance / (n * p * (1 - p)))
    return d, w, max(5, second**2 / fourth) if fourth else 5


THRESHOLD = """\
kind: threshold
format: 1
id: login
title: Voice login
status: production
live_since: 2026-01-05
modality: voice
mode: verification
model: {vendor: Acme, product: Voice, version: "1.10"}
score: {min: 0, max: 1, match_when: at-least}
pass_mark: 0.5
review_floor: 0.45
population: users
"""
POPULATION = """\
kind: population
format: 1
id: users
date: 2026-01-05
attributes:
  sex: {source: Enrolment, counts: {f: 5, m: 5}}
  age: {source: Enrolment, counts: {young: 5, old: 5}}
  accent: {source: Enrolment, counts: {north: 5, south: 5}}
"""
