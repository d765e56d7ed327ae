"""The history of values and approvals, from the main line of git."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from checker.documents.base import Approvable, Approval, Document, Record
from checker.documents.digests import canonical
from checker.documents.governance import Governance
from checker.documents.rationale import Rationale
from checker.documents.threshold import Threshold
from checker.documents.waiver import Waiver
from checker.repository.git import Checkout
from checker.repository.index import threshold_of
from checker.repository.loading import Parsed
from checker.repository.walk import walk
from checker.wording import join_words


class Value(NamedTuple):
    name: str
    before: str | None
    after: str | None


class TimelineEvent(NamedTuple):
    """What one commit did to one document."""

    day: date
    commit: str
    threshold: str | None
    kind: str
    id: str
    action: str
    """added, changed or removed."""
    values: tuple[Value, ...]
    fields: tuple[str, ...]
    """The other fields that it changed."""
    approval: Approval | None
    """One that the document did not have before."""


@dataclass(frozen=True)
class Timeline:
    tip: str
    events: tuple[TimelineEvent, ...]
    """Oldest first."""
    shallow: bool

    def about(self, thresholds: Collection[str | None]) -> list[TimelineEvent]:
        """None stands for the documents that name no threshold."""
        return [event for event in self.events if event.threshold in thresholds]


def read(checkout: Checkout, tip: str, parsed: Parsed) -> Timeline:
    """Each change of meaning to a policy, and each approval of anything, up to the commit `tip`.

    Documents are followed by kind and id, so a moved file is no event. One that was invalid for a while is
    compared with its last valid form.
    """
    events: list[TimelineEvent] = []
    for edit in walk(checkout, tip, parsed):
        before = edit.before.document if edit.before else None
        after = edit.after.document if edit.after else None
        events += _events(edit.commit.day, edit.commit.sha, before, after)
    return Timeline(tip, tuple(events), checkout.shallow)


def _events(day: date, commit: str, before: Document | None, after: Document | None) -> Iterator[TimelineEvent]:
    document = after or before
    if document is None or before is after:
        return
    approval = _approval(after) if _approval(after) != _approval(before) else None
    old, new = _values(before), _values(after)
    values = tuple(
        Value(name, old.get(name), new.get(name)) for name in new if old.get(name) != new.get(name) and after
    )
    fields: tuple[str, ...] = ()
    if before and after and new:
        was, now = canonical(before), canonical(after)
        differing = [key for key in {**was, **now} if was.get(key) != now.get(key)]
        values = tuple(value for value in values if _FIELDS[value.name] in differing)
        fields = tuple(key for key in differing if key not in {_FIELDS[value.name] for value in values})
    if approval or values or fields or (old and after is None):
        action = "changed" if before and after else "added" if after else "removed"
        yield TimelineEvent(
            day, commit, threshold_of(document), document.kind, document.id, action, values, fields, approval
        )


def _approval(document: Document | None) -> Approval | None:
    return document.approval if isinstance(document, Approvable) else None


_FIELDS = {
    "status": "status",
    "pass mark": "pass_mark",
    "review floor": "review_floor",
    "model": "model",
    "validation": "validation",
    "FMR target": "targets",
    "FNMR target": "targets",
    "FMR disparity limit": "max_disparity",
    "FNMR disparity limit": "max_disparity",
    "authorities": "authorities",
    "finding": "code",
    "last day": "expires",
    "supersedes": "supersedes",
    "reason": "reason",
}
"""The field that each value comes from."""


def _values(document: Document | None) -> dict[str, str | None]:
    """The values of a policy or a correction that are worth quoting."""
    values: dict[str, object] = {}
    if isinstance(document, Threshold):
        values = {"status": document.status, "pass mark": document.pass_mark, "review floor": document.review_floor}
        values["model"] = document.model
    elif isinstance(document, Rationale):
        targets = document.targets
        values = {"pass mark": document.pass_mark, "validation": document.validation}
        values |= {"FMR target": targets and targets.fmr, "FNMR target": targets and targets.fnmr}
    elif isinstance(document, Governance):
        names = (f"{one.name} (until {one.until})" if one.until else one.name for one in document.authorities)
        values = {"authorities": join_words(names)}
    elif isinstance(document, Waiver):
        values = {"finding": document.code, "last day": document.expires}
    elif isinstance(document, Record) and document.supersedes:
        values = {"supersedes": document.supersedes, "reason": document.reason}
    if isinstance(document, Rationale | Governance):
        limits = document.max_disparity
        values |= {"FMR disparity limit": limits and limits.fmr, "FNMR disparity limit": limits and limits.fnmr}
    return {name: None if value is None else str(value) for name, value in values.items()}
