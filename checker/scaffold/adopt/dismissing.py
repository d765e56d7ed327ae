"""`--dismiss`: the entries of governance that say that a site, or an unread file, decides no match."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from checker.deployment.scan.sites import Certainty, Site, Unread
from checker.documents.governance import Dismissal
from checker.documents.threshold import Threshold
from checker.errors import CannotRun
from checker.model.facts import Facts
from checker.scaffold.adopt import questions
from checker.scaffold.adopt.answers import Answers
from checker.scaffold.adopt.places import from_root, place_of, sites_at


class Dismissals(NamedTuple):
    entries: list[Dismissal]
    places: list[str]
    """What each entry is about, as a reader would name it."""


def dismissals(root: Path, facts: Facts, typed_places: Sequence[str], answers: Answers) -> Dismissals:
    """What is dismissed already is left as it is."""
    named: list[Site | Unread] = []
    for typed in typed_places:
        named += _named(root, facts, typed)
    reason = answers.required(questions.REASON, "WHY") if named else ""
    result = Dismissals([], [])
    for entry in dict.fromkeys(named):
        if entry in facts.deployment.dismissed:
            continue
        digest = entry.expression if isinstance(entry, Site) else entry.digest
        result.entries.append(Dismissal(file=entry.place.file, site=digest, reason=reason))
        result.places.append(place_of(entry) if isinstance(entry, Site) else entry.place.file)
    return result


def _named(root: Path, facts: Facts, typed: str) -> Sequence[Site | Unread]:
    deployment = facts.deployment
    reported = [*deployment.sites, *deployment.unread, *deployment.dismissed]
    files = {from_root(root, typed), from_root(root, typed.rpartition(":")[0])}
    for unread in reported:
        if isinstance(unread, Unread) and unread.place.file in files:
            return [_dismissible_file(facts, unread)]
    sites = sites_at(root, [site for site in reported if isinstance(site, Site)], "--dismiss", typed)
    if likely := [site for site in sites if site.certainty is Certainty.LIKELY]:
        return likely
    raise CannotRun(
        f"--dismiss: {typed} uses {sites[0].product or 'a catalogued matcher'}, so it cannot be dismissed",
        "adopt it; or, if that code is never deployed, list it under `exclude` in governance",
    )


def _dismissible_file(facts: Facts, unread: Unread) -> Unread:
    file = unread.place.file
    if any(file in threshold.callers for threshold in facts.index.all(Threshold)):
        raise CannotRun(f"--dismiss: a threshold lists {file} under `callers`", "make it readable")
    if not unread.digest:
        remedy = "make it readable, or list it under `exclude` in governance"
        raise CannotRun(f"--dismiss: {file} {unread.reason}, so no dismissal could tell when it changes", remedy)
    return unread
