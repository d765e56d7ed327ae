"""Paths start at the policy root. One that starts with `../` lies elsewhere in the same git repository."""

import posixpath


def is_above(path: str) -> bool:
    return path.startswith("../") or path == ".."


def from_top(prefix: str, path: str) -> str:
    """`prefix` leads from the top of the checkout to the root, with a closing slash."""
    return posixpath.normpath(prefix + path) if is_above(path) else prefix + path


def from_root(prefix: str, path: str) -> str:
    """The shortest way from the root to a path that starts at the top."""
    steps_up = ""
    while not path.startswith(prefix):
        prefix = prefix[: prefix.rfind("/", 0, -1) + 1]
        steps_up += "../"
    return steps_up + path.removeprefix(prefix)
