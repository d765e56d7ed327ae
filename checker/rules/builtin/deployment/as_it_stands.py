"""What no policy states of a threshold's callers is approved as it stands, and a later edit needs another approval."""

from collections.abc import Iterator

from checker.deployment.config.bindings import switched_off
from checker.deployment.standing import ItemKind, StandingItem, standing_items
from checker.documents.base import Service
from checker.findings import Finding, Outcome
from checker.model.approvals import approve_command
from checker.model.case import Case
from checker.rules.builtin.deployment.codes import SERVICE_UNAPPROVED, UNBOUND_CALL
from checker.wording import join_words


def check(case: Case) -> Iterator[Finding]:
    threshold, deployment = case.threshold, case.facts.deployment
    if threshold.status != "production" and switched_off(deployment.bound_to(case.id)):
        return
    recorded = _recorded(case)
    reference = recorded if recorded is not None else case.facts.service_in_base.get(case.id)
    for item in standing_items(deployment, threshold):
        differs = reference is not None and not item.is_within(reference)
        if item.kind is not ItemKind.UNFOLLOWED_SITE:
            if differs and reference is not None:
                yield _not_as_approved(case, item, reference)
        elif differs:
            yield _unfollowed(case, item, Outcome.FAIL)
        elif recorded is None:
            yield _unfollowed(case, item, Outcome.WARNING if _is_vouched_for(case, item) else Outcome.FAIL)


def _recorded(case: Case) -> Service | None:
    """None where no approval says how the callers stood. A pull request is then held to its base."""
    approval = case.rationale.approval if case.rationale else None
    if approval is None or approval.covers is None:
        return None
    return approval.service or {}


def _is_vouched_for(case: Case, item: StandingItem) -> bool:
    """An approval with no record of its callers still names them, and the key or `Policy` that supplies their value."""
    is_approved = case.rationale is not None and case.rationale.approval is not None
    return is_approved and (bool(item.site.policies) or "pass_mark" not in case.threshold.unbound_roles)


def _how_to_approve(case: Case) -> str:
    if case.rationale is None:
        return f"write a rationale, and approve it: agcheck new rationale {case.id}"
    return f"have it approved as it stands: {approve_command(case.facts.index, case.rationale)}"


def _unfollowed(case: Case, item: StandingItem, outcome: Outcome) -> Finding:
    site = item.site
    message = (
        f"what `{site.name}` decides at cannot be followed to where it is set, and no approval records it as it is"
    )
    remedy = f"write {case.threshold.pass_mark} in its place, or {_how_to_approve(case)}"
    return UNBOUND_CALL.finding(message, remedy, site.place, subject=site.identity, outcome=outcome)


def _not_as_approved(case: Case, item: StandingItem, approved: Service) -> Finding:
    before = join_words(approved.get(item.name, ["its defaults"]), "or")
    message = f"a change to the {item.name} changes what its scores mean: it has {item.value}, in place of {before}"
    remedy = f"undo that change; or, once the threshold is validated with it, {_how_to_approve(case)}"
    return SERVICE_UNAPPROVED.finding(
        message, remedy, item.place, subject=f"{item.place.file}:{item.name}={item.value}"
    )
