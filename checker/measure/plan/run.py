"""A plan: the size that the goals need, and what the people of a subjects table can show."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil
from pathlib import Path

from checker.documents.names import GroupKey, attribute_name
from checker.documents.population import Population
from checker.documents.quantities import parse_rate
from checker.errors import CannotRun
from checker.measure.plan.cohort import Cohort, Shares
from checker.measure.plan.roster import Roster, write_pairs
from checker.measure.plan.sizing import Assumed, Sized, fit, monthly_attempts, size
from checker.measure.scores.comparisons import Note
from checker.model.case import Case
from checker.rules.ag676.representativeness import MIN_SUBJECTS
from checker.wording import percent, pluralise

_ROUNDING = Fraction(2, 100)


@dataclass(frozen=True)
class Plan:
    assumed: Assumed
    needed: Sized
    monthly: Sequence[int | None]
    """By group, the attempts that monitoring needs. None where the group is not monitored, or no volume would do."""
    monthly_total: int | None
    at_hand: Sized | None
    """For the people of the subjects table."""
    have: Sequence[int]
    """Of those, everyone and then each group of `needed`."""
    written: Path | None
    notes: Sequence[Note]


def plan(assumed: Assumed, shares: Shares, case: Case | None, roster: Roster | None, pairs: Path | None) -> Plan:
    """The groups are those of `shares`, or else the population's, or else the roster's."""
    population = _population_shares(case.population) if case and case.population else {}
    shares = shares or population or (roster.shares if roster else {})
    needed, notes = size(assumed, Cohort.of(shares)), list(map(Note, assumed.goals.notes))
    groups, indicators = needed.cohort.groups, case.threshold.indicators if case else None
    if len(groups) < 2:
        notes.append(Note("with no groups this sizes the targets alone, and 8.3 needs far more; add --groups"))
    monthly = [
        count if indicators is None or attribute in indicators else None
        for (attribute, _), count in zip(groups, monthly_attempts(assumed, needed), strict=True)
    ]
    totals = [ceil(count / shares[name][group]) for (name, group), count in zip(groups, monthly, strict=True) if count]
    at_hand, have = fit(assumed, roster.cohort) if roster else None, []
    if roster and at_hand:
        counts = dict(zip((GroupKey.of(*group) for group in roster.cohort.groups), at_hand.subjects[1:], strict=True))
        have = [len(roster.ids), *(counts.get(GroupKey.of(*group), 0) for group in groups)]
        notes += roster.notes
        if few := [" ".join(group) for group, count in zip(groups, have[1:], strict=True) if count < MIN_SUBJECTS]:
            message = f"the table has under {MIN_SUBJECTS} subjects in {pluralise(len(few), 'group')}, which fails 8.2"
            notes.append(Note(message, few[:3]))
            at_hand = replace(at_hand, chance=0.0)
        if pairs:
            by_cell = roster.cohort.pairs(at_hand.pairs_each, assumed.per_subject)
            notes += write_pairs(pairs, roster, assumed.per_subject, by_cell)
    return Plan(assumed, needed, monthly, max(totals, default=None), at_hand, have, pairs, notes)


def parse_groups(texts: Iterable[str]) -> Shares:
    """From the values of --groups."""
    shares = {}
    for text in texts:
        name, _, figures = (part.strip() for part in text.partition("="))
        remedy = "write --groups sex=2 for equal groups, or --groups age=20%,30%,50%"
        if figures.isdecimal() and len(figures) < 4:
            sizes = [Fraction(1, int(figures)) for _ in range(int(figures))]
        else:
            try:
                sizes = [parse_rate(figure.strip()).value for figure in figures.split(",")]
            except ValueError as error:
                raise CannotRun(f"--groups {text}: {error}", remedy) from None
        if not (name and sizes and all(sizes)) or attribute_name(name) in shares:
            raise CannotRun(f"--groups {text} needs a name of its own, and someone in each group", remedy)
        if abs(sum(sizes, Fraction(-1))) > _ROUNDING:
            raise CannotRun(f"--groups {text} adds up to {percent(sum(sizes))}", remedy)
        shares[attribute_name(name)] = {str(place): share / sum(sizes) for place, share in enumerate(sizes, 1)}
    return shares


def _population_shares(population: Population) -> Shares:
    shares: dict[str, dict[str, Fraction]] = {}
    for key, share in population.shares.items():
        shares.setdefault(key.attribute, {})[str(population.keys_of(key)[-1])] = share
    return shares
