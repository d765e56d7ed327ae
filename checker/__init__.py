"""Check face and voice match thresholds against AG-676, and apply them with `Policy`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from checker.decisions.policy import Decision, Policy, PolicyError

__all__ = ["Decision", "Policy", "PolicyError"]


def __getattr__(name: str) -> object:
    """The library is imported on first use, so the command line does not wait for it."""
    if name in __all__:
        return getattr(import_module("checker.decisions.policy"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
