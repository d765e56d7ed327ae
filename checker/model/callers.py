"""Which thresholds answer for a matcher call."""

from collections.abc import Iterator

from checker.deployment.scan.calls import Call
from checker.documents.threshold import Threshold
from checker.model.facts import Facts


def calls_with_owners(facts: Facts) -> Iterator[tuple[Call, list[Threshold]]]:
    """Each call, with the thresholds that list its file: those in production, or failing that the others.

    A draft answers only for a file that asks `Policy`, which sends all that a draft decides to a person.
    """
    if not facts.deployment.calls or facts.index.has_invalid("threshold") or facts.index.has_invalid("governance"):
        return
    listing: dict[str, list[Threshold]] = {}
    for threshold in sorted(facts.index.all(Threshold), key=lambda threshold: threshold.id):
        for file in threshold.callers:
            listing.setdefault(file, []).append(threshold)
    for call in facts.deployment.calls:
        owners = [one for one in listing.get(call.file, ()) if one.status != "draft" or call.consults(one.id)]
        live = [one for one in owners if one.status == "production"]
        yield call, live or [one for one in owners if one.status != "draft"] or owners


def default_of(call: Call) -> str:
    default = call.default
    return f"{default.value}, {default.name}" if default else f"the default of {call.product}, whatever its model"
