"""What evidence says that the scores cannot."""

from dataclasses import dataclass
from datetime import date

from checker.documents.dataset import Party


@dataclass(frozen=True)
class Filing:
    """Ids that are left out are made from the threshold and the day."""

    day: date
    id: str | None = None
    dataset: str | None = None
    """A new dataset's id, or that of one in the repository which describes the same people."""
    origin: Party = "own"
    supplier: str | None = None
    run_by: str | None = None
    run_by_party: Party = "own"
    in_sample: bool = False
    title: str | None = None
    """The dataset's."""
