"""What an authority has just approved, in their own documents' words."""

from collections.abc import Iterator

from checker.documents import yaml_writer
from checker.documents.counts import METRICS
from checker.documents.digests import coverage
from checker.documents.field_table.table import threshold_fields
from checker.documents.rationale import Rationale
from checker.documents.threshold import Threshold
from checker.render import phrases
from checker.rules.ag676.rationale import blanks
from checker.scaffold.approving import Approved
from checker.wording import join_words, percent


def summary(approved: Approved) -> Iterator[str]:
    document, approval, index = approved.document, approved.approval, approved.index
    yield f"{approved.path}:"
    yield from _fields({name: value for name, value in document if name not in ("format", "approval")})
    for other in index.covered(document):
        yield f"The approval also covers {index.file(other)}{':' if isinstance(other, Threshold) else '.'}"
        if isinstance(other, Threshold):
            covered = threshold_fields(coverage(document, approval.covers))
            yield from _fields({name: value for name, value in other if name in covered})
            yield f"  {phrases.policy(other)}"
    if approval.service:
        yield "It also approves these parts of the callers as they stand, since no policy states them:"
        yield from (f"  {name}: {'; '.join(values)}" for name, values in approval.service.items())
    if isinstance(document, Rationale):
        targets = (
            f"{m.upper()} {percent(rate.value)}" for m in METRICS if (rate := getattr(document.targets, m, None))
        )
        yield f"The targets are {join_words(targets) or 'missing'}."
        yield from (f"warning: it has no `{'.'.join(keys)}`, so it fails test 8.1" for keys in blanks(document, index))
    yield f"Approved by {approval.by} on {approval.date} ({'signed' if approval.signature else 'unsigned'})."
    yield f"  = next: {'agcheck check' if index.all(Threshold) else 'agcheck new population ID'}"


def _fields(fields: dict[str, object]) -> Iterator[str]:
    for line in yaml_writer.dump({name: value for name, value in fields.items() if value != ()}).splitlines():
        yield f"  {line}"
