"""Every kind of document."""

from checker.documents.base import Document
from checker.documents.dataset import Dataset
from checker.documents.drill import Drill
from checker.documents.governance import Governance
from checker.documents.monitoring import Monitoring
from checker.documents.population import Population
from checker.documents.rationale import Rationale
from checker.documents.reviews import ExternalAudit, FallbackReview, Recalibration
from checker.documents.threshold import Threshold
from checker.documents.validation import Validation
from checker.documents.waiver import Waiver
from checker.errors import CannotRun
from checker.wording import join_words, suggestion

KINDS: dict[str, type[Document]] = {
    "governance": Governance,
    "threshold": Threshold,
    "rationale": Rationale,
    "waiver": Waiver,
    "population": Population,
    "dataset": Dataset,
    "validation": Validation,
    "monitoring": Monitoring,
    "fallback-review": FallbackReview,
    "recalibration": Recalibration,
    "drill": Drill,
    "external-audit": ExternalAudit,
}
POLICY_KINDS = frozenset({"governance", "threshold", "rationale", "waiver"})


def known_kind(kind: str) -> str:
    if kind not in KINDS:
        raise CannotRun(
            f"`{kind}` is not a kind of document{suggestion(kind, KINDS)}", f"use {join_words(KINDS, 'or')}"
        )
    return kind


def default_path(kind: str, id: str, threshold: str | None = None) -> str:
    """Where agcheck writes a new document. It is read wherever under policies/ or evidence/ it lies."""
    if kind == "governance":
        return "policies/governance.yaml"
    if kind in POLICY_KINDS:
        return f"policies/{kind}s/{id}.yaml"
    if threshold:
        return f"evidence/{threshold}/{kind}/{id}.yaml"
    return f"evidence/{kind}s/{id}.yaml"
