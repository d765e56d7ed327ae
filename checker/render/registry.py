"""The output formats. Each is imported only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

from checker.errors import CannotRun
from checker.wording import join_words, suggestion

if TYPE_CHECKING:
    from checker.report import Detail, Report

FORMATS = ("text", "json", "markdown", "html", "github", "sarif", "junit", "gitlab", "oscal")


def known(name: str) -> str:
    if name not in FORMATS:
        raise CannotRun(f"`{name}` is not a format{suggestion(name, FORMATS)}", f"use {join_words(FORMATS, 'or')}")
    return name


def detail_needed(name: str, command: str) -> "Detail":
    from checker.report import Detail

    if name == "html":
        return Detail.PAGE
    if name == "oscal" or command in ("audit", "gate"):
        return Detail.EVIDENCE
    return Detail.VERDICT


def render(name: str, report: "Report") -> str:
    if report.detail < detail_needed(name, report.command):
        raise ValueError(f"the report was built without the detail that {name} shows")
    return str(import_module(f"checker.render.{known(name)}").render(report))
