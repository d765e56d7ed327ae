"""Giving findings their lines and quotes, and their order. Only files with findings are read again."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from checker.documents import yaml_reader
from checker.findings import Finding, Place
from checker.repository.loading import is_document
from checker.repository.tree import Tree, Unreadable
from checker.rules.registry import RULES

MAX_QUOTE_LENGTH = 2000

_RULE_ORDER = ("documents", "merge", *RULES)
"""These two come first, since their findings are often the cause of the others."""


def with_locations(findings: Iterable[Finding], tree: Tree) -> tuple[Finding, ...]:
    @cache
    def text(file: str) -> str:
        try:
            return yaml_reader.decode(tree.read(file, yaml_reader.MAX_BYTES))
        except (Unreadable, yaml_reader.YamlError):
            return ""

    @cache
    def positions(file: str) -> yaml_reader.Positions | None:
        try:
            return yaml_reader.Positions(text(file))
        except yaml_reader.YamlError:
            return None

    def located(finding: Finding) -> Finding:
        file, keys, line, column = finding.place
        if not line:
            in_file = positions(file)
            line, column = in_file.of(keys) if in_file else (1, 1)
        # Configuration and code may hold secrets beside a threshold, so only their rules may quote them.
        quote = yaml_reader.source_line(text(file), line)[:MAX_QUOTE_LENGTH] if is_document(file) else finding.quote
        return replace(finding, place=Place(file, keys, line, max(column, 1)), quote=quote)

    return tuple(sorted(map(located, dict.fromkeys(findings)), key=_order))


def _order(finding: Finding) -> tuple[bool, int, str, int, str, int]:
    """What blocks comes first, then the worst."""
    return (
        not finding.blocking,
        finding.outcome.rank,
        finding.threshold or "",
        _RULE_ORDER.index(finding.rule),
        finding.place.file,
        finding.place.line,
    )
