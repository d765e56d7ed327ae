"""A plan: the size that the goals need, and what the people of a subjects table can show."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil
from pathlib import Path

from checker.documents.counts import Metric
from checker.documents.names import GroupKey, attribute_name
from checker.documents.population import Population
from checker.documents.quantities import parse_rate
from checker.errors import CannotRun
from checker.measure.goals import Asked, gather, require_fmr_target
from checker.measure.plan.cohort import Cohort, Shares
from checker.measure.plan.roster import Roster, read_roster, write_pairs
from checker.measure.plan.sizing import Assumed, Sized, assume, fit, monthly_attempts, size
from checker.measure.scores.comparisons import Note
from checker.measure.scores.options import ScoreOptions
from checker.model.case import Case
from checker.rules.ag676.representativeness import MIN_SUBJECTS
from checker.wording import percent, pluralise

_ROUNDING = Fraction(2, 100)
_MAX_COUNT_DIGITS = 3
_GROUPS_REMEDY = "write --groups sex=2 for equal groups, or --groups age=20%,30%,50%"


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


@dataclass(frozen=True)
class PlanRequest:
    asked: Asked
    searches: bool
    expected: Mapping[Metric, Fraction]
    per_subject: int
    shares: Shares
    subjects: Path | None
    options: ScoreOptions
    """How the subjects table is read."""
    pairs: Path | None


def plan_study(request: PlanRequest, case: Case | None) -> Plan:
    """`agcheck plan`."""
    if case and request.searches and not case.threshold.searches:
        raise CannotRun(f"`{case.id}` is for verification", "leave out --searches")
    goals = gather(request.asked, case, searches=case.threshold.searches if case else request.searches)
    require_fmr_target(goals, case)
    options = _roster_options(request, case)
    if request.pairs and goals.searches:
        raise CannotRun("a search is against the whole gallery, so there are no pairs to list", "leave out --pairs")
    assumed = assume(goals, request.expected, request.per_subject)
    roster = read_roster(request.subjects, options) if request.subjects else None
    return plan(assumed, request.shares, case, roster, request.pairs)


def _roster_options(request: PlanRequest, case: Case | None) -> ScoreOptions:
    """With no --by, the attributes are the population's."""
    options = request.options
    if not request.subjects:
        if request.pairs or options.by:
            option = "--pairs" if request.pairs else "--by"
            raise CannotRun(f"{option} needs a table of subjects", "add --subjects FILE")
        return options
    if not options.by and case and case.population:
        options = options.model_copy(update={"by": tuple(case.population.attributes)})
    if not options.by:
        raise CannotRun("nothing says which attributes a pair must share", "add --by ATTRIBUTE for each")
    if request.shares:
        raise CannotRun("--groups and --subjects both give the groups", "leave one out")
    return options


def plan(assumed: Assumed, shares: Shares, case: Case | None, roster: Roster | None, pairs: Path | None) -> Plan:
    """The groups are those of `shares`, or else the population's, or else the roster's."""
    if not shares and case and case.population:
        shares = _population_shares(case.population)
    if not shares and roster:
        shares = roster.shares
    needed = size(assumed, Cohort.of(shares))
    groups = needed.cohort.groups
    notes = [Note(text) for text in assumed.goals.notes]
    if len(groups) < 2:
        notes.append(Note("with no groups this sizes the targets alone, and 8.3 needs far more; add --groups"))
    monthly = _monitored_attempts(assumed, needed, case.threshold.indicators if case else None)

    at_hand, have = None, []
    if roster:
        at_hand = fit(assumed, roster.cohort)
        have = _people_in_table(roster, at_hand, groups)
        notes += roster.notes
        if too_few := _too_few_subjects(groups, have[1:]):
            notes.append(too_few)
            at_hand = replace(at_hand, chance=0.0)
        if pairs:
            by_cell = roster.cohort.pairs(at_hand.pairs_each, assumed.per_subject)
            notes += write_pairs(pairs, roster, assumed.per_subject, by_cell)
    return Plan(assumed, needed, monthly, _monthly_total(shares, groups, monthly), at_hand, have, pairs, notes)


def _monitored_attempts(assumed: Assumed, needed: Sized, indicators: Sequence[str] | None) -> list[int | None]:
    """With no indicators named, every attribute is monitored."""
    by_group = zip(needed.cohort.groups, monthly_attempts(assumed, needed), strict=True)
    return [count if indicators is None or attribute in indicators else None for (attribute, _), count in by_group]


def _monthly_total(shares: Shares, groups: Sequence[tuple[str, str]], monthly: Sequence[int | None]) -> int | None:
    """The attempts in all at which every monitored group has those that it needs."""
    by_group = zip(groups, monthly, strict=True)
    return max((ceil(count / shares[name][group]) for (name, group), count in by_group if count), default=None)


def _people_in_table(roster: Roster, at_hand: Sized, groups: Sequence[tuple[str, str]]) -> list[int]:
    """Everyone, and then each of these groups, however the table spells it."""
    keys = [GroupKey.of(*group) for group in roster.cohort.groups]
    counts = dict(zip(keys, at_hand.subjects[1:], strict=True))
    return [len(roster.ids), *(counts.get(GroupKey.of(*group), 0) for group in groups)]


def _too_few_subjects(groups: Sequence[tuple[str, str]], counts: Sequence[int]) -> Note | None:
    names = [" ".join(group) for group, count in zip(groups, counts, strict=True) if count < MIN_SUBJECTS]
    if not names:
        return None
    message = f"the table has under {MIN_SUBJECTS} subjects in {pluralise(len(names), 'group')}, which fails 8.2"
    return Note(message, names[:3])


def parse_groups(texts: Iterable[str]) -> Shares:
    """From the values of --groups."""
    shares = {}
    for text in texts:
        name = text.partition("=")[0].strip()
        sizes = _group_sizes(text)
        if not (name and sizes and all(sizes)) or attribute_name(name) in shares:
            raise CannotRun(f"--groups {text} needs a name of its own, and someone in each group", _GROUPS_REMEDY)
        total = sum(sizes, Fraction(0))
        if abs(total - 1) > _ROUNDING:
            raise CannotRun(f"--groups {text} adds up to {percent(total)}", _GROUPS_REMEDY)
        shares[attribute_name(name)] = {str(place): share / total for place, share in enumerate(sizes, 1)}
    return shares


def _group_sizes(text: str) -> list[Fraction]:
    """After the `=` comes a number of equal groups, or each group's share."""
    figures = text.partition("=")[2].strip()
    if figures.isdecimal() and len(figures) <= _MAX_COUNT_DIGITS:
        return [Fraction(1, int(figures)) for _ in range(int(figures))]
    try:
        return [parse_rate(figure.strip()).value for figure in figures.split(",")]
    except ValueError as error:
        raise CannotRun(f"--groups {text}: {error}", _GROUPS_REMEDY) from None


def _population_shares(population: Population) -> Shares:
    shares: dict[str, dict[str, Fraction]] = {}
    for key, share in population.shares.items():
        shares.setdefault(key.attribute, {})[str(population.keys_of(key)[-1])] = share
    return shares
