"""Runs a workflow's or an action's shell steps as the GitHub runner does."""

import json
import os
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from ruamel.yaml import YAML

from tests.support.cli import Run


def load(text):
    return YAML(typ="safe").load(text)


def git(folder, *arguments):
    return subprocess.run(["git", *map(str, arguments)], cwd=folder, check=True, capture_output=True, text=True).stdout


@dataclass
class Runner:
    workspace: Path
    temp: Path
    env: dict = field(default_factory=dict)
    context: dict = field(default_factory=dict)
    """The value of each `${{ }}` expression. One that is not here is an error."""

    def event(self, name, payload):
        (self.temp / "event.json").write_text(json.dumps(payload))
        self.env |= {"GITHUB_EVENT_NAME": name, "GITHUB_EVENT_PATH": self.temp / "event.json"}

    @property
    def summary(self):
        return (self.temp / "summary.md").read_text(encoding="utf-8")

    def step(self, step):
        assert "${{" not in step["run"], "text reaches a script only through `env`"
        given = {
            name: re.sub(r"\$\{\{ (.*?) \}\}", lambda found: self.context[found[1]], value)
            for name, value in step.get("env", {}).items()
        }
        own = {"GITHUB_OUTPUT": self.temp / "output", "GITHUB_STEP_SUMMARY": self.temp / "summary.md"}
        for file in own.values():
            file.write_text("")
        (self.temp / "step.sh").write_text(step["run"])
        runner = {"CI": "true", "GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": self.workspace, "RUNNER_TEMP": self.temp}
        flags = ["--noprofile", "--norc", "-eo", "pipefail"] if step.get("shell") == "bash" else ["-e"]
        done = subprocess.run(
            ["bash", *flags, self.temp / "step.sh"],
            cwd=self.workspace,
            env=os.environ | runner | own | self.env | given,
            capture_output=True,
            text=True,
        )
        for line in own["GITHUB_OUTPUT"].read_text().splitlines():
            name, _, value = line.partition("=")
            self.context[f"steps.{step['id']}.outputs.{name}"] = value
        return Run(done.returncode, done.stdout, done.stderr)

    def steps(self, steps):
        """The shell steps in order, up to the first that fails."""
        for step in steps:
            if "run" in step and (result := self.step(step)).code:
                break
        return result
