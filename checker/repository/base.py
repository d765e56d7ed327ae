"""Finding the base of a change: from an option, or from a GitHub or GitLab merge pipeline."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from checker.errors import CannotRun
from checker.repository.git import Checkout, GitTree

_DEEPER_GITHUB = "set `fetch-depth: 2` on actions/checkout, and leave its `ref` unset"
_DEEPER_GITLAB = "set the variable `GIT_DEPTH: 0` for this job"


def find_base(root: Path, given: str | None, environment: Mapping[str, str]) -> GitTree | None:
    """None when no base is given and this is not a merge pipeline."""
    event = environment.get("GITHUB_EVENT_NAME") if environment.get("GITHUB_ACTIONS") == "true" else None
    if given == "HEAD" and Checkout(root).resolve("HEAD") is None:  # Before the first commit, everything is new.
        return Checkout(root).tree(Checkout(root).run("hash-object", "-t", "tree", os.devnull))
    if given is not None:
        remedy = "fetch it first; in GitHub Actions, set `fetch-depth: 2` for HEAD^1, or 0 for a branch"
        return _fork_point(Checkout(root), given, remedy)
    if event == "pull_request_target":
        raise CannotRun("pull_request_target checks out the base, not the change", "trigger on pull_request instead")
    if event == "merge_group":
        base = _event(environment, "merge_group", "base_sha")
        return _exactly(Checkout(root), base, "set `fetch-depth: 0` on actions/checkout for a merge queue")
    if event and event.startswith("pull_request"):
        return _pull_request(Checkout(root), environment)
    if environment.get("CI_MERGE_REQUEST_IID") or environment.get("CI_MERGE_REQUEST_DIFF_BASE_SHA"):
        # A merged-results pipeline runs on a merge with the target's tip, and only it sets that variable.
        sha = environment.get("CI_MERGE_REQUEST_TARGET_BRANCH_SHA") or environment.get("CI_MERGE_REQUEST_DIFF_BASE_SHA")
        return _exactly(Checkout(root), sha or "CI_MERGE_REQUEST_DIFF_BASE_SHA", _DEEPER_GITLAB)
    return None


def _pull_request(checkout: Checkout, environment: Mapping[str, str]) -> GitTree:
    """GitHub checks out a merge whose first parent is the base. The event's own base.sha goes stale."""
    if checkout.resolve("HEAD") != _event(environment, "pull_request", "head", "sha"):
        if checkout.resolve("HEAD^2") is None and not checkout.shallow:
            raise CannotRun("HEAD is neither the pull request nor its merge commit", _DEEPER_GITHUB)
        return _exactly(checkout, "HEAD^1", _DEEPER_GITHUB)
    if checkout.shallow:
        raise CannotRun("the pull request's own head is checked out without its history", _DEEPER_GITHUB)
    return _fork_point(checkout, f"origin/{_event(environment, 'pull_request', 'base', 'ref')}", _DEEPER_GITHUB)


def _exactly(checkout: Checkout, revision: str, remedy: str) -> GitTree:
    commit = checkout.resolve(revision)
    if commit is None:
        raise CannotRun(f"the base `{revision}` is not in this clone, so the change cannot be judged", remedy)
    return checkout.tree(commit)


def _fork_point(checkout: Checkout, revision: str, remedy: str) -> GitTree:
    """Where HEAD left a branch, so that what the branch has gained since does not look deleted."""
    tip = _exactly(checkout, revision, remedy)
    status, fork, _ = checkout.attempt("merge-base", tip.commit, "HEAD")
    return tip if status else checkout.tree(fork)


def _event(environment: Mapping[str, str], *keys: str) -> str:
    try:
        value: Any = json.loads(Path(environment["GITHUB_EVENT_PATH"]).read_bytes())
        for key in keys:
            value = value[key]
    except (KeyError, TypeError, OSError, ValueError) as error:
        raise CannotRun(f"the GitHub event has no {'.'.join(keys)}", "name the base with --base") from error
    return str(value)
