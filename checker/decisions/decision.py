"""One verdict, what to tell the applicant, and the row that goes in the decision log."""

from collections.abc import Mapping
from datetime import UTC, datetime
from math import isfinite
from typing import Literal, NamedTuple

from checker.decisions.verdicts import Reason, Verdict
from checker.documents.names import attribute_name

CONTEXT_PREFIX = "context_"

_MESSAGES = {
    "accept": "We have confirmed that it is you.",
    "review": "We need to make a further check. A member of staff will look at it.",
    "reject": "We could not confirm that it is you.",
}
_OFFER = " You can prove who you are in another way."


class Decision(NamedTuple):
    verdict: Verdict
    offer_fallback: bool
    reason: Reason
    """Why, for staff and logs. Like the score, it is not for the applicant."""
    score: float
    """NaN if what was given is no number."""
    threshold: str
    policy_digest: str
    model_version: str
    consecutive_failures: int
    context: Mapping[str, object]
    """The part of the context that the policy tests."""
    timestamp: float

    def __bool__(self) -> bool:
        raise TypeError('a decision has three outcomes: test `decision.verdict == "accept"`')

    @property
    def public_message(self) -> str:
        """Words for the applicant, which give away neither the score nor the threshold."""
        return _MESSAGES[self.verdict] + (_OFFER if self.offer_fallback else "")

    def record(
        self,
        subject: str | None = None,
        groups: Mapping[str, str] | None = None,
        *,
        attempt: int | None = None,
        model_version: str | None = None,
        gallery_size: int | None = None,
        fallback_used: bool | None = None,
        resolution: Literal["accept", "reject"] | None = None,
        resolved_at: datetime | None = None,
        truth: Literal["genuine", "impostor"] | None = None,
        truth_source: Literal["review", "audit", "probe", "complaint", "fraud-report"] | None = None,
    ) -> dict[str, object]:
        """A flat row for `agcheck monitor`, ready for `json.dumps` or `csv.DictWriter`.

        `subject` is a pseudonym. What a person decided goes in `resolution`, beside the verdict: against an
        accept or a reject, that is an override.
        """
        row: dict[str, object] = {
            "time": datetime.fromtimestamp(self.timestamp, UTC).isoformat(timespec="milliseconds"),
            "threshold": self.threshold,
            "policy_digest": self.policy_digest,
            "model_version": model_version or self.model_version,
            "gallery_size": gallery_size,
            "subject": subject,
            "attempt": attempt or self.consecutive_failures + 1,
            "consecutive_failures": self.consecutive_failures,
            "score": self.score if isfinite(self.score) else None,
            "verdict": self.verdict,
            "reason": self.reason,
            "fallback_offered": self.offer_fallback,
            "fallback_used": fallback_used,
            "resolution": resolution,
            "resolved_at": resolved_at and resolved_at.astimezone(UTC).isoformat(timespec="milliseconds"),
            "truth": truth,
            "truth_source": truth_source,
        }
        for name, value in self.context.items():
            row[CONTEXT_PREFIX + name] = value if isinstance(value, str | int | float | None) else str(value)
        for name, group in (groups or {}).items():
            if attribute_name(name) in row:
                raise ValueError(f"`{name}` is a column of the log, and cannot be an attribute too")
            row[attribute_name(name)] = group
        return row
