"""The one place where a score becomes a verdict."""

from decimal import Decimal
from math import inf
from typing import Literal

from checker.decisions.conditions import Context, checks, holds, value_of
from checker.documents.drill import Stimulus
from checker.documents.threshold import Threshold

Verdict = Literal["accept", "review", "reject"]
Reason = Literal[
    "match",
    "band",
    "below-floor",
    "review-all",
    "context",
    "context-missing",
    "unusable-score",
    "not-applicable",
    "not-in-production",
]


class Judge:
    """A threshold's routing, as if it were in production. Marks are mirrored so that higher is more alike."""

    def __init__(self, threshold: Threshold) -> None:
        scale = threshold.score
        self.least, self.most = float(scale.min), float(scale.max)
        self.sign = float(scale.match_when.sign)
        self.inclusive = scale.match_when.inclusive
        self.pass_mark = self.sign * float(threshold.pass_mark)
        self.floor = inf if threshold.review_floor is None else self.sign * float(threshold.review_floor)
        self.review_all = threshold.review_all
        self.applies_when = checks(threshold.applies_when or {})
        self.always_review_when = tuple(map(checks, threshold.always_review_when))
        self.after_failures = threshold.fallback.after_failures if threshold.fallback else inf

    def zone(self, score: float) -> Verdict | None:
        """Where a score falls, whatever the routing. None if it is not on the scale."""
        if not self.least <= score <= self.most:
            return None
        likeness = self.sign * score
        if likeness > self.pass_mark or (self.inclusive and likeness == self.pass_mark):
            return "accept"
        return "review" if likeness >= self.floor else "reject"

    def verdict(self, score: float, context: Context) -> tuple[Verdict, Reason]:
        if self.applies_when and not holds(self.applies_when, context):
            return "review", "not-applicable"
        zone = self.zone(score)
        if zone is None:
            return "review", "unusable-score"
        unsettled = False
        for condition in self.always_review_when:
            held = holds(condition, context)
            if held:
                return "review", "context"
            unsettled = unsettled or held is None
        if zone != "accept":
            return ("review", "band") if zone == "review" else ("reject", "below-floor")
        if self.review_all:
            return "review", "review-all"
        return ("review", "context-missing") if unsettled else ("accept", "match")

    def offers_fallback(self, verdict: Verdict, consecutive_failures: int) -> bool:
        """From the reject that reaches the limit, until an accept."""
        return verdict != "accept" and consecutive_failures + (verdict == "reject") >= self.after_failures


def expected_answer(
    threshold: Threshold, score: Decimal, context: Context, consecutive_failures: int
) -> tuple[str, bool]:
    """The verdict, and whether the fallback is due, as if the threshold were in production."""
    judge = Judge(threshold)
    tested = {name: value_of(name, context) for name, _ in threshold.context_keys()}
    verdict, _ = judge.verdict(float(score), tested)
    return verdict, judge.offers_fallback(verdict, consecutive_failures)


def answered_rightly(threshold: Threshold, stimulus: Stimulus) -> bool:
    """A service may offer the fallback earlier than the policy says, never later."""
    verdict, due = expected_answer(threshold, stimulus.score, stimulus.context, stimulus.consecutive_failures)
    return stimulus.verdict == verdict and (stimulus.offer_fallback or not due)
