"""The sites that an option names as FILE:LINE."""

import os.path
from collections.abc import Sequence
from pathlib import Path

from checker.deployment.scan.sites import Site
from checker.errors import CannotRun
from checker.repository.git import git_top
from checker.wording import join_words


def place_of(site: Site) -> str:
    return f"{site.file}:{site.place.line}"


def from_root(root: Path, typed: str) -> str:
    """A path may be typed from the current folder, or from the root of the policy repository."""
    here = Path(typed).absolute()
    is_from_here = os.path.lexists(here) and here.resolve().is_relative_to(git_top(root) or root)
    return Path(os.path.relpath(here.resolve() if is_from_here else root / typed, root)).as_posix()


def sites_at(root: Path, sites: Sequence[Site], option: str, typed: str) -> list[Site]:
    typed_file, _, line = typed.rpartition(":")
    file = from_root(root, typed_file if line.isdecimal() else typed)
    in_file = [site for site in sites if site.file == file]
    if named := [site for site in in_file if str(site.place.line) == line]:
        return named
    remedy = f"give {join_words(dict.fromkeys(map(place_of, in_file)), 'or')}" if in_file else "agcheck scan"
    raise CannotRun(f"{option}: the scan reports no site at {typed}", remedy)
