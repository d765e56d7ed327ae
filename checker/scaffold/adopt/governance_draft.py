"""Governance for an adoption: a first document, or the one that exists with longer lists."""

from collections.abc import Sequence
from pathlib import Path

from checker.documents import yaml_writer
from checker.documents.governance import Dismissal, Governance, Sector
from checker.documents.parsing import parse
from checker.documents.splicing import spliced
from checker.errors import CannotRun
from checker.scaffold.adopt import questions
from checker.scaffold.adopt.answers import Answers
from checker.scaffold.adopt.drafts import Assumption, DraftDocument, draft

_ROLE = "Approves match thresholds"
_USUAL_LIMIT = 2
_STARTING_POINT = (
    "A starting point. Two is the usual limit, and it has not yet been weighed against the harm of an error here."
)


class FirstGovernance:
    """Its questions come before any other, and its lists only once the thresholds are known."""

    def __init__(self, answers: Answers) -> None:
        self.organisation = answers.required(questions.ORGANISATION, "NAME")
        self.authority = answers.required(questions.AUTHORITY, "NAME")
        self.sector = answers.given_or_asked(questions.SECTOR)

    def drafted(self, adopting: Sequence[str], dismissed: Sequence[Dismissal]) -> DraftDocument:
        assumptions = [Assumption(f"The disparity limits are the usual {_USUAL_LIMIT}, as a starting point.")]
        if self.sector is None:
            words = f"The sector is unknown, and is written as `{Sector.OTHER}`, which has the fewest duties."
            assumptions.insert(0, Assumption(words, questions.SECTOR.option))
        fields = {
            "organisation": self.organisation,
            "sector": self.sector or Sector.OTHER,
            "authorities": [{"name": self.authority, "role": _ROLE}],
            "max_disparity": {"fmr": _USUAL_LIMIT, "fnmr": _USUAL_LIMIT, "justification": _STARTING_POINT},
            "adopting": list(adopting) or None,
            "dismissed": list(dismissed) or None,
        }
        return draft("governance", "governance", fields, assumptions)


def extended(
    root: Path, path: str, governance: Governance, adopting: Sequence[str], dismissed: Sequence[Dismissal]
) -> DraftDocument | None:
    """Only the lines of a list that grows are touched. None if it has everything already."""
    lists = {
        "adopting": tuple(dict.fromkeys((*governance.adopting, *adopting))),
        "dismissed": (*governance.dismissed, *dismissed),
    }
    grown = {key: items for key, items in lists.items() if not set(items) <= set(getattr(governance, key))}
    if not grown:
        return None
    content = (root / path).read_bytes()
    for key, items in grown.items():
        content = spliced(content, key, yaml_writer.dump({key: items}).splitlines())
    document = governance.model_copy(update=grown)
    if parse(content) != document:
        raise CannotRun(f"{path} cannot be added to as it is laid out", "put each top key on its own line")
    return DraftDocument(path, content, document)
