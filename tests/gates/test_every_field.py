"""Every field of every policy model, edited in each way that its type allows, on a real git repository.

The fields come from the models, and what may merge is written out here. Neither comes from the field table.
"""

import copy
import shutil

import pytest

from checker.errors import CannotRun
from tests.support import full_policy
from tests.support.bank import blocking
from tests.support.changes import judged
from tests.support.policy_fields import policy_fields

pytestmark = pytest.mark.tools("ssh-keygen")

MERGES_UNAPPROVED = {
    "title": {"other"},
    "extra": {"other", "removed"},
    "status": {"suspended", "retired"},
    "review_floor": {"less"},
    "escalation.review_all": {"true"},
    "escalation.within": {"less"},
    "recalibration.within": {"less"},
    "gallery_size": {"more"},
    "fallback.after_failures": {"less"},
    "indicators": {"more", "removed"},
    "always_review_when.any_of": {"more"},
    "always_review_when.at_least": {"less", "removed"},
    "always_review_when.below": {"more", "removed"},
    "deployments.exclude": {"less", "removed"},
    "callers": {"less", "removed"},
}
"""The cosmetic and tighter edits of a threshold. The other policies carry an approval of their whole text."""

ONLY_WORDS = {"id", "extra", "justification", "pass_mark", "review_floor", "actual.fmr", "actual.fnmr", "dataset"}
ONLY_WORDS |= {"composition"}
"""The fields of a rationale that relax nothing, so that an approval which is void already need not be renewed."""

NEVER_MERGES = {"id", "live_since", "retired_on", "replaces"}
"""Of a threshold that has been live."""

NEWS = {
    ("rationale", "targets.fmr", "less"),
    ("rationale", "targets.fnmr", "less"),
    ("governance", "profiles", "more"),
    ("governance", "sector", "law-enforcement"),
}
"""Tightenings that the evidence does not meet. Once approved, they merge with their failures."""


@pytest.fixture(scope="module")
def _full(_built_bank, keys, tmp_path_factory):
    bank = _built_bank.moved_to(shutil.copytree(_built_bank.root, tmp_path_factory.mktemp("full") / "bank"))
    full_policy.fill_in(bank, keys)
    full_policy.keep_the_service_in_step(bank)
    bank.commit("Base")
    assert blocking(bank.report()) == []
    return bank


@pytest.fixture
def edited(_full, tmp_path):
    """Gives a fresh copy of the repository, with one document replaced and not committed."""

    def make(key, document, *, void_approval=False):
        bank = _full.moved_to(shutil.copytree(_full.root, tmp_path / str(len(list(tmp_path.iterdir())))))
        document = copy.deepcopy(document)
        if void_approval:  # As a repair leaves it, when it has merged and is not yet approved.
            for threshold in (bank["threshold"], document) if key == ("threshold", "login") else (bank["threshold"],):
                threshold["always_review_when"] = [*threshold.get("always_review_when", ()), {"device": "new"}]
            bank.commit("Repair")
        bank[key] = document
        full_policy.keep_the_service_in_step(bank)
        return bank

    return make


@pytest.mark.parametrize(("kind", "leaf"), policy_fields())
def test_each_edit_is_shown_and_blocks_unless_it_may_merge(_full, edited, keys, kind, leaf):
    edits = list(full_policy.edits(_full, kind, leaf))
    assert edits, f"give the {kind}'s `{leaf}` a value in tests/support/full_policy.py"
    for word, key, document in edits:
        is_harmless = kind == "threshold" and word in MERGES_UNAPPROVED.get(leaf, ())

        bank = edited(key, document)
        report = judged(bank)
        differences = report["change"]["differences"]
        assert any(one["before"] != one["after"] for one in differences), f"{word}: not shown"
        assert report["blocked"] != is_harmless, f"{word}, unapproved: {blocking(report)}"
        assert not (is_harmless and any(one["loosens"] for one in differences)), word

        if kind == "threshold" or (kind == "rationale" and leaf not in ONLY_WORDS and word != "less"):
            report = judged(edited(key, document, void_approval=True))
            assert report["blocked"] != is_harmless, f"{word}, behind a void approval: {blocking(report)}"

        if _approve(bank, keys, kind):
            is_history = kind == "threshold" and (leaf in NEVER_MERGES or word == "draft")
            is_supported = not bank.report()["blocked"] and not is_history
            may_merge = is_supported or is_harmless or (kind, leaf, word) in NEWS
            report = judged(bank)
            assert report["blocked"] != may_merge, f"{word}, approved: {blocking(report)}"


def _approve(bank, keys, kind):
    """False where `approve` itself refuses, as for a reference to nothing."""
    try:
        full_policy.approve_all(bank, keys, kinds=["rationale", "waiver"] if kind == "threshold" else [kind])
    except CannotRun:
        return False
    return True
