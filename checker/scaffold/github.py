"""The GitHub workflows and CODEOWNERS that `init` writes."""

import json
import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from checker.errors import CannotRun

_SOURCE = re.compile(r"(?:git\+(?:https|ssh|file)://|https://(?=.*\.(?:whl|zip|tar\.gz)(?:#|$))|\.{0,2}/).*")
_SECRET = re.compile(r"https://[^/]*@|://[^/@]*:[^/@]*@")
_OWNER = re.compile(r"@[\w-]+(?:/[\w.-]+)?|[\w.+-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)


def files(
    install_from: str | None, owners: str | None, prefix: str, *, monitoring: bool, release: bool
) -> dict[str, str]:
    """Each file's text, by its path from the top of the checkout. `prefix` leads from there to the policies.

    With no `install_from`, the workflows read it from a repository variable. With no `owners` there is no
    CODEOWNERS, since even an empty one would take the place of one at the top of the repository.
    """
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("github_templates")),
        variable_start_string="<< ",
        variable_end_string=" >>",
        block_start_string="<%",
        block_end_string="%>",
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
    )
    suffix = re.sub(r"[\W_]+", "-", f"/{prefix}").rstrip("-")
    values = {
        "install_from": _quoted(_source(install_from)) if install_from else "${{ vars.AGCHECK_INSTALL_FROM }}",
        "given": bool(install_from),
        "root": _quoted(f"./{prefix}".rstrip("/")),
        "suffix": suffix,
    }
    workflows = [("agcheck", True), ("agcheck-monitor", monitoring), ("agcheck-release", release)]
    written = {
        f".github/workflows/{name}{suffix}.yml": templates.get_template(f"{name}.yml.j2").render(values)
        for name, wanted in workflows
        if wanted
    }
    if owners:
        written[".github/CODEOWNERS"] = templates.get_template("CODEOWNERS.j2").render(
            owners=_owners(owners), prefix=re.sub(r"[ *?\\]", r"\\\g<0>", prefix), monitoring=monitoring
        )
    return written


def _source(install_from: str) -> str:
    if _SECRET.search(install_from):
        raise CannotRun(
            "--install-from holds a password or token, which would be committed",
            "give the URL without it, and let the workflow's git find the credentials",
        )
    if not _SOURCE.fullmatch(install_from):
        raise CannotRun(
            f"--install-from: `{install_from}` is not a git URL or a path; a package name may be another project",
            "give git+https://HOST/PATH.git@COMMIT, the URL of a wheel, or a path that starts with ./",
        )
    return install_from


def _quoted(text: str) -> str:
    if "${{" in text or not text.isprintable():
        raise CannotRun(f"a workflow cannot hold `{text}` as text", "leave out `${{` and control characters")
    return json.dumps(text, ensure_ascii=False)


def _owners(owners: str) -> str:
    names = owners.replace(",", " ").split() or [owners]
    for name in names:
        if not _OWNER.fullmatch(name):
            raise CannotRun(f"`{name}` cannot be a code owner", "give @user, @organisation/team or an email address")
    return " ".join(names)
