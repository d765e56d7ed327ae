"""Doing what a finding says works: it clears the finding, and the result merges and releases."""

import shutil
from datetime import date
from functools import partial

import pytest

from checker.gates.blocking import BLOCKS
from checker.rules.registry import CODES
from tests.support.remedies.cases import CASES
from tests.support.remedies.engineer import Engineer
from tests.support.remedies.steps import DoesNotApply, quickest, routes

MAX_STEPS = 10
"""The longest way is a new threshold, which needs a rationale, its targets, an approval and a drill."""

NOT_MECHANICAL = {
    "It needs someone who knows which key the service compares scores with.": "detector-key",
    "It needs a validation, on new or more data.": """
        no-analysis not-disaggregated group-omitted no-comparisons no-errors gallery-too-small wrong-mode
        vendor-data vendor-tested target-unmeasured subjects-unknown rates-too-coarse target-unsupported
        disparity-unsupported 63a-tester
    """,
    "It needs people to be counted or recruited.": """
        no-population no-dataset attribute-missing attribute-absent group-absent under-represented over-represented
        too-few-subjects too-few-pairs unknown-subjects
    """,
    "It needs a better pass mark, capture or model, which may not exist.": """
        fmr-disparity fnmr-disparity fmr-unbounded fnmr-unbounded fmr-target fnmr-target
        63a-fmr 63a-fnmr 63a-group 63b-fmr
    """,
    "It needs production's log, or labels for it.": """
        month-missing month-not-disaggregated month-omits-group month-unlabelled anomaly-missed too-few-labels
    """,
    "The service must be repaired to log more.": "escalations-unrecorded fallback-unrecorded",
    "Only the document's author knows what was meant.": """
        unreadable-file invalid-yaml unknown-kind unknown-key invalid-value schema duplicate-id unknown-reference
        counts-differ
    """,
    "It needs the data that the record was counted from.": "not-reproduced",
    "It needs a newer agcheck.": "newer-format",
}


def test_every_code_that_can_block_is_followed_or_has_a_reason_not_to_be():
    can_block = [
        name for name, code in CODES.items() if code.severity.failed or BLOCKS[code.category].warning_fails_release
    ]
    followed = {case.code for case in CASES}
    excused = [name for names in NOT_MECHANICAL.values() for name in names.split()]
    assert sorted([*followed, *excused]) == sorted(can_block)


@pytest.fixture(scope="module")
def main_lines(_built_bank, keys, tmp_path_factory):
    """The conforming repository in git, by whether its governance lists a key."""
    banks = {}
    for signed in (False, True):
        bank = _built_bank.moved_to(shutil.copytree(_built_bank.root, tmp_path_factory.mktemp("main") / "bank"))
        if signed:
            bank["governance"]["authorities"][0]["keys"] = [(keys / "pipeline.pub").read_text().strip()]
            bank.approve("governance", day=date(2026, 3, 1), ssh_key=keys / "pipeline")
        bank.git("init", "-q", "-b", "main", "--template=")
        bank.commit("Base")
        banks[signed] = bank
    return banks


def case_id(case):
    return f"{case.code}-{case.provoke.__name__}{'-signed' if case.signed else ''}"


@pytest.mark.parametrize("case", CASES, ids=case_id)
def test_each_route_of_the_remedy_merges_and_releases(case, main_lines, keys, tmp_path):
    main_line = main_lines[case.signed]
    bank = main_line.moved_to(shutil.copytree(main_line.root, tmp_path / "bank"))
    engineer = Engineer(bank.root, keys / "pipeline")
    if case.signed:
        bank.approve = partial(bank.approve, ssh_key=engineer.ssh_key)
    case.provoke(bank, engineer)
    bank.save()
    engineer.base = bank.git("rev-parse", engineer.base)

    blocking = engineer.release_findings() if case.starts_at_release else next_obstacles(engineer)
    provoked = [finding for finding in blocking if finding["code"] == case.code]
    assert provoked, blocking

    followed = 0
    for number, route in enumerate(routes_of(provoked[0])):
        try:
            follow_to_release(engineer.in_a_copy(tmp_path / f"route-{number}"), provoked[0], route)
        except DoesNotApply:
            continue
        followed += 1
    assert followed


def next_obstacles(engineer):
    """What blocks the merge. If nothing does, the change lands, and it is what blocks the release."""
    if blocking := engineer.merge_findings():
        return blocking
    engineer.land()
    return engineer.release_findings()


def routes_of(finding):
    offered = routes(finding["remedy"])
    assert offered, f"no step follows the remedy of {finding['code']} ({finding['message']}): {finding['remedy']}"
    return offered


def follow_to_release(engineer, finding, route):
    """After the given route, take the quickest route of the first finding that blocks, until none does."""
    trail = []
    for _ in range(MAX_STEPS):
        trail.append(f"{finding['code']}: {route.words}")
        route.follow(engineer, finding)
        blocking = next_obstacles(engineer)
        assert finding not in blocking, "\n".join(["The last remedy changed nothing:", *trail])
        if not blocking:
            return
        finding = blocking[0]
        route = quickest(routes_of(finding))
    pytest.fail("\n".join(["The remedies lead on and on:", *trail]))
