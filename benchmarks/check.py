"""The commands that read a repository, on the example and on large repositories, beside their peers."""

import shutil
import statistics
from pathlib import Path

from benchmarks import repository
from benchmarks.timing import AGCHECK, Timing, median, once, table
from checker.documents.kinds import KINDS
from checker.repository.loading import load
from checker.repository.tree import WorkTree

ONE_RULE = 'package main\n\ndeny contains "no id" if not input.id\n'
AS_OF = ("--as-of", repository.TODAY)


def run(folder: Path, full: bool) -> None:
    _example(folder)
    _beside_peers(folder, full)
    if full:
        _tenfold(folder)


def _example(folder: Path) -> None:
    root, fresh = repository.example(folder), folder / "fresh"
    commands = {
        "`--help`": ["--help"],
        "`explain`": ["explain", "8.3"],
        "`schema`": ["schema", "threshold"],
        "`validate`": ["validate", *AS_OF],
        "`check`": ["check", *AS_OF],
        "`check --base`": ["check", "--base", "HEAD", *AS_OF],
        "`audit`": ["audit", *AS_OF],
        "`audit --format html`": ["audit", "--format", "html", *AS_OF],
        "`audit --data`": ["audit", "--data", "data", *AS_OF],
    }
    rows = {name: median([AGCHECK, *words], root, runs=5) for name, words in commands.items()}
    pack = folder / "pack.zip"
    pack.unlink(missing_ok=True)
    rows["`audit --export`"] = once([AGCHECK, "audit", "--export", pack, *AS_OF], root)
    rows["`verify` of that pack"] = median([AGCHECK, "verify", pack])
    shutil.rmtree(fresh, ignore_errors=True)
    rows["`init --example`"] = once([AGCHECK, "init", "--example", fresh])
    repository.commit(fresh)
    rows["`gate`"] = median([AGCHECK, "gate"], fresh)
    rows["`new`"] = once([AGCHECK, "new", "recalibration", "next", "--threshold", "phone-banking"], fresh)
    rows["`approve`"] = once([AGCHECK, "approve", "policies/governance.yaml", "--by", "Head of compliance"], fresh)
    table("The example: 2 thresholds, 52 documents", rows)


def _beside_peers(folder: Path, full: bool) -> None:
    root = repository.large(folder, 75)
    (folder / "rego").mkdir(exist_ok=True)
    (folder / "rego/one.rego").write_text(ONE_RULE)
    changed = root / "policies/thresholds/service-0000.yaml"
    changed.write_text(changed.read_text().replace("voice login", "login by voice"))
    commands = {
        "`check`": [AGCHECK, "check", *AS_OF],
        "`check --base`, one file changed": [AGCHECK, "check", "--base", "HEAD", *AS_OF],
        "`audit`": [AGCHECK, "audit", *AS_OF],
        "conftest, one rule": [
            "conftest",
            "test",
            "--policy",
            folder / "rego",
            "policies",
            "evidence",
            "--ignore",
            "attachments",
        ],
    }
    rounds = [[once(command, root) for command in commands.values()] for _ in range(5)]  # Taking turns evens out noise.
    rows = {
        name: Timing(*map(statistics.median, zip(*timings, strict=True)))
        for name, timings in zip(commands, zip(*rounds, strict=True), strict=True)
    }
    index = load(WorkTree(root))
    if full:
        rows["`validate`"] = once([AGCHECK, "validate", *AS_OF], root)
        rows["`audit --export`"] = once([AGCHECK, "audit", "--export", folder / "large.zip", *AS_OF], root)
        by_kind = {kind: [path for path, one in index.documents.items() if one.kind == kind] for kind in KINDS}
        runs = [
            once(["check-jsonschema", "--schemafile", f"schemas/{kind}.schema.json", *paths], root)
            for kind, paths in by_kind.items()
            if paths
        ]
        seconds, processor, memory = zip(*runs, strict=True)
        rows["check-jsonschema, a run for each kind"] = Timing(sum(seconds), sum(processor), max(memory))
    table(f"75 thresholds, {len(index.found):,} documents", rows)


def _tenfold(folder: Path) -> None:
    rows = {}
    for times in (1, 10):
        root = repository.large(folder / "growth", 75 * times, python_files=2000 * times, commits=1000 * times)
        for words in (["check"], ["check", "--base", "HEAD~1"], ["audit"]):
            rows[f"`{' '.join(words[:2])}`, {times}x"] = once([AGCHECK, *words, *AS_OF], root)
    table("Growth: 1x is 3,000 documents, 1,000 commits and 2,000 Python files", rows)
