"""Comparisons that only put a score into words or colours, as "good" and "fair" do, and decide nothing."""

from checker.deployment.config.key_names import word_set
from checker.deployment.scan import idioms
from checker.deployment.scan.syntax import Form, Syntax, spelling
from checker.deployment.scan.vocabulary import MATCHING, words

_VERDICTS = MATCHING | word_set(
    "same different unknown stranger accept accepted reject rejected allow allowed deny denied grant granted pass "
    "passed fail failed success approve approved review result status decision verdict outcome name user person"
)
_PLAIN = (Form.BLOCK, Form.ASSIGNMENT, Form.TEXT, Form.NAME)


def is_grading(comparison: Syntax) -> bool:
    """Whether it is one rung of a ladder over one score, whose branches only choose a label that is no verdict."""
    rung = comparison.parent
    score = _graded_by(rung) if rung else None
    if rung is None or score is None or rung.parts[0] is not comparison:
        return False
    top = rung
    for ancestor in rung.ancestors():
        if _graded_by(ancestor) == score:
            top = ancestor
        elif ancestor.form is not Form.BLOCK:
            break
    rungs = [node for node in top.walk() if _graded_by(node) == score]
    holder = top.parent
    if holder is not None and holder.form not in (Form.ASSIGNMENT, Form.BLOCK, Form.FUNCTION):
        return False
    target = holder.parts[:1] if holder is not None and holder.form is Form.ASSIGNMENT else []
    return len(rungs) > 1 and all(_only_labels(node, rungs) for node in (top, *target))


def _graded_by(node: Syntax) -> str | None:
    """The score that a choice compares with a number."""
    if node.form is not Form.CHOICE or node.parts[0].form is not Form.COMPARISON:
        return None
    score, limit = node.parts[0].parts
    return spelling(score) if limit.form is Form.NUMBER else None


def _only_labels(node: Syntax, rungs: list[Syntax]) -> bool:
    if node in rungs:
        return all(_only_labels(branch, rungs) for branch in node.parts[1:])
    if node.form is Form.CALL and idioms.is_logging(node):
        return all(_VERDICTS.isdisjoint(words(part.text)) for part in node.walk())
    if node.form not in _PLAIN or not _VERDICTS.isdisjoint(words(node.text)):
        return False
    return all(_only_labels(part, rungs) for part in node.parts)
