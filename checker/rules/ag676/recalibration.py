"""Test 8.5: the threshold is reviewed every year, and whenever something changes."""

from collections.abc import Iterator

from checker.documents.reviews import TO_COMPLETE, Recalibration
from checker.documents.validation import Validation
from checker.findings import Category, Codes, Finding, Outcome
from checker.model import deadlines, events
from checker.model.approvals import approve_command
from checker.model.case import Case
from checker.rules.rule import Rule
from checker.wording import join_words

CODES = Codes("8.5", waivable=True)
REVIEW_NOT_DUE = CODES.add(
    "review-not-due", Outcome.NOT_DUE, Category.OPERATION, "Not due: the threshold is in its first year."
)
NO_ANNUAL_REVIEW = CODES.add(
    "no-annual-review", Outcome.FAIL, Category.OPERATION, "No review was completed in the last 12 months."
)
REVIEW_INCOMPLETE = CODES.add(
    "review-incomplete",
    Outcome.FAIL,
    Category.OPERATION,
    "The last review lacks a recent validation of the model, or the disparity limits.",
)
REVIEW_NOT_OPENED = CODES.add(
    "review-not-opened", Outcome.FAIL, Category.OPERATION, "An event that calls for a review has none."
)
REVIEW_OVERDUE = CODES.add("review-overdue", Outcome.FAIL, Category.OPERATION, "An open review is past its due day.")
NO_REVIEW_PLAN = CODES.add(
    "no-review-plan",
    Outcome.FAIL,
    Category.FITNESS,
    "A model update would open a review without a reviewer or a deadline.",
)
MODEL_UNREVIEWED = CODES.add(
    "model-unreviewed", Outcome.FAIL, Category.FITNESS, "The model changed without a completed review."
)
NOT_SUSPENDED = CODES.add(
    "not-suspended",
    Outcome.FAIL,
    Category.FITNESS,
    "The last review decided to suspend, and the threshold is not suspended.",
)


def check(case: Case) -> Iterator[Finding]:
    yield from _annual_review(case)
    yield from _simulated_update(case)
    yield from _new_model(case)
    for event in events.unanswered(case):
        remedy = f"agcheck new recalibration ID --threshold {case.id} --trigger {event.trigger}"
        message, subject = f"{event.detail}, and no review was opened", f"{event.trigger} {event.subject}"
        yield REVIEW_NOT_OPENED.finding(message, remedy, event.place, subject=subject)
    for review in case.reviews:
        due = deadlines.review_due(case, review)
        if due < case.today < (review.completed or case.today.max):
            remedy = _how_to_complete(case, review)
            message = f"the review `{review.id}` ({review.trigger}) was due by {due}"
            yield REVIEW_OVERDUE.finding(message, remedy, case.at(review, "due"), subject=review.id)
    if case.completed_reviews and (last := case.completed_reviews[-1]).decision == "suspended":
        message = f"the review `{last.id}` decided to suspend this threshold, and it is not suspended"
        remedy = "set `status: suspended`; a later review can lift the suspension"
        yield NOT_SUSPENDED.finding(message, remedy, case.at(last, "decision"))


def _how_to_complete(case: Case, review: Recalibration) -> str:
    approve = approve_command(case.facts.index, review)
    return f"complete the open review `{review.id}`: fill in {TO_COMPLETE}, then: {approve}"


def _is_recent(case: Case, review: Recalibration) -> bool:
    return review.completed is not None and review.completed + deadlines.YEAR >= case.today


def _annual_review(case: Case) -> Iterator[Finding]:
    due, remedy = deadlines.annual_review_due(case), f"agcheck new recalibration ID --threshold {case.id}"
    if begun := [review for review in case.reviews if not review.completed]:
        remedy = _how_to_complete(case, begun[-1])
    last = case.completed_reviews[-1] if case.completed_reviews else None
    if due >= case.today:
        if not any(_is_recent(case, review) for review in deadlines.full_reviews(case)):
            yield REVIEW_NOT_DUE.finding(f"the first annual review is due by {due}", remedy, case.locate("live_since"))
    elif last and _is_recent(case, last):
        lack = deadlines.shortfall(case, last)
        message = f"the review `{last.id}` does not {lack}, so the annual review due by {due} is missing"
        yield REVIEW_INCOMPLETE.finding(message, remedy, case.at(last, "completed"))
    else:
        place = case.at(last, "completed") if last else case.locate("live_since")
        message = f"no review was completed and approved in the last 12 months; one was due by {due}"
        yield NO_ANNUAL_REVIEW.finding(message, remedy, place)


def _simulated_update(case: Case) -> Iterator[Finding]:
    review = events.opening(case.threshold, "model-update", case.today)
    if lacking := [words for key, words in (("reviewer", "reviewer"), ("due", "deadline")) if not review[key]]:
        message = f"a model update would open a review with no {join_words(lacking, 'or')}"
        remedy = "add `recalibration: {reviewer: ROLE, within: 30d}` to the threshold"
        yield NO_REVIEW_PLAN.finding(message, remedy, case.locate("recalibration"))


def _new_model(case: Case) -> Iterator[Finding]:
    model = case.threshold.model
    reviewed = [
        validation.model
        for review in case.completed_reviews
        if review.decision != "suspended" and (validation := case.facts.resolve(Validation, review.validation))
    ]
    replaced = next((other for other in reversed(case.past_models) if other.key != model.key), None)
    if replaced and all(other.key != model.key for other in reviewed):
        message = f"the model changed from {replaced} to {model}, and no completed review rests on a validation of it"
        remedy = f"agcheck new recalibration ID --threshold {case.id} --trigger model-update"
        if begun := [review for review in case.reviews if not review.completed and review.trigger == "model-update"]:
            remedy = _how_to_complete(case, begun[-1])
        yield MODEL_UNREVIEWED.finding(message, remedy, case.locate("model"))


RULE = Rule(
    id=CODES.rule,
    title="Recalibration",
    clause="AG-676 test 8.5, requirement 4.6",
    summary="A review was completed in the last 12 months, and every model update, alert or shift opens one.",
    reading="Months are calendar months, and a review 12 months old to the day passes. It is approved, rests on a "
    "validation of this threshold's model from the 12 months before its completion, and reconfirms disparity limits no "
    "looser than governance's. A new model needs a completed review before it deploys. These events need an open "
    "review with that trigger, or a completed one opened after them: an alert (recomputed from the counts, never taken "
    "from a record's list), another model version seen in production, a group's share of the population moving by a "
    "factor of 1.25 after the launch, and a gallery outgrown. A review is due by its own `due`, or the policy's "
    "`within` if that is sooner. For the simulated update, agcheck builds the review that one would open.",
    remedy="`agcheck new recalibration ID --threshold THRESHOLD` opens a review. Complete it and run `agcheck "
    "approve`.",
    codes=tuple(CODES),
    check=check,
    reads=frozenset({"recalibration", "validation", "monitoring", "population", "governance"}),
)
