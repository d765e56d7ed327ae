"""What the scan finds, as plain data: each place that decides a match, and each file that it could not read."""

import hashlib
from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import StrEnum
from typing import Literal, NamedTuple

from checker.deployment.config.pins import Pin
from checker.deployment.vendors import Default
from checker.documents.vendor import ScoreScale
from checker.findings import Place

ANY_POLICY = "*"
"""Stands for the id of a `Policy` that is chosen as the code runs."""


class Certainty(StrEnum):
    KNOWN = "known"
    """A catalogued call, request or setting, or a use of a vendor's own verdict."""
    LIKELY = "likely"
    """A score that is compared with a fixed value, in code that handles faces or voices."""


class SiteKind(StrEnum):
    VERDICT = "verdict"
    """The vendor applies a threshold, and its yes or no may be used."""
    FILTER = "filter"
    """The vendor drops the results that miss a threshold."""
    COMPARISON = "comparison"
    """The application compares a score with a value, in code or in SQL."""
    SCORE = "score"
    """A matcher's score goes to `Policy`, and any verdict of the vendor's goes unused. It has no values."""
    SETTING = "setting"
    """A product's own configuration holds the threshold."""


@dataclass(frozen=True, slots=True)
class SiteValue:
    """One value that can reach a site."""

    number: Decimal | None
    """None only for a vendor's default that is not known."""
    place: Place
    """Where it is written. For a value that is left out, the site itself."""
    is_left_out: bool = False
    """Whether nothing is given, or null, so that the vendor's default applies."""
    key: str | None = None
    """What a binding of `place.file` would call it, if it can be bound."""


class Option(NamedTuple):
    """An argument that changes what a score means, such as the metric or the detector."""

    name: str
    value: str
    is_default: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Site:
    place: Place
    """The decision."""
    language: str
    kind: SiteKind
    certainty: Certainty
    name: str
    """What a reader knows it by: a catalogued function, path or key, or the name of the score. Never a source line."""
    expression: str
    """A digest of its own tokens. Moved lines, comments and spacing leave it alone. Twins in one file differ."""
    definitions: str
    """A digest of its tokens and of every definition that its values and options depend on, without file names."""

    values: tuple[SiteValue, ...] = ()
    is_followed: bool = True
    """False if a value, model or option may come from somewhere unseen, or if the score is altered on its way."""
    reads_settings: bool = False
    """Whether a value comes from the environment or from configuration, where a deployment could give another."""
    policies: frozenset[str] = frozenset()
    """The ids of the policies whose `decide` or `triage` this site's score reaches."""

    product: str | None = None
    """The catalogue's row, where the matcher is known."""
    modality: Literal["face", "voice"] | None = None
    parameter: str | None = None
    """What the vendor calls the threshold, if one can be given."""
    default: Default | None = None
    """The matcher's default for this model and metric, whether or not it is in force."""
    model: str | None = None
    metric: str | None = None
    options: tuple[Option, ...] = ()
    """The metric among them, but not the model."""
    higher_is_closer: bool | None = None
    """Whether the score is a similarity or a distance. None where that cannot be told."""
    is_direction_certain: bool = False
    """Whether that comes from the catalogue, and is not a guess from names."""
    scale: tuple[Decimal, Decimal] | None = None
    """The lowest and highest score, where the catalogue gives them."""
    pins: tuple[Pin, ...] = ()

    def on_scale(self, scale: ScoreScale | None) -> "Site":
        """With the direction and range that the catalogue gives, if it gives any."""
        if scale is None:
            return self
        ends = (scale.min, scale.max) if scale.min is not None and scale.max is not None else None
        return replace(self, higher_is_closer=scale.closer == "higher", is_direction_certain=True, scale=ends)

    @property
    def file(self) -> str:
        return self.place.file

    @property
    def numbers(self) -> frozenset[Decimal | None]:
        return frozenset(value.number for value in self.values)

    @property
    def leaves_default(self) -> bool:
        return any(value.is_left_out for value in self.values)

    @property
    def is_at_default(self) -> bool:
        """Whether the vendor's default runs here, left out or written out."""
        return self.leaves_default or (self.default is not None and self.default.value in self.numbers)

    @property
    def identity(self) -> str:
        """Starts with its file. It stays the same until the site, or something that it depends on, is edited."""
        return f"{self.file}:{self.name}:{self.expression}:{self.definitions}"


@dataclass(frozen=True, slots=True)
class Unread:
    """A file that names a matcher, a listed caller or a submodule, which could not be read."""

    place: Place
    reason: str
    """Completes the sentence "the file ..."."""
    digest: str = ""
    """Of its content, or of a submodule's pinned commit, so that a dismissal ends when it changes."""

    @classmethod
    def of_file(cls, place: Place, reason: str, content: bytes) -> "Unread":
        return cls(place, reason, hashlib.sha256(content).hexdigest()[:12] if content else "")


@dataclass(frozen=True)
class Scan:
    sites: tuple[Site, ...] = ()
    unread: tuple[Unread, ...] = ()
    read: dict[str, int] = field(default_factory=dict)
    """How many source files were searched, by language."""
    involved: frozenset[str] = frozenset()
    """The files that the sites and their values come from, and the unread ones."""
