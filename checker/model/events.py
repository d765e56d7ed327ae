"""What calls for a recalibration review, and the review that each event opens."""

from collections.abc import Iterator
from datetime import date
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

from checker.documents.monitoring import Monitoring
from checker.documents.names import fold
from checker.documents.reviews import Recalibration, Trigger
from checker.documents.threshold import Threshold
from checker.findings import Place
from checker.model.alerts import alerts
from checker.model.case import Case
from checker.wording import percent

POPULATION_SHIFT = Fraction(5, 4)


class ReviewEvent(NamedTuple):
    trigger: Trigger
    day: date
    """When it came to be on record."""
    detail: str
    place: Place
    subject: str


def opening(threshold: Threshold, trigger: Trigger, day: date) -> dict[str, Any]:
    """The fields of the review that an event opens. The reviewer or due day is None if the policy has none."""
    plan = threshold.recalibration
    reviewer, due = plan and plan.reviewer, day + plan.within if plan and plan.within else None
    return {"threshold": threshold.id, "date": day, "trigger": trigger, "reviewer": reviewer, "due": due}


def answers(review: Recalibration, event: ReviewEvent) -> bool:
    """A review of that trigger that was not closed before the event, or any later one that is complete."""
    if review.completed is None:
        return review.trigger == event.trigger
    return review.date >= event.day or (review.trigger == event.trigger and review.completed >= event.day)


def unanswered(case: Case) -> list[ReviewEvent]:
    settled = max((review.date for review in case.completed_reviews), default=date.min)
    events = [event for record in case.monitoring if record.date > settled for event in _seen_in(case, record)]
    events += _population_shifts(case)
    return [event for event in events if not any(answers(review, event) for review in case.reviews)]


def _seen_in(case: Case, record: Monitoring) -> Iterator[ReviewEvent]:
    def event(trigger: Trigger, detail: str, *keys: str | int) -> ReviewEvent:
        return ReviewEvent(trigger, record.date, f"in {record.period}, {detail}", case.at(record, *keys), record.period)

    if rises := alerts(case, record):
        group, signal, month, baseline = rises[0]
        what = "the share not accepted" if signal == "not-accepted" else case.threshold.metric_name(signal)
        detail = f"{what} for {record.rows[group].name} rose from {percent(baseline.rate)} to {percent(month.rate)}"
        yield event("monitoring-alert", detail, "groups", [row.key for row in record.groups].index(group))
    if others := [version for version in record.model_versions if fold(version) != fold(record.model.version)]:
        detail = f"model version {others[0]} was in production, and the policy's was {record.model.version}"
        yield event("model-update", detail, "model_versions")
    elif record.model.key != case.threshold.model.key and record.model.key not in case.facts.validations_by_model:
        yield event("model-update", f"{record.model} was in production, and it has no validation", "model")
    declared = case.threshold.gallery_size
    if declared and record.gallery_size and record.gallery_size > declared:
        yield event("gallery-growth", f"the gallery grew to {record.gallery_size:,}, past {declared:,}", "gallery_size")


def _population_shifts(case: Case) -> Iterator[ReviewEvent]:
    """Each version since the launch against the last that was reviewed or moved, so that small steps add up."""
    reviewed = [review.date for review in case.completed_reviews]
    baseline = None
    for earlier, version in pairwise(case.populations):
        if version.date <= (case.live_since or case.today):
            continue
        if baseline is None or any(earlier.date <= day < version.date for day in reviewed):
            baseline = earlier
        for key in {**baseline.shares, **version.shares}:
            before, after = baseline.shares.get(key, Fraction(0)), version.shares.get(key, Fraction(0))
            shared = key.attribute in baseline.attributes and key.attribute in version.attributes
            if shared and max(before, after) >= POPULATION_SHIFT * min(before, after):
                detail = f"{case.group_name(key)} went from {percent(before)} to {percent(after)} of the population"
                keys = version.keys_of(key) if after else ("attributes", key.attribute)
                yield ReviewEvent("population-shift", version.date, detail, case.at(version, *keys), version.id)
                baseline = version
                break
