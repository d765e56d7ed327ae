"""Who is on each side of a comparison, and in which groups."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from checker.documents.names import UNKNOWN
from checker.documents.validation import ImpostorPairs
from checker.errors import CannotRun
from checker.measure.grouping import in_order, spellings
from checker.measure.scores.attributes import Attribute, Listed
from checker.measure.scores.comparisons import Flags, GroupCoding, Integers, Note
from checker.measure.scores.options import ScoreOptions
from checker.measure.tables.table import EXAMPLES, RAGGED
from checker.wording import pluralise

NOBODY = -1


@dataclass(frozen=True)
class People:
    ids: list[str]
    subject: Integers
    """Each side's subject, or NOBODY."""
    probe_profile: Integers
    reference_profile: Integers
    """Each side's profile when it is the probe, and when it is the reference."""
    overall: GroupCoding
    attributes: list[GroupCoding]
    intersection: GroupCoding
    notes: list[Note]
    unlisted: Sequence[int] = ()
    """Subjects whom the subjects table lacks."""


def pairing(attributes: Sequence[Attribute], options: ScoreOptions, *, probe: bool, reference: bool) -> ImpostorPairs:
    """How impostor pairs are grouped, given which sides have ids."""
    if options.searches:
        if options.impostor_pairs not in (None, "probe"):
            raise CannotRun("a search is always grouped by its probe", "leave out --impostor-pairs")
        return "probe"
    stated = [
        all(attribute.probe or (attribute.listed and probe) for attribute in attributes),
        all(attribute.reference or (attribute.listed and reference) for attribute in attributes),
    ]
    choices: dict[ImpostorPairs, bool] = {"matched": all(stated), "probe": stated[0], "reference": stated[1]}
    chosen = options.impostor_pairs or next((name for name, known in choices.items() if known), "matched")
    if not (choices[chosen] or (probe and reference)):
        raise CannotRun(
            f"grouping impostor pairs as `{chosen}` needs groups that these files do not give for each side",
            "name the subjects with --column probe=NAME and --column reference=NAME, or change --impostor-pairs",
        )
    return chosen


class _Coded(NamedTuple):
    """One attribute, with its groups as numbers."""

    attribute: str
    groups: list[str]
    of_subject: Integers
    of_probe: Integers
    of_reference: Integers
    """Each side's group when it is the probe, and when it is the reference."""
    torn: Integers
    """The subjects who are in more than one group."""


def identify(
    sides: list[list[str]], attributes: Sequence[Attribute], listed: Listed | None, options: ScoreOptions
) -> People:
    """Each side, like each row of the subjects table, is an id and then a cell for each attribute."""
    ids = sorted({side[0] for side in sides} - {""})
    numbers = {id: number for number, id in enumerate(ids)}
    subject = np.array([numbers.get(side[0], NOBODY) for side in sides], np.int32)
    listed_rows, listed_subject = _scored_rows(listed, numbers)
    found = set(listed_subject.tolist())
    notes = _listing_notes(ids, found, listed) if listed else []
    coded = []
    for column, attribute in enumerate(attributes, 1):
        rows, owners = (listed_rows, listed_subject) if attribute.listed else (sides, subject)
        coding = _code(attribute, [row[column] for row in rows], owners, subject, len(ids), options)
        coded.append(coding)
        if len(coding.torn):
            notes.append(_torn_note(attribute, coding.torn, ids))
    people = _profiled(ids, subject, coded, notes)
    return replace(people, unlisted=sorted(set(range(len(ids))) - found)) if listed else people


def _scored_rows(listed: Listed | None, numbers: dict[str, int]) -> tuple[Sequence[Sequence[str | None]], Integers]:
    """The rows of the subjects table that are about someone in the scores, and who that is."""
    rows, owners = [], []
    if listed:
        for row in listed.rows:
            if row[0] in numbers:
                rows.append(row)
                owners.append(numbers[row[0]])
    return rows, np.array(owners, np.int32)


def _code(
    attribute: Attribute,
    cells: Sequence[str | None],
    owners: Integers,
    subject: Integers,
    subjects: int,
    options: ScoreOptions,
) -> _Coded:
    """`owners` has the subject of each cell, and `subject` that of each side."""
    groups, stated = _numbered(attribute.name, cells, options)
    home, torn = _homes(owners, stated, subjects, unknown=len(groups) - 1)
    of_probe = stated if attribute.probe else home[subject]
    of_reference = stated if attribute.reference else home[subject]
    return _Coded(attribute.name, groups, home[:-1], of_probe, of_reference, torn)


def _torn_note(attribute: Attribute, torn: Integers, ids: list[str]) -> Note:
    fate = "their comparisons count" if attribute.listed else "rows count as they stand, and the people"
    message = f"{pluralise(len(torn), 'subject')} in more than one {attribute.name} group: {fate} as {UNKNOWN}"
    return Note(message, [ids[number] for number in torn[:EXAMPLES]])


def unlisted_note(people: People, present: Flags) -> list[Note]:
    missing = [people.ids[number] for number in people.unlisted if present[number]]
    message = f"{pluralise(len(missing), 'subject')} missing from the subjects table: counted as {UNKNOWN}"
    return [Note(message, missing[:EXAMPLES])] if missing else []


def _numbered(attribute: str, cells: Sequence[str | None], options: ScoreOptions) -> tuple[list[str], Integers]:
    """The groups, ending in unknown, and the place among them of each cell."""
    found = list(map(options.grouping.grouper(attribute), cells))
    usual = spellings(attribute, found)
    groups = in_order({*usual.values(), UNKNOWN})
    places = {group: place for place, group in enumerate(groups)}
    return groups, np.array([places[usual[group]] for group in found], np.int32)


def _homes(owners: Integers, groups: Integers, subjects: int, *, unknown: int) -> tuple[Integers, Integers]:
    """Each subject's one known group, with a last entry for NOBODY; and the subjects who have several."""
    known = (owners != NOBODY) & (groups != unknown)
    lowest, highest = np.full(subjects + 1, unknown, np.int32), np.full(subjects + 1, -1, np.int32)
    np.minimum.at(lowest, owners[known], groups[known])
    np.maximum.at(highest, owners[known], groups[known])
    return np.where(lowest == highest, lowest, unknown), np.flatnonzero(lowest < highest)


def _listing_notes(ids: list[str], found: set[int], listed: Listed) -> list[Note]:
    if ids and not found:
        first = next((row[0] for row in listed.rows if row[0]), "")
        raise CannotRun(
            f"no scored subject, such as `{ids[0][:60]}`, is in {listed.name}, whose ids are like `{first[:60]}`",
            "take the subject from a sample's name with --subject-pattern, or name the ids with --column subject=NAME",
        )
    notes = []
    if ragged := listed.tally.set_aside.get(RAGGED):
        notes.append(Note(f"{pluralise(ragged, 'row')} of the subjects table not read", listed.tally.examples[RAGGED]))
    return notes


def _profiled(ids: list[str], subject: Integers, coded: list[_Coded], notes: list[Note]) -> People:
    """Number every combination of groups that occurs, from 1."""
    sides = len(subject)
    # A row for each side as the probe, then for each as the reference, then for each subject.
    every = np.zeros((2 * sides + len(ids), len(coded)), np.int32)
    profile = np.zeros(len(every), np.int64)
    first = np.zeros(1, np.int64)
    for place, coding in enumerate(coded):
        every[:, place] = np.concatenate([coding.of_probe, coding.of_reference, coding.of_subject])
        keys = profile * len(coding.groups) + every[:, place]
        _, first, profile = np.unique(keys, return_index=True, return_inverse=True)
    combinations = every[first]
    breakdowns = [
        GroupCoding(coding.attribute, coding.groups, np.concatenate([[-1], combinations[:, place]]), coding.of_subject)
        for place, coding in enumerate(coded)
    ]
    joined = [" & ".join(coded[place].groups[code] for place, code in enumerate(row)) for row in combinations.tolist()]
    of_probe, of_reference, of_subject = np.split(profile, [sides, 2 * sides])
    name = " & ".join(coding.attribute for coding in coded)
    intersection = GroupCoding(name, joined, np.arange(-1, len(joined)), of_subject)
    overall = GroupCoding("", [""], np.zeros(len(joined) + 1, np.int64), np.zeros(len(ids), np.int64))
    probe, reference = of_probe.astype(np.int32) + 1, of_reference.astype(np.int32) + 1
    return People(ids, subject, probe, reference, overall, breakdowns, intersection, notes)
