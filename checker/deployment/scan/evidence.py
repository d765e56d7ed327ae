"""Whether names show a score to be a match's, where no catalogued matcher is seen to give it."""

from dataclasses import dataclass

from checker.deployment.scan.relations import name_of
from checker.deployment.scan.scores import Provenance
from checker.deployment.scan.survey import Relevance
from checker.deployment.scan.syntax import Form, Syntax
from checker.deployment.scan.vocabulary import (
    COUNTS,
    EMBEDDING,
    GEOMETRY,
    MATCHING,
    MEASURE,
    MEASURING,
    OTHER_MEASURES,
    SCORE,
    SIMILARITY,
    SUBJECTS,
    TEXTS,
    THRESHOLD,
    Words,
    words,
)


def _any(wanted: Words, *groups: Words | set[str]) -> bool:
    return any(not wanted.isdisjoint(group) for group in groups)


@dataclass(frozen=True)
class Evidence:
    score: Syntax
    own: Words
    """The words of the score's name."""
    provenance: Provenance
    limit: Words
    """The words of the fixed value's names."""
    is_constant: bool
    """Whether the fixed value is a fraction, or is named in capitals."""
    library_methods: Words
    """The methods of the matchers that the file names."""

    @property
    def holders(self) -> Words:
        """The score's own words, with those of the objects that it is a field of."""
        names, node = set(self.own), self.score
        while node.form is Form.MEMBER:
            node = node.parts[0]
            names |= words(node.name)
        return frozenset(names)

    @property
    def is_measure(self) -> bool:
        return _any(MEASURE, self.own, self.provenance.names) or _any(MEASURING, self.own, self.provenance.makers)

    @property
    def is_scored(self) -> bool:
        """Whether either side is named for its part."""
        return _any(SCORE | MEASURING, self.own) or _any(THRESHOLD | MEASURE, self.limit)

    @property
    def has_embeddings(self) -> bool:
        provenance = self.provenance
        groups = self.own, provenance.names, provenance.makers, provenance.inputs, self.limit
        return bool(provenance.embeddings) or _any(EMBEDDING, *groups)

    @property
    def names_subject(self) -> bool:
        return _any(SUBJECTS, self.provenance.names, self.provenance.inputs, self.limit, self.surroundings)

    @property
    def surroundings(self) -> Words:
        """The words of the function and the class that the comparison is in."""
        scope = self.score.scope
        return words(name_of(scope.function.node)) | words(scope.owner.node.text if scope.owner else "")

    @property
    def compares_embeddings(self) -> bool:
        return self.is_measure and self.has_embeddings

    def shows_match(self, relevance: Relevance) -> bool:
        provenance = self.provenance
        if _any(OTHER_MEASURES, self.own) or self._is_about_text(relevance):
            return False
        if self.compares_embeddings and (self.is_scored or self.is_constant):
            is_other = _any(OTHER_MEASURES, self.limit) and not _any(SUBJECTS, self.limit)
            return not is_other and not _any(OTHER_MEASURES - {"detection", "live"}, self.holders)
        if _any(OTHER_MEASURES | COUNTS, self.limit) or _any(OTHER_MEASURES, self.holders):
            return False
        if self._is_named_a_match(relevance):
            return True
        if _any(OTHER_MEASURES, provenance.names, provenance.makers):
            return False
        if self.is_measure:
            is_about_places = _any(GEOMETRY | OTHER_MEASURES, self.holders, provenance.names, provenance.inputs)
            return not is_about_places and (self.is_scored or (self.is_constant and relevance >= Relevance.MATCHING))
        if relevance is Relevance.CALLER:
            return _any(SCORE, self.own) or _any(THRESHOLD, self.limit)
        return relevance is Relevance.MATCHING and _any(SCORE, self.own) and self._is_amid_matching()

    def _is_about_text(self, relevance: Relevance) -> bool:
        groups = self.provenance.names, self.provenance.makers, self.provenance.inputs
        return relevance is not Relevance.CALLER and _any(TEXTS, *groups) and not _any(SUBJECTS | {"selfie"}, *groups)

    def _is_named_a_match(self, relevance: Relevance) -> bool:
        """A function such as `recognize` gives the score, or a name such as `MATCH_THRESHOLD` says so."""
        makers = self.provenance.makers
        if not (self.is_scored or (relevance >= Relevance.MATCHING and (self.is_measure or self.is_constant))):
            return False
        if self.is_scored and _any(MATCHING | SIMILARITY, self.holders, self.limit):
            return True
        is_detectors = _any(OTHER_MEASURES, makers, self.provenance.names) and not self.is_measure
        return _any(MATCHING | self.library_methods, makers) and not is_detectors

    def _is_amid_matching(self) -> bool:
        """For a score whose name could be any score's."""
        function = words(name_of(self.score.scope.function.node))
        if _any(OTHER_MEASURES, function):
            return False
        if self.has_embeddings or _any(MEASURE, self.limit):
            return True
        around = self.surroundings if _any(THRESHOLD, self.limit) else function
        return _any(MATCHING, around) and not _any(OTHER_MEASURES, self.provenance.inputs)
