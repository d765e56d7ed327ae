import hashlib
import json

import pytest

from tests.support.bank import CHIEF, DEPUTY, TODAY, review


def test_only_the_approval_block_changes(bank):
    path = bank.path("rationale")
    head, _, block = bank.read(path).partition("approval:")
    top, _, rest = head.partition("targets:")
    bank.write(path, f"{top}approval:{block}\n# About the targets.\ntargets:{rest}  # The end.")
    run = bank.run("approve", path, "--by", DEPUTY.lower())
    digest = bank["rationale"]["approval"]["digest"]
    block = f"approval:\n  by: {DEPUTY}\n  date: {TODAY}\n  digest: {digest}\n  covers: 2\n"
    assert (
        bank.read(path).replace(f'"{digest}"', digest)
        == f"{top}{block}\n# About the targets.\ntargets:{rest}  # The end."
    )
    assert "An impostor costs more" in run.out
    assert "A score of at least 0.41 is accepted" in run.text


def test_the_digest_is_as_documented(bank):
    fields = {"threshold": "login", "code": "no-drill", "reason": "Soon,\n  honestly", "expires": TODAY}
    bank.add("waiver", "w", fields)
    bank.approve("waiver")
    waiver = {"kind": "waiver", "format": 1, "id": "w", **fields, "reason": "Soon, honestly", "expires": "2026-06-20"}
    covered = {"model": bank["threshold"]["model"], "pass_mark": "0.41"}
    text = json.dumps({"document": waiver, "threshold": covered}, sort_keys=True, separators=(",", ":"))
    assert bank["waiver"]["approval"]["digest"] == hashlib.sha256(text.encode()).hexdigest()


@pytest.mark.parametrize(
    ("case", "said"),
    [
        ("stranger", "not an active authority"),
        ("threshold", "through its rationale"),
        ("open", "still open"),
        ("invalid", "is invalid"),
        ("dangling", "missing or invalid"),
        ("one line", "own line"),
        ("elsewhere", "not a document"),
    ],
)
def test_a_refusal_leaves_the_file_as_it_was(bank, case, said):
    path = bank.path("threshold" if case == "threshold" else "rationale")
    if case == "open":
        bank.add("recalibration", "open", review(TODAY, completed=None, decision=None))
        path = bank.path(("recalibration", "open"))
    if case in ("invalid", "dangling"):
        bank["rationale"] |= {"typo": 1} if case == "invalid" else {"validation": "nowhere"}
    if case == "one line":
        bank.write(path, "{kind: rationale, format: 1, id: login, threshold: login}")
    path = "deploy/values.yaml" if case == "elsewhere" else path
    bank.save()
    before = bank.read(path)
    run = bank.run("approve", path, "--by", "Engineer" if case == "stranger" else CHIEF)
    assert (run.code, said in run.text, bank.read(path)) == (2, True, before)


def test_validate_and_approve_refuse_a_waiver_that_check_would(bank):
    bank.add("waiver", "w", {"threshold": "login", "code": "fnmr-disparity", "reason": "Soon", "expires": TODAY})
    assert [finding["code"] for finding in bank.report("validate")["findings"]] == ["waiver-invalid"]
    assert "cannot be waived" in bank.run("approve", bank.path("waiver"), "--by", CHIEF).text


def test_a_rationales_blanks_are_shown_by_validate_and_to_its_approver(bank):
    bank["rationale"]["justification"] = "TO BE COMPLETED"
    assert bank.report("validate")["blocked"]
    text = bank.run("approve", bank.path("rationale"), "--by", CHIEF).text
    assert "The targets are FMR 0.1% and FNMR 3%. warning: it has no `justification`" in text
    bank["threshold"]["status"] = "draft"
    report = bank.report("validate")
    assert (report["blocked"], [finding["rule"] for finding in report["findings"]]) == (False, ["8.1"])
