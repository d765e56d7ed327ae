"""How a log is to be read, and which of its columns plays each role."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from pydantic import Field

from checker.decisions.decision import CONTEXT_PREFIX
from checker.documents.base import Part
from checker.errors import CannotRun
from checker.measure.grouping import Grouping
from checker.measure.monitor import sql
from checker.measure.tables.columns import ColumnFinder, Columns, check_roles, no_column
from checker.measure.tables.table import Table
from checker.measure.tables.text import IsHeader
from checker.wording import join_words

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


def _usual_names(role: str, options: LogOptions) -> list[str]:
    return [*options.grouping.column_names(role), *ROLES.get(role, ()), role.removeprefix(CONTEXT_PREFIX)]


def header_test(options: LogOptions) -> IsHeader:
    """A log's header names at least two of the required roles."""
    finder = ColumnFinder({role: _usual_names(role, options) for role in REQUIRED}, options.columns)
    return lambda row: len(finder.roles_in(row)) >= 2


def find_columns(table: Table, options: LogOptions, attributes: Sequence[str], context: Sequence[str]) -> Columns:
    """Besides ROLES, each attribute is a role, and so is each key of the context that a policy tests."""
    roles = [*ROLES, *attributes, *(CONTEXT_PREFIX + key for key in context)]
    named = {CONTEXT_PREFIX + role if role in context else role: name for role, name in options.columns.items()}
    check_roles(named, roles)
    columns = ColumnFinder({role: _usual_names(role, options) for role in roles}, named).find(table)
    missing = [role for role in (*REQUIRED, *attributes) if role not in columns]
    if missing:
        remedy = f"name it with --column {missing[0]}=NAME"
        if missing[0] in attributes:
            remedy += "; if production cannot know it, list the attributes that it can under `indicators`"
        raise no_column(table, join_words(missing, "or"), remedy)
    return columns
