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

    def place(finding: Finding) -> Finding:
        file, keys, line, column = finding.place
        if not line:
            line, column = found.of(keys) if (found := positions(file)) else (1, 1)
        # Configuration and code may hold secrets beside a threshold, so only their rules may quote them.
        quote = yaml_reader.source_line(text(file), line)[:MAX_QUOTE_LENGTH] if is_document(file) else finding.quote
        return replace(finding, place=Place(file, keys, line, max(column, 1)), quote=quote)

    order = {rule: position for position, rule in enumerate(("documents", "merge", *RULES))} | {
        "documents": 0,
        "merge": 1,
    }
    return tuple(
        sorted(
            map(place, dict.fromkeys(findings)),
            key=lambda f: (
                not f.blocking,
                f.outcome.rank,
                f.threshold or "",
                order[f.rule],
                f.place.file,
                f.place.line,
            ),
        )
    )
