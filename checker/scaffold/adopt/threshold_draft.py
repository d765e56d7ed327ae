"""One group of sites as a threshold document. Whatever had to be assumed is written at its top."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from checker.deployment.scan.sites import SiteKind
from checker.deployment.vendors import scale_of
from checker.documents.scale import MatchWhen
from checker.documents.vendor import VendorDefault
from checker.errors import CannotRun
from checker.scaffold.adopt import questions
from checker.scaffold.adopt.answers import Answers
from checker.scaffold.adopt.drafts import UNKNOWN, Assumption
from checker.scaffold.adopt.grouping import SiteGroup
from checker.scaffold.adopt.places import place_of

_PERCENT = Decimal(100)
_WIDEST_COSINE_DISTANCE = Decimal(2)


@dataclass(frozen=True)
class ThresholdFields:
    fields: dict[str, Any]
    assumptions: list[Assumption]


def threshold_fields(
    group: SiteGroup, rows: tuple[VendorDefault, ...], answers: Answers, today: date
) -> ThresholdFields:
    """All but its bindings."""
    drafter = _Drafter(group, rows, answers)
    return ThresholdFields(drafter.fields(today), drafter.assumptions)


class _Drafter:
    def __init__(self, group: SiteGroup, rows: tuple[VendorDefault, ...], answers: Answers) -> None:
        self.group, self.answers, self.sites = group, answers, group.sites
        self.site = group.sites[0]
        self.row = next((row for row in rows if row.product == self.site.product), None)
        self.about = group.matcher.product or f"`{self.site.name}` ({place_of(self.site)})"
        self.assumptions: list[Assumption] = []

    def fields(self, today: date) -> dict[str, Any]:
        live_since, modality, model = self._live_since(today), self._modality(), self._model()
        score, gallery_size = self._score(), self._gallery_size()
        callers = sorted({site.file for site in self.sites if site.kind is not SiteKind.SETTING})
        if self.group.review_floor is not None:
            self._assume("The score is compared with two values, and the looser is written as the review floor.")
        return {
            "title": f"{modality.capitalize()} match in {self.site.file}",
            "status": "production",
            "live_since": live_since,
            "modality": modality,
            "mode": "identification" if gallery_size else "verification",
            "gallery_size": gallery_size,
            "model": model,
            "score": score,
            "pass_mark": self.group.pass_mark,
            "review_floor": self.group.review_floor,
            "callers": callers or None,
        }

    def _assume(self, words: str, option: str = "") -> None:
        self.assumptions.append(Assumption(words, option))

    def _live_since(self, today: date) -> date:
        day = self.answers.given_or_asked(questions.LIVE_SINCE, self.sites)
        if day is None:
            self._assume(
                "The launch day is unknown, so `live_since` is the day of adoption. It cannot change once merged.",
                questions.LIVE_SINCE.option,
            )
            return today
        if day > today:
            raise CannotRun(
                f"--live-since: {day} has not come yet, and only a live system is adopted", "agcheck new threshold ID"
            )
        return day

    def _modality(self) -> str:
        known = self.answers.correction(questions.MODALITY, self.sites) or self.site.modality
        if modality := known or self.answers.given_or_asked(questions.MODALITY, self.sites, self.about):
            return modality
        self._assume("The modality is unknown, and is written as face.", questions.MODALITY.option)
        return "face"

    def _gallery_size(self) -> int | None:
        size = self.answers.given_or_asked(questions.GALLERY_SIZE, self.sites, self.about)
        if size is None:
            words = "How many people it searches is unknown, so `mode` is written as verification (one to one)."
            self._assume(words, questions.GALLERY_SIZE.option)
        return size

    def _model(self) -> dict[str, str | None]:
        matcher = self.group.matcher
        vendor = matcher.vendor or (self.row.vendor if self.row else None)
        vendor = vendor or self._told(questions.VENDOR, "vendor")
        product = matcher.product or self._told(questions.PRODUCT, "name")
        if matcher.model and matcher.model not in product:
            product = matcher.model if product == UNKNOWN else f"{product} {matcher.model}"
        return {"vendor": vendor, "product": product, "version": self._version(), "metric": matcher.metric}

    def _version(self) -> str:
        if pin := self.group.pin:
            return self.answers.given(questions.MODEL_VERSION, self.sites) or pin.version
        return self._told(questions.MODEL_VERSION, "version")

    def _told(self, question: questions.Question[str], noun: str) -> str:
        if answer := self.answers.given_or_asked(question, self.sites, self.about):
            return answer
        self._assume(f"The model's {noun} is unknown, and is written as `{UNKNOWN}`.", question.option)
        return UNKNOWN

    def _score(self) -> dict[str, Any]:
        match_when = self._match_when()
        lowest, highest = self._range(match_when)
        return {"min": lowest, "max": highest, "match_when": match_when}

    def _match_when(self) -> MatchWhen:
        question, higher_is_closer = questions.MATCH_WHEN, self.site.higher_is_closer
        if self.site.is_direction_certain:
            answer = self.answers.correction(question, self.sites)
        elif higher_is_closer is None:
            answer = self.answers.given_or_asked(question, self.sites, self.about)
        else:
            answer = self.answers.given(question, self.sites)
        if answer:
            return MatchWhen(answer)
        if not self.site.is_direction_certain:
            kind = "a distance" if higher_is_closer is False else "a similarity"
            self._assume(f"No catalogue says which way the score runs, and it is taken for {kind}.", question.option)
        return MatchWhen.AT_MOST if higher_is_closer is False else MatchWhen.AT_LEAST

    def _range(self, match_when: MatchWhen) -> tuple[Decimal, Decimal]:
        marks = [mark for mark in (self.group.pass_mark, self.group.review_floor) if mark is not None]
        known = self.site.scale
        if known and not known[0] <= min(marks) <= max(marks) <= known[1]:
            known = None
        answer = self.answers.correction(questions.SCALE, self.sites) or known
        if answer := answer or self.answers.given_or_asked(questions.SCALE, self.sites, self.about):
            return answer
        lowest, highest = self._usual_range(marks, match_when)
        self._assume("The range of scores is unknown, so `score` has a usual one that fits.", questions.SCALE.option)
        return lowest, highest

    def _usual_range(self, marks: list[Decimal], match_when: MatchWhen) -> tuple[Decimal, Decimal]:
        """The catalogue may know one end of it."""
        highest = Decimal(1) if match_when.sign > 0 else _WIDEST_COSINE_DISTANCE
        while highest < max(map(abs, marks)):
            highest = max(highest * 10, _PERCENT)
        lowest = -highest if min(marks) < 0 else Decimal(0)
        scale = scale_of(self.row, self.site.metric) if self.row else None
        if scale and scale.min is not None and scale.min <= min(marks) and scale.min < highest:
            lowest = scale.min
        if scale and scale.max is not None and scale.max >= max(marks) and scale.max > lowest:
            highest = scale.max
        return lowest, highest
