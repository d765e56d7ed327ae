"""Running the deployer's own program on a drill's requests, and collecting what it says."""

import json
import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from checker.errors import CannotRun

MAX_OUTPUT = 16 << 20
_VERDICTS = ("accept", "review", "reject")


class Answer(NamedTuple):
    verdict: str
    offer_fallback: bool


class Replies(NamedTuple):
    answers: dict[int, Answer]
    error: str | None
    """In our own words. The program's may hold secrets, and stay out of the record."""
    last_words: list[str]


def ask(command: Sequence[str], requests: Sequence[str], timeout: float, cwd: Path | None = None) -> Replies:
    """Requests have the ids 1, 2, 3... They are sent at once, then standard input is closed."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        try:
            process = subprocess.Popen(
                command,
                cwd=cwd,
                env=os.environ,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=errors,
                start_new_session=True,
            )
        except OSError as error:
            remedy = "after `--`, give the program and each of its arguments as separate words"
            raise CannotRun(f"could not start `{command[0]}`: {error.strerror}", remedy) from error
        try:
            threading.Thread(target=_send, args=(process.stdin, requests), daemon=True).start()
            failure = _wait(process, timeout, (output, errors))
        finally:
            _stop(process)
        output.seek(0)
        answers, misspoken = _answers(output.read(MAX_OUTPUT), len(requests))
        errors.seek(max(0, _size(errors) - 2000))
        return Replies(answers, failure or misspoken, errors.read().decode(errors="replace").splitlines()[-20:])


def _send(pipe: IO[bytes], requests: Sequence[str]) -> None:
    with suppress(OSError), pipe:  # A program that stops reading shows it in its missing answers.
        pipe.write("".join(f"{request}\n" for request in requests).encode())


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _wait(process: "subprocess.Popen[bytes]", timeout: float, streams: Sequence[IO[bytes]]) -> str | None:
    deadline = time.monotonic() + timeout
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.02)
        if max(map(_size, streams)) > MAX_OUTPUT:
            return f"it wrote more than {MAX_OUTPUT >> 20} MiB"
        if (status := process.returncode) is not None:
            how = f"exited with status {status}" if status > 0 else f"was ended by signal {-status}"
            return f"it {how}" if status else None
        if time.monotonic() > deadline:
            return f"it had not finished after {timeout:g} s"


def _stop(process: "subprocess.Popen[bytes]") -> None:
    """End a program that is still running, with its children."""
    if process.returncode is None:
        if os.name == "posix":
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()


def _answers(output: bytes, asked: int) -> tuple[dict[int, Answer], str | None]:
    """Lines that answer no request, such as log messages, are passed over."""
    ids = {str(id): id for id in range(1, asked + 1)}
    answers: dict[int, Answer] = {}
    error = None
    for line in output.splitlines():
        try:
            reply = json.loads(line)
        except (ValueError, RecursionError):
            continue
        if not isinstance(reply, dict) or "verdict" not in reply:
            continue
        id, offer = ids.get(str(reply.get("id")).removesuffix(".0")), reply.get("offer_fallback")
        if id is None:
            error = error or "an answer does not carry the `id` of a request"
        elif reply["verdict"] not in _VERDICTS:
            error = error or f"the `verdict` for request {id} is not accept, review or reject"
        elif not isinstance(offer, bool | None):
            error = error or f"`offer_fallback` for request {id} is neither true nor false"
        elif answers.setdefault(id, answer := Answer(reply["verdict"], bool(offer))) != answer:
            error = error or f"it gave two different answers to request {id}"
    return answers, error
