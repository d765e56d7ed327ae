"""What must be true of a log before evidence, which is never edited, is written from it."""

from collections.abc import Sequence

from checker.documents.threshold import Threshold
from checker.errors import CannotRun
from checker.measure.monitor import sql
from checker.measure.tables.columns import Columns
from checker.measure.tables.table import EXAMPLES, Tally
from checker.measure.tables.workspace import Workspace
from checker.wording import pluralise

_STRAY_SHARE = 0.01
_ROWS_SEARCHED_FOR_REPEATS = 500_000
_TIMES = "write times as 2026-04-03T09:30:00+01:00, or as seconds since 1970"


def check_log(work: Workspace, tally: Tally, columns: Columns, versions: Sequence[Threshold]) -> None:
    """Rows that are not this threshold's decisions are removed and counted. A log that was misread is refused."""
    _remove(work, tally, "another threshold", "theirs")
    for role, reason, faulty, remedy in (
        ("time", "no readable time", f"NOT coalesce({sql.is_a_time('time')}, false)", _TIMES),
        ("verdict", "no verdict", "verdict IS NULL", "give each decision its verdict"),
    ):
        rows = tally.used
        if (count := _remove(work, tally, reason, faulty)) > max(rows * _STRAY_SHARE, min(EXAMPLES, rows // 2)):
            where = f"in `{columns[role].name}`, from {tally.examples[reason][0]}"
            raise CannotRun(f"{pluralise(count, 'row has', 'rows have')} {reason} {where}", remedy)
    if tally.rows and not tally.used:
        others = "; its `threshold` column names others" if tally.set_aside.get("another threshold") else ""
        raise CannotRun(f"the log holds no decision of `{versions[0].id}`{others}")
    _check_cells(work, tally, columns)
    _check_scale(work, tally, columns, versions)
    _check_repeats(work, tally)


def _remove(work: Workspace, tally: Tally, reason: str, condition: str) -> int:
    count, lines = work.row(f"SELECT count(*), min(line, {EXAMPLES}) FROM logged WHERE {condition}")
    if count:
        tally.put_aside(reason, count, map(tally.place, lines))
        work.db.execute(f"DELETE FROM log WHERE {condition}")
    return int(count)


def _check_cells(work: Workspace, tally: Tally, columns: Columns) -> None:
    faults = {role: (f"{role} < 0", f"is not {sql.choices(role)}") for role in sql.WORDS}
    faults |= {
        role: (f"{role} < 0", "is not a whole number") for role in ("attempt", "consecutive_failures", "gallery_size")
    }
    faults["resolved_at"] = f"NOT {sql.is_a_time('resolved_at')}", "is not a time"
    for role, (faulty, complaint) in faults.items():
        count, line = work.row(f"SELECT count(*), min(line) FROM logged WHERE {faulty}") if role in columns else (0, 0)
        if count:
            remedy = (
                f"say what each word means, as in --rename {role}:THEIRS={sql.WORDS[role][0][0]}"
                if role in sql.WORDS
                else ""
            )
            message = f"`{columns[role].name}` {complaint} in {pluralise(count, 'row')}, from {tally.place(line)}"
            raise CannotRun(
                message, remedy or (_TIMES if role == "resolved_at" else f"correct it, or use --column {role}=NAME")
            )
    early, resolved = work.row("SELECT count(*) FILTER (resolved_at < time - 60000000), count(resolved_at) FROM logged")
    if early > resolved * _STRAY_SHARE:
        message = f"`{columns['resolved_at'].name}` is before the decision's time in {pluralise(early, 'row')}"
        raise CannotRun(message, "give both times their UTC offset")


def _check_scale(work: Workspace, tally: Tally, columns: Columns, versions: Sequence[Threshold]) -> None:
    least, most = min(each.score.min for each in versions), max(each.score.max for each in versions)
    on_scale, low, high = work.row(
        """SELECT count(*) FILTER (score BETWEEN $1 AND $2), min(score) FILTER (isfinite(score)),
                  max(score) FILTER (isfinite(score)) FROM log""",
        *(float(least), float(most)),
    )
    fractions = on_scale and low >= -1 and 0 < high <= 1 and most >= 100 and all(each.floor > 1 for each in versions)
    if 2 * on_scale < tally.used or fractions:
        seen = "holds no numbers" if low is None else f"runs from {low:g} to {high:g}"
        raise CannotRun(
            f"`{columns['score'].name}` {seen}, and the threshold's scale is {least} to {most}",
            "log each score as the threshold reads it, or name the right column with --column score=NAME",
        )


def _check_repeats(work: Workspace, tally: Tally) -> None:
    """In a long log, a share of the subjects is enough to show that two exports overlap."""
    rows, distinct, named = work.row(
        f"""SELECT count(*), count(DISTINCT hash(time, subject, score, attempt)), (SELECT count(subject) FROM log)
            FROM logged WHERE subject % {1 + tally.used // _ROWS_SEARCHED_FOR_REPEATS} = 0"""
    )
    if 2 * named < tally.used:
        raise CannotRun("most rows have no subject, so retries and repeat users cannot be told", "log a pseudonym")
    if rows - distinct > max(rows * _STRAY_SHARE, EXAMPLES):
        raise CannotRun(
            f"{(rows - distinct) / rows:.0%} of rows repeat another's time, subject, score and attempt",
            "give each decision one row: leave out files that overlap, and put later labels in the same row",
        )
