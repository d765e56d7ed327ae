"""Opening score files, and finding the column that plays each role."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from checker.errors import CannotRun
from checker.measure.scores.options import ScoreOptions
from checker.measure.tables.formats import FileView, Headless
from checker.measure.tables.table import Column, Table, Tally, column_key, open_table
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
    "score": ["score", "scores", "match_score", "similarity_score", "similarity", "distance"],
    "label": ["label", "truth", "ground_truth", "genuine", "is_genuine", "same", "is_same", "target", "mated"],
    "probe": [*_id_names("probe"), "subject_id", "subject"],
    "reference": _id_names("reference"),
    "search": ["search", "search_id", "probe_key", "probe_template_id"],
    "mated": ["mated", "is_mated", "has_mate", "enrolled", "in_gallery"],
}
_OF_CANDIDATE_LISTS = ("search", "search_id", "rank", "has_mate", "in_gallery")
_FIELDS = {
    "bob": [["reference", "probe", "search", "score"], ["reference", "model", "probe", "search", "score"]],
    "wespeaker": [["reference", "probe", "score", "label"]],
    "speechbrain": [["reference", "probe", "label", "score"]],
}
_ANY_NUMBER = re.compile(r"[-+]?\d*[.,]?\d+([eE][-+]?\d+)?")
_NO_HEADER = "name its --layout (bob, kaldi, wespeaker, speechbrain or pyeer), or number columns: --column score=4"


@dataclass(frozen=True)
class Opened:
    table: Table
    score: Column
    label: Column | None = None
    probe: Column | None = None
    reference: Column | None = None
    search: Column | None = None
    mated: Column | None = None
    earlier: Tally = field(default_factory=Tally)
    """Rows set aside before `table` was made of the files."""


def open_scores(work: Workspace, paths: Sequence[Path], reading: ScoreOptions) -> Opened:
    named = reading.named_columns
    if reading.layout in ("kaldi", "pyeer"):
        if len(paths) != 2:
            wanted = "SCORES TRIALS" if reading.layout == "kaldi" else "GENUINE IMPOSTOR"
            raise CannotRun(f"--layout {reading.layout} takes two files, and got {len(paths)}", f"name them: {wanted}")
        table = open_table(work, paths, encoding=reading.encoding, headless="spaced")
        return _kaldi(table) if reading.layout == "kaldi" else _pyeer(table)
    numbered = named.get("score", "").isdecimal()
    headless: Headless = "spaced" if reading.layout else "delimited" if numbered else None
    names = {role: [named[role]] if not named.get(role, "0").isdecimal() else usual for role, usual in _USUAL.items()}
    keys = [set(map(column_key, options)) for options in names.values()]

    def is_header(cells: Sequence[str]) -> bool:
        found = [not options.isdisjoint(map(column_key, cells)) for options in keys]
        return found[0] and sum(found) > 1

    table = open_table(work, paths, is_header, encoding=reading.encoding, headless=headless)
    if reading.layout:
        table = Table(work, [_with_names(part, _FIELDS[reading.layout]) for part in table.parts])
    return _with_roles(table, named, searches=reading.searches)


def _with_names(part: FileView, forms: list[list[str]]) -> FileView:
    if part.headed:
        return part
    for names in forms:
        if len(names) == len(part.names):
            return replace(part, names=names)
    wanted = " or ".join(f"`{' '.join(names)}`" for names in forms)
    raise CannotRun(f"{part.path} has {pluralise(len(part.names), 'field')} a line, not {wanted}", "check --layout")


def _with_roles(table: Table, named: dict[str, str], *, searches: bool) -> Opened:
    unnamed = table.parts[0].headed and not table.find(named.get("score", ""), *_USUAL["score"])
    if unnamed and any(_ANY_NUMBER.fullmatch(column.name) for column in table.columns):
        raise CannotRun(f"{table.name} has {pluralise(len(table.parts[0].names), 'column')} and no header", _NO_HEADER)
    if (
        not searches
        and table.parts[0].headed
        and "score" not in named
        and (listing := table.find(*_OF_CANDIDATE_LISTS))
    ):
        remedy = "add --searches; if they are 1:1 comparisons, say so by naming the score with --column score=NAME"
        raise CannotRun(f"{table.name} has a column `{listing.name}`, as the candidate lists of searches do", remedy)
    roles = [role for role in _USUAL if searches or role not in ("search", "mated")]
    found = {role: table.require(named[role]) for role in roles if role in named}
    if len(set(found.values())) < len(found):
        raise CannotRun("--column gives one column two roles")
    for role in sorted(set(roles) - set(found), key=lambda role: (role != "mated", role)):
        if (column := table.find(*_USUAL[role])) and column not in found.values():
            found[role] = column
    needed = {"score": "score"}
    if searches or "label" not in found:
        needed |= {side: f"the {side}'s subject" if searches else "label" for side in _SIDES}
    for role, what in needed.items():
        if role not in found:
            remedy = f"name it with --column {role}=NAME"
            if what == "label":
                remedy = (
                    "name it with --column label=NAME, or both subjects with --column probe=NAME and reference=NAME"
                )
            raise CannotRun(f"{table.name} has no column for {what}; it has {table.listing}", remedy)
    return Opened(table, earlier=Tally(), **found)


def _pyeer(table: Table) -> Opened:
    parts = []
    for part, label in zip(table.parts, "10", strict=True):
        view = table.work.name("part")
        table.work.db.execute(f"CREATE VIEW {view} AS SELECT #{len(part.names)}, '{label}' FROM {part.view}")
        parts.append(replace(part, view=view, names=["score", "label"], types=[part.types[-1], "VARCHAR"]))
    labelled = Table(table.work, parts)
    return Opened(labelled, labelled.columns[0], labelled.columns[1])


def _kaldi(table: Table) -> Opened:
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
    return Opened(whole, score, label, probe, reference, earlier=earlier)
