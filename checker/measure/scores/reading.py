"""From score files to comparisons."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from checker.errors import CannotRun
from checker.measure.scores.attributes import Attribute, find_attributes, locate, open_subjects, read_subjects
from checker.measure.scores.comparisons import Comparisons, Note
from checker.measure.scores.layouts import ScoreTable, open_scores
from checker.measure.scores.options import ScoreFiles, ScoreOptions
from checker.measure.scores.pairs import CONTRADICTED, NO_LABEL, NO_SUBJECT, Gathered, gather_pairs
from checker.measure.scores.people import identify, pairing, unlisted_note
from checker.measure.scores.rows import Label, Rows, load_rows
from checker.measure.scores.searches import gather_searches
from checker.measure.tables.table import Tally
from checker.measure.tables.workspace import Workspace
from checker.wording import join_words, pluralise

_PATTERN = "take the subject from each name with --subject-pattern, such as '^([^/]+)'"


def available(work: Workspace, files: ScoreFiles, options: ScoreOptions, attributes: Sequence[str]) -> tuple[str, ...]:
    """Which of these attributes the files hold."""
    options = options.model_copy(update={"by": tuple(attributes)})
    scores = open_scores(work, files.scores, options)
    subjects = open_subjects(work, files.subjects, options) if files.subjects else None
    return tuple(name for name in attributes if locate(name, scores, subjects, options))


def read(work: Workspace, files: ScoreFiles, options: ScoreOptions) -> Comparisons:
    """Every row is used or set aside with a reason. `sanity.examine` then says whether the scores make sense."""
    scores = open_scores(work, files.scores, options)
    subjects = open_subjects(work, files.subjects, options) if files.subjects else None
    if (subjects or options.subject_pattern) and not (scores.probe or scores.reference):
        remedy = "name them with --column probe=NAME and --column reference=NAME"
        raise CannotRun(f"{scores.table.name} has no columns of subjects; it has {scores.table.listing}", remedy)
    attributes = find_attributes(scores, subjects, options)
    scores, rows = _load(scores, attributes, options, needs_ids=bool(subjects))
    pairs = pairing(attributes, options, probe=bool(scores.probe), reference=bool(scores.reference))
    listing = read_subjects(subjects, attributes, options) if subjects else None
    people = identify(rows.sides, attributes, listing, options)
    if options.searches:
        gathered, searches = gather_searches(scores, rows, people, options)
    else:
        gathered, searches = gather_pairs(scores, rows, people, pairs), None
    tally = rows.tally
    for reason, count in scores.earlier.set_aside.items():
        tally.rows += count
        tally.put_aside(reason, count, scores.earlier.examples[reason])
    _refuse_mostly_unusable(scores, tally, options)
    if searches and not searches.gallery_size:
        raise CannotRun(
            f"no search in {scores.table.name} returned anyone", "give the gallery's size: --gallery-size N"
        )
    notes = [*unlisted_note(people, gathered.present), *people.notes, *_labelled_in_band(work, rows, gathered)]
    work.db.execute(f"DROP TABLE {rows.table}")
    return Comparisons(
        batches=gathered.store.batches,
        match_when=options.match_when,
        impostor_pairs=pairs,
        subject_ids=people.ids,
        present=gathered.present[: len(people.ids)],
        paired=bool(scores.probe and scores.reference and not options.searches),
        overall=people.overall,
        attributes=people.attributes,
        intersection=people.intersection,
        failed=gathered.failed,
        summaries=gathered.summaries,
        tally=tally,
        searches=searches,
        notes=notes,
    )


def _load(
    scores: ScoreTable, attributes: Sequence[Attribute], options: ScoreOptions, *, needs_ids: bool
) -> tuple[ScoreTable, Rows]:
    rows = load_rows(scores, attributes, options)
    if rows is None:
        if needs_ids or options.subject_pattern or options.searches:
            raise CannotRun(f"most genuine pairs in {scores.table.name} have two ids, so those name samples", _PATTERN)
        return _load(replace(scores, probe=None, reference=None), attributes, options, needs_ids=False)
    if not rows.hashes:
        raise CannotRun(f"{scores.table.name} has no rows of scores")
    return scores, rows


def _refuse_mostly_unusable(scores: ScoreTable, tally: Tally, options: ScoreOptions) -> None:
    for reason, remedy in (
        (CONTRADICTED, "check that the label means genuine, and that --column names the two subjects"),
        (NO_SUBJECT, "check --subject-pattern" if options.subject_pattern else "check --column probe and reference"),
    ):
        if (count := tally.set_aside.get(reason, 0)) > tally.used:
            first = tally.examples[reason][0]
            raise CannotRun(
                f"{count:,} of {pluralise(tally.rows, 'row')} cannot be used ({reason}), from {first}", remedy
            )
    if not tally.used:
        reasons = join_words(f"{reason}: {count:,}" for reason, count in tally.set_aside.items())
        raise CannotRun(f"no row of {scores.table.name} can be used ({reasons})", "check --column and --layout")


def _labelled_in_band(work: Workspace, rows: Rows, gathered: Gathered) -> Iterator[Note]:
    if unlabelled := rows.tally.set_aside.get(NO_LABEL):
        labelled = gathered.summaries[True] + gathered.summaries[False]
        (outside,) = work.row(
            f"""SELECT count(*) FROM {rows.table}
                WHERE label = {Label.BLANK:d} AND isfinite(score) AND score NOT BETWEEN $1 AND $2""",
            *(labelled.least, labelled.most),
        )
        if labelled.count and 2 * outside > unlabelled > 2:
            yield Note(
                f"only scores from {labelled.least:g} to {labelled.most:g} are labelled, as in a review band; "
                "the tails are missing, so neither rate holds for the whole system"
            )
