"""A drill's result, for the engineer who ran it."""

from collections.abc import Iterator

from checker.decisions.stimuli import SCORES_BY_ZONE
from checker.decisions.verdicts import Judge, answered_rightly, expected_answer
from checker.documents.drill import Stimulus
from checker.documents.threshold import Threshold
from checker.measure.drill.run import Drilled
from checker.render import terminal
from checker.wording import wrapped

_SHOWN = 3
_WIDTH = 80
_NAME_SIZE = 28
_ZONES = {"accept": "matching scores", "review": "scores in the band", "reject": "scores beyond the floor"}


def summary(drilled: Drilled) -> Iterator[str]:
    threshold, wrong = drilled.threshold, drilled.wrong
    total = len(drilled.stimuli)
    outcome = "passed" if drilled.passed else "FAILED"
    yield f"drill {threshold.id}: {outcome}, {total - len(wrong)} of {total} answers right"
    for name, part in _parts(drilled).items():
        missed = [stimulus for stimulus in part if not answered_rightly(threshold, stimulus)]
        yield f"  {terminal.padded(name, _NAME_SIZE)}{len(part) - len(missed):>3} of {len(part)}"
        answered = [stimulus for stimulus in missed if stimulus.verdict]
        for stimulus in answered[:_SHOWN]:
            yield f"    {_mistake(threshold, stimulus)}"
    if unanswered := sum(stimulus.verdict is None for stimulus in wrong):
        yield f'  {unanswered} unanswered; an answer is a line like {{"id": 1, "verdict": "accept"}}'
    if drilled.error:
        yield f"  the service failed: {drilled.error}"
    if drilled.error or unanswered:
        yield from (f"    | {line}" for line in drilled.last_words)
    elif cause := _likely_cause(threshold, wrong):
        yield from wrapped(cause, _WIDTH, "  = likely cause: ")
    yield f"wrote {drilled.path}"
    if drilled.passed:
        yield f"{terminal.NEXT}agcheck check"


def _parts(drilled: Drilled) -> dict[str, list[Stimulus]]:
    judge, parts = Judge(drilled.threshold), dict[str, list[Stimulus]]()
    for position, stimulus in enumerate(drilled.stimuli):
        zone = judge.zone(float(stimulus.score))
        if zone and position < sum(SCORES_BY_ZONE.values()):
            name = _ZONES[zone]
        else:
            routed = judge.verdict(float(stimulus.score), stimulus.context)[1] == "context"
            name = "contexts that need a person" if routed else "failures in a row"
        parts.setdefault(name, []).append(stimulus)
    return parts


def _mistake(threshold: Threshold, stimulus: Stimulus) -> str:
    verdict, _ = expected_answer(threshold, stimulus.score, stimulus.context, stimulus.consecutive_failures)
    if verdict == stimulus.verdict:
        return f"failure {stimulus.consecutive_failures + 1} in a row: the fallback was not offered"
    routed = Judge(threshold).verdict(float(stimulus.score), stimulus.context)[1] == "context"
    context = "".join(f", {name} {value}" for name, value in stimulus.context.items()) if routed else ""
    return f"score {stimulus.score}{context}: expected {verdict}, got {stimulus.verdict}"


def _likely_cause(threshold: Threshold, wrong: list[Stimulus]) -> str | None:
    """The usual faults, each told by the answers that it gets wrong."""
    judge = Judge(threshold)
    plain = [each for each in wrong if judge.verdict(float(each.score), each.context)[1] != "context"]
    mistakes = [(judge.zone(float(each.score)), each.verdict) for each in plain]
    scores = {each.score for each in plain}
    if ("accept", "reject") in mistakes and ("reject", "accept") in mistakes:
        return f"the comparison is reversed; a match is {threshold.score.match_when.words} {threshold.pass_mark}"
    if scores and scores <= {threshold.pass_mark, threshold.floor}:
        return "a score exactly on a mark falls on the wrong side; check > against >="
    if mistakes.count(("accept", "review")) == SCORES_BY_ZONE["accept"]:
        return "the review rule has no upper bound"
    if mistakes.count(("accept", "accept")) == SCORES_BY_ZONE["accept"]:
        return "the policy has `review_all`, so no match may be accepted automatically"
    if sum(zone == "review" for zone, _ in mistakes) == SCORES_BY_ZONE["review"]:
        return "the service has no review band, or not at these values"
    if any(zone != verdict for zone, verdict in mistakes):
        return f"it does not use the pass mark {threshold.pass_mark} and the floor {threshold.floor} on the exact score"
    return None
