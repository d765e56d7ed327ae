"""The catalogue's entry for the `deployment` rule."""

from collections.abc import Iterator

from checker.model.case import Case
from checker.rules.builtin.deployment import as_it_stands, bound_values, sites
from checker.rules.builtin.deployment.codes import CODES
from checker.rules.rule import Result, Rule


def check(case: Case) -> Iterator[Result]:
    yield from bound_values.check(case)
    yield from sites.missing_callers(case)
    yield from as_it_stands.check(case)


RULE = Rule(
    id=CODES.rule,
    title="Deployed values are the policy's",
    clause="agcheck's own, in support of AG-676 test 8.8",
    summary="Every bound key holds the policy's value, and every place that decides a match answers to a threshold.",
    reading="A policy is worth nothing if the service runs another number. Each key under `deployments` is read from "
    "its file and wherever else the repository sets it, and every value that it is given must be the policy's. Source "
    "code is read, never run, for sites: calls to the matchers in the vendor catalogue, and scores compared with a "
    "fixed value. A site's file must be under some threshold's `callers`. There, every value that can reach it must be "
    "the pass mark, unless its score goes to `Policy`, and its model, metric, scale and direction must be the "
    "policy's. Where the vendor drops results that miss the value, it must let the whole review band through. What "
    "cannot be followed is approved as it stands. A suspended or retired threshold is held to this too, unless its "
    "bound `enabled` key is false.",
    remedy="Set the deployed value to the policy's. To change both, validate the new value first.",
    codes=tuple(CODES),
    check=check,
    check_repository=sites.check_repository,
    always=True,
)
