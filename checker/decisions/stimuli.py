"""The requests of a drill: the scores of test 8.6, the failures of test 8.7, and each context that needs a person."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import islice, product

from checker.decisions.conditions import as_word, checks, holds
from checker.documents.drill import Stimulus
from checker.documents.quantities import plain
from checker.documents.threshold import Test, Threshold

SCORES_BY_ZONE = {"accept": 15, "review": 20, "reject": 15}
_MAX_CONTEXTS = 10_000
_MAX_PER_CONDITION = 20
_MAX_FAILURES = 10


def stimuli(threshold: Threshold, ordinary: Mapping[str, str] | None = None) -> list[Stimulus]:
    """Unanswered requests. `ordinary` gives context values for the service to see in place of made-up ones."""
    context = _ordinary_context(threshold, ordinary or {})
    matching, band, below = _scores(threshold)
    requests = [(score, context, 0) for score in matching + band + below]
    if below:
        limit = threshold.fallback.after_failures if threshold.fallback else 0
        failures = range(min(max(3, limit) + 1, _MAX_FAILURES))  # One past the limit: the offer must stay.
        requests += [(below[len(below) // 2], context, before) for before in failures]
    for condition in threshold.always_review_when:
        for values in islice(product(*map(_meeting, condition.values())), _MAX_PER_CONDITION):
            routed = context | dict(zip(condition, values, strict=True))
            requests += [(threshold.score.best, routed, 0), (threshold.score.worst, routed, 0)]
    return [Stimulus(score=score, context=given, consecutive_failures=before) for score, given, before in requests]


def _scores(threshold: Threshold) -> tuple[list[Decimal], list[Decimal], list[Decimal]]:
    """Each zone from end to end, so each boundary is met exactly and from one small step beyond."""
    scale, mark = threshold.score, threshold.pass_mark
    sign = scale.match_when.sign
    floor = threshold.floor if scale.match_when.stricter(mark, threshold.floor) else mark
    finest = min(int(number.normalize().as_tuple().exponent) for number in (mark, floor, scale.min, scale.max))
    step = sign * Decimal(1).scaleb(min(finest, 0) - 2)
    last_match = mark if scale.match_when.inclusive else mark + step
    last_reviewed = last_match if threshold.review_floor is None else floor
    return (
        _spread(scale.best, last_match, step, SCORES_BY_ZONE["accept"]),
        _spread(last_match - step, last_reviewed, step, SCORES_BY_ZONE["review"]),
        _spread(last_reviewed - step, scale.worst, step, SCORES_BY_ZONE["reject"]),
    )


def _spread(best: Decimal, worst: Decimal, step: Decimal, count: int) -> list[Decimal]:
    steps = int((best - worst) / step)
    positions = sorted({steps * place // (count - 1) for place in range(count)}) if steps >= 0 else []
    return [Decimal(plain(best - step * position)) for position in positions]


def _meeting(test: Test) -> list[str]:
    """Values that pass a test: each of its words, or the ends of its range."""
    ends = [] if test.at_least is None else [test.at_least]
    if test.below is not None:
        ends.append(test.below - _small(test))
    return [*test.any_of, *map(plain, ends)]


def _missing(test: Test) -> Iterator[str]:
    """Values that only just fail a test."""
    if test.any_of:
        yield {"true": "false", "false": "true"}.get(as_word(test.any_of[0]), "other")
    if test.below is not None:
        yield plain(test.below)
    if test.at_least is not None:
        yield plain(test.at_least - _small(test))


def _small(test: Test) -> Decimal:
    """One unit of the last digit written, so that a range of whole numbers is probed with whole numbers."""
    ends = (end for end in (test.at_least, test.below) if end is not None)
    return Decimal(1).scaleb(min(0, *(int(end.as_tuple().exponent) for end in ends)))


def _ordinary_context(threshold: Threshold, given: Mapping[str, str]) -> dict[str, str]:
    """A context in which the threshold applies and the score alone decides, if there is one."""
    choices = {name: [value] for name, value in given.items()}
    applies_when = threshold.applies_when or {}
    for name, test in applies_when.items():
        choices.setdefault(name, _meeting(test))
    for condition in threshold.always_review_when:
        for name, test in condition.items():
            if name not in given:
                choices.setdefault(name, []).extend(_missing(test))
    applies, routed = checks(applies_when), [checks(condition) for condition in threshold.always_review_when]
    for values in islice(product(*map(dict.fromkeys, choices.values())), _MAX_CONTEXTS):
        context = dict(zip(choices, values, strict=True))
        if holds(applies, context) and all(holds(condition, context) is False for condition in routed):
            return context
    return {name: values[0] for name, values in choices.items()}
