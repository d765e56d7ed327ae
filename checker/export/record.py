"""`verify` for one validation or monitoring record, against the data that it names."""

from datetime import date
from pathlib import Path

from checker.documents.dataset import Dataset
from checker.documents.monitoring import Monitoring
from checker.documents.parsing import Invalid
from checker.documents.validation import Validation
from checker.engine.loader import Loader
from checker.engine.reproduce import locate, reproduce
from checker.errors import CannotRun
from checker.export.verdict import Verification
from checker.repository.index import Index
from checker.repository.loading import load, read_documents
from checker.repository.tree import WorkTree, find_root


def verify(path: Path, data: Path | None, given_root: Path | None, today: date) -> Verification:
    record = read_documents(WorkTree(path.parent), [path.name])[path.name]
    if isinstance(record, Invalid):
        raise CannotRun(f"{path} is invalid: {record.problems[0].message}", f"agcheck validate {path}")
    if not isinstance(record, Validation | Monitoring):
        raise CannotRun(f"{path} is a {record.kind}; only validations and monitoring are computed from data")
    if record.source is None:
        raise CannotRun(f"{path} holds reported figures, and names no data to compute them from")
    if data is None:
        raise CannotRun("a record is checked against its data", f"agcheck verify {path} --data DIR")

    root, index = _repository(path, given_root, needed=isinstance(record, Monitoring))
    dataset = None
    if isinstance(record, Validation) and index.found:
        dataset = Loader(root, today).facts(WorkTree(root), index).resolve(Dataset, record.dataset)
    result = reproduce(record, record.source, locate([record], data), dataset, root, index)
    facts = [("Record", f"{record.kind} {record.id}, of {record.date}")]
    facts += (("Data", file.name) for file in record.source.files)
    if result.missing:
        problems = [f"no file under {data} has the recorded digest of {name}" for name in result.missing]
        return Verification(problems, facts, "", "put the original files in that folder, under any names")
    meaning = "its figures are what its data gives. That does not show where the data came from."
    if isinstance(record, Validation) and dataset is None:
        meaning += f" Its dataset, {record.dataset}, is not here, and was not compared."
    return Verification(
        list(result.differences), facts, meaning, "file the right figures in a record that `supersedes` it"
    )


def _repository(path: Path, given: Path | None, *, needed: bool) -> tuple[Path, Index]:
    """A validation can be checked alone. A log is replayed under its threshold's policy."""
    try:
        root = find_root(given, path.absolute().parent)
    except CannotRun:
        if needed or given:
            raise
        return path.parent, Index({})
    return root, load(WorkTree(root))
