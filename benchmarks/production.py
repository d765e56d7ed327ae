"""`Policy` in a service, and `agcheck monitor` beside `agcheck evaluate` on as many rows."""

import shutil
import sys
import timeit
from datetime import date
from pathlib import Path

import duckdb

from benchmarks import evaluate
from benchmarks.timing import AGCHECK, median, once, table
from checker import Policy
from checker.documents.digests import policy_digest
from checker.documents.threshold import Threshold
from checker.repository.loading import load
from checker.repository.tree import WorkTree
from tests.support.bank import GROUPS, ID, Bank, monitoring

ATTRIBUTES = ("sex", "age", "skin_tone")


def repository(folder: Path, documents: int = 0, **changes: object) -> Path:
    bank = Bank.build(folder)
    bank["threshold"].update(indicators=list(ATTRIBUTES), **changes)
    bank.approve("rationale")
    if documents:
        bank.add("monitoring", "copy", monitoring("2025-04"))
        bank.save()
        text = bank.read(bank.path(("monitoring", "copy")))
        for number in range(documents):
            bank.write(f"evidence/copies/{number}.yaml", text.replace("id: copy", f"id: copy-{number}"))
    return folder


def write_log(path: Path, root: Path, rows: int, *, whole: bool) -> Path:
    """One month, ten visits a person. `whole` adds the rest of what the library logs."""
    digest = policy_digest(load(WorkTree(root)).require(Threshold, ID))
    groups = ", ".join(f"{list(GROUPS[name])}[1 + p // {2**bit} % 2] AS {name}" for bit, name in enumerate(ATTRIBUTES))
    rest = f""", '{ID}' AS threshold, '{digest}' AS policy_digest, '1.1.2' AS model_version, false AS fallback_offered,
        CASE WHEN verdict = 'review' THEN 'accept' END AS resolution,
        CASE WHEN verdict = 'review' THEN
          strftime(moment + INTERVAL 4 MINUTE, '%Y-%m-%dT%H:%M:%SZ') END AS resolved_at"""
    with duckdb.connect() as db:
        db.execute("SET enable_progress_bar = false")
        db.sql(
            f"""SELECT strftime(moment, '%Y-%m-%dT%H:%M:%SZ') AS time, 'U' || (1000000 + p) AS subject, 1 AS attempt,
                  score,
                  CASE WHEN score >= 0.41 THEN 'accept' WHEN score >= 0.29 THEN 'review' ELSE 'reject' END AS verdict,
                  CASE WHEN verdict = 'review' OR n % 50 = 0 THEN 'genuine' END AS truth,
                  CASE WHEN truth IS NOT NULL THEN 'audit' END AS truth_source, {groups} {rest * whole}
                FROM (SELECT n, (hash(n) % {rows // 10})::BIGINT AS p,
                        TIMESTAMP '2026-06-01' + to_seconds(n * 2591999 // {rows}) AS moment,
                        round(pow((hash(hash(n)) % 1000000) / 1e6, 1 / 4.6), 6) AS score FROM range({rows}) t(n))"""
        ).write_csv(str(path))
    return path


def run(folder: Path, full: bool) -> None:
    plain = repository(folder / "plain")
    routed = repository(folder / "routed", 3000, always_review_when=[{"channel": "voip"}])
    print("\n### Policy.decide\n\n| Policy | Microseconds a call |\n|---|--:|")
    for name, root in (("by score", plain), ("with routing by context", routed)):
        names = {"decide": Policy.load(ID, root).decide, "context": {"channel": "mobile"}}
        seconds = min(timeit.repeat("decide(0.52, context, 0)", globals=names, number=50_000, repeat=9))
        print(f"| {name} | {seconds * 20:.2f} |")
    loading = [sys.executable, "-c", f"from checker import Policy; Policy.load({ID!r})"]
    table(
        "Starting Python and loading a Policy",
        {"22 documents": median(loading, plain), "3,000 documents": median(loading, routed)},
    )

    for rows in (20_000, 10_000_000 if full else 1_000_000):
        timings = {
            "agcheck evaluate": median(evaluate.evaluate(evaluate.generate(folder, rows, with_attributes=True)[0]))
        }
        for whole in (False, True):
            log = write_log(folder / "log.csv", plain, rows, whole=whole)
            root = shutil.copytree(plain, folder / f"monitored-{rows}-{whole}")
            name = f"agcheck monitor, {16 if whole else 10} columns, {log.stat().st_size / 1e6:,.0f} MB"
            timings[name] = once([AGCHECK, "monitor", ID, log, "--as-of", date(2026, 7, 5)], root)
        table(f"{rows:,} rows of CSV, 3 attributes", timings)
