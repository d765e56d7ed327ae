"""The pack's numbered tables. docs/evidence-pack.md explains the columns."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from checker.export import artefacts
from checker.export.artefacts import Row
from checker.report import Report


class PackTable(NamedTuple):
    file: str
    about: str
    columns: str
    rows: Callable[[Report], Iterator[Row]]


_APPROVAL = "approved_by approved_on approval"
_MONTH = "threshold record standing figures first_day last_day"

TABLES = (
    PackTable(
        "1-rationales",
        "Why each threshold has its value",
        "threshold status model pass_mark review_floor rationale rationale_pass_mark target_fmr target_fnmr "
        f"actual_fmr actual_fnmr dataset validation justification {_APPROVAL}",
        artefacts.rationales,
    ),
    PackTable(
        "2-error-rates",
        "Error rates by group, with intervals",
        "validation standing figures date model pass_mark attribute group subjects impostor false_matches fmr "
        "fmr_low fmr_high genuine false_non_matches fnmr fnmr_low fnmr_high",
        artefacts.error_rates,
    ),
    PackTable(
        "2-disparity",
        "Disparity ratios against the limit",
        "validation standing threshold metric among highest highest_rate lowest lowest_rate ratio limit within_limit",
        artefacts.disparity,
    ),
    PackTable(
        "3-composition",
        "Who is in each dataset, against the population",
        "dataset standing origin supplier attribute group subjects share population population_share ratio",
        artefacts.composition,
    ),
    PackTable(
        "4-disparity-limits",
        "The limits, and each review of them",
        f"kind id threshold fmr_limit fnmr_limit justification {_APPROVAL}",
        artefacts.limits,
    ),
    PackTable(
        "5-monitoring",
        "Production error rates and alerts, by month",
        f"{_MONTH} pass_mark attribute group accept review reject labelled fmr fnmr alerts",
        artefacts.monitoring,
    ),
    PackTable(
        "6-recalibrations",
        "Each review: trigger, analysis and decision",
        f"threshold review standing opened trigger detail reviewer due completed validation decision notes {_APPROVAL}",
        artefacts.recalibrations,
    ),
    PackTable(
        "7-fallback-use",
        "Who needed the fallback, by month",
        f"{_MONTH} attribute group needed among share times_overall offers_due offers_made",
        artefacts.fallback_usage,
    ),
    PackTable(
        "7-fallback-reviews",
        "What each review of that concluded",
        "threshold review standing date reviewer periods conclusion mitigations",
        artefacts.fallback_reviews,
    ),
    PackTable(
        "8-escalations",
        "What people decided, and how soon",
        f"{_MONTH} in_band escalated decided_automatically accepted rejected late median_seconds longest_seconds "
        "overrides",
        artefacts.escalations,
    ),
)
