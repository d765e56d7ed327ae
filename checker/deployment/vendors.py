"""The catalogue of vendors' defaults: the rows that ship in the folder catalogue/, then an organisation's own."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from importlib import resources

from checker.documents import yaml_reader
from checker.documents.base import Matcher
from checker.documents.governance import Governance
from checker.documents.vendor import ScoreScale, Variant, VendorDefault


@dataclass(frozen=True, slots=True)
class Default:
    product: str
    value: Decimal
    source: str
    basis: str = "default"

    @property
    def name(self) -> str:
        noun = {"guidance": "suggested value", "sample": "sample value"}.get(self.basis, self.basis)
        return f"the {noun} of {self.product}"

    def __str__(self) -> str:
        return f"{self.name} (source: {self.source})"


@cache
def _shipped() -> tuple[VendorDefault, ...]:
    rows: list[VendorDefault] = []
    for file in sorted(resources.files("checker.deployment").joinpath("catalogue").iterdir(), key=str):
        if file.name.endswith(".yaml"):
            rows += map(VendorDefault.model_validate, yaml_reader.load(file.read_text(encoding="utf-8")))
    return tuple(rows)


def catalogue(governance: Governance | None) -> tuple[VendorDefault, ...]:
    return _shipped() + (governance.vendors if governance else ())


def _default(row: VendorDefault, variant: Variant | None) -> Default | None:
    if variant is None:
        return None if row.default is None else Default(row.product, row.default, row.source, row.basis)
    choice = ", ".join(filter(None, (variant.model, variant.metric)))
    return Default(f"{row.product} ({choice})", variant.default, row.source, row.basis)


def default_for(row: VendorDefault, model: str | None, metric: str | None) -> Default | None:
    """The default of one call, unless it depends on a model or metric that is not known."""
    if not row.variants:
        return _default(row, None)
    chosen = (one for one in row.variants if one.model in (None, model) and one.metric in (None, metric))
    return next((_default(row, variant) for variant in chosen), None)


def scale_of(row: VendorDefault, metric: str | None) -> ScoreScale | None:
    return next((scale for scale in row.scales if scale.metric in (None, metric)), None)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))


def defaults_of(rows: tuple[VendorDefault, ...], model: Matcher) -> list[Default]:
    """The defaults that may be this model's, best match first. People name vendors and products loosely."""
    named = _words(f"{model.vendor} {model.product}")
    ranked: list[tuple[int, Default]] = []
    for row in rows:
        product = _words(row.product)
        lead = _words(row.product.split()[0]) - {"face", "amazon"}
        if _words(row.vendor) <= named or (lead and lead <= named and _words(row.product.split()[0]) <= named):
            for variant in row.variants or [None]:
                detail = _words(f"{variant.model} {variant.metric}") if variant else set()
                if default := _default(row, variant):
                    ranked.append((len((product | detail) & named), default))
    return [default for _, default in sorted(ranked, key=lambda pair: -pair[0])]


def known_default(rows: tuple[VendorDefault, ...], model: Matcher, value: Decimal) -> Default | None:
    """The default of this model that a value is equal to."""
    return next((default for default in defaults_of(rows, model) if default.value == value), None)


def models_named(rows: tuple[VendorDefault, ...], product: str, model: Matcher) -> set[str]:
    """Which of a product's models a threshold's own description names."""
    offered = {variant.model for row in rows if row.product == product for variant in row.variants}
    return {name for name in offered if name and name != product and _words(name) <= _words(str(model))}
