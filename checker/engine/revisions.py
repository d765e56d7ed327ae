"""Which commit a run is about, and whether the work tree has left it."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time
from pathlib import Path

from checker.deployment.facts import Deployment
from checker.documents.base import Record
from checker.documents.quantities import parse_date
from checker.engine.committed import Committed
from checker.errors import CannotRun
from checker.repository import house
from checker.repository.attachments import attachments_of
from checker.repository.blobs import BlobReader
from checker.repository.commits import main_line
from checker.repository.git import Checkout
from checker.repository.index import Index
from checker.repository.loading import is_document
from checker.repository.moves import RootHistory
from checker.repository.tree import DOCUMENT_FOLDERS

_FETCH = "fetch it first; in GitHub Actions, set `fetch-depth: 0` on actions/checkout"


def revision(checkout: Checkout, name: str) -> Committed:
    if commit := checkout.resolve(name):
        return Committed(checkout, commit)
    if name == "HEAD":
        raise CannotRun("nothing has been committed yet", "commit the documents")
    raise CannotRun(
        f"this clone has no revision `{name}`", _FETCH if checkout.shallow else "give a commit, branch or tag"
    )


def then(root: Path, when: str, today: date) -> tuple[Committed, date]:
    """A revision with the day of its commit, or the main line as a day ended (UTC) with that day."""
    checkout = Checkout(root)
    if re.fullmatch(r"\d+([-/.])\d+(\1\d+)?", when) and checkout.resolve(when) is None:
        try:
            day = parse_date(when)
        except ValueError as error:
            raise CannotRun(f"--at: {error}") from None
        if day > today:
            raise CannotRun(f"--at: {day} is in the future", f"to judge today's record then, use --as-of {day}")
        tree = _as_day_ended(checkout, day)
    elif when.partition("@{")[2]:
        raise CannotRun(f"--at: `{when}` depends on this clone's reflog", "give a commit, a tag, or year-month-day")
    else:
        tree = revision(checkout, when)
        seconds = checkout.run("show", "-s", "--no-show-signature", "--format=%ct", tree.commit)
        day = datetime.fromtimestamp(int(seconds), UTC).date()
    tree = where_the_policies_were(tree)
    if not _documents(tree):
        raise CannotRun(f"nothing to check: there were no documents at {when} (commit {tree.commit[:12]})")
    return tree, day


def where_the_policies_were(tree: Committed) -> Committed:
    """A past commit, from the folder that held the policies then."""
    if _documents(tree):
        return tree
    checkout = tree.checkout
    commits = main_line(checkout, revision(checkout, "HEAD").commit)
    for stay in RootHistory(commits, BlobReader(checkout, {}), checkout.prefix).stays(checkout.prefix):
        former = Committed(checkout.at(stay.root), tree.commit, tree.listing)
        if _documents(former):
            return former
    return tree


def _as_day_ended(checkout: Checkout, day: date) -> Committed:
    last_second = int(datetime.combine(day, time.max, UTC).timestamp())
    tip = revision(checkout, "HEAD").commit
    if commit := checkout.run("rev-list", "-1", "--first-parent", f"--min-age={max(last_second, 0)}", tip, "--"):
        return Committed(checkout, commit)
    if checkout.shallow:
        raise CannotRun(f"this clone is shallow, and does not reach back to {day}", "git fetch --unshallow")
    raise CannotRun(f"nothing to check: nothing had been committed by {day}")


def _documents(tree: Committed) -> list[str]:
    return [path for folder in DOCUMENT_FOLDERS for path in tree.files(folder) if is_document(path)]


def uncommitted(head: Committed, index: Index, service: Iterable[str]) -> list[str]:
    """The files that differ from the commit, among the documents of both and the `service`'s files.

    `index` is the work tree's.
    """
    records = (document for document in index if isinstance(document, Record))
    return head.edited(
        {*service, *_documents(head), *index.found, *house.schema_files(head.work_tree)}
        | {attachment.file for record in records for _, attachment in attachments_of(record)}
    )


def files_that_count(deployment: Deployment) -> set[str]:
    """A file that sets no bound key and decides no match, such as a build's output, does not."""
    return (
        {value.file for value in deployment.bound}
        | {site.file for site in deployment.sites}
        | {value.place.file for site in deployment.sites for value in site.values}
        | {file.place.file for file in deployment.unread}
    )
