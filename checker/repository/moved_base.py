"""Finding the folder that held the policies in a base, when a change moves them."""

from checker.documents.yaml_reader import MAX_BYTES
from checker.errors import CannotRun
from checker.repository.blobs import BlobReader
from checker.repository.checked_out import CheckedOut
from checker.repository.commits import Blobs, Commit, as_one_commit, blobs_of, difference, main_line
from checker.repository.git import GitTree
from checker.repository.loading import Parsed, is_document
from checker.repository.moves import RootHistory, root_of
from checker.repository.tree import Tree, Unreadable


def bases_of(base: GitTree, head: GitTree | CheckedOut, parsed: Parsed) -> list[GitTree]:
    """The base from each root that the head's documents come from. Only a change that joins roots has several."""
    own_root = head.checkout.prefix
    policies = {path: blob for path, blob in blobs_of(base).items() if root_of(path, own_root) is not None}
    elsewhere = [path for path in policies if root_of(path, own_root) != own_root]
    if not elsewhere:
        return [base]
    top = head.at("")
    if all(_exists(top, path) for path in elsewhere):
        return [base]

    reader = BlobReader(head.checkout, parsed)
    change = Commit("", 0, difference(policies, _policies_in(top, own_root, reader)))
    commits = [as_one_commit(base), change]
    roots = RootHistory(commits, reader, own_root)
    was_a_root = any(map(is_document, base.entries))
    if was_a_root and any(departure.complete for departure in roots.departures):
        commits = [*_history_of(base), change]  # It shows whether this root began as a copy of the one that goes.
        roots = RootHistory(commits, reader, own_root)

    moves = (move for move in roots.moves if move.target == own_root and move.departure.position == len(commits) - 1)
    former = [base.at(move.departure.root) for move in moves]
    return former if former and not was_a_root else [*former, base]


def _history_of(base: GitTree) -> list[Commit]:
    if base.checkout.shallow:
        raise CannotRun(
            "the change removes another policy root, and this clone is too shallow to show whether it moved here",
            "run in a full git clone (`fetch-depth: 0` in Actions)",
        )
    return main_line(base.checkout, base.commit)


def _policies_in(top: Tree, own_root: str, reader: BlobReader) -> Blobs:
    paths = (path for path in top.files() if root_of(path, own_root) is not None)
    blobs = {}
    for path in paths:
        try:
            blobs[path] = reader.add(top.read(path, MAX_BYTES))
        except Unreadable:
            continue
    return blobs


def _exists(tree: Tree, path: str) -> bool:
    try:
        tree.read(path, MAX_BYTES)
    except Unreadable:
        return False
    return True
