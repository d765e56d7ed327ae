"""Timing whole processes, and printing the results."""

import statistics
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

AGCHECK = str(Path(sys.executable).with_name("agcheck"))


class Timing(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


# A child starts out with its parent's peak memory, so a small process of its own starts and measures each command.
_MEASURE = """
import os, sys, time
start = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
sys.exit(os.waitstatus_to_exitcode(status))
"""


def once(command: Sequence[object], cwd: Path | None = None, expect: int = 0) -> Timing:
    """Wall time, processor time and peak memory. A wrong exit status stops the benchmark."""
    words = list(map(str, command))
    done = subprocess.run([sys.executable, "-S", "-c", _MEASURE, *words], cwd=cwd, capture_output=True, text=True)
    if done.returncode != expect:
        sys.exit(f"{' '.join(words)[:200]} exited {done.returncode}\n{done.stderr[-2000:]}")
    return Timing(*map(float, done.stdout.split()))


def median(command: Sequence[object], cwd: Path | None = None, expect: int = 0, runs: int = 3) -> Timing:
    timings = [once(command, cwd, expect) for _ in range(runs)]
    return Timing(*(statistics.median(column) for column in zip(*timings, strict=True)))


def table(title: str, rows: dict[str, Timing]) -> None:
    print(f"\n### {title}\n\n| Run | Wall, s | CPU, s | Peak, MB |\n|---|--:|--:|--:|")
    for name, timing in rows.items():
        print(f"| {name} | {timing.seconds:.2f} | {timing.cpu_seconds:.2f} | {timing.megabytes:.0f} |", flush=True)
