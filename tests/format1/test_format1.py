"""A repository, a pack and an attestation as the first release wrote them. Every later release must read them.

All of it is synthetic, and the private key was thrown away. Never regenerate these files.
"""

import json
import shutil
from pathlib import Path

import pytest

from checker import Policy
from checker.documents.kinds import KINDS
from checker.repository.loading import load
from checker.repository.tree import WorkTree
from tests.support.bank import blocking
from tests.support.cli import agcheck

HERE = Path(__file__).parent
PACK_DIGEST = "f7ebde0ff78c6ef230f46b2cac0d63b6683cc4dbb5e16d1132246fc4a589359a"
pytestmark = pytest.mark.tools("ssh-keygen")


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(HERE / "repository", tmp_path / "repository")


def audit(root):
    return agcheck("audit", "--root", root, "--as-of", "2027-01-02", "--format", "json").json


def test_it_opens_whole_and_its_signed_approvals_stand(root):
    report = audit(root)
    assert (blocking(report), report["score"]) == ([], 2)
    assert report["documents"] == len(list(root.glob("[pe]*/**/*.yaml")))
    assert agcheck("validate", "--root", root, "--as-of", "2027-01-02").code == 0
    assert [Policy.load("phone-banking", root).decide(score).verdict for score in (0.41, 0.33, 0.32)] == [
        "accept",
        "review",
        "reject",
    ]


def test_its_signatures_are_really_checked(root):
    waiver = root / "policies/waiver.yaml"
    waiver.write_text(waiver.read_text().replace("date: 2027-01-02", "date: 2027-01-01"))
    assert blocking(audit(root)) == ["bad-signature"]


def test_every_kind_keeps_its_digest(root):
    index = load(WorkTree(root))
    assert {document.kind for document in index} == set(KINDS)
    digests = {path: index.digest(document) for path, document in index.documents.items()}
    assert digests == json.loads((HERE / "digests.json").read_text())


def test_its_pack_and_attestation_verify():
    assert agcheck("verify", HERE / "pack.zip", "--digest", PACK_DIGEST).code == 0
    image = "example/service@sha256:" + "1" * 64
    assert agcheck("verify", HERE / "attestation.json", "--key", HERE / "key.pub", "--image", image).code == 0
