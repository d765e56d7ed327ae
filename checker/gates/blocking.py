"""The one table of which findings close which gate. Each gate works out only whom a scope takes in."""

from enum import Enum, auto
from typing import NamedTuple

from checker.findings import Category


class AuditScope(Enum):
    """For `validate`, `audit`, and `check` without a base."""

    ALWAYS = auto()
    PRODUCTION = auto()
    """When it is about a production threshold, or about the whole repository."""


class MergeScope(Enum):
    ALWAYS = auto()
    CAUSED = auto()
    """When the change's baseline does not have it."""
    DEPLOYED_OR_CAUSED = auto()
    """Also when the change deploys its threshold. One about the whole repository stops every deployment."""
    DEPLOYED_OR_NEW = auto()
    """When the change deploys its threshold, or the base does not have it. No tightening excuses it."""


class ReleaseScope(Enum):
    ALWAYS = auto()
    RELEASED = auto()
    """When it is about a threshold that is being released, or about the whole repository."""
    RELEASED_OR_ALL = auto()
    """Also when the release names no threshold, and so stands for all that ever ran."""
    SHIPPED = auto()
    """Unless it is about a draft. Whichever thresholds are named, all of a commit's configuration and code ships."""


class Blocks(NamedTuple):
    audit: AuditScope
    merge: MergeScope
    release: ReleaseScope
    emergency_excuses: bool
    warning_fails_release: bool = False


BLOCKS = {
    Category.DOCUMENT: Blocks(AuditScope.ALWAYS, MergeScope.ALWAYS, ReleaseScope.ALWAYS, emergency_excuses=True),
    Category.RETENTION: Blocks(
        AuditScope.ALWAYS, MergeScope.ALWAYS, ReleaseScope.RELEASED_OR_ALL, emergency_excuses=True
    ),
    Category.APPROVAL: Blocks(
        AuditScope.PRODUCTION, MergeScope.DEPLOYED_OR_CAUSED, ReleaseScope.RELEASED, emergency_excuses=True
    ),
    Category.FITNESS: Blocks(
        AuditScope.PRODUCTION, MergeScope.DEPLOYED_OR_CAUSED, ReleaseScope.RELEASED, emergency_excuses=True
    ),
    Category.OPERATION: Blocks(AuditScope.PRODUCTION, MergeScope.CAUSED, ReleaseScope.RELEASED, emergency_excuses=True),
    Category.SERVICE: Blocks(
        AuditScope.PRODUCTION, MergeScope.DEPLOYED_OR_NEW, ReleaseScope.SHIPPED, emergency_excuses=True
    ),
    Category.UNSEEN: Blocks(
        AuditScope.PRODUCTION,
        MergeScope.CAUSED,
        ReleaseScope.RELEASED,
        emergency_excuses=False,
        warning_fails_release=True,
    ),
    Category.STILL_RUNNING: Blocks(
        AuditScope.PRODUCTION,
        MergeScope.CAUSED,
        ReleaseScope.ALWAYS,
        emergency_excuses=True,
        warning_fails_release=True,
    ),
    Category.INTEGRITY: Blocks(AuditScope.ALWAYS, MergeScope.ALWAYS, ReleaseScope.ALWAYS, emergency_excuses=False),
    Category.AUTHORITY: Blocks(AuditScope.ALWAYS, MergeScope.ALWAYS, ReleaseScope.ALWAYS, emergency_excuses=False),
    Category.RELEASE: Blocks(AuditScope.ALWAYS, MergeScope.ALWAYS, ReleaseScope.ALWAYS, emergency_excuses=False),
}
