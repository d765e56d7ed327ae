"""Filling in a page's templates. Whatever a template prints is text, unless it is `Markup`."""

import base64
import hashlib
import re
from functools import cache
from importlib import resources

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from checker import wording


def render_page(package: str, template: str, /, **context: object) -> str:
    """A template from `package`'s templates folder, which extends page.html. The result is ASCII."""
    page = _environment(package).get_template(template).render(context)
    return wording.escape_ci_commands(page).encode("ascii", "xmlcharrefreplace").decode()


def shown(value: object) -> object:
    """Users' text on one line, with control characters and changes of direction made visible."""
    if isinstance(value, Markup) or not isinstance(value, str):
        return value
    return wording.printable(re.sub(r"\s+", " ", value))


def _prose(text: str) -> Markup:
    """A message, with what it puts in backticks set as code, and each date kept on one line."""
    marked = re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(shown(text))))
    return Markup(re.sub(r"(?<= )\d{4}-\d\d(?:-\d\d)?(?![\w-])", r"<time>\g<0></time>", marked))


@cache
def _environment(package: str) -> Environment:
    environment = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader(__package__)]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=shown,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    style = resources.files(__package__).joinpath("page.css").read_text("ascii")
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    environment.globals.update(style=Markup(style), style_digest=digest)
    environment.filters.update(
        prose=_prose,
        sentence=lambda text: text[:1].upper() + text[1:],
        number="{:,}".format,
        percent=wording.percent,
        ratio=wording.ratio_text,
        pluralise=wording.pluralise,
        join_words=wording.join_words,
    )
    return environment
