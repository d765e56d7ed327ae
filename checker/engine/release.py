"""`gate`: the commit at HEAD, today."""

import posixpath
from dataclasses import replace
from datetime import date
from pathlib import Path

from checker.changes import timeline
from checker.changes.diff import diff
from checker.deployment.config.bindings import BoundValue
from checker.deployment.facts import Deployment
from checker.documents.threshold import Threshold
from checker.engine import former_bindings
from checker.engine.change_set import compare
from checker.engine.committed import Committed
from checker.engine.loader import Loader
from checker.engine.reporting import build_report
from checker.engine.revisions import files_that_count, revision, uncommitted, where_the_policies_were
from checker.errors import CannotRun
from checker.gates import emergency, release
from checker.gates.release import ReleaseRequest
from checker.report import Detail, Report
from checker.repository.git import Checkout
from checker.repository.index import Index
from checker.repository.loading import load
from checker.repository.reach import reach_of
from checker.rules.runner import run
from checker.wording import join_words


def gate(root: Path, today: date, request: ReleaseRequest, detail: Detail) -> Report:
    """The commit itself is judged, so nothing in the work tree can make it pass."""
    reader, checkout = Loader(root, today), Checkout(root)
    head = revision(checkout, "HEAD")
    deployed = None
    if request.emergency:
        deployed = where_the_policies_were(revision(checkout, request.emergency.deployed))
    working = reader.index(head.work_tree)
    index = load(head, reader.parsed)
    if not index.found:
        raise CannotRun("nothing to check: none of the documents has been committed", "commit policies/ and evidence/")
    facts = reader.facts(head, index, reader.history(head, index))
    facts = former_bindings.with_former_values(facts, head, former_bindings.past_for(facts, head, reader), reader)
    edited = _uncommitted(reader, head, facts.deployment, working)

    results = run(facts)
    findings = release.judge(facts, results.findings, request, edited)
    if request.emergency and deployed:
        findings = emergency.judge(diff(compare(reader, deployed, head)), request.emergency, findings)
        request = replace(request, emergency=replace(request.emergency, deployed=deployed.commit))
    released = tuple(threshold.id for threshold in release.released(facts, request))
    ids = join_words(released)
    return replace(
        build_report("gate", results, findings, head, root, detail),
        notes=(f"This is the verdict on commit {head.commit[:12]}{ids and f', for {ids}'}.",),
        commit=head.commit,
        timeline=timeline.read(checkout, head.commit, reader.parsed) if detail >= Detail.PAGE else None,
        release=request,
        released=released,
    )


def _uncommitted(reader: Loader, head: Committed, committed: Deployment, working: Index) -> list[str]:
    """`check` leaves out overlays and code that git ignores, but a build from this folder would ship them.

    A build's own copy of a committed file is no change, and nor is what it renders with the policy's values.
    """
    deployment = reader.deployment(head.work_tree, working, with_ignored=True)
    counted = files_that_count(deployment) | deployment.involved
    ignored = counted - set(reach_of(head.work_tree, counted).files)
    differing = {value.file for value in deployment.bound if not _may_be_rendered(working, value)}
    built = {
        file
        for file in ignored - {file for threshold in working.all(Threshold) for file in threshold.named_files}
        if file not in differing | deployment.involved or head.holds_a_copy_of(file)
    }
    only_searched = committed.configuration_searched - files_that_count(committed) - committed.involved
    only_searched -= {job.place.file for job in committed.jobs}
    in_changed_submodules = {path for path, _ in deployment.submodule_faults if not head.submodule_fault(path)}
    edited = uncommitted(head, working, (counted - built) | (head.asked - only_searched))
    return sorted({*edited, *in_changed_submodules})


def _may_be_rendered(index: Index, value: BoundValue) -> bool:
    """Whether it repeats the policy, away from the bound files. Beside one, it is somebody's own overlay."""
    threshold = index.require(Threshold, value.threshold)
    if any(posixpath.dirname(binding.file) == posixpath.dirname(value.file) for binding in threshold.deployments):
        return False
    if value.role == "enabled":
        return threshold.status == "production" or value.is_off
    return value.meaning == threshold.value_of(value.role)
