"""Which comparisons decide a match: those of a score with a fixed value, in code about faces or voices."""

from decimal import Decimal
from typing import NamedTuple

from checker.deployment.config.key_names import word_set
from checker.deployment.scan import idioms
from checker.deployment.scan.evidence import Evidence
from checker.deployment.scan.grades import is_grading
from checker.deployment.scan.matchers import Matchers
from checker.deployment.scan.scores import UNSCALED, Provenance, Scaling, ScoreTracer
from checker.deployment.scan.survey import Relevance, Survey
from checker.deployment.scan.syntax import Form, Role, Syntax, is_item, spelling
from checker.deployment.scan.values import Evaluation, Evaluator
from checker.deployment.scan.verdicts import is_field
from checker.deployment.scan.vocabulary import (
    COUNTS,
    DISTANCE,
    EMBEDDING,
    MEASURE,
    MEASURING,
    OTHER_MEASURES,
    RECOGNITION,
    SCORE,
    SIMILARITY,
    THRESHOLD,
    Words,
    fold,
    words,
)
from checker.documents.vendor import VendorDefault

_TINY = Decimal("0.0001")
_WRAPPERS = idioms.CONVERSIONS | idioms.PICKS | {"abs", "round", "mean", "average", "int"}
_IDENTICAL = Decimal("0.999")
_LARGE = Decimal(100)
_SIZES = word_set("len length size count shape width height")
_POINTS = word_set("x y point landmark eye mouth lip nose")
_CONTROLS = word_set("spin spinbox slider trackbar seekbar")
_LEAVES = (Form.NUMBER, Form.TEXT, Form.NULL, Form.FLAG)


class Decision(NamedTuple):
    node: Syntax
    name: str
    """The score's."""
    limit: list[Syntax]
    evaluation: Evaluation
    provenance: Provenance
    scaling: Scaling = UNSCALED
    """What the comparison itself does to the score."""

    @property
    def higher_is_closer(self) -> bool | None:
        """As far as names tell."""
        for names in (words(self.name), self.provenance.names, self.provenance.makers):
            if not DISTANCE.isdisjoint(names):
                return False
            if not (SIMILARITY | {"dot", "inner"}).isdisjoint(names):
                return True
        return None


def label_of(node: Syntax) -> str:
    """The name that says most about an expression: `distance` in `float(result["distance"][0])`."""
    while True:
        if node.form is Form.CALL and fold(node.name) in idioms.LOOKUPS and node.positional:
            key = node.positional[0]
            if key.form is Form.TEXT:
                return key.text
        if node.form is Form.CALL and node.name == "length" and any(part.text == "-" for part in node.arguments):
            return "norm"
        if node.form is Form.CALL and fold(node.name) in _WRAPPERS and (node.positional or node.receiver):
            is_method = node.receiver is not None and (not node.positional or fold(node.name) in ("get", "at"))
            node = node.receiver if node.receiver and is_method else node.positional[0]
        elif node.form is Form.MEMBER and (is_item(node.text) or node.text in ("value", "current", "iloc", "values")):
            node = node.parts[0]
        elif node.form in (Form.FALLBACK, Form.ARITHMETIC, Form.ASSIGNMENT):
            node = next((part for part in node.parts if part.form not in _LEAVES), node.parts[0])
        else:
            return node.name


def _words_in(node: Syntax) -> Words:
    return frozenset().union(*(words(part.text) for part in node.walk() if part.form in (Form.NAME, Form.MEMBER)))


class Comparisons:
    def __init__(self, survey: Survey, evaluator: Evaluator, tracer: ScoreTracer, matchers: Matchers) -> None:
        self._matchers = matchers
        self._survey, self._evaluator, self._tracer = survey, evaluator, tracer

    def decision_at(self, comparison: Syntax) -> Decision | None:
        if idioms.is_only_logged(comparison) or idioms.only_guards_a_log(comparison):
            return None
        left, right = comparison.parts
        is_reversed = _fixedness(left) > _fixedness(right)
        score, limit = (right, left) if is_reversed else (left, right)
        decision = self._decision(comparison, score, limit)
        if decision is None and _fixedness(left) == _fixedness(right):
            return self._decision(comparison, limit, score)
        return decision

    def _decision(self, comparison: Syntax, score: Syntax, limit: Syntax) -> Decision | None:
        name = label_of(score)
        own, relevance = words(name), self._survey.relevance(comparison.scope.module.file)
        if score.form in _LEAVES or limit.form in (Form.NULL, Form.FLAG) or _is_range_check(comparison, own, limit):
            return None
        is_named_for_it = _is_worth_tracing(own, limit, relevance)
        if not is_named_for_it and not self._may_be_catalogued(score, own, limit):
            return None
        provenance = self._tracer.trace(score)
        if provenance.scores and _is_between_points(provenance):
            return None
        if not provenance.scores and not self.vendor_of_limit(limit):
            evidence = self._evidence(score, own, provenance, limit)
            if (
                not is_named_for_it
                or not self._is_near_matching(evidence, relevance)
                or not evidence.shows_match(relevance)
                or (relevance is not Relevance.CALLER and _decides_nothing(comparison, own, limit))
            ):
                return None
        evaluation = self._evaluator.evaluate([limit])
        if _is_running_best(score, evaluation):
            # One that starts at a fraction, and not at an end of the scale, lets nothing worse through.
            starts = [written for written in evaluation.written if written.number and abs(written.number % 1) > _TINY]
            if not starts or any(abs(number) > _LARGE for number in evaluation.numbers):
                return None
            evaluation = Evaluation(starts)
        elif not self._is_fixed(limit, evaluation, provenance, relevance):
            return None
        return Decision(comparison, name, [limit], evaluation, provenance, self._scaling_of(score))

    def _evidence(self, score: Syntax, own: Words, provenance: Provenance, limit: Syntax) -> Evidence:
        rows = self._matchers.rows_marked_in(score.scope.module.file)
        functions = frozenset(fold(call.function) for row in rows for call in row.calls if call.made_by)
        is_fraction = limit.form is Form.NUMBER and limit.role is not Role.WHOLE
        is_constant = is_fraction or label_of(limit).isupper()
        return Evidence(score, own, provenance, _words_in(limit) | self._tracer.names_of(limit), is_constant, functions)

    def _may_be_catalogued(self, score: Syntax, own: Words, limit: Syntax) -> bool:
        """A matcher's score is one whatever it is called, but a size is none."""
        file = score.scope.module.file
        if not own.isdisjoint(_SIZES) or not _fixedness(limit):
            return False
        return bool(self._survey.glance(file).marks or self._survey.marks_near(file))

    def vendor_of_limit(self, limit: Syntax) -> VendorDefault | None:
        """The matcher whose own threshold a limit is, as a field of a reply that could not be traced to its request."""
        rows = [row for row in self._matchers.rows_marked_in(limit.scope.module.file) if row.threshold_fields]
        fields = self._tracer.fields_of(limit) if rows else []
        plural = [field for field in fields if field.endswith("s")]  # Any application has a field `threshold`.
        return next((row for row in rows if any(is_field(field, row.threshold_fields) for field in plural)), None)

    def _scaling_of(self, score: Syntax) -> Scaling:
        scaling: Scaling | None = UNSCALED
        while scaling and score.form is Form.ARITHMETIC:
            constants = [self._tracer.constant(part) for part in score.parts]
            if constants.count(None) != 1:
                break
            at = constants.index(None)
            scaling, score = scaling.of(score.text, constants[1 - at] or Decimal(0), at == 1), score.parts[at]
        return scaling or UNSCALED

    def _is_fixed(self, limit: Syntax, evaluation: Evaluation, provenance: Provenance, relevance: Relevance) -> bool:
        """A running best, or another score, is no fixed value."""
        is_named_fixed = _fixedness(limit) > 0
        if evaluation.is_followed:
            return any(is_named_fixed or abs(number) > _TINY for number in evaluation.numbers)
        if not words(label_of(limit)).isdisjoint(THRESHOLD):
            return True
        other = self._tracer.trace(limit)
        if other.thresholds or self.vendor_of_limit(limit):
            return True
        if other.scores or not provenance.origins.isdisjoint(other.origins):
            return False
        if is_named_fixed or evaluation.reads_settings or not (_words_in(limit) | other.names).isdisjoint(THRESHOLD):
            return True
        is_score = not (words(label_of(limit)) | other.makers).isdisjoint(MEASURING | SCORE)
        starts_fixed = any(_TINY < number < _LARGE for number in evaluation.numbers) and other.makers.isdisjoint(
            MEASURING
        )
        is_set_by_user = starts_fixed or not other.makers.isdisjoint(_CONTROLS)
        is_sure = bool(provenance.scores) or relevance is Relevance.CALLER
        return is_set_by_user or (is_sure and not is_score)

    def _is_near_matching(self, evidence: Evidence, relevance: Relevance) -> bool:
        """A file that does not itself speak of matching needs a score from one that does, or telling names."""
        if relevance >= Relevance.MATCHING:
            return True
        if any(self._survey.glance(file).relevance >= Relevance.MATCHING for file in evidence.provenance.files):
            return True
        is_telling = evidence.compares_embeddings or (
            evidence.is_measure and not evidence.limit.isdisjoint(RECOGNITION)
        )
        file = evidence.score.scope.module.file
        is_called_from_there = any(
            self._survey.glance(other).relevance >= Relevance.MATCHING for other in evidence.provenance.input_files
        )
        if not self._survey.linked_to(file) and "face" not in self._survey.glance(file).subjects:
            is_telling &= evidence.names_subject  # Much code that speaks with a voice searches embeddings of text.
        return (is_telling or (is_called_from_there and evidence.is_measure)) and words(file[-100:]).isdisjoint(
            OTHER_MEASURES
        )


def _decides_nothing(comparison: Syntax, own: Words, limit: Syntax) -> bool:
    """A cosine that must be all but 1 checks that two builds of a model agree. No two samples are so alike."""
    is_near_one = limit.form is Form.NUMBER and _IDENTICAL <= Decimal(limit.text) < 1
    return (is_near_one and not own.isdisjoint({"cos", "cosine"})) or is_grading(comparison)


def _is_running_best(score: Syntax, limit: Evaluation) -> bool:
    return any(spelling(node) == spelling(score) for node in limit.trail.definitions)


def _is_between_points(provenance: Provenance) -> bool:
    """A library's distance function measures between landmarks too."""
    calls = [use.node for use in provenance.scores if use.operation.returns == "score"]
    names = frozenset().union(*(_words_in(argument) for call in calls for argument in call.arguments))
    return len(calls) == len(provenance.scores) and not names.isdisjoint(_POINTS) and names.isdisjoint(EMBEDDING)


def _fixedness(side: Syntax) -> int:
    """How much a side looks like the fixed value."""
    if side.form is Form.NUMBER:
        return 3
    name = label_of(side)
    if not words(name).isdisjoint(THRESHOLD):
        return 2
    return int(name.isupper() and len(name) > 1)


def _is_worth_tracing(own: Words, limit: Syntax, relevance: Relevance) -> bool:
    if not own.isdisjoint(COUNTS | THRESHOLD):
        return False
    limit_name = words(label_of(limit))
    if not own.isdisjoint(MEASURING | SCORE) or not limit_name.isdisjoint(THRESHOLD | MEASURE | SCORE):
        return True
    return relevance >= Relevance.MATCHING and limit_name.isdisjoint(COUNTS)


def _is_range_check(comparison: Syntax, own: Words, limit: Syntax) -> bool:
    if limit.form is not Form.NUMBER:
        return False
    number = Decimal(limit.text)
    if abs(number) <= _TINY or number == -1:
        return True
    if _is_clamp(comparison, limit) or (number in (1, 2, 100) and _has_lower_bound(comparison)):
        return True
    if number == 1:
        return not own.isdisjoint(SIMILARITY) or (own.isdisjoint(DISTANCE | {"norm"}) and limit.role is Role.WHOLE)
    return number == 100 and not own.isdisjoint(SIMILARITY)


def _has_lower_bound(comparison: Syntax) -> bool:
    """As in `0 <= score <= 1`."""
    parent = comparison.parent
    if parent is None or parent.form not in (Form.BOTH, Form.FALLBACK):
        return False
    others = [part for part in parent.parts if part is not comparison and part.form is Form.COMPARISON]
    sides = {spelling(side) for side in comparison.parts}
    bounds = [
        other for other in others if any(side.form is Form.NUMBER and side.text in ("0", "-1") for side in other.parts)
    ]
    return any(spelling(side) in sides for bound in bounds for side in bound.parts)


def _is_clamp(comparison: Syntax, limit: Syntax) -> bool:
    """As in `if score > 1: score = 1`, and `score > 1 ? 1 : score`."""
    parent = comparison.parent
    if parent is None or parent.form is not Form.CHOICE or len(parent.parts) < 2:
        return False
    score = next(part for part in comparison.parts if part is not limit)
    written = {spelling(node) for branch in parent.parts[1:] for node in _operands(branch)}
    return written == {spelling(score), spelling(limit)}


def _operands(branch: Syntax) -> list[Syntax]:
    while branch.form is Form.BLOCK and len(branch.parts) == 1:
        branch = branch.parts[0]
    return branch.parts if branch.form is Form.ASSIGNMENT else [branch]
