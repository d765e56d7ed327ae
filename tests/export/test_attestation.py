import base64
import json
import random
import subprocess
from datetime import date

import pytest

from tests.support.bank import CHIEF, ID, TODAY
from tests.support.cli import agcheck

IMAGE = "registry.example/login@sha256:" + "ab" * 32


@pytest.fixture
def attested(gate, keys, tmp_path):
    path = tmp_path / "release.json"
    run = gate("--attest", path, "--key", keys / "pipeline", "--image", IMAGE, "--statement", tmp_path / "bare.json")
    assert run.code == 0, run.text
    return path


@pytest.fixture
def verify(bank, keys):
    def run(path, *arguments, key="pipeline.pub", cwd=None):
        return agcheck("verify", path, "--key", keys / key, *arguments, cwd=cwd or bank.root)

    return run


def payload(path):
    return base64.b64decode(json.loads(path.read_bytes())["payload"])


def test_the_statement_names_the_commit_the_image_and_the_values(bank, attested):
    assert payload(attested) == attested.with_name("bare.json").read_bytes()
    statement = json.loads(payload(attested))
    assert statement["_type"] == "https://in-toto.io/Statement/v1"
    assert [subject["digest"] for subject in statement["subject"]] == [
        {"gitCommit": bank.git("rev-parse", "HEAD")},
        {"sha256": "ab" * 32},
    ]
    predicate = statement["predicate"]
    assert (predicate["result"], predicate["as_of"], predicate["failures"]) == ("passed", str(TODAY), [])
    assert [(one["id"], one["pass_mark"], one["review_floor"]) for one in predicate["thresholds"]] == [
        (ID, "0.41", "0.29")
    ]


def test_openssh_alone_verifies_it(attested, keys, tmp_path):
    body, signature = payload(attested), json.loads(attested.read_bytes())["signatures"][0]["sig"]
    (tmp_path / "signers").write_text("pipeline " + (keys / "pipeline.pub").read_text())
    (tmp_path / "sig").write_text(f"-----BEGIN SSH SIGNATURE-----\n{signature}\n-----END SSH SIGNATURE-----\n")
    command = [
        "ssh-keygen",
        "-Y",
        "verify",
        "-f",
        "signers",
        "-I",
        "pipeline",
        "-n",
        "agcheck-attestation",
        "-s",
        "sig",
    ]
    signed = f"DSSEv1 28 application/vnd.in-toto+json {len(body)} ".encode() + body
    assert subprocess.run(command, cwd=tmp_path, input=signed, capture_output=True).returncode == 0


def test_it_verifies_in_the_checkout_and_outside(bank, attested, verify, tmp_path):
    assert "The image was not compared" in verify(attested).text
    assert verify(attested).code == 0
    assert verify(attested, "--image", IMAGE, cwd=tmp_path).code == 0
    assert verify(attested, "--commit", bank.git("rev-parse", "HEAD"), cwd=tmp_path).code == 0
    assert verify(attested, cwd=tmp_path).code == 2


def test_another_commit(bank, attested, verify):
    bank.commit("Later")
    for arguments in ((), ("--commit", "HEAD", "--image", IMAGE)):
        run = verify(attested, *arguments)
        assert (run.code, "another commit" in run.text) == (1, True)
    assert verify(attested, "--commit", "HEAD~1").code == 0


def test_another_image_or_none(attested, verify, gate, keys):
    assert verify(attested, "--image", "sha256:" + "cd" * 32).code == 1
    gate("--attest", attested, "--key", keys / "pipeline")
    run = verify(attested, "--image", IMAGE)
    assert (run.code, "for no image" in run.text) == (1, True)


def test_an_attestation_for_one_threshold_does_not_admit_the_others(bank, attested, verify, gate, keys):
    bank.add("threshold", "kiosk", bank["threshold"] | {"id": "kiosk", "deployments": []})
    bank.commit()
    assert gate(ID, "--attest", attested, "--key", keys / "pipeline").code == 0
    assert "leaves out kiosk" in verify(attested).text
    asked = (), ("--threshold", "kiosk"), ("--threshold", ID)
    assert [verify(attested, *arguments).code for arguments in asked] == [1, 1, 0]


def test_another_key(bank, attested, verify, keys):
    assert verify(attested, key="stranger.pub").code == 1
    assert verify(attested, "--key", keys / "pipeline.pub", key="stranger.pub").code == 0
    assert "no SSH public key" in verify(attested, key="pipeline").text
    assert agcheck("verify", attested, cwd=bank.root).code == 2


def test_one_changed_byte(attested, verify):
    """Every byte outside the two long values, their edges, where base64 has spare bits, and a sample of the rest."""
    good, rng = attested.read_bytes(), random.Random(1)
    envelope, inner = json.loads(good), set()
    for text in (envelope["payload"], envelope["signatures"][0]["sig"]):
        start = good.index(text.encode())
        inner |= set(range(start + 16, start + len(text) - 4))
    for position in sorted(set(range(len(good))) - inner) + rng.sample(sorted(inner), 40):
        for byte in {good[position] ^ 1, ord("A")} - {good[position]}:
            attested.write_bytes(good[:position] + bytes([byte]) + good[position + 1 :])
            assert verify(attested, "--image", IMAGE).code != 0, (position, byte)


def test_the_version_of_the_signature_cannot_change(attested, verify):
    envelope = json.loads(attested.read_bytes())
    raw = base64.b64decode(envelope["signatures"][0]["sig"])
    envelope["signatures"][0]["sig"] = base64.b64encode(raw[:9] + b"\0" + raw[10:]).decode()
    attested.write_text(json.dumps(envelope))
    assert verify(attested).code == 1


def test_an_unsigned_attestation_proves_nothing(gate, verify, tmp_path):
    assert gate("--attest", tmp_path / "plain.json").code == 0
    run = verify(tmp_path / "plain.json")
    assert (run.code, "not signed" in run.text) == (1, True)


def test_a_refusal_replaces_the_attestation_and_never_verifies(attested, gate, verify, keys):
    passed = json.loads(payload(attested))["predicateType"]
    assert gate("--attest", attested, "--key", keys / "pipeline", day=date(2026, 9, 1)).code == 1
    assert json.loads(payload(attested))["predicateType"] != passed
    run = verify(attested)
    assert (run.code, "the gate refused" in run.text) == (1, True)


def test_an_emergency_is_on_the_record(bank, attested, gate, verify, keys):
    deployed = bank.git("rev-parse", "HEAD")
    bank.commit("Hotfix")
    declared = "--deployed", "HEAD~1", "--emergency", "Logins time out", "--by", CHIEF
    assert gate(*declared, "--attest", attested, "--key", keys / "pipeline", day=date(2026, 9, 1)).code == 0
    predicate = json.loads(payload(attested))["predicate"]
    assert predicate["emergency"] == {"deployed": deployed, "reason": "Logins time out", "by": CHIEF}
    assert "8.4" in {failure["rule"] for failure in predicate["failures"]}
    run = verify(attested)
    assert (run.code, "as an emergency" in run.text, "Logins time out" in run.text) == (0, True, True)


def test_a_key_that_cannot_sign_writes_nothing(gate, tmp_path):
    run = gate("--attest", tmp_path / "release.json", "--key", tmp_path / "absent")
    assert (run.code, (tmp_path / "release.json").exists()) == (2, False)


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff", b"[" * 100_000, b'{"payload": 1, "signatures": 2}'], ids=len)
def test_other_files_are_refused(verify, tmp_path, content):
    (tmp_path / "other.json").write_bytes(content)
    run = verify(tmp_path / "other.json")
    assert (run.code, "is not an attestation" in run.text) == (2, True)
