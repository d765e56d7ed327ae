"""The approved policy, for a service to decide with."""

import hashlib
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from time import time
from typing import Literal, NamedTuple, TypeVar

from checker.decisions.approved import approved_thresholds
from checker.decisions.conditions import Context, as_number, holds, value_of
from checker.decisions.decision import Decision
from checker.decisions.verdicts import Judge, Reason, Verdict
from checker.documents.digests import policy_digest
from checker.documents.threshold import Threshold
from checker.errors import CannotRun
from checker.repository.tree import find_root

__all__ = ["Decision", "Policy", "PolicyError"]

Candidate = TypeVar("Candidate")


class PolicyError(CannotRun):
    """The policy is missing, invalid, retired, or not as it was approved. `remedy` says what to do."""


class _Member(NamedTuple):
    id: str
    digest: str
    model_version: str
    status: str
    judge: Judge


class Policy:
    """A threshold, or an adaptive family of them. It never changes once loaded, so threads can share it."""

    def __init__(self, name: str, root: str | PathLike[str] | None = None) -> None:
        try:
            thresholds = approved_thresholds(find_root(None if root is None else Path(root)), name)
        except CannotRun as error:
            raise PolicyError(error.message, error.remedy) from None
        self.name = name
        self._members = tuple(
            _Member(each.id, policy_digest(each), each.model.version, each.status, Judge(each)) for each in thresholds
        )
        self._named = next((member for member in self._members if member.id == name), None)
        self._nobody = self._named or _whole_family(name, self._members)
        self._only = None if thresholds[0].family else self._named
        self._searches = all(each.searches for each in thresholds if each.id == name or not self._named)
        self._context_names = _context_names(thresholds)

    @classmethod
    def load(cls, name: str, root: str | PathLike[str] | None = None) -> "Policy":
        """Read a threshold or family from `root`, by default the nearest folder with policies/ from here up."""
        return cls(name, root)

    def decide(self, score: object, context: Context | None = None, consecutive_failures: int = 0) -> Decision:
        """Accept, review or reject. `consecutive_failures` counts the rejects in a row before this attempt."""
        number = score if type(score) is float else as_number(score)
        tested: dict[str, object] = {}
        for name in self._context_names:
            tested[name] = value_of(name, context) if context else None
        member = self._only or self._applying(tested)
        id, digest, version, status, judge = member or self._nobody
        verdict: Verdict = "review"
        reason: Reason
        if member is None:
            reason = "not-applicable"
        elif status == "production":
            verdict, reason = judge.verdict(number, tested)
        else:
            reason = "not-in-production"
        offer = judge.offers_fallback(verdict, consecutive_failures or 0)
        fields = verdict, offer, reason, number, id, digest, version, consecutive_failures, tested, time()
        return tuple.__new__(Decision, fields)  # Twice as quick as calling the class.

    def triage(
        self, scores: Mapping[Candidate, object], context: Context | None = None
    ) -> dict[Candidate, Literal["auto", "review"]]:
        """For a 1:N search: each candidate as `auto` or `review`, in the order given, less those below the floor."""
        if not self._searches:
            raise PolicyError(
                f"`{self.name}` was validated for one-to-one verification, and cannot judge a search",
                "use a threshold with `mode: identification`",
            )
        judges = {member.id: member.judge for member in self._members if member.status == "production"}
        labels: dict[Candidate, Literal["auto", "review"]] = {}
        for candidate, score in scores.items():
            decision = self.decide(score, context)
            judge = None if decision.reason == "not-applicable" else judges.get(decision.threshold)
            if judge is None or judge.zone(decision.score) != "reject":
                labels[candidate] = "auto" if decision.verdict == "accept" else "review"
        return labels

    def _applying(self, context: Context) -> _Member | None:
        """The one member that surely applies. A draft stands in only where no other might."""
        candidates, drafts = [], []
        sure = True
        for member in self._members:
            held = holds(member.judge.applies_when, context)
            if member.status == "draft":
                drafts += [member] if held else []
            elif held is not False:
                candidates.append(member)
                sure = bool(held)
        candidates = candidates or drafts
        if sure and len(candidates) == 1 and (self._named is None or self._named is candidates[0]):
            return candidates[0]
        return None


def _whole_family(name: str, members: tuple[_Member, ...]) -> _Member:
    """Who signs the review when no one member applies. It offers the fallback as soon as any member would."""
    digest = hashlib.sha256("".join(sorted(member.digest for member in members)).encode()).hexdigest()
    return min(members, key=lambda member: member.judge.after_failures)._replace(id=name, digest=digest)


def _context_names(thresholds: Iterable[Threshold]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for threshold in thresholds for name, _ in threshold.context_keys()))
