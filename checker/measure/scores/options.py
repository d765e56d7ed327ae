"""Which files hold the scores, and how they are read. A validation's `source` records both."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from checker.documents.base import Part
from checker.documents.fields import Count
from checker.documents.scale import MatchWhen
from checker.documents.validation import ImpostorPairs
from checker.measure.grouping import Grouping
from checker.measure.tables.columns import check_roles, parse_column_options

Layout = Literal["bob", "kaldi", "wespeaker", "speechbrain", "pyeer"]
ROLES = ("score", "label", "probe", "reference", "subject", "search", "mated")


@dataclass(frozen=True)
class ScoreFiles:
    scores: tuple[Path, ...]
    subjects: Path | None = None


class ScoreOptions(Part):
    """Each field is the option of the same name, with its values as typed."""

    match_when: MatchWhen = MatchWhen.AT_LEAST
    layout: Layout | None = None
    column: tuple[str, ...] = ()
    subject_pattern: str | None = None
    by: tuple[str, ...] = ()
    rename: tuple[str, ...] = ()
    band: tuple[str, ...] = ()
    failure_value: tuple[str, ...] = ()
    impostor_pairs: ImpostorPairs | None = None
    """None is `matched`, unless only one side's groups are known."""
    searches: bool = False
    gallery_size: Count | None = None
    encoding: str | None = None

    @property
    def grouping(self) -> Grouping:
        return Grouping.parse(self.rename, self.band)

    @property
    def named_columns(self) -> dict[str, str]:
        named = parse_column_options(self.column)
        check_roles(named, ROLES)
        return named
