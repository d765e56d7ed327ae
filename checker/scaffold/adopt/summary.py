"""What `adopt` says: what it wrote, what it had to assume, what it left, and the step that remains."""

import os.path
import shlex
from collections.abc import Iterator
from pathlib import Path

from checker.deployment.scan.sites import Site, SiteKind
from checker.documents.threshold import Threshold
from checker.engine.coverage import coverage, site_owners
from checker.model.approvals import approve_command
from checker.render import terminal
from checker.render.coverage import sentence
from checker.scaffold.adopt.drafts import UNKNOWN, Assumption
from checker.scaffold.adopt.places import place_of
from checker.scaffold.adopt.run import Adoption
from checker.wording import join_words, pluralise, wrapped

_ITEM = "  - "


def summary(adoption: Adoption, width: int) -> list[str]:
    notes = [line for note in adoption.notes for line in wrapped(note, width)]
    seen = [*wrapped(sentence(coverage(adoption.after)), width), *_left(adoption, width)]
    blocks = [_written(adoption, width), _assumed(adoption, width), seen, notes]
    return terminal.spaced([*blocks, _closing(adoption, width)])


def _written(adoption: Adoption, width: int) -> Iterator[str]:
    if adoption.governance:
        yield f"Wrote {adoption.governance.path}"
    for place in adoption.dismissed:
        yield f"  dismisses {place}"
    for id, group in adoption.waiting.items():
        if adoption.governance:
            yield f"  lists {id} under `adopting`, for {place_of(group.sites[0])}"
    for draft in adoption.thresholds:
        assert isinstance(draft.document, Threshold)
        yield f"Wrote {draft.path}"
        for words in _described(draft.document):
            yield from wrapped(words, width, "  ", "    ")
    schemas = [path for path in adoption.support_files if path.endswith(".schema.json")]
    yield from (f"Wrote {path}" for path in adoption.support_files if path not in schemas)
    if schemas:
        yield f"Wrote {pluralise(len(schemas), 'schema')} in schemas/"
    if not adoption.governance and not adoption.thresholds:
        yield "Nothing was written."


def _described(threshold: Threshold) -> Iterator[str]:
    floor = "" if threshold.review_floor is None else f", with a review floor of {threshold.review_floor}"
    product = "" if threshold.model.product == UNKNOWN else f"{threshold.model.product}: "
    match_when = threshold.score.match_when
    score = f"a score {'of ' if match_when.inclusive else ''}{match_when.words} {threshold.pass_mark}"
    yield f"{product}{score} is a {threshold.modality} match{floor}"
    if threshold.callers:
        yield f"decided in {join_words(threshold.callers)}"
    for binding in threshold.deployments:
        yield f"bound to `{binding.pass_mark or binding.review_floor or binding.model_version}` in {binding.file}"


def _assumed(adoption: Adoption, width: int) -> Iterator[str]:
    """Each assumption once, with the thresholds that it is about unless that is all of them."""
    about: dict[Assumption, list[str]] = {}
    for draft in filter(None, (adoption.governance, *adoption.thresholds)):
        for assumption in draft.assumptions:
            about.setdefault(assumption, [])
            if draft is not adoption.governance:
                about[assumption].append(draft.document.id)
    if about:
        yield from wrapped("What it could not know is noted at the top of each file. Correct it there:", width)
    for (words, option), ids in about.items():
        whose = f"{join_words(ids)}: " if 0 < len(ids) < len(adoption.thresholds) else ""
        yield from wrapped(f"{whose}{words}{f' ({option})' if option else ''}", width, _ITEM)


def _left(adoption: Adoption, width: int) -> Iterator[str]:
    waiting = [site for group in adoption.waiting.values() for site in group.sites]
    remarks = []
    for site, claimants, governor in site_owners(adoption.after):
        if governor or site in waiting:
            continue
        if claimants:
            remarks.append(f"{place_of(site)} does not always run the policy of {claimants[0].id}; see `agcheck scan`")
        else:
            remarks.append(f"{place_of(site)} {_why_ungoverned(site, adoption)}")
    for file in adoption.after.deployment.unread:
        remarks.append(f"{file.place.file} {file.reason}")
    if remarks:
        yield from wrapped("Still ungoverned or unread:", width)
    for remark in remarks:
        yield from wrapped(remark, width, _ITEM)


def _why_ungoverned(site: Site, adoption: Adoption) -> str:
    if adoption.only_dismisses:
        return "has no threshold; run `agcheck adopt` without --dismiss"
    if site.kind is SiteKind.SCORE:
        return "gives its score to a `Policy` that no threshold lists it for; see `agcheck check`"
    if any(number is not None for number in site.numbers):
        return "is in a file that cannot be bound"
    return f"decides at a value that is not known; run this again with --value {shlex.quote(place_of(site))}=NUMBER"


def _closing(adoption: Adoption, width: int) -> Iterator[str]:
    approve = _approve_command(adoption)
    if adoption.waiting:
        words = "A change cannot adopt itself, so governance must name each threshold under `adopting` first."
        yield from wrapped(f"{words} Merge that alone, then run this command again to draft them.", width)
    elif adoption.thresholds:
        words = "Change no value or matcher call in this pull request. It then merges, though the thresholds lack"
        yield from wrapped(f"{words} evidence; `agcheck audit` lists what they need.", width)
    if approve:
        yield from terminal.next_step(f"an authority approves governance: {approve}", width)
    elif adoption.thresholds:
        yield from terminal.next_step("commit the new files, and open a pull request", width)


def _approve_command(adoption: Adoption) -> str | None:
    """None if governance stands approved. It names the authority where there is only one."""
    index, today = adoption.after.index, adoption.after.today
    governance = index.governance
    assert governance is not None
    if governance.approval and governance.approval.digest == index.digest(governance):
        return None
    active = [authority.name for authority in governance.authorities if authority.active_on(today)]
    command = approve_command(index, governance, by=active[0] if len(active) == 1 else "NAME")
    if Path.cwd().is_relative_to(adoption.root):
        return command
    return f"{command} --root {shlex.quote(os.path.relpath(adoption.root))}"
