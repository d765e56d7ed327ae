"""Thirteen months of the example bank, lived through the same code that users run."""

import sys
import tempfile
from dataclasses import dataclass, replace
from datetime import date, timedelta
from importlib import resources
from pathlib import Path
from typing import Any

from dateutil.relativedelta import relativedelta

from checker import files
from checker.documents.threshold import Threshold
from checker.engine.loader import Loader
from checker.measure.drill.run import DrillRequest, drill
from checker.measure.evaluate.evaluation import evaluate
from checker.measure.evaluate.evidence import write_evidence
from checker.measure.evaluate.filing import Filing
from checker.measure.monitor.counting import LogFiles
from checker.measure.monitor.run import MonitorRequest, monitor
from checker.measure.scores.options import ScoreFiles, ScoreOptions
from checker.measure.tables.workspace import workspace
from checker.model.case import Case
from checker.model.facts import Facts
from checker.repository import writing
from checker.repository.tree import WorkTree
from checker.scaffold import evidence_forms, policy_forms
from checker.scaffold.approving import approve
from checker.scaffold.example import bank, synthetic
from checker.scaffold.request import FormRequest

MONTHS = 13
_IGNORE_DATA = "# Synthetic here. Real scores and logs are personal data, and stay out of git.\n*\n"


def example_files(today: date) -> dict[str, bytes]:
    """Every file of the example by its path, dated back from today."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        _Story(Loader(root, today), today.replace(day=1) - relativedelta(months=MONTHS)).tell()
        tree = WorkTree(root)
        label = f"# {bank.SYNTHETIC}\n".encode()
        return {path: (label if path.endswith(".yaml") else b"") + tree.read(path) for path in tree.files()}


@dataclass(frozen=True)
class _Story:
    reader: Loader
    launch: date

    @property
    def root(self) -> Path:
        return self.reader.root

    def day(self, months: int, days: int = 0) -> date:
        return self.launch + relativedelta(months=months, days=days)

    def facts(self, day: date) -> Facts:
        tree = WorkTree(self.root)
        return replace(self.reader, today=day).facts(tree, self.reader.index(tree))

    def add(self, kind: str, id: str, fields: dict[str, Any], approved_on: date | None = None) -> None:
        path = writing.add(self.root, kind, id, fields)
        if approved_on:
            by = bank.COMPLIANCE if kind == "recalibration" else bank.CHIEF
            approve(self.root, self.root / path, by, approved_on, parsed=self.reader.parsed)

    def tell(self) -> None:
        service = resources.files("checker.scaffold").joinpath("example_files/login.py").read_bytes()
        files.write(self.root / "service/login.py", service)
        files.write(self.root / "deploy/values.yaml", bank.CONFIGURATION)
        files.write(self.root / "data/.gitignore", _IGNORE_DATA)
        self.add("governance", "governance", bank.GOVERNANCE, self.day(-2))
        self.add("population", bank.POPULATION, bank.population(self.day(-2)))
        for number, (id, fields) in enumerate(bank.thresholds(self.launch).items()):
            self.add("threshold", id, fields)
            threshold = self.facts(self.launch).index.require(Threshold, id)
            self.prepare(threshold, seed=10 * number)
            self.review(threshold, seed=10 * number + 1)
            self.operate(threshold, seed=10 * number + 2)

    def validate(self, threshold: Threshold, name: str, day: date, seed: int) -> None:
        id = f"{threshold.id}-{name}"
        scores, subjects = self.root / f"data/{id}-scores.parquet", self.root / f"data/{id}-subjects.csv"
        synthetic.write_comparisons(scores, subjects, threshold, seed)
        given, options = (
            ScoreFiles((scores,), subjects),
            ScoreOptions(by=tuple(bank.SHARES), match_when=threshold.score.match_when),
        )
        filing = Filing(
            day, id, supplier="Synthetic data", run_by="Model risk team", title="Seeded synthetic comparisons"
        )
        with workspace() as work:
            result = evaluate(work, given, options, threshold.pass_mark, threshold.review_floor, scale=threshold.score)
            write_evidence(self.root, self.facts(day).index, threshold, given, options, result, filing)

    def prepare(self, threshold: Threshold, seed: int) -> None:
        id, day = threshold.id, self.day(0, -14)
        self.validate(threshold, "launch", self.day(-1), seed)
        reasons = {"threshold": id, "targets": bank.TARGETS, "justification": bank.JUSTIFICATIONS[id]}
        self.add("rationale", id, reasons | policy_forms.measured_fields(Case(self.facts(day), threshold)), day)
        command = [sys.executable, "service/login.py", id]
        drill(self.root, DrillRequest(id, command, day, system="service/login.py", id=f"{id}-launch", cwd=self.root))

    def review(self, threshold: Threshold, seed: int) -> None:
        opened, completed = self.day(11, 4), self.day(11, 14)
        self.validate(threshold, "annual", opened, seed)
        form = evidence_forms.recalibration(FormRequest(self.facts(opened), threshold.id))
        decided = {**form.fields, "completed": completed, "decision": "unchanged"}
        self.add("recalibration", f"{threshold.id}-annual", decided, completed)

    def operate(self, threshold: Threshold, seed: int) -> None:
        today, log = self.reader.today, self.root / f"data/{threshold.id}-log.parquet"
        synthetic.write_log(log, threshold, [self.day(month) for month in range(MONTHS)], seed)
        request = MonitorRequest(
            threshold.id, LogFiles((log,)), filed_on=lambda end: min(end + timedelta(days=3), today)
        )
        monitor(self.root, lambda: self.facts(today), request)
        for quarter in range(1, MONTHS // 3 + 1):
            form = evidence_forms.fallback_review(FormRequest(self.facts(self.day(3 * quarter, 9)), threshold.id))
            plans = [
                row | {"plan": "Offer the fallback before the first attempt."} for row in form.fields["mitigations"]
            ]
            conclusion = "Some groups lean on the fallback." if plans else "No group leans on the fallback."
            fields = {**form.fields, "conclusion": conclusion, "mitigations": plans or None}
            self.add("fallback-review", f"{threshold.id}-quarter-{quarter}", fields)
