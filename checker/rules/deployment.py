"""What the service really runs is what the policy says."""

from checker.rules.rule import Rule

RULE = Rule(
    id="deployment",
    title="Deployed values",
    clause="agcheck's own",
    summary="Bound values equal the policy's, and no matcher call is ungoverned.",
    reading="",
    remedy="",
    codes={},
    waivable=False,
    always=True,
)
