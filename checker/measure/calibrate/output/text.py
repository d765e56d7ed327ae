"""A calibration as lines for a terminal. The answer comes last, where it stays in view."""

from checker.documents.counts import METRICS
from checker.measure.calibrate.output import phrases, views
from checker.measure.calibrate.output.terminal_charts import charts
from checker.measure.calibrate.run import Calibration
from checker.measure.evaluate.output.text import caveats
from checker.render.terminal import spaced, table
from checker.stats.intervals import ErrorRate
from checker.wording import percent, pluralise, printable, wrapped


def as_text(result: Calibration, width: int) -> list[str]:
    comparisons = result.comparisons
    people = f", from {pluralise(int(comparisons.present.sum()), 'subject')}" if comparisons.subject_ids else ""
    blocks = [
        wrapped(f"{comparisons.tally.used:,} of {pluralise(comparisons.tally.rows, 'row')} used{people}.", width),
        list(charts(result, width)),
        table(views.sweep_rows(result), width),
        _groups(result, width),
        *(table(rows, width) for rows in views.goal_tables(result)),
        list(caveats(comparisons, result.notes, width)),
        wrapped(phrases.headline(result), width),
        [line for text in phrases.explanation(result) for line in wrapped(text, width, "- ")],
        _changes(result, width),
        _remaining(result, width),
    ]
    return spaced(blocks)


def _groups(result: Calibration, width: int) -> list[str]:
    def cells(rate: ErrorRate | None) -> list[str]:
        return [percent(rate.rate), percent(rate.high)] if rate else [percent(None), "-"]

    heading = [f"At {result.mark}"]
    for metric in METRICS:
        heading += [result.goals.name(metric), "Could be"]
    if result.band:
        heading.append("Auto-reject")
    rows = [heading]
    for group, fmr, fnmr, rejected in views.group_rates(result):
        row = [printable(str(group or "overall")), *cells(fmr), *cells(fnmr)]
        if result.band:
            row.append(percent(rejected.rate if rejected else None))
        rows.append(row)
    return table(rows, width)


def _changes(result: Calibration, width: int) -> list[str]:
    if not (result.shortfall and (changes := result.shortfall.changes)):
        return []
    lines = [f"  {change.option} {change.value}, at a pass mark of {change.mark}" for change in changes]
    return [*wrapped(f"{phrases.changes_heading(result.shortfall)}:", width), *lines]


def _remaining(result: Calibration, width: int) -> list[str]:
    lines = [line for text in result.remaining for line in wrapped(text, width, "  - ", "    ")]
    return [*wrapped("With these scores as evidence, `check` will still find:", width), *lines] if lines else []
