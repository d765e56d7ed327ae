"""`check` with a base: a change."""

import os
from dataclasses import replace
from datetime import date
from pathlib import Path

from checker.changes.change_set import ChangeSet
from checker.changes.diff import diff
from checker.documents.base import Approvable
from checker.documents.threshold import Threshold
from checker.engine.change_set import compare
from checker.engine.committed import Committed
from checker.engine.loader import Loader
from checker.engine.reporting import build_report
from checker.errors import CannotRun
from checker.gates import merge
from checker.report import Detail, Report
from checker.repository import history, staged
from checker.repository.change_history import Proposal, as_if_never_lost, restored_by
from checker.repository.checked_out import CheckedOut
from checker.repository.git import GitTree
from checker.repository.losses import successor
from checker.repository.moved_base import bases_of
from checker.rules.runner import run

_FETCH_SUBMODULES = (
    "commit or undo any change in it, and run `git submodule update --init --recursive` in a full clone; "
    "in GitHub Actions, set `submodules: recursive` and `fetch-depth: 0` on actions/checkout"
)

Head = Committed | CheckedOut


def check_change(root: Path, today: date, base: GitTree, detail: Detail, *, only_staged: bool = False) -> Report:
    """The work tree against the base, or with `only_staged` the commit that is about to be made."""
    head: Head
    if only_staged:
        last = staged.last_commit(base.checkout)
        head = Committed(base.checkout, last.commit, staged.staged_listing(last, os.environ))
    else:
        head = CheckedOut(base.checkout)
    loader = Loader(root, today)
    reports = [_judge_from(one_base, head, loader, detail) for one_base in bases_of(base, head, loader.parsed)]
    return next((report for report in reports if report.blocked), reports[0])


def _judge_from(base: GitTree, head: Head, loader: Loader, detail: Detail) -> Report:
    """A change that seems to lose or invent a record may be restoring one. Only the base's history can tell."""
    proposal = Proposal(head.checkout, base)
    change_set = compare(replace(loader, proposal=proposal), base, head)
    report = _report(change_set, head, detail)
    if (report.blocked and _may_restore(change_set)) or _settles_an_invalid_file(change_set):
        base_index = change_set.base.index
        past = history.of_main_line(base.checkout, base.commit, base_index, loader.today, loader.parsed)
        if past.losses or past.unseen:
            repaired = as_if_never_lost(base, base_index, restored_by(change_set.head.index, past))
            change_set = compare(replace(loader, proposal=replace(proposal, base_history=past)), repaired, head)
            report = _report(change_set, head, detail)
    if not report.blocked:
        _require_submodules(change_set, head)
    if base.checkout.prefix != head.checkout.prefix:
        note = f"The policies have moved here from {base.checkout.prefix or 'the top of the repository'}."
        report = replace(report, notes=(*report.notes, note))
    return report


def _report(change_set: ChangeSet, head: Head, detail: Detail) -> Report:
    results = run(change_set.head)
    change, judged = merge.judge(diff(change_set), results)
    notes = ("The base has no governance document, so the change's own applied.",) if change.own_governance else ()
    return replace(build_report("check", results, judged, head, head.checkout.root, detail), change=change, notes=notes)


def _may_restore(change_set: ChangeSet) -> bool:
    """Whether the change alters a record, or adds what could not be new: an approval, or a threshold with a past."""
    base, head = change_set.base, change_set.head
    if head.history and head.history.losses:
        return True
    if not base.index.found:
        return False
    for document in head.index:
        if successor(base.index, document) is None:
            is_approved = isinstance(document, Approvable) and document.approval is not None
            if is_approved or (isinstance(document, Threshold) and document.was_live):
                return True
    return False


def _settles_an_invalid_file(change_set: ChangeSet) -> bool:
    """It may have been a valid record once, which the change must not delete or repair into something else."""
    return any(path not in change_set.head.index.invalid for path in change_set.base.index.invalid)


def _require_submodules(change_set: ChangeSet, head: Head) -> None:
    """A file that is unread on both sides looks unchanged, whatever the change does to its submodule.

    One that only the base had in a submodule is judged as new.
    """
    for path, fault in change_set.head.deployment.submodule_faults:
        raise CannotRun(f"the change cannot be judged: {path} {fault}", _FETCH_SUBMODULES)
    for path, fault in change_set.base.deployment.submodule_faults:
        if head.is_in_submodule(path):
            raise CannotRun(f"the change cannot be judged: in the base, {path} {fault}", _FETCH_SUBMODULES)
