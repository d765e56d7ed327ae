"""Error rates by group at one pass mark."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from checker.documents.counts import Metric
from checker.documents.scale import Scale
from checker.errors import CannotRun
from checker.measure.scores.comparisons import Comparisons, Note
from checker.measure.scores.counting import Measured, Row, count
from checker.measure.scores.options import ScoreFiles, ScoreOptions
from checker.measure.scores.reading import read
from checker.measure.scores.sanity import examine
from checker.measure.tables.workspace import Workspace
from checker.stats.disparity import Disparity, disparity
from checker.stats.fairness import Spread, spread
from checker.wording import percent


@dataclass(frozen=True)
class Evaluation:
    comparisons: Comparisons
    pass_mark: Decimal
    review_floor: Decimal | None
    measured: Measured
    notes: Sequence[Note]

    @property
    def attributes(self) -> list[str]:
        return [breakdown.attribute for breakdown in self.comparisons.attributes]

    def rated(self, metric: Metric, attribute: str | None = None) -> list[Row]:
        """The known groups that have this rate: of one attribute, or of all."""
        rows = self.measured.groups
        return [row for row in rows if row.known and row.rate(metric) and attribute in (None, row.attribute)]

    def disparity(self, metric: Metric, attribute: str | None = None) -> Disparity[Row] | None:
        return disparity({row: rate for row in self.rated(metric, attribute) if (rate := row.rate(metric))})

    def spread(self, metric: Metric, attribute: str) -> Spread | None:
        return spread([rate for row in self.rated(metric, attribute) if (rate := row.rate(metric))])


def evaluate(
    work: Workspace,
    files: ScoreFiles,
    options: ScoreOptions,
    pass_mark: Decimal,
    review_floor: Decimal | None = None,
    *,
    scale: Scale | None = None,
    intersections: bool = False,
) -> Evaluation:
    _check_marks(options, pass_mark, review_floor, scale)
    if intersections and len(options.by) < 2:
        raise CannotRun("--intersections needs two or more attributes", "add --by ATTRIBUTE")
    comparisons = read(work, files, options)
    notes = examine(comparisons, scale, pass_mark)
    with work.progress("Counting"):
        measured = count(comparisons, pass_mark, review_floor, intersections=intersections)
    return Evaluation(comparisons, pass_mark, review_floor, measured, [*notes, *_few_matched(measured)])


def grouped_impostors(measured: Measured) -> int:
    """The impostor pairs that are in a group. It is the same pairs for every attribute."""
    return sum(row.fmr.trials for row in measured.groups if row.fmr and row.attribute == measured.groups[0].attribute)


def _check_marks(options: ScoreOptions, pass_mark: Decimal, floor: Decimal | None, scale: Scale | None) -> None:
    if floor is not None and options.match_when.stricter(floor, pass_mark):
        raise CannotRun(f"the review floor, {floor}, is stricter than the pass mark, {pass_mark}", "set --review-floor")
    for mark in (pass_mark, floor):
        if scale and mark is not None and not scale.min <= mark <= scale.max:
            raise CannotRun(f"{mark} is outside the scale of {scale.min} to {scale.max}")


def _few_matched(measured: Measured) -> Iterator[Note]:
    every, grouped = measured.overall.fmr, grouped_impostors(measured)
    if measured.groups and every and 2 * grouped < every.trials:
        yield Note(
            f"only {percent(grouped / every.trials, 2)} of impostor pairs share every attribute, and the groups use "
            "no others; `agcheck plan` writes a list of matched pairs to score"
        )
