"""Each version that a threshold has had, from git, so that a logged decision meets the policy of its day."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path
from typing import cast

from checker.documents.digests import policy_digest
from checker.documents.threshold import Threshold
from checker.repository.git import Checkout, git_top
from checker.repository.walk import key_of, versions


@dataclass(frozen=True)
class Policies:
    versions: list[Threshold]
    """Distinct policies, the work tree's first."""
    digests: list[str]
    timeline: list[tuple[int, int]]
    """The second at which each version came into force, with its position. The first also covers all before it."""
    complete: bool
    """False in a shallow clone, and outside git."""
    shallow_until: date = date.min

    def on(self, day: date) -> Threshold:
        """The version in force as a day ends."""
        begun = [position for second, position in self.timeline if day_of(second) <= day]
        return self.versions[begun[-1] if begun else self.timeline[0][1]]


def day_of(second: int) -> date:
    return datetime.fromtimestamp(second, UTC).date()


def policies(root: Path, threshold: Threshold) -> Policies:
    by_digest = {policy_digest(threshold): threshold}
    checkout = Checkout(root) if git_top(root) else None
    if checkout is None or not checkout.resolve("HEAD"):
        return Policies([threshold], list(by_digest), [(0, 0)], complete=False)

    committed = versions(checkout, "HEAD", {}, threshold.kind).get(key_of(threshold), [])
    timeline: list[tuple[int, int]] = []
    for version in committed:
        policy = cast(Threshold, version.document)
        digest = policy_digest(policy)
        by_digest.setdefault(digest, policy)
        position = list(by_digest).index(digest)
        already_in_force = bool(timeline) and timeline[-1][1] == position
        if policy.status in ("production", "suspended") and not already_in_force:
            timeline.append((version.commit.time, position))

    shallow_until = date.min
    if checkout.shallow:
        shallow_until = min((version.commit.day for version in committed), default=date.max)
    return Policies(
        list(by_digest.values()), list(by_digest), timeline or [(0, 0)], not checkout.shallow, shallow_until
    )
