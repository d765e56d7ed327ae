"""Working out what the evidence pack holds. docs/evidence-pack.md explains the tables' columns."""

from collections.abc import Container, Iterator

from checker.documents.base import Record
from checker.engine.detail import artefacts
from checker.engine.detail.artefacts import Audited
from checker.model.facts import Facts
from checker.report.pack import PackDetail, PackTable
from checker.repository.attachments import attachments_of
from checker.repository.loading import ATTACHMENTS
from checker.rules.runner import Results

_APPROVAL = "approved_by approved_on approval"
_MONTH = "threshold record standing figures first_day last_day"


def pack_detail(results: Results, recomputed: Container[tuple[str, str]]) -> PackDetail:
    facts = results.facts
    audited = Audited(facts, {case.id: case for case in results.cases}, recomputed)
    records = [document for document in facts.index if isinstance(document, Record)]
    return PackDetail(
        tables=_tables(audited),
        index=facts.index,
        standings={(record.kind, record.id): audited.standing(record) for record in records},
        attachments=frozenset(file for record in records for file in _attached(facts, record)),
    )


def _attached(facts: Facts, record: Record) -> Iterator[str]:
    """A record cannot bring in a file from outside evidence/attachments/ unless it gives that file's digest."""
    for _, attachment in attachments_of(record):
        if attachment.file.startswith(ATTACHMENTS) or facts.attachments[attachment.file] == attachment.sha256:
            yield attachment.file


def _tables(audited: Audited) -> list[PackTable]:
    return [
        PackTable(
            "1-rationales",
            "Why each threshold has its value",
            "threshold status model pass_mark review_floor rationale rationale_pass_mark target_fmr target_fnmr "
            f"actual_fmr actual_fnmr dataset validation justification {_APPROVAL}",
            list(artefacts.rationales(audited)),
        ),
        PackTable(
            "2-error-rates",
            "Error rates by group, with intervals",
            "validation standing figures date model pass_mark attribute group subjects impostor false_matches fmr "
            "fmr_low fmr_high genuine false_non_matches fnmr fnmr_low fnmr_high",
            list(artefacts.error_rates(audited)),
        ),
        PackTable(
            "2-disparity",
            "Disparity ratios against the limit",
            "validation standing threshold metric among highest highest_rate lowest lowest_rate ratio limit "
            "within_limit",
            list(artefacts.disparity(audited)),
        ),
        PackTable(
            "3-composition",
            "Who is in each dataset, against the population",
            "dataset standing origin supplier attribute group subjects share population population_share ratio",
            list(artefacts.composition(audited)),
        ),
        PackTable(
            "4-disparity-limits",
            "The limits, and each review of them",
            f"kind id threshold fmr_limit fnmr_limit justification {_APPROVAL}",
            list(artefacts.limits(audited)),
        ),
        PackTable(
            "5-monitoring",
            "Production error rates and alerts, by month",
            f"{_MONTH} pass_mark attribute group accept review reject labelled fmr fnmr alerts",
            list(artefacts.monitoring(audited)),
        ),
        PackTable(
            "6-recalibrations",
            "Each review: trigger, analysis and decision",
            f"threshold review standing opened trigger detail reviewer due completed validation decision notes "
            f"{_APPROVAL}",
            list(artefacts.recalibrations(audited)),
        ),
        PackTable(
            "7-fallback-use",
            "Who needed the fallback, by month",
            f"{_MONTH} attribute group needed among share times_overall offers_due offers_made",
            list(artefacts.fallback_usage(audited)),
        ),
        PackTable(
            "7-fallback-reviews",
            "What each review of that concluded",
            "threshold review standing date reviewer periods conclusion mitigations",
            list(artefacts.fallback_reviews(audited)),
        ),
        PackTable(
            "8-escalations",
            "What people decided, and how soon",
            f"{_MONTH} in_band escalated decided_automatically accepted rejected late median_seconds longest_seconds "
            "overrides",
            list(artefacts.escalations(audited)),
        ),
    ]
