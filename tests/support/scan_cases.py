"""The scan's test cases: each a source file, or a folder of files, under tests/deployment/scan/cases/TOPIC/.

A comment on a site's line says what is expected there, and no other site may be found:

    DeepFace.verify(a, b)  # expect: verdict default=0.68 model=VGG-Face

First comes the kind, or `unread`. Then come the values: numbers, `default` for one that is left out (with its number,
if that is known), and `unfollowed`. Any of `certainty`, `product`, `model`, `metric`, `name`, `policy`, `key` and
`at_default` may follow as name=value. `;` parts two sites on one line. A file named `caller` is a listed caller.
"""

import re
import shlex
from decimal import Decimal
from pathlib import Path

from checker.deployment.scan.search import scan
from checker.deployment.vendors import catalogue
from checker.repository.tree import Missing, WorkTree, check_size

CASES = sorted((Path(__file__).parents[1] / "deployment/scan/cases").glob("*/*"))
_EXPECTATION = re.compile(r"expect: (.*?)(?:\\n\"|\s*\*/|\s*-->|$)")
_DETAILS = {
    "certainty": lambda site: site.certainty,
    "product": lambda site: site.product,
    "model": lambda site: site.model,
    "metric": lambda site: site.metric,
    "name": lambda site: site.name,
    "policy": lambda site: ",".join(sorted(site.policies)),
    "key": lambda site: ",".join(sorted(f"{value.place.file}:{value.key}" for value in site.values if value.key)),
    "at_default": lambda site: str(site.is_at_default).lower(),
}


class MemoryTree:
    def __init__(self, files):
        self._files = {name: text.encode() if isinstance(text, str) else text for name, text in files.items()}

    def files(self, folder=""):
        return sorted(name for name in self._files if name.startswith(folder))

    def read(self, path, limit=None):
        if path not in self._files:
            raise Missing
        check_size(len(self._files[path]), limit)
        return self._files[path]


def case_name(case):
    return f"{case.parent.name}/{case.name}"


def files_of(case):
    """A single file is renamed, so that its name tells the scan nothing."""
    if case.is_file():
        return {("caller" if case.stem.endswith("caller") else "app") + case.suffix: case.read_text("utf-8")}
    paths = (path for path in sorted(case.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(case).as_posix(): path.read_text("utf-8") for path in paths}


def scan_of(files, **options):
    tree = MemoryTree(files)
    callers = {name for name in files if Path(name).stem == "caller"}
    return scan(tree, tree.files(), catalogue(None), **{"callers": callers} | options)


def scanned(tmp_path, files, **options):
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    tree = WorkTree(tmp_path)
    return scan(tree, tree.files(), catalogue(None), **options)


def without_expectations(files):
    """So that their words tell the scan nothing."""
    return {name: "\n".join(map(_without_expectation, text.split("\n"))) for name, text in files.items()}


def _without_expectation(line):
    expectation = _EXPECTATION.search(line)
    return line[: expectation.start()] + line[expectation.end(1) :] if expectation else line


def expectations(files):
    """By file and line, the words for each site."""
    expected = {}
    for name, text in files.items():
        for number, line in enumerate(text.split("\n"), 1):
            if expectation := _EXPECTATION.search(line):
                expected[name, number] = [sorted(shlex.split(site)) for site in expectation[1].split(";")]
    return expected


def observations(result, expected):
    """The same for what was found, with the details that are expected on each line."""
    observed = {(unread.place.file, unread.place.line): [["unread"]] for unread in result.unread}
    for site in result.sites:
        line = observed.setdefault((site.file, site.place.line), [])
        wanted = [word for words in expected.get((site.file, site.place.line), [])[len(line) :][:1] for word in words]
        details = [
            f"{name}={read(site)}"
            for name, read in _DETAILS.items()
            if any(word.startswith(f"{name}=") for word in wanted)
        ]
        values = {_value(value) for value in site.values}
        line.append(sorted([str(site.kind), *values, *details, *([] if site.is_followed else ["unfollowed"])]))
    return observed


def _value(value):
    number = "" if value.number is None else f"{Decimal(value.number).normalize():f}"
    return f"default={number}".removesuffix("=") if value.is_left_out else number
