"""The sites in the files that are worth parsing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from checker.deployment.config.key_search import KeySearch
from checker.deployment.config.pins import PinSearch
from checker.deployment.scan import idioms, sql
from checker.deployment.scan.arguments import Arguments
from checker.deployment.scan.comparisons import Comparisons, Decision
from checker.deployment.scan.describe import Describer
from checker.deployment.scan.flow import Flow
from checker.deployment.scan.matchers import Matchers, MatcherUse
from checker.deployment.scan.policies import Consultation, consultations_in
from checker.deployment.scan.program import Program
from checker.deployment.scan.resolver import Resolver
from checker.deployment.scan.scopes import Module
from checker.deployment.scan.scores import Provenance, ScoreTracer
from checker.deployment.scan.sites import Certainty, Site, SiteKind
from checker.deployment.scan.survey import Relevance, Survey
from checker.deployment.scan.syntax import Form, SourceError, Syntax, digest
from checker.deployment.scan.values import Evaluator
from checker.deployment.scan.verdicts import is_field, is_verdict_used
from checker.deployment.scan.vocabulary import (
    MATCHING,
    MEASURE,
    OTHER_MEASURES,
    SUBJECTS,
    THRESHOLD,
    fold,
    is_compound,
    words,
)
from checker.documents.vendor import KnownCall, VendorDefault

_SEARCH_LIMITS = (
    "scorethreshold",
    "similaritythreshold",
    "distancethreshold",
    "matchthreshold",
    "maxdistance",
    "minsimilarity",
)
_COMPARED = re.compile(r"(\w{1,60})[\])\"' ]{0,4}[<>]=? *(?:\d*\.\d|\d\d|(\w{1,60}))")


class Finder:
    def __init__(
        self, program: Program, survey: Survey, rows: Sequence[VendorDefault], keys: KeySearch, pins: PinSearch
    ) -> None:
        libraries = frozenset(module.partition(".")[0] for row in rows for call in row.calls for module in call.modules)
        self._program, self._survey = program, survey
        self._resolver = Resolver(program, libraries | {"checker"})
        self._flow = Flow(self._resolver)
        arguments = Arguments(self._resolver, self._flow)
        self._evaluator = Evaluator(self._resolver, keys)
        self._matchers = Matchers(rows, survey, self._resolver, self._flow, arguments)
        self._tracer = ScoreTracer(self._resolver, self._evaluator, self._matchers)
        self._comparisons = Comparisons(survey, self._evaluator, self._tracer, self._matchers)
        self.describer = Describer(survey, self._matchers, arguments, self._evaluator, pins)
        self._uses: dict[tuple[object, ...], MatcherUse] = {}
        self._decisions: list[Decision] = []
        self._consultations: list[Consultation] = []
        self._others: list[Site] = []
        self.faults: dict[str, SourceError] = {}

    def examine(self, file: str) -> None:
        self._resolver.start_file()
        try:
            for module in self._program.modules(file):
                self._examine(module)
        except SourceError as error:
            self.faults[file] = error
        if file in self._program.faults:
            self.faults[file] = self._program.faults[file]

    def _examine(self, module: Module) -> None:
        uses = self._matchers.uses_in(module)
        for use in uses:
            self._uses.setdefault((use.node.scope, use.node.line, use.node.column, use.name), use)
        self._decisions += filter(None, map(self._comparisons.decision_at, module.nodes[Form.COMPARISON]))
        consulted = len(self._consultations)
        self._consultations += consultations_in(module, self._resolver, self._matchers, self._tracer)
        if uses or len(self._consultations) > consulted:
            self.describer.involved.add(module.file)
        self._others += self._verdicts_read(module, uses)
        glance = self._survey.glance(module.file)
        if glance.relevance >= Relevance.MATCHING or (glance.subjects and glance.relevance):
            self._others += self._queries(module)
        if glance.relevance >= Relevance.MATCHING:
            self._others += self._searches(module, uses)
        if line := self._hidden_site(module):
            raise SourceError(f"is not valid {module.language.name} where it may decide a match", line)

    def sites(self) -> list[Site]:
        sites = list(self._others)
        replaced = set()
        for use in self._uses.values():
            self._resolver.start_file()
            try:
                site = self._site_of_use(use)
            except SourceError as error:
                self.faults[use.node.scope.module.file] = error
                continue
            sites += [site] if site else []
            if site is None and use.operation.returns == "verdict":
                replaced.add(use.node)
        for decision in self._decisions:
            self._resolver.start_file()
            try:
                sites += self._sites_of_decision(decision, replaced)
            except SourceError as error:
                self.faults[decision.node.scope.module.file] = error
        return _told_apart(sites)

    def _site_of_use(self, use: MatcherUse) -> Site | None:
        """None if the call decides nothing itself."""
        known = use.operation
        consultations = [each for each in self._consultations if each.use.node is use.node]
        gives_only_scores = known.returns != "verdict" or self.describer.setup_of(use).is_unfiltered
        if not gives_only_scores and known.filters:
            return self.describer.of_call(use, SiteKind.FILTER, consultations)
        is_compared = any(compared.node is use.node for each in self._decisions for compared in each.provenance.scores)
        if not gives_only_scores and not ((consultations or is_compared) and self._leaves_verdict(use, is_compared)):
            return self.describer.of_call(use, SiteKind.VERDICT, [])
        return self.describer.of_call(use, SiteKind.SCORE, consultations) if consultations else None

    def _leaves_verdict(self, use: MatcherUse, is_compared: bool) -> bool:
        """A matcher that rejects nobody by default has no verdict to speak of, until it is given a threshold."""
        known = use.operation
        rejects_nobody = (
            use.row.default is None and isinstance(known, KnownCall) and known.threshold and known.threshold.of_maker
        )
        if rejects_nobody and not self.describer.threshold_of(use).values:
            return True
        return not is_verdict_used(use, self._flow)

    def _sites_of_decision(self, decision: Decision, replaced: set[Syntax]) -> list[Site]:
        limit = decision.limit[0]
        if decision.evaluation.unknown and not decision.evaluation.written and limit.form is not Form.ARITHMETIC:
            uses = self._tracer.trace(limit).thresholds
            if uses and uses[0].operation.returns == "verdict":  # It only repeats the call's verdict.
                return []
            if row := uses[0].row if uses else self._comparisons.vendor_of_limit(limit):
                return [self.describer.at_vendors_threshold(decision, row)]
        stands_for_call = any(use.node in replaced for use in decision.provenance.scores)
        return [self.describer.of_decision(decision, Certainty.KNOWN if stands_for_call else Certainty.LIKELY)]

    def _verdicts_read(self, module: Module, uses: list[MatcherUse]) -> Iterator[Site]:
        """A verdict such as `isIdentical` is read, and no call that gives it is in sight."""
        for row in self._matchers.rows_marked_in(module.file):
            fields = tuple(field for field in row.verdict_fields if is_compound(field))
            if not fields or any(use.row.vendor == row.vendor for use in uses):
                continue
            for name in (name for name in module.mentions if is_field(name, fields)):
                for read in module.mentions[name]:
                    is_read = read.form is Form.MEMBER and read.parts[0].form is not Form.SELF and not read.is_target
                    if is_read and not idioms.is_only_logged(read) and not self._comes_from_call(read):
                        yield self.describer.of_verdict(read, row)

    def _comes_from_call(self, read: Syntax) -> bool:
        calls = [origin.node for origin in self._resolver.origins(read) if origin.node.form is Form.CALL]
        return any(map(self._matchers.use_at, calls))

    def _queries(self, module: Module) -> Iterator[Site]:
        for node, name in sql.comparisons_in(module, self._flow):
            decision = Decision(node, name, node.parts, self._evaluator.evaluate(node.parts), Provenance())
            yield self.describer.of_decision(decision, Certainty.LIKELY)

    def _searches(self, module: Module, uses: list[MatcherUse]) -> Iterator[Site]:
        """A limit that is handed to a library which the catalogue lacks, such as a vector store's `score_threshold`."""
        known = {use.node for use in uses}
        for pair in module.nodes[Form.PAIR]:
            name = fold(pair.text)
            if name not in _SEARCH_LIMITS and name not in ("threshold", "tolerance"):
                continue
            call = next((node for node in list(pair.ancestors())[:2] if node.form is Form.CALL), None)
            if call is None or call in known or self._resolver.relations.callees(call):
                continue
            action = words(call.name)
            is_search = not action.isdisjoint({"search", "query", "rpc"}) and name in _SEARCH_LIMITS
            is_match = pair.parent is call and not action.isdisjoint(MATCHING) and not action.isdisjoint(SUBJECTS)
            if (is_search or is_match) and action.isdisjoint(OTHER_MEASURES) and not call.name[:1].isupper():
                decision = Decision(call, pair.text, pair.parts, self._evaluator.evaluate(pair.parts), Provenance())
                yield self.describer.of_decision(decision, Certainty.LIKELY)

    def _hidden_site(self, module: Module) -> int | None:
        """A line that the grammar could not make out, on which a matcher is named or a score is compared."""
        if not module.broken_lines or self._survey.glance(module.file).relevance < Relevance.MATCHING:
            return None
        functions = {fold(call.function) for row in self._matchers.rows_marked_in(module.file) for call in row.calls}
        called = {(node.parts[0].line, fold(node.name)) for node in module.nodes[Form.CALL]}
        called |= {(node.line, fold(node.text)) for node in module.nodes[Form.FUNCTION]}
        compared = {node.line for node in module.nodes[Form.COMPARISON]}
        lines = module.source.text.split("\n")
        for number in sorted(module.broken_lines):
            line = re.split(r"#|//", "".join(lines[number - 1 : number]))[0]
            names = {fold(name) for name in re.findall(r"[.>:](\w{1,60}) ?\(", line)} & functions
            scores = [found for found in _COMPARED.findall(line) if _may_be_decision(*found)]
            if any((number, name) not in called for name in names) or (scores and number not in compared):
                return module.source.lines[number - 1] if module.source.lines else number
        return None


def _may_be_decision(score: str, limit: str) -> bool:
    is_score = not words(score).isdisjoint(MEASURE | {"score", "confidence"})
    return (is_score and not limit) or not words(limit).isdisjoint(THRESHOLD)


def _told_apart(sites: list[Site]) -> list[Site]:
    """In the order written, and with a digest of its own for each twin in a file."""
    seen: Counter[tuple[str, str]] = Counter()
    distinct = []
    for site in sorted(
        dict.fromkeys(sites), key=lambda site: (site.file, site.place.line, site.place.column, site.name)
    ):
        twins = seen[site.file, site.expression]
        seen[site.file, site.expression] += 1
        distinct.append(replace(site, expression=digest([site.expression, str(twins)])) if twins else site)
    return distinct
