"""Whether the application uses a matcher's own yes or no."""

from checker.deployment.scan import idioms
from checker.deployment.scan.flow import MAX_USES, Flow
from checker.deployment.scan.matchers import MatcherUse
from checker.deployment.scan.scopes import Steps
from checker.deployment.scan.syntax import Form, Syntax, is_item
from checker.deployment.scan.vocabulary import fold
from checker.documents.vendor import KnownCall

_HARMLESS = ("len", "isinstance", "type", "count", "size", "isempty")


def is_field(name: str, fields: tuple[str, ...]) -> bool:
    """`getSimilarity` and `similarity` both read the field `Similarity`."""
    return any(fold(field) in (fold(name), fold(name).removeprefix("get")) for field in fields)


def takes_score(use: MatcherUse, path: Steps) -> bool:
    """Whether the part of a result that a path leads to is the matcher's score."""
    known = use.operation
    fields = [step for step in path if not is_item(step)]
    if known.returns == "embedding":
        return False
    if fields:
        return is_field(fields[-1], use.row.score_fields)
    if isinstance(known, KnownCall) and known.score_at is not None:
        return path[:1] == (str(known.score_at),)
    return known.returns == "score" and isinstance(known, KnownCall)


def is_verdict_used(use: MatcherUse, flow: Flow) -> bool:
    """A result that goes where it cannot be followed may have its verdict read there."""
    waiting, visited = [use.node], 0
    while waiting:
        for end in flow.uses(waiting.pop()):
            visited += 1
            if visited > MAX_USES or _reads_verdict(end, use, flow, waiting):
                return True
    return False


def _reads_verdict(end: Syntax, use: MatcherUse, flow: Flow, waiting: list[Syntax]) -> bool:
    """Parts of the result that may still hold the verdict are added to `waiting`."""
    parent = end.parent
    if parent is None or idioms.is_only_logged(end):
        return False
    if parent.form is Form.ASSIGNMENT and parent.parts[0].form in (Form.LIST, Form.MAPPING):
        parts = enumerate(parent.parts[0].parts)
        steps = [(part.text, part.parts[0]) if part.form is Form.PAIR else (str(at), part) for at, part in parts]
        return any(_is_verdict(step, use) and _is_read(target, flow) for step, target in steps)
    if parent.form is Form.MEMBER and parent.parts[0] is end:
        call = parent.called_by
        is_lookup = call is not None and fold(parent.text) in idioms.LOOKUPS and bool(call.positional)
        step = call.positional[0].text if call and is_lookup else parent.text
        if _is_verdict(step, use):
            return any(not idioms.is_only_logged(reader) for reader in flow.uses(parent))
        is_whole = (call and not is_lookup) or (is_item(step) and not _has_places(use))
        if is_whole and not is_field(step, use.row.score_fields):
            waiting.append(call or parent)
        return False
    is_only_tested = parent.form in (Form.CHOICE, Form.NOT, Form.BOTH, Form.EQUALITY, Form.OTHER)
    return not is_only_tested and not (parent.form is Form.CALL and fold(parent.name) in _HARMLESS)


def _has_places(use: MatcherUse) -> bool:
    return isinstance(use.operation, KnownCall) and use.operation.verdict_at is not None


def _is_verdict(step: str, use: MatcherUse) -> bool:
    known = use.operation
    if isinstance(known, KnownCall) and known.verdict_at is not None and is_item(step):
        return step != str(known.score_at)
    return is_field(step, use.row.verdict_fields + use.row.threshold_fields)


def _is_read(target: Syntax, flow: Flow) -> bool:
    holder = target.scope.module.holder_of(target)
    return holder is None or any(not idioms.is_only_logged(read) for read in flow.reads(holder[0]))
