"""The commit that is about to be made: git's index, or the temporary one of `git commit -a` and `git commit PATH`."""

import os
from collections.abc import Mapping
from pathlib import Path

from checker.errors import CannotRun
from checker.repository.git import Checkout, GitEntry, GitTree, Listing


def is_commit_hook(environment: Mapping[str, str]) -> bool:
    """Git names the index to the hooks that it runs before a commit."""
    return bool(environment.get("GIT_INDEX_FILE"))


def last_commit(checkout: Checkout) -> GitTree:
    """HEAD. Before the first commit it is the empty tree, so that everything is new."""
    return checkout.tree(checkout.resolve("HEAD") or checkout.run("hash-object", "-t", "tree", os.devnull))


def staged_listing(last: GitTree, environment: Mapping[str, str]) -> Listing:
    """The files of the last commit, with all that is staged. A file that `git add -N` only announced is left out."""
    checkout = last.checkout
    options = ("--cached", "--raw", "-z", "--no-renames", "--ita-invisible-in-index", "--ignore-submodules=none")
    index_file = _index_file(checkout, environment)
    fields = checkout.run("diff-index", *options, last.commit, "--", index_file=index_file).split("\0")
    listing = dict(last.listing)
    for header, path in zip(fields[::2], fields[1::2], strict=False):
        _old_mode, mode, _old_sha, sha, status = header.split()
        if status == "U":
            raise CannotRun(f"{path} has a merge conflict, so there is no commit to judge", "resolve it and stage it")
        if status == "D":
            del listing[path]
        else:
            listing[path] = GitEntry(mode, sha)
    return listing


def _index_file(checkout: Checkout, environment: Mapping[str, str]) -> Path | None:
    """The index that a hook was given, unless it is another repository's. Git names it from the top."""
    if not is_commit_hook(environment):
        return None
    named = Path(environment["GIT_INDEX_FILE"])
    path = checkout.top / named
    if not named.is_absolute() and not path.exists():
        return None
    in_a_git_folder = (path.parent / "HEAD").exists()
    if in_a_git_folder and not path.parent.samefile(checkout.run("rev-parse", "--absolute-git-dir")):
        return None
    return path
