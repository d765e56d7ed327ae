"""A small application in a git repository of its own, for `scan` and `adopt`."""

import subprocess
from pathlib import Path

from checker.documents import yaml_reader
from tests.support.cli import agcheck

AUTHORITY = "Head of security"
WHO = ("--organisation", "Example Storage", "--authority", AUTHORITY)


def compare_faces(argument=""):
    """A Python module that decides on line 5, with a catalogued call whose default is 0.6."""
    call = f"face_recognition.compare_faces([known], probe{argument and ', '}{argument})"
    return f"import face_recognition\n\n\ndef same(known, probe):\n    return {call}[0]\n"


class Application:
    def __init__(self, root, files):
        self.root = Path(root)
        self.root.mkdir(parents=True, exist_ok=True)
        self.write(files)
        self.git("init", "-q", "-b", "main")
        self.commit()

    def write(self, files):
        for path, content in files.items():
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            (self.root / path).write_bytes(content.encode() if isinstance(content, str) else content)

    def replace(self, path, old, new):
        text = (self.root / path).read_text()
        assert old in text, old
        self.write({path: text.replace(old, new)})

    def contents(self):
        paths = (path for path in self.root.rglob("*") if ".git" not in path.parts)
        return {path: path.is_file() and path.read_bytes() for path in paths}

    def git(self, *arguments):
        subprocess.run(["git", *arguments], cwd=self.root, check=True, capture_output=True)

    def commit(self):
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", "Change")

    def run(self, *arguments, **options):
        return agcheck(*arguments, cwd=self.root, **options)

    def scan(self, *arguments):
        return self.run("scan", *arguments, "--format", "json").json

    def adopt(self, *arguments):
        run = self.run("adopt", *arguments)
        assert run.code == 0, run.err
        return run

    def approve(self):
        run = self.run("approve", "policies/governance.yaml", "--by", AUTHORITY)
        assert run.code == 0, run.err

    def blocking(self):
        """The codes that block the work tree as a pull request against the last commit."""
        run = self.run("check", "--base", "HEAD", "--format", "json")
        assert run.code in (0, 1), run.err
        return sorted({finding["code"] for finding in run.json["findings"] if finding["blocking"]})

    def merge(self):
        """Approve governance, see that the change may merge, and commit it."""
        self.approve()
        assert self.blocking() == []
        self.commit()

    @property
    def governance(self):
        return yaml_reader.load((self.root / "policies/governance.yaml").read_text())

    @property
    def thresholds(self):
        paths = sorted(self.root.glob("policies/thresholds/*.yaml"))
        return {path.stem: yaml_reader.load(path.read_text()) for path in paths}
