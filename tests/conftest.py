import os
import shutil
import subprocess
from datetime import date

import pytest
from hypothesis import settings

from tests.support.bank import TODAY, Bank
from tests.support.cli import OUTSIDE, agcheck

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

IN_CI = bool(os.environ.get("AGCHECK_REQUIRE_TOOLS"))


def pytest_configure():
    """Tests see neither the pipeline that runs them nor the git settings of whoever does."""
    for name in [name for name in os.environ if name.startswith(("GITHUB_", "GITLAB_", "CI_", "GIT_"))]:
        del os.environ[name]
    os.environ.update(GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1", COLUMNS="80")
    for role in ("AUTHOR", "COMMITTER"):
        os.environ.update({f"GIT_{role}_NAME": "Engineer", f"GIT_{role}_EMAIL": "engineer@example.com"})


def pytest_collection_modifyitems(config, items):
    if not OUTSIDE.is_dir():
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("outside_data")])
        items[:] = [item for item in items if not item.get_closest_marker("outside_data")]


def pytest_runtest_setup(item):
    for marker in item.iter_markers("tools"):
        for program in marker.args:
            if not shutil.which(program):
                (pytest.fail if IN_CI else pytest.skip)(f"{program} is not on PATH")


@pytest.fixture(scope="session")
def _built_bank(tmp_path_factory):
    return Bank.build(tmp_path_factory.mktemp("bank"))


@pytest.fixture
def bank(_built_bank, tmp_path):
    """A conforming repository of one's own, not yet in git."""
    return _built_bank.moved_to(shutil.copytree(_built_bank.root, tmp_path / "bank"))


@pytest.fixture(scope="session")
def example(tmp_path_factory):
    """`init --example`, dated back from the real today. Copy it before changing it."""
    root = tmp_path_factory.mktemp("example")
    run = agcheck("init", "--example", root)
    assert run.code == 0, run.err
    return root


@pytest.fixture
def repo(bank):
    """The conforming repository, committed. Edits to it are the change under review."""
    bank.commit("Base")
    return bank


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
