"""The Report is plain data, from which every format can be written in another process."""

import ast
import io
import pickle
import subprocess
import sys

import pytest

from checker.engine.audit import assess
from checker.engine.check import check_change
from checker.engine.release import gate
from checker.gates.release import ReleaseRequest
from checker.render.registry import FORMATS, render
from checker.report import Detail
from checker.repository.base import find_base
from tests.support import changes, rules
from tests.support.bank import TODAY
from tests.support.cli import PROJECT

ELSEWHERE = """
import pickle, sys
report = pickle.load(sys.stdin.buffer)
from checker.render.registry import FORMATS, render
pickle.dump([render(name, report) for name in FORMATS], sys.stdout.buffer)
"""


@pytest.fixture(params=["audit", "check", "gate"])
def report(request, bank):
    """With failures, a waiver and an alert, so that every part of it is filled."""
    rules.month_with(bank, rules.MAY, "age", "65+", 900)
    bank.remove(("monitoring", "2026-01"))
    rules.waive(bank, "month-missing")
    bank.commit()
    changes.add_bad_validation(bank)
    bank["threshold"]["fallback"]["after_failures"] = 5
    bank.save()
    if request.param == "audit":
        return assess("audit", bank.root, TODAY, detail=Detail.PACK)
    if request.param == "check":
        return check_change(bank.root, TODAY, find_base(bank.root, "HEAD", {}), Detail.PAGE)
    return gate(bank.root, TODAY, ReleaseRequest(), Detail.PAGE)


def test_another_process_writes_the_same_formats(report):
    done = subprocess.run([sys.executable, "-c", ELSEWHERE], input=pickle.dumps(report), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    assert pickle.loads(done.stdout) == [render(name, report) for name in FORMATS]


def test_it_holds_no_case_or_facts_and_its_codes_stay_themselves(report):
    classes = set()

    class Noting(pickle.Unpickler):
        def find_class(self, module, name):
            classes.add(name)
            return super().find_class(module, name)

    copy = Noting(io.BytesIO(pickle.dumps(report))).load()
    assert {"Report", "Chapter", "Threshold"} <= classes
    assert not classes & {"Case", "Facts", "Analysis", "Detector", "Results"}
    assert copy.findings == report.findings != ()


def test_a_bare_verdict_holds_no_more_and_cannot_pass_for_a_page(bank):
    report = assess("check", bank.root, TODAY, detail=Detail.VERDICT)
    assert (report.page, report.pack, report.due, report.assessments[0].evidence) == (None, None, (), ())
    for name in ("html", "oscal"):
        with pytest.raises(ValueError, match="without the detail"):
            render(name, report)


def test_no_format_ranks_outcomes():
    """The import contract keeps formats from the rules. It cannot see these two names in `findings.py`."""
    for path in (PROJECT / "checker/render").rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        names = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        names |= {node.name for node in nodes if isinstance(node, ast.alias)}
        assert not names & {"rank", "worst"}, path
