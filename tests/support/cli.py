"""Running the command line: in this process for speed, or as the installed program."""

import contextlib
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from typer.testing import CliRunner

from checker.cli.app import app

PROJECT = Path(__file__).resolve().parents[2]
AGCHECK = Path(sys.executable).with_name("agcheck")
OUTSIDE = PROJECT.parent / "shared"


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def text(self):
        """Both streams on one line, so that a test does not depend on where output wraps."""
        return " ".join(f"{self.out} {self.err}".split())


def agcheck(*arguments, cwd=None, stdin=None, env=None):
    with contextlib.chdir(cwd or Path.cwd()):
        result = CliRunner().invoke(app, list(map(str, arguments)), input=stdin, env=env, catch_exceptions=False)
    return Run(result.exit_code, result.stdout, result.stderr)


def installed(*arguments, cwd=None, stdin=None, env=None, **options):
    done = subprocess.run(
        [AGCHECK, *map(str, arguments)],
        cwd=cwd,
        input=stdin,
        env={**os.environ, **(env or {})},
        capture_output=True,
        text=True,
        **options,
    )
    return Run(done.returncode, done.stdout, done.stderr)
