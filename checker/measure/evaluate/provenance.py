"""A validation's `source`, with nothing in it that could name a person or a folder."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Any

from checker.documents.names import fold
from checker.documents.source import Source
from checker.errors import CannotRun
from checker.measure.scores.comparisons import Comparisons
from checker.measure.scores.options import ScoreFiles, ScoreOptions
from checker.measure.tables.paths import source_files

_FEW_GROUPS = 5
_REGEX_SYNTAX = re.compile(r"\\[a-zA-Z]|\[\^?\]?(?:\\.|[^]])*\]|\{[\d,]*\}|\?P?<\w+>|\?[a-z]*:?")
_FOLDER = re.compile(r"\w(?:\)*\\?/|\)*\\\\)|(?:/|\\\\)\(*\w[\w.-]*$")


def source(files: ScoreFiles, options: ScoreOptions, comparisons: Comparisons, people: int) -> Source:
    ids = set(map(fold, comparisons.subject_ids))
    _refuse_naming_groups(comparisons, options, people)
    _refuse_naming_options(options, {id for id in ids if len(id) > 2 and not id.isdecimal()})
    named = source_files(files.scores, "scores") + source_files([files.subjects] if files.subjects else [], "subjects")
    # Scores kept as a file for each person or sample are named after them.
    shown = [
        file.model_copy(update={"name": f"{file.role}-{place}"})
        if (file.role == "scores" and len(files.scores) > 2) or _holds(file.name, ids)
        else file
        for place, file in enumerate(named, 1)
    ]
    recorded: dict[str, Any] = options.model_dump(mode="json", exclude_defaults=True)
    return Source(
        files=tuple(shown), options=recorded, rows=comparisons.tally.rows, set_aside=comparisons.tally.set_aside
    )


def _holds(text: str, ids: Collection[str]) -> bool:
    """Whether any run of whole words in the text is an id."""
    text = fold(text)[:1000]
    words = list(re.finditer(r"[^\W_]+", text))
    return any(text[first.start() : last.end()] in ids for place, first in enumerate(words) for last in words[place:])


def _refuse_naming_groups(comparisons: Comparisons, options: ScoreOptions, people: int) -> None:
    renamed = max(Counter(scope for scope, _ in options.grouping.renames).values(), default=0)
    for breakdown in comparisons.attributes:
        if (values := max(len(breakdown.groups) - 1, renamed)) > max(_FEW_GROUPS, people / 2):
            raise CannotRun(
                f"`{breakdown.attribute}` has {values:,} values among {people:,} people, so evidence could name them",
                "group them more widely in the table or with --band, or leave the attribute out",
            )


def _refuse_naming_options(options: ScoreOptions, ids: Collection[str]) -> None:
    literal = _REGEX_SYNTAX.sub("*", options.subject_pattern or "")
    if _FOLDER.search(literal) or _holds(literal.replace("\\", ""), ids):
        raise CannotRun(
            "--subject-pattern names a folder or a subject, and evidence would record it",
            "match by position instead, such as '([^/]+)/[^/]+$' for the folder that holds each sample",
        )
    for option in ("column", "rename", "failure_value"):
        if any(_holds(text, ids) for text in getattr(options, option)):
            raise CannotRun(f"--{option.replace('_', '-')} names a subject, and evidence would record it")
