"""What a run read of the service's code and configuration, and what it could not."""

from dataclasses import dataclass
from typing import NamedTuple


class UnreadFile(NamedTuple):
    file: str
    line: int
    reason: str
    """Completes the sentence "the file ..."."""
    may_decide: bool
    """Whether it names a matcher or seems to set a bound key, which makes it a finding too."""


class Dismissed(NamedTuple):
    """A likely site or an unread file that governance says decides no match."""

    file: str
    line: int | None
    """None for an unread file."""
    reason: str


@dataclass(frozen=True, kw_only=True)
class Coverage:
    languages: dict[str, int]
    """How many source files were searched in each language, the commonest first."""
    configuration_files: int
    """How many were searched for a bound key, or hold a value that reaches a site."""
    sites: int
    """All that were found, the dismissed ones among them."""
    governed: int
    dismissed: tuple[Dismissed, ...]
    unread: tuple[UnreadFile, ...]
    unknown_languages: dict[str, int]
    """How many source files are in each language that the scan does not know."""
    excluded: tuple[str, ...]
    """The patterns with which governance leaves files out of the scan."""
    other_roots: tuple[str, ...]
    """The folders, from the top of the checkout, that have policies of their own and were left to those."""

    @property
    def source_files(self) -> int:
        return sum(self.languages.values())

    @property
    def dismissed_sites(self) -> int:
        return sum(entry.line is not None for entry in self.dismissed)

    @property
    def dismissed_files(self) -> int:
        return len(self.dismissed) - self.dismissed_sites

    @property
    def unseen_files(self) -> int:
        """Those in which a match could be decided, unknown to this run and to any authority."""
        return len(self.unread) + sum(self.unknown_languages.values())

    @property
    def ungoverned(self) -> int:
        return self.sites - self.governed - self.dismissed_sites
