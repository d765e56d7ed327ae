"""`agcheck evaluate` beside a bare pandas group-by and score-analysis, neither of which gives intervals here.

Set PEERS_PYTHON to an interpreter that has pandas and score-analysis to run those too.
"""

import os
from pathlib import Path

import duckdb

from benchmarks.timing import AGCHECK, median, table

SUBJECTS = 20_000
ATTRIBUTES = ("sex", "age", "skin_tone")
PASS_MARK = "0.4"

_PANDAS = f"""
import sys, pandas
scores = pandas.read_csv(sys.argv[1])
scores["match"] = scores.score >= {PASS_MARK}
for attribute in {ATTRIBUTES}:
    print(scores.groupby([attribute, "label"]).match.agg(["sum", "size"]))
"""
_SHOWBIAS = f"""
import sys, pandas
from score_analysis import showbias
scores = pandas.read_csv(sys.argv[1])
for attribute in [list({ATTRIBUTES})] if sys.argv[2:] else {ATTRIBUTES}:
    for metric in ("fpr", "fnr"):
        print(showbias(scores, attribute, "label", "score", metric, threshold=[{PASS_MARK}]).values)
"""


def generate(folder: Path, rows: int, *, with_attributes: bool = False) -> tuple[Path, Path]:
    """A score file and its subjects table. One row in ten is genuine, and impostor pairs share every attribute."""
    subjects, scores = folder / "subjects.csv", folder / f"scores-{rows}{'-wide' * with_attributes}.csv"
    attributes = """['female', 'male'][1 + p % 2] AS sex, ['18-29', '30-44', '45-64', '65+'][1 + p // 2 % 4] AS age,
        ['light', 'medium', 'dark'][1 + p // 8 % 3] AS skin_tone"""
    noise = " + ".join(f"hash(hash(n) // {salt}) % 1000000" for salt in (3, 5, 7))
    with duckdb.connect() as db:
        db.execute("SET enable_progress_bar = false")
        db.sql(f"SELECT 'S' || (100000 + p) AS subject, {attributes} FROM range({SUBJECTS}) t(p)").write_csv(
            str(subjects)
        )
        db.sql(
            f"""SELECT 'S' || (100000 + p) AS probe, 'S' || (100000 + r) AS reference,
                       round(0.1 + 0.6 * label + 0.3 * (({noise}) / 1e6 - 1.5), 6) AS score, label
                       {f", {attributes}" * with_attributes}
                FROM (SELECT n, (hash(n) % {SUBJECTS})::BIGINT AS p, (n % 10 = 0)::INTEGER AS label,
                        CASE WHEN label THEN p
                             ELSE (p + 24 * (1 + hash(hash(n)) % 800)::BIGINT) % {SUBJECTS - SUBJECTS % 24} END AS r
                      FROM range({rows}) t(n))"""
        ).write_csv(str(scores))
    return scores, subjects


def evaluate(*arguments: object) -> list[object]:
    return [AGCHECK, "evaluate", *arguments, "--pass-mark", PASS_MARK, *(f"--by={name}" for name in ATTRIBUTES)]


def run(folder: Path, full: bool) -> None:
    for rows in (10_000, 10_000_000 if full else 1_000_000):
        wide, subjects = generate(folder, rows, with_attributes=True)
        narrow, _ = generate(folder, rows)
        timings = {
            "agcheck evaluate, attributes in columns": median(evaluate(wide)),
            "agcheck evaluate, attributes in a subjects table": median(evaluate(narrow, "--subjects", subjects)),
            "agcheck evaluate, with intersections too": median(evaluate(wide, "--intersections")),
        }
        if peers := os.environ.get("PEERS_PYTHON"):
            timings["pandas group-by, attributes in columns"] = median([peers, "-c", _PANDAS, wide])
            showbias = [peers, "-c", _SHOWBIAS, wide]
            timings["score-analysis showbias, each attribute"] = median(showbias, runs=1)
            timings["score-analysis showbias, intersections"] = median([*showbias, "together"], runs=1)
        table(f"{rows:,} scores, 3 attributes", timings)
    if full:
        scores, subjects = generate(folder, 100_000_000)
        timing = median(evaluate(scores, "--subjects", subjects), runs=1)
        table("100,000,000 scores, 3 attributes", {"agcheck evaluate, attributes in a subjects table": timing})
