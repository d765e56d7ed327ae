"""The sentences that the terminal, the page and the JSON share."""

from collections.abc import Iterator, Sequence
from math import isinf
from typing import Any

from checker.documents.scale import Scale
from checker.documents.threshold import Escalation, Threshold
from checker.measure.calibrate.run import Calibration
from checker.measure.calibrate.search import GoalResult
from checker.measure.calibrate.shortfall import Shortfall
from checker.model.criteria import Criterion, CriterionState
from checker.render import phrases
from checker.wording import join_words, percent, pluralise, times

_NOTHING = {
    "data": "Nothing fits: there is too little data.",
    "conflict": "Nothing fits: the goals conflict.",
    "not-confirmed": "Nothing is proposed: the mark was not confirmed.",
}


def headline(result: Calibration) -> str:
    if result.shortfall:
        return _NOTHING[result.shortfall.cause]
    return f"Proposal: pass mark {result.mark}, review floor {result.floor}."


def policy(result: Calibration) -> str:
    """What the proposal would decide, in the words that an audit will use."""
    scale = Scale.model_construct(
        min=min(result.marks), max=max(result.marks), match_when=result.comparisons.match_when
    )
    escalation = (result.threshold.escalation if result.threshold else None) or Escalation()
    values: dict[str, Any] = {"score": scale, "pass_mark": result.mark, "review_floor": result.floor}
    values["escalation"] = escalation.model_copy(update={"review_all": result.review.review_all})
    return phrases.policy(Threshold.model_construct(**values))


def explanation(result: Calibration) -> list[str]:
    """The sentences under the headline."""
    if result.shortfall:
        return list(_shortfall(result))
    return [policy(result), *_band(result), _provenance(result), *_present(result)]


def figure(goal: Criterion, value: float) -> str:
    return "unbounded" if isinf(value) else goal.spell(value)


def _reason(result: Calibration, unmet: GoalResult) -> str:
    """Why a goal is not met."""
    goal, group = unmet.criterion, unmet.group
    title, limit, measured = result.goals.title(goal), goal.spell(goal.limit), figure(goal, unmet.measured)
    if isinf(unmet.measured):
        has_errors = result.curves[goal.metric].errors[1:, result.place].any()
        who = f"{unmet.against} has no errors" if has_errors else "no group has an error"
        return f"{title} has no bound, as {who}"
    whose = f" for {group}" if group else ""
    if unmet.state is CriterionState.UNPROVEN:
        could_be = f"but could be {figure(goal, unmet.needed)}, above {limit}"
        if goal.is_rate:
            return f"{title} is {measured}{whose} {could_be}"
        return f"{title} is {measured} {could_be}; {group} has the fewest errors"
    if unmet.against:
        whose = f", {group} against {unmet.against}"
    return f"{title} is {measured}{whose}, above {limit}"


def _unmet(goal_results: Sequence[GoalResult]) -> list[GoalResult]:
    return [goal_result for goal_result in goal_results if goal_result.state is not CriterionState.MET]


def _shortfall(result: Calibration) -> Iterator[str]:
    assert result.shortfall
    unmet = [_reason(result, goal_result) for goal_result in _unmet(result.goal_results)]
    if result.band:
        yield f"A pass mark of {result.mark} meets the goals, but {_no_band(result)}."
    elif result.confirmation:
        missed = [
            _reason(result, goal_result)
            for goal_result in result.confirmation.goal_results
            if goal_result.state is CriterionState.MISSED
        ]
        yield f"A pass mark of {result.mark} met every goal on the people searched."
        if missed:
            yield f"On the {pluralise(result.confirmation.subjects, 'subject')} held out, {'. '.join(missed)}."
        if unmet:
            yield f"On all the scores, {'. '.join(unmet)}."
    else:
        among = ", on the people not held out" if result.hold_out else ""
        yield f"The nearest mark is {result.mark}{among}."
        yield from (f"{text}." for text in unmet)
    if (place := result.shortfall.held_to_fmr) is not None:
        name, rate = result.goals.name, percent(result.curves["fnmr"].rates[0, place])
        yield f"{name('fmr')} alone is met from {result.marks[place]}, where {name('fnmr')} is {rate}."
    if result.shortfall.multiple:
        yield f"At these rates, about {times(result.shortfall.multiple)} as many people would do."
    elif result.shortfall.cause == "data" and not result.band:
        yield "That could be chance, so more data may or may not clear it."
    if not (result.shortfall.changes or result.confirmation):
        yield "No change to one limit alone would do."


def changes_heading(shortfall: Shortfall) -> str:
    return "No one change is enough. These together would do" if shortfall.together else "Any one of these would do"


def _no_band(result: Calibration) -> str:
    assert result.band
    worst, capacity = result.band.worst_group, result.review.capacity
    if worst.state is CriterionState.MET:
        return f"the narrowest band allowed sends {result.band.load:,} to review, and the capacity is {capacity:,}"
    return (
        f"no floor shows an auto-reject rate within {percent(worst.criterion.limit)}: "
        f"for {worst.group or 'everyone'} it could be {percent(worst.needed)} at best"
    )


def _band(result: Calibration) -> Iterator[str]:
    assert result.band
    band, review = result.band, result.review
    load = "" if band.load is None else f": {band.load:,} of {review.volume:,}"
    load += "" if review.capacity is None else f", within the capacity of {review.capacity:,}"
    yield f"If {percent(review.impostor_share)} of attempts are impostors, {percent(band.share)} go to review{load}."
    worst = f"for {band.worst_group.group} it" if band.worst_group.group else "it"
    yield (
        f"The floor rejects {percent(band.rejected.overall.rate)} of genuine attempts outright; "
        f"{worst} could be {percent(band.worst_group.needed)}."
    )
    if band.narrowed:
        yield "The band was narrowed to fit the capacity; --max-auto-reject limits what that may cost."
    elif band.place == result.place + 1:
        yield "The band is one step wide; a lower --max-auto-reject widens it."


def _provenance(result: Calibration) -> str:
    if not result.confirmation:
        return "In-sample: these scores chose the mark, so they flatter it. --hold-out 30% tries it on other people."
    people = f"{pluralise(result.confirmation.subjects, 'subject')} held out"
    if result.confirmation.state is CriterionState.MET:
        return f"Confirmed on {people}."
    unproven = [result.goals.title(unmet.criterion) for unmet in _unmet(result.confirmation.goal_results)]
    return f"The {people} agree, but are too few to confirm {join_words(unproven) or 'every group'}."


def _present(result: Calibration) -> Iterator[str]:
    if threshold := result.threshold:
        floor = "no review floor" if threshold.review_floor is None else f"a review floor of {threshold.review_floor}"
        yield f"`{threshold.id}` now has a pass mark of {threshold.pass_mark} and {floor}. Nothing was changed."


def next_step(result: Calibration, scores: str = "SCORES") -> str:
    """`scores` is the files and the options that they were read with."""
    if result.shortfall and result.shortfall.cause != "conflict":
        if result.threshold:
            return f"agcheck plan --threshold {result.threshold.id}"
        return "size a larger dataset with `agcheck plan`, giving it the same goals, --subjects and --by"
    if result.shortfall and result.band:
        return "add reviewers, or have an authority accept more automatic rejections"
    if result.shortfall:
        return "improve the capture or the model, or have an authority approve other goals; never set a mark by group"
    evaluate = f"agcheck evaluate {scores} --pass-mark {result.mark} --review-floor {result.floor}"
    return f"{evaluate} --threshold {result.threshold.id} --in-sample" if result.threshold else evaluate
