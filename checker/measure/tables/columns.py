"""Which column of a table plays each role: the one that `--column ROLE=NAME` names, or one with a usual name."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from checker.documents.names import attribute_name
from checker.errors import CannotRun
from checker.measure.tables.table import Column, Table, column_key
from checker.wording import join_words, suggestion

Columns = dict[str, Column]
"""By role."""


def parse_column_options(values: Iterable[str]) -> dict[str, str]:
    """Each role's column name, or number, from the values of --column."""
    named: dict[str, str] = {}
    for value in values:
        role, _, name = value.partition("=")
        role, name = attribute_name(role), name.strip()
        if not role or not name:
            raise CannotRun(f"--column {value} is not ROLE=NAME", "write it as in --column score=similarity")
        if named.setdefault(role, name) != name:
            raise CannotRun(f"--column names two columns for `{role}`", "give each role once")
    return named


def check_roles(given: Iterable[str], roles: Sequence[str]) -> None:
    for role in given:
        if role not in roles:
            remedy = f"write --column ROLE=NAME, where the role is {join_words(roles, 'or')}"
            raise CannotRun(f"--column has no role `{role}`{suggestion(role, roles)}", remedy)


@dataclass(frozen=True)
class ColumnFinder:
    usual: Mapping[str, Sequence[str]]
    """The roles to look for, each with its usual names. Of two roles with a name in common, the first takes it."""
    named: Mapping[str, str]
    """From --column."""

    def roles_in(self, row: Sequence[str]) -> set[str]:
        """The roles that would have a column if this row were the header."""
        cells = set(map(column_key, row))
        return {role for role, headings in self._headings.items() if not cells.isdisjoint(headings)}

    @cached_property
    def _headings(self) -> dict[str, set[str]]:
        headings = {role: set(map(column_key, names)) for role, names in self.usual.items()}
        for role, name in self.named.items():
            if role in headings and not name.isdecimal():  # A column's number says nothing about its heading.
                headings[role] = {column_key(name)}
        return headings

    def find(self, table: Table) -> Columns:
        """A column that was named must be there. Any other role is left out if it has no column of its own."""
        columns: Columns = {}
        for role, name in self.named.items():
            if role in self.usual:
                columns[role] = table.require(name, f"correct --column {role}=NAME")
        for role, names in self.usual.items():
            if role in columns:
                continue
            column = table.find(*names)
            if column and column not in columns.values():
                columns[role] = column
        return columns


def no_column(table: Table, what: str, remedy: str) -> CannotRun:
    return CannotRun(f"{table.name} has no column for {what}; it has {table.listing}", remedy)
