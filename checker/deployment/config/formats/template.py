"""YAML with Helm's or Jinja's actions in it. Nothing is filled in: each action becomes `$(template ...)`."""

import re

from checker.deployment.config.formats import yaml
from checker.deployment.config.nodes import Node

_ACTION = r"(?<!\$)\{\{(?:[^{}]|\{(?!\{)|\}(?!\}))*+\}\}|\{%(?:[^%]|(?<!\{)%(?!\}))*+%\}|<%(?:[^%]|(?<!<)%(?!>))*+%>"
_LINE_OF_ACTIONS = re.compile(rf"^[ \t]*+(?:(?:{_ACTION})[ \t]*+)++$", re.MULTILINE)
_SPECIAL_IN_YAML = re.compile(r"""[\s"'#:,\[\]{}()<>%=\\]+""")


def read(text: str) -> list[Node]:
    text = _LINE_OF_ACTIONS.sub(_line_ends, text)
    return yaml.read(re.sub(_ACTION, _as_plain_text, text))


def _line_ends(action: re.Match[str]) -> str:
    return "\n" * action[0].count("\n")


def _as_plain_text(action: re.Match[str]) -> str:
    return f"$(template {_SPECIAL_IN_YAML.sub(' ', action[0]).strip(' -')}){_line_ends(action)}"
