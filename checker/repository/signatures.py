"""SSH signatures, made and verified by OpenSSH's ssh-keygen. Content is signed, not commits."""

import os
import re
import subprocess
import tempfile
import textwrap
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import rfc8785

from checker.documents.base import Approval
from checker.errors import CannotRun

APPROVAL_NAMESPACE = "agcheck-approval"
_ARMOUR = "-----BEGIN SSH SIGNATURE-----\n{}\n-----END SSH SIGNATURE-----\n"


def _ssh_keygen(message: bytes, *arguments: object) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(
            ["ssh-keygen", "-Y", *map(str, arguments)], input=message, capture_output=True, env=os.environ
        )
    except FileNotFoundError as error:
        raise CannotRun("signatures need ssh-keygen, which is not installed", "install OpenSSH 8.1 or later") from error


def sign(message: bytes, key: Path, namespace: str) -> str:
    """The signature, as one line of base64."""
    done = _ssh_keygen(message, "sign", "-f", key.expanduser().absolute(), "-n", namespace)
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().splitlines()[-1:]
        raise CannotRun(f"could not sign with {key}: {''.join(reason)}", "give --key the path of an SSH private key")
    return "".join(line for line in done.stdout.decode().splitlines() if not line.startswith("-----"))


def verifies(message: bytes, signature: str, keys: Iterable[str], namespace: str) -> bool:
    """Whether one of the public keys, each a line of a .pub file, made the signature."""
    body = "".join(signature.split())
    signers = "".join(f"signer {' '.join(key.split()[:2])}\n" for key in keys)
    if not signers or not re.fullmatch(r"[A-Za-z0-9+/=]{1,16384}", body):
        return False
    with tempfile.TemporaryDirectory() as folder:
        allowed, armoured = Path(folder, "signers"), Path(folder, "signature")
        allowed.write_text(signers, encoding="utf-8")
        armoured.write_text(_ARMOUR.format("\n".join(textwrap.wrap(body, 70))), encoding="ascii")
        done = _ssh_keygen(message, "verify", "-f", allowed, "-I", "signer", "-n", namespace, "-s", armoured)
    return done.returncode == 0


def approval_message(approval: Approval) -> bytes:
    """What an authority signs: the digest, their name and the date."""
    return rfc8785.dumps(approval.model_dump(mode="json", include={"by", "date", "digest"}))


@cache  # A change and its base hold mostly the same approvals, and each costs a process.
def _is_signed(approval: Approval, keys: tuple[str, ...]) -> bool:
    return verifies(approval_message(approval), approval.signature or "", keys, APPROVAL_NAMESPACE)


def signed_with(approvals: Sequence[tuple[Approval, tuple[str, ...]]]) -> list[bool]:
    """For each approval, whether one of the keys beside it signed it."""
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(lambda pair: _is_signed(*pair), approvals))
