import pytest

from checker.documents.field_table.row import Covered
from checker.documents.field_table.table import FIELD_TABLE, threshold_fields
from tests.support.policy_fields import policy_fields


def test_every_field_of_every_policy_has_exactly_one_row():
    """If this fails for a field that you added, see "Add a field" in docs/architecture.md."""
    in_table = [
        (kind, leaf)
        for kind, rows in FIELD_TABLE.items()
        for row in rows
        for leaf in [f"{row.path}.{part}" for part in row.parts] or [row.path]
    ]
    assert sorted(in_table) == sorted(policy_fields())


ROUTING = "score pass_mark review_floor escalation always_review_when family applies_when"
FIRST_APPROVALS = f"{ROUTING} model mode modality population indicators recalibration deployments callers"


@pytest.mark.parametrize(
    ("digest", "fields"),
    [
        (Covered.RATIONALE_1, FIRST_APPROVALS),
        (Covered.RATIONALE_2, f"{FIRST_APPROVALS} fallback gallery_size"),
        (Covered.WAIVER, "model pass_mark"),
        (Covered.DECISION, f"{ROUTING} model mode id status fallback"),
        (Covered.DRILL, f"{ROUTING} fallback"),
    ],
)
def test_stored_digests_keep_their_fields(digest, fields):
    """A field that no stored document can have may join a digest. Any other needs a new set."""
    assert threshold_fields(digest) == set(fields.split())
