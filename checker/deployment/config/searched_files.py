"""Which files can configure a deployment. Prose, tests, samples and installed packages cannot."""

import re
from collections.abc import Sequence
from functools import lru_cache

from checker.deployment.config import readers
from checker.deployment.config.key_names import words_of
from checker.repository.tree import DOCUMENT_FOLDERS

_OTHER_FOLDERS = re.compile(
    r"(?:^|/)(?:tests?|__tests__|__mocks__|e2e|testdata|test[-_]data|fixtures?|androidTest|[\w.]+\.Tests?"
    r"|docs?|documentation|(?<!com/)(?<!org/)examples?|samples?|locales?|i18n|l10n|translations"
    r"|node_modules|site-packages|dist-packages|__pycache__|\.git|\.idea|\.vscode)/",
    re.IGNORECASE,
)
_OTHER_NAMES = re.compile(
    r"[._-](?:example|sample)(?:\.|$)|^(?:example|sample)\.|\.(?:template|dist)$|^conftest\.py$|[._]spec\.(?:[jt]sx?|rb)$"
    r"|\.schema\.json$|\.min\.js$",
    re.IGNORECASE,
)
_LOCK_FILES = ("-lock.json", ".lock.json", "-lock.yaml", ".lock.hcl")
_TEST_WORDS = frozenset({"test", "tests", "testing", "pytest"})
_DEPLOY_WORDS = frozenset({"deploy", "release", "prod", "production", "ab"})
_TEMPLATE_ENDING = re.compile(r"\.(?:j2|jinja2?|tpl|tmpl|gotmpl|tftpl|erb)$")
_SETTINGS_MODULE = re.compile(r"(?:^|[/_])(?:settings?|configs?|configuration|conf)(?:_\w+|/\w+)?\.py$", re.IGNORECASE)
_SCRIPT_FOLDER = re.compile(r"(?:^|/)(?:bin|scripts?|deploy|hooks|etc/default|etc/sysconfig)/[^./]+$|entrypoint$")


@lru_cache(maxsize=1 << 12)
def names_a_test(name: str) -> bool:
    """For a file, a section, a class or a job. `test-and-deploy` does more than test."""
    if "test" not in name.lower():
        return name in ("example", "examples")
    words = words_of(name)
    return not _TEST_WORDS.isdisjoint(words) and _DEPLOY_WORDS.isdisjoint(words)


@lru_cache(maxsize=1 << 12)
def _is_deployed_folder(folder: str) -> bool:
    return folder.partition("/")[0] not in DOCUMENT_FOLDERS and not _OTHER_FOLDERS.search(f"{folder}/")


def is_deployed(path: str) -> bool:
    folder, _, name = path.rpartition("/")
    return _is_deployed_folder(folder) and not _OTHER_NAMES.search(name) and not names_a_test(name)


def searched_format(path: str) -> str | None:
    """A template is read as what it makes, and a file with no ending among scripts as a script."""
    format = readers.format_of(path) or readers.format_of(_TEMPLATE_ENDING.sub("", path))
    if format is None and path.endswith(".tpl"):
        return "yaml"
    return format or ("shell" if _SCRIPT_FOLDER.search(path) else None)


def is_searched(path: str) -> bool:
    """Python counts as configuration only in a module of settings."""
    if path.endswith(_LOCK_FILES):
        return False
    if path.endswith(".py"):
        return _SETTINGS_MODULE.search(path) is not None and is_deployed(path)
    return _is_deployed_folder(path.rpartition("/")[0]) and searched_format(path) is not None and is_deployed(path)


def without_environments(files: Sequence[str]) -> Sequence[str]:
    """A virtual environment's own scripts and settings are not the service's."""
    folders = tuple(file.removesuffix("pyvenv.cfg") for file in files if file.endswith("/pyvenv.cfg"))
    installed = tuple(folder + part for folder in folders for part in ("bin/", "Scripts/", "lib/", "Lib/", "share/"))
    return [file for file in files if not file.startswith(installed)] if installed else files
