"""Source code that sets a key for other code to read: a variable of the environment, or a value of the settings.

A constant that code keeps for itself is left to the scan, which follows it to the decisions that use it.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence

from checker.deployment.config.key_names import name_of
from checker.deployment.config.key_search import KeySearch, letters_of
from checker.deployment.config.layers import builds_on
from checker.deployment.config.nodes import MAX_BYTES
from checker.deployment.config.searched_files import is_deployed
from checker.deployment.config.settings import Setting
from checker.deployment.config.sought import SoughtKey
from checker.repository.tree import Tree, Unreadable

_SOURCE_ENDINGS = (
    *(".py", ".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".java", ".kt", ".kts", ".groovy", ".gradle", ".cs"),
    *(".go", ".rb", ".php", ".rs", ".swift", ".dart", ".c", ".cc", ".cpp"),
)
_LITERAL = r"""(?:(?:str|String)\()?(?P<value>"[^"\n]*"|'[^'\n]*'|-?\.?\d[\w.]*|[Tt]rue|[Ff]alse)(?=\s*(?:[,;)}]|$))"""
_QUOTED_NAME = r"""["'](?P<name>[\w.:-]+)["']"""
_HOLDER = r"(?:environ|env|ENV|_ENV|[sS]ettings|[cC]onfig|Configuration|CONFIG|SETTINGS|conf|cfg)"
_SETTER = r"(?:environ\.setdefault|putenv|[sS]et[eE]nv|set_var|setProperty|systemProperty|SetEnvironmentVariable"
_WRITES = [
    re.compile(form, re.MULTILINE)
    for form in (
        rf"""{_HOLDER}(?P<name>(?:\.\w+|\[["'][\w.:-]+["']\]){{1,8}}+)[ \t]*(?:\|\||\?\?)?=[ \t]*{_LITERAL}""",
        rf"{_SETTER}|{_HOLDER}(?:\(\))?\.(?:[sS]et|put)|addEnvironment)\(\s*{_QUOTED_NAME}\s*,\s*{_LITERAL}",
        r"""putenv\(\s*["'](?P<name>\w+)=(?P<value>[^"'\n]*)""",
    )
]
_BLOCK = re.compile(rf"(?:{_HOLDER}\.(?:update|from_mapping|configure)\(|\b(?:env|environment)\w*\s*[:=]\s*\{{)[^)}}]*")
_ENTRY = re.compile(rf"""(?<![\w.-])["']?(?P<name>[\w.-]+)["']?\s*[:=]\s*{_LITERAL}""", re.MULTILINE)
_PROSE = re.compile(
    r'''"""[\s\S]*?"""|\'\'\'[\s\S]*?\'\'\'|("(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?)|/\*[\s\S]*?(?:\*/|\Z)|(?://|#).*'''
)


def source_settings(
    tree: Tree, files: Iterable[str], keys: Sequence[SoughtKey], search: KeySearch
) -> Iterator[Setting]:
    """Each file is read once, and parsed only if it spells one of the keys."""
    spellings: dict[bytes, set[bytes]] = {}
    for key in keys:
        words = [word for word in key.name.needed_words if not word.isdigit()]
        if words:
            spellings.setdefault(letters_of(words[-1].encode()), set()).add(letters_of("".join(words).encode()))
    in_python = [key for key in keys if key.binding.file.endswith(".py")]
    for file in files:
        if not file.endswith(_SOURCE_ENDINGS) or not is_deployed(file):
            continue
        try:
            content = tree.read(file, MAX_BYTES)
        except Unreadable:
            continue
        letters = letters_of(content)
        if any(last in letters and any(whole in letters for whole in wholes) for last, wholes in spellings.items()):
            yield from _writes(file, content.decode(errors="replace").replace("\r", ""))
        if file.endswith(".py"):
            yield from _built_on(file, content, in_python, search)


def _writes(file: str, text: str) -> Iterator[Setting]:
    code = _PROSE.sub(lambda prose: prose[1] or "\n" * prose[0].count("\n"), text)
    writes = [write for form in _WRITES for write in form.finditer(code)]
    writes += (entry for block in _BLOCK.finditer(code) for entry in _ENTRY.finditer(code, *block.span()))
    line, counted_to = 1, 0
    for write in sorted(writes, key=lambda write: write.start("name")):
        key = ".".join(re.findall(r"[\w:-]+", write["name"]))
        start = write.start("name")
        line, counted_to = line + code.count("\n", counted_to, start), start
        column = start - code.rfind("\n", 0, start)
        yield Setting(file, key, write["value"].strip("\"'"), line, column, name_of([key]), is_bindable=False)


def _built_on(file: str, content: bytes, keys: Sequence[SoughtKey], search: KeySearch) -> Iterator[Setting]:
    """What a Python module sets, if it takes over a bound module or has a subclass of a bound class."""
    for key in keys:
        bound = key.binding.file
        if key.path[-1].encode() not in content:
            continue
        if file == bound or (posixpath.basename(bound) != "__init__.py" and builds_on(file, content, bound)):
            yield from search.settings_in(file)
        elif len(key.path) > 1 and key.path[-2].encode() in content:
            yield from filter(key.is_inherited_by, search.settings_in(file))
