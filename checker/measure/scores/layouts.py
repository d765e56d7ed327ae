"""Opening score files, and finding the column that plays each role."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from checker.errors import CannotRun
from checker.measure.scores.options import ScoreOptions
from checker.measure.tables.columns import ColumnFinder, Columns, no_column
from checker.measure.tables.formats import FileView, Headless
from checker.measure.tables.table import Column, Table, Tally, open_table
from checker.measure.tables.workspace import Workspace
from checker.wording import pluralise

_SIDES = {
    "probe": ("probe", "test", "query", "real"),
    "reference": ("reference", "bio_ref", "ref", "enrol", "enroll", "claimed", "candidate", "gallery"),
}
_SUFFIXES = {"probe": ("1", "a", "x"), "reference": ("2", "b", "y")}


def side_names(side: str, name: str) -> list[str]:
    """What a column may be called that holds something about one side: probe_sex, sex_probe, sex_1."""
    words = _SIDES[side]
    return [*(f"{word}_{name}" for word in words), *(f"{name}_{word}" for word in (*words, *_SUFFIXES[side]))]


def _id_names(side: str) -> list[str]:
    nouns = ("subject_id", "subject", "speaker", "person", "id")
    return [*(name for noun in nouns for name in side_names(side, noun)), *_SIDES[side]]


_USUAL = {
    "mated": ["mated", "is_mated", "has_mate", "enrolled", "in_gallery"],  # First, as a label can be called `mated`.
    "score": ["score", "scores", "match_score", "similarity_score", "similarity", "distance"],
    "label": ["label", "truth", "ground_truth", "genuine", "is_genuine", "same", "is_same", "target", "mated"],
    "probe": [*_id_names("probe"), "subject_id", "subject"],
    "reference": _id_names("reference"),
    "search": ["search", "search_id", "probe_key", "probe_template_id"],
}
_USUAL_IN_PAIRS = {role: names for role, names in _USUAL.items() if role not in ("search", "mated")}
_OF_CANDIDATE_LISTS = ("search", "search_id", "rank", "has_mate", "in_gallery")
_FIELDS = {
    "bob": [["reference", "probe", "search", "score"], ["reference", "model", "probe", "search", "score"]],
    "wespeaker": [["reference", "probe", "score", "label"]],
    "speechbrain": [["reference", "probe", "label", "score"]],
}
_ANY_NUMBER = re.compile(r"[-+]?\d*[.,]?\d+([eE][-+]?\d+)?")
_NO_HEADER = "name its --layout (bob, kaldi, wespeaker, speechbrain or pyeer), or number columns: --column score=4"


@dataclass(frozen=True)
class ScoreTable:
    """Score files, with the column that plays each role."""

    table: Table
    score: Column
    label: Column | None = None
    probe: Column | None = None
    reference: Column | None = None
    search: Column | None = None
    mated: Column | None = None
    earlier: Tally = field(default_factory=Tally)
    """Rows set aside before `table` was made of the files."""


def open_scores(work: Workspace, paths: Sequence[Path], options: ScoreOptions) -> ScoreTable:
    named = options.named_columns
    if options.layout in ("kaldi", "pyeer"):
        if len(paths) != 2:
            wanted = "SCORES TRIALS" if options.layout == "kaldi" else "GENUINE IMPOSTOR"
            raise CannotRun(f"--layout {options.layout} takes two files, and got {len(paths)}", f"name them: {wanted}")
        table = open_table(work, paths, encoding=options.encoding, headless="spaced")
        return _kaldi(table) if options.layout == "kaldi" else _pyeer(table)
    finder = ColumnFinder(_USUAL, named)

    def is_header(row: Sequence[str]) -> bool:
        roles = finder.roles_in(row)
        return "score" in roles and len(roles) > 1

    headless: Headless = None
    if options.layout:
        headless = "spaced"
    elif named.get("score", "").isdecimal():
        headless = "delimited"
    table = open_table(work, paths, is_header, encoding=options.encoding, headless=headless)
    if options.layout:
        table = Table(work, [_with_names(part, _FIELDS[options.layout]) for part in table.parts])
    return _with_roles(table, named, searches=options.searches)


def _with_names(part: FileView, forms: list[list[str]]) -> FileView:
    if part.headed:
        return part
    for names in forms:
        if len(names) == len(part.names):
            return replace(part, names=names)
    wanted = " or ".join(f"`{' '.join(names)}`" for names in forms)
    raise CannotRun(f"{part.path} has {pluralise(len(part.names), 'field')} a line, not {wanted}", "check --layout")


def _with_roles(table: Table, named: dict[str, str], *, searches: bool) -> ScoreTable:
    if table.parts[0].headed:
        _refuse_scores_as_header(table, named)
        if not searches and "score" not in named:
            _refuse_candidate_lists(table)
    columns = ColumnFinder(_USUAL if searches else _USUAL_IN_PAIRS, named).find(table)
    if len(set(columns.values())) < len(columns):
        raise CannotRun("--column gives one column two roles")
    _require_roles(table, columns, searches=searches)
    return ScoreTable(table, earlier=Tally(), **columns)


def _refuse_scores_as_header(table: Table, named: dict[str, str]) -> None:
    if table.find(named.get("score", ""), *_USUAL["score"]):
        return
    if any(_ANY_NUMBER.fullmatch(column.name) for column in table.columns):
        raise CannotRun(f"{table.name} has {pluralise(len(table.parts[0].names), 'column')} and no header", _NO_HEADER)


def _refuse_candidate_lists(table: Table) -> None:
    if column := table.find(*_OF_CANDIDATE_LISTS):
        remedy = "add --searches; if they are 1:1 comparisons, say so by naming the score with --column score=NAME"
        raise CannotRun(f"{table.name} has a column `{column.name}`, as the candidate lists of searches do", remedy)


def _require_roles(table: Table, columns: Columns, *, searches: bool) -> None:
    """A search needs both subjects. A pair needs both subjects or a label."""
    if "score" not in columns:
        raise no_column(table, "score", "name it with --column score=NAME")
    for side in _SIDES:
        if side in columns:
            continue
        if searches:
            raise no_column(table, f"the {side}'s subject", f"name it with --column {side}=NAME")
        if "label" not in columns:
            remedy = "name it with --column label=NAME, or both subjects with --column probe=NAME and reference=NAME"
            raise no_column(table, "label", remedy)


def _pyeer(table: Table) -> ScoreTable:
    parts = []
    for part, label in zip(table.parts, "10", strict=True):
        view = table.work.name("part")
        table.work.db.execute(f"CREATE VIEW {view} AS SELECT #{len(part.names)}, '{label}' FROM {part.view}")
        parts.append(replace(part, view=view, names=["score", "label"], types=[part.types[-1], "VARCHAR"]))
    labelled = Table(table.work, parts)
    return ScoreTable(labelled, labelled.columns[0], labelled.columns[1])


def _kaldi(table: Table) -> ScoreTable:
    """A trial with no score is a failure to acquire. A score with no trial, or two that differ, has no label."""
    work, earlier = table.work, Tally()
    scores, trials, joined = work.name("scores"), work.name("trials"), work.name("joined")
    for part, name, last in zip(table.parts, (scores, trials), ("score", "label"), strict=True):
        single = Table(work, [_with_names(part, [["reference", "probe", last]])])
        select = ", ".join(f"{column.raw} AS {role}" for column, role in zip(single.columns, "rpv", strict=False))
        tally = single.load(name, select)
        for reason, count in tally.set_aside.items():
            earlier.put_aside(reason, count, tally.examples[reason])
    if work.row(f"SELECT count(*) > 0 AND count(*) = count(*) FILTER (v ILIKE '%target') FROM {scores}")[0]:
        raise CannotRun(f"{table.parts[0].path} holds trials, not scores", "name the files in the order SCORES TRIALS")
    work.db.execute(
        f"""CREATE TABLE {joined} AS SELECT s.v AS score, t.label, p, r
            FROM (SELECT rowid AS place, * FROM {scores}) s FULL JOIN (
              SELECT r, p, CASE WHEN min(v) = max(v) THEN min(v) END AS label, min(rowid) AS place
              FROM {trials} GROUP BY r, p
            ) t USING (r, p) ORDER BY s.place, t.place;
            DROP TABLE {scores}; DROP TABLE {trials}"""
    )
    whole = Table(
        work, [FileView(table.parts[0].path, joined, ["score", "label", "probe", "reference"], ["VARCHAR"] * 4)]
    )
    score, label, probe, reference = whole.columns
    return ScoreTable(whole, score, label, probe, reference, earlier=earlier)
