import shutil
import sysconfig
from pathlib import Path

import pytest

from tests.support.cli import PROJECT
from tests.support.runner import git


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """The project as users fetch it: a git repository of its own."""
    folder = tmp_path_factory.mktemp("source")
    shutil.copytree(PROJECT / "checker", folder / "checker", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", "NOTICE", "action.yml", ".pre-commit-hooks.yaml"):
        shutil.copy(PROJECT / name, folder)
    for command in (["init"], ["add", "."], ["commit", "-m", "Release"]):
        git(folder, *command)
    return folder


@pytest.fixture(scope="session")
def borrowed_libraries(tmp_path_factory):
    """Variables under which pip builds and installs agcheck alone, and it borrows this environment's libraries."""
    folder = tmp_path_factory.mktemp("libraries")
    for library in Path(sysconfig.get_path("purelib")).iterdir():
        if not library.name.startswith(("ag676", "checker", "pip", "setuptools")):
            (folder / library.name).symlink_to(library)
    return {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0", "PYTHONPATH": str(folder)}  # To pip, 0 turns it off.
