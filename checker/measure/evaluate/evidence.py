"""Writing an evaluation into a repository as a dataset and a validation. Both hold counts only."""

from itertools import count
from pathlib import Path
from typing import Any

from checker.documents.dataset import Dataset, Party
from checker.documents.kinds import default_path
from checker.documents.names import fold
from checker.documents.population import Population
from checker.documents.threshold import Threshold
from checker.documents.validation import Validation
from checker.errors import CannotRun
from checker.measure.evaluate.evaluation import Evaluation
from checker.measure.evaluate.figures import dataset_figures, validation_figures
from checker.measure.evaluate.filing import Filing
from checker.measure.evaluate.provenance import source
from checker.measure.evaluate.recompute import dataset_differences, describe
from checker.measure.scores.options import ScoreFiles, ScoreOptions
from checker.measure.scores.reading import available
from checker.measure.tables.workspace import Workspace
from checker.repository import writing
from checker.repository.index import Index
from checker.wording import join_words

_COMMENT = "Counted by `agcheck evaluate`. `agcheck verify` recomputes it from the scores."


def with_population(
    work: Workspace, index: Index, threshold: Threshold, files: ScoreFiles, options: ScoreOptions
) -> ScoreOptions:
    """Where no attributes were asked for, those of the threshold's population that the files hold."""
    population = index.get(Population, threshold.population)
    if options.by or not population:
        return options
    return options.model_copy(update={"by": available(work, files, options, list(population.attributes))})


def write_evidence(
    root: Path,
    index: Index,
    threshold: Threshold,
    files: ScoreFiles,
    options: ScoreOptions,
    evaluation: Evaluation,
    filing: Filing,
) -> list[str]:
    """Write both documents or neither, never over another, and give their paths. The workspace must be open."""
    if evaluation.comparisons.searches and evaluation.comparisons.searches.mates_guessed:
        raise CannotRun(
            "the candidate lists are partial, so they cannot show which searches had a mate to miss",
            "add a column that says whether each search is mated, and name it with --column mated=NAME",
        )
    if threshold.population and not (evaluation.attributes or filing.dataset):
        raise CannotRun(
            "the scores hold none of the population's attributes, and a validation without groups fails test 8.3",
            "add --subjects TABLE, or --rename columns of other names; to record it as it is, give --dataset ID",
        )
    if population := index.get(Population, threshold.population):
        _refuse_other_groups(population, evaluation)
    id = filing.id or _free_id(index, f"{threshold.id[:90]}-{filing.day}")
    if index.get(Validation, id):
        raise CannotRun(f"the validation `{id}` already exists, and evidence is never replaced", "give another --id")
    dataset_id = filing.dataset or f"{id}-data"
    dataset = _dataset(index, dataset_id, evaluation, filing)
    people = dataset["subjects"] if dataset else index.require(Dataset, dataset_id).subjects
    validation = {
        "date": filing.day,
        "threshold": threshold.id,
        "model": threshold.model,
        "pass_mark": evaluation.pass_mark,
        "review_floor": evaluation.review_floor,
        "dataset": dataset_id,
        "run_by": {"name": _who(index, filing.run_by, filing.run_by_party, "--run-by"), "party": filing.run_by_party},
        "in_sample": filing.in_sample or None,
        "notes": " ".join(f"{note.message[0].upper()}{note.message[1:]}." for note in evaluation.notes) or None,
        **validation_figures(evaluation),
        "source": source(files, options, evaluation.comparisons, people),
    }
    text, _ = writing.render("validation", id, validation, _COMMENT)
    written = [writing.add(root, "dataset", dataset_id, dataset, _COMMENT)] if dataset else []
    try:
        return [*written, writing.create(root, default_path("validation", id, threshold.id), text)]
    except CannotRun:
        for path in written:
            (root / path).unlink()
        raise


def _refuse_other_groups(population: Population, evaluation: Evaluation) -> None:
    """Raw ages, or `f` for `female`, would be filed for good as groups that nothing else knows."""
    for attribute in evaluation.attributes:
        ours = [row.group for row in evaluation.measured.groups if row.attribute == attribute and row.known]
        if not ours or attribute not in population.attributes:
            continue
        theirs = population.attributes[attribute].sizes
        if set(map(fold, theirs)).isdisjoint(map(fold, ours)):
            found, wanted = join_words(ours[:3]), join_words(theirs)
            message = f"the scores' {attribute} groups, such as {found}, are none of the population's: {wanted}"
            raise CannotRun(message, f"add --rename {attribute}:OLD=NEW for each, or --band {attribute}=EDGES")


def _free_id(index: Index, stem: str) -> str:
    ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(id for id in ids if not (index.get(Validation, id) or index.get(Dataset, f"{id}-data")))


def _who(index: Index, name: str | None, party: Party, option: str) -> str:
    if not name and party != "own":
        raise CannotRun(f"evidence must name the {party.replace('-', ' ')}", f"add {option} NAME")
    return name or (index.governance.organisation if index.governance else "This organisation")


def _dataset(index: Index, id: str, evaluation: Evaluation, filing: Filing) -> dict[str, Any] | None:
    """The fields of the new dataset, or None if the repository has it."""
    comparisons = evaluation.comparisons
    if existing := index.get(Dataset, id):
        if filing.supplier or filing.origin != "own":
            raise CannotRun(f"the dataset `{id}` already says whose data it is", "leave out --origin and --supplier")
        if differences := dataset_differences(existing, comparisons):
            raise CannotRun(
                f"the dataset `{id}` is not the people in these scores: {describe(differences[0])}",
                "give --dataset a new id, or none",
            )
        return None
    if not comparisons.subject_ids:
        raise CannotRun(
            "the scores have no subject ids, so the people in them cannot be counted",
            "name them with --column probe=NAME and reference=NAME; "
            "or describe them with `agcheck new dataset ID --from TABLE`, and add --dataset ID",
        )
    supplier = _who(index, filing.supplier, filing.origin, "--supplier")
    described = {"date": filing.day, "title": filing.title, "origin": filing.origin, "supplier": supplier}
    return described | dataset_figures(comparisons)
