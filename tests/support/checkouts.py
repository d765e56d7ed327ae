"""Clones, pipelines' events and hooks, for the tests of how agcheck reads git."""

import json
import re
import subprocess

from tests.support.bank import TODAY
from tests.support.cli import agcheck
from tests.support.runner import git


def check(folder, *arguments, env=None):
    return agcheck("check", "--as-of", TODAY, "--format", "json", *arguments, cwd=folder, env=env)


def audit(folder, *arguments):
    return agcheck("audit", "--as-of", TODAY, "--format", "json", *arguments, cwd=folder)


def clone(repo, tmp_path, branch, *options):
    git(tmp_path, "clone", "-q", "--branch", branch, *options, repo.root.as_uri(), "clone")
    return tmp_path / "clone"


def github(tmp_path, name, event):
    (tmp_path / "event.json").write_text(json.dumps(event))
    return {"GITHUB_ACTIONS": "true", "GITHUB_EVENT_NAME": name, "GITHUB_EVENT_PATH": str(tmp_path / "event.json")}


def retention(run):
    """The codes of a run's findings about retention."""
    assert run.code in (0, 1), run.err
    return sorted(finding["code"] for finding in run.json["findings"] if finding["rule"] == "retention")


def follow(run, folder, word):
    """Runs the command that holds `word` in the remedy of each blocking finding about retention."""
    findings = [finding for finding in run.json["findings"] if finding["rule"] == "retention" and finding["blocking"]]
    assert findings
    for finding in findings:
        (command,) = [text for text in re.findall("`(.*?)`", finding["remedy"]) if word in text]
        subprocess.run(command, shell=True, cwd=folder, check=True)
