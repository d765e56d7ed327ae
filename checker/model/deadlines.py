"""When each recurring piece of evidence is due. A thing is on time through its due day."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from checker.documents.monitoring import month_span
from checker.documents.reviews import FallbackReview, Recalibration
from checker.documents.validation import Validation
from checker.documents.waiver import Waiver
from checker.model.case import Case

GRACE = timedelta(days=15)
YEAR = relativedelta(months=12)
QUARTER = relativedelta(months=3)


class Deadline(NamedTuple):
    day: date
    threshold: str
    what: str


def month_of(day: date, later: int = 0) -> str:
    year, month = divmod(day.year * 12 + day.month - 1 + later, 12)
    return f"{year:04}-{month + 1:02}"


def month_due(month: str) -> date:
    return month_span(month)[1] + GRACE


def monitored_months(case: Case) -> list[str]:
    """The last 12 complete months, or those since the threshold went live."""
    first = month_of(case.live_since or case.today)
    return [month for back in range(-12, 0) if (month := month_of(case.today, back)) >= first]


def first_record_due(case: Case) -> date:
    return month_due(month_of(case.live_since or case.today))


def full_reviews(case: Case) -> list[Recalibration]:
    return [review for review in case.completed_reviews if not shortfall(case, review)]


def shortfall(case: Case, review: Recalibration) -> str | None:
    """What a completed review fails to do that an annual one must."""
    completed, governance = review.completed or review.date, case.governance
    if review.max_disparity is None:
        return "reconfirm `max_disparity`"
    if governance and governance.approval and governance.approval.date < completed:
        stated, real = review.max_disparity, governance.max_disparity
        if stated.fmr > real.fmr or stated.fnmr > real.fnmr:
            return "reconfirm governance's `max_disparity`, but a looser one"
    validation = case.facts.resolve(Validation, review.validation)
    if validation is None or validation.date + YEAR < completed:
        return "rest on a validation from the 12 months before it"
    if all(validation.model.key != model.key for model in (case.threshold.model, *case.past_models)):
        return f"rest on a validation of this threshold's model, but of {validation.model}"
    return None


def annual_review_due(case: Case) -> date:
    completions = (review.completed for review in full_reviews(case) if review.completed)
    return max([case.live_since or case.today, *completions]) + YEAR


def review_due(case: Case, review: Recalibration) -> date:
    """A review cannot give itself longer than the policy allows."""
    plan = case.threshold.recalibration
    return min(review.due, review.date + plan.within) if plan and plan.within else review.due


def fallback_review_due(case: Case) -> date:
    reviewed = (review.date for review in case.records(FallbackReview))
    return max([case.live_since or case.today, *reviewed]) + QUARTER + GRACE


def upcoming(case: Case, days: int) -> list[Deadline]:
    """What falls due from today through so many days ahead."""
    last = case.today + timedelta(days=days)
    return [Deadline(day, case.id, what) for day, what in _deadlines(case, days) if case.today <= day <= last]


def _deadlines(case: Case, days: int) -> Iterator[tuple[date, str]]:
    filed = {record.period for record in case.monitoring}
    for later in range(-1, days // 28 + 1):
        month = month_of(case.today, later)
        if month not in filed and month >= month_of(case.live_since or case.today):
            yield month_due(month), f"the monitoring record for {month}"
    yield annual_review_due(case), "the annual recalibration review"
    yield fallback_review_due(case), "the quarterly fallback review"
    for review in case.reviews:
        if not review.completed:
            yield review_due(case, review), f"completing the review {review.id}"
    for waiver in case.facts.index.about(case.id, Waiver):
        yield waiver.expires, f"the last day of the waiver {waiver.id}"
