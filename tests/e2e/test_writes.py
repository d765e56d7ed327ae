"""A kill or a full disk leaves the old file or the new one, and two commands at once lose nothing."""

import resource
import signal
import subprocess
import sys

import pytest

from tests.support.bank import CHIEF, DEPUTY, TODAY
from tests.support.cli import AGCHECK, installed

KILLED_AT = """
import os, signal, sys
from checker.cli.app import main

def killer(event, arguments):
    if event == "{event}" and ".tmp" in str(arguments[0]) and ({event!r} != "open" or "+" in arguments[1]):
        os.kill(os.getpid(), signal.SIGKILL)

sys.addaudithook(killer)
main()
"""
APPROVE = ("approve", "policies/rationales/login.yaml", "--by", DEPUTY, "--as-of", str(TODAY))
NEW = ("new", "recalibration", "next", "--as-of", str(TODAY))


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("[!.]*") if path.is_file()}


@pytest.mark.parametrize(("command", "event"), [(APPROVE, "open"), (APPROVE, "os.rename"), (NEW, "os.link")])
def test_a_kill_during_a_write_leaves_the_old_state(bank, command, event):
    before = contents(bank.root)
    killed = subprocess.run([sys.executable, "-c", KILLED_AT.format(event=event), *command], cwd=bank.root)
    assert (killed.returncode, contents(bank.root)) == (-signal.SIGKILL, before)
    assert bank.report()["findings"] == []
    assert installed(*command, cwd=bank.root).code == 0


@pytest.mark.parametrize(
    "command",
    [APPROVE, NEW, ("audit", "--output", "json=.github/workflows/agcheck.yml"), ("audit", "--export", "a.zip")],
)
def test_a_full_disk_leaves_the_old_state_and_no_litter(bank, command):
    before = sorted(path for path in bank.root.rglob("*") if path.is_file()), contents(bank.root)
    run = installed(*command, cwd=bank.root, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
    assert (run.code, "could not write" in run.err) == (2, True), run.err
    assert (sorted(path for path in bank.root.rglob("*") if path.is_file()), contents(bank.root)) == before


def at_once(bank, *commands):
    running = [subprocess.Popen([AGCHECK, *command], cwd=bank.root, stdout=subprocess.DEVNULL) for command in commands]
    return sorted(process.wait() for process in running)


def test_of_several_commands_that_make_one_document_exactly_one_does(bank):
    assert at_once(bank, NEW, NEW, NEW) == [0, 2, 2]
    assert bank.report()["findings"] == []


def test_an_approval_and_an_update_of_one_file_both_land(bank):
    assert at_once(bank, APPROVE, ("new", "rationale", "login", "--as-of", str(TODAY))) == [0, 0]
    text = bank.read(bank.path("rationale"))
    assert (f"by: {DEPUTY}" in text, "validation: annual" in text, CHIEF in text) == (True, True, False)
