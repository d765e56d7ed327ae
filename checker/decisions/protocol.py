"""The JSON Lines that `decide` answers and `drill` asks: one request a line, and one answer a line."""

import json
from contextlib import suppress

from checker.decisions.conditions import as_word
from checker.decisions.policy import Policy
from checker.documents.drill import Stimulus
from checker.documents.quantities import parse_number
from checker.documents.threshold import Threshold

MAX_LINE_LENGTH = 1 << 20
_FIELDS = ("id", "score", "context", "consecutive_failures")


def answer(policy: Policy, line: bytes) -> dict[str, object]:
    """A request that cannot be read is answered with review and an `error`, so the answers stay in step."""
    id = None
    try:
        request = json.loads(line)
        if not isinstance(request, dict):
            raise ValueError('it is not an object such as {"id": 1, "score": 0.5}')
        id = request.get("id")
        context, failures = request.get("context"), request.get("consecutive_failures")
        if unknown := [key for key in request if key not in _FIELDS]:
            raise ValueError(f"`{unknown[0][:60]}` is not one of {', '.join(_FIELDS)}")
        if not isinstance(context, dict | None):
            raise ValueError("`context` is not an object")
        if failures is not None and (type(failures) is not int or failures < 0):
            raise ValueError("`consecutive_failures` is not a whole number")
    except (ValueError, RecursionError) as error:
        return {"id": id, "verdict": "review", "offer_fallback": False, "error": str(error)}
    decision = policy.decide(request.get("score"), context, failures or 0)
    return {"id": id, "verdict": decision.verdict, "offer_fallback": decision.offer_fallback}


def request(threshold: Threshold, id: int, stimulus: Stimulus) -> str:
    """Context values are sent as a service would meet them: numbers for a range, and true or false for a flag."""
    tests = [test for each in (threshold.applies_when or {}, *threshold.always_review_when) for test in each.items()]
    numeric = {name for name, test in tests if not test.any_of}
    context: dict[str, object] = {}
    for name, text in stimulus.context.items():
        context[name] = text
        if name in numeric:
            with suppress(ValueError):
                number = parse_number(text)
                context[name] = int(number) if number == int(number) else float(number)
        elif text.isalpha() and as_word(text) in ("true", "false"):
            context[name] = as_word(text) == "true"
    values = id, float(stimulus.score), context, stimulus.consecutive_failures
    return json.dumps(dict(zip(_FIELDS, values, strict=True)))
