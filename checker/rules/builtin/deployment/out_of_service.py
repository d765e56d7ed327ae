"""What to say of a threshold that runs although it is not in production."""

from checker.documents.threshold import Threshold
from checker.findings import Finding, Place
from checker.model.approvals import approve_command
from checker.model.facts import Facts
from checker.rules.builtin.deployment.codes import STILL_IN_FORCE
from checker.wording import join_words


def still_in_force(facts: Facts, threshold: Threshold, what: str, place: Place, subject: str) -> Finding:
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
