"""One threshold's whole life through the command line and git. No honest step is blocked."""

import os
import re
import shutil
import subprocess
import sys
from datetime import date, timedelta

import duckdb
from dateutil.relativedelta import relativedelta

from checker.documents.parsing import parse
from checker.scaffold.example import bank, synthetic
from tests.support.cli import PROJECT, agcheck

ID, CHIEF = "login", "Chief risk officer"
THRESHOLD, RATIONALE, VALUES = f"policies/thresholds/{ID}.yaml", f"policies/rationales/{ID}.yaml", "deploy/values.yaml"
LAUNCH = date(2025, 3, 1)


class Life:
    def __init__(self, folder):
        self.root, self.data, self.today = folder / "repository", folder / "data", LAUNCH - timedelta(days=60)
        self.root.mkdir()
        self.git("init", "-q", "-b", "main")
        self.git("commit", "-q", "--allow-empty", "-m", "Start")

    def git(self, *arguments):
        environment = {**os.environ, "GIT_COMMITTER_DATE": f"{self.today}T00:00:00Z"}
        subprocess.run(["git", *arguments], cwd=self.root, env=environment, check=True)

    def run(self, command, *arguments, code=0):
        run = agcheck(command, "--as-of", self.today, *arguments, cwd=self.root)
        assert run.code == code, f"{self.today} {command}: {run.out}{run.err}"
        return run

    def new(self, *arguments, **values):
        path = re.search(r"(?:Wrote|Updated) (\S+)", self.run("new", *arguments).out)[1]
        self.fill(path, **values)
        return path

    def fill(self, path, **values):
        """Type each value over its key's line, and over the lines beneath it."""
        text = (self.root / path).read_text()
        for key, value in values.items():
            text, found = re.subn(rf"^(# )?{key}:.*\n((# )?  .*\n)*", f"{key}: {value}\n", text, flags=re.MULTILINE)
            text += "" if found else f"{key}: {value}\n"
        (self.root / path).write_text(text)

    def merge(self):
        report = self.run("check", "--base", "HEAD", "--format", "json").json
        self.git("add", "-A")
        self.git("commit", "-q", "-m", "Change")
        return report

    def audit(self, code=0):
        report = self.run("audit", "--format", "json", code=code).json
        return report["score"], {finding["code"] for finding in report["findings"] if finding["blocking"]}

    @property
    def threshold(self):
        return parse((self.root / THRESHOLD).read_bytes())

    def scores(self, seed):
        files = self.data / f"scores-{seed}.parquet", self.data / f"subjects-{seed}.csv"
        synthetic.write_comparisons(*files, self.threshold, seed)
        return files[0], "--subjects", files[1], "--threshold", ID

    def configure(self):
        values = self.threshold.pass_mark, self.threshold.review_floor, self.threshold.model.version
        (self.root / VALUES).parent.mkdir(exist_ok=True)
        (self.root / VALUES).write_text('mark: {}\nfloor: {}\nmodel: "{}"\n'.format(*values))

    def set_model(self, version):
        self.fill(THRESHOLD, model=f'{{vendor: Example Biometrics, product: VoiceMatch, version: "{version}"}}')

    def complete(self, path, decision="unchanged", **values):
        self.fill(path, completed=self.today, decision=decision, **values)
        self.run("approve", path, "--by", CHIEF)

    def monitor(self, month, *, trouble=False):
        start, log = LAUNCH + relativedelta(months=month), self.data / f"log-{month}.parquet"
        self.today = start + relativedelta(months=1)
        synthetic.write_log(log, self.threshold, [start], seed=100 + month)
        if trouble:  # One in twenty of the older customers who were accepted now falls in the band.
            with duckdb.connect() as database:
                database.execute("CREATE TABLE log AS FROM read_parquet(?)", [str(log)])
                database.execute(
                    "UPDATE log SET score = ?, verdict = 'review', truth = 'genuine', truth_source = 'review', "
                    "resolution = 'accept', resolved_at = time + INTERVAL 3 MINUTE "
                    "WHERE age = '65+' AND verdict = 'accept' AND rowid % 20 = 0",
                    [float(self.threshold.review_floor)],
                )
                database.table("log").write_parquet(str(log))
        self.run("monitor", ID, log, "--month", f"{start:%Y-%m}", code=int(trouble))
        if month % 3 == 2:
            self.new("fallback-review", f"quarter-{month}", conclusion="Looked at", mitigations="[]")
        self.merge()


def test_draft_to_retirement(tmp_path):
    life = Life(tmp_path)

    # Governance, a population and a draft, which sends everything to a person while it collects scores.
    life.run("init")
    limits = "{fmr: 2, fnmr: 2, justification: A refusal costs minutes}"
    authorities = f"[{{name: {CHIEF}, role: Risk}}]"
    life.fill(
        "policies/governance.yaml",
        organisation="Synthetic Bank",
        sector="other",
        authorities=authorities,
        max_disparity=limits,
    )
    life.run("approve", "policies/governance.yaml", "--by", CHIEF)
    life.new("population", "customers", attributes=bank.population(LAUNCH)["attributes"])
    life.new(
        *("threshold", ID),
        title="Voice login",
        modality="voice",
        score="{min: -1, max: 1, match_when: at-least}",
        pass_mark=0.9,
        review_floor=0,
        escalation="{route: Fraud desk, within: 15m}",
        fallback="{after_failures: 3, methods: [{name: One-time code, remote: true}]}",
        recalibration="{reviewer: Model risk lead, within: 45d}",
    )
    life.set_model("1")
    shutil.copytree(PROJECT / "checker/scaffold/example_files", life.root / "service")
    life.merge()
    assert "review" in agcheck("decide", ID, "0.99", cwd=life.root).out

    # Calibrate on one set of scores, and validate the proposal on another.
    life.today += timedelta(days=30)
    goals = ("--target-fmr", "0.15%", "--target-fnmr", "3%", "--max-auto-reject", "1.5%", "--precision", "0.01")
    step = life.run("calibrate", *life.scores(0), *goals).out.partition("next: ")[2]
    assert "--subjects=" in step
    proposal = life.run("calibrate", *life.scores(0), *goals, "--format", "json").json["proposal"]
    life.fill(THRESHOLD, pass_mark=proposal["pass_mark"], review_floor=proposal["review_floor"])
    life.run("evaluate", *life.scores(1))
    life.new("rationale", ID, targets="{fmr: 0.2%, fnmr: 3%}", justification="Fraud costs more than a short wait.")
    life.merge()

    # Approve, drill and launch.
    life.today = LAUNCH
    binding = f"[{{file: {VALUES}, pass_mark: mark, review_floor: floor, model_version: model}}]"
    life.fill(THRESHOLD, status="production", live_since=LAUNCH, deployments=binding)
    life.configure()
    life.run("approve", RATIONALE, "--by", CHIEF)
    life.run("drill", ID, "--", sys.executable, "service/login.py", ID)
    assert life.merge()["change"]["deploys"] == [ID]
    assert life.audit() == (2, set())

    for month in range(5):
        life.monitor(month)

    # An alert opens a review. It fails once it is overdue, and is then completed on fresh scores.
    life.monitor(5, trouble=True)
    (alert,) = life.root.glob("evidence/*/recalibration/*.yaml")
    assert "age 65+" in alert.read_text()
    life.monitor(6)
    assert life.audit() == (2, set())
    life.today += timedelta(days=20)
    assert life.audit(code=1) == (1, {"review-overdue"})
    life.run("evaluate", *life.scores(10), "--id", "after-alert")
    life.complete(alert, validation="after-alert", max_disparity="{fmr: 2, fnmr: 2}")
    life.merge()
    assert life.audit() == (2, set())

    # A model upgrade, and a month later a rollback.
    for month in range(7, 10):
        life.monitor(month)
    for month, version in ((10, "2"), (11, "1")):
        life.set_model(version)
        life.configure()
        if version == "2":
            life.run("evaluate", *life.scores(11))
        life.new("rationale", ID)
        life.run("approve", RATIONALE, "--by", CHIEF)
        life.complete(life.new("recalibration", f"to-{version}", "--trigger", "model-update"), "adjusted")
        assert life.merge()["change"]["deploys"] == [ID]
        life.monitor(month)

    for month in (12, 13):
        life.monitor(month)
    assert len(list(life.root.glob("evidence/*/monitoring/*.yaml"))) == 14
    assert life.audit() == (2, set())
    assert life.run("audit", "--data", life.data, "--format", "json").json["score"] == 2

    life.fill(THRESHOLD, status="retired", retired_on=life.today, deployments="[]")
    (life.root / VALUES).unlink()
    life.merge()
    assert life.audit() == (None, set())
