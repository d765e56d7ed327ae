"""One small syntax tree for every language, so that one resolver and one site finder serve them all."""

import hashlib
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from checker.deployment.scan.scopes import Scope

ANY_ITEM = "*"
"""The step to an item whose place or key is not written out."""


class SourceError(Exception):
    """A file is past one of the scan's limits. The reason completes the sentence "the file ..."."""

    def __init__(self, reason: str, line: int = 1) -> None:
        super().__init__(reason)
        self.reason, self.line = reason, line


class Form(Enum):
    NAME = auto()
    SELF = auto()
    NUMBER = auto()
    TEXT = auto()
    FLAG = auto()
    NULL = auto()
    TEMPLATE = auto()
    """Texts and expressions, joined."""
    MEMBER = auto()
    """The field, key or item `text` of its first part. A second part is a key that is computed."""
    CALL = auto()
    """What is called, then the arguments. An object's initialiser is a call with keywords."""
    PAIR = auto()
    """The keyword or key `text`, with its value."""
    SPREAD = auto()
    MAPPING = auto()
    LIST = auto()
    COMPREHENSION = auto()
    """The item, then the loops and conditions."""
    COMPARISON = auto()
    """An ordering, such as `<`."""
    EQUALITY = auto()
    ARITHMETIC = auto()
    NOT = auto()
    BOTH = auto()
    FALLBACK = auto()
    """`a or b`, `a ?? b` and their like."""
    CHOICE = auto()
    """A condition, then the branches."""
    ASSIGNMENT = auto()
    """A target, then its value if it has one."""
    FUNCTION = auto()
    PARAMETER = auto()
    """Its only part, if it has one, is its default."""
    CLASS = auto()
    IMPORT = auto()
    OUTER = auto()
    """Python's `global` and `nonlocal`."""
    RETURN = auto()
    BLOCK = auto()
    """Statements. As a value, it is the last of them."""
    OTHER = auto()

    __hash__ = object.__hash__  # An enum's own is written in Python, and a form is hashed for every node.


class Role(Enum):
    """What more there is to say of a node's form."""

    DECLARATION = auto()
    LAMBDA = auto()
    GETTER = auto()
    CONSTRUCTOR = auto()
    ENDPOINT = auto()
    """A function whose arguments a web framework supplies."""
    FIELD = auto()
    """A constructor's parameter that is also a field."""
    REST = auto()
    """A parameter that takes all other positional arguments."""
    KEYWORDS = auto()
    """A parameter that takes all other keywords, or a spread of keywords."""
    EVERYTHING = auto()
    """An import of all of a module's names."""
    WHOLE = auto()
    """A number that is written as an integer."""
    EXTENSION = auto()
    """Methods that are written outside their class."""


class Syntax:
    __slots__ = ("column", "form", "label", "line", "parent", "parts", "role", "scope", "text", "types")

    scope: "Scope"

    def __init__(self, form: Form, text: str = "", parts: "list[Syntax] | None" = None, role: Role | None = None):
        self.form, self.text, self.role = form, text, role
        self.parts: list[Syntax] = parts or []
        self.line = self.column = 0
        self.parent: Syntax | None = None
        self.types: tuple[str, ...] = ()
        """The dotted names in its declared type, its return type or its bases."""
        self.label = ""
        """The keyword that callers give a parameter, where that is not its name."""

    @property
    def name(self) -> str:
        """The last name in `a`, `a.b` or `a.b()`."""
        node = self.parts[0] if self.form is Form.CALL else self
        return node.text if node.form in (Form.NAME, Form.MEMBER) else ""

    @property
    def arguments(self) -> "list[Syntax]":
        return self.parts[1:]

    @property
    def positional(self) -> "list[Syntax]":
        return [part for part in self.parts[1:] if part.form is not Form.PAIR and part.role is not Role.KEYWORDS]

    def keywords(self, *names: str) -> "list[Syntax]":
        """What a call gives the keywords of these names."""
        return [part.parts[0] for part in self.parts[1:] if part.form is Form.PAIR and part.text in names]

    @property
    def receiver(self) -> "Syntax | None":
        """The object whose method a call calls."""
        return self.parts[0].parts[0] if self.parts[0].form is Form.MEMBER else None

    @property
    def parameters(self) -> "list[Syntax]":
        return [part for part in self.parts if part.form is Form.PARAMETER]

    @property
    def called_by(self) -> "Syntax | None":
        parent = self.parent
        return parent if parent and parent.form is Form.CALL and parent.parts[0] is self else None

    @property
    def is_target(self) -> bool:
        return self.parent is not None and self.parent.form is Form.ASSIGNMENT and self.parent.parts[0] is self

    def walk(self) -> "Iterator[Syntax]":
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.parts)

    def ancestors(self) -> "Iterator[Syntax]":
        node = self.parent
        while node:
            yield node
            node = node.parent


def member(holder: Syntax, step: str) -> Syntax:
    return Syntax(Form.MEMBER, step, [holder])


def is_item(step: str) -> bool:
    return step == ANY_ITEM or step.lstrip("-").isdigit()


def spelling(node: Syntax) -> str:
    """Equal for two expressions that differ only in place, spacing, comments or how a number is written."""
    return " ".join(f"{part.form.name}:{part.text!a}:{len(part.parts)}" for part in node.walk())


def digest(spellings: Iterable[str]) -> str:
    """Short enough to type, as the name of a site."""
    return seal(spellings)[:12]


def seal(spellings: Iterable[str]) -> str:
    """For what an approval records: long enough that no edit can be made to keep it."""
    return hashlib.sha256("\n".join(spellings).encode(errors="replace")).hexdigest()[:32]
