"""The shell steps of the workflows that `init` writes, on the example."""

import os
import shutil
import subprocess

import duckdb
import pytest

from checker.scaffold.github import files
from tests.support.cli import AGCHECK, agcheck
from tests.support.runner import Runner, git, load

LOCKED_OUT = """
    SELECT * REPLACE (if(hit, -0.5, score) AS score, if(hit, 'reject', verdict) AS verdict) FROM (
        SELECT *, sex = 'female' AND verdict = 'accept' AND hash(subject, time) % 3 = 0 AS hit FROM read_parquet($1)
    )
"""


def program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


@pytest.fixture
def runner(example, tmp_path):
    """The example, in a subfolder of a checkout whose `origin` is a folder. `gh` only notes what it is asked."""
    shutil.copytree(example, tmp_path / "work/risk", ignore=shutil.ignore_patterns("data", ".git"))
    git(tmp_path, "init", "--bare", "origin")
    git(tmp_path / "work", "init", "-b", "main")
    git(tmp_path / "work", "remote", "add", "origin", tmp_path / "origin")
    program(tmp_path / "bin/gh", f'echo "$@" >> {tmp_path}/gh.log')
    path = os.pathsep.join(map(str, (tmp_path / "bin", AGCHECK.parent, os.environ["PATH"])))
    variables = {"PATH": path, "GITHUB_RUN_ID": "7", "GITHUB_RUN_ATTEMPT": "1", "GITHUB_REF_NAME": "main"}
    context = {"secrets.AGCHECK_PR_TOKEN || github.token": "unused", "vars.AGCHECK_INSTALL_FROM": ""}
    return Runner(tmp_path / "work", tmp_path, variables, context)


def steps_of(runner, name):
    """The step that installs, and those after it, for a checkout of all that is there."""
    git(runner.workspace, "add", ".")
    git(runner.workspace, "commit", "-m", "Start")
    workflow = load(files(None, None, "risk/", monitoring=True, release=True)[f".github/workflows/{name}-risk.yml"])
    runner.env |= workflow["env"]
    runner.event("schedule", {})
    (job,) = workflow["jobs"].values()
    return job["steps"][2], job["steps"][3:]


def test_the_check_needs_to_be_told_where_to_install_from(runner):
    install, rest = steps_of(runner, "agcheck")
    assert runner.step(install).code == 2
    assert runner.steps(rest).code == 0
    assert "Passed" in runner.summary


@pytest.mark.tools("ssh-keygen")
@pytest.mark.parametrize("signed", [True, False])
def test_the_release_gate_leaves_an_attestation(runner, signed):
    key = runner.temp / "key"
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
    runner.context["secrets.AGCHECK_SIGNING_KEY"] = key.read_text().strip() if signed else ""
    result = runner.steps(steps_of(runner, "agcheck-release")[1])
    assert result.code == 0, result.text
    verified = agcheck(
        "verify", runner.temp / "agcheck-attestation.json", "--key", f"{key}.pub", cwd=runner.workspace / "risk"
    )
    assert verified.code == (0 if signed else 1), verified.text
    assert not (runner.temp / "agcheck-key").exists()


def test_an_alert_is_proposed_before_it_fails_the_job(runner, example):
    latest = max((runner.workspace / "risk/evidence/phone-banking/monitoring").iterdir())
    latest.unlink()
    log = duckdb.connect().sql(LOCKED_OUT, params=[str(example / "data/phone-banking-log.parquet")])
    log.write_parquet(str(runner.temp / "log.parquet"))
    fetch = f'mkdir "$1/phone-banking" && cp {runner.temp}/log.parquet "$1/phone-banking"'
    program(runner.workspace / "risk/ci/fetch-decision-logs", fetch)
    result = runner.steps(steps_of(runner, "agcheck-monitor")[1])
    assert (result.code, "raised an alert" in result.out) == (1, True), result.text
    proposed = git(runner.temp / "origin", "show", "--name-only", "--format=", "agcheck/monitoring-7-1").split()
    assert latest.relative_to(runner.workspace).as_posix() in proposed
    assert {path.split("/")[3] for path in proposed} == {"monitoring", "recalibration"}
    assert "pr create --head agcheck/monitoring-7-1 --base main" in (runner.temp / "gh.log").read_text()


def test_monitoring_with_no_logs_is_a_failure(runner):
    program(runner.workspace / "risk/ci/fetch-decision-logs", "true")
    assert runner.steps(steps_of(runner, "agcheck-monitor")[1]).code == 2
    assert not (runner.temp / "gh.log").exists()
