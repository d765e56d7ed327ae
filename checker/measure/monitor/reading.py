"""A decision log, in any table format, as a table of small numbers. Subjects are kept only as hashes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import duckdb

from checker.decisions.decision import CONTEXT_PREFIX
from checker.errors import CannotRun
from checker.measure.monitor import sql
from checker.measure.monitor.columns import REQUIRED, LogOptions, find_columns, header_test
from checker.measure.monitor.history import Policies
from checker.measure.tables.columns import Columns
from checker.measure.tables.table import Column, Tally, open_table
from checker.measure.tables.workspace import Workspace

Cuts = list[float]
_OPTIONAL = {
    **dict.fromkeys(("stamp", "fallback_offered", "fallback_used", "resolution", "truth", "truth_source"), "TINYINT"),
    **dict.fromkeys(("attempt", "consecutive_failures", "gallery_size"), "INTEGER"),
    **{"resolved_at": "BIGINT", "model_version": "VARCHAR", "theirs": "BOOLEAN", "audited": "TINYINT"},
}


@dataclass(frozen=True)
class Log:
    work: Workspace
    table: str
    """The rows as stored, with only the roles that the log has."""
    view: str
    """The same rows, each with its `line`, and with NULL for each role that the log lacks."""
    tally: Tally
    columns: Columns
    context: dict[str, Cuts]
    """The keys in the columns c0, c1...: as intervals where they have cuts, and otherwise as text."""
    unlogged_context: Sequence[str]
    attributes: Sequence[str]
    """In the columns g0, g1..., as written. `combination` is the hash of them all."""


def read_log(
    work: Workspace,
    paths: Sequence[Path],
    options: LogOptions,
    policies: Policies,
    attributes: Sequence[str],
    keyed: bool,
) -> Log:
    """`keyed` keeps each row's subject and a key for it, to list rows for labelling and to match labels to them."""
    _set_time_zone(work, options.time_zone or "UTC")
    files = open_table(work, paths, header_test(options), encoding=options.encoding)
    tested = _context_cuts(policies)
    columns = find_columns(files, options, attributes, list(tested))
    context = {name: cuts for name, cuts in tested.items() if CONTEXT_PREFIX + name in columns}
    unlogged_context = [name for name in tested if name not in context]

    value = sql.Values()
    select = _roles(columns, options, policies, value) | _context(columns, context) | _groups(columns, attributes)
    if keyed:
        select["audited"] = "NULL::TINYINT"
        select["who"] = columns["subject"].text
        select["key"] = "'k' || left(md5(concat_ws(' ', time, who, score)), 16)"
    table, view = work.name("log"), work.name("logged")
    expressions = ", ".join(f"{expression} AS {name}" for name, expression in select.items())
    tally = files.load(table, expressions, *value.items, needs=[columns[role] for role in REQUIRED])

    absent = "".join(f", NULL::{kind} AS {name}" for name, kind in _OPTIONAL.items() if name not in select)
    work.db.execute(f"CREATE VIEW {view} AS SELECT rowid AS line, *{absent} FROM {table}")
    return Log(work, table, view, tally, columns, context, unlogged_context, attributes)


def _set_time_zone(work: Workspace, name: str) -> None:
    try:
        work.rows("SET TimeZone = $1", name)
    except duckdb.Error:
        raise CannotRun(f"`{name}` is not a time zone", "give a name such as Europe/London") from None


def _context(columns: Columns, context: dict[str, Cuts]) -> dict[str, str]:
    select = {}
    for position, (name, cuts) in enumerate(context.items()):
        column = columns[CONTEXT_PREFIX + name]
        select[f"c{position}"] = f"({sql.interval(column.number, cuts)})::SMALLINT" if cuts else column.raw
    return select


def _groups(columns: Columns, attributes: Sequence[str]) -> dict[str, str]:
    cells = [columns[attribute].raw for attribute in attributes]
    select = {f"g{position}": cell for position, cell in enumerate(cells)}
    return select | {"combination": f"hash({', '.join(cells) or 0})"}


def _roles(columns: Columns, options: LogOptions, policies: Policies, value: sql.Values) -> dict[str, str]:
    threshold = policies.versions[0]
    select = {"subject": _hashed(columns["subject"]), "score": columns["score"].number}
    for role, column in columns.items():
        if role in sql.WORDS:
            select[role] = sql.coded(column, role, options.words(role), value)
        elif role in ("time", "resolved_at"):
            select[role] = sql.microseconds(column)
        elif role in ("attempt", "consecutive_failures", "gallery_size"):
            select[role] = sql.whole(column)
        elif role == "threshold":
            id = value(threshold.id)
            mark = f"regexp_full_match({column.text}, '[-+0-9.,]+')"  # Some logs put the pass mark there.
            named = f"{column.text} <> {id} AND NOT {mark}"
            select["theirs"] = f"CASE WHEN {column.raw} = {id} THEN false ELSE {named} END"
        elif role == "model_version":  # Blank stands for the usual version, to save space.
            select[role] = f"CASE WHEN {column.raw} = {value(threshold.model.version)} THEN '' ELSE {column.text} END"
        elif role == "policy_digest":
            known = (f"WHEN {column.raw} = '{digest}' THEN {place}" for place, digest in enumerate(policies.digests))
            found = f"list_position({value(policies.digests)}, lower({column.text})) - 1"
            rest = f"WHEN {column.text} IS NOT NULL THEN coalesce({found}, {sql.UNREADABLE})"
            select["stamp"] = f"(CASE {' '.join(known)} {rest} END)::SMALLINT"
    return select


def _hashed(subject: Column) -> str:
    """Trimming is slow, and few ids need it."""
    padded = f"starts_with({subject.raw}, ' ') OR ends_with({subject.raw}, ' ') OR {subject.raw} = ''"
    trimmed = f"CASE WHEN {subject.text} IS NOT NULL THEN hash({subject.text}) END"
    return f"CASE WHEN {padded} THEN {trimmed} WHEN {subject.raw} IS NOT NULL THEN hash({subject.raw}) END"


def _context_cuts(policies: Policies) -> dict[str, Cuts]:
    """Each key that a version tests, with the ends of its ranges if no version takes it as a word."""
    ends: dict[str, set[float]] = {}
    worded = set()
    for version in policies.versions:
        for condition in (version.applies_when or {}, *version.always_review_when):
            for name, test in condition.items():
                ends.setdefault(name, set()).update(
                    float(end) for end in (test.at_least, test.below) if end is not None
                )
                if test.any_of:
                    worded.add(name)
    return {name: [] if name in worded else sorted(cuts) for name, cuts in ends.items()}
