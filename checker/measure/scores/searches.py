"""Candidate lists as batches of searches, each with the one score that decides it."""

from typing import Any

import numpy as np

from checker.errors import CannotRun
from checker.measure.scores.comparisons import Batch, Searches, Summary
from checker.measure.scores.layouts import ScoreTable
from checker.measure.scores.options import ScoreOptions
from checker.measure.scores.pairs import BATCH_ROWS, BY_LABEL, CONTRADICTED, NO_SUBJECT, Gathered
from checker.measure.scores.people import NOBODY, People
from checker.measure.scores.rows import Label, Rows
from checker.measure.tables.table import EXAMPLES, Tally
from checker.measure.tables.workspace import Workspace

RANKS = 20


def gather_searches(scores: ScoreTable, rows: Rows, people: People, options: ScoreOptions) -> tuple[Gathered, Searches]:
    """A mated search is decided by its mate's best score, and any other by its best candidate's."""
    work, sign = scores.table.work, options.match_when.sign
    candidates = _candidates(work, rows, people, sign)
    _refuse_unclear(scores, candidates, rows.tally)
    searches = _searches(work, candidates)
    seen, shortest = work.row(
        f"""SELECT count(DISTINCT reference), (SELECT min(listed) FILTER (NOT failed) FROM {searches})
            FROM {candidates} WHERE reference <> {NOBODY}"""
    )
    size = seen if options.gallery_size is None else options.gallery_size
    if size < seen:
        raise CannotRun(f"the lists name {seen:,} people, so the gallery cannot hold {size:,}", "check --gallery-size")
    gathered = _gathered(scores, candidates, searches, people, sign)
    mates_guessed = not scores.mated and (shortest or 0) < size
    return gathered, Searches(size, _ranks(work, candidates, searches, size), mates_guessed)


def _candidates(work: Workspace, rows: Rows, people: People, sign: int) -> str:
    """A view of the rows that can be used, in which a higher `alike` is a better match. Others are set aside."""
    sides = {"hash": np.array(rows.hashes, np.uint64), "subject": people.subject, "profile": people.probe_profile}
    lookup, listed, candidates = work.name("sides"), work.name("listed"), work.name("candidates")
    work.db.register(lookup, sides)
    reasons = [BY_LABEL[Label.STRAY], BY_LABEL[Label.UNUSABLE], NO_SUBJECT, CONTRADICTED]
    work.db.execute(
        f"""CREATE TABLE {listed} AS
              SELECT pairs.rowid AS place, search, candidate, mated, blank, p.subject AS probe, r.subject AS reference,
                p.profile, CASE WHEN isfinite(score) THEN {sign} * score END AS alike,
                CASE WHEN label = {Label.STRAY:d} THEN 0 WHEN label = {Label.UNUSABLE:d} THEN 1
                     WHEN p.subject = {NOBODY} OR (r.subject = {NOBODY} AND isfinite(score)) THEN 2
                     WHEN r.subject <> {NOBODY} AND label = (p.subject <> r.subject)::INTEGER THEN 3 END AS fault
              FROM {rows.table} pairs
                JOIN {lookup} p ON p.hash = pairs.probe JOIN {lookup} r ON r.hash = pairs.reference;
            CREATE VIEW {candidates} AS FROM {listed} WHERE fault IS NULL"""
    )
    for fault, count, places in work.rows(
        f"SELECT fault, count(*), min(place, {EXAMPLES}) FROM {listed} WHERE fault IS NOT NULL GROUP BY 1 ORDER BY 1"
    ):
        rows.tally.put_aside(reasons[fault], count, map(rows.tally.place, places))
    return candidates


def _searches(work: Workspace, candidates: str) -> str:
    """A table with a row for each search."""
    searches = work.name("searches")
    with work.progress("Ranking the candidates"):
        work.db.execute(
            f"""CREATE TABLE {searches} AS
                SELECT search, min(probe) AS probe, min(profile) AS profile,
                       coalesce(max(mated) = 1, min(probe) IN (SELECT reference FROM {candidates})) AS mated,
                       max(alike) FILTER (probe = reference) AS mate, max(alike) AS best,
                       count(DISTINCT reference) FILTER (reference <> {NOBODY}) AS listed,
                       max(alike) IS NULL AND NOT bool_and(blank AND reference = {NOBODY}) AS failed
                FROM {candidates} GROUP BY search ORDER BY search"""
        )
    return searches


def _refuse_unclear(scores: ScoreTable, candidates: str, tally: Tally) -> None:
    checks = []
    if scores.mated:
        problem = "the search is not marked mated or non-mated throughout, or is non-mated yet lists its own subject"
        having = "max(mated) > 1 OR min(mated) < max(mated) OR bool_or(mated = 0 AND probe = reference)"
        checks.append(("search", having, problem, "correct it, or check --column mated=NAME"))
    if not scores.search:
        problem = "one probe meets the same candidate again, so the rows of one search cannot be told from the next"
        checks.append(("search, candidate", "count(*) > 1", problem, "name each search with --column search=NAME"))
    for keys, having, problem, remedy in checks:
        sql = f"SELECT min(place) FROM {candidates} GROUP BY {keys} HAVING {having} ORDER BY 1 LIMIT 1"
        for (place,) in scores.table.work.rows(sql):
            raise CannotRun(f"{tally.place(place)}: {problem}", remedy)


def _gathered(scores: ScoreTable, candidates: str, searches: str, people: People, sign: int) -> Gathered:
    work, gathered = scores.table.work, Gathered.empty(scores, people)
    for start in range(0, work.row(f"SELECT count(*) FROM {searches}")[0], BATCH_ROWS):
        found: dict[str, Any] = work.db.execute(
            f"""SELECT probe, profile, failed, mated AS genuine,
                       {sign} * coalesce(CASE WHEN mated THEN mate ELSE best END, '-inf'::DOUBLE) AS score
                FROM {searches} WHERE rowid >= {start} AND rowid < {start + BATCH_ROWS} ORDER BY rowid"""
        ).fetchnumpy()
        gathered.present[found["probe"]] = True
        gathered.failed += np.bincount(found["profile"][found["failed"]], minlength=len(gathered.failed))
        for genuine in (True, False):
            wanted = (found["genuine"] == genuine) & ~found["failed"]
            gathered.store.add(
                Batch(genuine, *(found[name][wanted] for name in ("score", "probe", "probe", "profile")))
            )
    for genuine, *summary in work.rows(
        f"""SELECT probe = reference, count(*), sum({sign} * alike), min({sign} * alike), max({sign} * alike)
            FROM {candidates} WHERE alike IS NOT NULL GROUP BY 1"""
    ):
        gathered.summaries[genuine] = Summary(*summary)
    return gathered


def _ranks(work: Workspace, candidates: str, searches: str, gallery_size: int) -> list[int]:
    """A mate comes after everyone who scores as well as it does."""
    at_rank = work.rows(
        f"""SELECT rank, count(*) FROM (
             SELECT 1 + count(DISTINCT c.reference) FILTER (c.reference <> c.probe) AS rank
             FROM {candidates} c JOIN {searches} s USING (search) WHERE c.alike >= s.mate GROUP BY search
           ) GROUP BY rank"""
    )
    return [sum(count for rank, count in at_rank if rank <= most) for most in range(1, min(RANKS, gallery_size) + 1)]
