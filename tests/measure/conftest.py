import pytest


@pytest.fixture
def live(bank):
    """The conforming bank, whose production knows two attributes. June 2026 is its next month."""
    bank["threshold"]["indicators"] = ["sex", "age"]
    bank.approve("rationale")
    return bank
