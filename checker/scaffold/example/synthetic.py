"""Seeded synthetic people, comparison scores and decision logs. The same seed gives the same counts on any day."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any

import duckdb
import numpy as np
from numpy.random import RandomState  # Unlike Generator's, its streams never change between NumPy releases.
from numpy.typing import NDArray

from checker.documents.threshold import Threshold
from checker.scaffold.example.bank import SHARES

SUBJECTS, GENUINE_PAIRS, IMPOSTOR_PAIRS = 2_000, 24_000, 400_000
USERS, VISITS_A_MONTH = 120_000, 20_000

Array = NDArray[Any]


def _people(random: RandomState, count: int) -> dict[str, Array]:
    """Each person's group under each attribute, as its position."""
    return {name: random.choice(len(groups), count, p=list(groups.values())) for name, groups in SHARES.items()}


def _scores(random: RandomState, threshold: Threshold, genuine: Array, older: Array) -> Array:
    """About 2% of genuine and 0.1% of impostor scores fall on the wrong side. Older people score a little lower."""
    likeness = np.where(genuine, 0.62 - 0.008 * older, 0.1) + 0.1 * random.standard_normal(len(genuine))
    likeness = likeness.clip(-1, 1)
    return np.asarray(np.round(likeness if threshold.score.match_when.sign > 0 else 1 - likeness, 3))


def _named(attribute: str) -> str:
    return f"{list(SHARES[attribute])}[{attribute} + 1] AS {attribute}"


def _save(path: Path, columns: Mapping[str, Array], select: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with duckdb.connect(config={"threads": 1}) as database:
        database.register("generated", dict(columns))
        rows = database.sql(f"SELECT {select} FROM generated")
        if path.suffix == ".csv":
            rows.write_csv(str(path))
        else:
            rows.write_parquet(str(path), compression="zstd")


def write_comparisons(scores: Path, subjects: Path, threshold: Threshold, seed: int) -> None:
    """Genuine pairs, and impostor pairs whose two people share every attribute."""
    random = RandomState(seed)
    people = _people(random, SUBJECTS)
    profile = np.ravel_multi_index(tuple(people.values()), [len(groups) for groups in SHARES.values()])
    order = np.argsort(profile, kind="stable")
    first, size = np.searchsorted(profile[order], profile), np.bincount(profile)[profile]
    probes = random.choice(np.flatnonzero(size > 1), IMPOSTOR_PAIRS)
    steps = np.argsort(order)[probes] - first[probes] + random.randint(1, size[probes])
    mates = np.arange(GENUINE_PAIRS) % SUBJECTS
    probe = np.concatenate([mates, probes])
    reference = np.concatenate([mates, order[first[probes] + steps % size[probes]]])
    score = _scores(random, threshold, probe == reference, people["age"][probe] == 2)
    pairs = {"probe": probe, "reference": reference, "score": score}
    _save(scores, pairs, "'s' || probe AS probe, 's' || reference AS reference, score")
    _save(subjects, {"id": np.arange(SUBJECTS), **people}, ", ".join(["'s' || id AS subject", *map(_named, SHARES)]))


def write_log(path: Path, threshold: Threshold, months: Sequence[date], seed: int) -> None:
    """One visit in a hundred is an impostor's. A rejected customer tries up to three times, and usually fails again."""
    random, visits = RandomState(seed), VISITS_A_MONTH * len(months)
    people, user = _people(random, USERS), random.randint(0, USERS, visits)
    genuine = random.random_sample(visits) > 0.01
    starts = np.repeat(np.array(months, "datetime64[s]").astype(np.int64), VISITS_A_MONTH)
    second = starts + random.randint(0, 27 * 86_400, visits)
    score = _scores(random, threshold, genuine, people["age"][user] == 2)
    sign = threshold.score.match_when.sign

    visit, attempt, again = [np.arange(visits)], [np.ones(visits, int)], np.arange(visits)
    for number in (2, 3):
        again = again[genuine[again] & (sign * score[again] < sign * float(threshold.floor))]
        again = again[random.random_sample(len(again)) < 0.9]
        visit.append(again)
        attempt.append(np.full(len(again), number))
    rows, attempts = np.concatenate(visit), np.concatenate(attempt)
    printed = (random.random_sample(visits) < 0.01)[rows] & bool(threshold.always_review_when) & (attempts == 1)
    likeness = sign * score[rows]
    zone = np.where(likeness >= sign * float(threshold.pass_mark), 0, 1 + (likeness < sign * float(threshold.floor)))
    columns = {
        "epoch": second[rows] + 30 * attempts,
        "id": user[rows],
        "attempt": attempts,
        "score": score[rows],
        "zone": np.where(printed, 1, zone),
        "printed": printed,
        "genuine": genuine[rows],
        "audited": (zone == 2) | (random.random_sample(len(rows)) < 0.1),
        "wait": random.randint(60, 600, len(rows)),
    } | {name: groups[user[rows]] for name, groups in people.items()}
    select = f"""
        make_timestamp(epoch * 1000000) AS time, 'u' || id AS subject, attempt, score,
        ['accept', 'review', 'reject'][zone + 1] AS verdict, '{threshold.model.version}' AS model_version,
        zone = 2 AND attempt = 3 AS fallback_offered, zone = 2 AND attempt = 3 AS fallback_used,
        if(zone = 1, if(genuine, 'accept', 'reject'), NULL) AS resolution,
        if(zone = 1, make_timestamp((epoch + wait) * 1000000), NULL) AS resolved_at,
        if(zone = 1 OR audited, if(genuine, 'genuine', 'impostor'), NULL) AS truth,
        if(zone = 1, 'review', if(audited, 'audit', NULL)) AS truth_source,
        if(printed, 'printed', 'chip') AS photo_source, {", ".join(map(_named, SHARES))}"""
    _save(path, columns, select)
