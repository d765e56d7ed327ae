"""Every rule, in the order of the report."""

from checker.rules.ag676 import (
    band,
    disparity,
    fallback,
    monitoring,
    rationale,
    recalibration,
    recommendations,
    representativeness,
    vendor_default,
)
from checker.rules.builtin import approval, documents, merge, release, retention, sample_size, targets
from checker.rules.builtin.deployment.rule import RULE as DEPLOYMENT
from checker.rules.profiles import nist

TESTS = (
    rationale.RULE,
    representativeness.RULE,
    disparity.RULE,
    monitoring.RULE,
    recalibration.RULE,
    band.RULE,
    fallback.RULE,
    vendor_default.RULE,
)
"""The standard's own tests, 8.1 to 8.8."""

RULES = {
    rule.id: rule
    for rule in (
        *TESTS,
        documents.RULE,
        approval.RULE,
        DEPLOYMENT,
        targets.RULE,
        sample_size.RULE,
        retention.RULE,
        recommendations.SEPARATE_MODES,
        recommendations.SWEEP,
        nist.PROOFING,
        nist.AUTHENTICATION,
        merge.RULE,
        release.RULE,
    )
}
CODES = {code.name: code for rule in RULES.values() for code in rule.codes}
