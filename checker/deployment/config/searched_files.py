"""Which files can configure a deployment. Prose, tests, samples and installed packages cannot."""

import re

from checker.deployment.config import readers

_OTHER_FOLDERS = re.compile(
    r"(?:^|/)(?:tests?|__tests__|__mocks__|specs?|e2e|testdata|test[-_]data|fixtures?|androidTest|[\w.]+\.Tests?"
    r"|docs?|documentation|examples?|samples?|node_modules|site-packages|__pycache__|\.git|\.idea|\.vscode)/",
    re.IGNORECASE,
)
_OTHER_NAMES = re.compile(
    r"(?:^|[._-])(?:tests?|testing|example|sample)(?:[._-]|$)|\.(?:template|dist)$|^conftest\.py$|\.spec\."
    r"|[.-]lock\.(?:json|yaml)$|\.schema\.json$",
    re.IGNORECASE,
)


def is_deployed(path: str) -> bool:
    folder, _, name = path.rpartition("/")
    return not _OTHER_NAMES.search(name) and not _OTHER_FOLDERS.search(f"{folder}/")


def is_searched(path: str) -> bool:
    return readers.format_of(path) is not None and is_deployed(path)
