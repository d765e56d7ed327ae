"""A value that stands for another: `${MARK}`, `{{ .Values.mark }}`, `var.mark` and their like."""

import re
from typing import NamedTuple

_NAME = r"[A-Za-z_](?:[\w.-]*\w)?"
_DEFAULT = r"(?P<default>[^{}]*)"
_VARIABLES = [
    re.compile(form)
    for form in (
        rf"\$+\{{(?:env:)?(?P<name>\w+)(?::?\?[^}}]*|:?[-=]{_DEFAULT})?\}}",
        rf"[$#]\{{(?:env:)?(?P<name>{_NAME})(?::{_DEFAULT})?\}}",
        rf"\$\{{\{{\s*(?P<name>{_NAME})\s*(?:\|\|{_DEFAULT})?\}}\}}",
        rf"\$\((?P<name>{_NAME})\)",
        r"\$+(?:env:)?(?P<name>\w+)",
        rf"%\(?(?P<name>{_NAME})(?:%|\)s)",
        rf"@(?P<name>{_NAME})@",
    )
]
_EXPRESSION = re.compile(rf"(?:import |!\w+ |tostring\(|tonumber\(|\"?\$\{{)?(?P<name>{_NAME})(?:\)|\}}\"?)?")
_TEMPLATE = re.compile(r"\$\(template (.*)\)|\{\{(.*)\}\}")
_TEMPLATE_DEFAULT = re.compile(r"(?:\bdefault\b|\|\||\bENV\.fetch \w+)[\s(\"']*(-?\d[\w.-]*|true|false)")
_NUMBER = re.compile(r"(?<![\w.%])\d+(?:\.\d+)?(?![\w.])")
_FROM_OUTSIDE = ("secrets.", "vars.", "inputs.", "github.")


class Reference(NamedTuple):
    name: str
    """Empty for a template's action, which takes its values from the files that are searched."""
    default: str = ""

    @property
    def is_from_outside(self) -> bool:
        """Whether it is kept by the CI system or in a secret, whatever it is called."""
        return self.name.startswith(_FROM_OUTSIDE)


def reference_in(text: str) -> Reference | None:
    """None unless the whole text is one reference. A template that does arithmetic is none."""
    if action := _TEMPLATE.fullmatch(text):
        code = action[1] or action[2] or ""
        default = _TEMPLATE_DEFAULT.search(code)
        if default is None and _NUMBER.search(code):
            return None
        return Reference("", default[1] if default else "")
    for form in _VARIABLES:
        if variable := form.fullmatch(text):
            return Reference(variable["name"], (variable.groupdict().get("default") or "").strip(" \"'"))
    return None


def reference_in_code(expression: str) -> Reference | None:
    variable = _EXPRESSION.fullmatch(expression)
    return Reference(variable["name"]) if variable else None


def has_a_placeholder(text: str) -> bool:
    return "$" in text or "{{" in text
