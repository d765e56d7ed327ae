"""What `agcheck decide` answers: one decision, or a reply to each line of a stream."""

import math
from collections.abc import Iterator
from typing import IO, Any

from checker.decisions.decision import Decision
from checker.decisions.policy import Policy
from checker.decisions.protocol import MAX_LINE_LENGTH, answer
from checker.errors import CannotRun

_FIELDS = ("verdict", "offer_fallback", "reason", "public_message", "threshold", "policy_digest")
_REASONS = {
    "review-all": "the policy sends every match to a person",
    "context": "the policy always sends this context to a person",
    "context-missing": "the score matches, but the policy cannot accept without --context for: {missing}",
    "unusable-score": "the score is not on the threshold's scale",
    "not-applicable": "in this context, not exactly one member of the family applies; it tests: {tested}",
    "not-in-production": "the threshold is not in production",
}


def as_json(decision: Decision, score: float) -> dict[str, Any]:
    fields = {name: getattr(decision, name) for name in _FIELDS}
    return fields | {"score": score if math.isfinite(score) else None}


def explanation(decision: Decision) -> str | None:
    """Why the verdict is not simply that of the score's zone, if it is not."""
    if decision.reason not in _REASONS:
        return None
    missing = [name for name, value in decision.context.items() if value is None] or decision.context
    return _REASONS[decision.reason].format(missing=", ".join(missing), tested=", ".join(decision.context))


def replies(policy: Policy, requests: IO[bytes]) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each request's line number and reply, as soon as its line arrives."""
    number = 0
    while line := requests.readline(MAX_LINE_LENGTH + 1):
        number += 1
        if len(line) > MAX_LINE_LENGTH:
            raise CannotRun(f"line {number} is longer than the limit of 1 MiB", "send one JSON request a line")
        if line.strip():
            yield number, answer(policy, line)
