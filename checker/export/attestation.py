"""The release gate's verdict as an in-toto Statement v1, in a DSSE envelope signed with an SSH key."""

import base64
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from checker import files
from checker.documents.digests import policy_digest
from checker.documents.threshold import Threshold
from checker.errors import CannotRun
from checker.export.verdict import Verification
from checker.findings import Finding, Outcome
from checker.report import Report
from checker.repository import signatures
from checker.wording import join_words, pluralise

STATEMENT = "https://in-toto.io/Statement/v1"
PAYLOAD_TYPE = "application/vnd.in-toto+json"
PASSED, REFUSED = "urn:ag676-check:release:v1", "urn:ag676-check:release-refused:v1"
"""Two predicate types, so that a verifier which looks only at the type never admits a refusal."""
NAMESPACE = "agcheck-attestation"
MAX_BYTES = 32 << 20
MAX_SIGNATURES = 16

_SSH_SIGNATURE = b"SSHSIG\0\0\0\1"
"""OpenSSH does not sign its own version field, and takes 0 as well as 1."""
_PUBLIC_KEY = re.compile(r"^(?:ssh|ecdsa|sk)-[\w@.-]+ AAAA[A-Za-z0-9+/=]+", re.MULTILINE)


class Image(NamedTuple):
    name: str
    sha256: str

    @classmethod
    def parse(cls, text: str) -> "Image":
        if not (found := re.fullmatch(r"(?:([^\s@]+)@)?sha256:([0-9a-fA-F]{64})", text.strip())):
            raise CannotRun(
                f"--image: `{text}` has no digest, and a tag can be moved to another image",
                "give NAME@sha256:DIGEST, with all 64 digits",
            )
        return cls(found[1] or "image", found[2].lower())


def statement(report: Report, image: Image | None) -> bytes:
    subjects = [{"name": "commit", "digest": {"gitCommit": report.commit}}]
    if image:
        subjects.append({"name": image.name, "digest": {"sha256": image.sha256}})
    content = {
        "_type": STATEMENT,
        "subject": subjects,
        "predicateType": REFUSED if report.blocked else PASSED,
        "predicate": _predicate(report),
    }
    return json.dumps(content, indent=2).encode() + b"\n"


def _predicate(report: Report) -> dict[str, Any]:
    given = report.release.values if report.release else {}
    emergency = report.release.emergency if report.release else None
    live = [assessment.threshold for assessment in report.assessments if assessment.threshold.status == "production"]
    failures = [finding for finding in report.findings if finding.outcome.failed or finding.outcome is Outcome.WAIVED]
    return {
        "agcheck": version("ag676-check"),
        "result": _result(report),
        "as_of": report.as_of.isoformat(),
        "root": report.prefix.rstrip("/") or ".",
        "score": report.score,
        "thresholds": [_threshold(threshold) for threshold in live if threshold.id in report.released],
        "not_covered": [threshold.id for threshold in live if threshold.id not in report.released],
        "given_values": {role: str(value) for role, value in given.items()},
        "emergency": asdict(emergency) if emergency else None,
        "failures": [_failure(finding) for finding in failures],
    }


def _result(report: Report) -> str:
    if report.blocked:
        return "blocked"
    return "emergency" if report.release and report.release.emergency else "passed"


def _threshold(threshold: Threshold) -> dict[str, Any]:
    return {
        "id": threshold.id,
        "model": threshold.model.model_dump(),
        "pass_mark": str(threshold.pass_mark),
        "review_floor": None if threshold.review_floor is None else str(threshold.review_floor),
        "policy_digest": policy_digest(threshold),
    }


def _failure(finding: Finding) -> dict[str, Any]:
    return {
        "rule": finding.rule,
        "code": finding.code.name,
        "threshold": finding.threshold,
        "outcome": finding.outcome,
        "blocking": finding.blocking,
        "message": finding.message,
    }


def _to_sign(payload: bytes) -> bytes:
    """DSSE's pre-authentication encoding."""
    return b"DSSEv1 %d %s %d %s" % (len(PAYLOAD_TYPE), PAYLOAD_TYPE.encode(), len(payload), payload)


def write(path: Path, payload: bytes, key: Path | None) -> None:
    """There is no white space and no `keyid`, so the file has no byte that could change unnoticed."""
    signed = [{"sig": signatures.sign(_to_sign(payload), key, NAMESPACE)}] if key else []
    envelope = {"payloadType": PAYLOAD_TYPE, "payload": base64.b64encode(payload).decode(), "signatures": signed}
    files.write(path, json.dumps(envelope, separators=(",", ":")))


def _read(path: Path) -> bytes:
    if path.stat().st_size > MAX_BYTES:
        raise CannotRun(f"{path} is larger than the limit of {MAX_BYTES >> 20} MiB")
    return path.read_bytes()


def public_keys(paths: Sequence[Path]) -> list[str]:
    keys = []
    for path in paths:
        if not (found := _PUBLIC_KEY.findall(_read(path).decode("utf-8-sig", errors="replace"))):
            raise CannotRun(f"{path} holds no SSH public key", "give --key a .pub file, or a file of such lines")
        keys += found
    return keys


def _decoded(text: str) -> bytes:
    """Base64 has spare bits, which must be zero."""
    content = base64.b64decode(text)
    if base64.b64encode(content).decode() != text:
        raise ValueError
    return content


def _opened(path: Path) -> tuple[bytes, list[str]]:
    try:
        envelope = json.loads(_read(path))
        payload, signed = _decoded(envelope["payload"]), [one["sig"] for one in envelope["signatures"]]
        if envelope["payloadType"] == PAYLOAD_TYPE and len(signed) <= MAX_SIGNATURES:
            return payload, signed
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    raise CannotRun(
        f"{path} is not an attestation, or has been damaged",
        "give a file from `gate --attest` (not --statement), a pack from `audit --export`, or a record with --data",
    )


def _is_signed(payload: bytes, signature: str, keys: Sequence[str]) -> bool:
    try:
        well_formed = _decoded(signature).startswith(_SSH_SIGNATURE)
    except (ValueError, TypeError):
        return False
    return well_formed and signatures.verifies(_to_sign(payload), signature, keys, NAMESPACE)


def verify(
    path: Path, keys: Sequence[str], commit: str | None, image: Image | None, thresholds: Sequence[str]
) -> Verification:
    """The statement is read only once its signature holds, and from the very bytes that were signed."""
    payload, signed = _opened(path)
    if not signed:
        problem = "the attestation is not signed, so anyone could have written it"
        return Verification([problem], [], "", "sign it: agcheck gate --attest FILE --key SSH_KEY")
    if not keys:
        raise CannotRun("nothing says whose signature to trust", f"agcheck verify {path} --key SIGNER.pub")
    if not (commit or image):
        raise CannotRun("nothing says what is being deployed", "give --commit or --image, or run in the checkout")
    if not any(_is_signed(payload, signature, keys) for signature in signed):
        problem = "no trusted key signed this attestation: it is another's, or it was changed"
        return Verification([problem], [], "", "check that --key is the public key of the release pipeline")
    try:
        return _judged(json.loads(payload), commit, image, thresholds)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise CannotRun(f"{path} is signed, but is no statement that this release reads", "upgrade agcheck") from None


def _judged(
    content: dict[str, Any], commit: str | None, image: Image | None, thresholds: Sequence[str]
) -> Verification:
    if content["_type"] != STATEMENT or content["predicateType"] not in (PASSED, REFUSED):
        raise ValueError
    predicate = content["predicate"]
    digests = {name: value for subject in content["subject"] for name, value in subject["digest"].items()}
    problems = []
    if commit and commit != digests["gitCommit"]:
        problems.append(f"it is for another commit, not for {commit}")
    if image and image.sha256 != digests.get("sha256"):
        problems.append(f"it is for {'another' if 'sha256' in digests else 'no'} image, not for sha256:{image.sha256}")
    covered = {threshold["id"] for threshold in predicate["thresholds"]}
    problems += (f"it does not cover the threshold `{id}`" for id in thresholds if id not in covered)
    if (left_out := predicate["not_covered"]) and not thresholds:
        problems.append(
            f"it leaves out {join_words(left_out)}; if you deploy only the rest, name them with --threshold"
        )
    if content["predicateType"] != PASSED:
        problems.append("it is genuine, and records that the gate refused the release")
    meaning = _meaning(predicate, commit, image)
    if "sha256" in digests and not image:
        meaning += " The image was not compared: give --image."
    return Verification(
        problems, list(_facts(digests, predicate)), meaning, "run `agcheck gate` on what is to be deployed"
    )


def _meaning(predicate: dict[str, Any], commit: str | None, image: Image | None) -> str:
    compared = join_words(words for words, given in (("this commit", commit), ("this image", image)) if given)
    how = " as an emergency" if predicate["emergency"] else ""
    return f"a trusted key signed that the gate passed {compared}{how} on {predicate['as_of']}."


def _facts(digests: dict[str, str], predicate: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield "Result", f"{predicate['result']}, as of {predicate['as_of']}"
    yield "Commit", digests["gitCommit"]
    if "sha256" in digests:
        yield "Image", digests["sha256"]
    if predicate["root"] != ".":
        yield "Folder", predicate["root"]
    for threshold in predicate["thresholds"]:
        yield "Threshold", f"{threshold['id']}, at the pass mark {threshold['pass_mark']}"
    if emergency := predicate["emergency"]:
        yield "Emergency", f"by {emergency['by']}, in place of {emergency['deployed'][:12]}: {emergency['reason']}"
    for heading, waived in (("Failing", False), ("Waived", True)):
        if codes := [one["code"] for one in predicate["failures"] if (one["outcome"] == "waived") is waived]:
            yield heading, f"{pluralise(len(codes), 'finding')}: {join_words(dict.fromkeys(codes))}"
