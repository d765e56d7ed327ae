"""Someone who works on a repository through its files, git and the command line, and reads what the gates say."""

import contextlib
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path
from unittest.mock import patch

from ruamel.yaml import YAML

from checker.documents.kinds import default_path
from tests.support.bank import CHIEF, ID, TODAY
from tests.support.changes import VALUES
from tests.support.cli import agcheck

GOVERNANCE = default_path("governance", "governance", None)
BINDING = {
    "file": VALUES,
    "pass_mark": "voice.passMark",
    "review_floor": "voice.reviewFloor",
    "model_version": "voice.model",
    "enabled": "voice.enabled",
}
DEPLOYED = {"--pass-mark": "0.41", "--review-floor": "0.29", "--model-version": "1.1.2"}

SERVICE = """
import json, sys
mark, floor, after_failures, review_all = json.loads(sys.argv[1])
for line in sys.stdin:
    request = json.loads(line)
    score, failures = request["score"], request["consecutive_failures"]
    verdict = "reject" if score < floor else "review" if score < mark or review_all else "accept"
    is_due = failures + (verdict == "reject") >= after_failures
    print(json.dumps({"id": request["id"], "verdict": verdict, "offer_fallback": is_due and verdict != "accept"}))
"""
"""A service that decides rightly, for a remedy's COMMAND."""


def threshold_path(id):
    return default_path("threshold", id, None)


def rationale_path(id):
    return default_path("rationale", id, id)


@dataclass
class Engineer:
    root: Path
    ssh_key: Path
    base: str = "HEAD"
    """The tip of the main line."""
    gate_arguments: list[str] = field(default_factory=list)
    binding: dict = field(default_factory=lambda: dict(BINDING))
    """Where the service really reads its values."""
    records_made: int = 0

    def in_a_copy(self, root):
        return replace(self, root=shutil.copytree(self.root, root), gate_arguments=list(self.gate_arguments))

    # The gates

    def merge_findings(self):
        """What blocks the work tree from merging."""
        return _blocking(self._agcheck("check", "--base", self.base, "--format", "json"))

    def release_findings(self):
        with patch("checker.cli.commands.gate.today", return_value=TODAY):
            return _blocking(agcheck("gate", *self.gate_arguments, "--format", "json", cwd=self.root))

    def commit(self):
        self.shell("git add -A && git commit -q --allow-empty -m Change")

    def land(self):
        self.commit()
        self.base = self.shell("git rev-parse HEAD").strip()

    # Commands

    def shell(self, command):
        done = subprocess.run(command, shell=True, cwd=self.root, capture_output=True, text=True)
        assert done.returncode == 0, f"{command}: {done.stderr}"
        return done.stdout

    def run(self, command):
        """An agcheck command as it was printed, with its placeholders filled in."""
        program, *words = shlex.split(command)
        assert program == "agcheck", command
        arguments = [argument for word in words for argument in self._filled_in(word, words)]
        run = self._agcheck(*arguments)
        assert run.code == 0, f"{command}: {run.text}"
        return run

    def _agcheck(self, command, *arguments):
        return agcheck(command, "--as-of", TODAY, *arguments, cwd=self.root)

    def _filled_in(self, word, words):
        if word == "NAME":
            return [CHIEF]
        if word == "SSH_KEY":
            return [self.ssh_key]
        if word == "ID":
            self.records_made += 1
            return [f"made-{self.records_made}"]
        if word == "COMMAND":
            return self._service(words[1])
        return [word]

    def _service(self, id):
        threshold = self.document(threshold_path(id))
        values = [
            threshold["pass_mark"],
            threshold.get("review_floor", threshold["pass_mark"]),
            threshold.get("fallback", {}).get("after_failures", 1000),
            int(threshold.get("escalation", {}).get("review_all", False)),
        ]
        return [sys.executable, "-S", "-c", SERVICE, str(values)]

    def approve(self, path):
        """For a remedy that says only "approve it"."""
        signs = any(authority.get("keys") for authority in self.document(GOVERNANCE)["authorities"])
        self.run(f"agcheck approve {path} --by NAME" + (" --key SSH_KEY" if signs else ""))

    # Files

    def read(self, path):
        return (self.root / path).read_text()

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def document(self, path):
        return YAML().load(self.read(path))

    def in_base(self, path):
        return YAML().load(self.shell(f"git show {self.base}:{path}"))

    def save(self, path, document):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        YAML().dump(document, self.root / path)

    @contextlib.contextmanager
    def editing(self, path):
        document = self.document(path)
        yield document
        self.save(path, document)

    def editing_threshold(self, finding):
        return self.editing(threshold_path(finding["threshold"] or ID))

    def line_of(self, finding):
        return self.read(finding["file"]).splitlines()[finding["line"] - 1]

    def rewrite_line(self, finding, text):
        lines = self.read(finding["file"]).splitlines()
        lines[finding["line"] - 1] = text
        self.write(finding["file"], "\n".join(lines) + "\n")

    def set_value(self, finding, value):
        """On the `key: value` line that a finding points at."""
        key = self.line_of(finding).partition(":")[0]
        self.rewrite_line(finding, f"{key}: {value}")


def _blocking(run):
    assert run.code in (0, 1), run.err
    findings = [finding for finding in run.json["findings"] if finding["blocking"]]
    assert run.code == int(bool(findings))
    return findings
