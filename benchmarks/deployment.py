"""The scan of Python, on the example with ever more source files beside it."""

import subprocess
import sysconfig
from itertools import cycle, islice
from pathlib import Path

from benchmarks.timing import AGCHECK, median, table


def run(folder: Path, full: bool) -> None:
    """The files are the standard library's, repeated, and each copy is made different."""
    sources = [path.read_bytes() for path in sorted(Path(sysconfig.get_path("stdlib")).glob("*.py"))]
    rows = {}
    for count in (0, 2_000, 20_000) if full else (0, 2_000):
        root = folder / f"scan-{count}"
        subprocess.run([AGCHECK, "init", "--example", root], check=True, capture_output=True)
        for number, source in enumerate(islice(cycle(sources), count)):
            file = root / f"src/package_{number // 100}/module_{number}.py"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(b"%s\n# %d\n" % (source[:12_000].rpartition(b"\n\n\n")[0], number))
        identity = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com"]
        for command in (["init"], ["add", "."], [*identity, "commit", "--allow-empty", "-m", "Start"]):
            subprocess.run(["git", *command], cwd=root, check=True, capture_output=True)
        rows[f"check, {count:,} Python files"] = median([AGCHECK, "check"], root)
        rows[f"check --base, {count:,} Python files"] = median([AGCHECK, "check", "--base", "HEAD"], root)
    table("Scanning Python", rows)
