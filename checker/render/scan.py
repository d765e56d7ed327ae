"""The result of `scan`, for a person and for a program. Neither holds a line of source."""

import shlex
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from checker.documents.quantities import plain
from checker.render import coverage
from checker.render.terminal import StyledLine, hanging, next_step, paint, styled
from checker.report.coverage import Dismissed, UnreadFile
from checker.report.scan import ScannedSite, ScannedValue, ScanReport
from checker.wording import join_words, json_text, pluralise, printable, wrapped

_BLANK = StyledLine("")
_VERBS = {
    "verdict": "decides at",
    "filter": "drops results that miss",
    "comparison": "is compared with",
    "setting": "is set to",
}


def as_text(report: ScanReport, width: int, colour: bool) -> str:
    return paint(_lines(report, width), colour)


def _lines(report: ScanReport, width: int) -> Iterator[StyledLine]:
    for site in report.sites:
        yield from _site(site, width)
    for dismissed in report.coverage.dismissed:
        yield from _dismissed(dismissed, width)
    for file in report.coverage.unread:
        yield from _unread(file, width)
    for sentence in (coverage.sentence(report.coverage), *report.notes):
        yield from styled(wrapped(sentence, width))
    yield from styled(wrapped(_verdict(report), width), "bold green" if report.passed else "bold red")
    for step in _next_steps(report):
        yield from styled(next_step(step, width), "cyan")


def _site(site: ScannedSite, width: int) -> Iterator[StyledLine]:
    level, style = ("governed", "bold green") if site.governed_by else ("ungoverned", "bold red")
    yield from styled(hanging(f"{level}[{site.certainty}] {_headline(site)}", width), style)
    yield StyledLine(f" --> {printable(site.file)}:{site.line}:{site.column}")
    for label, words in _details(site):
        yield from styled(wrapped(words, width, f"  = {label}: "))
    yield _BLANK


def _headline(site: ScannedSite) -> str:
    if site.kind not in _VERBS:
        return f"the score of `{site.name}` goes to `Policy`"
    numbers = list(dict.fromkeys(_number(value) for value in site.values))
    if not site.is_followed and not numbers:
        numbers = ["a value that cannot be followed"]
    headline = f"`{site.name}` {_VERBS[site.kind]} {join_words(numbers, 'or')}"
    if site.is_at_default:
        return f"{headline}, the vendor's default" if len(numbers) == 1 else f"{headline}; one is the vendor's default"
    return headline


def _number(value: ScannedValue) -> str:
    return "an unknown value" if value.number is None else plain(value.number)


def _details(site: ScannedSite) -> Iterator[tuple[str, str]]:
    yield "matcher", _matcher(site)
    for value in site.values:
        yield "value", _origin(site, value)
    if site.values and not site.is_followed:
        yield "value", "it may also depend on something that cannot be followed"
    if site.default is not None and site.values and not site.is_at_default:
        yield "default", f"not in force; {site.default_name} is {plain(site.default)}"
    if site.governed_by:
        yield "governed by", site.governed_by
    elif site.claimed_by:
        yield "listed by", f"{site.claimed_by}; {site.objection}"


def _matcher(site: ScannedSite) -> str:
    if site.matcher is None:
        return f"not in the catalogue; this looks like a {site.modality or 'face or voice'} match"
    choices = [choice for choice in (site.model, site.metric) if choice and choice not in site.matcher]
    return f"{site.matcher} ({', '.join(choices)})" if choices else site.matcher


def _origin(site: ScannedSite, value: ScannedValue) -> str:
    default = site.default_name or "the vendor's default"
    if value.is_left_out:
        return f"none is given, so {default} applies"
    key = f" by `{value.key}`" if value.key else ""
    origin = f"{_number(value)}, set{key} at {value.file}:{value.line}"
    return f"{origin}; it is {default}" if value.is_default else origin


def _dismissed(entry: Dismissed, width: int) -> Iterator[StyledLine]:
    yield from styled(hanging(f"dismissed: {entry.reason}", width), "bold")
    yield StyledLine(f" --> {printable(entry.file)}:{entry.line or 1}")
    yield _BLANK


def _unread(entry: UnreadFile, width: int) -> Iterator[StyledLine]:
    what = "this file may decide a match" if entry.may_decide else "this file shows no sign of a threshold"
    yield from styled(hanging(f"unread: {what}, but it {entry.reason}", width), "bold magenta")
    yield StyledLine(f" --> {printable(entry.file)}:{entry.line}")
    yield _BLANK


def _verdict(report: ScanReport) -> str:
    seen = report.coverage
    parts = []
    if seen.ungoverned:
        parts.append(f"{pluralise(seen.ungoverned, 'decision is', 'decisions are')} ungoverned")
    elif report.sites:
        parts.append("Every decision that was found is governed")
    else:
        parts.append("Nothing that was read needs a threshold")
    if at_default := sum(site.is_at_default for site in report.sites):
        parts.append(f"{pluralise(at_default, 'runs', 'run')} at a vendor's default")
    if seen.unseen_files:
        parts.append(f"{pluralise(seen.unseen_files, 'file')} could not be read")
    return f"{'; '.join(parts)}."


def _next_steps(report: ScanReport) -> Iterator[str]:
    root = "" if report.root == "." else f" --root {shlex.quote(report.root)}"
    adopt = f"agcheck adopt{root}" + ("" if report.has_governance else " --organisation NAME --authority NAME")
    unclaimed = [site for site in report.sites if not site.governed_by and not site.claimed_by]
    if unclaimed:
        yield f"put what runs today under policy: {adopt}"
    if any(site.may_be_dismissed for site in unclaimed):
        yield "if a likely site decides no match, add `--dismiss FILE:LINE --reason WHY` to that command"
    if any(file.may_decide for file in report.coverage.unread):
        yield f"make each unread file readable; if it decides no match: {adopt} --dismiss FILE --reason WHY"
    if report.has_governance and not unclaimed:
        yield f"see whether the thresholds meet the standard: agcheck check{root}"


def as_json(report: ScanReport) -> str:
    sites = [_site_data(site) for site in report.sites]
    about = {"format": 1, "command": "scan"}
    return json_text({**about, "sites": sites, **coverage.as_data(report.coverage), "notes": list(report.notes)})


def _site_data(site: ScannedSite) -> dict[str, Any]:
    values = [_value_data(value) for value in site.values]
    return {
        "file": site.file,
        "line": site.line,
        "column": site.column,
        "language": site.language,
        "matcher": site.matcher,
        "certainty": site.certainty,
        "kind": site.kind,
        "name": site.name,
        "value": values[0]["value"] if values else None,
        "value_at": values[0]["at"] if values else None,
        "values": values,
        "followed": site.is_followed,
        "vendor_default": site.is_at_default,
        "default": _json_number(site.default),
        "modality": site.modality,
        "model": site.model,
        "metric": site.metric,
        "higher_is_closer": site.higher_is_closer,
        "policies": list(site.policies),
        "governed_by": site.governed_by,
        "listed_by": site.claimed_by,
        "objection": site.objection,
    }


def _value_data(value: ScannedValue) -> dict[str, Any]:
    return {
        "value": _json_number(value.number),
        "at": f"{value.file}:{value.line}",
        "key": value.key,
        "left_out": value.is_left_out,
        "vendor_default": value.is_default,
    }


def _json_number(number: Decimal | None) -> int | float | None:
    if number is None:
        return None
    return int(number) if number == number.to_integral_value() else float(number)
