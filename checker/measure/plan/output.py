"""A plan as lines for a terminal, and as JSON."""

from collections.abc import Iterator
from math import floor
from typing import Any

from checker.documents.counts import METRICS, TRIALS
from checker.measure.evaluate.output.text import WORDS
from checker.measure.plan.run import Plan
from checker.measure.plan.sizing import POWER, Sized
from checker.render.terminal import spaced, table
from checker.wording import join_words, percent, pluralise, printable, wrapped


def as_text(plan: Plan, width: int) -> list[str]:
    notes = (f"note: {text}{f' (first: {join_words(first)})' if first else ''}" for text, first in plan.notes)
    return spaced(
        [
            _lines(_answer(plan), width),
            table(_rows(plan), width),
            _lines(_assumptions(plan), width),
            _lines(_at_hand(plan), width),
            _lines(notes, width),
        ]
    )


def _lines(sentences: Iterator[str], width: int) -> list[str]:
    return [line for sentence in sentences for line in wrapped(sentence, width)]


def _comparisons(plan: Plan, sized: Sized) -> str:
    genuine, impostor = sized.trials("fnmr")[0], sized.trials("fmr")[0]
    if plan.assumed.goals.searches:
        return f"{genuine:,} mated and {impostor:,} non-mated searches"
    return f"{genuine:,} genuine pairs and {impostor:,} {'matched ' * bool(sized.cohort.groups)}impostor pairs"


def _answer(plan: Plan) -> Iterator[str]:
    goals, needed = plan.assumed.goals, plan.needed
    yield f"Collect {pluralise(needed.subjects[0], 'subject')}, and score {_comparisons(plan, needed)}."
    tested = (goal for goal in goals.each if goal.is_rate or len(needed.cohort.groups) > 1)
    shown = join_words(f"{goals.title(goal)} within {goal.spell(goal.limit)}" for goal in tested)
    yield f"A fair system then shows {shown}, at least {percent(POWER)} of the time."
    if plan.monthly_total:
        yield (
            f"Monitoring (8.4) needs about {plan.monthly_total:,} genuine first attempts a month, "
            "and more if only a sample is labelled."
        )


def _rows(plan: Plan) -> list[list[str]]:
    needed, searches = plan.needed, plan.assumed.goals.searches
    columns: dict[str, Any] = {"Subjects": needed.subjects} | ({"In table": plan.have} if plan.have else {})
    columns |= {WORDS[searches, metric][2]: needed.trials(metric) for metric in reversed(METRICS)}
    columns |= {"A month": [plan.monthly_total, *plan.monthly]} if plan.monthly_total else {}
    names = ["overall", *(printable(" ".join(group)) for group in needed.cohort.groups)]
    cells = (
        [name, *("-" if n is None else f"{n:,}" for n in row)]
        for name, *row in zip(names, *columns.values(), strict=True)
    )
    return [["Needed", *columns], *cells]


def _assumptions(plan: Plan) -> Iterator[str]:
    assumed, each = plan.assumed, plan.assumed.per_subject
    rates = join_words(f"{assumed.goals.name(metric)} is {percent(rate)}" for metric, rate in assumed.rates.items())
    yield f"This assumes that {rates} in every group; --expect-fmr and --expect-fnmr change that."
    if assumed.goals.searches:
        made = pluralise(each, "search", "searches")
        yield f"Each subject makes {made} with their mate in the gallery, and {each} without."
    else:
        yield f"Each subject gives one reference sample and {pluralise(each, 'probe')}."


def _at_hand(plan: Plan) -> Iterator[str]:
    if sized := plan.at_hand:
        chance = min(floor(sized.chance * 100), 99)
        odds = f"about {chance}%" if chance else "under 1%"
        yield (
            f"The table's {pluralise(sized.subjects[0], 'subject')} give {_comparisons(plan, sized)}, and would pass "
            f"{odds} of the time{'' if chance >= POWER * 100 else ': add people to the groups that are short'}."
        )
    if plan.written:
        yield f"wrote {plan.written}"


def as_json(plan: Plan) -> dict[str, Any]:
    assumed, needed = plan.assumed, plan.needed
    overall, *rows = _counts(needed)
    have = [plan.have[row] if plan.have else None for row in range(len(rows) + 1)]
    return {
        "format": 1,
        "goals": [
            {"kind": goal.kind, "metric": goal.metric, "limit": float(goal.limit), "profile": goal.profile or None}
            for goal in assumed.goals.each
        ],
        "expected": {metric: float(rate) for metric, rate in assumed.rates.items()},
        "per_subject": assumed.per_subject,
        "chance": needed.chance,
        "overall": overall | {"monthly_attempts": plan.monthly_total},
        "groups": [
            {"attribute": attribute, "group": group, **row, "monthly_attempts": monthly, "in_table": count}
            for (attribute, group), row, monthly, count in zip(
                needed.cohort.groups, rows, plan.monthly, have[1:], strict=True
            )
        ],
        "table": plan.at_hand and _counts(plan.at_hand)[0] | {"chance": plan.at_hand.chance},
        "written": str(plan.written) if plan.written else None,
        "notes": [note._asdict() for note in plan.notes],
    }


def _counts(sized: Sized) -> list[dict[str, Any]]:
    columns = {"subjects": sized.subjects} | {TRIALS[metric]: sized.trials(metric) for metric in reversed(METRICS)}
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
