"""What a change does, as before and after, and which of it loosens the rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from checker.changes.change_set import ChangeSet
from checker.changes.deploys import changed_values, fewer_to_people
from checker.documents.base import Approvable
from checker.documents.counts import METRICS
from checker.documents.governance import Authority, Governance
from checker.documents.quantities import spell_duration
from checker.documents.threshold import Threshold
from checker.documents.waiver import Waiver
from checker.findings import Place
from checker.model.case import Case
from checker.wording import percent, ratio_text

NOTHING = "none"


@dataclass(frozen=True)
class Difference:
    threshold: str | None
    what: str
    before: str
    after: str
    loosens: bool = False
    needs_approval_of: Approvable | None = None
    """For a loosening of a once-live threshold: the rationale, which must be approved again."""
    place: Place | None = None


def _text(value: object) -> str:
    return NOTHING if value is None or value == "" else str(value)


def _joined(items: Iterable[object]) -> str:
    return ", ".join(sorted(map(str, items))) or NOTHING


def differences(comparison: ChangeSet) -> list[Difference]:
    """Loosenings first."""
    base, head = comparison.base.index, comparison.head.index
    found = list(_governance(base.governance, head.governance)) if base.governance and head.governance else []
    for threshold in head.all(Threshold):
        before = comparison.before(threshold)
        old, new = Case(comparison.base, before) if before else None, Case(comparison.head, threshold)
        found += _values(comparison, old, new)
        found += _safeguards(comparison, old, new) if old and old.threshold.was_live else ()
    for waiver in head.all(Waiver):
        if (earlier := comparison.before(waiver)) != waiver:
            found.append(Difference(waiver.threshold, f"waiver {waiver.id}", _waived(earlier), _waived(waiver), True))
    for record in head.corrections:
        if comparison.before(record) is None:
            found.append(Difference(None, f"{record.kind} superseded", record.supersedes or "", record.id))
    return sorted((one for one in found if one.before != one.after), key=lambda one: not one.loosens)


def _waived(waiver: Waiver | None) -> str:
    scope = waiver and " ".join(filter(None, (waiver.code, waiver.attribute, waiver.group)))
    return f"{scope} through {waiver.expires}" if waiver else NOTHING


def _office(authority: Authority | None) -> str:
    if authority is None:
        return NOTHING
    keys = (f"key ...{key.split()[:2][-1][-8:]}" for key in authority.keys)
    return ", ".join([authority.role, *([f"until {authority.until}"] if authority.until else []), *keys])


def _governance(before: Governance, after: Governance) -> Iterator[Difference]:
    for metric in METRICS:
        old, new = (getattr(side.max_disparity, metric) for side in (before, after))
        yield Difference(None, f"{metric.upper()} disparity limit", ratio_text(old), ratio_text(new), new > old)
        old, new = (getattr(side.negligible_rate, metric, None) for side in (before, after))
        looser = new is not None and (old is None or new.value > old.value)
        yield Difference(None, f"negligible {metric.upper()}", _text(old), _text(new), looser)
    yield Difference(None, "sector", before.sector, after.sector, after.sector != "law-enforcement")
    for name in ("profiles", "adopting", "exclude"):
        old, new = (set(getattr(side, name)) for side in (before, after))
        yield Difference(None, name, _joined(old), _joined(new), bool(old - new if name == "profiles" else new - old))
    old, new = ({row.product for row in side.vendors} for side in (before, after))
    yield Difference(None, "vendors", _joined(old), _joined(new), bool(old - new))
    for name in dict.fromkeys(listed.name for side in (before, after) for listed in side.authorities):
        was, now = before.authority(name), after.authority(name)
        old, new = _office(was), _office(now)
        yield Difference(None, f"authority {name}", old, new, now is not None and (now.until is None or was is None))


def _values(comparison: ChangeSet, old: Case | None, new: Case) -> Iterator[Difference]:
    before, after = old.threshold if old else None, new.threshold
    if before is not after:
        narrower = before is not None and before.was_live and fewer_to_people(before, after)
        for name in ("status", "model", "pass_mark", "review_floor", "review_all"):
            was, now = getattr(before, name, None), getattr(after, name)
            looser = narrower and name in ("review_floor", "review_all")
            if name == "pass_mark" and before and before.was_live and before.model.key == after.model.key:
                looser = after.score.match_when.stricter(was, now)
            if was != now and (was or now is not False):
                yield Difference(after.id, name.replace("_", " "), _text(was), _text(now), looser)
        if before and before.fallback != after.fallback:
            yield _fallback(before, after)
        if before and before.score != after.score:
            scales = (f"{t.score.min} to {t.score.max}, match {t.score.match_when.words}" for t in (before, after))
            yield Difference(after.id, "scale", next(scales), next(scales))
        if before and before.always_review_when != after.always_review_when:
            tested = (_joined(name for name, keys in t.context_keys() if len(keys) > 2) for t in (before, after))
            yield Difference(after.id, "always reviewed by", next(tested), f"{next(tested)} (changed)", narrower)
    for value in changed_values(comparison, after):
        earlier = (v for v in comparison.bound_before[after.id] if (v.file, v.key) == (value.file, value.key))
        was = _joined(v.value for v in earlier if v.value)
        stricter, policy = after.score.match_when.stricter, before or after
        looser = value.number is not None and (
            (value.role == "pass_mark" and stricter(policy.pass_mark, value.number))
            or (value.role == "review_floor" and stricter(value.number, policy.floor))
        )
        yield Difference(after.id, f"{value.key} in {value.file}", was, value.value or value.detail, looser)
    if [a.validation for a in new.current] != [a.validation for a in (old.current if old else ())]:
        for metric in METRICS:
            rates = (
                _joined(percent(r.rate) for a in (c.current if c else ()) if (r := a.overall(metric)))
                for c in (old, new)
            )
            yield Difference(after.id, after.metric_name(metric), next(rates), next(rates))


def _fallback(before: Threshold, after: Threshold) -> Difference:
    """Within what test 8.7 allows, a weaker fallback is shown, and needs no approval."""
    old, new = before.fallback, after.fallback
    texts = (
        f"{_joined(m.name for m in one.methods)} after {one.after_failures}" if one else NOTHING for one in (old, new)
    )
    weaker = old is not None and (
        new is None or new.after_failures > old.after_failures or not set(old.methods) <= set(new.methods)
    )
    return Difference(after.id, "fallback", next(texts), next(texts), weaker)


def _safeguards(comparison: ChangeSet, old: Case, new: Case) -> Iterator[Difference]:
    """What only a new approval of the rationale may loosen, whatever the threshold's status."""

    def difference(what: str, before: str, after: str, loosens: bool, place: Place) -> Difference:
        return Difference(new.id, what, before, after, loosens, new.rationale if loosens else None, place)

    before, after = old.threshold, new.threshold
    if old.rationale and new.rationale and old.rationale is not new.rationale:
        for metric in METRICS:
            name, was, now = after.metric_name(metric), old.target(metric), new.target(metric)
            looser = was is not None and (now is None or now.value > was.value)
            if was != now:
                yield difference(
                    f"{name} target", _text(was), _text(now), looser, new.at(new.rationale, "targets", metric)
                )
            limits = [getattr(side.max_disparity, metric, None) for side in (old.rationale, new.rationale)]
            looser = limits[0] is not None and (limits[1] is None or Fraction(limits[1]) > limits[0])
            place = new.at(new.rationale, "max_disparity")
            yield difference(f"{name} disparity limit", _text(limits[0]), _text(limits[1]), looser, place)
    if before is after:
        return
    if before.population and before.population != after.population:
        kept = new.population.shares if new.population else {}
        dropped = [old.group_name(key) for key in (old.population.shares if old.population else ()) if key not in kept]
        without = f", without {_joined(dropped)}" if dropped else ""
        yield difference(
            "population", before.population, _text(after.population) + without, True, new.locate("population")
        )
    for key, what in (("escalation", "time to escalate"), ("recalibration", "time to review")):
        was, now = (getattr(getattr(side, key), "within", None) for side in (before, after))
        times = (_text(time and spell_duration(time)) for time in (was, now))
        yield difference(
            what, next(times), next(times), was is not None and (now is None or now > was), new.locate(key)
        )
    if before.indicators != after.indicators:
        fewer = after.indicators is not None and not set(before.indicators or ("all",)) <= set(after.indicators)
        shown = (_joined(side.indicators or ("all",)) for side in (before, after))
        yield difference("indicators", next(shown), next(shown), fewer, new.locate("indicators"))
    still = {(value.file, value.key) for value in comparison.head.deployment.bound if value.threshold == after.id}
    for value in comparison.bound_after.get(after.id, []):
        if (value.file, value.key) not in still and (value.state != "missing" or after.status == "production"):
            yield difference("binding", f"{value.key} in {value.file}", NOTHING, True, new.locate("deployments"))
    if added := set(after.callers) - set(before.callers):
        yield difference(
            "callers", _joined(before.callers), _joined(added | set(before.callers)), True, new.locate("callers")
        )
    excluded = [{pattern for binding in side.deployments for pattern in binding.exclude} for side in (before, after)]
    yield difference(
        "excluded files",
        _joined(excluded[0]),
        _joined(excluded[1]),
        not excluded[1] <= excluded[0],
        new.locate("deployments"),
    )
    switches = [{(b.file, b.enabled) for b in side.deployments if b.enabled} for side in (before, after)]
    for file, key in switches[1] - switches[0]:
        yield difference("off switch", NOTHING, f"{key} in {file}", True, new.locate("deployments"))
