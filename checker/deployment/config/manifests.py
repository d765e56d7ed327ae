"""The packages that a manifest or a lock file asks for, with their versions."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple


class Requirement(NamedTuple):
    package: str
    version: str
    line: int

    def is_of(self, package: str) -> bool:
        """Case, `-`, `_` and `.` make no difference. A Maven package goes by `group:artifact` or by its artifact."""
        own = package_name(self.package)
        return package_name(package) in (own, own.rpartition(":")[2])


Reader = Callable[[str], Iterator[Requirement]]

_PYTHON_NAME = r"(?<![\w.-])(?P<name>[A-Za-z][\w.-]*+)(?:\[[\w, -]*\])?"
_PYTHON_RANGE = r"(?:[=~!<>]=|===|[<>])[ \t]*\d[\w.*+!-]*"
_PIP = rf"{_PYTHON_NAME}[ \t]*\(?(?P<version>{_PYTHON_RANGE}(?:[ \t]*,[ \t]*{_PYTHON_RANGE})*)"
_PIP_FROM_GIT = r"git\+\S*/(?P<name>[\w.-]+?)(?:\.git)?@(?P<version>[\w.-]+)(?![\w./:-])"
_CONDA = r"^[ \t]*-[ \t]*(?:[\w-]+::)?(?P<name>[\w.-]+)=(?P<version>\d[\w.*]*)"
_RANGE = r"[\^~<>=]*[ \t]*v?\d[^\"'\n]*"
_TOML_ENTRY = rf"^\"?(?P<name>[\w.-]+)\"? *= *(?:\{{[^}}\n]*?version *= *)?[\"'](?P<version>{_RANGE})"
_TOML_LOCK = r'^name = "(?P<name>[^"\n]+)"\r?\nversion = "(?P<version>[^"\n]+)"'
_JSON_ENTRY = rf'"(?P<name>[@\w./-]+)"\s*:\s*"(?:npm:[^"\n]+@)?(?P<version>{_RANGE})"'
_JSON_LOCK = r'"(?:[^"\n]*node_modules/)?(?P<name>[@\w./-]+)":\s*\{[^{}]*?"version":\s*"(?P<version>[^"\n]+)"'
_COMPOSER_LOCK = r'"name":\s*"(?P<name>[^"\n]+)",\s*"version":\s*"(?P<version>[^"\n]+)"'
_YARN_LOCK = r'^"?(?P<name>@?[\w./-]+)@.*:\r?\n[ \t]+version:? "?(?P<version>[^"\s]+)'
_NAME_AT_VERSION = r"(?<![\w@./-])/?(?P<name>(?:@[\w.-]+/)?[\w.-]++)@(?P<version>[\^~]?\d[\w.-]*)"
_GRADLE = r"[\"'](?P<name>[\w.-]+:[\w.-]+):(?P<version>\d[\w.+-]*)"
_GRADLE_CATALOGUE = r'module\s*=\s*"(?P<name>[^"\n]+)",\s*version\s*=\s*"(?P<version>[^"\n]+)"'
_MAVEN = (
    r"<groupId>(?P<group>[^<]+)</groupId>\s*<artifactId>(?P<name>[^<]+)</artifactId>\s*<version>(?P<version>[^<]+)<"
)
_NUGET = r'\b(?:Include|id)="(?P<name>[^"\n]+)"\s*(?:[Vv]ersion="|>\s*<Version>)(?P<version>[^"<\n]+)'
_GO = r"^(?:require)?[ \t]*(?P<name>[\w.-]+/\S+)[ \t]+(?P<version>v\d\S*)"
_GEM = rf"^[ \t]*(?:gem|pod)[ \t]+[\"'](?P<name>[\w./-]+)[\"'],[ \t]*[\"'](?P<version>{_RANGE})"
_GEM_LOCK = r"^(?:    |  - )(?P<name>[\w./-]+) \((?P<version>\d[^)\n]*)\)"
_PUBSPEC = r"^[ \t]+(?P<name>\w+):[ \t]*[\"']?(?P<version>[\^<>=]*\d[^\"'\n]*)"
_PUBSPEC_LOCK = r'^  (?P<name>\w+):\r?\n(?:    .*\n)*?    version: "(?P<version>[^"\n]+)"'
_SWIFT = r'url:\s*"[^"\n]*/(?P<name>[\w.-]+?)(?:\.git)?",[^"\n]*"(?P<version>\d[^"\n]*)"'

_PATTERNS_BY_FILE = {
    r"(?:.*/)?(?:[^/]*(?:requirements|constraints)[^/]*|requirements/[^/]+)\.(?:txt|in|pip)": (_PIP, _PIP_FROM_GIT),
    r"(?:.*/)?(?:pyproject\.toml|pipfile|pixi\.toml|cargo\.toml)": (_PIP, _PIP_FROM_GIT, _TOML_ENTRY),
    r"(?:.*/)?setup\.(?:cfg|py)": (_PIP, _PIP_FROM_GIT),
    r"(?:.*/)?(?:environment|conda)[^/]*\.ya?ml": (_PIP, _PIP_FROM_GIT, _CONDA),
    r"(?:.*/)?(?:(?:poetry|uv|pdm|cargo)\.lock|pylock[^/]*\.toml)": (_TOML_LOCK,),
    r"(?:.*/)?(?:package|composer)\.json": (_JSON_ENTRY,),
    r"(?:.*/)?(?:package-lock\.json|npm-shrinkwrap\.json|pipfile\.lock)": (_JSON_LOCK,),
    r"(?:.*/)?composer\.lock": (_COMPOSER_LOCK,),
    r"(?:.*/)?yarn\.lock": (_YARN_LOCK,),
    r"(?:.*/)?pnpm-lock\.yaml": (_NAME_AT_VERSION,),
    r"(?:.*/)?(?:(?:docker|container)file[^/]*|[^/]*\.dockerfile)": (_PIP, _PIP_FROM_GIT, _NAME_AT_VERSION),
    r".*\.gradle(?:\.kts)?": (_GRADLE,),
    r".*\.versions\.toml": (_GRADLE, _GRADLE_CATALOGUE),
    r"(?:.*/)?pom\.xml": (_MAVEN,),
    r".*(?:\.(?:cs|fs|vb)proj|packages\.(?:props|config))": (_NUGET,),
    r"(?:.*/)?go\.mod": (_GO,),
    r"(?:.*/)?(?:gem|pod)file": (_GEM,),
    r"(?:.*/)?(?:gem|pod)file\.lock": (_GEM_LOCK,),
    r"(?:.*/)?pubspec\.yaml": (_PUBSPEC,),
    r"(?:.*/)?pubspec\.lock": (_PUBSPEC_LOCK,),
    r"(?:.*/)?package\.swift": (_SWIFT,),
}
_NAMES_A_MANIFEST = re.compile(
    r"requirements|constraints|\.toml$|file|setup\.|environment|conda|lock|package|composer|shrinkwrap|\.gradle"
    r"|pom\.xml|proj$|go\.mod|pubspec"
)
"""A quick first test, since most files of a tree are none."""

_COMMENT = re.compile(r"(?:^|(?<=\s))(?:#|//).*|<!--[\s\S]*?-->", re.MULTILINE)


def package_name(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def is_exact(version: str) -> bool:
    return re.fullmatch(r"\w[\w.+!-]*", version) is not None and not version.endswith((".x", ".+"))


def manifest_reader(path: str) -> Reader | None:
    path = path.lower()
    if _NAMES_A_MANIFEST.search(path):
        for file_pattern, patterns in _PATTERNS_BY_FILE.items():
            if re.fullmatch(file_pattern, path):
                return partial(_requirements, patterns)
    return None


def _requirements(patterns: tuple[str, ...], text: str) -> Iterator[Requirement]:
    """A package that is named with no version is left out."""
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    for pattern in patterns:
        line, counted_to = 1, 0
        for match in re.finditer(pattern, text, re.MULTILINE):
            line += text.count("\n", counted_to, match.start("version"))
            counted_to = match.start("version")
            group = match.groupdict().get("group")
            version = re.sub(r"^=+|\s", "", match["version"])
            yield Requirement(f"{group}:{match['name']}" if group else match["name"], version, line)
