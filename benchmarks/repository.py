"""Large synthetic repositories, made by copying the example's voice threshold with all of its evidence."""

import re
import subprocess
from datetime import date
from pathlib import Path

from dateutil.relativedelta import relativedelta

from benchmarks.timing import AGCHECK
from checker.documents.base import Approvable
from checker.repository.loading import load
from checker.repository.tree import WorkTree

TODAY = "2027-01-02"
EARLIER_MONTHS = 15
"""With the example's 13, each threshold has 28 monitoring records and 40 documents."""


def git(root: Path, *arguments: str, stdin: bytes | None = None) -> None:
    identity = ("-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com", "-c", "gc.auto=0")
    subprocess.run(["git", *identity, *arguments], cwd=root, input=stdin, check=True, stdout=subprocess.DEVNULL)


def commit(root: Path) -> None:
    git(root, "init", "-q", "-b", "main")
    git(root, "add", "-A")
    git(root, "commit", "-q", "-m", "Synthetic")


def example(folder: Path) -> Path:
    root = folder / "example"
    if not root.exists():
        subprocess.run([AGCHECK, "init", "--example", root, "--as-of", TODAY], check=True, stdout=subprocess.DEVNULL)
        commit(root)
    return root


def _earlier(text: str, months: int) -> str:
    """A monitoring record, moved back in time."""

    def moved(found: re.Match[str]) -> str:
        return f"{date.fromisoformat(f'{found[0]}-01') - relativedelta(months=months):%Y-%m}"

    return re.sub(r"\b20\d\d-\d\d\b", moved, text)


def large(folder: Path, thresholds: int, python_files: int = 0, commits: int = 0) -> Path:
    root, source = folder / f"thresholds-{thresholds}", WorkTree(example(folder))
    if root.exists():
        return root
    texts = {path: source.read(path).decode() for path in source.files() if not path.startswith("data/")}
    own = {path: text for path, text in texts.items() if "phone-banking" in path}
    months = sorted(path for path in own if "/monitoring/" in path)
    for back in range(1, EARLIER_MONTHS + 1):
        position = back % len(months)
        own[_earlier(months[position], back + position)] = _earlier(own[months[position]], back + position)
    written = {path: text for path, text in texts.items() if not re.search("phone-banking|selfie|deploy/", path)}
    for number in range(thresholds):
        name = f"service-{number:04}"
        for path, text in own.items():
            text = text.replace("phone-banking", name).replace("VoiceMatch", f"VoiceMatch {number}")
            written[path.replace("phone-banking", name)] = text.replace("deploy/values", f"deploy/{name}/values")
        written[f"deploy/{name}/values.yaml"] = texts["deploy/values.yaml"]
    library = sorted(Path(re.__file__).parents[1].glob("*.py"))
    for number in range(python_files):
        module = library[number % len(library)]
        written[f"code/{number // 100}/{number}_{module.name}"] = f"# {number}\n" + module.read_text("utf-8")
    for path, text in written.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, "utf-8")

    index = load(WorkTree(root))
    for path, document in index.documents.items():
        if isinstance(document, Approvable) and document.approval:
            (root / path).write_text(written[path].replace(document.approval.digest, index.digest(document)))
    commit(root)
    _history(root, written, thresholds, commits)
    return root


def _history(root: Path, written: dict[str, str], thresholds: int, commits: int) -> None:
    """Commits that each reword a threshold's title."""
    stream = []
    for number in range(commits):
        path = f"policies/thresholds/service-{number % thresholds:04}.yaml"
        text = written[path].replace("title: ", f"title: Revision {number} of ")
        stream.append(f"commit refs/heads/main\ncommitter B <b@example.com> {1_790_000_000 + number} +0000\ndata 0\n")
        stream.append(
            "from refs/heads/main^0\n" * (number == 0) + f"M 100644 inline {path}\ndata {len(text.encode())}\n{text}\n"
        )
    git(root, "fast-import", "--quiet", stdin="".join(stream).encode())
    git(root, "reset", "-q", "--hard")
