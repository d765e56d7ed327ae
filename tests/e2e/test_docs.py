"""The README and docs are run: each page's `sh` blocks in order, with titled blocks saved as files."""

import os
import re
import shlex
import subprocess

import pytest
import typer.main

from checker.cli.app import app
from tests.support import generated
from tests.support.cli import AGCHECK, PROJECT

PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md")), PROJECT / "examples/README.md"]
BLOCK = re.compile(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(PROJECT)))


def script(page):
    steps = []
    for language, title, text in BLOCK.findall(page.read_text()):
        if title:
            steps.append(f'mkdir -p "$(dirname {title})"; printf %s {shlex.quote(text)} > {title}')
        elif language == "sh":
            expecting = r"status=0; \1 || status=$?; test $status = \2"
            steps.append(re.sub(r"^(.*?) +# exits (\d).*$", expecting, text.replace("\\\n", ""), flags=re.MULTILINE))
    return "\n".join(steps)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if script(page)], ids=lambda page: str(page.relative_to(PROJECT))
)
def test_the_commands_work(page, tmp_path):
    environment = {**os.environ, "PATH": f"{AGCHECK.parent}{os.pathsep}{os.environ['PATH']}"}
    folder = PROJECT if page.parent.name == "examples" else tmp_path
    done = subprocess.run(["bash", "-euxc", script(page)], cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    if page.name == "getting-started.md":
        assert "Score 2 of 3 (provisional)" in done.stdout
        assert set(re.findall(r"^(?:failing|inconclusive)\[(.*?)\]", done.stdout, re.MULTILINE)) == {"8.6 no-drill"}


@each_page
def test_every_command_and_option_that_is_mentioned_exists(page):
    commands = typer.main.get_command(app).commands
    for name, rest in re.findall(r"(?:`|^\$ |run: )agcheck ([a-z]+)([^`\n]*)", page.read_text(), re.MULTILINE):
        known = {option for parameter in commands[name].params for option in parameter.opts} | {"--help"}
        assert set(re.findall(r"(?<= )--[a-z][\w-]*", rest.partition(" -- ")[0])) <= known, (name, rest)


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_generated_files_are_current():
    stale = [path for path, text in generated.contents() if (PROJECT / path).read_text() != text]
    assert stale == [], "run `make generated`"
