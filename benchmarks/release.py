"""The release gate, the evidence pack and `verify`, on a repository with years of history."""

import subprocess
from pathlib import Path

from benchmarks.timing import AGCHECK, median, table

IDENTITY = ("-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com")


def commit(root: Path) -> None:
    for command in (("init", "-q"), ("add", "-A"), ("commit", "-qm", "Add evidence")):
        subprocess.run(["git", *IDENTITY, *command], cwd=root, check=True)


def add_copy(root: Path, number: int) -> None:
    """Another threshold, with a copy of the first one's documents. Their approvals do not stand."""
    for path in [*root.glob("policies/*/phone-banking.yaml"), *root.glob("evidence/phone-banking/*/*.yaml")]:
        copy = root / str(path.relative_to(root)).replace("phone-banking", f"line-{number}")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(path.read_text().replace("phone-banking", f"line-{number}"))


def run(folder: Path, full: bool) -> None:
    root, key, pack, attestation = (folder.absolute() / name for name in ("release", "key", "pack.zip", "gate.json"))
    subprocess.run([AGCHECK, "init", "--example", root], check=True, capture_output=True)
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
    commit(root)
    sign = [AGCHECK, "gate", "--attest", attestation, "--key", key]
    rows = {
        "gate, signed": median(sign, root),
        "verify an attestation": median([AGCHECK, "verify", attestation, "--key", f"{key}.pub"], root),
        "audit --export": median([AGCHECK, "audit", "--export", pack], root),
        "verify a pack": median([AGCHECK, "verify", pack]),
        "audit --data": median([AGCHECK, "audit", "--data", "data"], root, runs=1),
    }
    table("Release: the example", rows)

    for number in range(100 if full else 20):
        add_copy(root, number)
        commit(root)
    rows = {
        "gate, signed": median(sign, root, expect=1, runs=1),
        "audit --at": median([AGCHECK, "audit", "--at", "HEAD~1"], root, expect=1, runs=1),
        "audit --export": median([AGCHECK, "audit", "--export", pack], root, expect=1, runs=1),
        "verify a pack": median([AGCHECK, "verify", pack]),
    }
    documents = sum(1 for part in ("policies", "evidence") for _ in (root / part).rglob("*.yaml"))
    table(f"Release: {documents:,} documents", rows)
