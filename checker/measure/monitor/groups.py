"""Which group each row belongs to. Only a group that the repository already names can reach a record."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from checker.documents.names import UNKNOWN, GroupKey
from checker.errors import CannotRun
from checker.measure.grouping import Grouping
from checker.measure.monitor.decisions import Profiles
from checker.model.case import Case
from checker.wording import join_words, pluralise

MAX_COMBINATIONS = 500_000
_STRANGE_SHARE = 0.05

Names = Mapping[GroupKey, str]
"""The groups that are monitored, each as it is spelt."""


@dataclass(frozen=True)
class Groups:
    of: dict[int, tuple[GroupKey, ...]]
    """Each combination's group under each attribute."""
    notes: list[str]

    def keys(self, position: int) -> list[GroupKey]:
        return sorted({groups[position] for groups in self.of.values()})


def monitored_groups(case: Case) -> Names:
    """The groups of the threshold's indicators, in any version of its population."""
    population = case.population
    if population is None:
        remedy = "agcheck new population ID, and name it under `population` in the threshold"
        raise CannotRun(f"`{case.id}` has no population, so there are no groups to monitor", remedy)
    indicators = case.threshold.indicators or tuple(population.attributes)
    if absent := [attribute for attribute in indicators if attribute not in population.attributes]:
        raise CannotRun(f"the population `{population.id}` has no {join_words(absent)}", "correct `indicators`")
    names: dict[GroupKey, str] = {}
    for version in reversed(case.populations):
        for key in version.shares:
            if key.attribute in indicators:
                names.setdefault(key, str(version.keys_of(key)[-1]))
    return dict(sorted(names.items(), key=lambda item: indicators.index(item[0].attribute)))


def find_groups(profiles: Profiles, names: Names, grouping: Grouping) -> Groups:
    combinations = _combinations(profiles)
    notes = []
    keys_by_attribute = []
    for position, attribute in enumerate(profiles.log.attributes):
        rows = Counter[str | None]()
        for combination in combinations:
            rows[combination.cells[position]] += combination.rows
        group_of = grouping.grouper(attribute)
        keys = {cell: GroupKey.of(attribute, group_of(cell)) for cell in rows}
        strange = Counter({cell: rows[cell] for cell, key in keys.items() if key.known and key not in names})
        if strange:
            notes.append(_about_strangers(attribute, strange, rows.total(), names))
        keys_by_attribute.append(keys | dict.fromkeys(strange, GroupKey(attribute, UNKNOWN)))
    groups = {}
    for combination in combinations:
        cells = zip(keys_by_attribute, combination.cells, strict=True)
        groups[combination.id] = tuple(keys[cell] for keys, cell in cells)
    return Groups(groups, notes)


class _Combination(NamedTuple):
    id: int
    rows: int
    cells: list[str | None]
    """For each attribute, as written."""


def _combinations(profiles: Profiles) -> list[_Combination]:
    log = profiles.log
    selected = "".join(f", any_value(g{position})" for position in range(len(log.attributes)))
    found = log.work.rows(
        f"""SELECT combination, sum(rows){selected} FROM {profiles.table}
            GROUP BY combination LIMIT {MAX_COMBINATIONS + 1}"""
    )
    if len(found) > MAX_COMBINATIONS:
        columns = join_words(f"`{log.columns[attribute].name}`" for attribute in log.attributes)
        raise CannotRun(f"{columns} have over {MAX_COMBINATIONS:,} combinations of values", "log each row's group")
    return [_Combination(id, rows, cells) for id, rows, *cells in found]


def _about_strangers(attribute: str, strange: Counter[str | None], rows: int, names: Names) -> str:
    commonest = [str(cell).strip()[:40] for cell, _ in strange.most_common(3)]
    message = f"{pluralise(strange.total(), 'row has', 'rows have')} a value for {attribute} that is no group of the "
    message += f"population, such as {join_words(f'`{cell}`' for cell in commonest)}"
    if strange.total() > rows * _STRANGE_SHARE:
        groups = [name for key, name in names.items() if key.attribute == attribute]
        how = f"--band {attribute}=18,30,45,65 or " if commonest[0].replace(".", "").isdecimal() else ""
        remedy = (
            f"use {how}--rename '{attribute}:{commonest[0]}=GROUP'; the groups are {join_words([*groups, UNKNOWN])}"
        )
        raise CannotRun(message, remedy)
    return f"{message}; they are counted as {UNKNOWN}"
