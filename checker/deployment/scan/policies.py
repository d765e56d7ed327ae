"""Which matchers' scores reach `decide` or `triage` of which `Policy`."""

from collections.abc import Iterator
from typing import NamedTuple

from checker.deployment.scan.matchers import Matchers, MatcherUse
from checker.deployment.scan.resolver import Resolver
from checker.deployment.scan.scopes import Module
from checker.deployment.scan.scores import UNSCALED, ScoreTracer
from checker.deployment.scan.sites import ANY_POLICY
from checker.deployment.scan.syntax import ANY_ITEM, Form, Syntax

_SCORE_PATHS = {"decide": (), "triage": (ANY_ITEM,)}


class Consultation(NamedTuple):
    use: MatcherUse
    policies: frozenset[str]
    depends_on: list[Syntax]
    """The names of the policies, and whatever alters the score."""
    is_altered: bool


def consultations_in(
    module: Module, resolver: Resolver, matchers: Matchers, tracer: ScoreTracer
) -> Iterator[Consultation]:
    for method, path in _SCORE_PATHS.items():
        for mention in module.mentions.get(method, []):
            call = mention.called_by
            if call is None:
                continue
            scores = call.positional[:1] + call.keywords("score", "scores")
            names = _policy_names(mention, resolver, matchers)
            if not scores or not names:
                continue
            policies = frozenset((resolver.text_of(name) if name else None) or ANY_POLICY for name in names)
            provenance = tracer.trace(scores[0], path)
            for use, scalings in provenance.scores.items():
                is_altered = scalings != {UNSCALED}
                depends_on = [*filter(None, names), *([scores[0]] if is_altered else [])]
                yield Consultation(use, policies, depends_on, is_altered)


def _policy_names(method: Syntax, resolver: Resolver, matchers: Matchers) -> list[Syntax | None]:
    """What each `Policy` that has this method was loaded with. None for one that is only declared to be a `Policy`."""
    chains = [chain for chain in matchers.chains(method) if chain.root is Form.IMPORT]
    policies = [chain for chain in chains if chain.names[0].partition(".")[0] == "checker" and "Policy" in chain.names]
    names: list[Syntax | None] = []
    for load in (chain.makers[0] for chain in policies if chain.makers):
        given = load.positional[:1] + load.keywords("name")
        names.append(given[0] if given else None)
    return names or [None] * len(policies)
