import pytest


@pytest.fixture
def repo(bank):
    """The conforming repository, committed. Edits to it are the change under review."""
    bank.commit("Base")
    return bank
