"""The rule catalogue, for `agcheck explain` and for the docs."""

from collections.abc import Iterator, Sequence

from checker.errors import CannotRun
from checker.rules.registry import RULE_OF_CODE, RULES
from checker.rules.rule import Rule
from checker.wording import json_text, suggestion, wrapped


def named(name: str | None) -> list[Rule]:
    """The rule with this id or finding code, or every rule."""
    if name is None:
        return list(RULES.values())
    if rule := RULES.get(name.lower()) or RULE_OF_CODE.get(name.lower()):
        return [rule]
    near = suggestion(name, [*RULES, *RULE_OF_CODE])
    raise CannotRun(f"`{name}` is neither a rule nor a finding's code{near}", "agcheck explain")


def _source(rule: Rule) -> str:
    return f"From: {rule.clause}. {'It can be waived.' if rule.waivable else 'It cannot be waived.'}"


def contents(rules: Sequence[Rule]) -> list[str]:
    return [*(f"{rule.id:<14}{rule.title}" for rule in rules), "  = next: agcheck explain RULE"]


def explanation(rule: Rule, width: int) -> Iterator[str]:
    yield f"{rule.id}: {rule.title}"
    for paragraph in (rule.summary, _source(rule), rule.reading, f"What to do: {rule.remedy}"):
        yield from ("", *wrapped(paragraph, width))
    yield from ("", "Findings")
    column = max(map(len, rule.codes), default=0) + 4
    for code, meaning in rule.codes.items():
        yield from wrapped(meaning, width, f"  {code}".ljust(column))


def as_json(rules: Sequence[Rule]) -> str:
    names = ("id", "title", "clause", "summary", "reading", "remedy", "waivable", "codes")
    return json_text({"format": 1, "rules": [{name: getattr(rule, name) for name in names} for rule in rules]})


def as_markdown(rules: Sequence[Rule]) -> Iterator[str]:
    for rule in rules:
        yield f"## {rule.id}: {rule.title}"
        for paragraph in (f"**{rule.summary}**", _source(rule), rule.reading, f"What to do: {rule.remedy}"):
            yield from ("", *wrapped(paragraph, 120))
        yield from ("", "| Code | Meaning |", "|---|---|")
        for code, meaning in rule.codes.items():
            yield f"| `{code}` | {meaning}{' (operation)' if code in rule.operational else ''} |"
        yield ""
