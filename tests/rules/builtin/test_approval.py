"""Approvals, with real signatures."""

import subprocess
from datetime import date

import pytest

from tests.support.bank import CHIEF, DEPUTY, blocking, found
from tests.support.rules import ANNUAL, LAUNCH, MAY, correct, edit, fails, judged, passes, points_at, waive, warns

KEYS_LISTED = date(2026, 3, 1)


def test_unapproved_governance(bank):
    del bank["governance"]["approval"]
    assert fails(bank, "unapproved", "governance", "kind:")["rule"] == "approval"


def test_an_unapproved_correction(bank):
    for document in (MAY, ANNUAL, "population"):
        correction = correct(bank, document)
        fails(bank, "unapproved", correction, "kind:")
        bank.approve(correction)
    passes(bank)


def test_an_unapproved_correction_of_a_review_is_reported_once(bank):
    fails(bank, "unapproved", correct(bank, "recalibration", day=date(2026, 2, 10)), "kind:")


def test_a_future_correction_needs_no_approval_yet(bank):
    correct(bank, MAY, day=date(2026, 7, 1))
    passes(bank, remarks=["future-record"])


@pytest.mark.parametrize(
    ("document", "fields", "voided"),
    [
        ("governance", {"organisation": "Another Bank"}, "governance"),
        ("rationale", {"justification": "Other reasons."}, "rationale"),
        (LAUNCH, {"notes": "Edited."}, "rationale"),
        ("dataset", {"supplier": "Branches"}, "rationale"),
        ("threshold", {"escalation": {"route": "Nobody's desk", "within": "15m"}}, "rationale"),
        ("threshold", {"score": {"min": -2, "max": 1, "match_when": "at-least"}}, "rationale"),
        ("threshold", {"indicators": ["sex"]}, "rationale"),
    ],
)
def test_a_change_of_substance_voids_it(bank, document, fields, voided):
    bank[document].update(fields)
    finding = fails(bank, "stale-approval", voided, "digest:")
    assert finding["remedy"] == f"agcheck approve {bank.path(voided)} --by NAME"


def test_comments_order_and_line_ends_do_not(bank):
    path = bank.path("rationale")
    first, rest = bank.read(path).split("\n", 1)
    bank.write(path, f"# A comment\n{rest}{first}\n".replace("\n", "\r\n"))
    bank["threshold"]["title"] = "Another title"
    passes(bank)


def test_someone_who_is_not_listed(bank):
    bank["rationale"]["approval"]["by"] = "Chief risk offcer"
    fails(bank, "not-an-authority", "rationale", "by:", says=f"did you mean `{CHIEF}`")


def test_an_authority_approves_through_their_last_day(bank):
    bank.approve("rationale", by=DEPUTY, day=date(2026, 1, 31))
    for until, codes in ((date(2026, 1, 31), []), (date(2026, 1, 30), ["not-an-authority"])):
        bank["governance"]["authorities"][1]["until"] = until
        bank.approve("governance")
        assert blocking(judged(bank)) == codes
    fails(bank, "not-an-authority", "rationale", "by:", says="ended on 2026-01-30")


def test_an_approval_dated_tomorrow(bank):
    bank.approve("rationale", day=date(2026, 6, 21))
    fails(bank, "future-approval", "rationale", "date: 2026-06-21")
    passes(bank, day=date(2026, 6, 21))


def test_a_sole_authority_warns(bank):
    edit(bank, "governance", authorities=bank["governance"]["authorities"][:1])
    warns(bank, "sole-authority", "governance", "authorities:", says="only one")
    bank["governance"]["authorities"][0]["until"] = date(2026, 6, 19)
    for document in ("governance", "rationale"):
        bank.approve(document, day=date(2026, 6, 19))
    warns(bank, "sole-authority", "governance", "authorities:", says="no listed authority")


def test_a_waiver_needs_approval_until_it_expires(bank):
    waiver = waive(bank, "month-missing", expires=date(2026, 6, 20))
    del bank[waiver]["approval"]
    fails(bank, "unapproved", waiver, "kind:")
    passes(bank, day=date(2026, 6, 21), remarks=["waiver-expired"])


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys")
    for name in ("chief", "deputy", "new"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / name], check=True)
    return folder


def public(keys, name):
    return (keys / f"{name}.pub").read_text().strip()


@pytest.mark.tools("ssh-keygen")
class TestSignatures:
    @pytest.fixture(autouse=True)
    def _with_keys(self, bank, keys):
        """Keys are listed after the bank's approvals, and one more is made unsigned in the meantime."""
        bank.approve("rationale", day=date(2026, 3, 2))
        self.unsigned = dict(bank["rationale"]["approval"])
        bank.approve("rationale", day=KEYS_LISTED)
        for authority, name in zip(bank["governance"]["authorities"], ("chief", "deputy"), strict=True):
            authority["keys"] = [public(keys, name)]
        bank.approve("governance", day=KEYS_LISTED, ssh_key=keys / "chief")

    def test_earlier_unsigned_approvals_stand_and_signed_ones_verify(self, bank, keys):
        passes(bank)
        bank.approve("rationale", by=DEPUTY, ssh_key=keys / "deputy")
        passes(bank)

    def test_a_later_approval_must_be_signed(self, bank):
        bank["rationale"]["approval"] = self.unsigned
        assert fails(bank, "unsigned", "rationale", "by:")["remedy"].endswith("--key SSH_KEY")

    def test_governance_that_lists_keys_must_be_signed(self, bank):
        del bank["governance"]["approval"]["signature"]
        fails(bank, "unsigned", "governance", "by:")

    def test_approving_governance_again_excuses_nothing(self, bank, keys):
        bank.approve("recalibration", day=KEYS_LISTED, ssh_key=keys / "chief")
        bank.approve("governance", ssh_key=keys / "chief")
        bank["rationale"]["approval"] = self.unsigned
        fails(bank, "unsigned", "rationale", "by:", says="after 2026-03-01")

    @pytest.mark.parametrize("forged", [{"by": CHIEF}, {"date": date(2026, 6, 1)}, {"signature": "AAAA"}])
    def test_a_signature_covers_the_name_and_date(self, bank, keys, forged):
        bank.approve("rationale", by=DEPUTY, ssh_key=keys / "deputy")
        bank["rationale"]["approval"].update(forged)
        fails(bank, "bad-signature", "rationale", "signature:")

    def test_a_signature_from_another_document(self, bank):
        bank["rationale"]["approval"]["signature"] = bank["governance"]["approval"]["signature"]
        fails(bank, "bad-signature", "rationale", "signature:")

    def test_a_retired_key_verifies_what_it_signed_and_a_removed_one_does_not(self, bank, keys):
        bank.approve("rationale", by=DEPUTY, day=date(2026, 4, 1), ssh_key=keys / "deputy")
        deputy = bank["governance"]["authorities"][1]
        deputy["keys"] = [public(keys, "new")]
        bank.approve("governance", ssh_key=keys / "chief")
        points_at(bank, found(judged(bank), "bad-signature")[0], "rationale", "signature:")
        deputy["retired_keys"] = [public(keys, "deputy")]
        bank.approve("governance", ssh_key=keys / "chief")
        passes(bank)


def test_without_a_rationale_approval_is_no_pass(bank):
    bank.remove("rationale")
    assert judged(bank)["thresholds"][0]["rules"]["approval"] == "inconclusive"


def test_a_correction_supersedes_from_its_own_day(bank):
    bank.approve(correct(bank, MAY, day=date(2026, 6, 21)))
    bank[MAY]["wrong_verdicts"] = 1
    fails(bank, "wrong-verdicts", MAY, "wrong_verdicts:")
    passes(bank, day=date(2026, 6, 21))
