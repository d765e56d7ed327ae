"""What is wrong with one site, if it is a given threshold's."""

from decimal import Decimal
from typing import NamedTuple

from checker.deployment import vendors
from checker.deployment.scan.sites import Site, SiteKind, SiteValue
from checker.deployment.standing import asks_policy, number_at, sites_of
from checker.documents.threshold import Threshold
from checker.findings import Code, Finding
from checker.model.callers import default_of
from checker.model.facts import Facts
from checker.rules.builtin.deployment.bound_values import as_default
from checker.rules.builtin.deployment.codes import BAND_HIDDEN, CALL_DIFFERS
from checker.wording import join_words

_SAME_UNITS = 2
"""A policy may state a narrower range than the vendor's, as 0 to 1 for a cosine. Past this factor the unit differs."""


class _Objection(NamedTuple):
    message: str
    remedy: str
    label: str = ""
    code: Code = CALL_DIFFERS


def objection(facts: Facts, site: Site, threshold: Threshold) -> Finding | None:
    found = _other_scores(facts, site, threshold) or _other_decision(facts, site, threshold)
    if found is None:
        return None
    return found.code.finding(
        found.message, found.remedy, site.place, label=found.label, subject=site.identity, threshold=threshold.id
    )


def _other_scores(facts: Facts, site: Site, threshold: Threshold) -> _Objection | None:
    """The right number means something else under another model, metric, direction or scale."""
    model, scale = threshold.model, threshold.score
    named = vendors.models_named(facts.deployment.vendors, site.product or "", model)
    if site.model and named and site.model not in named:
        message = f"`{site.name}` runs the model {site.model}, but the threshold is for {model}"
        return _Objection(message, "choose the policy's model, or validate the new one")
    if not model.has_metric(site.metric):
        message = f"`{site.name}` uses the metric {site.metric}, but the threshold is for {model.metric}"
        return _Objection(message, f"choose {model.metric}, or validate the new metric")
    if site.is_direction_certain and site.higher_is_closer != (scale.match_when.sign > 0):
        kind = "a similarity" if site.higher_is_closer else "a distance"
        message = f"`{site.name}` gives {kind}, but the policy matches a score {scale.match_when.words} its pass mark"
        return _Objection(message, "give this matcher a threshold of its own, or correct the policy's `match_when`")
    if site.scale and not _are_same_units(site.scale[1] - site.scale[0], scale.max - scale.min):
        message = f"`{site.name}` scores from {site.scale[0]} to {site.scale[1]}, "
        message += f"but the policy's scale is {scale.min} to {scale.max}"
        return _Objection(message, "give this matcher a threshold of its own, or correct the policy's `score`")
    return None


def _are_same_units(width: Decimal, other_width: Decimal) -> bool:
    return max(width, other_width) <= _SAME_UNITS * min(width, other_width)


def _other_decision(facts: Facts, site: Site, threshold: Threshold) -> _Objection | None:
    if site.kind is SiteKind.SETTING:  # Its binding holds its value to the policy.
        return None
    if site.kind is SiteKind.SCORE and not asks_policy(site, threshold):
        others = join_words(f"`{name}`" for name in sorted(site.policies))
        message = f"the score of `{site.name}` goes to the policy {others}, and not to this one"
        return _Objection(
            message, f'load `Policy.load("{threshold.id}")`, or list the file under that one\'s `callers`'
        )
    for value in site.values:
        if site.kind is SiteKind.FILTER:
            found = _wrong_filter(facts, site, threshold, value)
        else:
            found = _wrong_value(facts, site, threshold, value)
        if found:
            return found
    return None


def _wrong_value(facts: Facts, site: Site, threshold: Threshold, value: SiteValue) -> _Objection | None:
    """A value that is left out is the business of test 8.8."""
    number = number_at(facts.deployment, threshold, value)
    if value.is_left_out or number == threshold.pass_mark:
        return None
    if (
        number == threshold.floor
        and site.kind is SiteKind.COMPARISON
        and _applies_pass_mark(facts, threshold, site.file)
    ):
        return None
    verb = "is compared with" if site.kind is SiteKind.COMPARISON else "is given"
    message = f"`{site.name}` {verb} {number}, but the policy's pass mark is {threshold.pass_mark}"
    where = _written_at(site, value)
    remedy = f"set it to {threshold.pass_mark} in {where}" if where else f"pass {threshold.pass_mark}"
    return _Objection(message, remedy, _label(facts, site, threshold, number))


def _wrong_filter(facts: Facts, site: Site, threshold: Threshold, value: SiteValue) -> _Objection | None:
    """It must let the whole band through. Something else must then apply the pass mark, unless the filter does."""
    number, floor = number_at(facts.deployment, threshold, value), threshold.floor
    if number is None or threshold.score.match_when.stricter(number, floor):
        cut = default_of(site) if value.is_left_out else number
        message = f"scores in the review band are never seen: `{site.name}` drops results that miss {cut}"
        remedy = f"pass `{site.parameter}={floor}`, the review floor" if site.parameter else "use another function"
        return _Objection(message, remedy, code=BAND_HIDDEN)
    if number == threshold.pass_mark or value.is_left_out:
        return None
    if asks_policy(site, threshold) or _applies_pass_mark(facts, threshold):
        return None
    message = (
        f"`{site.name}` is given {number}, and nothing applies the pass mark, {threshold.pass_mark}, to its results"
    )
    remedy = f"compare each result's score with {threshold.pass_mark}"
    if site.language == "Python":
        remedy += f', or pass it to `Policy.load("{threshold.id}").decide(score)`'
    return _Objection(message, remedy, _label(facts, site, threshold, number))


def _applies_pass_mark(facts: Facts, threshold: Threshold, file: str | None = None) -> bool:
    """Whether some comparison in its callers, or in one of them, is with the pass mark or with an unseen value."""
    for site in sites_of(facts.deployment, threshold):
        if site.kind is SiteKind.COMPARISON and file in (None, site.file):
            numbers = {number_at(facts.deployment, threshold, value) for value in site.values}
            if numbers <= {threshold.pass_mark}:
                return True
    return False


def _written_at(site: Site, value: SiteValue) -> str | None:
    """Where a value is written, if that is not at the site."""
    file, _, line, _ = value.place
    return None if (file, line) == (site.file, site.place.line) else f"{file}, line {line}"


def _label(facts: Facts, site: Site, threshold: Threshold, number: Decimal | None) -> str:
    if site.default and number == site.default.value:
        return f"{number} is {site.default}"
    return as_default(facts, threshold, number)
