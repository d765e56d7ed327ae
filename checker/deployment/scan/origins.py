"""What the resolver gives: where a value comes from, and all that was passed on the way."""

from dataclasses import dataclass, field
from typing import NamedTuple

from checker.deployment.scan.scopes import Steps, Variable
from checker.deployment.scan.syntax import Syntax, is_item

MAX_STEPS = 3000
"""For the question of what value a site has."""
FEW_STEPS = 300
"""For the question of what gives a score, which one comparison can raise dozens of times."""

Calls = tuple[Syntax, ...]
"""The calls that were entered to get here, innermost last."""


class Origin(NamedTuple):
    """An expression that cannot be followed further back, such as a literal or a call into a library."""

    node: Syntax
    path: Steps = ()
    """The part of it that is taken."""
    calls: Calls = ()
    is_type: bool = False
    """Whether only a declared type says so."""
    has_fallback: bool = False
    """Whether something else is used if this is missing."""

    @property
    def fields(self) -> Steps:
        return tuple(step for step in self.path if not is_item(step))


@dataclass
class Trail:
    finds_writers: bool = False
    """Whether other files are searched for what sets a field or a module's constant."""
    definitions: dict[Syntax, None] = field(default_factory=dict)
    variables: dict[Variable, None] = field(default_factory=dict)
    entered: dict[Syntax, None] = field(default_factory=dict)
    """The calls of the application's own functions."""
    is_complete: bool = True
    """False if a limit cut the search short."""
    seen: set[object] = field(default_factory=set)
    max_steps: int = MAX_STEPS
