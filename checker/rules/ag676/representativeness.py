"""Test 8.2: the evaluation data looks like the people whom the system meets."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from checker.documents.dataset import Dataset
from checker.documents.governance import Sector
from checker.documents.names import GroupKey
from checker.documents.population import Population
from checker.findings import Category, Codes, Finding, Outcome
from checker.model.analysis import Analysis
from checker.model.case import Case
from checker.rules.rule import Rule
from checker.wording import percent, pluralise, significant

CODES = Codes("8.2", waivable=True)
NO_POPULATION = CODES.add("no-population", Outcome.FAIL, Category.FITNESS, "The threshold names no population.")
NO_DATASET = CODES.add("no-dataset", Outcome.FAIL, Category.FITNESS, "No validation names a dataset.")
ATTRIBUTE_MISSING = CODES.add(
    "attribute-missing", Outcome.FAIL, Category.FITNESS, "The population lacks a required attribute."
)
ATTRIBUTE_ABSENT = CODES.add(
    "attribute-absent", Outcome.FAIL, Category.FITNESS, "The dataset lacks an attribute of the population."
)
GROUP_ABSENT = CODES.add(
    "group-absent", Outcome.FAIL, Category.FITNESS, "The dataset has nobody from a group of the population."
)
UNDER_REPRESENTED = CODES.add("under-represented", Outcome.FAIL, Category.FITNESS, "A group's ratio is below 0.5.")
OVER_REPRESENTED = CODES.add("over-represented", Outcome.FAIL, Category.FITNESS, "A group's ratio is above 2.")
TOO_FEW_SUBJECTS = CODES.add("too-few-subjects", Outcome.FAIL, Category.FITNESS, "A group has fewer than 100 subjects.")
TOO_FEW_PAIRS = CODES.add("too-few-pairs", Outcome.FAIL, Category.FITNESS, "A group has fewer than 100 genuine pairs.")
UNKNOWN_SUBJECTS = CODES.add(
    "unknown-subjects",
    Outcome.FAIL,
    Category.FITNESS,
    "Some subjects' group is unknown: a warning up to 10%, a failure above.",
)
SECTOR_ATTRIBUTE = CODES.add(
    "sector-attribute",
    Outcome.WARNING,
    Category.FITNESS,
    "Warning: the population lacks an attribute advised for the sector.",
)


LOWEST_RATIO, HIGHEST_RATIO = Fraction(1, 2), Fraction(2)
MIN_SUBJECTS = MIN_GENUINE_PAIRS = 100
MAX_UNKNOWN = Fraction(1, 10)

REQUIRED = (("skin_tone",), ("age",), ("sex",), ("ethnicity",))
REQUIRED_FOR_VOICE = (("accent", "language"),)
ADVISED = {
    Sector.FINANCIAL_SERVICES: (("language", "accent"), ("disability",)),
    Sector.BORDER_CONTROL: (("nationality",), ("head_covering",)),
    Sector.HEALTHCARE: (("disability", "medical_condition"),),
}
"""Each entry is met by any one of its names."""


def check(case: Case) -> Iterator[Finding]:
    population = case.population
    if population is None:
        remedy = "run `agcheck new population ID`, and name it under `population` in the threshold"
        yield NO_POPULATION.finding("nothing says who this threshold meets", remedy, case.locate("population"))
        return
    yield from _missing_attributes(case, population)
    if not case.datasets:
        remedy = f"agcheck evaluate SCORES --threshold {case.id}, or for a laboratory's figures: agcheck new dataset ID"
        yield NO_DATASET.finding("no validation names a dataset to compare with the population", remedy, case.locate())
    for dataset in case.datasets:
        tested = [analysis for analysis in case.current if case.dataset_of(analysis.validation) is dataset]
        for attribute in population.attributes:
            yield from _unknown_subjects(case, dataset, attribute)
        for key, share in population.shares.items():
            if dataset.known(key.attribute):
                yield from _group(case, dataset, key, share)
                for analysis in tested if key in dataset.counts else ():
                    yield from _tested_group(case, analysis, dataset, key, share)


def _missing_attributes(case: Case, population: Population) -> Iterator[Finding]:
    required = REQUIRED + (REQUIRED_FOR_VOICE if "voice" in case.threshold.modality else ())
    advised = ADVISED.get(case.governance.sector, ()) if case.governance else ()
    place = case.at(population, "attributes")
    for names in (*required, *advised):
        if population.attributes.keys().isdisjoint(names):
            message = f"the population has no {' or '.join(f'`{name}`' for name in names)} attribute"
            remedy = "add it to the population, the dataset and the validation"
            if names in required:
                yield ATTRIBUTE_MISSING.finding(message, remedy, place, subject=names[0])
            else:
                yield SECTOR_ATTRIBUTE.finding(f"{message}, advised for this sector", remedy, place, subject=names[0])


def _unknown_subjects(case: Case, dataset: Dataset, attribute: str) -> Iterator[Finding]:
    unknown, place = dataset.subjects - dataset.known(attribute), case.at(dataset, "groups", attribute)
    if unknown == dataset.subjects:
        message, remedy = f"the dataset has no subjects by `{attribute}`", f"record the subjects' {attribute}"
        yield ATTRIBUTE_ABSENT.finding(message, remedy, place, subject=attribute)
    elif unknown:
        share = Fraction(unknown, dataset.subjects)
        yield UNKNOWN_SUBJECTS.finding(
            f"the {attribute} of {pluralise(unknown, 'subject')} ({percent(share)}) is unknown; "
            "the most allowed is 10%",
            "find out their group; until then they stay out of the ratios",
            place,
            subject=attribute,
            outcome=Outcome.FAIL if share > MAX_UNKNOWN else Outcome.WARNING,
        )


def _is_representative(ratio: Fraction) -> bool:
    return LOWEST_RATIO <= ratio <= HIGHEST_RATIO


def _group(case: Case, dataset: Dataset, key: GroupKey, share: Fraction) -> Iterator[Finding]:
    name, count, place = case.group_name(key), dataset.counts.get(key, 0), case.at(dataset, *dataset.keys_of(key))
    if not count:
        message = f"the dataset has nobody in {name}, who are {percent(share)} of the population"
        yield GROUP_ABSENT.finding(message, "add them, or spell the group as the population does", place, group=key)
        return
    ratio = dataset.share(key) / share
    if not _is_representative(ratio):
        under = ratio < LOWEST_RATIO
        wanted = share * LOWEST_RATIO
        more = ceil((wanted * dataset.known(key.attribute) - count) / (1 - wanted))
        code = UNDER_REPRESENTED if under else OVER_REPRESENTED
        yield code.finding(
            f"{name} is {percent(dataset.share(key))} of the dataset and {percent(share)} of the population",
            f"add {pluralise(more, 'subject')} of this group" if under else "add subjects of the other groups",
            place,
            label=f"a ratio of {significant(ratio, 4)}; it must be from 0.5 to 2",
            group=key,
        )
    if count < MIN_SUBJECTS:
        message = f"the dataset has {pluralise(count, 'subject')} in {name}; the least is {MIN_SUBJECTS}"
        remedy = f"add {pluralise(MIN_SUBJECTS - count, 'subject')} of this group; `agcheck plan` sizes a dataset"
        yield TOO_FEW_SUBJECTS.finding(message, remedy, place, group=key)


def _tested_group(
    case: Case, analysis: Analysis, dataset: Dataset, key: GroupKey, share: Fraction
) -> Iterator[Finding]:
    """What counts is who was tested, which may be fewer than the dataset holds."""
    row = analysis.rows.get(key)
    if row is None:
        return
    if row.subjects is not None and row.subjects < MIN_SUBJECTS <= dataset.counts[key]:
        message = f"the validation tested {pluralise(row.subjects, 'subject')} in {row.name}; the least is 100"
        place = case.at(analysis.validation, *analysis.keys_of(key))
        yield TOO_FEW_SUBJECTS.finding(message, "validate on more of the dataset", place, group=key)
    peers = [peer.subjects for other, peer in analysis.rows.items() if other.attribute == key.attribute]
    if row.subjects and None not in peers and _is_representative(dataset.share(key) / share):
        tested = Fraction(row.subjects, sum(filter(None, peers)))
        if tested / share < LOWEST_RATIO:
            yield UNDER_REPRESENTED.finding(
                f"{row.name} is {percent(tested)} of those tested and {percent(share)} of the population",
                "validate on the whole dataset",
                case.at(analysis.validation, *analysis.keys_of(key)),
                label=f"a ratio of {significant(tested / share, 4)}; it must be from 0.5 to 2",
                group=key,
            )
    if row.genuine < MIN_GENUINE_PAIRS:
        message = f"the validation has {pluralise(row.genuine, 'genuine pair')} in {row.name}; the least is 100"
        remedy = f"add {pluralise(MIN_GENUINE_PAIRS - row.genuine, 'genuine pair')} for this group"
        yield TOO_FEW_PAIRS.finding(message, remedy, case.at(analysis.validation, *analysis.keys_of(key)), group=key)


RULE = Rule(
    id=CODES.rule,
    title="Representative data",
    clause="AG-676 test 8.2, requirement 4.2",
    summary="Each group's share of the dataset is from 0.5 to 2 times its share of the population, with at least 100 "
    "subjects and 100 genuine pairs.",
    reading="Shares are of distinct subjects, and both ends of the range pass. The standard's fail clause is silent on "
    "ratios above 2 and on the number of pairs, but they miss its pass clause, so they fail. The population needs "
    "`skin_tone`, `age`, `sex` and `ethnicity`, and for voice `accent` or `language`. Subjects of unknown group stay "
    "out of the ratios, and fail above 10%. The dataset is that of the rationale's validation; where a validation "
    "tested only part of it, each group's least share and size also apply to that part. Attributes that "
    "section 6 advises for the sector give a warning.",
    remedy="Collect the subjects that each finding asks for. `agcheck plan` sizes the whole dataset.",
    codes=tuple(CODES),
    check=check,
    reads=frozenset({"population", "dataset", "validation", "rationale"}),
)
