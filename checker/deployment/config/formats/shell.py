"""Scripts and command lines: shell, Dockerfiles, Makefiles and systemd units. Nothing is run or expanded.

Each `NAME=value`, `--name value` and `-Dname=value` sets a key, wherever it stands in a command. So does the default in
`${NAME:-value}`. A comment, a message and a command that runs tests set none.
"""

import re
from collections.abc import Iterator

from checker.deployment.config.nodes import Node, scalar

_NAME = r"[A-Za-z_](?:[\w.:\[\]-]{0,200}[\w\]])?"
_VALUE = r"""\\?"[^"\n]*"|'[^'\n]*'|(?:\$\{\{?[^}\n]{0,300}\}\}?|\$\([^()\n]{0,300}\)|[^\s,;"'`\\)\]}]){0,300}+"""

_FORMS = [
    re.compile(form)
    for form in (
        rf"(?<![\w.:\[\]${{-])(?:-D|--?|\$env:)?(?P<name>{_NAME}):?=(?!=)(?P<value>{_VALUE})",
        rf"(?<![\w-])--(?P<name>{_NAME})[\"']?,?[ \t]+(?P<value>[\"']?-?\.?\d[\w.]*[\"']?)",
        rf"^\s*(?:export\s+|override\s+|\$env:|env\.)?(?P<name>{_NAME})[ \t]+[:?]*=[ \t]*(?P<value>{_VALUE})",
        rf"^\s*(?P<name>{_NAME})\?=[ \t]*(?P<value>{_VALUE})",
        r"\$\{(?P<name>\w+):?[-=](?P<value>[^}\n]{0,300})\}",
        r"\$\{(?P<name>[\w.-]+[.-][\w-]+):(?P<value>\d[^}\n]{0,300})\}",
        rf"(?<=[\s\"'|(])\.(?P<name>{_NAME})[ \t]*\|?=(?!=)[ \t]*(?P<value>{_VALUE})",
        rf"(?<![\w.:${{-])(?P<name>{_NAME})\\?\"?:[ \t]+(?P<value>\"?-?\d[\d.]*\"?)",
        r"^\s*(?P<name>FROM)[ \t]+(?:--\S+[ \t]+)*(?P<value>\S+)",
        rf"\b(?:ENV|setenv|setx|SetEnv|set -g?x)[ \t]+(?P<name>{_NAME})[ \t]+(?!=)(?P<value>{_VALUE})",
    )
]
_COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|(?:^|\s)#.*|^\s*(?://|;|::|(?i:rem)\s).*""")
_MESSAGE = re.compile(r"""(?:^|(?<=[;&]))\s*@?(?:echo|printf|Write-Host)\s(?:"[^"]*"|'[^']*'|[^;&|>"'])*+(?![|>])""")
_TEST_RUN = re.compile(
    r"(?:^|(?<=[;&]))[^;&]*?(?<!\S)(?:pytest|jest|vitest|rspec|phpunit|tox|unittest"
    r"|(?:npm|yarn|pnpm|go|cargo|dotnet|mvnw?|(?:\./)?gradlew?|make|manage\.py)(?: run)? test)(?!\S)[^;&]*"
)


def read(text: str) -> list[Node]:
    root = Node("mapping", 1)
    for number, line in enumerate(text.split("\n"), 1):
        code = _MESSAGE.sub(_blank, _COMMENT.sub(lambda match: match[1] or "", line))
        if "install" not in code:
            code = _TEST_RUN.sub(_blank, code)
        for name, value, column in sorted(set(_assignments(code)), key=lambda assignment: assignment[2]):
            root.add(name, scalar(value, number, column))
    return [root]


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _assignments(code: str) -> Iterator[tuple[str, str, int]]:
    for form in _FORMS:
        for match in form.finditer(code):
            yield match["name"], match["value"].strip("\\\"'"), match.start("name") + 1
