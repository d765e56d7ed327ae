"""Other tools keep YAML under policies/ too: Kyverno, Gatekeeper, Cloud Custodian and the like."""

import re

from checker.documents.kinds import KINDS

_TOP_LEVEL_KEY = re.compile(
    rb"""^(?:\xef\xbb\xbf)?["']?([A-Za-z_$][\w$-]*)["']?[ \t]*:[ \t]*["']?([\w-]*)""", re.MULTILINE
)
_OF_ANOTHER_TOOL = frozenset(
    {"apiVersion", "policies", "rules", "Statement", "AWSTemplateFormatVersion", "Resources", "definition", "bindings"}
)
_ONLY_OURS = frozenset({"format", "pass_mark", "authorities", "threshold", "approval", "modality", "max_disparity"})


def is_foreign(content: bytes) -> bool:
    """It takes a sign of another tool and none of agcheck, so a document with a mistyped `kind` is still a fault."""
    keys = [(key.decode(), value.decode()) for key, value in _TOP_LEVEL_KEY.findall(content)]
    if any(key in _ONLY_OURS or (key == "kind" and value in KINDS) for key, value in keys):
        return False
    return any(key in _OF_ANOTHER_TOOL for key, _ in keys)
