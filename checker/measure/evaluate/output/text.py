"""An evaluation as lines for a terminal."""

from collections.abc import Callable, Iterator, Sequence

from rich.cells import cell_len

from checker import wording
from checker.documents.counts import METRICS, Metric
from checker.measure.evaluate.run import Evaluation, grouped_impostors
from checker.measure.scores.comparisons import Comparisons, Note
from checker.measure.scores.counting import Measured, Row
from checker.stats.fairness import fdr, garbe
from checker.wording import percent, pluralise, significant, times

WORDS = {
    (False, "fmr"): ("FMR", "False matches", "Impostor"),
    (False, "fnmr"): ("FNMR", "False non-matches", "Genuine"),
    (True, "fmr"): ("FPIR", "False alarms", "Non-mated"),
    (True, "fnmr"): ("FNIR", "Mates missed", "Mated"),
}
_RANKS_SHOWN = (1, 2, 3, 4, 5, 10, 20)


def as_text(evaluation: Evaluation, width: int) -> list[str]:
    comparisons, measured = evaluation.comparisons, evaluation.measured
    blocks = [[line for sentence in _heading(evaluation) for line in wrapped(sentence, width)]]
    for metric in METRICS:
        blocks.append([*_rates(evaluation, metric, width), *wrapped(_disparity(evaluation, metric), width)])
    if measured.overall.failed_to_acquire or evaluation.review_floor is not None:
        blocks.append(_table(measured, ["Other outcomes", "Failed to acquire", "Auto-rejected"], _lost, width))
    if comparisons.searches and (mated := measured.overall.fnmr):
        ranks = enumerate(comparisons.searches.ranks, 1)
        shown = [[f"rank {rank}", f"{n:,}", percent(n / mated.trials)] for rank, n in ranks if rank in _RANKS_SHOWN]
        blocks.append(aligned([["Mate at or above", "Searches", "Share"], *shown], width))
    blocks += _fairness(evaluation, width), list(caveats(comparisons, evaluation.notes, width))
    return [line for block in blocks if block for line in ("", *block)][1:]


def wrapped(text: str, width: int) -> list[str]:
    return wording.wrapped(text, width, rest="  ")


def caveats(comparisons: Comparisons, notes: Sequence[Note], width: int) -> Iterator[str]:
    """The rows that were set aside, and the notes."""
    tally = comparisons.tally
    aside = [Note(f"{pluralise(n, 'row')} set aside: {why}", tally.examples[why]) for why, n in tally.set_aside.items()]
    for message, examples in (*aside, *notes):
        first = f" (first: {'; '.join(example[:80] for example in examples)})" if examples else ""
        yield from wrapped(f"note: {message}{first}", width)


def _heading(evaluation: Evaluation) -> Iterator[str]:
    comparisons, overall = evaluation.comparisons, evaluation.measured.overall
    people = f", from {pluralise(overall.subjects, 'subject')}" if overall.subjects else ""
    yield f"{comparisons.tally.used:,} of {pluralise(comparisons.tally.rows, 'row')} used{people}."
    floor = "" if evaluation.review_floor is None else f" The review floor is {evaluation.review_floor}."
    yield f"A score {comparisons.match_when.words} {evaluation.pass_mark} is a match.{floor}"
    if comparisons.searches:
        yield f"Searches of a gallery of {pluralise(comparisons.searches.gallery_size, 'person', 'people')}."
    elif comparisons.attributes and comparisons.impostor_pairs == "matched" and overall.fmr:
        used = grouped_impostors(evaluation.measured)
        yield f"Groups use the {used:,} of {overall.fmr.trials:,} impostor pairs that share every attribute."


def _rates(evaluation: Evaluation, metric: Metric, width: int) -> list[str]:
    name, title, trials = WORDS[bool(evaluation.comparisons.searches), metric]

    def cells(row: Row) -> list[str]:
        people = "-" if row.subjects is None else f"{row.subjects:,}"
        if not (rate := row.rate(metric)):
            return [people, "0", "-", percent(None), "-"]
        interval = f"{percent(rate.low)} to {percent(rate.high)}"
        return [people, f"{rate.trials:,}", f"{rate.errors:,}", percent(rate.rate), interval]

    return _table(evaluation.measured, [title, "Subjects", trials, "Errors", name, "95% interval"], cells, width)


def _lost(row: Row) -> list[str]:
    rejected = "-"
    if row.fnmr and row.auto_rejected is not None:
        rejected = f"{row.auto_rejected:,} ({percent(row.auto_rejected / row.fnmr.trials)})"
    return [f"{row.failed_to_acquire:,}", rejected]


def _disparity(evaluation: Evaluation, metric: Metric) -> str:
    name = WORDS[bool(evaluation.comparisons.searches), metric][0]
    if not (found := evaluation.disparity(metric)):
        return ""
    if found.ratio is None:
        return f"The {name} ratio is undefined: {found.lowest.name} has no errors."
    return f"{name} differs {times(found.ratio)}: {found.highest.name} against {found.lowest.name}."


def _fairness(evaluation: Evaluation, width: int) -> list[str]:
    rows = []
    for attribute in evaluation.attributes:
        fmr, fnmr = spreads = [evaluation.spread(metric, attribute) for metric in METRICS]
        both = [f"{measure(fmr, fnmr):.3f}" if fmr and fnmr else "-" for measure in (fdr, garbe)]
        for metric, spread in zip(METRICS, spreads, strict=True):
            if spread:
                ratios = [times(ratio) if ratio else "-" for ratio in spread[:2]]
                name = WORDS[bool(evaluation.comparisons.searches), metric][0]
                rows.append([f"{attribute} {name}", *ratios, significant(spread.gini, 2), *both])
                both = ["", ""]
    heading = ["For information", "Max/overall", "Max/geomean", "Gini", "FDR", "GARBE"]
    return aligned([heading, *rows], width) if rows else []


def _table(measured: Measured, heading: list[str], cells: Callable[[Row], list[str]], width: int) -> list[str]:
    rows, attribute = [heading, ["overall", *cells(measured.overall)]], None
    for row in (*measured.groups, *measured.intersections):
        if row.attribute != attribute:
            attribute = row.attribute
            rows.append([attribute])
        rows.append([f"  {row.group}", *cells(row)])
    return aligned(rows, width)


def aligned(rows: Sequence[Sequence[str]], width: int) -> list[str]:
    """Figures to the right of names. A name that is too long takes a line of its own."""
    sizes = [max(map(len, column)) + 2 for column in zip(*(row[1:] for row in rows if row[1:]), strict=True)]
    room = max(0, min(width - sum(sizes), max(cell_len(row[0]) for row in rows if row[1:])))
    lines = []
    for name, *cells in rows:
        if cells and cell_len(name) > room:
            lines.append(name)
            name = ""
        figures = "".join(cell.rjust(size) for cell, size in zip(cells, sizes, strict=False))
        lines.append((name + " " * (room - cell_len(name)) + figures).rstrip())
    return lines
