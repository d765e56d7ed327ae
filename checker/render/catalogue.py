"""The rule catalogue, for `agcheck explain` and for the docs."""

from collections.abc import Iterator, Sequence

from checker.errors import CannotRun
from checker.render.terminal import NEXT
from checker.rules.registry import CODES, RULES
from checker.rules.rule import Rule
from checker.wording import json_text, suggestion, wrapped


def named(name: str | None) -> list[Rule]:
    """The rule with this id or finding code, or every rule."""
    if name is None:
        return list(RULES.values())
    if name.lower() in RULES:
        return [RULES[name.lower()]]
    if name.lower() in CODES:
        return [RULES[CODES[name.lower()].rule]]
    near = suggestion(name, [*RULES, *CODES])
    raise CannotRun(f"`{name}` is neither a rule nor a finding's code{near}", "agcheck explain")


def _source(rule: Rule) -> str:
    return f"From: {rule.clause}. {'It can be waived.' if rule.waivable else 'It cannot be waived.'}"


def contents(rules: Sequence[Rule]) -> list[str]:
    return [*(f"{rule.id:<14}{rule.title}" for rule in rules), f"{NEXT}agcheck explain RULE"]


def explanation(rule: Rule, width: int) -> Iterator[str]:
    yield f"{rule.id}: {rule.title}"
    for paragraph in (rule.summary, _source(rule), rule.reading, f"What to do: {rule.remedy}"):
        yield from ("", *wrapped(paragraph, width))
    yield from ("", "Findings")
    column = max(len(code.name) for code in rule.codes) + 4
    for code in rule.codes:
        yield from wrapped(code.meaning, width, f"  {code}".ljust(column))


def as_json(rules: Sequence[Rule]) -> str:
    return json_text({"format": 1, "rules": [_as_data(rule) for rule in rules]})


def _as_data(rule: Rule) -> dict[str, object]:
    names = ("id", "title", "clause", "summary", "reading", "remedy", "waivable")
    return {name: getattr(rule, name) for name in names} | {"codes": {code.name: code.meaning for code in rule.codes}}


def as_markdown(rules: Sequence[Rule]) -> Iterator[str]:
    for rule in rules:
        yield f"## {rule.id}: {rule.title}"
        for paragraph in (f"**{rule.summary}**", _source(rule), rule.reading, f"What to do: {rule.remedy}"):
            yield from ("", *wrapped(paragraph, 120))
        yield from ("", "| Code | Category | Meaning |", "|---|---|---|")
        for code in rule.codes:
            yield f"| `{code}` | {code.category} | {code.meaning} |"
        yield ""
