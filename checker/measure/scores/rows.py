"""The score files as a table of numbers, in one pass that keeps almost no text.

A side of a comparison is a subject's id with what the row says about them. Rows hold only the hash of each
side. A sample of the rows also keeps the text, and the files are read again only as far as the sides it missed.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import duckdb

from checker.errors import CannotRun
from checker.measure.scores.attributes import Attribute
from checker.measure.scores.layouts import ScoreTable
from checker.measure.scores.options import ScoreOptions
from checker.measure.tables.table import Column, Tally, first_of, trimmed
from checker.measure.tables.workspace import Workspace, first_line


class Label(IntEnum):
    IMPOSTOR = 0
    GENUINE = 1
    UNUSABLE = 2
    BLANK = 3
    STRAY = 4
    """A footer, or a header in the middle of a file."""
    UNREAD = 5


_WORDS = {
    Label.IMPOSTOR: "0 -1 false no n f impostor imposter nontarget different diff nonmated nonmate",
    Label.GENUINE: "1 true yes y t genuine target same mated mate",
    Label.UNUSABLE: "unusable",
}
_NO_VALUE = ["", "na", "n/a", "#n/a", "null", "none", "nan", "-", "\u2013", "\u2014"]
"""A list, as DuckDB turns `IN (...)` into a join that it works out even for rows that never reach it."""
MAX_SIDES = 10_000_000
_SAMPLED_FROM = 4 << 20
_ONE_IN = 32
_CELL, _FIELD = "\x1f", "\x1e"
_PROBE, _REFERENCE, _SCORE, _LABEL = (f"split_part(kept, '{_FIELD}', {place})" for place in (1, 2, 3, 4))
_THOUSANDS = r"-?[1-9]\d{0,2},\d{3}"


@dataclass(frozen=True)
class Rows:
    table: str
    """Each row's `score`, `label`, `probe` and `reference`. Searches add `search`, `candidate`, `mated` and `blank`."""
    tally: Tally
    hashes: list[int]
    sides: list[list[str]]
    """For each hash: the subject's id, then a cell for each attribute. Blank where there is none."""


def load_rows(scores: ScoreTable, attributes: Sequence[Attribute], options: ScoreOptions) -> Rows | None:
    """None if what were taken for subjects' ids turn out to name samples."""
    work = scores.table.work
    _set_variables(work, options)
    probe = [_subject(scores.probe, options), *(_raw(attribute.probe) for attribute in attributes)]
    reference = [_subject(scores.reference, options), *(_raw(attribute.reference) for attribute in attributes)]
    columns = [scores.score, scores.label, scores.probe, scores.reference, scores.search, scores.mated]
    columns += [column for attribute in attributes for column in (attribute.probe, attribute.reference)]
    pairs = work.name("pairs")
    tally = scores.table.load(pairs, _select(scores, options, probe, reference), needs=filter(None, columns))
    _refuse_unread(scores, pairs, tally)
    if scores.probe and scores.reference and _names_samples(work, pairs):
        work.db.execute(f"DROP TABLE {pairs}")
        return None
    return Rows(pairs, tally, *_sides(scores, pairs, probe, reference))


def _set_variables(work: Workspace, options: ScoreOptions) -> None:
    work.rows("SET VARIABLE failures = $1::VARCHAR[]", [value.strip().lower() for value in options.failure_value])
    if (pattern := options.subject_pattern) is not None:
        try:
            work.rows("SET VARIABLE pattern = $1", pattern)
            work.rows("SELECT regexp_extract('', $1, ['subject'])", pattern)
        except duckdb.Error as error:
            cause = re.sub(r"^\w[\w ]* Error: ", "", first_line(error))
            remedy = "give a regular expression whose first group is the subject, such as '^([^/]+)'"
            raise CannotRun(f"--subject-pattern cannot be used: {cause}", remedy) from None


def _raw(column: Column | None) -> str:
    return column.raw if column else "NULL::VARCHAR"


def _subject(column: Column | None, options: ScoreOptions) -> str:
    if column and options.subject_pattern is not None:
        padded = f"starts_with({column.raw}, ' ') OR ends_with({column.raw}, ' ')"
        name = f"CASE WHEN {padded} THEN {column.text} ELSE {column.raw} END"
        return f"regexp_extract({name}, getvariable('pattern'), 1)"
    return _raw(column)


def _hash(cells: list[str]) -> str:
    return f"hash({', '.join(cells)})"


def _joined(cells: list[str], separator: str = _CELL) -> str:
    return "concat(" + f", '{separator}', ".join(cells) + ")"


def _lower(column: Column) -> str:
    return f"coalesce(lower({column.text}), '')"


def _label(column: Column) -> str:
    def cases(text: str) -> str:
        return " ".join(f"WHEN {text} IN {words.split()} THEN {label:d}" for label, words in _WORDS.items())

    bare = rf"regexp_replace({_lower(column)}, '\b[ _-]\b|[.,]0+$', '', 'g')"
    return f"""CASE WHEN {column.raw} = '0' THEN 0 WHEN {column.raw} = '1' THEN 1
        {cases(f"lower({column.raw})")} {cases(bare)}
        WHEN {_lower(column)} IN {_NO_VALUE} THEN {Label.BLANK:d} ELSE {Label.UNREAD:d} END"""


def _select(scores: ScoreTable, options: ScoreOptions, probe: list[str], reference: list[str]) -> str:
    """A failure to acquire has the score NaN, and text that is no number has NULL."""
    column = scores.score
    blank = f"{_lower(column)} IN {_NO_VALUE} OR list_contains(getvariable('failures'), {_lower(column)})"
    score = first_of(column.number, f"CASE WHEN {blank} THEN 'NaN'::DOUBLE END")
    if options.failure_value:
        failures = "list_transform(getvariable('failures'), lambda text: TRY_CAST(replace(text, ',', '.') AS DOUBLE))"
        score = f"CASE WHEN list_contains({failures}, {column.number}) THEN 'NaN'::DOUBLE ELSE {score} END"
    label = _label(scores.label) if scores.label else str(Label.BLANK.value)
    small = sum(part.path.stat().st_size for part in scores.table.parts) < _SAMPLED_FROM
    kept = _joined([_joined(probe), _joined(reference), column.raw, _raw(scores.label)], _FIELD)
    sampled = "true" if small else f"hash(probe, reference, score) & {_ONE_IN - 1} = 0"
    select = f"""{score} AS score, ({label})::TINYINT AS label,
        {_hash(probe)} AS probe, {_hash(reference)} AS reference,
        CASE WHEN {sampled} OR score IS NULL OR label = {Label.UNREAD:d} THEN {kept} END AS kept"""
    if options.searches and scores.probe and scores.reference:
        mated = _label(scores.mated) if scores.mated else "NULL"
        search = _hash([scores.probe.text, scores.search.text if scores.search else "0"])
        select += f", {search} AS search, hash({scores.reference.text}) AS candidate, ({mated})::TINYINT AS mated"
        select += f", {column.text} IS NULL AS blank"
    return select


def _refuse_unread(scores: ScoreTable, pairs: str, tally: Tally) -> None:
    work = scores.table.work
    if work.row(f"SELECT count(*) FROM {pairs} WHERE score IS NULL OR label = {Label.UNREAD:d}")[0]:
        unlabelled = f"label >= {Label.BLANK:d}" if scores.label else f"{_id(_REFERENCE)} IS NULL"
        lone = f"{_id(_REFERENCE)} IS NULL" if scores.reference else "isnan(score)"
        work.rows(
            f"""UPDATE {pairs} SET label = {Label.STRAY:d}, score = 'NaN' WHERE label = {Label.UNREAD:d} AND {lone}
                OR score IS NULL AND ({unlabelled} OR trim({_SCORE}) = $1)""",
            scores.score.name,
        )
        for row, score, label, unscored in work.rows(
            f"""SELECT rowid, {_SCORE}, {_LABEL}, score IS NULL FROM {pairs}
                WHERE score IS NULL OR label = {Label.UNREAD:d} ORDER BY rowid LIMIT 1"""
        ):
            if unscored:
                remedy = f"correct it or, if it marks a failure to acquire, add --failure-value '{score[:40]}'"
                raise CannotRun(f"{tally.place(row)}: the score `{score[:40]}` is not a number", remedy)
            raise CannotRun(
                f"{tally.place(row)}: the label `{label[:40]}` is neither genuine nor impostor",
                "use 1/0, true/false, genuine/impostor or unusable; or check --column label=NAME and --layout",
            )
    commas, thousands, example = work.row(
        f"""SELECT count(*), count(*) FILTER (regexp_full_match(trim({_SCORE}), '{_THOUSANDS}')), min({_SCORE})
            FROM {pairs} WHERE kept IS NOT NULL AND isfinite(score) AND contains({_SCORE}, ',')"""
    )
    if commas and commas == thousands and scores.table.parts[0].separator != ";":
        raise CannotRun(
            f"{scores.table.name} has scores such as `{example}`, whose comma may mark decimals or thousands",
            "save the scores with a decimal point and nothing between thousands",
        )


def _id(side: str) -> str:
    return trimmed(f"split_part({side}, '{_CELL}', 1)")


def _names_samples(work: Workspace, pairs: str) -> bool:
    """Whether genuine pairs mostly have two names, as two samples do, and the labels are not just reversed."""
    (named,) = work.row(
        f"""SELECT 2 * count(*) FILTER (label = 1 AND differ) > count(*) FILTER (label = 1)
                   AND count(*) FILTER (label = 0 AND NOT differ) = 0
            FROM (SELECT label, {_id(_PROBE)} <> {_id(_REFERENCE)} AS differ FROM {pairs}
                  WHERE kept IS NOT NULL AND (label = 1 OR label = 0 AND probe = reference))"""
    )
    return bool(named)


def _sides(scores: ScoreTable, pairs: str, probe: list[str], reference: list[str]) -> tuple[list[int], list[list[str]]]:
    work = scores.table.work
    seen, missed = work.name("sides"), work.name("missed")
    work.db.execute(
        f"""CREATE TABLE {seen} AS
              SELECT probe AS hash, {_PROBE} AS cells FROM {pairs} WHERE kept IS NOT NULL
              UNION SELECT reference, {_REFERENCE} FROM {pairs} WHERE kept IS NOT NULL;
            CREATE TABLE {missed} AS
              FROM (SELECT probe AS hash, min(rowid) AS first FROM {pairs} GROUP BY 1
                    UNION ALL SELECT reference, min(rowid) FROM {pairs} GROUP BY 1) ANTI JOIN {seen} USING (hash)"""
    )
    last, distinct = work.row(f"SELECT max(first), count(DISTINCT hash) + (SELECT count(*) FROM {seen}) FROM {missed}")
    if distinct > MAX_SIDES:
        raise CannotRun(
            f"{scores.table.name} has {distinct:,} different ids and groups; the limit is {MAX_SIDES:,}",
            "if the ids name samples, take the subject from them with --subject-pattern",
        )
    if last is not None:
        with work.progress("Finding the subjects"):
            work.db.execute(
                f"""INSERT INTO {seen} SELECT DISTINCT * FROM (
                      SELECT unnest([{_hash(probe)}, {_hash(reference)}]) AS hash,
                             unnest([{_joined(probe)}, {_joined(reference)}])
                      FROM (FROM {scores.table.again} LIMIT {last + 1})
                      WHERE {_hash(probe)} IN (SELECT hash FROM {missed})
                         OR {_hash(reference)} IN (SELECT hash FROM {missed})
                    ) WHERE hash IN (SELECT hash FROM {missed})"""
            )
    found = work.rows(f"SELECT hash, cells FROM {seen} ORDER BY hash")
    if len(found) < distinct:
        raise CannotRun(f"{scores.table.name} changed while it was being read", "run again once it is complete")
    hashes = [hash for hash, _ in found]
    sides = [[cell.strip().strip("\u200b") for cell in cells.split(_CELL)] for _, cells in found]
    if len(set(hashes)) < len(hashes) or any(len(cells) != len(probe) for cells in sides):
        raise CannotRun(f"{scores.table.name} has ids or groups that cannot be told apart", "remove control characters")
    return hashes, sides
