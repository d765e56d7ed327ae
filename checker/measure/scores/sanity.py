"""Refusing scores that would be misread: the wrong direction, or the wrong scale."""

from collections.abc import Iterator
from decimal import Decimal

import numpy as np

from checker.documents.scale import Scale
from checker.errors import CannotRun
from checker.measure.scores.comparisons import Comparisons, Note, Summary

_ROUNDING = 1e-6
"""A cosine computed in float32 can overshoot 1 by this share of its scale."""
_EDGE = 0.05
_CROWDED = 0.12
_ENOUGH_TO_TELL = 50


def examine(comparisons: Comparisons, scale: Scale | None, mark: Decimal | None = None) -> list[Note]:
    """Raise where the scores cannot mean what was declared. Otherwise give all that a reader should be told."""
    notes = list(comparisons.notes)
    if (scores := comparisons.scores).count:
        if scale:
            _check_scale(scores, scale)
        elif mark is not None:
            _check_mark(comparisons, float(mark))
        _check_direction(comparisons)
        notes += _cut_off(comparisons, scale, mark)
    return notes + list(_limits(comparisons))


def _span(scores: Summary) -> str:
    return f"the scores run from {scores.least:g} to {scores.most:g}"


def _check_scale(scores: Summary, scale: Scale) -> None:
    low, high = float(scale.min), float(scale.max)
    slack = (high - low) * _ROUNDING
    if scores.least < low - slack or scores.most > high + slack:
        raise CannotRun(
            f"{_span(scores)}, outside the scale of {scale.min} to {scale.max}",
            "correct the scale or the scores; declare a value that marks a failure with --failure-value",
        )
    if high >= 50 and _within_unit(scores):
        raise CannotRun(f"{_span(scores)}, yet the scale is {scale.min} to {scale.max}", "put both on the same scale")


def _within_unit(scores: Summary) -> bool:
    return max(-scores.least, scores.most) <= 1 + _ROUNDING


def _check_mark(comparisons: Comparisons, mark: float) -> None:
    scores = comparisons.scores
    higher = max(summary.mean for summary in comparisons.summaries.values() if summary.count)
    if (_within_unit(scores) and mark > 2) or (0 < mark <= 1 and scores.least >= -1 and higher > 5):
        raise CannotRun(
            f"{_span(scores)}, so a pass mark of {mark:g} seems to be on another scale",
            "give the pass mark on the scores' scale or, if it is right, declare that with --scale MIN:MAX",
        )


def _check_direction(comparisons: Comparisons) -> None:
    genuine, impostor, rule = comparisons.summaries[True], comparisons.summaries[False], comparisons.match_when
    if genuine.count and impostor.count and rule.stricter(impostor.mean, genuine.mean):
        way, kind, option = (
            ("lower", "distances", "at-most") if rule.sign > 0 else ("higher", "similarities", "at-least")
        )
        raise CannotRun(
            f"genuine pairs score {way} than impostors on average ({genuine.mean:.4g} against {impostor.mean:.4g}), "
            f"so these look like {kind}",
            f"use --match-when {option} (`score.match_when` in a threshold), or check the labels and --failure-value",
        )


def _cut_off(comparisons: Comparisons, scale: Scale | None, mark: Decimal | None) -> Iterator[Note]:
    """Scores thin out towards their worst value, unless it is the scale's end or the rest were thrown away."""
    scores, rule, impostor = comparisons.scores, comparisons.match_when, comparisons.summaries[False]
    worst, margin = scores.least if rule.sign > 0 else scores.most, (scores.most - scores.least) * _EDGE
    cut = mark is not None and rule.matches(worst, float(mark))
    ends = [0, float(scale.worst)] if scale else [-1, 0, 1, 2, 100]
    open_ended = all(abs(worst - end) > margin for end in ends)
    if open_ended and impostor.count >= _ENOUGH_TO_TELL and not (cut or comparisons.searches):
        impostors = (batch.score for batch in comparisons.batches() if not batch.genuine)
        near = sum(int(np.count_nonzero(np.abs(batch - worst) < margin)) for batch in impostors)
        genuine = comparisons.summaries[True]
        reaches = min(abs(genuine.least - worst), abs(genuine.most - worst)) < 4 * margin
        cut = near > _CROWDED * impostor.count and reaches
    if cut:
        yield Note(
            f"the scores stop short at {worst:g}, as in a log cut off at a vendor's threshold; "
            "if so the tail is missing, FNMR is too low and FMR too high"
        )


def _limits(comparisons: Comparisons) -> Iterator[Note]:
    if not comparisons.subject_ids:
        yield Note(
            "no subject ids, so the intervals take every comparison as independent and are too narrow; "
            "name them with --column probe=NAME and reference=NAME, and --subject-pattern if they name samples"
        )
    elif not comparisons.summaries[True].count and not comparisons.searches:
        yield Note("no genuine pairs; if the ids name samples, take the subject from them with --subject-pattern")
    if comparisons.searches and comparisons.searches.mates_guessed:
        yield Note(
            "the lists are partial, so a subject whom no search returned was taken as not enrolled and FNIR may be "
            "too low; mark the mated searches with --column mated=NAME"
        )
    if comparisons.attributes and comparisons.impostor_pairs != "matched" and not comparisons.searches:
        yield Note(
            f"impostor pairs go by the {comparisons.impostor_pairs}'s groups alone, "
            "and easy pairs across groups can hide a difference in FMR"
        )
