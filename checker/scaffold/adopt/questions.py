"""What the scan cannot know. Each question has an option, and a way to read its answer."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Generic, TypeVar

from checker.documents.governance import Sector
from checker.documents.names import is_placeholder
from checker.documents.quantities import parse_count, parse_date, parse_number
from checker.documents.scale import MatchWhen
from checker.wording import join_words

T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Question(Generic[T_co]):
    option: str
    prompt: str
    """`{}` stands for the matcher or the site that it is about."""
    read: Callable[[str], T_co]
    """Raises ValueError, with words that can follow the option's name."""
    is_about_sites: bool = True
    """Whether an answer may start with FILE:LINE=, to hold for one site's threshold alone."""


def words(text: str) -> str:
    if is_placeholder(text):
        raise ValueError(f"`{text}` is blank or a placeholder")
    return text


def _one_of(choices: Iterable[str]) -> Callable[[str], str]:
    names = list(map(str, choices))

    def read(text: str) -> str:
        if text not in names:
            raise ValueError(f"`{text}` is not {join_words(names, 'or')}")
        return text

    return read


def _range(text: str) -> tuple[Decimal, Decimal]:
    lowest, dots, highest = text.partition("..")
    if not dots or parse_number(lowest) >= parse_number(highest):
        raise ValueError(f"`{text}` is not a range such as 0..100")
    return parse_number(lowest), parse_number(highest)


def _people(text: str) -> int:
    if not parse_count(text):
        raise ValueError("must be at least 1")
    return parse_count(text)


ORGANISATION = Question("--organisation", "Which organisation runs this system?", words, is_about_sites=False)
AUTHORITY = Question("--authority", "Who may approve its thresholds?", words, is_about_sites=False)
SECTOR = Question("--sector", f"Which sector is it in ({', '.join(Sector)})?", _one_of(Sector), is_about_sites=False)
REASON = Question("--reason", "What does the dismissed code do instead?", words, is_about_sites=False)

LIVE_SINCE = Question("--live-since", "On which day did the system go live (year-month-day)?", parse_date)
VALUE = Question("--value", "At what value does {} decide in production?", parse_number)
VENDOR = Question("--vendor", "Who makes the model behind {}?", words)
PRODUCT = Question("--product", "What is the model behind {} called?", words)
MODEL_VERSION = Question("--model-version", "Which version of the model does {} run?", words)
MODALITY = Question("--modality", "Does {} match a face or a voice?", _one_of(("face", "voice", "face+voice")))
SCALE = Question("--scale", "What are the lowest and highest scores of {} (MIN..MAX)?", _range)
MATCH_WHEN = Question("--match-when", f"When does {{}} match ({', '.join(MatchWhen)})?", _one_of(MatchWhen))
GALLERY_SIZE = Question("--gallery-size", "If {} searches many people, how many?", _people)

BY_OPTION: dict[str, Question[object]] = {
    question.option: question
    for question in (
        *(ORGANISATION, AUTHORITY, SECTOR, REASON, LIVE_SINCE, VALUE),
        *(VENDOR, PRODUCT, MODEL_VERSION, MODALITY, SCALE, MATCH_WHEN, GALLERY_SIZE),
    )
}
