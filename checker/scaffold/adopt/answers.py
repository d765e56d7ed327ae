"""The answers to `adopt`'s questions: from its options, or failing that from the person at the terminal."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from checker.deployment.scan.sites import Site
from checker.errors import CannotRun
from checker.scaffold.adopt.places import place_of, sites_at
from checker.scaffold.adopt.questions import BY_OPTION, Question
from checker.wording import join_words

T = TypeVar("T")

Ask = Callable[[str], str]
"""Puts a question, and gives back what was typed."""

_FOR_ONE_SITE = re.compile(r"(.+?:[0-9]+)=(.*)", re.DOTALL)


class Answers:
    def __init__(self, given: Mapping[str, Sequence[str]], root: Path, sites: Sequence[Site], ask: Ask | None) -> None:
        """`given` holds what was typed after each option. All of it is checked before anything is asked."""
        self._ask = ask
        self._general: dict[str, str] = {}
        self._by_place: dict[tuple[str, str], str] = {}
        self._typed_in: dict[str, str] = {}
        self._used: set[str] = set()
        for option, texts in given.items():
            for text in texts:
                self._take(BY_OPTION[option], text, root, sites)

    def _take(self, question: Question[object], text: str, root: Path, sites: Sequence[Site]) -> None:
        option = question.option
        placed = _FOR_ONE_SITE.fullmatch(text) if question.is_about_sites else None
        answer = (placed[2] if placed else text).strip()
        try:
            question.read(answer)
        except ValueError as error:
            raise CannotRun(f"{option}: {error}") from None
        if placed:
            place = place_of(sites_at(root, sites, option, placed[1])[0])
            earlier = self._by_place.setdefault((option, place), answer)
        else:
            earlier = self._general.setdefault(option, answer)
        if earlier != answer:
            remedy = f"give one for each site, as in {option} FILE:LINE={answer}" if question.is_about_sites else ""
            raise CannotRun(f"{option} is given as both {earlier} and {answer}", remedy)

    def correction(self, question: Question[T], sites: Sequence[Site]) -> T | None:
        """The answer that names one of these sites. It holds even against what the scan found."""
        keys = [key for site in sites if (key := (question.option, place_of(site))) in self._by_place]
        self._used.update(f"{option} {place}" for option, place in keys)
        answers = sorted({self._by_place[key] for key in keys})
        if len(answers) > 1:
            places = join_words(place for _, place in keys)
            raise CannotRun(f"{question.option}: {places} share a threshold, which cannot have {join_words(answers)}")
        return question.read(answers[0]) if answers else None

    def given(self, question: Question[T], sites: Sequence[Site] = ()) -> T | None:
        """What the options say."""
        if (corrected := self.correction(question, sites)) is not None:
            return corrected
        if question.option not in self._general:
            return None
        self._used.add(question.option)
        return question.read(self._general[question.option])

    def given_or_asked(self, question: Question[T], sites: Sequence[Site] = (), about: str = "") -> T | None:
        """None if nobody knows. A question is put once, however many thresholds need its answer."""
        if (answer := self.given(question, sites)) is not None:
            return answer
        prompt = question.prompt.replace("{}", about)
        if prompt not in self._typed_in:
            self._typed_in[prompt] = self._put(question, f"{prompt} Press Enter to skip")
        return question.read(self._typed_in[prompt]) if self._typed_in[prompt] else None

    def required(self, question: Question[T], example: str) -> T:
        if (answer := self.given(question)) is not None:
            return answer
        if typed := self._put(question, question.prompt):
            return question.read(typed)
        raise CannotRun(f"{question.option} is needed. {question.prompt}", f"add {question.option} {example}")

    def _put(self, question: Question[object], prompt: str) -> str:
        """A valid answer, or nothing."""
        complaint = ""
        while self._ask and (typed := self._ask(f"{complaint}{prompt}").strip()):
            try:
                question.read(typed)
            except ValueError as error:
                complaint = f"That will not do: {error}. "
            else:
                return typed
        return ""

    @property
    def unused(self) -> list[str]:
        """The options that changed nothing, each with its place if it has one."""
        everything = [*self._general, *(f"{option} {place}" for option, place in self._by_place)]
        return [option for option in everything if option not in self._used]
