"""What the service really runs is what the policy says."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from checker.deployment import vendors
from checker.deployment.config.bindings import BoundValue, switched_off
from checker.deployment.scan.calls import Call
from checker.documents.quantities import plain
from checker.documents.threshold import Threshold
from checker.findings import Category, Code, Codes, Finding, Outcome, Place
from checker.model.approvals import approve_command
from checker.model.callers import calls_with_owners, default_of
from checker.model.case import Case
from checker.model.facts import Facts
from checker.rules.rule import Result, Rule, Untested
from checker.wording import join_words

CODES = Codes("deployment", waivable=False)
VALUE_DIFFERS = CODES.add(
    "value-differs",
    Outcome.FAIL,
    Category.SERVICE,
    "A bound key, or the same key in a sibling file, is not the policy's value.",
)
MISSING_KEY = CODES.add(
    "missing-key", Outcome.FAIL, Category.SERVICE, "The key bound to the review floor or the model version is not set."
)
NOT_A_LITERAL = CODES.add(
    "not-a-literal",
    Outcome.FAIL,
    Category.SERVICE,
    "A bound key holds an expression, a reference or other text in place of its value.",
)
UNREADABLE_CONFIG = CODES.add(
    "unreadable-config",
    Outcome.FAIL,
    Category.SERVICE,
    "A bound file, or a sibling that may set the key, cannot be read.",
)
UNBOUND = CODES.add(
    "unbound",
    Outcome.WARNING,
    Category.UNSEEN,
    "No key is bound to the pass mark, the review floor or the model version (a warning; `gate` then needs them).",
)
UNGOVERNED_CALL = CODES.add(
    "ungoverned-call",
    Outcome.FAIL,
    Category.SERVICE,
    "No threshold lists the file of a matcher call, or only a draft that the file does not ask.",
)
CALL_DIFFERS = CODES.add(
    "call-differs", Outcome.FAIL, Category.SERVICE, "A call's literal threshold, or its model, is not the policy's."
)
UNBOUND_CALL = CODES.add(
    "unbound-call",
    Outcome.FAIL,
    Category.SERVICE,
    "A call's threshold is computed, with neither a binding nor `Policy` to account for it.",
)
BAND_HIDDEN = CODES.add(
    "band-hidden", Outcome.FAIL, Category.SERVICE, "The vendor drops results before the review floor."
)
UNSCANNED_FILE = CODES.add(
    "unscanned-file", Outcome.FAIL, Category.SERVICE, "A Python file that may call a matcher cannot be parsed."
)
STILL_IN_FORCE = CODES.add(
    "still-in-force",
    Outcome.WARNING,
    Category.STILL_RUNNING,
    "A suspended or retired threshold's key or call still runs (a warning; it fails `gate`).",
)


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
    if threshold.status in ("suspended", "retired"):
        for bound in [one for one in values if one.role == "pass_mark"][:1] or values[:1]:
            yield _still_in_force(case.facts, threshold, f"`{bound.key}` is still in force", bound.place, bound.key)
    if threshold.status == "production" and (roles := threshold.unbound_roles):
        yield from _formerly_bound(case)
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


def in_words(roles: Iterable[str]) -> str:
    return join_words(role.replace("_", " ") for role in roles)


def how_to_bind(case: Case, roles: Iterable[str]) -> str:
    options = " ".join(f"--{role.replace('_', '-')} VALUE" for role in roles)
    bind = "bind the keys under `deployments` and approve the rationale again"
    return f"{bind}, or have the release pass the deployed values: agcheck gate {case.id} {options}"


def _binds(threshold: Threshold, role: str) -> bool:
    return any(getattr(binding, role) for binding in threshold.deployments)


def _bound(case: Case, bound: BoundValue) -> Result | None:
    threshold, key, noun = case.threshold, f"`{bound.key}`", bound.role.replace("_", " ")
    wanted = threshold.value_of(bound.role)
    subject = f"{bound.file}:{bound.key}"
    or_exclude = "; if this file is never deployed, list it under the binding's `exclude`" if bound.sibling else ""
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
        label=_as_default(case.facts, threshold, bound.number if bound.role == "pass_mark" else None),
        subject=f"{subject}={value}",
    )


def _as_default(facts: Facts, threshold: Threshold, value: Decimal | None) -> str:
    default = None if value is None else vendors.known_default(facts.deployment.vendors, threshold.model, value)
    return f"{value} is {default}" if default else ""


def check_repository(facts: Facts) -> Iterator[Finding]:
    for file in facts.deployment.unscanned:
        yield UNSCANNED_FILE.finding(
            f"{file.place.file} may call a matcher, but {file.reason}",
            "repair it, run agcheck on a Python as new as the code's, or list it under `exclude` in governance",
            file.place,
            subject=file.place.file,
        )
    for call, owners in calls_with_owners(facts):
        if not owners:
            yield _ungoverned(call)
        elif all(objections := [_objection(facts, call, owner) for owner in owners]):
            yield from filter(None, objections[:1])
        elif _outlives(facts, call, owners[0]):
            yield _still_in_force(facts, owners[0], f"`{call.name}` is still called", call.place, call.subject)


def _outlives(facts: Facts, call: Call, threshold: Threshold) -> bool:
    """`Policy` sends all that a suspended threshold decides to a person."""
    stopped = call.consults(threshold.id) or switched_off(facts.deployment.bound_to(threshold.id))
    return threshold.status in ("suspended", "retired") and not stopped


def _still_in_force(facts: Facts, threshold: Threshold, what: str, place: Place, subject: str) -> Finding:
    message = f"{what}, though the threshold is {threshold.status}"
    remedy = f"hand the service to a threshold that `replaces` this one, or {how_to_switch_off(facts, threshold)}"
    return STILL_IN_FORCE.finding(message, remedy, place, subject=subject, threshold=threshold.id)


def how_to_switch_off(facts: Facts, threshold: Threshold) -> str:
    """The end of a remedy. A switch is believed, so binding one to a threshold that has been live needs an approval."""
    switches = [value for value in facts.deployment.bound_to(threshold.id) if value.role == "enabled"]
    if still_on := dict.fromkeys(f"`{one.key}` to false in {one.file}" for one in switches if not one.is_off):
        return f"switch the matcher off: set {join_words(still_on)}"
    bind = "switch the matcher off with a key that is false, bound as `enabled` under `deployments`"
    if not threshold.was_live:
        return bind
    if rationale := facts.index.rationale(threshold.id):
        return f"{bind}; a new switch needs an approval: {approve_command(facts.index, rationale)}"
    return f"{bind}; a new switch needs an approved rationale: agcheck new rationale {threshold.id}"


def _ungoverned(call: Call) -> Finding:
    at = {"nothing": default_of(call), "literal": call.value, "expression": "an unchecked value"}[call.given]
    return UNGOVERNED_CALL.finding(
        f"no threshold governs this call: `{call.name}` runs at {at}",
        f"list {call.file} under a threshold's `callers`; while that is a draft, the file must decide with `Policy`",
        call.place,
        subject=call.subject,
    )


def _objection(facts: Facts, call: Call, threshold: Threshold) -> Finding | None:
    """What is wrong with a call, if it is this threshold's."""

    def objection(code: Code, message: str, remedy: str, label: str = "") -> Finding:
        return code.finding(message, remedy, call.place, label=label, subject=call.subject, threshold=threshold.id)

    policy = f'`Policy.load("{threshold.id}").decide(score)`'
    given, mark, floor = f"`{call.name}` is given", threshold.pass_mark, threshold.floor
    consults = call.consults(threshold.id)
    named = vendors.models_named(facts.deployment.vendors, call.product, threshold.model)
    if call.model and named and call.model not in named:
        message = f"`{call.name}` runs the model {call.model}, but the threshold is for {threshold.model}"
        return objection(CALL_DIFFERS, message, "choose the policy's model, or validate the new one")
    if call.given == "expression":
        roles = ["pass_mark", "review_floor"] if call.filters and floor != mark else ["pass_mark"]
        if consults or all(_binds(threshold, role) for role in roles):
            return None
        message = f"{given} a threshold that no bound key accounts for"
        return objection(UNBOUND_CALL, message, f"bind the keys that supply it under `deployments`, or use {policy}")
    if call.filters:
        cut = call.value if call.given == "literal" else call.default.value if call.default else None
        if cut is None or threshold.score.match_when.stricter(cut, floor):
            at = cut if call.given == "literal" else default_of(call)
            message = f"scores in the review band are never seen: `{call.name}` drops results that miss {at}"
            remedy = f"pass `{call.parameter}={floor}`, the review floor" if call.parameter else "use another function"
            return objection(BAND_HIDDEN, message, remedy)
        if consults or _binds(threshold, "pass_mark"):
            return None
    if call.given == "literal" and call.value != mark:
        remedy = f"apply the pass mark to the results with {policy}" if call.filters else f"pass {mark}"
        message = f"{given} {call.value}, but the policy's pass mark is {mark}"
        return objection(CALL_DIFFERS, message, remedy, _as_default(facts, threshold, call.value))
    return None


RULE = Rule(
    id=CODES.rule,
    title="Deployed values are the policy's",
    clause="agcheck's own, in support of AG-676 test 8.8",
    summary="Every bound key holds the policy's value, and every matcher call answers to a threshold.",
    reading="A policy is worth nothing if the service runs another number. Each key under `deployments` is read from "
    "its file and from the other configuration files in that folder, and every value that it is given must be the "
    "policy's. Python is read, never run, for calls to the matchers in the vendor catalogue. A call's file must be "
    "under some threshold's `callers`. There a literal must be the pass mark, and any other value needs a binding or "
    "`Policy`. Where the vendor drops results that miss the value, it must let the whole review band through. A "
    "suspended or retired threshold is held to this too, unless its bound `enabled` key is false.",
    remedy="Set the deployed value to the policy's. To change both, validate the new value first.",
    codes=tuple(CODES),
    check=check,
    check_repository=check_repository,
    always=True,
)
