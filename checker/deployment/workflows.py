"""The CI jobs that run agcheck, and what could let a change past each of them."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from checker.deployment.config import readers
from checker.deployment.config.nodes import MAX_BYTES, ConfigError, Node
from checker.findings import Place
from checker.repository.tree import Tree, Unreadable

Gap = Literal["path-filter", "continue-on-error", "conditional", "not-on-pull-requests"]

_RUNS = re.compile(r"^[^#\n]*?\bagcheck[\"']?[ \t]+(?:check|audit|gate)\b(.*)", re.MULTILINE)
_SWALLOWED = re.compile(r"\|\|\s*(?:true|:|echo|exit 0)")
_OTHER_SYSTEMS = ("Jenkinsfile", "azure-pipelines.yml", "bitbucket-pipelines.yml", ".circleci/config.yml")


@dataclass(frozen=True, slots=True)
class Job:
    """One step or job that runs agcheck. Paths are from the top of the checkout."""

    place: Place
    gaps: tuple[tuple[Gap, Place], ...] = ()


def read_workflows(tree: Tree) -> tuple[Job, ...]:
    jobs: list[Job] = []
    for file in tree.files(".github/workflows"):
        if posixpath.dirname(file) == ".github/workflows" and file.endswith((".yml", ".yaml")):
            jobs += (job for workflow in _documents(tree, file) for job in _github(tree, file, workflow))
    for file in (".gitlab-ci.yml", *(file for file in tree.files(".gitlab") if file.endswith((".yml", ".yaml")))):
        jobs += (job for pipeline in _documents(tree, file) for job in _gitlab(file, pipeline))
    for file in _OTHER_SYSTEMS:
        text = _content(tree, file).decode(errors="replace")
        if found := _RUNS.search(text):
            jobs.append(Job(Place(file, (), text.count("\n", 0, found.end()) + 1, 1)))
    return tuple(jobs)


def _content(tree: Tree, file: str) -> bytes:
    try:
        return tree.read(file, MAX_BYTES)
    except Unreadable:
        return b""


def _documents(tree: Tree, file: str) -> list[Node]:
    """A workflow that does not parse does not run."""
    content = _content(tree, file)
    try:
        return readers.parse("yaml", content) if re.search(rb"(?i)agcheck|ag676|uses:\s*.?\./", content) else []
    except ConfigError:
        return []


def _at(parent: Node, *keys: str) -> Node:
    for key in keys:
        parent = parent.get(key) or Node("null", parent.line, parent.column)
    return parent


def _job(file: str, node: Node, gaps: list[tuple[Gap, Node]]) -> Job:
    def place(node: Node) -> Place:
        return Place(file, (), node.line, node.column)

    return Job(place(node), tuple((gap, place(where)) for gap, where in gaps))


def _is_on(node: Node) -> bool:
    return node.kind != "null" and node.text.lower() != "false"


def _uses_agcheck(tree: Tree, action: str) -> bool:
    if not action.startswith("./"):
        return bool(re.search("agcheck|ag676", action, re.IGNORECASE))
    files = (posixpath.normpath(f"{action}/action.{suffix}") for suffix in ("yml", "yaml"))
    return any(b"agcheck" in _content(tree, file) for file in files if not file.startswith(".."))


def _github(tree: Tree, file: str, workflow: Node) -> Iterator[Job]:
    on = _at(workflow, "on")
    events = {on.text, *on.children, *(item.text for item in on.values)}
    filters = (_at(on, event, key) for event in ("pull_request", "push") for key in ("paths", "paths-ignore"))
    shared: list[tuple[Gap, Node]] = [("path-filter", node) for node in filters if _is_on(node)][:1]
    if "pull_request" in events and not any(_is_on(_at(on, "pull_request", key)) for key in ("paths", "paths-ignore")):
        shared = []
    if not events & {"pull_request", "merge_group", "workflow_call"}:
        shared.append(("not-on-pull-requests", on))
    for job in _at(workflow, "jobs").values:
        for step in (job, *_at(job, "steps").values):
            run = _RUNS.search(_at(step, "run").text)
            if not (run or _uses_agcheck(tree, _at(step, "uses").text)):
                continue
            gaps = list(shared)
            for part in dict.fromkeys((job, step)):
                if _is_on(_at(part, "continue-on-error")):
                    gaps.append(("continue-on-error", _at(part, "continue-on-error")))
                if not re.fullmatch(r"(\$\{\{)?\s*(always\(\)|!\s*cancelled\(\))?\s*(\}\})?", _at(part, "if").text):
                    gaps.append(("conditional", _at(part, "if")))
            if run and _SWALLOWED.search(run[1]):
                gaps.append(("continue-on-error", _at(step, "run")))
            yield _job(file, step, gaps)


def _gitlab(file: str, pipeline: Node) -> Iterator[Job]:
    for job in pipeline.values:
        script = _at(job, "script")
        run = _RUNS.search("\n".join(line.text for line in (script, *script.values)))
        if not run:
            continue
        parts = (job, _at(job, "only"), *_at(job, "rules").values)
        gaps: list[tuple[Gap, Node]] = [("continue-on-error", script)] if _SWALLOWED.search(run[1]) else []
        for part in parts:
            if _is_on(_at(part, "changes")):
                gaps.append(("path-filter", _at(part, "changes")))
            if _is_on(_at(part, "allow_failure")):
                gaps.append(("continue-on-error", _at(part, "allow_failure")))
            if _at(part, "when").text == "manual":
                gaps.append(("conditional", _at(part, "when")))
        yield _job(file, job, gaps)
