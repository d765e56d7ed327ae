"""Seeded mutations of the example. `python -m benchmarks.fuzz` runs ten thousand of them."""

from benchmarks.fuzz import fuzz
from tests.support.cli import PROJECT


def test_no_traceback_no_unreported_change_and_the_schemas_accept_what_the_models_do():
    tally = fuzz(PROJECT, count=300, seed=1)
    assert tally.faults == []
    assert min(tally.outcomes[name] for name in ("invalid", "approval void", "same meaning")) >= 10
