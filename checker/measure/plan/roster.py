"""The people of a subjects table, and the list of pairs to score among them."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import numpy as np

from checker import files
from checker.documents.names import UNKNOWN
from checker.errors import CannotRun
from checker.measure.plan.cohort import Cohort, Shares
from checker.measure.scores.attributes import Attribute, open_subjects, read_subjects, subject_column
from checker.measure.scores.comparisons import Integers, Note
from checker.measure.scores.options import ScoreOptions
from checker.measure.scores.people import identify
from checker.measure.tables.paths import expand
from checker.measure.tables.workspace import workspace
from checker.stats.power import Floats
from checker.wording import pluralise, spreadsheet_text

_MAX_ROWS = 200_000_000
_AT_ONCE = 1 << 17
_TOTAL = re.compile(r"(grand |sub)?totals?(\s|:|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Roster:
    ids: Sequence[str]
    cell: Integers
    """Each subject's cell in the cohort."""
    cohort: Cohort
    notes: Sequence[Note]

    @property
    def shares(self) -> Shares:
        """Among those whose group is known."""
        counts: dict[str, dict[str, int]] = {}
        for (attribute, group), count in zip(
            self.cohort.groups, self.cohort.totals(self.cohort.sizes)[1:], strict=True
        ):
            counts.setdefault(attribute, {})[group] = int(count)
        return {
            attribute: {group: Fraction(count, sum(named.values())) for group, count in named.items()}
            for attribute, named in counts.items()
        }


def read_roster(path: Path, options: ScoreOptions) -> Roster:
    grouping = options.grouping
    with workspace() as work:
        table = open_subjects(work, expand([path])[0], options)
        columns = {
            grouping.attribute(name): table.find(*grouping.column_names(name))
            or table.require(name, "name the attributes that it has with --by, or rename a column with --rename")
            for name in options.by
        }
        if subject_column(table, options) in columns.values():
            raise CannotRun(f"the ids in {table.name} would be an attribute", "name them with --column subject=NAME")
        attributes = [Attribute(name, listed=column) for name, column in columns.items()]
        listed = read_subjects(table, attributes, options)
    totals = {row[0] for row in listed.rows if row[0] and _TOTAL.match(row[0])}
    ids = {row[0] for row in listed.rows if row[0]} - totals
    if len(ids) < 2:
        raise CannotRun(
            f"{listed.name} has {pluralise(len(ids), 'subject')}", "name the ids with --column subject=NAME"
        )
    people = identify([[id] for id in ids], attributes, listed, options)
    _, first, cell = np.unique(people.intersection.of_subject, return_index=True, return_inverse=True)
    groups: list[tuple[str, str]] = []
    rows, notes = [], list(people.notes)
    for breakdown in people.attributes:
        places = np.full(len(breakdown.groups), -1)
        for code in np.unique(breakdown.of_subject).tolist():
            if breakdown.groups[code] != UNKNOWN:
                places[code] = len(groups)
                groups.append((breakdown.attribute, breakdown.groups[code]))
        rows.append(places[breakdown.of_subject[first]])
        if (unknown := int(np.sum(places[breakdown.of_subject] < 0))) == len(ids):
            raise CannotRun(f"{listed.name} gives nobody's {breakdown.attribute}", "fill it in, or change --by")
        if unknown:
            notes.append(Note(f"the {breakdown.attribute} of {pluralise(unknown, 'subject')} is {UNKNOWN}"))
    if nameless := sum(1 for row in listed.rows if any(row) and row[0] not in ids):
        notes.append(Note(f"{pluralise(nameless, 'row')} of the subjects table left out: a total, or no id"))
    return Roster(people.ids, cell, Cohort(groups, np.array(rows), np.bincount(cell).astype(np.float64)), notes)


def write_pairs(path: Path, roster: Roster, genuine_each: int, pairs: Floats) -> list[Note]:
    """Sample 1 is each subject's reference, and the probes are samples 2 and up. `pairs` is by cell."""
    if (rows := int(pairs.sum()) + genuine_each * len(roster.ids)) > _MAX_ROWS:
        raise CannotRun(f"the list would have {rows:,} rows, and the most is {_MAX_ROWS:,}", "raise the target")
    safe = list(map(spreadsheet_text, roster.ids))
    cells = list(map(_quoted, safe))
    with files.staged(path, overwrite=False) as scratch, scratch.open("w", encoding="utf-8", newline="") as file:
        file.write("probe,reference,probe_sample,reference_sample,label\n")
        for cell in cells:
            file.writelines(f"{cell},{cell},{sample},1,1\n" for sample in range(2, genuine_each + 2))
        for probes, references, samples in _impostors(roster, genuine_each, pairs):
            chosen = zip(probes.tolist(), references.tolist(), samples.tolist(), strict=True)
            file.write("".join([f"{cells[probe]},{cells[other]},{sample},1,0\n" for probe, other, sample in chosen]))
    if changed := [id for id, text in zip(roster.ids, safe, strict=True) if id != text]:
        message = (
            f"{pluralise(len(changed), 'id')} escaped in the list so that a spreadsheet shows text; score them as "
        )
        return [Note(message + "the subjects table spells them", changed[:3])]
    return []


def _quoted(text: str) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow([text])
    return line.getvalue()


def _impostors(roster: Roster, samples: int, pairs: Floats) -> Iterator[tuple[Integers, Integers, Integers]]:
    """A cell's people sit in a ring, and meet the next, then the next but one. All meet before any meet again."""
    people = np.random.RandomState(0).permutation(len(roster.ids))
    people = people[np.argsort(roster.cell[people], kind="stable")]
    rings = np.split(people, np.cumsum(roster.cohort.sizes.astype(np.int64))[:-1])
    for ring, wanted in zip(rings, map(int, pairs.tolist()), strict=True):
        for start in range(0, wanted, _AT_ONCE):
            again, pair = np.divmod(np.arange(start, min(start + _AT_ONCE, wanted)), len(ring) * (len(ring) - 1) // 2)
            apart, seat = np.divmod(pair, len(ring))
            yield ring[seat], ring[(seat + apart + 1) % len(ring)], 2 + (again + apart) % samples
