"""What each user did in each span of a log, with the users who did the same counted together.

One person's attempts are not independent, so a rate's interval needs every user's own counts, not only their totals.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from checker.measure.monitor import sql
from checker.measure.monitor.decisions import Decisions

_ZONES = (sql.ACCEPT, sql.REVIEW, sql.REJECT)
_LABELS = ("label IS NULL", f"label = {sql.GENUINE}", f"label = {sql.IMPOSTOR}")
CELLS = [f"zone = {zone} AND {label}" for zone in _ZONES for label in _LABELS]
"""The nine kinds of first attempt, in the order that `drift` takes them. The commonest is first."""


class Logged(NamedTuple):
    """SQL for what a row says, which depends on what the log holds."""

    label: str
    """The row's truth, or NULL unless it comes from a review or a random audit."""
    fallback: str | None
    """Whether the user needed the fallback. None if the log does not say."""


class Users(NamedTuple):
    """Arrays with an entry for each set of users who are alike in all of these."""

    span: NDArray[Any]
    group: NDArray[Any]
    in_several_groups: NDArray[np.bool_]
    """If so, `group` is only one of them."""
    needed_fallback: NDArray[Any]
    attempts: NDArray[Any]
    """One user's first attempts in each of the CELLS."""
    people: NDArray[Any]
    """How many such users there are."""


def users_by_combination(decisions: Decisions, logged: Logged) -> Users:
    """Each person once in a span, with a combination of groups as their `group`."""
    return _users(decisions, logged, f"SELECT *, combination AS grp FROM {decisions.view}", "span, person")


def users_by_group(decisions: Decisions, logged: Logged, group_of: dict[int, int]) -> Users:
    """Each person once for each group that their rows put them in. `group_of` numbers each combination's group."""
    work = decisions.log.work
    lookup = work.name("groups")
    arrays = {"combination": np.array(list(group_of), np.uint64), "grp": np.array(list(group_of.values()))}
    work.db.register(lookup, arrays)
    return _users(decisions, logged, f"FROM {decisions.view} JOIN {lookup} USING (combination)", "span, person, grp")


def _users(decisions: Decisions, logged: Logged, rows: str, user: str) -> Users:
    """`rows` is a query for the decisions, each with its group as `grp`. `user` lists the columns that make one user.

    Most rows are routine: an unlabelled first attempt that was accepted, with no fallback. So every user gets a count
    of those, and only the few with other rows get a count for each cell, which saves most of the memory.
    """
    cells = range(len(CELLS))
    cell_counts = ", ".join(f"count(CASE WHEN first AND {CELLS[cell]} THEN 1 END) AS cell{cell}" for cell in cells)
    later_cells = ", ".join(f"coalesce(cell{cell}, 0) AS attempts{cell}" for cell in cells[1:])
    query = f"""
        WITH attempts AS NOT MATERIALIZED (
          SELECT *,
                 coalesce(subject, line::UBIGINT) AS person,  -- A row with no subject is a person of its own.
                 {logged.label} AS label,
                 coalesce({logged.fallback or 0}, 0) AS fallback,
                 first AND {CELLS[0]} AND fallback = 0 AS routine
          FROM ({rows}) WHERE NOT probe
        ), every_user AS (
          SELECT {user}, min(grp) AS lowest_group, min(grp) <> max(grp) AS in_several_groups,
                 count(*) FILTER (routine) AS routine_attempts
          FROM attempts GROUP BY {user}
        ), users_with_other_rows AS (
          SELECT {user}, max(fallback) AS fallback, {cell_counts}
          FROM attempts WHERE NOT routine GROUP BY {user}
        )
        SELECT span, lowest_group, in_several_groups, coalesce(fallback, 0) AS needed_fallback,
               routine_attempts + coalesce(cell0, 0) AS attempts0, {later_cells}, count(*) AS users
        FROM every_user LEFT JOIN users_with_other_rows USING ({user})
        GROUP BY ALL"""
    work = decisions.log.work
    with work.progress("Counting"):
        columns: dict[str, Any] = work.db.execute(query).fetchnumpy()
    return Users(
        span=columns["span"],
        group=columns["lowest_group"],
        in_several_groups=columns["in_several_groups"],
        needed_fallback=columns["needed_fallback"],
        attempts=np.column_stack([columns[f"attempts{cell}"] for cell in cells]),
        people=columns["users"],
    )
