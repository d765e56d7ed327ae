"""Labels that come in a file of their own: the list that `--sample` wrote, with `truth` filled in."""

from collections.abc import Sequence
from pathlib import Path

from checker.errors import CannotRun
from checker.measure.monitor import sql
from checker.measure.monitor.columns import LogOptions
from checker.measure.monitor.reading import Log
from checker.measure.tables.table import column_key, open_table
from checker.wording import pluralise

_REMEDY = "give --labels the list that --sample wrote, with its `key` column and with `truth` filled in, "
_REMEDY += "and read the log with the same options, --time-zone among them"


def merge_labels(log: Log, paths: Sequence[Path], options: LogOptions) -> list[str]:
    """Each labelled row counts as audited. Gives notes for the person running it."""
    work, value = log.work, sql.Values()
    table = open_table(work, paths, lambda row: {"key", "truth"} <= set(map(column_key, row)))
    key, truth = table.require("key", _REMEDY), table.require("truth", _REMEDY)
    select = f"lower({key.text}) AS key, {sql.coded(truth, 'truth', options.words('truth'), value)} AS truth"
    labels = work.name("labels")
    tally = table.load(labels, select, *value.items, needs=[key, truth])
    for faulty, complaint, remedy in (
        ("truth < 0", f"`truth` is not {sql.choices('truth')}", "correct it, or leave it blank"),
        (
            f"key IN (SELECT key FROM {labels} GROUP BY key HAVING min(truth) <> max(truth))",
            "two labels disagree",
            "keep one",
        ),
    ):
        if (line := work.row(f"SELECT min(rowid) FROM {labels} WHERE {faulty}")[0]) is not None:
            raise CannotRun(f"{complaint} in {tally.place(line)}", remedy)
    blank, given, matched = work.row(
        f"""SELECT count(*) - count(truth), count(truth),
                  (SELECT count(truth) FROM {labels} SEMI JOIN {log.table} USING (key)) FROM {labels}"""
    )
    if not matched:
        raise CannotRun(f"no label in {table.name} belongs to a row of this log", _REMEDY)
    work.db.execute(
        f"""UPDATE {log.table} AS log SET audited = labels.truth FROM {labels} AS labels
            WHERE log.key = labels.key AND labels.truth >= 0"""
    )
    notes = [f"{pluralise(rows, 'row')} of labels set aside: {reason}" for reason, rows in tally.set_aside.items()]
    if given > matched:
        notes.append(f"{pluralise(given - matched, 'label')} matched no row of the log")
    if blank:
        notes.append(f"{pluralise(blank, 'listed row has', 'listed rows have')} no label")
    return notes
