"""How well the scan does on labelled applications, and how quiet it is on projects that decide no match.

    python -m benchmarks.scan_accuracy APPLICATIONS LABELS.csv [--details]
    python -m benchmarks.scan_accuracy LOOKALIKES [--details]

Each application is a folder named OWNER+NAME. A label has `repo`, `path`, `line`, `also_lines`, `is_site`, `kind` and
`value`. A site counts as found when it is reported on `line` or on any of `also_lines`. No source line is printed.
"""

import argparse
import csv
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

from checker.deployment.scan.search import scan
from checker.deployment.scan.sites import Certainty, Scan, Site
from checker.deployment.vendors import catalogue
from checker.repository.tree import WorkTree


@dataclass(frozen=True)
class Label:
    file: str
    lines: tuple[int, ...]
    is_site: bool
    kind: str
    value: str
    runs_default: bool

    def covers(self, site: Site) -> bool:
        return site.file == self.file and site.place.line in self.lines

    @property
    def number(self) -> Fraction | None:
        try:
            return Fraction(self.value)
        except ValueError:
            return None


def read_labels(file: Path) -> dict[str, list[Label]]:
    labels: dict[str, list[Label]] = {}
    with file.open(encoding="utf-8", newline="") as rows:
        for row in csv.DictReader(rows):
            lines = tuple(map(int, [row["line"], *row["also_lines"].split()]))
            is_site = row["is_site"] == "true"
            runs_default = is_site and (row["kind"] == "vendor-default" or "copied default" in row.get("note", ""))
            label = Label(row["path"], lines, is_site, row["kind"], row["value"], runs_default)
            labels.setdefault(row["repo"].replace("/", "+"), []).append(label)
    return labels


def scanned(folder: Path) -> Scan:
    tree = WorkTree(folder)
    return scan(tree, tree.files(), catalogue(None))


def describe(site: Site) -> str:
    numbers = " ".join(sorted(map(str, site.numbers))) + ("" if site.is_followed else " ?")
    return f"{site.file}:{site.place.line} {site.certainty} {site.name} [{numbers}]"


def has_value(sites: list[Site], number: Fraction) -> bool:
    return any(isinstance(value, Decimal) and Fraction(value) == number for site in sites for value in site.numbers)


def judge(result: Scan, labels: list[Label], counts: Counter[str]) -> list[str]:
    """Add one application to the counts, and say what was wrong in it."""
    faults = [f"unread {file.place.file}:{file.place.line} {file.reason}" for file in result.unread]
    counts["unread"] += len(result.unread)
    for label in (label for label in labels if label.is_site):
        sites = list(filter(label.covers, result.sites))
        counts["sites"] += 1
        counts["found"] += bool(sites)
        if not sites:
            faults.append(f"missed {label.file}:{label.lines[0]} {label.kind}")
        elif label.number is not None:
            counts["values"] += 1
            counts["right"] += has_value(sites, label.number)
            if not has_value(sites, label.number):
                faults.append(f"value {describe(sites[0])} is labelled {label.value}")
    for site in {(site.file, site.place.line): site for site in result.sites}.values():
        counts["lines"] += 1
        covering = [label for label in labels if label.covers(site)]
        if not any(label.is_site for label in covering):
            counts["false"] += 1
            faults.append(f"false {describe(site)} {covering[0].kind if covering else 'unlabelled'}")
    if any(label.runs_default for label in labels):
        is_blocked = any(site.certainty is Certainty.KNOWN or site.is_at_default for site in result.sites)
        counts["defaults"] += 1
        counts["blocked"] += is_blocked
        faults += [] if is_blocked else ["runs a default, and no site fails"]
    return faults


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.1%})" if whole else "none"


def measure_applications(folder: Path, labels: dict[str, list[Label]], details: bool) -> None:
    counts: Counter[str] = Counter()
    for name, own in labels.items():
        if (folder / name).is_dir():
            counts["applications"] += 1
            faults = judge(scanned(folder / name), own, counts)
            for fault in faults if details else []:
                print(f"{name}: {fault}")
    print(f"Applications: {counts['applications']}")
    print(f"Sites found: {share(counts['found'], counts['sites'])}")
    print(f"False lines, unlabelled ones included: {share(counts['false'], counts['lines'])}")
    print(f"Values right: {share(counts['right'], counts['values'])}")
    print(f"Applications with a default that are blocked: {share(counts['blocked'], counts['defaults'])}")
    print(f"Files unread: {counts['unread']}")


def measure_lookalikes(folder: Path, details: bool) -> None:
    projects = sorted(path for path in folder.iterdir() if path.is_dir())
    noisy = 0
    for project in projects:
        result = scanned(project)
        findings = [*map(describe, result.sites), *(f"unread {file.place.file}" for file in result.unread)]
        noisy += bool(findings)
        if findings:
            print(f"{project.name}: {len(findings)}")
        for finding in findings if details else []:
            print(f"  {finding}")
    print(f"Projects with a finding: {share(noisy, len(projects))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="a folder with a folder for each project")
    parser.add_argument("labels", type=Path, nargs="?", help="without labels, every finding is a false one")
    parser.add_argument("--details", action="store_true", help="list each miss and false line")
    options = parser.parse_args()
    if options.labels:
        measure_applications(options.folder, read_labels(options.labels), options.details)
    else:
        measure_lookalikes(options.folder, options.details)


if __name__ == "__main__":
    main()
