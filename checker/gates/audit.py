"""What blocks when there is no change to judge: `validate`, `audit`, and `check` without a base."""

from collections.abc import Iterable
from dataclasses import replace

from checker.documents.threshold import Threshold
from checker.findings import Finding
from checker.gates.blocking import BLOCKS, AuditScope
from checker.repository.index import Index


def judge(index: Index, findings: Iterable[Finding]) -> list[Finding]:
    idle = {threshold.id for threshold in index.all(Threshold) if threshold.status != "production"}

    def blocks(finding: Finding) -> bool:
        in_scope = BLOCKS[finding.category].audit is AuditScope.ALWAYS or finding.threshold not in idle
        return finding.outcome.failed and in_scope

    return [replace(finding, blocking=True) if blocks(finding) else finding for finding in findings]
