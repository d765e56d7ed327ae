"""Each version that a threshold has had, from git, so that a logged decision meets the policy of its day."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path

from checker.documents.digests import policy_digest
from checker.documents.parsing import parse
from checker.documents.threshold import Threshold
from checker.documents.yaml_reader import MAX_BYTES
from checker.repository.git import Checkout, git_top
from checker.repository.history import commits
from checker.repository.loading import is_document
from checker.repository.tree import Unreadable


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


def policies(root: Path, path: str, threshold: Threshold) -> Policies:
    versions = {policy_digest(threshold): threshold}
    checkout = Checkout(root) if git_top(root) else None
    if checkout is None or not checkout.resolve("HEAD"):
        return Policies([threshold], list(versions), [(0, 0)], complete=False)
    timeline: list[tuple[int, int]] = []
    first_seen = date.max
    for sha, day, version in _committed(checkout, path, threshold.id):
        versions.setdefault(digest := policy_digest(version), version)
        position, first_seen = list(versions).index(digest), min(first_seen, day)
        if version.status in ("production", "suspended") and not (timeline and timeline[-1][1] == position):
            timeline.append((int(checkout.run("show", "-s", "--no-show-signature", "--format=%ct", sha)), position))
    shallow = checkout.shallow
    return Policies(
        list(versions.values()), list(versions), timeline or [(0, 0)], not shallow, first_seen if shallow else date.min
    )


def _committed(checkout: Checkout, path: str, id: str) -> Iterator[tuple[str, date, Threshold]]:
    """Oldest first, wherever under policies/ the file then lay."""
    for commit in commits(checkout, "HEAD"):
        for edit in commit.edits:
            if edit.after and is_document(edit.path) and (edit.path == path or edit.path.startswith("policies/")):
                try:
                    content = checkout.blob(edit.after, MAX_BYTES)
                except Unreadable:
                    continue
                document = parse(content) if edit.path == path or id.encode() in content else None
                if isinstance(document, Threshold) and document.id == id:
                    yield commit.sha, commit.day, document
