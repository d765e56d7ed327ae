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

Gap = Literal["path-filter", "continue-on-error", "conditional", "not-on-pull-requests", "needs", "pipe"]
_Gaps = list[tuple[Gap, Place]]

_RUNS = re.compile(r"^[^#\n]*?\bagcheck[\"']?[ \t]+(?:check|audit|gate)\b(.*)", re.MULTILINE)
_SWALLOWED = re.compile(r"\|\|\s*(?:true|:|echo|exit 0)")
_PIPED = re.compile(r"[^#;&|]*(?:>&\d[^#;&|]*)?\|(?!\|)")
_ALWAYS = re.compile(r"(?:\$\{\{)?\s*(?:always\(\)|!\s*cancelled\(\))\s*(?:\}\})?")
_REACHES_MERGE_REQUESTS = re.compile(r"""(?i)merge_request|pull_request|!=|!~|["']push["']|^\$CI_COMMIT_BRANCH$""")
_GITLAB_CHANGES = frozenset({"merge_requests", "branches", "pushes", "external_pull_requests"})
_MAX_NESTING = 4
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
    files = (".gitlab-ci.yml", *(file for file in tree.files(".gitlab") if file.endswith((".yml", ".yaml"))))
    jobs += _gitlab([(file, pipeline) for file in files for pipeline in _documents(tree, file)])
    for file in _OTHER_SYSTEMS:
        text = _content(tree, file).decode(errors="replace")
        if found := _RUNS.search(text):
            place = Place(file, (), text.count("\n", 0, found.end()) + 1, 1)
            gaps = _of_command(text, place, has_pipefail=file.startswith(".circleci"))
            jobs.append(Job(place, tuple(gaps)))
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
        return readers.parse("yaml", content) if re.search(rb"(?i)agcheck|ag676|extends|uses:\s*.?\./", content) else []
    except ConfigError:
        return []


def _at(parent: Node, *keys: str) -> Node:
    for key in keys:
        parent = parent.get(key) or Node("null", parent.line, parent.column)
    return parent


def _place(file: str, node: Node) -> Place:
    return Place(file, (), node.line, node.column)


def _texts(node: Node) -> list[str]:
    """One text, or a list of them."""
    return [text for item in (node, *node.values) if (text := item.text)]


def _of_command(script: str, place: Place, *, has_pipefail: bool) -> _Gaps:
    """What keeps a failure of agcheck from failing the script that runs it."""
    script = script.replace("\\\n", " ")
    run = _RUNS.search(script)
    if run is None:
        return []
    if _SWALLOWED.search(run[1]) or re.search(r"(?<![&>])&\s*$", run[1]):
        return [("continue-on-error", place)]
    if _PIPED.match(run[1]) and not has_pipefail and not re.search(r"-\w*o +pipefail", script):
        return [("pipe", place)]
    return []


def _is_on(node: Node) -> bool:
    return node.kind != "null" and node.text.lower() != "false"


def _uses_agcheck(tree: Tree, action: str) -> bool:
    if not action.startswith("./"):
        return bool(re.search("agcheck|ag676", action, re.IGNORECASE))
    files = (posixpath.normpath(f"{action}/action.{suffix}") for suffix in ("yml", "yaml"))
    return any(b"agcheck" in _content(tree, file) for file in files if not file.startswith(".."))


# GitHub Actions


def _github(tree: Tree, file: str, workflow: Node) -> Iterator[Job]:
    """A workflow that is only called gates nothing itself. It counts through the workflows that call it."""
    triggers = _of_triggers(file, _at(workflow, "on"))
    for job in _github_jobs(tree, file, workflow, 0):
        yield Job(job.place, (*triggers, *job.gaps))


def _of_triggers(file: str, on: Node) -> _Gaps:
    events = {*_texts(on), *on.children}
    filtered = ("pull_request",) if "pull_request" in events else ("push",)
    filters = (_at(on, event, key) for event in filtered for key in ("paths", "paths-ignore"))
    gaps: _Gaps = [("path-filter", _place(file, node)) for node in filters if _is_on(node)][:1]
    activities = _texts(_at(on, "pull_request", "types"))
    sees_each_push = "pull_request" in events and (not activities or "synchronize" in activities)
    if not sees_each_push and "merge_group" not in events:
        gaps.append(("not-on-pull-requests", _place(file, on)))
    return gaps


def _github_jobs(tree: Tree, file: str, workflow: Node, depth: int) -> Iterator[Job]:
    for job in _at(workflow, "jobs").values:
        gaps = _of_conditions(file, job)
        if _texts(_at(job, "needs")) and not _ALWAYS.fullmatch(_at(job, "if").text):
            gaps.append(("needs", _place(file, _at(job, "needs"))))
        called = _at(job, "uses").text
        if called.startswith("./.github/workflows/") and depth < _MAX_NESTING:
            for callee in _documents(tree, called.removeprefix("./")):
                for inner in _github_jobs(tree, called.removeprefix("./"), callee, depth + 1):
                    yield Job(inner.place, (*gaps, *inner.gaps))
        elif _uses_agcheck(tree, called):
            yield Job(_place(file, job), tuple(gaps))
        for step in _at(job, "steps").values:
            run = _at(step, "run")
            is_action = _uses_agcheck(tree, _at(step, "uses").text) and _at(step, "with", "command").text != "validate"
            if is_action or _RUNS.search(run.text):
                of_command = _of_command(run.text, _place(file, run), has_pipefail=_has_pipefail(step, job, workflow))
                yield Job(_place(file, step), (*gaps, *_of_conditions(file, step), *of_command))


def _of_conditions(file: str, part: Node) -> _Gaps:
    gaps: _Gaps = []
    if _is_on(carries_on := _at(part, "continue-on-error")):
        gaps.append(("continue-on-error", _place(file, carries_on)))
    if (condition := _at(part, "if")).text and not _ALWAYS.fullmatch(condition.text):
        gaps.append(("conditional", _place(file, condition)))
    return gaps


def _has_pipefail(step: Node, job: Node, workflow: Node) -> bool:
    """GitHub sets it only when `shell: bash` is written out."""
    shells = (_at(step, "shell"), _at(job, "defaults", "run", "shell"), _at(workflow, "defaults", "run", "shell"))
    shell = next((node.text for node in shells if node.text), "")
    return shell in ("bash", "pwsh", "powershell") or "pipefail" in shell


# GitLab


def _gitlab(pipelines: list[tuple[str, Node]]) -> Iterator[Job]:
    """A job whose name starts with a dot never runs, but another may extend it. GitLab's runner sets pipefail."""
    definitions = {name: (file, nodes[-1]) for file, pipeline in pipelines for name, nodes in pipeline.children.items()}
    for name, (file, definition) in definitions.items():
        keys = _with_what_it_extends(name, definitions, 0)
        if name.startswith(".") or "script" not in keys:
            continue
        script_file, script = keys["script"]
        commands = "\n".join(text for line in (script, *script.values) for text in _texts(line))
        if _RUNS.search(commands):
            gaps = _of_command(commands, _place(script_file, script), has_pipefail=True)
            gaps += _of_gitlab_keys(keys)
            if "workflow" in definitions:
                gaps += _of_gitlab_keys(_with_what_it_extends("workflow", definitions, 0))
            yield Job(_place(file, definition), tuple(gaps))


def _with_what_it_extends(
    name: str, definitions: dict[str, tuple[str, Node]], depth: int
) -> dict[str, tuple[str, Node]]:
    """A job's keys, each with its file."""
    if name not in definitions or depth > _MAX_NESTING:
        return {}
    file, job = definitions[name]
    keys: dict[str, tuple[str, Node]] = {}
    for parent in _texts(_at(job, "extends")):
        keys |= _with_what_it_extends(parent, definitions, depth + 1)
    return keys | {key: (file, nodes[-1]) for key, nodes in job.children.items()}


def _of_gitlab_keys(keys: dict[str, tuple[str, Node]]) -> _Gaps:
    gaps: _Gaps = []
    for key, (file, node) in keys.items():
        gaps += _of_gitlab_key(file, key, node)
        if key == "only":
            gaps += _of_gitlab_key(file, "changes", _at(node, "changes"))
            refs = _texts(_at(node, "refs") if node.kind == "mapping" else node)
            if refs and _GITLAB_CHANGES.isdisjoint(refs):
                gaps.append(("not-on-pull-requests", _place(file, node)))
        elif key == "rules":
            for rule in node.values:
                for inner_key, values in rule.children.items():
                    gaps += _of_gitlab_key(file, inner_key, values[-1])
            if not _runs_for_merge_requests(node):
                gaps.append(("not-on-pull-requests", _place(file, node)))
    return gaps


def _of_gitlab_key(file: str, key: str, node: Node) -> _Gaps:
    if key == "changes" and _is_on(node):
        return [("path-filter", _place(file, node))]
    if key == "allow_failure" and _is_on(node):
        return [("continue-on-error", _place(file, node))]
    return [("conditional", _place(file, node))] if key == "when" and node.text == "manual" else []


def _runs_for_merge_requests(rules: Node) -> bool:
    """A rule for the default branch, a tag or a schedule is never met before a change has merged."""
    conditions = [_at(rule, "if").text.strip() for rule in rules.values if _at(rule, "when").text != "never"]
    return any(not condition or _REACHES_MERGE_REQUESTS.search(condition) for condition in conditions)
