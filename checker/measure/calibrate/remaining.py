"""What the rules find in these scores that no other pass mark would mend."""

from collections.abc import Iterator, Sequence

from checker.documents.counts import METRICS, TRIALS
from checker.documents.names import GroupKey
from checker.findings import Code, Finding
from checker.model.case import Case
from checker.rules.ag676 import disparity, representativeness
from checker.rules.builtin import sample_size
from checker.wording import join_words, pluralise

_RULES = (disparity.RULE, sample_size.RULE, representativeness.RULE)
_REPORTED = (
    disparity.NOT_DISAGGREGATED,
    disparity.GROUP_OMITTED,
    disparity.NO_COMPARISONS,
    disparity.GALLERY_TOO_SMALL,
    sample_size.SUBJECTS_UNKNOWN,
    representativeness.TOO_FEW_SUBJECTS,
)
_MAX_NAMED = 4


def remaining(draft: Case) -> Iterator[str]:
    """Runs the rules on the draft evidence. Each line starts with the rule and the code that `check` will give."""
    findings = [result for rule in _RULES for result in rule.check(draft) if isinstance(result, Finding)]
    for code in _REPORTED:
        if of_code := [finding for finding in findings if finding.code is code]:
            for summary in _summaries(draft, code, of_code):
                yield f"{code.rule} {code}: {summary}"


def _summaries(draft: Case, code: Code, findings: Sequence[Finding]) -> Iterator[str]:
    """A rule gives a finding for each group, about documents that are yet to be written. These are about the scores."""
    if code is disparity.NOT_DISAGGREGATED:
        yield "with fewer than two groups, disparity was not tested; add --by ATTRIBUTE"
    elif code is disparity.GROUP_OMITTED:
        yield f"the scores leave out {_groups(draft, findings)}"
    elif code is disparity.NO_COMPARISONS:
        for metric in METRICS:
            if of_metric := [finding for finding in findings if finding.subject == metric]:
                yield f"there is no {TRIALS[metric]} comparison for {_groups(draft, of_metric)}"
    elif code is disparity.GALLERY_TOO_SMALL:
        declared, searched = draft.threshold.gallery_size, draft.current[0].validation.gallery_size
        yield (
            f"the threshold searches {declared:,} people and these searches {searched:,}, "
            "so FPIR will be higher than it is here"
        )
    elif code is sample_size.SUBJECTS_UNKNOWN:
        yield "without subject ids, the bounds behind this answer are too narrow"
    elif code is representativeness.TOO_FEW_SUBJECTS:
        yield f"there are fewer than {representativeness.MIN_SUBJECTS} subjects in {_groups(draft, findings)}"
    else:
        yield from (finding.message for finding in findings)


def _groups(draft: Case, findings: Sequence[Finding]) -> str:
    keys = [GroupKey(finding.attribute, finding.group) for finding in findings if finding.attribute and finding.group]
    rows = draft.current[0].rows
    names = [rows[key].name if key in rows else draft.group_name(key) for key in keys]
    others = len(names) - _MAX_NAMED
    if others > 1:
        names = [*names[:_MAX_NAMED], pluralise(others, "other group")]
    return join_words(names)
