"""Every bound key holds the policy's value."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from checker.deployment import vendors
from checker.deployment.config.bindings import BoundValue, switched_off
from checker.deployment.config.key_names import name_of
from checker.deployment.config.readers import steps
from checker.deployment.standing import unseen_roles
from checker.documents.quantities import plain
from checker.documents.threshold import Threshold
from checker.findings import Finding
from checker.model.case import Case
from checker.model.facts import Facts
from checker.rules.builtin.deployment.codes import (
    DETECTOR_KEY,
    MISSING_KEY,
    NOT_A_LITERAL,
    UNBOUND,
    UNREADABLE_CONFIG,
    VALUE_DIFFERS,
)
from checker.rules.builtin.deployment.out_of_service import still_in_force
from checker.rules.rule import Result, Untested
from checker.wording import join_words


def values_in_force(facts: Facts, threshold: Threshold) -> list[BoundValue]:
    """A threshold's bound values. Out of production, it may be switched off, taken out or taken over."""
    values = facts.deployment.bound_to(threshold.id)
    if threshold.status in ("draft", "production"):
        return values
    if switched_off(values):
        return []
    others = (
        other
        for other in facts.index.all(Threshold)
        if other.status == "production" or (other.was_live and other.replaces == threshold.id)
    )
    taken = {(bound.file, bound.key) for other in others for bound in facts.deployment.bound_to(other.id)}
    removable = threshold.status == "retired"
    return [one for one in values if (one.file, one.key) not in taken and not (removable and one.state == "missing")]


def check(case: Case) -> Iterator[Result]:
    threshold = case.threshold
    values = values_in_force(case.facts, threshold)
    yield from dict.fromkeys(filter(None, (_bound(case, bound) for bound in values)))
    yield from _bound_to_a_detector(case, values)
    if threshold.status in ("suspended", "retired"):
        yield from _moved_on(case)
        for bound in [one for one in values if one.role == "pass_mark"][:1] or values[:1]:
            yield still_in_force(case.facts, threshold, f"`{bound.key}` is still in force", bound.place, bound.key)
    if threshold.status == "production" and threshold.unbound_roles:
        yield from _formerly_bound(case)
    if threshold.status == "production" and (roles := unseen_roles(case.facts.deployment, threshold)):
        yield UNBOUND.finding(
            f"no configuration key is bound to the {in_words(roles)}, so what runs is not checked",
            how_to_bind(case, roles),
            case.locate("pass_mark" if "pass_mark" in roles else "deployments"),
        )


def _formerly_bound(case: Case) -> Iterator[Finding]:
    """Unbinding a key does not stop a service from reading it. A reference to a value kept elsewhere is no value."""
    for former in case.facts.formerly_bound:
        if former.threshold != case.id or not former.is_literal:
            continue
        wanted = case.threshold.value_of(former.role)
        if former.meaning != wanted:
            yield VALUE_DIFFERS.finding(
                f"`{former.key}` is {(former.value or '')[:80]} in {former.file}, but the policy's "
                f"{in_words([former.role])} is {wanted}",
                f"set it to {wanted}, or remove the key if nothing reads it",
                former.place,
                label="this key was once bound, and no other has taken its place",
                subject=f"{former.file}:{former.key}={former.meaning}",
            )


def _moved_on(case: Case) -> Iterator[Finding]:
    """The keys that a change adds as it takes the threshold out of production."""
    for successor in case.facts.formerly_bound:
        if successor.threshold == case.id:
            yield VALUE_DIFFERS.finding(
                f"`{successor.key}` is new in {successor.file}, at {successor.value}, as the threshold is "
                f"{case.threshold.status}; its pass mark was {case.threshold.pass_mark}",
                "bind it to a validated threshold that `replaces` this one, or add an unrelated key in a later change",
                successor.place,
                label="no threshold in production answers for this key",
                subject=f"{successor.file}:{successor.key}={successor.meaning}",
            )


def _bound_to_a_detector(case: Case, values: list[BoundValue]) -> Iterator[Finding]:
    """A key whose value is seen to reach a decision is a pass mark, whatever it is called."""
    marks = {(value.file, value.key): value for value in values if value.role == "pass_mark" and not value.is_override}
    for (file, key), mark in marks.items():
        if not name_of(steps(key)).is_of_a_detector:
            continue
        if any(
            (value.place.file, value.key) == (file, key)
            for site in case.facts.deployment.sites
            for value in site.values
        ):
            continue
        yield DETECTOR_KEY.finding(
            f"the pass mark is bound to `{key}`, which says whether a face or a voice is there, and not whose it is",
            "bind the key that the matcher's score is compared with",
            mark.place,
            subject=f"{file}:{key}",
        )


def in_words(roles: Iterable[str]) -> str:
    return join_words(role.replace("_", " ") for role in roles)


def how_to_bind(case: Case, roles: Iterable[str]) -> str:
    options = " ".join(f"--{role.replace('_', '-')} VALUE" for role in roles)
    bind = "bind the keys under `deployments` and approve the rationale again"
    return f"{bind}, or have the release pass the deployed values: agcheck gate {case.id} {options}"


def _bound(case: Case, bound: BoundValue) -> Result | None:
    threshold, key, noun = case.threshold, f"`{bound.key}`", bound.role.replace("_", " ")
    wanted = threshold.value_of(bound.role)
    subject = f"{bound.file}:{bound.key}"
    or_exclude = _or_exclude(threshold, bound)
    if bound.state == "unreadable":
        remedy = f"repair the file, or bind another{or_exclude}"
        return UNREADABLE_CONFIG.finding(f"{bound.file} {bound.detail}", remedy, bound.place, subject=bound.file)
    if bound.role == "enabled" or wanted in (bound.value, bound.number):
        return None
    remedy = f"set it to {wanted}{or_exclude}"
    if bound.state == "missing":
        if bound.role == "pass_mark":
            return Untested()  # The vendor's default is then in force, which fails 8.8.
        place = case.locate("deployments") if bound.detail else bound.place
        remedy = f"set {key} to {wanted}"
        return MISSING_KEY.finding(f"{bound.file} does not set {key}, the {noun}", remedy, place, subject=subject)
    if bound.state == "computed" or (isinstance(wanted, Decimal) and bound.number is None):
        written = (bound.value or bound.detail)[:80]
        message = f"{key} is `{written}`, which cannot be checked against the {noun}, {wanted}"
        remedy = f"write {wanted} here, or bind the key that supplies the value{or_exclude}"
        return NOT_A_LITERAL.finding(message, remedy, bound.place, subject=f"{subject}={written}")
    value = plain(bound.number) if isinstance(wanted, Decimal) and bound.number is not None else bound.value
    return VALUE_DIFFERS.finding(
        f"{key} is {(bound.value or '')[:80]} in {bound.file}, but the policy's {noun} is {wanted}",
        f"set it to {wanted}, or validate the new value and change the policy with it{or_exclude}",
        bound.place,
        label=as_default(case.facts, threshold, bound.number if bound.role == "pass_mark" else None),
        subject=f"{subject}={value}",
    )


def _or_exclude(threshold: Threshold, bound: BoundValue) -> str:
    if not bound.is_override:
        return ""
    if any(binding.file == bound.file for binding in threshold.deployments):
        return f"; if this key is never deployed, list `{bound.file}#{bound.key}` under the binding's `exclude`"
    return "; if this file is never deployed, list it under the binding's `exclude`"


def as_default(facts: Facts, threshold: Threshold, value: Decimal | None) -> str:
    default = None if value is None else vendors.known_default(facts.deployment.vendors, threshold.model, value)
    return f"{value} is {default}" if default else ""
