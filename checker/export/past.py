"""Every version of every document on the main line of git."""

from dataclasses import dataclass, field

from checker.repository.git import Checkout
from checker.repository.loading import Parsed
from checker.repository.walk import DocumentKey, Version, versions


@dataclass(frozen=True)
class Past:
    versions: dict[DocumentKey, list[Version]] = field(default_factory=dict)
    """Oldest first. A file that is moved or reformatted makes no new version."""
    shallow: bool = False


def read(checkout: Checkout, tip: str, parsed: Parsed) -> Past:
    return Past(versions(checkout, tip, parsed), checkout.shallow)
