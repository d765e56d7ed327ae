"""The part of test 8.8 about what really runs: a key or a call that leaves the default in force, and the gate."""

from collections.abc import Iterator

from checker.deployment import vendors
from checker.deployment.scan.sites import Site, SiteKind
from checker.deployment.standing import asks_policy
from checker.documents.threshold import Threshold
from checker.findings import Category, Codes, Finding, Outcome, Place
from checker.model.callers import default_of, sites_with_owners
from checker.model.case import Case
from checker.model.facts import Facts
from checker.rules.builtin.deployment.bound_values import values_in_force

CODES = Codes("8.8", waivable=False)
DEFAULT_IN_CONFIG = CODES.add(
    "default-in-config",
    Outcome.FAIL,
    Category.SERVICE,
    "The key bound to the pass mark is missing, so the vendor's default is in force.",
)
DEFAULT_IN_CALL = CODES.add(
    "default-in-call",
    Outcome.FAIL,
    Category.SERVICE,
    "A matcher is given no threshold, and its score does not go to `Policy`.",
)
NO_WORKFLOW = CODES.add("no-workflow", Outcome.WARNING, Category.SERVICE, "No CI workflow runs agcheck (a warning).")
WEAK_WORKFLOW = CODES.add(
    "weak-workflow", Outcome.WARNING, Category.SERVICE, "CI runs agcheck, but a change can get past it (a warning)."
)


_GAPS = {
    "path-filter": ("only when certain paths change", "remove the path filter: any file may change what is deployed"),
    "continue-on-error": ("and carries on when it fails", "let the job fail when agcheck does"),
    "conditional": ("only on a condition, and a skipped job counts as passed", "remove the condition"),
    "not-on-pull-requests": (
        "but not on pull requests",
        "add the triggers `pull_request` and `merge_group`; in GitLab, run the job for merge requests",
    ),
    "needs": (
        "only after another job, and is skipped if that fails; a skipped job counts as passed",
        "remove `needs`, or add `if: ${{ !cancelled() }}`",
    ),
    "pipe": ("into a pipe, which hides its failure", "put `set -o pipefail` before it"),
}


def known_default(case: Case) -> vendors.Default | None:
    return vendors.known_default(case.facts.deployment.vendors, case.threshold.model, case.threshold.pass_mark)


def check(case: Case) -> Iterator[Finding]:
    return _missing_keys(case.facts, case.threshold)


def check_repository(facts: Facts) -> Iterator[Finding]:
    for threshold in facts.index.all(Threshold):
        if threshold.status == "suspended":  # No test is run on it, yet its service may still be running.
            yield from _missing_keys(facts, threshold)
    for site, owners in sites_with_owners(facts):
        is_scored_by_policy = any(asks_policy(site, owner) for owner in owners)
        is_bound_setting = site.kind is SiteKind.SETTING and owners  # Then `default-in-config` says it.
        if site.leaves_default and not is_scored_by_policy and not is_bound_setting:
            yield _left_to_the_vendor(site, owners[0] if owners else None)
    yield from _workflows(facts)


def _missing_keys(facts: Facts, threshold: Threshold) -> Iterator[Finding]:
    for bound in values_in_force(facts, threshold):
        if bound.role == "pass_mark" and bound.state == "missing":
            defaults = vendors.defaults_of(facts.deployment.vendors, threshold.model)
            values = {default.value for default in defaults if default.basis == "default"}
            absent = f"{bound.file} {bound.detail}" if bound.detail else f"{bound.file} does not set `{bound.key}`"
            yield DEFAULT_IN_CONFIG.finding(
                f"{absent}, so the vendor's default{f', {values.pop()},' if len(values) == 1 else ''} is in force",
                f"set `{bound.key}` to {threshold.pass_mark}, or correct the threshold's `deployments`",
                facts.index.place(threshold, "deployments") if bound.detail else bound.place,
                subject=f"{bound.file}:{bound.key}",
                threshold=threshold.id,
            )


def _left_to_the_vendor(site: Site, owner: Threshold | None) -> Finding:
    mark = owner.pass_mark if owner else "PASS_MARK"
    on_the_score = "compare its score with the pass mark, and leave the vendor's verdict unused"
    if site.language == "Python":
        on_the_score = f'decide on the raw score with `Policy.load("{owner.id if owner else "ID"}").decide(score)`'
    if site.kind is SiteKind.SETTING:
        remedy = f"set `{site.parameter}` to a validated pass mark, and bind it to a threshold"
    elif site.parameter and site.kind is not SiteKind.FILTER:
        remedy = f"pass `{site.parameter}={mark}`, or {on_the_score}"
    else:
        remedy = on_the_score
    verb = "is given" if site.parameter else "takes"
    return DEFAULT_IN_CALL.finding(
        f"`{site.name}` {verb} no threshold, which leaves in force {default_of(site)}",
        remedy,
        site.place,
        label=f"as read from {site.default.source}" if site.default else "",
        subject=site.identity,
        threshold=owner.id if owner and owner.status != "draft" else None,
    )


def _workflows(facts: Facts) -> Iterator[Finding]:
    governance, jobs = facts.index.governance, facts.deployment.jobs
    if governance is None or any(not job.gaps for job in jobs):
        return
    home = facts.index.place(governance)
    if not jobs:
        yield NO_WORKFLOW.finding(
            "no CI workflow runs agcheck, so nothing stops a change that deploys a vendor default",
            "run `agcheck check` on every pull request; `agcheck init` writes the GitHub workflow",
            home,
        )
        return
    nearest = min(jobs, key=lambda job: (any(gap == "not-on-pull-requests" for gap, _ in job.gaps), len(job.gaps)))
    places: dict[str, Place] = dict(nearest.gaps)
    for gap, place in places.items():
        how, remedy = _GAPS[gap]
        message = f"{place.file} runs agcheck {how}"
        yield WEAK_WORKFLOW.finding(message, remedy, home if facts.deployment.nested else place, subject=gap)
