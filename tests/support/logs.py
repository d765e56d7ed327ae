"""Synthetic decision logs for the bank's threshold: pass mark 0.41, floor 0.29, FNMR 2%."""

import csv
import random
from datetime import date

from checker.documents.monitoring import Monitoring
from checker.repository.loading import load
from checker.repository.tree import WorkTree

TODAY = date(2026, 7, 5)
SCORES = {"accept": 0.41, "review": 0.29, "reject": 0.2899}


def row(verdict="accept", **cells):
    return {
        "time": "2026-06-15T12:00:00Z",
        "subject": "person-0",
        "attempt": 1,
        "score": SCORES.get(verdict),
        "verdict": verdict,
        "fallback_offered": False,
        "sex": "female",
        "age": "65+",
    } | cells


def month(period="2026-06", attempts=4000, fnmr=None, seed=1):
    """Every attempt is another person's, and audited. One in a hundred is an impostor's."""
    chance, rows = random.Random(seed), []
    for number in range(attempts):
        sex, age = chance.choice(["female", "male"]), chance.choice(["18-64", "65+"])
        genuine = chance.random() > 0.01
        missed = not genuine or chance.random() < (fnmr or {}).get(sex, 0.02)
        verdict = chance.choice(["review", "reject"]) if missed else "accept"
        time = f"{period}-{1 + number % 28:02}T10:00:00Z"
        cells = {"truth": "genuine" if genuine else "impostor", "truth_source": "audit"}
        if verdict == "review":
            cells |= {"resolution": "accept" if genuine else "reject", "resolved_at": time.replace(":00:00", ":04:00")}
        rows.append(row(verdict, time=time, subject=f"person-{number}", sex=sex, age=age, **cells))
    return rows


def save(path, rows, **dialect):
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(key for each in rows for key in each)), **dialect)
        writer.writeheader()
        writer.writerows(rows)
    return path


def monitor(bank, rows, *options, day=TODAY):
    return bank.run("monitor", "login", save(bank.root.parent / "log.csv", rows), *options, day=day)


def filed(bank, period="2026-06"):
    index = load(WorkTree(bank.root))
    assert not index.invalid
    return sorted((each for each in index.all(Monitoring) if each.period == period), key=lambda each: each.id)


def contents(bank):
    bank.save()
    return {path: path.read_bytes() for path in bank.root.rglob("*") if path.is_file() and ".git" not in path.parts}
