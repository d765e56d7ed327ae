"""What must be true of a log before evidence, which is never edited, is written from it."""

from collections.abc import Sequence

from checker.documents.threshold import Threshold
from checker.errors import CannotRun
from checker.measure.monitor import sql
from checker.measure.monitor.reading import Log
from checker.measure.tables.table import EXAMPLES
from checker.wording import pluralise

_STRAY_SHARE = 0.01
_ROWS_SEARCHED_FOR_REPEATS = 500_000
_TIMES = "write times as 2026-04-03T09:30:00+01:00, or as seconds since 1970"


def check_log(log: Log, versions: Sequence[Threshold]) -> None:
    """Rows that are not this threshold's decisions are removed and counted. A log that was misread is refused."""
    _remove(log, "another threshold", "theirs")
    for role, reason, faulty, remedy in (
        ("time", "no readable time", f"NOT coalesce({sql.is_a_time('time')}, false)", _TIMES),
        ("verdict", "no verdict", "verdict IS NULL", "give each decision its verdict"),
    ):
        rows = log.tally.used
        if (count := _remove(log, reason, faulty)) > max(rows * _STRAY_SHARE, min(EXAMPLES, rows // 2)):
            where = f"in `{log.columns[role].name}`, from {log.tally.examples[reason][0]}"
            raise CannotRun(f"{pluralise(count, 'row has', 'rows have')} {reason} {where}", remedy)
    if log.tally.rows and not log.tally.used:
        others = "; its `threshold` column names others" if log.tally.set_aside.get("another threshold") else ""
        raise CannotRun(f"the log holds no decision of `{versions[0].id}`{others}")
    _check_cells(log)
    _check_scale(log, versions)
    _check_repeats(log)


def _remove(log: Log, reason: str, condition: str) -> int:
    count, lines = log.work.row(f"SELECT count(*), min(line, {EXAMPLES}) FROM {log.view} WHERE {condition}")
    if count:
        log.tally.put_aside(reason, count, map(log.tally.place, lines))
        log.work.db.execute(f"DELETE FROM {log.table} WHERE {condition}")
    return int(count)


def _check_cells(log: Log) -> None:
    for role, vocabulary in sql.WORDS.items():
        remedy = f"say what each word means, as in --rename {role}:THEIRS={vocabulary[0][0]}"
        _refuse_cells(log, role, f"{role} < 0", f"is not {sql.choices(role)}", remedy)
    for role in ("attempt", "consecutive_failures", "gallery_size"):
        _refuse_cells(log, role, f"{role} < 0", "is not a whole number", f"correct it, or use --column {role}=NAME")
    _refuse_cells(log, "resolved_at", f"NOT {sql.is_a_time('resolved_at')}", "is not a time", _TIMES)
    early, resolved = log.work.row(
        f"SELECT count(*) FILTER (resolved_at < time - {sql.MINUTE}), count(resolved_at) FROM {log.view}"
    )
    if early > resolved * _STRAY_SHARE:
        message = f"`{log.columns['resolved_at'].name}` is before the decision's time in {pluralise(early, 'row')}"
        raise CannotRun(message, "give both times their UTC offset")


def _refuse_cells(log: Log, role: str, faulty: str, complaint: str, remedy: str) -> None:
    if role not in log.columns:
        return
    count, line = log.work.row(f"SELECT count(*), min(line) FROM {log.view} WHERE {faulty}")
    if count:
        where = f"in {pluralise(count, 'row')}, from {log.tally.place(line)}"
        raise CannotRun(f"`{log.columns[role].name}` {complaint} {where}", remedy)


def _check_scale(log: Log, versions: Sequence[Threshold]) -> None:
    least, most = min(version.score.min for version in versions), max(version.score.max for version in versions)
    on_scale, low, high = log.work.row(
        f"""SELECT count(*) FILTER (score BETWEEN $1 AND $2), min(score) FILTER (isfinite(score)),
                  max(score) FILTER (isfinite(score)) FROM {log.table}""",
        *(float(least), float(most)),
    )
    fractions = (
        on_scale and low >= -1 and 0 < high <= 1 and most >= 100 and all(version.floor > 1 for version in versions)
    )
    if 2 * on_scale < log.tally.used or fractions:
        seen = "holds no numbers" if low is None else f"runs from {low:g} to {high:g}"
        raise CannotRun(
            f"`{log.columns['score'].name}` {seen}, and the threshold's scale is {least} to {most}",
            "log each score as the threshold reads it, or name the right column with --column score=NAME",
        )


def _check_repeats(log: Log) -> None:
    """In a long log, a share of the subjects is enough to show that two exports overlap."""
    rows, distinct, named = log.work.row(
        f"""SELECT count(*), count(DISTINCT hash(time, subject, score, attempt)),
                   (SELECT count(subject) FROM {log.table})
            FROM {log.view} WHERE subject % {1 + log.tally.used // _ROWS_SEARCHED_FOR_REPEATS} = 0"""
    )
    if 2 * named < log.tally.used:
        raise CannotRun("most rows have no subject, so retries and repeat users cannot be told", "log a pseudonym")
    if rows - distinct > max(rows * _STRAY_SHARE, EXAMPLES):
        raise CannotRun(
            f"{(rows - distinct) / rows:.0%} of rows repeat another's time, subject, score and attempt",
            "give each decision one row: leave out files that overlap, and put later labels in the same row",
        )
