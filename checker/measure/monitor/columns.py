"""How a log is to be read, and which of its columns plays each role."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Literal

from pydantic import Field

from checker.decisions.decision import CONTEXT_PREFIX
from checker.documents.base import Part
from checker.documents.names import attribute_name
from checker.errors import CannotRun
from checker.measure.grouping import Grouping
from checker.measure.monitor import sql
from checker.measure.tables.table import Column, Table, column_key
from checker.wording import join_words, suggestion

Columns = dict[str, Column]

ROLES = {
    "time": ("timestamp", "datetime", "decided_at", "created_at", "date"),
    "score": ("similarity", "distance", "match_score"),
    "verdict": ("decision", "outcome", "result"),
    "subject": ("subject_id", "user", "user_id", "customer", "customer_id"),
    "attempt": ("attempt_number",),
    "consecutive_failures": (),
    "threshold": (),
    "policy_digest": (),
    "model_version": (),
    "gallery_size": (),
    "fallback_offered": ("offer_fallback",),
    "fallback_used": (),
    "resolution": (),
    "resolved_at": (),
    "truth": ("ground_truth",),
    "truth_source": ("label_source",),
}
"""Each role, with other names that its column often has."""
REQUIRED = ("time", "score", "verdict", "subject")


class LogOptions(Part):
    """What the person running `monitor` said about the log. A record keeps it, so that it can be computed again."""

    columns: dict[str, str] = Field({})
    renames: tuple[str, ...] = ()
    bands: tuple[str, ...] = ()
    truth_source: Literal["audit"] | None = None
    time_zone: str | None = None
    encoding: str | None = None

    @cached_property
    def grouping(self) -> Grouping:
        return Grouping.parse(self.renames, self.bands)

    def words(self, role: str) -> dict[str, int]:
        """The log's own words for a role such as `verdict`, each with its code."""
        codes = {}
        for (scope, theirs), ours in self.grouping.renames.items():
            if scope != role:
                continue
            if (code := sql.code_of(role, ours)) is None:
                raise CannotRun(f"a {role} cannot be `{ours}`", f"use {sql.choices(role)}")
            codes[theirs] = code
        return codes


def named_columns(pairs: Iterable[str]) -> dict[str, str]:
    """From the values of --column."""
    columns = {}
    for pair in pairs:
        role, _, name = pair.partition("=")
        if not (role.strip() and name.strip()) or attribute_name(role) in columns:
            raise CannotRun(f"--column cannot be `{pair}`", "give each role once, as in --column score=similarity")
        columns[attribute_name(role)] = name.strip()
    return columns


def _names(role: str, reading: LogOptions) -> tuple[str, ...]:
    if role in reading.columns:
        return (reading.columns[role],)
    return *reading.grouping.column_names(role), *ROLES.get(role, ())


def is_header(row: Sequence[str], reading: LogOptions) -> bool:
    keys = set(map(column_key, row))
    return sum(any(column_key(name) in keys for name in _names(role, reading)) for role in REQUIRED) >= 2


def find_columns(table: Table, reading: LogOptions, attributes: Sequence[str], context: Sequence[str]) -> Columns:
    roles = [*ROLES, *attributes, *(CONTEXT_PREFIX + name for name in context)]
    columns: Columns = {}
    for given, name in reading.columns.items():
        role = CONTEXT_PREFIX + given if given in context else given
        if role not in roles:
            raise CannotRun(
                f"--column has no role `{given}`{suggestion(given, roles)}", f"use {join_words(roles, 'or')}"
            )
        columns[role] = table.require(name, f"correct --column {given}=NAME")
    for role in roles:
        if role not in columns:
            found = table.find(*_names(role, reading), role.removeprefix(CONTEXT_PREFIX))
            if found and found not in columns.values():
                columns[role] = found
    if missing := [role for role in (*REQUIRED, *attributes) if role not in columns]:
        remedy = f"name it with --column {missing[0]}=NAME"
        if missing[0] in attributes:
            remedy += "; if production cannot know it, list the attributes that it can under `indicators`"
        raise CannotRun(f"{table.name} has no column for {join_words(missing, 'or')}; it has {table.listing}", remedy)
    return columns
