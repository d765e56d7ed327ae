"""Who governs each site, and how much of the service a run has seen."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from checker.deployment.config.readers import format_of
from checker.deployment.facts import Deployment
from checker.deployment.scan.languages import language_of
from checker.deployment.scan.sites import Site, Unread
from checker.documents.threshold import Threshold
from checker.model.callers import sites_with_owners
from checker.model.facts import Facts
from checker.report.coverage import Coverage, Dismissed, UnreadFile
from checker.rules.builtin.deployment.sites import governing


class SiteOwners(NamedTuple):
    site: Site
    claimants: list[Threshold]
    """Those whose pass mark is one of its values come first."""
    governor: Threshold | None
    """The claimant whose policy the site runs."""


def site_owners(facts: Facts) -> list[SiteOwners]:
    """While a threshold or governance is invalid, no site counts as governed."""
    claimed = dict(sites_with_owners(facts))
    owners = []
    for site in facts.deployment.sites:
        claimants = sorted(claimed.get(site, []), key=lambda threshold: threshold.pass_mark not in site.numbers)
        owners.append(SiteOwners(site, claimants, governing(facts, site, claimants)))
    return owners


def coverage(facts: Facts, is_wanted: Callable[[str], bool] = lambda file: True) -> Coverage:
    """`is_wanted` narrows the sites, dismissals and unread files to those of some files."""
    deployment, governance = facts.deployment, facts.index.governance
    standing = [owners for owners in site_owners(facts) if is_wanted(owners.site.file)]
    dismissed = tuple(entry for entry in _dismissed(facts) if is_wanted(entry.file))
    return Coverage(
        languages=_commonest_first(_sources_read(deployment)),
        configuration_files=len(_configuration_files(deployment)),
        sites=len(standing) + sum(entry.line is not None for entry in dismissed),
        governed=sum(owners.governor is not None for owners in standing),
        dismissed=dismissed,
        unread=tuple(entry for entry in _unread(deployment) if is_wanted(entry.file)),
        unknown_languages=_commonest_first(deployment.unknown_languages),
        excluded=governance.exclude if governance else (),
        other_roots=tuple(root or "./" for root in deployment.other_roots),
    )


def _commonest_first(counts: Mapping[str, int]) -> dict[str, int]:
    ranked = sorted(counts, key=lambda language: (-counts[language], language))
    return {language: counts[language] for language in ranked}


def _configuration_files(deployment: Deployment) -> set[str]:
    files = {*deployment.configuration_searched, *(value.file for value in deployment.bound if value.state == "set")}
    for site in deployment.sites:
        files.update(value.place.file for value in site.values if format_of(value.place.file) not in (None, "python"))
    return files - {entry.file for entry in _unread(deployment)}


def _sources_read(deployment: Deployment) -> Counter[str]:
    """The scan counts each file that it tried to read."""
    failed = [entry for entry in (*deployment.unread, *deployment.dismissed) if isinstance(entry, Unread)]
    languages = (language_of(entry.place.file) for entry in failed)
    return Counter(deployment.read) - Counter(language.name for language in languages if language)


def _unread(deployment: Deployment) -> tuple[UnreadFile, ...]:
    """Source files, and configuration that was to be searched for a bound key."""
    unread = {}
    for file in deployment.configuration_unread:
        unread[file.place.file] = UnreadFile(file.place.file, file.place.line, file.reason, may_decide=False)
    for value in deployment.bound:
        if value.state == "unreadable":
            unread[value.file] = UnreadFile(value.file, value.place.line, value.detail, may_decide=True)
    for file in deployment.unread:
        unread[file.place.file] = UnreadFile(file.place.file, file.place.line, file.reason, may_decide=True)
    return tuple(sorted(unread.values()))


def _dismissed(facts: Facts) -> tuple[Dismissed, ...]:
    governance = facts.index.governance
    reasons = {(entry.file, entry.site): entry.reason for entry in governance.dismissed} if governance else {}
    dismissed = []
    for entry in facts.deployment.dismissed:
        if isinstance(entry, Site):
            dismissed.append(Dismissed(entry.file, entry.place.line, reasons[entry.file, entry.expression]))
        else:
            dismissed.append(Dismissed(entry.place.file, None, reasons[entry.place.file, entry.digest]))
    return tuple(dismissed)
