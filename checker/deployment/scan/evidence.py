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
        return _any(MEASURE, self.own, self.provenance.names) or _any(MEASURING, self.provenance.makers)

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
    def compares_embeddings(self) -> bool:
        return self.is_measure and self.has_embeddings

    @property
    def is_matched(self) -> bool:
        """Whether a function such as `recognize` gives the score, or a name such as `MATCH_THRESHOLD` says so."""
        return _any(MATCHING, self.provenance.makers) or _any(MATCHING | SIMILARITY, self.holders, self.limit)

    def shows_match(self, relevance: Relevance) -> bool:
        provenance = self.provenance
        if _any(OTHER_MEASURES, self.own):
            return False
        if self.compares_embeddings and self.is_scored:
            is_other = _any(OTHER_MEASURES, self.limit) and not _any(SUBJECTS, self.limit)
            return not is_other and not _any(OTHER_MEASURES - {"detection", "live"}, self.holders)
        if _any(OTHER_MEASURES | COUNTS, self.limit) or _any(OTHER_MEASURES, self.holders):
            return False
        if self.is_matched and (self.is_scored or (self.is_measure and relevance >= Relevance.MATCHING)):
            return True
        if _any(OTHER_MEASURES, provenance.names, provenance.makers):
            return False
        if self.is_measure:
            is_about_places = _any(GEOMETRY | OTHER_MEASURES, self.holders, provenance.names, provenance.inputs)
            return self.is_scored and not is_about_places
        if relevance is Relevance.CALLER:
            return _any(SCORE, self.own) or _any(THRESHOLD, self.limit)
        if _any(SCORE, self.own) and _any(MEASURE, self.limit) and relevance is Relevance.MATCHING:
            return True
        function = words(name_of(self.score.scope.function.node))
        is_in_matching = _any(MATCHING, function) and not _any(OTHER_MEASURES, function, provenance.inputs)
        return _any(SCORE, self.own) and relevance is Relevance.MATCHING and (is_in_matching or self.has_embeddings)
