"""Every site that the scan finds answers to a threshold."""

from collections.abc import Iterator

from checker.deployment.config.bindings import switched_off
from checker.deployment.scan.sites import Certainty, Site, SiteKind, Unread
from checker.deployment.standing import asks_policy
from checker.documents.threshold import Threshold
from checker.documents.yaml_writer import inline
from checker.findings import Finding, Outcome
from checker.model.callers import default_of, sites_with_owners
from checker.model.case import Case
from checker.model.facts import Facts
from checker.rules.builtin.deployment.codes import DISMISSAL_UNUSED, MISSING_CALLER, UNGOVERNED_CALL, UNSCANNED_FILE
from checker.rules.builtin.deployment.objections import objection
from checker.rules.builtin.deployment.out_of_service import still_in_force
from checker.wording import join_words


def check_repository(facts: Facts) -> Iterator[Finding]:
    yield from (_unread(facts, file) for file in facts.deployment.unread)
    for site, owners in sites_with_owners(facts):
        if not owners:
            yield _ungoverned(facts, site)
        else:
            yield from _of_owners(facts, site, owners)
    yield from _unused_dismissals(facts)


def governing(facts: Facts, site: Site, owners: list[Threshold]) -> Threshold | None:
    """The first of a site's owners whose policy it runs."""
    return next((owner for owner in owners if objection(facts, site, owner) is None), None)


def _of_owners(facts: Facts, site: Site, owners: list[Threshold]) -> Iterator[Finding]:
    """A file may hold the sites of several thresholds. Each site must be right for one of them."""
    owner = governing(facts, site, owners)
    if owner is None:
        yield from filter(None, [objection(facts, site, owners[0])])
    elif site.kind is not SiteKind.SETTING and _outlives(facts, site, owner):
        yield still_in_force(facts, owner, f"`{site.name}` still decides", site.place, site.identity)


def _outlives(facts: Facts, site: Site, threshold: Threshold) -> bool:
    """`Policy` sends all that a suspended threshold decides to a person."""
    is_stopped = asks_policy(site, threshold) or switched_off(facts.deployment.bound_to(threshold.id))
    return threshold.status in ("suspended", "retired") and not is_stopped


def _ungoverned(facts: Facts, site: Site) -> Finding:
    is_sure = site.certainty is Certainty.KNOWN or site.is_at_default
    if site.kind is SiteKind.COMPARISON:
        message = f"no threshold governs what looks like a match decision: `{site.name}` is compared with {_at(site)}"
    elif site.kind is SiteKind.SCORE:
        message = f"no threshold governs this call: the score of `{site.name}` goes to `Policy`"
    else:
        noun = "setting" if site.kind is SiteKind.SETTING else "call"
        message = f"no threshold governs this {noun}: `{site.name}` runs at {_at(site)}"
    remedy = (
        f"list {site.file} under a threshold's `callers`; while that is a draft, the file must decide with `Policy`"
    )
    if site.kind is SiteKind.SETTING:
        remedy = f"bind `{site.name}` in {site.file} under a threshold's `deployments`"
    if site.certainty is Certainty.LIKELY:
        remedy += f"; or, if it decides no match, {_how_to_dismiss(facts, site.file, site.expression)}"
    outcome = Outcome.FAIL if is_sure else Outcome.INCONCLUSIVE
    return UNGOVERNED_CALL.finding(message, remedy, site.place, subject=site.identity, outcome=outcome)


def _at(site: Site) -> str:
    """The values that reach a site, with a vendor's default named as such."""
    words = []
    for value in site.values:
        is_default = value.is_left_out or (site.default is not None and value.number == site.default.value)
        words.append(default_of(site) if is_default else str(value.number))
    if not site.is_followed:
        words.append("an unchecked value")
    return join_words(dict.fromkeys(words), "or")


def _unread(facts: Facts, file: Unread) -> Finding:
    path = file.place.file
    remedy = "make it readable, or list it under `exclude` in governance"
    if any(path in threshold.callers for threshold in facts.index.all(Threshold)):
        remedy = "make it readable"
    elif file.digest:
        remedy = f"make it readable; or, if it decides no match, {_how_to_dismiss(facts, path, file.digest)}"
    message = f"{path} may call a matcher, but {file.reason}"
    return UNSCANNED_FILE.finding(message, remedy, file.place, subject=f"{path}:{file.digest}")


def _how_to_dismiss(facts: Facts, file: str, digest: str) -> str:
    entry = f'{{file: {inline(file)}, site: "{digest}", reason: WHY}}'
    governance = facts.index.governance
    where = facts.index.file(governance) if governance else "governance"
    return f"add `{entry}` to the list `dismissed` in {where}, and have that approved"


def _unused_dismissals(facts: Facts) -> Iterator[Finding]:
    governance = facts.index.governance
    if governance is None:
        return
    used = {
        (found.place.file, found.expression if isinstance(found, Site) else found.digest)
        for found in facts.deployment.dismissed
    }
    for position, dismissal in enumerate(governance.dismissed):
        if (dismissal.file, dismissal.site) not in used:
            message = f"the dismissal of {dismissal.site} in {dismissal.file} matches no likely site or unread file"
            place = facts.index.place(governance, "dismissed", position)
            yield DISMISSAL_UNUSED.finding(message, "delete it", place, subject=f"{dismissal.file}:{dismissal.site}")


def missing_callers(case: Case) -> Iterator[Finding]:
    """The code that decides may have moved to where the scan does not know it."""
    if case.threshold.status != "production":
        return
    for position, file in enumerate(case.threshold.callers):
        if file in case.facts.deployment.missing_callers:
            remedy = "correct its path under `callers`, or take it out"
            place = case.locate("callers", position)
            yield MISSING_CALLER.finding(f"the caller {file} does not exist", remedy, place, subject=file)
