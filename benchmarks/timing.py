"""Timing whole processes, and printing the results."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

AGCHECK = str(Path(sys.executable).with_name("agcheck"))


class Timing(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def once(command: Sequence[object], cwd: Path | None = None, expect: int = 0) -> Timing:
    """Wall time, processor time and peak memory. A wrong exit status stops the benchmark."""
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    errors = process.stderr.read().decode() if process.stderr else ""
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != expect:
        sys.exit(f"{' '.join(map(str, command))[:200]} exited {process.returncode}\n{errors[-2000:]}")
    return Timing(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def median(command: Sequence[object], cwd: Path | None = None, expect: int = 0, runs: int = 3) -> Timing:
    timings = [once(command, cwd, expect) for _ in range(runs)]
    return Timing(*(statistics.median(column) for column in zip(*timings, strict=True)))


def table(title: str, rows: dict[str, Timing]) -> None:
    print(f"\n### {title}\n\n| Run | Wall, s | CPU, s | Peak, MB |\n|---|--:|--:|--:|")
    for name, timing in rows.items():
        print(f"| {name} | {timing.seconds:.2f} | {timing.cpu_seconds:.2f} | {timing.megabytes:.0f} |", flush=True)
