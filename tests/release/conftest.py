import subprocess
from datetime import date

import pytest

from tests.support.bank import TODAY
from tests.support.cli import agcheck


@pytest.fixture
def gate(bank, monkeypatch):
    """Runs `gate` on the bank, once committed. The command takes no date, so its clock is set instead."""
    bank.commit("Go live")

    def run(*arguments, day: date = TODAY, cwd=None):
        monkeypatch.setattr("checker.cli.commands.gate.today", lambda: day)
        return agcheck("gate", *arguments, "--format", "json", cwd=cwd or bank.root)

    return run


@pytest.fixture(scope="session")
def keys(tmp_path_factory):
    """A folder with the private keys `pipeline` and `stranger`, and their .pub files."""
    folder = tmp_path_factory.mktemp("keys")
    for name in ("pipeline", "stranger"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / name], check=True)
    return folder
