"""An evaluation as lines for a terminal."""

from collections.abc import Callable, Iterator, Sequence

from checker.documents.counts import METRICS, Metric
from checker.measure.evaluate.evaluation import Evaluation, grouped_impostors
from checker.measure.scores.comparisons import Comparisons, Note
from checker.measure.scores.counting import Measured, Row
from checker.render.terminal import hanging, spaced, table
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
    blocks = [[line for sentence in _heading(evaluation) for line in hanging(sentence, width)]]
    for metric in METRICS:
        blocks.append([*_rates(evaluation, metric, width), *hanging(_disparity(evaluation, metric), width)])
    if evaluation.measured.overall.failed_to_acquire or evaluation.review_floor is not None:
        heading = ["Other outcomes", "Failed to acquire", "Auto-rejected"]
        blocks.append(_by_group(evaluation.measured, heading, _lost, width))
    blocks.append(_ranks(evaluation, width))
    blocks.append(_fairness(evaluation, width))
    blocks.append(list(caveats(evaluation.comparisons, evaluation.notes, width)))
    return spaced(blocks)


def caveats(comparisons: Comparisons, notes: Sequence[Note], width: int) -> Iterator[str]:
    """The rows that were set aside, and the notes."""
    tally = comparisons.tally
    aside = [Note(f"{pluralise(n, 'row')} set aside: {why}", tally.examples[why]) for why, n in tally.set_aside.items()]
    for message, examples in (*aside, *notes):
        first = f" (first: {'; '.join(example[:80] for example in examples)})" if examples else ""
        yield from hanging(f"note: {message}{first}", width)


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

    return _by_group(evaluation.measured, [title, "Subjects", trials, "Errors", name, "95% interval"], cells, width)


def _lost(row: Row) -> list[str]:
    rejected = "-"
    if row.fnmr and row.auto_rejected is not None:
        rejected = f"{row.auto_rejected:,} ({percent(row.auto_rejected / row.fnmr.trials)})"
    return [f"{row.failed_to_acquire:,}", rejected]


def _ranks(evaluation: Evaluation, width: int) -> list[str]:
    searches, mated = evaluation.comparisons.searches, evaluation.measured.overall.fnmr
    if not (searches and mated):
        return []
    rows = [["Mate at or above", "Searches", "Share"]]
    for rank, count in enumerate(searches.ranks, 1):
        if rank in _RANKS_SHOWN:
            rows.append([f"rank {rank}", f"{count:,}", percent(count / mated.trials)])
    return table(rows, width)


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
    return table([heading, *rows], width) if rows else []


def _by_group(measured: Measured, heading: list[str], cells: Callable[[Row], list[str]], width: int) -> list[str]:
    rows, attribute = [heading, ["overall", *cells(measured.overall)]], None
    for row in (*measured.groups, *measured.intersections):
        if row.attribute != attribute:
            attribute = row.attribute
            rows.append([attribute])
        rows.append([f"  {row.group}", *cells(row)])
    return table(rows, width)
