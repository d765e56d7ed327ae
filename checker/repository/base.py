"""Finding the base of a change: from an option, or from a GitHub or GitLab merge pipeline."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from checker.errors import CannotRun
from checker.repository.git import Checkout, GitTree
from checker.repository.staged import last_commit

_FETCH_BASE = "fetch it first; in GitHub Actions, set `fetch-depth: 2` for HEAD^1, or 0 for a branch"
_DEEPER_GITHUB = "set `fetch-depth: 0` on actions/checkout; or leave its `ref` unset, and `fetch-depth: 2` is enough"
_DEEPER_QUEUE = "set `fetch-depth: 0` on actions/checkout for a merge queue"
_DEEPER_GITLAB = "set the variable `GIT_DEPTH: 0` for this job"


def find_base(root: Path, given: str | None, environment: Mapping[str, str]) -> GitTree | None:
    """None when no base is given and this is not a merge pipeline."""
    if given is not None:
        return _given(Checkout(root), given)
    event = environment.get("GITHUB_EVENT_NAME", "") if environment.get("GITHUB_ACTIONS") == "true" else ""
    if event == "pull_request_target":
        raise CannotRun("pull_request_target checks out the base, not the change", "trigger on pull_request instead")
    if event == "merge_group":
        return _merge_queue(Checkout(root), environment)
    if event.startswith("pull_request"):
        return _pull_request(Checkout(root), environment)
    if environment.get("CI_MERGE_REQUEST_IID") or environment.get("CI_MERGE_REQUEST_DIFF_BASE_SHA"):
        # A merged-results pipeline runs on a merge with the target's tip, and only it sets that variable.
        sha = environment.get("CI_MERGE_REQUEST_TARGET_BRANCH_SHA") or environment.get("CI_MERGE_REQUEST_DIFF_BASE_SHA")
        checkout = Checkout(root)
        return checkout.tree(_commit(checkout, sha or "CI_MERGE_REQUEST_DIFF_BASE_SHA", _DEEPER_GITLAB))
    return None


def _given(checkout: Checkout, revision: str) -> GitTree:
    """Where HEAD left the revision, so that what a branch has gained since does not look deleted."""
    if revision == "HEAD":
        return last_commit(checkout)
    tip = _commit(checkout, revision, _FETCH_BASE)
    return checkout.tree(checkout.merge_base(tip, "HEAD") or tip)


def _pull_request(checkout: Checkout, environment: Mapping[str, str]) -> GitTree:
    """GitHub checks out a merge of the event's head into the base. The event's own base.sha goes stale.

    With `ref` set, the branch itself is checked out, and it may have moved since the event.
    """
    proposed = _required(environment, "pull_request", "head", "sha")
    branch = _event(environment, "pull_request", "base", "ref")
    if checkout.resolve("HEAD^2") == proposed:
        first_parent = _commit(checkout, "HEAD^1", _DEEPER_GITHUB)
        if not _is_off_the_branch(checkout, first_parent, branch):
            return checkout.tree(first_parent)
    if branch is None:
        raise CannotRun("HEAD is not the pull request's merge commit, or its parents are not here", _DEEPER_GITHUB)
    fork = _fork_point(checkout, branch, _DEEPER_GITHUB)
    if fork == checkout.resolve("HEAD") and fork != proposed:
        raise CannotRun(f"HEAD is on `{branch}`, and holds nothing of the pull request", _DEEPER_GITHUB)
    return checkout.tree(fork)


def _is_off_the_branch(checkout: Checkout, commit: str, branch: str | None) -> bool:
    """A merge made on the pull request's own branch, as by `git pull`, can also have its head as second parent."""
    tip = checkout.resolve(f"refs/remotes/origin/{branch}") if branch else None
    return tip is not None and checkout.merge_base(tip, commit) not in (commit, None)


def _merge_queue(checkout: Checkout, environment: Mapping[str, str]) -> GitTree:
    """`base_sha` is the entry ahead in the queue. That one may have failed, and it merges if this one does."""
    if target := _event(environment, "merge_group", "base_ref"):
        return checkout.tree(_fork_point(checkout, target.removeprefix("refs/heads/"), _DEEPER_QUEUE))
    return checkout.tree(_commit(checkout, _required(environment, "merge_group", "base_sha"), _DEEPER_QUEUE))


def _fork_point(checkout: Checkout, branch: str, remedy: str) -> str:
    """Where HEAD left the branch that it is to be merged into."""
    tip = checkout.resolve(f"refs/remotes/origin/{branch}") or checkout.resolve(f"refs/heads/{branch}")
    fork = checkout.merge_base(tip, "HEAD") if tip else None
    if fork is None:
        raise CannotRun(f"this clone does not show where the change left `{branch}`, so it cannot be judged", remedy)
    return fork


def _commit(checkout: Checkout, revision: str, remedy: str) -> str:
    commit = checkout.resolve(revision)
    if commit is None:
        raise CannotRun(f"the base `{revision}` is not in this clone, so the change cannot be judged", remedy)
    return commit


def _event(environment: Mapping[str, str], *keys: str) -> str | None:
    try:
        value: Any = json.loads(Path(environment["GITHUB_EVENT_PATH"]).read_bytes())
        for key in keys:
            value = value[key]
    except (KeyError, TypeError, OSError, ValueError):
        return None
    return value if isinstance(value, str) else None


def _required(environment: Mapping[str, str], *keys: str) -> str:
    value = _event(environment, *keys)
    if value is None:
        raise CannotRun(f"the GitHub event has no {'.'.join(keys)}", "name the base with --base")
    return value
