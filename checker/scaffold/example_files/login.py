"""A small login service that takes every verdict from the approved policy.

It reads one JSON request a line and writes one answer a line, which is all that a drill needs:

    agcheck drill THRESHOLD -- python service/login.py THRESHOLD
"""

import json
import sys
from pathlib import Path

from checker import Policy, PolicyError


def main(threshold: str) -> None:
    try:
        policy = Policy.load(threshold, root=Path(__file__).resolve().parents[1])
    except PolicyError as error:
        sys.exit(f"not starting: {error.message}; {error.remedy}")

    for line in filter(str.strip, sys.stdin):
        request = json.loads(line)
        # A real service gets the score from its matcher, and appends decision.record(subject, groups) to its log.
        decision = policy.decide(request.get("score"), request.get("context"), request.get("consecutive_failures", 0))
        answer = {
            "id": request.get("id"),
            "verdict": decision.verdict,
            "offer_fallback": decision.offer_fallback,
            "message": decision.public_message,
        }
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: python service/login.py THRESHOLD")
    main(sys.argv[1])
