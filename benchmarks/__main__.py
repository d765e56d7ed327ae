"""Every benchmark, as Markdown tables: `python -m benchmarks [--full] [--keep DIR] [AREA...]`."""

import argparse
import tempfile
from importlib import import_module
from pathlib import Path

AREAS = ("check", "scan", "evaluate", "calibrate", "production")

parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("areas", nargs="*", metavar="AREA", help=f"any of {', '.join(AREAS)}; by default all")
parser.add_argument("--full", action="store_true", help="add the largest inputs and the slowest peers")
parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the generated inputs here, and reuse them")
options = parser.parse_args()
if unknown := set(options.areas) - set(AREAS):
    parser.error(f"no such area: {', '.join(unknown)}")
with tempfile.TemporaryDirectory() as scratch:
    folder = (options.keep or Path(scratch)).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    for area in options.areas or AREAS:
        import_module(f"benchmarks.{area}").run(folder, options.full)
